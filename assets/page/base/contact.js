// One finger or pen on a surface. What it has done so far says whether it draws, pinches or only holds the phone.

/** @import { Point } from "../parts.js" */

// In pixels.
const TAP = 7;
const STILL = 24;
const EDGE = 36;
// In milliseconds.
const TOGETHER = 250;
export const RESTING = 700;

/** @param {Point} one @param {Point} other */
export const distance = (one, other) => Math.hypot(one[0] - other[0], one[1] - other[1]);

export class Contact {
  /** The furthest that it has been from `from`. */
  far = 0;
  holding = false;

  /** @param {PointerEvent} down @param {DOMRect} frame */
  constructor(down, { left, right, bottom }) {
    this.down = down;
    this.from = this.at = [down.clientX, down.clientY];
    this.pen = down.pointerType === "pen";
    this.atEdge =
      down.pointerType === "touch" &&
      Math.min(down.clientX - left, right - down.clientX, bottom - down.clientY) <
        Math.max(EDGE, down.width / 2 + EDGE / 2);
  }

  /** @param {PointerEvent} event */
  move({ clientX, clientY }) {
    this.at = [clientX, clientY];
    this.far = Math.max(this.far, distance(this.at, this.from));
  }

  get tapped() {
    return this.far < TAP;
  }

  get still() {
    return this.far < STILL;
  }

  /** Another finger works. This one's travel counts from here. */
  hold() {
    this.holding = true;
    this.from = this.at;
    this.far = 0;
  }

  /** Whether, as another finger lands, this looks like the thumb of the hand that holds the phone. @param {number} now */
  holdsPhone = (now) => this.still && (this.atEdge || now - this.down.timeStamp > RESTING);

  /** Whether it is too late for a second finger to turn this into a pinch. @param {number} now */
  underWay = (now) => this.pen || (!this.still && now - this.down.timeStamp > TOGETHER);

  /** @param {Contact} other */
  landedWith = (other) => Math.abs(this.down.timeStamp - other.down.timeStamp) < TOGETHER;
}
