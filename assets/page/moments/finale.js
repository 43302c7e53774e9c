// Each player's picture has its turn on the whole screen, while their score is counted up. The winner's is last.

import { h, redraw } from "../base/dom.js";
import { tr } from "../base/words.js";
import { arrived, picture } from "../base/pictures.js";
import { drawing } from "../boards.js";
import { button, icon } from "../controls.js";
import { boardOf, boards, part } from "../seat.js";

/** @import { Results } from "../parts.js" */

const COUNTING = 0.55; // The share of a turn in which its lines come in.
const MOTES = 22;

let shown = { turn: 0, counted: 0 };
let timer = 0;

/** @param {number} turn @param {number} [counted] */
function go(turn, counted = 0) {
  clearTimeout(timer);
  [shown, timer] = [{ turn, counted }, 0];
  redraw();
}

export const begin = () => go(0);

/** They rise behind a winner, evenly but in no pattern. */
const motes = () =>
  h(
    "div.motes",
    { "aria-hidden": true },
    Array.from({ length: MOTES }, (_, index) =>
      h("i.mote", { "--x": `${((index * 0.618) % 1) * 100}%`, "--late": ((index * 0.414) % 1).toFixed(2) }),
    ),
  );

/** Nothing, once every turn is over. */
export function spotlight() {
  const { spotlights, skip } = /** @type {Results} */ (part("results"));
  const { turn, counted } = shown;
  if (turn >= spotlights.length) return null;
  const { seat, name, face, placeName, lines, total, wins, seconds } = spotlights[turn];
  const [board, done] = [boardOf(seat), counted >= lines.length];
  const lasts = 1000 * seconds * (done ? 1 - COUNTING : COUNTING / lines.length);
  timer ||= setTimeout(() => (done ? go(turn + 1) : go(turn, counted + 1)), lasts);
  for (const each of boards()) each.layers.forEach(arrived);
  const sum = lines.slice(0, counted).reduce((all, line) => all + Number(line.points), 0);
  const onward = () => go(turn + 1);
  return h(
    "main.spotlight",
    { class: wins && "wins" },
    wins && motes(),
    h(
      "header",
      { key: `who ${seat}`, role: "status" },
      h("p", {}, wins && icon("crown"), placeName),
      h("h2", {}, face && picture(face, { class: "face" }), h("span.name", {}, name)),
      board.title && h("p.title", {}, board.title),
    ),
    h("div.shown", { key: `board ${seat}`, onclick: onward }, drawing({ ...board, halo: "" })),
    h(
      "div.tally",
      { key: `lines ${seat}` },
      h(
        "ul",
        {},
        lines.map((line, index) =>
          h("li", { class: index >= counted && "due" }, h("span.name", {}, line.name), h("b", {}, line.points)),
        ),
      ),
      h("b.points", { key: sum }, done ? total : sum),
    ),
    h("div.actions", {}, button(skip, () => go(Infinity)), button(tr("Next"), onward, { class: "primary" })),
  );
}
