// This round's dice and cards.

import { h } from "../base/dom.js";
import { picture } from "../base/pictures.js";
import { part, table } from "../seat.js";

/**
 * @import { Shades } from "../base/look.js"
 * @import { Box, KeyLine } from "../parts.js"
 *
 * @typedef {object} Card
 * @property {string} option
 * @property {string} name
 * @property {string} where
 * @property {number | null} quadrant
 * @property {Box} box Where it may go.
 * @property {string} scoring
 * @property {string} picture
 * @property {string} model Lines to trace.
 * @property {string} hint What to do on the pad.
 * @property {Shades} colour
 * @property {number} span
 * @property {boolean} inPlace Whether it is best drawn where it goes.
 */

/** @returns {{ pen: number, dice: KeyLine[], cards: Card[] }} */
export const round = () => part("round");

export const dice = () =>
  h(
    "div.dice",
    {},
    round().dice.map((die, key) =>
      h(
        "span",
        { key: `${table().status} ${key} ${die.name}`, role: "img", "aria-label": die.name },
        die.picture && picture(die.picture),
      ),
    ),
  );

/** @param {Card} card @param {string | false} [note] */
export const cardFace = (card, note) => [
  picture(card.picture),
  h("b.name", {}, card.name),
  h(
    "span.where",
    {},
    h(
      "span.plan",
      {},
      [1, 2, 3, 4].map((quadrant) => h("i", { class: quadrant === card.quadrant && "here" })),
    ),
    h("span.long", {}, card.where),
    h("span.short", {}, card.quadrant),
  ),
  h("span.scoring", {}, card.scoring),
  note && h("span.note", {}, note),
];
