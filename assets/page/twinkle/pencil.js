// The score pad: a die, then its value. Then the missions, and who won.

import { actionButton, actionButtons, perform } from "../actions.js";
import { button, icon } from "../controls.js";
import { h } from "../base/dom.js";
import { goalList, screen } from "../frame.js";
import { tr } from "../base/words.js";
import { closePanel, openPanel } from "../panels.js";
import { layer } from "../base/pictures.js";
import { body, send, table, unanswered } from "../seat.js";
import { branchTarget, dieButton, night, starTarget, supply } from "./sky.js";

/** @import { MissionChoice } from "../parts.js" */

const VALUES = Array.from({ length: 12 }, (_, index) => index + 1);
const DOUBLE_TAP = 350; // Milliseconds.
const now = () => body("PencilBody");
let movedAt = -Infinity;

/** After a tap that moves or removes a die, the second half of a double tap would hit another.
 * @param {() => unknown} press @param {boolean} moves */
const singly = (press, moves) => () => {
  if (performance.now() - movedAt < DOUBLE_TAP) return;
  if (moves) movedAt = performance.now();
  press();
};

/** @param {MissionChoice} mission */
const missionButton = ({ id, name, goal, points, chosen }) =>
  button(
    `${name}: ${goal}`,
    () => send({ do: "mission", id, on: !chosen }),
    { key: id, class: "mission", "aria-pressed": chosen },
    h("span", {}, h("b", {}, name), h("small", {}, goal)),
    chosen ? icon("tick") : h("b", {}, points),
  );

function showDeck() {
  openPanel(now().deck.title, () => {
    const { deck, settle } = now();
    if (!deck) return h("p", {}, table().line);
    const onclick = () => {
      closePanel();
      perform(settle);
    };
    return [
      h("p", {}, deck.hint),
      ...deck.groups.map(({ title, missions }) =>
        h("section.deck", { key: title }, title && h("h3", {}, title), missions.map(missionButton)),
      ),
      h("div.settle", {}, actionButton(settle, { onclick })),
    ];
  });
}

export function pencil() {
  const { die, faces, marked, ghost, elsewhere, stars, fault, rubOut, whole, asking, missions } = now();
  /** @param {string} star */
  const choose = (star) => singly(() => send({ do: "star", star }), false);
  const targets = [
    ...stars.map((star) => starTarget(star, choose(star.id), { "aria-pressed": star.id === marked })),
    ...elsewhere.map((branch) =>
      branchTarget(
        branch,
        singly(() => send({ do: "hang", star: branch.star }), true),
        {},
        ghost && layer(ghost, { transform: "scale(.55)", opacity: 0.35 }),
      ),
    ),
  ];
  /** A tap between the stars lets the chosen one go. @param {MouseEvent & { target: Element }} event */
  const onclick = (event) => event.target.closest(".spot") || choose("")();
  // A quick player taps the value before the laptop has heard of the die.
  const ahead = unanswered("die").length > 0;
  const values = VALUES.map((value) =>
    button(String(value), () => send({ do: "value", value }), { disabled: value > faces && !ahead }),
  );
  const dice = now().supply.map((each) =>
    dieButton(each, () => send({ do: "die", die: each.id }), { "aria-pressed": each.id === die }),
  );
  const onward = h(
    "div.onward",
    {},
    goalList(),
    button(missions, showDeck, { class: asking && "primary" }),
    actionButtons(),
  );
  return screen(
    "twinkle",
    {},
    h(
      "div.own",
      {},
      night(elsewhere, targets, { onclick }),
      fault && h("p.faults", { role: "alert" }, icon("warning"), fault),
      !whole && button(missions, showDeck, { class: "crown" }, icon("crown")),
      actionButton(rubOut, {
        class: "rub",
        disabled: !rubOut.enabled,
        onclick: singly(() => perform(rubOut), true),
      }),
    ),
    whole ? onward : supply(dice),
    h("div.values", { role: "group", "aria-label": tr("Value") }, values),
  );
}
