// Colours, written #rrggbb.

import { theme } from "../base/look.js";

/** @param {string} colour */
const channels = (colour) => [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16) / 255);

/** @param {number[]} values */
const written = (values) => `#${values.map((value) => Math.round(value * 255).toString(16).padStart(2, "0")).join("")}`;

/** @param {string} colour @param {string} other @param {number} share */
export function mixed(colour, other, share) {
  const to = channels(other);
  return written(channels(colour).map((value, at) => value + (to[at] - value) * share));
}

/** On paper a light colour is deepened, so that it shows. @param {string} colour @param {boolean} dark */
export function shadeOf(colour, dark) {
  const values = channels(colour);
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const lightness = (least + most) / 2;
  if (dark || lightness < 0.42) return { colour, lightness };
  const deeper = 0.42 + (lightness - 0.42) * 0.22;
  const saturation = most > least ? Math.min((most - least) / (1 - Math.abs(2 * lightness - 1)), 0.72) : 0;
  const stretch = saturation && (saturation * (1 - Math.abs(2 * deeper - 1))) / (most - least);
  return { colour: written(values.map((value) => deeper + (value - lightness) * stretch)), lightness: deeper };
}

/** @type {Record<string, string>} */
const sheets = {};

/** @returns {import("./brushes.js").Light} */
export function lightNow(subdued = false) {
  const sheet = (sheets[theme()] ||= getComputedStyle(document.documentElement).getPropertyValue("--sheet").trim());
  return { dark: theme() === "night", sheet, subdued };
}
