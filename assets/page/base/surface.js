// A picture that fingers can pinch, and that one finger or a pen can work on. It knows nothing of the game.

import { Camera } from "./camera.js";
import { h, patch, redraw, redrawSoon } from "./dom.js";
import { isEcho, isPalm } from "./presses.js";

/**
 * @import { Content } from "./dom.js"
 * @import { Box, Point } from "../parts.js"
 * @typedef {{ move(at: Point): void, end(): void, cancel(): void }} Gesture
 * @typedef {{ id: number, pen: boolean, began: number, from: Point, far: number, echo: boolean, gesture: Gesture }} Working
 */

const PALM = 70; // No fingertip is this many pixels wide.
const TAP = 7; // Pixels.
const ERASER_END = 32;
// A second finger that lands this soon, or before the first has gone this far, makes a pinch.
const PINCH_WITHIN = 250;
const PINCH_BEFORE = 24;
const NEVER = 1e9; // Milliseconds.

export class Surface {
  camera = new Camera();
  element = document.createElement("div");
  canvas = document.createElement("canvas");
  /** What a press begins. With null, it pans. @type {(at: Point, eraser: boolean) => Gesture | null} */
  press = () => null;
  #slide = document.createElement("div");
  #over = document.createElement("div");
  /** @type {Working | null} */
  #working = null;
  /** @type {Map<number, Point>} */
  #fingers = new Map();
  /** @type {{ point: Point, spread: number, scale: number } | null} */
  #pinch = null;
  #drawn = { x: 0, y: 0, scale: 1 };
  /** @type {Box} */
  #aim = [0, 0, 1, 1];
  #subject = "";
  #corner = [0, 0];
  /** @type {Animation | undefined} */
  #gliding;

