// Live ink. Each new point paints only its own piece of line, and waits for nothing.

/**
 * @import { Point } from "../parts.js"
 * @import { Surface } from "../base/surface.js"
 * @typedef {{ points: Point[], colour: string, width: number }} Line
 */

const SHARPEST = 2; // Canvas pixels to the CSS pixel. More costs frames, and shows no better.

export class Ink {
  #surface;
  #pen;
  #painted = "";
  /** @type {Line | null} */
  #live = null;

  /** @param {Surface} surface */
  constructor(surface) {
    this.#surface = surface;
    this.#pen = /** @type {CanvasRenderingContext2D} */ (surface.canvas.getContext("2d"));
  }

  /** Show these lines, and the one under the finger. @param {Line[]} lines */
  show(lines) {
    const { camera, canvas } = this.#surface;
    const marks = lines.map(({ points, colour }) => [points.length, points[0], colour]);
    const picture = JSON.stringify([camera.box, camera.scale, marks]);
    if (picture === this.#painted) return;
    this.#painted = picture;
    // Even a blank canvas is handed to the screen again in every frame.
    canvas.hidden = !lines.length && !this.#live;
    const density = Math.min(devicePixelRatio, SHARPEST);
    const scale = camera.scale * density;
    const [width, height] = [camera.width, camera.height].map((side) => Math.round(side * density));
    // Setting a size makes a new canvas, even of the same size.
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    this.#pen.resetTransform();
    this.#pen.clearRect(0, 0, width, height);
    this.#pen.setTransform(scale, 0, 0, scale, -camera.x * scale, -camera.y * scale);
    this.#pen.lineCap = this.#pen.lineJoin = "round";
    for (const line of lines) this.#paint(line, 0, line.points.length + 1);
    if (this.#live) this.#paint(this.#live, 0, this.#live.points.length);
  }

  /** @param {Line} line */
  begin(line) {
    this.#live = line;
    this.#surface.canvas.hidden = false;
    this.#paint(line, 0, 1);
  }

  /** @param {Point} point */
  extend(point) {
    const count = this.#live?.points.push(point);
    if (this.#live && count) this.#paint(this.#live, count - 1, count);
  }

  lift() {
    this.#live = null;
    this.#painted = "";
  }

  /** Piece n curves round point n - 1, between the middles of its steps. @param {Line} line @param {number} from @param {number} to */
  #paint({ points, colour, width }, from, to) {
    const pen = this.#pen;
    /** @param {number} index */
    const at = (index) => points[Math.min(Math.max(index, 0), points.length - 1)];
    pen.strokeStyle = colour;
    let weight = 0;
    for (let index = from; index < to; index++) {
      const [before, bend, after] = [at(index - 2), at(index - 1), at(index)];
      const felt = Math.round((0.55 + 0.9 * (bend[2] ?? 0.5)) * 16) / 16;
      if (felt !== weight) {
        if (weight) pen.stroke();
        pen.lineWidth = width * (weight = felt);
        pen.beginPath();
        // A line of no length has no caps in some browsers, so a dot is a very short line.
        pen.moveTo((before[0] + bend[0]) / 2 - width / 100, (before[1] + bend[1]) / 2);
      }
      // A sharp turn is a corner that the hand meant.
      if ((bend[0] - before[0]) * (after[0] - bend[0]) + (bend[1] - before[1]) * (after[1] - bend[1]) < 0)
        pen.lineTo(bend[0], bend[1]);
      pen.quadraticCurveTo(bend[0], bend[1], (bend[0] + after[0]) / 2, (bend[1] + after[1]) / 2);
    }
    pen.stroke();
  }
}
