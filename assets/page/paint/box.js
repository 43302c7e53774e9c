// Brushes, widths and colours, chosen by sight: in the studio and in a turn.

import { h } from "../base/dom.js";
import { button, icon, tool } from "../controls.js";

/**
 * @import { Action, Swatch, WidthChoice } from "../parts.js"
 * @typedef {(action: Action) => unknown} Choose
 */

/** @param {Action[]} tools @param {Choose} choose */
export const brushButtons = (tools, choose) =>
  tools.map((each) => tool(each.text, each.icon, () => choose(each), { key: each.key, "aria-pressed": each.on }));

/** @param {WidthChoice[]} widths @param {Choose} choose */
export const widthButtons = (widths, choose) =>
  widths.map(({ choose: action }, step) =>
    button(
      action.text,
      () => choose(action),
      { key: action.key, class: "width", "aria-pressed": action.on },
      h("i", { "--size": `${4 + step * (3 + step)}px` }),
    ),
  );

/** @param {Swatch[]} swatches @param {Choose} choose */
export const colourButtons = (swatches, choose) =>
  swatches.map(({ colour, name, choose: action }) =>
    button(
      name,
      () => choose(action),
      { key: action.key, class: `swatch ${action.key.split(/\W/)[0]}`, "aria-pressed": action.on, "--ink": colour },
      h("i"),
    ),
  );

/** The browser's own picker. @param {string} name @param {string} colour @param {(colour: string) => unknown} choose */
export const anyColour = (name, colour, choose) =>
  h(
    "label.swatch.any",
    {},
    h("input", {
      type: "color",
      value: colour,
      "aria-label": name,
      onchange: (/** @type {Event & { target: HTMLInputElement }} */ { target }) => choose(target.value),
    }),
    icon("plus"),
  );