  constructor() {
    const element = this.element;
    element.className = "surface";
    this.#slide.className = "slide";
    this.#over.className = "over";
    element.append(this.#slide, this.#over);
    element.addEventListener("pointerdown", (event) => this.#down(event));
    element.addEventListener("pointermove", (event) => this.#moved(event));
    element.addEventListener("pointerup", (event) => this.#up(event));
    element.addEventListener("pointercancel", (event) => this.#up(event));
    element.addEventListener("wheel", (event) => this.#wheeled(event), { passive: false });
    // Or else Scribble, double-tap zoom and long-press menus eat quick second strokes.
    for (const type of ["touchstart", "touchmove", "contextmenu"]) {
      element.addEventListener(type, (event) => event.preventDefault(), { passive: false });
    }
    new ResizeObserver(([{ contentRect }]) => this.#resized(contentRect)).observe(element);
  }

  get busy() {
    return Boolean(this.#working || this.#pinch);
  }

  /** Whether the gesture that has just ended, or is under way, never left its first point. */
  tapped = true;

  /** The camera is aimed anew only when the `subject` changes. @param {string} subject @param {Box} whole @param {Box} [aim] */
  frame(subject, whole, aim = whole) {
    if (subject === this.#subject) return;
    this.#subject = subject;
    this.cancel();
    this.camera.whole = whole;
    this.lookAt(aim);
  }

  /** @param {Box} aim */
  lookAt(aim) {
    this.#aim = aim;
    this.camera.lookAt(aim);
  }

  /** Each layer is redrawn by itself. @param {Content[]} layers In the picture's units. @param {Content} [over] In pixels. */
  show(layers, over) {
    if (this.#pinch) return this.element;
    const { x, y, scale, box } = this.camera;
    const props = { viewBox: box.join(" "), "aria-hidden": true };
    this.#drawn = { x, y, scale };
    this.#slide.style.transform = "";
    this.#gliding?.cancel();
    this.#gliding = undefined;
    patch(
      this.#slide,
      // A box is cheaper to slide than an SVG.
      layers.map((layer, key) => h("div", { key }, h("svg", props, layer))),
      this.canvas,
    );
    patch(this.#over, over);
    this.#over.hidden = false;
    return this.element;
  }

  /** Slide the top layer, which costs no painting. @param {Point} by In the picture's units. */
  shift([x, y]) {
    const { scale } = this.camera;
    const top = /** @type {HTMLElement | null} */ (this.canvas.previousElementSibling);
    if (top && (x || y)) this.#glide(top, `translate(${x * scale}px, ${y * scale}px)`);
    else if (top) top.style.transform = "";
  }

  /** Chromium sorts the whole page into layers again at each move, unless the layer has an animation to come.
   * This one never begins. @param {HTMLElement} layer @param {string} transform */
  #glide(layer, transform) {
    this.#gliding ??= layer.animate({ transform: ["none", "none"] }, { delay: NEVER, duration: 1 });
    layer.style.transform = transform;
  }

  /** Until the next `show`, since what is there no longer lies where it should. */
  hideNotes() {
    if (!this.#over.hidden) this.#over.hidden = true;
  }

  /** The point under a pointer, or null outside the frame. @param {{ x: number, y: number }} pointer */
  pointUnder({ x, y }) {
    const { left, top, right, bottom } = this.element.getBoundingClientRect();
    return x < left || x > right || y < top || y > bottom ? null : this.camera.pointAt([x - left, y - top]);
  }

  cancel() {
    const working = this.#working;
    this.#working = null;
    working?.gesture.cancel();
  }

  /** End the gesture under way as if the finger had lifted. */
  finish() {
    const working = this.#working;
    this.#working = null;
    if (working?.echo && this.tapped) working.gesture.cancel();
    else working?.gesture.end();
  }

  /** @param {DOMRectReadOnly} size */
  #resized({ width, height }) {
    const camera = this.camera;
    if (!width || !height || (width === camera.width && height === camera.height)) return;
    this.finish();
    Object.assign(camera, { width, height });
    camera.lookAt(this.#aim);
    redraw();
  }

  /** @param {MouseEvent} event */
  #pixel = (event) => [event.clientX - this.#corner[0], event.clientY - this.#corner[1]];

  /** @param {PointerEvent} event */
  #point(event) {
    const point = this.camera.pointAt(this.#pixel(event));
    return event.pointerType === "pen" && event.pressure ? [...point, event.pressure] : point;
  }

  /** @param {PointerEvent} event */
  #down(event) {
    const pen = event.pointerType === "pen";
    const touch = event.pointerType === "touch";
    if (isPalm(event) || (touch && Math.min(event.width, event.height) > PALM)) return;
    if (!touch && !pen && event.button) return;
    const { left, top } = this.element.getBoundingClientRect();
    this.#corner = [left, top];
    // The first finger of a touch proves that any others have gone, even if their ends were never told.
    if (pen || event.isPrimary) {
      if (touch && this.#working?.pen) return;
      this.cancel();
      this.#fingers.clear();
      this.#regrip();
    }
    const working = this.#working;
    if (
      working &&
      (working.pen || (event.timeStamp - working.began > PINCH_WITHIN && working.far > PINCH_BEFORE))
    )
      return;
    this.cancel();
    this.#fingers.set(event.pointerId, this.#pixel(event));
    if (event.isTrusted) this.element.setPointerCapture(event.pointerId);
    this.tapped = true;
    const gesture =
      this.#fingers.size === 1 &&
      orButton(this, event, this.press(this.#point(event), Boolean(event.buttons & ERASER_END)));
    if (!gesture) return this.#regrip();
    const from = this.#pixel(event);
    this.#working = {
      id: event.pointerId,
      pen,
      began: event.timeStamp,
      from,
      far: 0,
      echo: isEcho(event),
      gesture,
    };
  }

  /** @param {PointerEvent} event */
  #moved(event) {
    if (!this.#fingers.has(event.pointerId)) return;
    const pixel = this.#pixel(event);
    const working = this.#working;
    this.#fingers.set(event.pointerId, pixel);
    if (working) {
      working.far = Math.max(working.far, distance(pixel, working.from));
      this.tapped = working.far < TAP;
      const finer = event.getCoalescedEvents?.() ?? [];
      for (const each of finer.length ? finer : [event]) working.gesture.move(this.#point(each));
    } else if (this.#pinch) {
      const { middle, spread } = this.#handle();
      this.camera.hold(this.#pinch.point, middle, (this.#pinch.scale * spread) / this.#pinch.spread);
      // While the fingers move, the layers are only slid and stretched, which costs no painting.
      const [x, y] = this.camera.pixelOf([this.#drawn.x, this.#drawn.y]);
      this.#glide(this.#slide, `translate(${x}px, ${y}px) scale(${this.camera.scale / this.#drawn.scale})`);
      this.hideNotes();
    }
  }

  /** @param {PointerEvent} event */
  #up(event) {
    if (!this.#fingers.delete(event.pointerId)) return;
    if (this.#working && event.type === "pointerup") {
      this.finish();
      return redrawSoon();
    }
    if (this.#working) this.cancel();
    else this.#regrip();
    redraw();
  }

  #handle() {
    const [one, other = one] = this.#fingers.values();
    return { middle: [(one[0] + other[0]) / 2, (one[1] + other[1]) / 2], spread: distance(one, other) || 1 };
  }

  #regrip() {
    if (this.#pinch) this.#aim = this.camera.box;
    const handle = this.#fingers.size ? this.#handle() : null;
    // Only for the pinch, or a browser would keep the stretched picture and never sharpen it.
    this.#slide.style.willChange = handle ? "transform" : "";
    this.#pinch = handle && {
      point: this.camera.pointAt(handle.middle),
      spread: handle.spread,
      scale: this.camera.scale,
    };
  }

  /** @param {WheelEvent} event */
  #wheeled(event) {
    const point = this.pointUnder(event);
    event.preventDefault();
    if (!point || this.busy) return;
    this.camera.hold(point, this.camera.pixelOf(point), this.camera.scale * 1.002 ** -event.deltaY);
    this.#aim = this.camera.box;
    redraw();
  }
}

/** A button over the picture takes a tap, but never a stroke that happens to begin on it.
 * @param {Surface} surface @param {PointerEvent} down @param {Gesture | null} stroke @returns {Gesture | null} */
function orButton(surface, { clientX, clientY }, stroke) {
  const button = document.elementFromPoint(clientX, clientY)?.closest("button");
  if (!button) return stroke;
  return {
    move: (at) => stroke?.move(at),
    cancel: () => stroke?.cancel(),
    end() {
      if (!surface.tapped) return stroke?.end();
      stroke?.cancel();
      button.dispatchEvent(new MouseEvent("click", { bubbles: true, detail: 1, clientX, clientY }));
    },
  };
}

/** @param {Point} one @param {Point} other */
export const distance = (one, other) => Math.hypot(one[0] - other[0], one[1] - other[1]);
