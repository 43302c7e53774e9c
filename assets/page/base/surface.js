// A picture that fingers can pinch, and that one finger or a pen can work on. It knows nothing of the game.

import { Camera } from "./camera.js";
import { Contact, distance, RESTING } from "./contact.js";
import { h, patch, redraw, redrawSoon } from "./dom.js";
import { glide, land } from "./glide.js";
import { curved, tiltOf } from "./stylus.js";
import { isEcho, isPalm, isWide } from "./presses.js";

/**
 * @import { Content } from "./dom.js"
 * @import { Box, Point } from "../parts.js"
 * @typedef {{ move(at: Point): void, end(): void, cancel(): void }} Gesture
 * @typedef {{ contact: Contact, echo: boolean, gesture: Gesture }} Working
 */

const ERASER_END = 32;
const TURNED = 0.25; // A width that changes by this share is a phone being turned, which ends a gesture.

export class Surface {
  camera = new Camera();
  element = document.createElement("div");
  canvas = document.createElement("canvas");
  /** What a press begins. With null, it pans. @type {(at: Point, eraser: boolean) => Gesture | null} */
  press = () => null;
  /** Whether a pen's points have its tilt after its pressure. */
  feelsTilt = false;
  #slide = document.createElement("div");
  #over = document.createElement("div");
  /** @type {Working | null} */
  #working = null;
  /** Those that neither work nor pinch are at rest. @type {Map<number, Contact>} */
  #contacts = new Map();
  /** @type {Contact[]} */
  #pinching = [];
  /** @type {{ point: Point, spread: number, scale: number } | null} */
  #pinch = null;
  #drawn = { x: 0, y: 0, scale: 1 };
  /** @type {Box} */
  #aim = [0, 0, 1, 1];
  #subject = "";
  #corner = [0, 0];
  #unfitted = false;

