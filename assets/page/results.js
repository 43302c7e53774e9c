// The end: the scores are counted up, then come the winner, the chart, the review and the poster.

import { caption, drawing, enlarge, gallery, news } from "./boards.js";
import { button, icon } from "./controls.js";
import { openPanel } from "./panels.js";
import { showPosters } from "./posters.js";
import { h, redraw } from "./base/dom.js";
import { screen } from "./frame.js";
import { look, moving, prefer, preference, theme, tr } from "./base/look.js";
import { boards, part, remembered, seat as sitting, send, table } from "./seat.js";

/** @import { PicturedChoice, PicturedMoment, PicturedReview, Results } from "./parts.js" */

const LINE_LASTS = 700;
const DASHES = ["", "7 4", "1 5", "10 4 1 4", "3 3", "14 5"];

const ending = () => /** @type {Results} */ (part("results"));
const count = remembered(() => ({ counted: 0, timer: 0, seat: table().seat, lit: -1 }));

/** The last reveal, until the player has gone on from it. */
export function finale() {
  const end = part("finale");
  const { sitting: game } = sitting.status;
  if (!end && preference("finale") === game) prefer("finale", "");
  if (!end || preference("finale") === game) return null;
  const shown = gallery(boards().map((board) => ({ ...board, score: "" })));
  const onward = button(end.onward, () => prefer("finale", game), { class: "primary" });
  return screen(
    "between",
    { status: end.status, line: end.why, untold: true },
    h("div.scroll", {}, news(), shown),
    h("div.actions", {}, onward),
  );
}

async function showReview() {
  const { reviewing } = ending();
  /** @type {PicturedReview | null} */
  let review = null;
  /** @param {PicturedChoice} choice */
  const figure = ({ whose, words, board, lit }) =>
    h("figure", { key: whose }, drawing(board, lit), h("figcaption", {}, h("small", {}, whose), words));
  /** @param {PicturedMoment} moment */
  const told = ({ title, choices, reason }) =>
    h("section.moment", {}, h("h3", {}, title), h("div", {}, choices.map(figure)), h("p.words", {}, reason));
  openPanel(tr("Your game in review"), () =>
    review ? [...review.moments.map(told), h("p.hint", {}, review.note)] : h("p", { role: "status" }, reviewing),
  );
  review = /** @type {PicturedReview | null} */ (await send({ do: "review" })) ?? { moments: [], note: "" };
  redraw();
}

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
  const { lines, winners, total } = ending();
  const tally = count();
  const counted = lines.slice(0, tally.counted);
  const heads = boards().map(({ seat, name }) =>
    h(
      "th",
      { scope: "col" },
      button(
        name,
        () => (tally.seat = seat),
        { "aria-pressed": seat === tally.seat },
        done && winners.includes(seat) && icon("crown"),
        h("span", {}, name),
      ),
    ),
  );
  const rows = lines.map(({ name, points }, index) =>
    h(
      "tr",
      { key: index, class: index >= tally.counted && "due" },
      h(
        "th",
        { scope: "row" },
        button(name, () => (tally.lit = tally.lit === index ? -1 : index), {
          "aria-pressed": index === litLine(done),
        }),
      ),
      points.map((value) => h("td", {}, index < tally.counted && (value || "·"))),
    ),
  );
  const totals = boards().map(({ seat }) =>
    h(
      "td",
      {},
      counted.reduce((sum, line) => sum + line.points[seat], 0),
    ),
  );
  return h(
    "table.scores",
    { "aria-label": tr("Scores") },
    h("thead", {}, h("tr", {}, h("td"), heads)),
    h("tbody", {}, rows),
    h("tfoot", {}, h("tr", {}, h("th", { scope: "row" }, total), totals)),
  );
}

/** @param {boolean} done */
const litLine = (done) => (done ? count().lit : count().counted - 1);

function chart() {
  const told = part("chart");
  if (!told || told.rounds.length < 2) return null;
  const [series, rounds] = [told.totals, told.rounds.length - 1];
  const most = Math.max(...series.flat(), 1);
  /** @param {number} seat */
  const pen = (seat) => ({
    stroke: look.inks[seat % look.inks.length]?.colour[theme()],
    "stroke-dasharray": DASHES[seat] || null,
  });
  const lines = series.map((totals, seat) =>
    h("polyline", {
      points: totals
        .map((total, round) => `${28 + (round / rounds) * 266},${130 - (total / most) * 120}`)
        .join(" "),
      ...pen(seat),
    }),
  );
  const axes = [
    h("path.axes", { d: "M28,8V130H296" }),
    h("text", { x: 24, y: 14 }, most),
    h("text", { x: 24, y: 133 }, 0),
    h("text", { x: 296, y: 144 }, told.last),
  ];
  const legend = boards().map(({ seat, name }) =>
    h(
      "li",
      {},
      h("svg", { viewBox: "0 0 30 8", "aria-hidden": true }, h("path", { d: "M2,4H28", ...pen(seat) })),
      name,
    ),
  );
  return h(
    "section.chart",
    {},
    h("h3", {}, told.title),
    h(
      "svg",
      { viewBox: "0 0 300 148", role: "img", "aria-label": told.described },
      axes,
      lines,
    ),
    h("ul", {}, legend),
  );
}

function title() {
  /** @param {Event & { target: HTMLInputElement }} event */
  const onchange = (event) => send({ do: "title", title: event.target.value });
  const value = boards().find(({ seat }) => seat === table().seat)?.title;
  return h(
    "label",
    {},
    tr("A title for your poster"),
    h("input", { type: "text", maxlength: 60, value, onchange }),
  );
}

/** @param {import("./base/dom.js").Content} extras */
export function results(extras) {
  const { headline, lines, counting, skip } = ending();
  const tally = count();
  if (!moving()) tally.counted = Infinity;
  countOn();
  const done = tally.counted > lines.length;
  const board = boards()[tally.seat];
  const shown = button(
    tr("{name}: enlarge", { name: board.name }),
    () => enlarge(board),
    { key: "board", class: "plate" },
    drawing({ ...board, halo: "" }, part("lit")[litLine(done)]?.[board.seat]),
    caption({ ...board, score: done ? board.score : "" }),
  );
  return screen(
    "results",
    { line: done ? headline : counting, tone: done ? "won" : "", untold: !done },
    h(
      "div.scroll",
      {},
      h("div.shown", {}, shown),
      h(
        "div.sheet",
        {},
        scoreSheet(done),
        done && [
          chart(),
          title(),
          boards().length > 1 && button(tr("One poster of everyone"), () => showPosters("everyone")),
        ],
        done && extras,
      ),
    ),
    h(
      "div.actions",
      {},
      done
        ? [
            part("chart") && button(tr("Review"), showReview),
            button(tr("My poster"), () => showPosters("mine"), { class: "primary" }),
          ]
        : button(skip, () => (tally.counted = Infinity)),
    ),
  );
}
