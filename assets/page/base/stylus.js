// How a pen's pressure and tilt reach the line.

import { prefer, preference } from "./look.js";

// Degrees from upright. A pen that is held for writing does not shade.
const [WRITING, FLAT] = [35, 60];

addEventListener("pointerdown", ({ pointerType }) => pointerType === "pen" && !hasStylus() && prefer("stylus", "seen"), true);

export const hasStylus = () => Boolean(preference("stylus"));

/** From -1, where a light touch is enough, to 1. */
export const firmness = () => Number(preference("firmness")) || 0;

/** As in `paint/feel.py`. @param {number} pressure */
export const curved = (pressure) => pressure ** (3 ** firmness());

/** From 0 to 1. @param {PointerEvent} event */
export function tiltOf({ tiltX, tiltY }) {
  const slopes = [tiltX, tiltY].map((degrees) => Math.tan((degrees * Math.PI) / 180));
  const degrees = (Math.atan(Math.hypot(...slopes)) * 180) / Math.PI;
  return Math.min(Math.max((degrees - WRITING) / (FLAT - WRITING), 0), 1);
}
