// Sheets and skies, small and enlarged.

import { button } from "./controls.js";
import { openPanel } from "./panels.js";
import { h } from "./base/dom.js";
import { later } from "./base/later.js";
import { theme } from "./base/look.js";
import { tr } from "./base/words.js";
import { layer, picture } from "./base/pictures.js";
import { drawsItself } from "./moments/moments.js";
import { boards, part } from "./seat.js";
import { Surface } from "./base/surface.js";

/** @import { Content } from "./base/dom.js" */
/** @import { Board, NewestObject, Pile } from "./parts.js" */

const closeUp = new Surface();
const painting = later(() => import("./paint/piles.js"));
/** @type {import("./paint/piles.js").PileLayer[]} */
const closePiles = [];

/** Paint inside an SVG. @param {Pile} pile */
export const paint = (pile) => pile.runs.length > 0 && (painting()?.pileImage(pile) ?? h("g.behind"));

/** A board's pictures, parted where each pile of paint lies between them. @param {Board} board */
export const stacks = ({ layers: keys, piles, newest }) =>
  [0, ...piles.map(({ above }) => above)].map((from, at) =>
    keys.slice(from, piles[at]?.above).map((key) => layer(key, { class: key === newest?.picture && "newest" })),
  );

/** With `lit`, those pictures stand out and the rest step back. @param {Board} board @param {string[] | null} [lit] */
export const layers = (board, lit) => [
  layer(board.layers[0]),
  h(
    "g.pieces",
    { class: lit && "dimmed" },
    stacks(board).flatMap((stack, at) => (at ? [paint(board.piles[at - 1]), ...stack] : stack.slice(1))),
  ),
  board.halo && !lit && layer(board.halo, { class: "halo" }),
  h(
    "g.lit",
    {},
    (lit ?? []).map((key) => layer(key)),
  ),
];

/** An object's lines, one after another, as its player drew them. @param {NewestObject} newest */
const traces = ({ lines, colour, pen }) =>
  h(
    "g.traces",
    { stroke: colour[theme()], "stroke-width": pen * 1.5 },
    lines.map(({ path, start, share }) => h("path", { d: path, pathLength: 1, "--start": start, "--share": share })),
  );

/** @param {Board} board @param {string[] | null} [lit] @param {NewestObject | null} [traced] */
export const drawing = (board, lit, traced) =>
  h(
    "svg.board",
    { class: traced && "tracing", viewBox: board.box.join(" "), "aria-hidden": true },
    layers(board, lit),
    traced && traces(traced),
  );

/** @param {Board} board */
export const caption = (board) =>
  h(
    "span.caption",
    {},
    board.face && picture(board.face, { class: "face" }),
    h("b.name", {}, board.name),
    h("b.points", {}, board.score),
  );

/** Its layers for a surface, on which paint stays sharp. @param {Board} board */
function sharp(board) {
  const code = board.piles.some(({ runs }) => runs.length) && painting();
  if (!code) return [layers(board)];
  const [ground, ...rest] = stacks(board);
  const piled = board.piles.flatMap((pile, at) => [
    () => (closePiles[at] ??= new code.PileLayer()).show(pile, closeUp.camera),
    rest[at],
  ]);
  return [ground, ...piled, board.halo && layer(board.halo)];
}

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
      closeUp.show(sharp(board)),
    );
    return [frame, ...[board.title, ...board.words].map((words) => h("p", {}, words))];
  });
}

/** @param {Board} board */
export const enlarging = (board) =>
  button(
    tr("{name}: enlarge", { name: board.name }),
    () => enlarge(board),
    { class: "plate", "data-seat": board.seat },
    drawing(board, null, drawsItself(board)),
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
