// The end: the scores are counted up, then come the winner, the chart, the review and the poster.

import { caption, drawing, enlarge } from "./boards.js";
import { button, icon, openPanel } from "./controls.js";
import { h, redraw } from "./dom.js";
import { screen } from "./frame.js";
import { look, moving, theme, tr } from "./look.js";
import { boards, net, notify, part, remembered, send, table } from "./seat.js";

/**
 * @import { Board } from "./parts.js"
 * @typedef {{ name: string, points: number[], lit: string[][] }} Line
 * @typedef {{ title: string, text: string, board: Board }} Moment
 * @typedef {{ headline: string, why: string, winners: number[], lines: Line[], chart: number[][], review: Moment[] }} Results
 */

const LINE_LASTS = 700;
const DASHES = ["", "7 4", "1 5", "10 4 1 4", "3 3", "14 5"];

/** @returns {Results} */
const ending = () => part("results");
const count = remembered(() => ({ begun: false, counted: 0, timer: 0, seat: table().seat, lit: -1 }));

function countOn() {
  const tally = count();
  if (tally.timer || tally.counted > ending().lines.length) return;
  tally.timer = setTimeout(() => {
    Object.assign(tally, { timer: 0, counted: tally.counted + 1 });
    redraw();
  }, LINE_LASTS);
}

/** @param {boolean} done */
function scoreSheet(done) {
  const { lines, winners } = ending();
  const tally = count();
  const counted = lines.slice(0, tally.counted);
  const heads = boards().map(({ seat, name }) =>
    h("th", { scope: "col" }, button(name, () => (tally.seat = seat), { "aria-pressed": seat === tally.seat }, done && winners.includes(seat) && icon("crown"), h("span", {}, name))),
  );
  const rows = lines.map(({ name, points }, index) =>
    h(
      "tr",
      { key: index, class: index >= tally.counted && "due" },
      h("th", { scope: "row" }, button(name, () => (tally.lit = tally.lit === index ? -1 : index), { "aria-pressed": index === litLine(done) })),
      points.map((value) => h("td", {}, index < tally.counted && (value || "·"))),
    ),
  );
  const totals = boards().map(({ seat }) => h("td", {}, counted.reduce((sum, line) => sum + line.points[seat], 0)));
  return h(
    "table.scores",
    { "aria-label": tr("Scores") },
    h("thead", {}, h("tr", {}, h("td"), heads)),
    h("tbody", {}, rows),
    h("tfoot", {}, h("tr", {}, h("th", { scope: "row" }, tr("Total")), totals)),
  );
}

/** @param {boolean} done */
const litLine = (done) => (done ? count().lit : count().counted - 1);

function chart() {
  const series = ending().chart;
  const rounds = (series[0]?.length ?? 0) - 1;
  if (rounds < 1) return null;
  const most = Math.max(...series.flat(), 1);
  /** @param {number} seat */
  const pen = (seat) => ({ stroke: look.inks[seat % look.inks.length]?.colour[theme()], "stroke-dasharray": DASHES[seat] || null });
  const lines = series.map((totals, seat) =>
    h("polyline", { points: totals.map((total, round) => `${28 + (round / rounds) * 266},${130 - (total / most) * 120}`).join(" "), ...pen(seat) }),
  );
  const axes = [h("path.axes", { d: "M28,8V130H296" }), h("text", { x: 24, y: 14 }, most), h("text", { x: 24, y: 133 }, 0)];
  const legend = boards().map(({ seat, name }) => h("li", {}, h("svg", { viewBox: "0 0 30 8", "aria-hidden": true }, h("path", { d: "M2,4H28", ...pen(seat) })), name));
  return h(
    "section.chart",
    {},
    h("h3", {}, tr("Scores by round")),
    h("svg", { viewBox: "0 0 300 138", role: "img", "aria-label": boards().map(({ seat, name }) => `${name}: ${series[seat].join(", ")}`).join(". ") }, axes, lines),
    h("ul", {}, legend),
  );
}

/** @param {string} file */
async function showPoster(file) {
  let address = "";
  openPanel(tr("Poster"), () =>
    address
      ? [
          h("img.poster", { src: address, alt: tr("Poster") }),
          h("a.primary", { href: address, download: `cosmos-${file}` }, tr("Save to this phone")),
          h("p.hint", {}, tr("Or press and hold the picture.")),
        ]
      : h("p", { role: "status" }, tr("Painting…")),
  );
  try {
    // The poster waits for a title that was only just typed.
    await send({ do: "hurry" });
    address = URL.createObjectURL(await net.file(file));
  } catch (error) {
    notify(error instanceof Error ? error.message : String(error));
  }
  redraw();
}

function title() {
  /** @param {Event & { target: HTMLInputElement }} event */
  const onchange = (event) => send({ do: "title", title: event.target.value });
  const value = boards().find(({ seat }) => seat === table().seat)?.title;
  return h("label", {}, tr("A title for your poster"), h("input", { type: "text", maxlength: 60, value, onchange }));
}

/** @param {import("./dom.js").Content} extras */
export function results(extras) {
  const { headline, why, lines } = ending();
  const tally = count();
  if (!moving()) tally.counted = Infinity;
  countOn();
  const done = tally.counted > lines.length;
  const board = boards()[tally.seat];
  const shown = button(tr("{name}: enlarge", { name: board.name }), () => enlarge(board), { key: "board", class: "plate" }, drawing(board, lines[litLine(done)]?.lit[board.seat]), caption({ ...board, score: done ? board.score : "" }));
  return screen(
    "results",
    { line: done ? headline : tr("Adding up…"), tone: done ? "won" : "" },
    h("div.scroll", {}, h("div.shown", {}, shown), h("div.sheet", {}, why && h("p.why", {}, why), scoreSheet(done), done && [chart(), title()], done && extras)),
    h(
      "div.actions",
      {},
      done
        ? [boards().length > 1 && button(tr("Everyone's"), () => showPoster("everyone.png")), button(tr("My poster"), () => showPoster("poster.png"), { class: "primary" })]
        : button(tr("Skip"), () => (tally.counted = Infinity)),
    ),
  );
}
