// The drawing in hand: what the laptop says of it, and which tool this phone holds.

import { prefer, preference, theme } from "../base/look.js";
import { part, remembered, send, table, unanswered } from "../seat.js";
import { Surface } from "../base/surface.js";
import { round } from "./round.js";

/**
 * @import { Shades } from "../base/look.js"
 * @import { Board, Point, Command } from "../parts.js"
 *
 * @typedef {object} Hand
 * @property {string | null} option
 * @property {string} line
 * @property {string} tag
 * @property {"good" | "bad" | ""} tone
 * @property {[number, number, number] | null} disc Centre and radius.
 * @property {boolean} canUndo
 * @property {boolean} canRedo
 * @property {boolean} blank
 * @property {string} ink
 * @property {Shades} colour
 * @property {boolean} shading
 * @property {string} tool
 * @property {boolean} big Whether the laptop takes the pad to be on show.
 * @property {boolean} padded Whether it came from the pad.
 * @property {number} pixel The size of one, as the laptop last heard.
 * @property {boolean} unsettled The laptop has slow work left, for a pause.
 * @property {{ text: string, at: Point }[]} labels
 * @property {{ icon: string, at: Point }[]} handles
 * @property {string} fault
 * @property {string} guides
 * @property {string} picture
 *
 * @typedef {"pad" | "place" | "pen" | "doodle"} Mode
 * @typedef {{ at: Point, handle?: Point }} Carry Where the finger has taken the drawing, or one of its handles.
 */

const TOOLS = { pad: "sketch", place: "drag", pen: "sketch", doodle: "doodle" };

export const surface = new Surface();
surface.element.setAttribute("role", "application");

/** @returns {Hand} */
export const hand = () => part("hand");
/** @returns {Board} */
export const sheet = () => part(`board/${table().seat}`);

export const holding = remembered(() => ({
  mode: /** @type {Mode | null} */ (null),
  erasing: false,
  carry: /** @type {Carry | null} */ (null),
  /** The last pictures to have arrived. */
  shown: { guides: "", picture: "" },
}));

/** A card counts as picked from the tap on, so that nobody waits to draw. */
export function card() {
  const option = unanswered("pick").pop()?.option ?? hand().option;
  return round().cards.find((each) => each.option === option);
}

/** @returns {Mode} */
export function mode() {
  const usual = /** @type {Mode} */ (preference("mode") in TOOLS ? preference("mode") : "pad");
  // After a reload, a drawing that never was on the pad is shown where it is.
  const unpadded = usual === "pad" && hand().disc && hand().option === card()?.option && !hand().padded;
  const wanted = holding().mode ?? (unpadded ? "place" : usual);
  return wanted === "pad" && card()?.inPlace ? "pen" : wanted;
}

export const onPad = () => mode() === "pad" && Boolean(card());

/** Whether the laptop's prompt and handles are for another tool or zoom. */
export const outOfStep = () =>
  hand().tool !== TOOLS[mode()] ||
  (hand().big !== onPad() && !hand().blank) ||
  (!onPad() && Boolean(hand().disc) && Math.abs(Math.log(hand().pixel / pixel())) > 0.1);

/** The size of one, in the units of the sheet or the pad. */
export const pixel = () => Math.min(1 / surface.camera.scale, 2);

export const inkColour = () => (hand().ink ? hand().colour : (card() ?? hand()).colour)[theme()];

/** A command ends the gesture that it interrupts. @param {Command} command @param {string} [tag] */
export function touch(command, tag) {
  if (!tag) surface.finish();
  return send({ tool: TOOLS[mode()], big: onPad(), pixel: pixel(), ...command }, tag);
}

/** The way of starting a drawing is kept for later rounds. @param {Mode} next */
export function use(next) {
  surface.finish();
  if (next !== "doodle" && !card()?.inPlace && (next === "pad" || !hand().disc)) prefer("mode", next);
  Object.assign(holding(), { mode: next, erasing: false });
  touch({ do: "use" });
}

/** @param {string} option @param {Mode | null} [next] */
export function pick(option, next = null) {
  surface.finish();
  Object.assign(holding(), { mode: next, erasing: false });
  touch({ do: "pick", option });
}
