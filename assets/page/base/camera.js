// Which part of a picture a frame shows.

/** @import { Box, Point } from "../parts.js" */

const CLOSEST = 8; // Times nearer than the whole.

export class Camera {
  x = 0;
  y = 0;
  /** Pixels to the picture's unit. */
  scale = 1;
  width = 1;
  height = 1;
  /** @type {Box} */
  whole = [0, 0, 1, 1];

  /** The scale at which a box just fits. @param {Box} box */
  fitting = (box) => Math.min(this.width / box[2], this.height / box[3]);

  /** @param {Box} box */
  lookAt(box) {
    this.scale = this.fitting(box);
    this.hold([box[0] + box[2] / 2, box[1] + box[3] / 2], [this.width / 2, this.height / 2], this.scale);
  }

  /** Bring a point of the picture to a pixel, as far as the picture's edges allow.
   * @param {Point} point @param {Point} pixel @param {number} scale */
  hold(point, pixel, scale) {
    const least = this.fitting(this.whole);
    this.scale = Math.min(Math.max(scale, least), least * CLOSEST);
    this.x = within(point[0] - pixel[0] / this.scale, this.width / this.scale, this.whole[0], this.whole[2]);
    this.y = within(point[1] - pixel[1] / this.scale, this.height / this.scale, this.whole[1], this.whole[3]);
  }

  /** @param {Point} pixel */
  pointAt = ([x, y]) => [this.x + x / this.scale, this.y + y / this.scale];

  /** @param {Point} point */
  pixelOf = ([x, y]) => [(x - this.x) * this.scale, (y - this.y) * this.scale];

  /** @param {Point} point */
  shows(point) {
    const [x, y] = this.pixelOf(point);
    return x >= 0 && x <= this.width && y >= 0 && y <= this.height;
  }

  /** @returns {Box} */
  get box() {
    return [this.x, this.y, this.width / this.scale, this.height / this.scale];
  }
}

/** @param {number} start @param {number} seen @param {number} from @param {number} length */
function within(start, seen, from, length) {
  return seen >= length ? from - (seen - length) / 2 : Math.min(Math.max(start, from), from + length - seen);
}
