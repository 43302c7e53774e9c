// The drawing in hand: what the laptop says of it, and which tool this phone holds.

import { prefer, preference, theme } from "../base/look.js";
import { boardOf, body, part, remembered, send, table, unanswered } from "../seat.js";
import { Surface } from "../base/surface.js";
import { round } from "./round.js";

/**
 * @import { Box, Command, Point } from "../parts.js"
 *
 * @typedef {"big" | "place" | "pen" | "doodle"} Mode
 * @typedef {{ at: Point, handle?: Point }} Carry Where the finger has taken the drawing, or one of its handles.
 */

const TOOLS = /** @type {const} */ ({ big: "sketch", place: "drag", pen: "sketch", doodle: "doodle" });

export const surface = new Surface();
surface.element.setAttribute("role", "application");

export const desk = () => body("DeskBody");
export const hand = () => part("hand");
export const sheet = () => boardOf(table().seat);

/** After a reload, the tool that was in use. @returns {Mode | null} */
function resumedMode() {
  const { blank, big, tool } = hand();
  if (blank) return null;
  return big ? "big" : tool === "drag" ? "place" : tool === "doodle" ? "doodle" : "pen";
}

export const holding = remembered(() => ({
  mode: resumedMode(),
  erasing: false,
  carry: /** @type {Carry | null} */ (null),
  /** While a card is dragged, nothing may move: whether the cards were still being chosen from. */
  choosing: false,
  /** And what stays in view, in place of its quadrant. */
  view: /** @type {Box | null} */ (null),
  /** Where a pen hovers. */
  pen: /** @type {Point | null} */ (null),
  /** The last pictures to have arrived. */
  shown: { guides: "", picture: "" },
}));

/** A card counts as picked from the tap on, so that nobody waits to draw. */
export function card() {
  const option = /** @type {{ option?: string }} */ (unanswered("pick").pop() ?? desk()).option;
  const index = desk().cards.findIndex((each) => each.option === option);
  return index < 0 ? undefined : { ...desk().cards[index], ...desk().firstSteps[index], ...round().shapes[index] };
}

/** @param {string | undefined} option @returns {Mode} */
function modeFor(option) {
  const usual = /** @type {Mode} */ (preference("mode") in TOOLS ? preference("mode") : "big");
  const onSheet = desk().firstSteps.some((each) => each.option === option && each.onSheet);
  return holding().mode ?? (usual === "big" && onSheet ? "pen" : usual);
}

export const mode = () => modeFor(card()?.option);

export const drawingBig = () => mode() === "big" && Boolean(card());

/** How far the picked card's drawing has come, counting what the laptop has yet to answer.
 * @returns {"nothing" | "unplaced" | "placed"} */
export function progress() {
  const heard = desk().option === card()?.option;
  /** @type {ReturnType<typeof progress>} */
  let now = heard && hand().disc ? "placed" : heard && hand().unplaced ? "unplaced" : "nothing";
  for (const command of unanswered("pick", "sketch", "place", "steer")) {
    const { big, tool } = /** @type {{ big?: boolean, tool?: string }} */ (command);
    if (command.do === "pick") now = heard ? now : "nothing";
    else if (command.do === "sketch" && big) now = now === "placed" ? now : "unplaced";
    else if (tool !== "doodle" && card()) now = "placed";
  }
  return now;
}

/** Whether the laptop's line and handles are for another tool or zoom. */
export const outOfStep = () =>
  hand().tool !== TOOLS[mode()] ||
  hand().big !== drawingBig() ||
  (!drawingBig() && Boolean(hand().disc) && Math.abs(Math.log(hand().pixel / pixel())) > 0.1);

/** The size of one, in the units of the sheet or the big area. */
export const pixel = () => Math.min(1 / surface.camera.scale, 2);

export const inkColour = () => (hand().dipped ? hand() : (card() ?? hand())).colour[theme()];

/** A command ends the gesture that it interrupts. @param {Command} command @param {string} [tag] */
export function touch(command, tag) {
  if (!tag) surface.finish();
  const how = { tool: TOOLS[mode()], big: drawingBig(), pixel: pixel() };
  return send({ ...how, ...command }, tag);
}

/** @param {Mode | null} next With null, the player's usual one. */
export function hold(next) {
  surface.finish();
  Object.assign(holding(), { mode: next, erasing: false });
}

/** The way of starting a drawing is kept for later rounds. @param {Mode} next */
export function use(next) {
  surface.finish();
  const starts = next === "big" || (next !== "doodle" && progress() === "nothing");
  if (starts && !card()?.onSheet) prefer("mode", next === "big" ? "pad" : next); // As browsers have it stored.
  hold(next);
  touch({ do: "use" });
}

/** Place it. */
export function showSheet() {
  hold("place");
  touch(desk().placeIt.command);
}

/** @param {string} option @param {Mode | null} [next] */
export function pick(option, next = null) {
  const again = card()?.option === option && progress() !== "nothing" && mode() !== "doodle";
  hold(next ?? (again ? mode() : null));
  touch({ do: "pick", option, tool: TOOLS[modeFor(option)], big: modeFor(option) === "big" });
}
