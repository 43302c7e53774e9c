// A seat that draws on paper: it taps the card that it took, and the laptop does the arithmetic.

import { actionButton } from "../actions.js";
import { h } from "../base/dom.js";
import { tr } from "../base/words.js";
import { picture } from "../base/pictures.js";
import { enlarging } from "../boards.js";
import { button, icon } from "../controls.js";
import { goalList, screen } from "../frame.js";
import { closePanel, openPanel } from "../panels.js";
import { boardOf, body, net, notify, part, seat, send, table, unanswered } from "../seat.js";
import { showPhoto } from "./photo.js";
import { cardFace, dice, round } from "./round.js";

/** @import { Command, FormBox, FormLine, PaperCard, PaperClaim, Parts, ToldRound } from "../parts.js" */

const extras = () => /** @type {NonNullable<Parts["paper"]>} */ (part("paper"));

/** @param {Command} command */
async function tell(command) {
  closePanel();
  notify("");
  await send(command);
  if (command.do === "amend" && !seat.notice) notify(extras().ledger.corrected);
}

/** At most one question stands between a card and its move. @param {PaperCard} card @param {boolean} thisMove */
function take({ name, question, answers }, thisMove) {
  if (!answers.length) return notify(question);
  if (answers.length === 1) return tell(answers[0].command);
  const replies = answers.map(({ command, text, about }) =>
    button(
      [text, about].filter(Boolean).join(": "),
      () => tell(command),
      {},
      h("b", {}, text),
      about && h("small", {}, about),
    ),
  );
  openPanel(name, () => [h("p", {}, question), h("div.answers", {}, replies)], { thisMove });
}

/** @param {ToldRound} told */
function correct({ name, instead: { cards, nothing } }) {
  openPanel(name, () => [
    h("p", {}, extras().ledger.question),
    ...cards.map((card) =>
      button(card.placed, () => take(card, false), { key: card.option, disabled: !card.answers.length }),
    ),
    button(nothing.text, () => tell(nothing.command)),
  ]);
}

/** @param {ToldRound} told */
function ledgerLine(told) {
  const unsent = net.pending().some((command) => command.do === "amend" && command.round === told.round);
  return button(
    `${told.name}: ${told.text}`,
    () => correct(told),
    { key: told.round, class: "entry told" },
    h("small", {}, told.name),
    unsent ? tr("Waiting for the laptop…") : told.text,
  );
}

/** For every screen of a paper seat. */
export function paperButtons() {
  if (!extras()) return false;
  const { title, rounds } = extras().ledger;
  const showLedger = () => openPanel(title, () => extras().ledger.rounds.map(ledgerLine).reverse());
  return h(
    "div.choices.extras",
    {},
    rounds.length > 0 && button(title, showLedger, {}, icon("history"), title),
    button(extras().photo, showPhoto),
  );
}

/** A tick shows at once, whether or not the laptop has it yet. @param {PaperClaim} claim */
function claimButton({ objective, said, tick }) {
  const latest = unanswered("tick")
    .filter((command) => command.do === "tick" && command.objective === objective)
    .pop();
  const on = latest?.do === "tick" ? latest.on : tick.on;
  return button(
    said,
    () => send({ do: "tick", objective, on: !on }),
    { class: "entry claim", "aria-pressed": Boolean(on) },
    icon(on ? "tick" : "plus"),
    h("span", {}, tick.text, h("small", {}, tick.about)),
  );
}

export function paper() {
  const { cards, tapping, claims, claimsTitle, finish } = body("PaperRound");
  const disabled = unanswered("took", "claim").length > 0;
  const faces = round().cards.map((face) => {
    const card = tapping && cards.find(({ option }) => option === face.option);
    if (!card) return h("div.card", { key: face.option }, cardFace(face));
    return button(
      face.label,
      () => take(card, true),
      { key: card.option, class: card.answers.length ? "card" : "card full", disabled },
      cardFace(face),
    );
  });
  const offer = h(
    "div.offer.unpicked",
    {},
    dice(),
    h("div.cards", { role: "group", "aria-label": tr("Cards"), "data-count": faces.length }, faces),
  );
  const below = tapping
    ? h("div.shown", {}, enlarging(boardOf(table().seat)))
    : h("div.claims", { role: "group", "aria-label": claimsTitle }, claims.map(claimButton));
  return screen(
    "paper",
    {},
    goalList(),
    h("div.scroll", {}, offer, below, paperButtons()),
    h("div.actions", {}, actionButton(finish)),
  );
}

/** @param {FormBox} box */
function numberBox({ name, command }) {
  const { key, place, counted } = command;
  const latest = unanswered("count")
    .filter((sent) => sent.do === "count" && sent.key === key && sent.place === place && sent.counted === counted)
    .pop();
  /** @param {Event & { target: HTMLInputElement }} event */
  const oninput = ({ target }) => {
    target.value = target.value.replace(/\D/g, "");
    send({ ...command, number: Number(target.value) }, `${key} ${place}`);
  };
  const value = (latest?.do === "count" ? latest : command).number || "";
  return h("input", { type: "text", inputmode: "numeric", maxlength: 3, placeholder: "0", value, "aria-label": name, oninput });
}

/** A count has its object's picture, and a plan of the sheet if the quadrant matters. @param {FormLine} line */
function countLine({ key, name, picture: shown, boxes, after }) {
  const { quadrants, inAll } = body("PaperForm");
  const labelled = boxes.map((box, at) =>
    h("label", { key: at }, h("small", {}, boxes.length > 1 ? quadrants[at] : inAll), numberBox(box)),
  );
  return h(
    "li",
    { key },
    h("span.what", {}, shown && picture(shown), h("b", {}, name), h("output", {}, after)),
    h("span.boxes", {}, labelled),
  );
}

/** @param {FormLine} line */
const pointsLine = ({ key, name, how, boxes, after }) =>
  h(
    "li",
    { key },
    h("b", {}, name),
    h("label.sum", {}, numberBox(boxes[0]), h("span", {}, after)),
    h("small", {}, how),
  );

export function form() {
  const { countsTitle, counts, pointsTitle, points, total } = body("PaperForm");
  return screen(
    "paper",
    {},
    h(
      "div.scroll",
      {},
      h("section.form.counts", {}, h("h3", {}, countsTitle), h("ul", {}, counts.map(countLine))),
      h("section.form.sums", {}, h("h3", {}, pointsTitle), h("ul", {}, points.map(pointsLine))),
      h("p.sheet-total", {}, total),
      paperButtons(),
    ),
    h(
      "div.actions",
      {},
      part("actions").map((action) => actionButton(action)),
    ),
  );
}