  constructor() {
    const element = this.element;
    element.className = "surface";
    this.#slide.className = "slide";
    this.#over.className = "over";
    this.canvas.hidden = true;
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
    new ResizeObserver(() => this.#resized()).observe(element);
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

  /** Each layer is redrawn by itself. A function gives a layer that lays itself out.
   * @param {(Content | (() => Element))[]} layers In the picture's units. @param {Content} [over] In pixels. */
  show(layers, over) {
    if (this.#pinch) return this.element;
    const { x, y, scale, box } = this.camera;
    const props = { viewBox: box.join(" "), "aria-hidden": true };
    this.#drawn = { x, y, scale };
    land(this.#slide);
    patch(
      this.#slide,
      // A box is cheaper to slide than an SVG.
      layers.map((layer, key) => (typeof layer === "function" ? layer() : h("div", { key }, h("svg", props, layer)))),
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
    if (top && (x || y)) glide(top, `translate(${x * scale}px, ${y * scale}px)`);
    else if (top) land(top);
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

  /** End the gesture under way as if the finger had lifted. A touch that only lies on the edge leaves nothing. */
  finish() {
    const contact = this.#working?.contact;
    if (contact?.atEdge && contact.still) this.cancel();
    else this.#end();
  }

  #end() {
    const working = this.#working;
    this.#working = null;
    if (working?.echo && this.tapped) working.gesture.cancel();
    else working?.gesture.end();
  }

  /** Under a finger the picture stays where it is on the screen. It is fitted again once the finger has gone. */
  #resized() {
    const camera = this.camera;
    const { left, top, width, height } = this.element.getBoundingClientRect();
    if (!width || !height) return;
    if (Math.abs(width - camera.width) > camera.width * TURNED) {
      this.finish();
      this.#pinching = [];
      this.#regrip();
    }
    if (this.busy) [camera.x, camera.y] = camera.pointAt(this.#pixel([left, top]));
    this.#corner = [left, top];
    this.#unfitted ||= width !== camera.width || height !== camera.height;
    Object.assign(camera, { width, height });
    this.#fit();
    redraw();
  }

  #fit() {
    if (!this.#unfitted || this.busy) return;
    this.#unfitted = false;
    this.camera.lookAt(this.#aim);
  }

  /** @param {Point} onScreen */
  #pixel = ([x, y]) => [x - this.#corner[0], y - this.#corner[1]];

  /** @param {PointerEvent} event */
  #point(event) {
    const point = this.camera.pointAt(this.#pixel([event.clientX, event.clientY]));
    if (event.pointerType !== "pen" || !event.pressure) return point;
    return [...point, curved(event.pressure), ...(this.feelsTilt ? [tiltOf(event)] : [])];
  }

  /** @param {PointerEvent} event */
  #down(event) {
    if (isPalm(event) || (event.pointerType === "mouse" && event.button)) return;
    // A tap leaves an unseen caret, for which Chromium then searches the whole page in every frame.
    getSelection()?.removeAllRanges();
    const frame = this.element.getBoundingClientRect();
    const contact = new Contact(event, frame);
    if (!contact.pen && this.#working?.contact.pen) return;
    // The first finger of a touch proves that any others have gone, even if their ends were never told.
    if (contact.pen || event.isPrimary) {
      this.cancel();
      this.#contacts.clear();
      this.#pinching = [];
      this.#regrip();
    }
    if (!this.busy) this.#corner = [frame.left, frame.top];
    const first = this.#working?.contact;
    if (first?.underWay(event.timeStamp)) return;
    this.#contacts.set(event.pointerId, contact);
    if (event.isTrusted) this.element.setPointerCapture(event.pointerId);
    if (this.#pinching.length > 1) return;
    if (this.#pinching.length) this.#pinchWith(...this.#pinching, contact);
    else if (!first || first.holdsPhone(event.timeStamp)) this.#begin(contact);
    else if (!contact.atEdge) this.#pinchWith(first, contact);
  }

  /** Every other contact now rests. @param {Contact} contact */
  #begin(contact) {
    const { down } = contact;
    this.cancel();
    for (const other of this.#contacts.values()) if (other !== contact) other.hold();
    this.tapped = true;
    const gesture = orButton(this, down, this.press(this.#point(down), Boolean(down.buttons & ERASER_END)));
    if (gesture) this.#working = { contact, echo: isEcho(down), gesture };
    else this.#pinchWith(contact);
    if (contact.atEdge) setTimeout(() => this.#working?.contact === contact && contact.still && this.finish(), RESTING);
  }

  /** @param {...Contact} contacts */
  #pinchWith(...contacts) {
    this.cancel();
    this.#pinching = contacts;
    this.#regrip();
  }

  /** @param {PointerEvent} event */
  #moved(event) {
    const contact = this.#contacts.get(event.pointerId);
    if (!contact) return;
    // A palm can land as a small touch, and spread.
    if (contact.still && isWide(event)) return this.#up(event);
    const wasStill = contact.still;
    contact.move(event);
    if (wasStill && !contact.still) this.#stirred(contact, event.timeStamp);
    const working = this.#working;
    if (working?.contact === contact) {
      this.tapped = contact.tapped;
      const finer = event.getCoalescedEvents?.() ?? [];
      for (const each of finer.length ? finer : [event]) working.gesture.move(this.#point(each));
    } else if (this.#pinch && this.#pinching.includes(contact)) {
      const { middle, spread } = this.#grip();
      this.camera.hold(this.#pinch.point, middle, (this.#pinch.scale * spread) / this.#pinch.spread);
      // While the fingers move, the layers are only slid and stretched, which costs no painting.
      const [x, y] = this.camera.pixelOf([this.#drawn.x, this.#drawn.y]);
      glide(this.#slide, `translate(${x}px, ${y}px) scale(${this.camera.scale / this.#drawn.scale})`);
      this.hideNotes();
    }
  }

  /** A contact that seemed to rest has moved off, so it may be meant after all. @param {Contact} contact @param {number} now */
  #stirred(contact, now) {
    const other = this.#working?.contact;
    if (other === contact || this.#pinch) return;
    if (!other) {
      if (!contact.holding) this.#begin(contact);
    } else if (other.tapped && other.atEdge) this.#begin(contact);
    else if (other.landedWith(contact) || !other.underWay(now)) this.#pinchWith(other, contact);
  }

  /** @param {PointerEvent} event */
  #up(event) {
    const contact = this.#contacts.get(event.pointerId);
    if (!contact) return;
    this.#contacts.delete(event.pointerId);
    if (this.#pinching.includes(contact)) {
      this.#pinchWith(...this.#pinching.filter((other) => other !== contact));
      redraw();
    } else if (this.#working?.contact === contact) {
      // A stroke that the system cuts short, for a call or a swipe of its own, ends there.
      const meant = event.type === "pointerup" || !contact.still;
      if (meant) this.#end();
      else this.cancel();
      if (meant && !this.#unfitted) redrawSoon();
      else redraw();
    }
    this.#fit();
  }

  #grip() {
    const [one, other = one] = this.#pinching.map(({ at }) => this.#pixel(at));
    return { middle: [(one[0] + other[0]) / 2, (one[1] + other[1]) / 2], spread: distance(one, other) || 1 };
  }

  #regrip() {
    if (this.#pinch) this.#aim = this.camera.box;
    const grip = this.#pinching.length ? this.#grip() : null;
    // Only for the pinch, or a browser would keep the stretched picture and never sharpen it.
    this.#slide.style.willChange = grip ? "transform" : "";
    this.#slide.classList.toggle("pinching", Boolean(grip));
    this.#pinch = grip && {
      point: this.camera.pointAt(grip.middle),
      spread: grip.spread,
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
