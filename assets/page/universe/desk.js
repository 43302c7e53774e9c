// A turn of Dice with the Universe: cards, drawing area, tools, Pass and Done.

import { actionButton } from "../actions.js";
import { button, draggable, icon, tool } from "../controls.js";
import { closePanel, confirm, openPanel } from "../panels.js";
import { h } from "../base/dom.js";
import { goalList, screen } from "../frame.js";
import { tr } from "../base/words.js";
import { anyColour, brushButtons, colourButtons, widthButtons } from "../paint/box.js";
import { net, part, send, table, unanswered } from "../seat.js";
import { carry, drop, lift } from "./gestures.js";
import { card, desk as told, hand, hold, holding, mode, drawingBig, outOfStep } from "./hand.js";
import { pick, progress, showSheet, surface, touch, use } from "./hand.js";
import { cardFace, dice } from "./round.js";
import { keptView, stage } from "./stage.js";

/** @import { Action, Card } from "../parts.js" */

// Milliseconds without a touch, before the laptop is given slow work.
const PAUSE = { blank: 30, drawn: 700 };
let settling = 0;

function settleSoon() {
  clearTimeout(settling);
  const idle = () => table()?.screen === "desk" && !surface.busy && !holding().carry && !net.pending().length;
  if (outOfStep()) {
    settling = setTimeout(() => idle() && touch({ do: "use" }), PAUSE.blank);
  } else if (hand().unsettled) {
    settling = setTimeout(() => idle() && send({ do: "settle" }), hand().blank ? PAUSE.blank : PAUSE.drawn);
  }
}

/** A card is tapped, or its picture is dragged to the sheet. @param {Card} offer */
function cardButton(offer) {
  let inside = false;
  const tap = () => {
    holding().view = null;
    pick(offer.option);
  };
  const dragging = draggable({
    begin() {
      Object.assign(holding(), { choosing: !card(), view: keptView(offer.option) });
      pick(offer.option, "place");
    },
    move({ x, y, pointerType }) {
      const above = pointerType === "touch" ? lift() * surface.camera.scale : 0;
      const at = surface.pointUnder({ x, y: y - above });
      inside = Boolean(at);
      if (at) carry(at);
    },
    end(pointer) {
      holding().choosing = false;
      // A tap that slid is still a tap.
      if (!holding().carry) tap();
      drop(inside && Boolean(pointer));
    },
  });
  const props = {
    key: offer.option,
    class: offer.full ? "card full" : "card",
    "aria-pressed": offer.option === card()?.option,
  };
  return button(offer.label, tap, { ...props, ...dragging }, cardFace(offer));
}

/** @param {string} key */
const toolNamed = (key) => /** @type {Action} */ (told().tools.find((each) => each.key === `tool:${key}`));

function tools() {
  const [{ erasing }, { undo, mend }] = [holding(), told()];
  /** @param {string} key @param {import("./hand.js").Mode} own */
  const way = (key, own) =>
    tool(toolNamed(key).text, toolNamed(key).icon, () => use(own), { "aria-pressed": mode() === own && !erasing });
  const eraser = toolNamed("erase");
  return h(
    "div.tools",
    { role: "group", "aria-label": tr("Tools") },
    way("pad", "big"),
    way("drag", "place"),
    mode() === "doodle" ? way("doodle", "doodle") : way("sketch", "pen"),
    tool(eraser.text, eraser.icon, () => (holding().erasing = !erasing), { "aria-pressed": erasing }),
    tool(undo.text, undo.icon, () => touch(undo.command), {
      disabled: !undo.enabled && !unanswered("sketch", "place").length,
    }),
    // Its place is kept, so that the other tools never move.
    mend ? tool(mend.text, mend.icon, () => touch(mend.command)) : h("span.tool", { key: "no mend" }),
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
  /** @param {Action} action */
  const offered = ({ key, text, icon: sign, command, enabled }) => {
    const act = () => {
      if (key === "shade" && drawingBig()) hold(progress() === "nothing" ? "pen" : "place");
      touch(command);
    };
    return entry(text, sign, act, { key, disabled: !enabled });
  };
  const content = () => {
    const { inks } = told();
    const dip = (/** @type {Action} */ { command }) => touch(command);
    return [
      h(
        "div.paint-box",
        { "--ink": inks.colour },
        h("div.brushes", {}, brushButtons(inks.tools, dip)),
        h("div.widths", {}, widthButtons(inks.widths, dip)),
        h(
          "div.colours",
          { role: "group", "aria-label": tr("Ink colour") },
          colourButtons([inks.own, ...inks.colours], dip),
          anyColour(inks.anyColour, inks.colour, (colour) => touch({ do: "dip_colour", colour })),
          colourButtons(inks.recent, dip),
        ),
      ),
      entry(tr("Doodle, just for looks"), "doodle", () => use("doodle")),
      ...told().more.map(offered),
    ];
  };
  openPanel(tr("Ink and more"), content, { thisMove: true });
}

/** @param {Action} action */
function finish({ command }) {
  surface.finish();
  send(command);
}

function actions() {
  const sent = unanswered("done", "pass").length > 0;
  const [{ placeIt, done, throwAway }, drawn] = [told(), progress()];
  /** @param {Action} action */
  const lesser = (action) => {
    if (action.key === "coach") {
      // What the coach suggests is on the sheet.
      const onclick = () => {
        hold(mode() === "big" || action.command.do !== "suggest" ? "place" : mode());
        touch({ do: "use" });
        send(action.command);
      };
      return actionButton(action, { onclick, class: "coach" });
    }
    const ask = drawn === "nothing" ? action.ask : throwAway;
    const pass = () =>
      ask ? confirm(action.text, ask.text, ask.yes, () => finish(action), { thisMove: true }) : finish(action);
    return button(action.text, pass, { disabled: sent });
  };
  const main = { key: "main", class: "primary" };
  return h(
    "div.actions",
    {},
    part("actions")
      .filter((action) => !action.primary)
      .map(lesser),
    drawn === "unplaced" && mode() !== "place"
      ? button(placeIt.text, showSheet, main)
      : button(done.text, () => finish(done), { ...main, disabled: sent || drawn !== "placed" }),
  );
}

export function desk() {
  const [{ cards }, picked] = [told(), card()];
  const heard = hand().big === drawingBig() && told().option === picked?.option;
  const line = picked && drawingBig() && !heard && progress() === "nothing" ? picked.drawBig : table().line;
  const area = stage();
  settleSoon();
  return screen(
    "desk",
    { line, tone: table().tone === "bad" && line === table().line ? "bad" : "" },
    goalList(),
    h(
      "div.offer",
      { class: picked && !holding().choosing ? "picked" : "unpicked" },
      dice(),
      h(
        "div.cards",
        { role: "group", "aria-label": tr("Cards"), "data-count": cards.length },
        cards.map(cardButton),
      ),
      picked && !holding().choosing && h("p.terms", {}, picked.scoring),
    ),
    area,
    tools(),
    actions(),
  );
}
