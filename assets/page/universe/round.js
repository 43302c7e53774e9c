// This round's dice and cards.

import { h } from "../base/dom.js";
import { picture } from "../base/pictures.js";
import { part } from "../seat.js";

/** @import { Card } from "../parts.js" */

export const round = () => part("round");

export const dice = () =>
  h(
    "div.dice",
    {},
    round().dice.map((die, key) =>
      h(
        "span",
        { key, role: "img", "aria-label": die.name },
        die.picture && picture(die.picture),
      ),
    ),
  );

/** @param {Card} card */
export const cardFace = (card) => [
  picture(card.picture, { "data-home": card.option }),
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
  h("span.worth", {}, card.points),
  card.now && h("span.now", {}, card.now),
  card.note && h("span.note", {}, card.note),
];
