// A pile of strokes kept as pixels, so that two thousand cost a frame no more than one.

import { meet, paintStroke } from "./brushes.js";

/**
 * @import { Box } from "../parts.js"
 * @import { Edges, Light, Stroke } from "./brushes.js"
 * @typedef {{ strokes: Stroke[], next: number, pen: CanvasRenderingContext2D, patch: Box | null }} Job
 */

// In milliseconds. Long work is done in slices, and not at all under a moving finger.
const SLICE = 10;
const HANDS_OFF = 150;
const AT_ONCE = 3; // Strokes.
/** @type {Set<Flat>} */
const behind = new Set();
let touched = -Infinity;
let timer = 0;

for (const type of /** @type {const} */ (["pointerdown", "pointermove"])) {
  addEventListener(type, (event) => event.buttons && (touched = performance.now()), { capture: true, passive: true });
}

function work() {
  const rest = touched + HANDS_OFF - performance.now();
  const [flat] = behind;
  if (rest <= 0) flat?.work(performance.now() + SLICE);
  timer = behind.size && setTimeout(work, Math.max(rest, 0));
}

/** In memory, where its cost can be timed and a locked phone does not lose it. @param {number} width @param {number} height */
const blank = (width, height) =>
  /** @type {CanvasRenderingContext2D} */ (
    Object.assign(document.createElement("canvas"), { width, height }).getContext("2d", { willReadFrequently: true })
  );

/** A stroke of this phone's needs no repainting when the laptop's copy comes. @param {Stroke} had @param {Stroke} [now] */
const same = (had, now) => had.id === now?.id && (!had.sent || had.sent === now.sent);

export class Flat {
  /** What the pixels show. @type {Stroke[]} */
  strokes = [];
  /** Whether it has ever caught up. */
  ready = false;
  #pen;
  /** @type {Stroke[]} */
  #wanted = [];
  /** @type {Job | null} */
  #job = null;

  /** @param {Box} box In millimetres. @param {number} density Pixels to one. @param {Light} light
   * @param {() => void} caughtUp After work that took a while. */
  constructor(box, density, light, caughtUp) {
    this.#pen = blank(Math.ceil(box[2] * density), Math.ceil(box[3] * density));
    this.canvas = this.#pen.canvas;
    /** @type {Box} */
    this.box = [box[0], box[1], this.canvas.width / density, this.canvas.height / density];
    this.density = density;
    this.light = light;
    this.caughtUp = caughtUp;
  }

  get busy() {
    return Boolean(this.#job);
  }

  /** Strokes on top are only added. Any other change repaints the patch that it touches. @param {Stroke[]} strokes */
  show(strokes) {
    this.#wanted = strokes;
    const job = this.#job ?? this.#plan();
    if (job && !job.patch && !behind.has(this) && job.strokes.length - job.next <= AT_ONCE) this.#paint(job, Infinity);
    if (!this.#job) this.ready = true;
    else {
      behind.add(this);
      timer ||= setTimeout(work);
    }
  }

  /** @param {number} until */
  work(until) {
    if (this.#job) this.#paint(this.#job, until);
    if (this.#job || this.#plan()) return;
    behind.delete(this);
    this.ready = true;
    this.caughtUp();
  }

  /** Safari counts a canvas's memory until it has no size. */
  discard() {
    behind.delete(this);
    this.canvas.width = this.canvas.height = 0;
  }

  #plan() {
    const [had, strokes] = [this.strokes, this.#wanted];
    if (had.every((stroke, at) => same(stroke, strokes[at]))) {
      this.strokes = strokes.slice(0, had.length);
      if (strokes.length > had.length) this.#job = { strokes, next: had.length, pen: this.#pen, patch: null };
    } else {
      const patch = this.#patch(had, strokes);
      // It is painted aside, so that nothing blinks.
      this.#job = { strokes, next: 0, pen: blank(patch[2], patch[3]), patch };
    }
    return this.#job;
  }

  /** The pixels that differ between two piles. @param {Stroke[]} had @param {Stroke[]} now @returns {Box} */
  #patch(had, now) {
    const [before, after] = [had, now].map((strokes) => new Map(strokes.map((stroke) => [stroke.id, stroke])));
    const kept = (/** @type {Stroke} */ { id }) => before.has(id) && same(/** @type {Stroke} */ (before.get(id)), after.get(id));
    const [stayed, stay] = [had.filter(kept), now.filter(kept)];
    const changed = [...had, ...now].filter((stroke) => !kept(stroke));
    const reaches = [...changed, ...stay.filter(({ id }, at) => id !== stayed[at].id)].map(({ reach }) => reach);
    const [left, top, right, bottom] = [0, 1, 2, 3].map((side) => {
      const edge = Math[side < 2 ? "min" : "max"](...reaches.map((reach) => reach[side]));
      const pixel = Math[side < 2 ? "floor" : "ceil"]((edge - this.box[side % 2]) * this.density);
      return Math.min(Math.max(pixel, 0), side % 2 ? this.canvas.height : this.canvas.width);
    });
    return [left, top, Math.max(right - left, 1), Math.max(bottom - top, 1)];
  }

  /** @param {Job} job @param {number} until */
  #paint(job, until) {
    const [{ strokes, pen, patch }, { density, box }] = [job, this];
    const [x, y] = [box[0] + (patch?.[0] ?? 0) / density, box[1] + (patch?.[1] ?? 0) / density];
    /** @type {Edges} */
    const view = [x, y, x + pen.canvas.width / density, y + pen.canvas.height / density];
    pen.setTransform(density, 0, 0, density, -x * density, -y * density);
    while (job.next < strokes.length && performance.now() < until) {
      const stroke = strokes[job.next++];
      if (!meet(stroke.reach, view)) continue;
      paintStroke(pen, stroke, this.light, view);
      pen.getImageData(0, 0, 1, 1); // Or else the browser saves the work up, and does it all in one frame.
    }
    if (job.next < strokes.length) return;
    if (patch) {
      this.#pen.resetTransform();
      this.#pen.clearRect(...patch);
      this.#pen.drawImage(pen.canvas, patch[0], patch[1]);
      pen.canvas.width = 0;
    }
    this.strokes = strokes;
    this.#job = null;
  }
}
