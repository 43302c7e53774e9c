// What one finger or a pen does on the sheet and in the big area.

import { redraw } from "../base/dom.js";
import { notify, table } from "../seat.js";
import { distance } from "../base/contact.js";
import { card, hand, hold, holding, inkColour, mode, drawingBig, pixel, progress, surface, touch } from "./hand.js";
import { Ink } from "./ink.js";
import { round } from "./round.js";

/** @import { Point } from "../parts.js" */
/** @import { Gesture } from "../base/surface.js" */

// In pixels.
const ERASER = 14;
const GRIP = 22;
const ON_A_LINE = 9;
const ABOVE_THE_FINGER = 34;
// What one request may hold.
const MOST_POINTS = 6000;
const MOST_SWEEPS = 24;
const BIG_PEN = 1.5;
/** @type {Record<string, Point | undefined>} */
const WAYS = { " ": [0, 0], ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
// In milliseconds. A slow phone's gap between two moves must not count as a rest, or the redraw slows it further.
const REST = 160;
const RESHAPE_EVERY = 80;
let judging = 0;
let movedAt = 0;

export const ink = new Ink(surface);
export const penWidth = () => (drawingBig() ? BIG_PEN : round().pen) * hand().weight;
/** @param {Point} point */
const short = (point) => point.map((value) => Math.round(Math.min(Math.max(value, -999), 999) * 100) / 100);

/** @param {Point} at @param {boolean} eraser @returns {Gesture} */
export function press(at, eraser) {
  if (eraser || holding().erasing) return erasing(at);
  if (mode() === "pen" || mode() === "doodle" || drawingBig()) return sketching(at);
  if (card()) return placing(at);
  return { move() {}, end: () => notify(table().line), cancel() {} };
}

/** Space places the drawing snugly, and the arrows move it. @param {KeyboardEvent} event */
export function steer(event) {
  const way = WAYS[event.key];
  if (!way || !card() || event.target !== surface.element || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  hold("place");
  touch({ do: "steer", by: way.map((share) => share * (event.shiftKey ? 0.5 : 2)), end: event.altKey });
}

/** The picture to trace follows a pen or a mouse, and stays where it comes down. @param {PointerEvent} event */
export function hover(event) {
  if (table()?.screen !== "desk" || event.pointerType === "touch" || event.buttons) return;
  if (mode() !== "pen" || progress() !== "nothing") return;
  const [held, before] = [holding(), holding().pen];
  held.pen = event.type === "pointerleave" ? null : surface.pointUnder(event);
  if (held.pen && before) surface.shift(held.pen);
  else redraw();
}

/** @param {Point} start @returns {Gesture} */
function sketching(start) {
  const [big, { prompt }, unit] = [drawingBig(), table(), pixel()];
  const points = [short(start)];
  ink.begin({ points, colour: inkColour(), width: penWidth() });
  return {
    move(at) {
      if (points.length < MOST_POINTS && distance(at, points[points.length - 1]) > unit)
        ink.extend(short(at));
    },
    end() {
      ink.lift();
      touch({ do: "sketch", points, big, prompt, pixel: unit, tap: surface.tapped });
    },
    cancel() {
      ink.lift();
      redraw();
    },
  };
}

/** @param {Point} start @returns {Gesture} */
function erasing(start) {
  const [big, reach] = [drawingBig(), ERASER * pixel()];
  const points = [short(start.slice(0, 2))];
  ink.begin({ points, colour: "#8886", width: 2 * reach });
  return {
    move(at) {
      if (distance(at, points[points.length - 1]) > reach / 2) ink.extend(short(at.slice(0, 2)));
    },
    end() {
      ink.lift();
      for (let from = 0; from < Math.max(points.length - 1, 1); from += MOST_SWEEPS - 1) {
        touch({ do: "erase", points: points.slice(from, from + MOST_SWEEPS), reach, big });
      }
    },
    cancel() {
      ink.lift();
      redraw();
    },
  };
}

/** How far above a finger the drawing must be held to stay in sight. */
export const lift = () =>
  (card()?.onSheet ? 0 : (hand().disc?.[2] ?? (card()?.span ?? 0) / 2)) + ABOVE_THE_FINGER * pixel();

/** How far the finger has taken the drawing from where the laptop last judged it. @returns {Point} */
export function carriedBy() {
  const [{ carry }, { disc }] = [holding(), hand()];
  return carry && disc && !carry.handle ? [carry.at[0] - disc[0], carry.at[1] - disc[1]] : [0, 0];
}

/** The drawing follows the finger by itself, and is judged when the finger rests. Only the laptop can reshape it.
 * @param {Point} at @param {Point} [handle] */
export function carry(at, handle) {
  const held = holding();
  const first = !held.carry;
  const judge = () => {
    const rested = first || handle ? REST : performance.now() - movedAt;
    judging = rested < REST ? setTimeout(judge, REST - rested) : 0;
    if (!judging && held.carry && held === holding()) touch({ do: "place", ...held.carry, live: true }, "drag");
  };
  held.carry = { at: short(at.slice(0, 2)), handle };
  if (first) return judge();
  if (!handle) {
    surface.shift(carriedBy());
    surface.hideNotes();
    movedAt = performance.now();
  }
  judging ||= setTimeout(judge, handle ? RESHAPE_EVERY : REST);
}

/** Let go of what is carried: there, or with `keep` false back where it was. @param {boolean} keep */
export async function drop(keep) {
  const held = holding();
  const carried = held.carry;
  if (!carried) return;
  clearTimeout(judging);
  judging = 0;
  await touch(keep ? { do: "place", ...carried, dragged: true } : { do: "use" }, "drag");
  if (held.carry === carried) held.carry = null;
  held.shown.picture = "";
  redraw();
}

/** A drag anywhere moves the drawing, and a tap sends it there. @param {Point} start @returns {Gesture} */
function placing(start) {
  const { disc, handles, labels } = hand();
  const [nearest] = handles
    .map(({ at }) => at)
    .sort((one, other) => distance(one, start) - distance(other, start));
  const onBody = disc && distance(disc, start) < disc[2];
  const handle =
    nearest && distance(nearest, start) < GRIP * pixel() * (onBody && !card()?.onSheet ? 0.5 : 1)
      ? nearest
      : undefined;
  const from = handle ?? disc ?? start;
  const rise = handle || (disc && !onBody) ? 0 : lift();
  let far = 0;
  return {
    move(at) {
      if (surface.tapped) return;
      far = Math.max(far, distance(at, start));
      carry([from[0] + at[0] - start[0], from[1] + at[1] - start[1] - Math.min(rise, 2 * far)], handle);
    },
    end() {
      if (far) drop(true);
      else if (labels.length > 1 && onBody)
        touch({ do: "retag", at: short(start.slice(0, 2)), reach: ON_A_LINE * pixel() });
      else touch({ do: "place", at: short(start.slice(0, 2)) });
    },
    cancel: () => drop(false),
  };
}
