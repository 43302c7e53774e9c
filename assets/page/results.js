// The end: the last reveal, and after the finale the scores, the chart, the review and the poster.

import { studioButtons } from "./actions.js";
import { caption, drawing, enlarge, gallery, news } from "./boards.js";
import { button, icon } from "./controls.js";
import { openPanel } from "./panels.js";
import { showPosters } from "./posters.js";
import { h, redraw } from "./base/dom.js";
import { screen } from "./frame.js";
import { look, prefer, preference, theme } from "./base/look.js";
import { tr } from "./base/words.js";
import { picture } from "./base/pictures.js";
import { boards, part, remembered, seat as sitting, send, table } from "./seat.js";

/** @import { Finale, PicturedChoice, PicturedMoment, PicturedReview, Results } from "./parts.js" */

const DASHES = ["", "7 4", "1 5", "10 4 1 4", "3 3", "14 5"];

const ending = () => /** @type {Results} */ (part("results"));
const chosen = remembered(() => ({ seat: table().seat, lit: -1 }));

/** The last reveal stays until the player has gone on from it. */
export function onLastReveal() {
  const [end, game] = [part("finale"), sitting.status.sitting];
  if (!end && preference("finale") === game) prefer("finale", "");
  return preference("finale") === game ? null : end;
}

/** @param {Finale} end */
export function lastReveal(end) {
  const shown = gallery(boards().map((board) => ({ ...board, score: "" })));
  const onward = button(end.onward, () => prefer("finale", sitting.status.sitting), { class: "primary" });
  return screen(
    "between",
    { status: end.status, line: end.why, untold: true },
    h("div.scroll", {}, news(), shown),
    h("div.actions", {}, studioButtons(), onward),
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

function scoreSheet() {
  const { lines, winners, total } = ending();
  const tally = chosen();
  const heads = boards().map(({ seat, name, face }) =>
    h(
      "th",
      { scope: "col" },
      button(
        name,
        () => (tally.seat = seat),
        { "aria-pressed": seat === tally.seat },
        winners.includes(seat) && icon("crown"),
        face && picture(face, { class: "face" }),
        h("span", {}, name),
      ),
    ),
  );
  const rows = lines.map(({ name, points }, index) =>
    h(
      "tr",
      { key: index },
      h(
        "th",
        { scope: "row" },
        button(name, () => (tally.lit = tally.lit === index ? -1 : index), {
          "aria-pressed": index === tally.lit,
        }),
      ),
      points.map((value) => h("td", {}, value || "·")),
    ),
  );
  const totals = boards().map(({ seat }) =>
    h(
      "td",
      {},
      lines.reduce((sum, line) => sum + line.points[seat], 0),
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

function chart() {
  const told = part("chart");
  if (!told || told.rounds.length < 2) return null;
  const [series, rounds] = [told.totals, told.rounds.length - 1];
  const most = Math.max(...series.flat(), 1);
  /** @param {number} seat */
  const pen = (seat) => ({
    stroke: look.seats[seat % look.seats.length]?.[theme()],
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
  const { seat, lit } = chosen();
  const board = boards()[seat];
  const shown = button(
    tr("{name}: enlarge", { name: board.name }),
    () => enlarge(board),
    { key: "board", class: "plate" },
    drawing({ ...board, halo: "" }, part("lit")[lit]?.[board.seat]),
    caption(board),
  );
  return screen(
    "results",
    { line: ending().headline, tone: "won" },
    h(
      "div.scroll",
      {},
      h("div.shown", { "--rows": ending().lines.length }, shown),
      h(
        "div.sheet",
        {},
        scoreSheet(),
        chart(),
        title(),
        studioButtons(),
        boards().length > 1 && button(tr("One poster of everyone"), () => showPosters("everyone")),
        extras,
      ),
    ),
    h(
      "div.actions",
      {},
      part("chart") && button(tr("Review"), showReview),
      button(tr("My poster"), () => showPosters("mine"), { class: "primary" }),
    ),
  );
}
