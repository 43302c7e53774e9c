// One's own sky, and the dice that go in it.

import { button, spot } from "../controls.js";
import { h } from "../base/dom.js";
import { tr } from "../base/look.js";
import { arrived, layer, picture } from "../base/pictures.js";
import { part } from "../seat.js";

/**
 * @import { Content, Props } from "../base/dom.js"
 * @import { Box, Point } from "../parts.js"
 * @typedef {{ id: string, name: string, picture: string, there: boolean, loose?: boolean }} Die
 * @typedef {{ id: string, star: string, name: string, label?: string, legal?: boolean | null }} Bud
 * @typedef {{ box: Box, picture: string, at: Record<string, Point>, stars: { id: string, name: string, about: string }[] }} Sky
 */

const REACH = 44; // Of a press, where a branch is 100 long.
let shown = "";

/** @returns {Sky} */
export const sky = () => part("sky");

/** Something to press, at a star or a bud. @param {{ id: string, name: string }} place @param {() => unknown} press @param {Props} props @param {...Content} content */
export function target({ id, name }, press, props, ...content) {
  const transform = `translate(${sky().at[id].join(" ")})`;
  return spot(name, press, { key: id, transform, ...props }, h("circle.reach", { r: REACH }), ...content);
}

/** @param {Bud[]} buds @param {Content} targets */
export function night(buds, targets) {
  const { box, at, picture: key } = sky();
  if (arrived(key)) shown = key;
  const stalks = buds.map(({ id, star, legal }) => {
    const [from, to] = [at[star], at[id]];
    const along = (/** @type {number} */ share) =>
      from.map((start, axis) => start + (to[axis] - start) * share).join(" ");
    return h("path.stalk", { key: id, d: `M${along(0.3)}L${along(0.72)}`, class: legal && "legal" });
  });
  return h(
    "div.night",
    {},
    h(
      "svg",
      { viewBox: box.join(" "), role: "group", "aria-label": tr("Your sky") },
      h("g", { key: "stalks" }, stalks),
      shown && layer(shown, { key: "sky" }),
      h("g", { key: "targets" }, targets),
    ),
  );
}

/** @param {Die} die @param {() => unknown} press @param {Props} props */
export const dieButton = (die, press, props) =>
  button(
    die.name,
    press,
    { key: die.id, class: die.there ? "die" : "die gone", ...props },
    picture(die.picture),
  );

/** A column for each colour, and a row for each shape. @param {(die: Die) => Content} each @param {boolean} [spent] */
export function supply(each, spent) {
  /** @type {Die[]} */
  const dice = part("supply");
  return h(
    "div.supply",
    { class: spent && "spent", role: "group", "aria-label": tr("Supply") },
    dice.flatMap(each),
  );
}
