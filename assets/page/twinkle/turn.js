// A game of Twinkle: pick, roll and place, by tap or drag.

import { actionButtons, studioButtons } from "../actions.js";
import { enlarging } from "../boards.js";
import { draggable, icon } from "../controls.js";
import { h, redraw } from "../base/dom.js";
import { goalList, screen } from "../frame.js";
import { tr } from "../base/words.js";
import { picture } from "../base/pictures.js";
import { boards, body, notify, part, remembered, send, table, unanswered } from "../seat.js";
import { branchTarget, dieButton, night, starTarget, supply } from "./sky.js";

/** @import { Branch, OfferedDie } from "../parts.js" */

// In pixels.
const ABOVE_THE_FINGER = 44;
const SNAP = 56;
const SPOTS = [0, 1, 2];

const now = () => body("DraftBody");
const dragged = remembered(() => ({ picture: "", x: 0, y: 0, star: "" }));

/** The branch nearest to the carried die or to the finger, if one is near. @param {PointerEvent} pointer */
function branchUnder({ x, y }) {
  const gaps = [...document.querySelectorAll("[data-star]")].map((bud) => {
    const { left, top, width, height } = bud.getBoundingClientRect();
    const gap = Math.min(
      ...[0, ABOVE_THE_FINGER].map((rise) => Math.hypot(left + width / 2 - x, top + height / 2 - y + rise)),
    );
    return { star: bud.getAttribute("data-star") ?? "", gap };
  });
  return gaps.filter(({ gap }) => gap < SNAP).sort((one, other) => one.gap - other.gap)[0]?.star ?? "";
}

/** @param {OfferedDie} die @param {boolean} pressed @param {boolean} barred */
function loose(die, pressed, barred) {
  const dragging = draggable({
    // Only a die that shows its value can go to the sky. Any other is picked for rolling.
    begin: () => (die.loose || !pressed) && send({ do: die.loose ? "lift" : "tap", die: die.id }),
    move(pointer) {
      if (!die.loose) return;
      Object.assign(dragged(), {
        picture: die.picture,
        x: pointer.x,
        y: pointer.y - ABOVE_THE_FINGER,
        star: branchUnder(pointer),
      });
      redraw();
    },
    end(pointer) {
      if (pointer && dragged().star) send({ do: "put", star: dragged().star });
      Object.assign(dragged(), { picture: "", star: "" });
      redraw();
    },
  });
  return dieButton(die, () => send({ do: "tap", die: die.id }), {
    "aria-pressed": pressed,
    disabled: barred,
    ...(barred ? {} : dragging),
  });
}

/** @param {Branch} bud */
function branch(bud) {
  const { legal, star, points, missions } = bud;
  const look = [legal ? "legal" : legal === false && "barred", dragged().star === star && "aimed"]
    .filter(Boolean)
    .join(" ");
  const put = () => (now().die || unanswered("tap").length ? send({ do: "put", star }) : notify(table().line));
  return branchTarget(
    bud,
    put,
    { class: `bud ${look}`, "data-star": star },
    h("circle.ring", { r: legal ? 31 : 22 }),
    legal && h("text", { key: "points", y: missions ? -7 : 0 }, points),
    missions && h("text.missions", { y: 15 }, `(${missions})`),
    legal === false && icon("clear", { x: -15, y: -15, width: 30, height: 30 }),
  );
}

/** How the die in hand scores, as a few dice and their points. */
function colourRule() {
  const rule = part("colourRule");
  const props = { class: "diagram", viewBox: "0 0 320 48", role: "img", "aria-hidden": null };
  return rule?.diagram && picture(rule.diagram, { ...props, "aria-label": rule.about });
}

export function turn() {
  const { tray, die, sky, rolled, mover, whose, odds, supply: dice } = now();
  const { mine, seat } = table();
  const picked = tray.map(({ id }) => id);
  const carried = dragged();
  const spots = SPOTS.map((index) =>
    tray[index] ? loose(tray[index], tray[index].id === die, !mine) : h("span.empty", { key: index }),
  );
  const rivals = boards().filter((board) => board.seat !== seat);
  return screen(
    "twinkle",
    {},
    goalList(),
    h(
      "ul.rivals",
      { "aria-label": tr("The others' skies") },
      rivals.map((board) =>
        h("li", { key: board.seat, class: board.seat === mover && "moving" }, enlarging(board)),
      ),
    ),
    h(
      "div.own",
      {},
      night(sky.branches, [
        ...sky.stars.map((star) => starTarget(star, () => notify(star.about), {})),
        ...sky.branches.map(branch),
      ]),
      h("p.latest", {}, odds || colourRule() || part("news")),
      h("b.whose", { key: String(mine) }, whose),
    ),
    supply(
      dice.map((each) => loose(each, picked.includes(each.id), !mine || rolled || !each.there)),
      rolled,
    ),
    h(
      "div.actions",
      {},
      (mine || rolled) &&
        h(
          "div.tray",
          { key: `tray ${rolled}`, class: rolled && "rolled", role: "group", "aria-label": tr("Tray") },
          spots,
        ),
      !mine && studioButtons(),
      actionButtons(),
    ),
    carried.picture &&
      picture(carried.picture, { class: "carried", "--x": `${carried.x}px`, "--y": `${carried.y}px` }),
  );
}
