// A turn of Dice with the Universe: cards, drawing area, tools, Pass and Done.

import { button, draggable, icon, tool } from "../controls.js";
import { closePanel, confirm, openPanel } from "../panels.js";
import { h } from "../base/dom.js";
import { goalList, screen } from "../frame.js";
import { look, theme, tr } from "../base/look.js";
import { net, part, send, table, unanswered } from "../seat.js";
import { carry, drop, lift } from "./gestures.js";
import { card, hand, holding, mode, onPad, outOfStep, pick, surface, touch, use } from "./hand.js";
import { cardFace, dice, round } from "./round.js";
import { stage } from "./stage.js";

/** @import { Card } from "./round.js" */

// Milliseconds without a touch, before the laptop is given slow work.
const PAUSE = { blank: 30, drawn: 700 };
let settling = 0;

function settleSoon() {
  clearTimeout(settling);
  const idle = () => table()?.screen === "desk" && !surface.busy && !net.pending().length;
  if (outOfStep()) {
    settling = setTimeout(() => idle() && touch({ do: "use" }), PAUSE.blank);
  } else if (hand().unsettled) {
    settling = setTimeout(() => idle() && send({ do: "settle" }), hand().blank ? PAUSE.blank : PAUSE.drawn);
  }
}

/** @param {Card} offer @returns {{ full: boolean, worth: string } | undefined} */
const noteOn = ({ option }) => part("notes")[option];

/** A card is tapped, or its picture is dragged to the sheet. @param {Card} offer */
function cardButton(offer) {
  const found = noteOn(offer);
  const note = found?.full ? tr("No room") : found?.worth;
  let inside = false;
  const dragging = draggable({
    begin: () => pick(offer.option, "place"),
    move(pointer) {
      const at = surface.pointUnder(pointer);
      inside = Boolean(at);
      if (at) carry([at[0], at[1] - lift()]);
    },
    end(pointer) {
      // A tap that slid is still a tap.
      if (!holding().carry) pick(offer.option);
      drop(inside && Boolean(pointer));
    },
  });
  const name = [offer.name, offer.where, offer.scoring, note].filter(Boolean).join(". ");
  const props = {
    key: offer.option,
    class: found?.full ? "card full" : "card",
    "aria-pressed": offer === card(),
  };
  return button(name, () => pick(offer.option), { ...props, ...dragging }, cardFace(offer, note));
}

/** With nothing drawn, the wand places the key's picture, so a turn needs no drawing at all. */
function mend() {
  if (!hand().disc && !unanswered("sketch").length) holding().mode = "place";
  touch({ do: "mend" });
}

function tools() {
  const { erasing } = holding();
  const drawn = !hand().blank || unanswered("sketch", "place").length > 0;
  /** @param {string} name @param {string} sign @param {import("./hand.js").Mode} own @param {boolean} [barred] */
  const way = (name, sign, own, barred) =>
    tool(name, sign, () => use(own), { "aria-pressed": mode() === own && !erasing, disabled: barred });
  return h(
    "div.tools",
    { role: "group", "aria-label": tr("Tools") },
    way(tr("Draw big"), "size", "pad", card()?.inPlace),
    way(tr("Place"), "drag", "place"),
    mode() === "doodle" ? way(tr("Doodle"), "doodle", "doodle") : way(tr("On sheet"), "pen", "pen"),
    tool(tr("Eraser"), "eraser", () => (holding().erasing = !erasing), { "aria-pressed": erasing }),
    tool(tr("Undo"), "undo", () => touch({ do: "undo" }), { disabled: !hand().canUndo && !drawn }),
    tool(tr("Make it fit"), "wand", mend, { disabled: !card() || hand().tone === "good" }),
    tool(tr("More"), "ink", showMore),
  );
}

function showMore() {
  /** @param {string} name @param {string} sign @param {() => unknown} act @param {import("../base/dom.js").Props} [props] */
  const entry = (name, sign, act, props) => {
    const press = () => {
      closePanel();
      act();
    };
    return button(name, press, { class: "entry", ...props }, icon(sign), name);
  };
  const shade = () => {
    if (mode() === "pad") holding().mode = "place";
    touch({ do: "shade", on: !hand().shading });
  };
  const content = () => {
    const inks = [{ id: "", name: tr("Its own"), colour: (card() ?? round().cards[0]).colour }, ...look.inks];
    const swatches = inks.map(({ id, name, colour }) =>
      entry(name, "ink", () => touch({ do: "dip", ink: id }), {
        class: "tool swatch",
        "aria-pressed": id === hand().ink,
        "--ink": colour[theme()],
      }),
    );
    return [
      h("div.inks", { role: "group", "aria-label": tr("Ink colour") }, swatches),
      entry(tr("Where does it fit?"), "room", shade, { "aria-pressed": hand().shading, disabled: !card() }),
      entry(tr("Doodle, just for looks"), "doodle", () => use("doodle")),
      entry(tr("Redo"), "redo", () => touch({ do: "redo" }), { disabled: !hand().canRedo }),
      entry(tr("Start this drawing again"), "clear", () => touch({ do: "clear" }), {
        disabled: hand().blank,
      }),
    ];
  };
  openPanel(tr("Ink and more"), content, { thisMove: true });
}

/** @param {"done" | "pass"} how */
function finish(how) {
  surface.finish();
  send({ do: how });
}

function actions() {
  const sent = unanswered("done", "pass").length > 0;
  const drawn = hand().disc || unanswered("sketch", "place").length > 0;
  const pass = () =>
    hand().tone === "good"
      ? confirm(tr("Pass?"), tr("Your drawing fits. Passing throws it away."), tr("Pass"), () => finish("pass"), {
          thisMove: true,
        })
      : finish("pass");
  return h(
    "div.actions",
    {},
    button(tr("Pass"), pass, { disabled: sent }),
    button(tr("Done"), () => finish("done"), { class: "primary", disabled: sent || !drawn }),
  );
}

export function desk() {
  const { cards } = round();
  const { tone, disc, option } = hand();
  const picked = card();
  const fresh = picked && onPad() && !(disc && option === picked.option) && !noteOn(picked)?.full;
  const line = fresh ? picked.hint : hand().line;
  const area = stage();
  settleSoon();
  return screen(
    "desk",
    { line, tone: tone === "bad" ? tone : "" },
    goalList(),
    h(
      "div.offer",
      { class: card() ? "picked" : "unpicked" },
      dice(),
      h(
        "div.cards",
        { role: "group", "aria-label": tr("Cards"), "data-count": cards.length },
        cards.map(cardButton),
      ),
    ),
    area,
    tools(),
    actions(),
  );
}
