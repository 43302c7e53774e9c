// A seat that draws on paper: it taps the card that it took, and the laptop does the arithmetic.

import { enlarging } from "../boards.js";
import { button, icon } from "../controls.js";
import { closePanel, openPanel } from "../panels.js";
import { h } from "../base/dom.js";
import { goalList, screen } from "../frame.js";
import { tr } from "../base/look.js";
import { notify, part, remembered, send, table, unanswered } from "../seat.js";
import { showPhoto } from "./photo.js";
import { cardFace, dice, round } from "./round.js";

/**
 * @typedef {{ value: number, text: string, about: string }} Answer
 * @typedef {{ option: string, name: string, quadrant: number | null, question: string, answers: Answer[] }} Choice
 * @typedef {{ round: number, name: string, text: string }} Told
 * @typedef {{ cards: Choice[] | null, claims: { id: string, name: string }[], ledger: Told[], photographed: boolean }} Paper
 * @typedef {{ counted: boolean, key: string, name: string, how: string, numbers: number[] }} FormLine
 */

/** @returns {Paper} */
const own = () => part("paper");
const claimed = remembered(() => /** @type {Set<string>} */ (new Set()));

/** @param {string} option @param {number} answer @param {number} [earlier] The round to correct. */
function tell(option, answer, earlier) {
  closePanel();
  send({ do: "took", option, answer, round: earlier });
}

/** At most one question stands between a card and its move. @param {Choice} choice @param {number} [earlier] */
function take({ option, name, question, answers }, earlier) {
  if (!answers.length) return notify(question);
  if (answers.length === 1) return tell(option, answers[0].value, earlier);
  const replies = answers.map(({ value, text, about }) =>
    button(
      [text, about].filter(Boolean).join(": "),
      () => tell(option, value, earlier),
      {},
      h("b", {}, text),
      about && h("small", {}, about),
    ),
  );
  openPanel(name, () => [h("p", {}, question), h("div.answers", {}, replies)], {
    thisMove: earlier === undefined,
  });
}

/** @param {Told} told */
async function correct(told) {
  const choices = /** @type {Choice[] | null} */ (await send({ do: "recall", round: told.round }));
  if (!choices) return;
  /** @param {Choice} choice */
  const named = ({ name, quadrant }) =>
    quadrant ? tr("{name} in quadrant {quadrant}", { name, quadrant }) : name;
  openPanel(told.name, () => [
    h("p", {}, tr("What did you really draw?")),
    ...choices.map((choice) =>
      button(named(choice), () => take(choice, told.round), {
        key: choice.option,
        disabled: !choice.answers.length,
      }),
    ),
    button(tr("Nothing"), () => tell("", 0, told.round)),
  ]);
}

function showLedger() {
  openPanel(tr("Correct a slip"), () =>
    [...own().ledger]
      .reverse()
      .map((told) =>
        button(
          `${told.name}: ${told.text}`,
          () => correct(told),
          { class: "entry told" },
          h("small", {}, told.name),
          told.text,
        ),
      ),
  );
}

/** For every screen of a paper seat. */
export const paperButtons = () =>
  Boolean(own()) &&
  h(
    "div.choices.extras",
    {},
    own().ledger.length > 0 &&
      button(tr("Correct a slip"), showLedger, {}, icon("history"), tr("Correct a slip")),
    button(own().photographed ? tr("New photo") : tr("Photo of my sheet"), showPhoto),
  );

function claims() {
  const ticked = claimed();
  const boxes = own().claims.map(({ id, name }) =>
    button(
      tr("I now meet {name}", { name }),
      () => ticked.delete(id) || ticked.add(id),
      { class: "entry", "aria-pressed": ticked.has(id) },
      icon(ticked.has(id) ? "tick" : "plus"),
      name,
    ),
  );
  return h("div.claims", { role: "group", "aria-label": tr("Objectives that I now meet") }, boxes);
}

export function paper() {
  const { cards } = own();
  const disabled = unanswered("took", "claim").length > 0;
  const faces = round().cards.map((card) => {
    const choice = cards?.find(({ option }) => option === card.option);
    if (!choice) return h("div.card", { key: card.option }, cardFace(card));
    return button(
      `${card.name}. ${card.where}. ${card.scoring}`,
      () => take(choice),
      { key: card.option, class: choice.answers.length ? "card" : "card full", disabled },
      cardFace(card),
    );
  });
  const offer = h(
    "div.offer.unpicked",
    {},
    dice(),
    h("div.cards", { role: "group", "aria-label": tr("Cards"), "data-count": faces.length }, faces),
  );
  return screen(
    "paper",
    {},
    goalList(),
    h(
      "div.scroll",
      {},
      offer,
      cards ? h("div.shown", {}, enlarging(part(`board/${table().seat}`))) : claims(),
      paperButtons(),
    ),
    h(
      "div.actions",
      {},
      cards
        ? button(tr("Pass"), () => tell("", 0), { disabled })
        : button(tr("Done"), () => send({ do: "claim", objectives: [...claimed()] }), {
            class: "primary",
            disabled,
          }),
    ),
  );
}

/** @param {FormLine} line */
function formLine({ counted, key, name, how, numbers }) {
  const boxes = numbers.map((number, place) => {
    /** @param {Event & { target: HTMLInputElement }} event */
    const oninput = ({ target }) => {
      target.value = target.value.replace(/\D/g, "");
      send({ do: "count", counted, key, place, number: Number(target.value) }, `${key} ${place}`);
    };
    const named =
      numbers.length > 1 ? tr("{name} in quadrant {quadrant}", { name, quadrant: place + 1 }) : name;
    return h("input", {
      key: place,
      type: "text",
      inputmode: "numeric",
      maxlength: 3,
      placeholder: "0",
      value: number || "",
      "aria-label": named,
      oninput,
    });
  });
  return h(
    "li",
    { key: `${counted} ${key}` },
    h("span", {}, h("b", {}, name), h("small", {}, numbers.length > 1 ? tr("In each quadrant") : how)),
    h("span.boxes", {}, boxes),
  );
}

export function form() {
  /** @type {FormLine[]} */
  const lines = part("form");
  const done = button(tr("Done"), () => send({ do: "hand_in" }), {
    class: "primary",
    disabled: unanswered("hand_in").length > 0,
  });
  return screen(
    "paper",
    {},
    h("div.scroll", {}, h("ul.entries.form", {}, lines.map(formLine)), paperButtons()),
    h("div.actions", {}, done),
  );
}
