// Sheets and skies, small and enlarged.

import { button } from "./controls.js";
import { openPanel } from "./panels.js";
import { h } from "./base/dom.js";
import { tr } from "./base/look.js";
import { layer } from "./base/pictures.js";
import { boards, part } from "./seat.js";
import { Surface } from "./base/surface.js";

/** @import { Content } from "./base/dom.js" */
/** @import { Board } from "./parts.js" */

const closeUp = new Surface();

/** With `lit`, those pictures stand out and the rest step back. @param {Board} board @param {string[] | null} [lit] */
export const layers = ({ layers: [ground, ...rest], halo }, lit) => [
  layer(ground),
  h(
    "g.pieces",
    { class: lit && "dimmed" },
    rest.map((key) => layer(key)),
  ),
  halo && !lit && layer(halo),
  h(
    "g.lit",
    {},
    (lit ?? []).map((key) => layer(key)),
  ),
];

/** @param {Board} board @param {string[] | null} [lit] */
export const drawing = (board, lit) =>
  h("svg.board", { viewBox: board.box.join(" "), "aria-hidden": true }, layers(board, lit));

/** @param {Board} board */
export const caption = (board) =>
  h("span.caption", {}, h("b.name", {}, board.name), h("b.points", {}, board.score));

/** @param {Board} board */
export function enlarge(board) {
  const subject = String(performance.now());
  openPanel(board.name, () => {
    // When the next round hides the sheets, this one stays as it was last seen.
    board = boards().find((each) => each.seat === board.seat) ?? board;
    closeUp.frame(subject, board.box);
    const frame = h(
      "div.close-up",
      { "--shape": board.box[2] / board.box[3] },
      closeUp.show([layers(board)]),
    );
    return [frame, ...[board.title, ...board.words].map((words) => h("p", {}, words))];
  });
}

/** @param {Board} board */
export const enlarging = (board) =>
  button(
    tr("{name}: enlarge", { name: board.name }),
    () => enlarge(board),
    { class: "plate" },
    drawing(board),
    caption(board),
  );

/** What the latest move changed, in words. */
export const news = () =>
  h(
    "ul.news",
    {},
    part("news").map((words) => h("li", {}, words)),
  );

/** @param {Board[]} shown @param {(board: Board) => Content} [below] */
export const gallery = (shown, below = (board) => board.words.map((words) => h("p.words", {}, words))) =>
  h(
    "ul.gallery",
    { "data-count": shown.length },
    shown.map((board) => h("li", { key: board.seat }, enlarging(board), below(board))),
  );
