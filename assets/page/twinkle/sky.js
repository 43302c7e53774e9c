// One's own sky, and the dice that go in it.

import { paint } from "../boards.js";
import { button, spot } from "../controls.js";
import { h } from "../base/dom.js";
import { tr } from "../base/words.js";
import { arrived, layer, picture } from "../base/pictures.js";
import { part } from "../seat.js";

/**
 * @import { Content, Props } from "../base/dom.js"
 * @import { Branch, NamedStar, OfferedDie, Point } from "../parts.js"
 */

const REACH = 44; // Of a press, where a branch is 100 long.
let shown = "";

/** @param {string} name @param {Point} at @param {() => unknown} press @param {Props} props @param {Content[]} content */
const target = (name, at, press, props, content) =>
  spot(name, press, { transform: `translate(${at.join(" ")})`, ...props }, h("circle.reach", { r: REACH }), ...content);

/** @param {NamedStar} star @param {() => unknown} press @param {Props} props */
export const starTarget = ({ id, name }, press, props) =>
  target(name, part("sky").stars[id], press, { key: id, ...props }, []);

/** @param {Branch} branch @param {() => unknown} press @param {Props} props @param {...Content} content */
export const branchTarget = ({ star, name }, press, props, ...content) =>
  target(name, part("sky").buds[star], press, { key: `+${star}`, ...props }, content);

/** @param {Branch[]} branches @param {Content} targets @param {Props} [props] */
export function night(branches, targets, props = {}) {
  const { box, stars, buds, figure, picture: key } = part("sky");
  if (arrived(key)) shown = key;
  const stalks = branches.map(({ star, legal }) => {
    const [from, to] = [stars[star], buds[star]];
    const along = (/** @type {number} */ share) =>
      from.map((start, axis) => start + (to[axis] - start) * share).join(" ");
    return h("path.stalk", { key: star, d: `M${along(0.3)}L${along(0.72)}`, class: legal && "legal" });
  });
  return h(
    "div.night",
    props,
    h(
      "svg",
      { viewBox: box.join(" "), role: "group", "aria-label": tr("Your sky") },
      h(
        "g",
        { key: "figure" },
        paint(figure),
      ),
      h("g", { key: "stalks" }, stalks),
      shown && layer(shown, { key: "sky" }),
      h("g", { key: "targets" }, targets),
    ),
  );
}

/** @param {OfferedDie} die @param {() => unknown} press @param {Props} props */
export const dieButton = (die, press, props) =>
  button(
    die.name,
    press,
    { key: die.id, class: die.there ? "die" : "die gone", ...props },
    picture(die.picture, { "data-home": die.id }),
  );

/** A column for each colour, and a row for each shape. @param {Content} dice @param {boolean} [spent] */
export const supply = (dice, spent) =>
  h("div.supply", { class: spent && "spent", role: "group", "aria-label": tr("Supply") }, dice);
