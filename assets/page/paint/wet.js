// The stroke under the finger. A frame repaints only the patch that its newest points can reach.

import { paintStroke, reachOf } from "./brushes.js";

/**
 * @import { Camera } from "../base/camera.js"
 * @import { Light, Stroke } from "./brushes.js"
 */

const SHARPEST = 2; // Canvas pixels to the CSS pixel.

export class WetStroke {
  canvas = Object.assign(document.createElement("canvas"), { className: "wet", hidden: true });
  #pen = /** @type {CanvasRenderingContext2D} */ (this.canvas.getContext("2d"));
  /** @type {{ stroke: Stroke, light: Light, painted: number } | null} */
  #live = null;
  #frame = 0;

  /** @param {Stroke} stroke @param {Light} light @param {Camera} camera @param {number} unit Of the camera's, to a millimetre. */
  begin(stroke, light, camera, unit) {
    const density = Math.min(devicePixelRatio, SHARPEST);
    const [width, height] = [camera.width, camera.height].map((side) => Math.round(side * density));
    const scale = camera.scale * density;
    if (this.canvas.width !== width || this.canvas.height !== height) Object.assign(this.canvas, { width, height });
    this.#pen.resetTransform();
    this.#pen.clearRect(0, 0, width, height);
    this.#pen.setTransform(scale * unit, 0, 0, scale * unit, -camera.x * scale, -camera.y * scale);
    this.canvas.hidden = false;
    this.#live = { stroke, light, painted: 0 };
    this.grown();
  }

  /** Call it when the stroke has more points. */
  grown() {
    if (!this.#frame) this.#frame = requestAnimationFrame(() => this.#paint());
  }

  lift() {
    this.#live = null;
    this.canvas.hidden = true;
  }

  #paint() {
    this.#frame = 0;
    if (!this.#live) return;
    const [{ stroke, light, painted }, pen] = [this.#live, this.#pen];
    const reach = reachOf(stroke.brush, stroke.points.slice(Math.max(painted - 3, 0)));
    const frame = pen.getTransform();
    // On whole pixels, or else each patch would leave a seam.
    const [left, top, right, bottom] = reach.map((edge, side) =>
      Math[side < 2 ? "floor" : "ceil"](edge * frame.a + (side % 2 ? frame.f : frame.e)),
    );
    const patch = new Path2D();
    patch.rect(left, top, right - left, bottom - top);
    pen.save();
    pen.resetTransform();
    pen.clip(patch);
    pen.clearRect(left, top, right - left, bottom - top);
    pen.setTransform(frame);
    paintStroke(pen, { ...stroke, reach }, light, reach);
    pen.restore();
    this.#live.painted = stroke.points.length;
  }
}
