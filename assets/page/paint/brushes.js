// The brushes of `art/paint/brushes.py`, speck for speck, so that paint is alike under the finger and on a poster.
// tests/web/page/test_paint.py holds the two equal.

import { noise, NOISE } from "./chance.js";
import { mixed, shadeOf } from "./colours.js";

/**
 * @import { Point } from "../parts.js"
 * @typedef {[number, number, number, number]} Edges Left, top, right and bottom, in millimetres.
 * @typedef {{ tool: string, colour: string, width: number }} Brush
 * @typedef {object} Stroke
 * @property {string} id
 * @property {Brush} brush
 * @property {Point[]} points Each has x, y, pressure and tilt.
 * @property {number} seed
 * @property {Edges} reach
 * @property {Path2D} [body] What it stays inside.
 * @property {string} [sent] Its points as the laptop sent them. Without, it is this phone's own, on its way there.
 * @typedef {{ dark: boolean, sheet: string, subdued: boolean }} Light
 * @typedef {{ path: Path2D, alpha?: number, width?: number, white?: number, rule?: CanvasFillRule }} Coat
 * @typedef {(stroke: Stroke, along: number[], near: Edges) => Coat[]} Coats
 */

const SUBDUED = 0.66;
const MOST_SPECKS = 6000;
const SHADING = 3.5;
const TURN = 2 * Math.PI;

/** @param {number} points @param {number} inner */
const starCorners = (points, inner = 1) =>
  Array.from({ length: 2 * points }, (_, at) => {
    const [angle, far] = [(Math.PI * at) / points, at % 2 ? inner : 1];
    return [Math.sin(angle) * far, -Math.cos(angle) * far];
  });
const FLECK = [[1, 0], [-0.6, 0.42], [-0.8, -0.34]];
const [DUST, DOT, SPARKLE] = [starCorners(2), starCorners(4), starCorners(4, 0.17)];

/** @param {Edges} one @param {Edges} other */
export const meet = (one, other) => one[0] < other[2] && other[0] < one[2] && one[1] < other[3] && other[1] < one[3];

/** @param {Edges} edges @param {number} by @returns {Edges} */
export const grown = ([left, top, right, bottom], by) => [left - by, top - by, right + by, bottom + by];

/** @param {Point[]} points @returns {Edges} */
export function edgesOf(points) {
  const [xs, ys] = [points.map(([x]) => x), points.map(([, y]) => y)];
  return [Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys)];
}

/** How far from its line a stroke can leave paint. @param {Brush} brush @param {Point[]} points */
function spread({ tool, width }, points) {
  const tilt = tool === "pencil" ? Math.max(...points.map((point) => point[3])) : 0;
  return width * (1 + SHADING * tilt) + 1.6;
}

/** @param {Brush} brush @param {Point[]} points */
export const reachOf = (brush, points) => grown(edgesOf(points), spread(brush, points));

/** How far into a stroke each point is. @param {Point[]} points */
export function distances(points) {
  let far = 0;
  return points.map(([x, y], at) => (far += at && Math.hypot(x - points[at - 1][0], y - points[at - 1][1])));
}

/** Gives the point so far along. Asked in order, it is quick. @param {Point[]} points @param {number[]} along */
export function walker(points, along) {
  let at = 0;
  return (/** @type {number} */ far) => {
    while (at > 0 && along[at] > far) at--;
    while (at < points.length - 1 && along[at + 1] <= far) at++;
    const [from, to] = [points[at], points[at + 1]];
    if (!to || far <= along[at]) return from;
    const share = (far - along[at]) / (along[at + 1] - along[at]);
    return from.map((value, axis) => value + (to[axis] - value) * share);
  };
}

/** @param {Point} from @param {Point} to @param {Edges} near */
const passes = ([x, y], [toX, toY], near) =>
  meet([Math.min(x, toX), Math.min(y, toY), Math.max(x, toX), Math.max(y, toY)], near);

/** @param {Point[]} points @param {Edges} [near] Steps that are not there are left out. */
function line(points, near) {
  const path = new Path2D();
  let joined = false;
  points.forEach((point, at) => {
    const to = points[at + 1] ?? [point[0] + 0.02, point[1]]; // A line of no length has no caps.
    const wanted = !near || passes(point, to, near);
    if (wanted && !joined) path.moveTo(point[0], point[1]);
    if (wanted) path.lineTo(to[0], to[1]);
    joined = wanted;
  });
  return path;
}

/** @type {Coats} */
function pen({ points, brush: { width } }, along, near) {
  const length = along[along.length - 1];
  if (length < 0.02) return [{ path: line(points), width: width * (0.2 + 1.6 * Math.max(...points.map((p) => p[2]))) }];
  const [step, grades, walk] = [Math.max(width / 2, 0.4, length / 2000), width < 1 ? 10 : 24, walker(points, along)];
  /** @type {Path2D[]} */
  const levels = [];
  let before = -1;
  for (let at = 1; at < points.length; at++) {
    if (!passes(points[at - 1], points[at], near)) before = -1;
    else {
      for (let far = along[at - 1], from = points[at - 1]; far < along[at]; ) {
        far = Math.min((Math.floor(far / step + 1e-6) + 1) * step, along[at]);
        const to = walk(far);
        const level = Math.round(((from[2] + to[2]) / 2) * grades);
        const path = (levels[level] ??= new Path2D());
        if (level !== before) path.moveTo(from[0], from[1]);
        path.lineTo(to[0], to[1]);
        [from, before] = [to, level];
      }
    }
  }
  return levels.flatMap((path, level) => ({ path, width: width * (0.2 + (1.6 * level) / grades) }));
}

/** Tells each speck's place on the line, and its six chances.
 * @param {Stroke} stroke @param {number[]} along @param {Edges} near @param {number} rate @param {number} least
 * @param {(point: Point, chances: Float32Array) => void} speck */
function scatter({ points, seed }, along, near, rate, least, speck) {
  const [walk, chances] = [walker(points, along), noise()];
  rate = Math.min(rate, MOST_SPECKS / Math.max(along[along.length - 1], 1e-6));
  points.forEach((point, at) => {
    if (!passes(points[at - 1] ?? point, point, near)) return;
    for (let number = at ? Math.ceil(along[at - 1] * rate) : -least; number < along[at] * rate; number++) {
      const row = ((seed + number + NOISE) % NOISE) * 6;
      speck(walk(number / rate), chances.subarray(row, row + 6));
    }
  });
}

/** @param {Path2D} path @param {Point} on @param {number} far @param {number} turn @param {number} size
 * @param {number[][]} corners @param {number} lean */
function stamp(path, on, far, turn, size, corners, lean = 0) {
  const [x, y] = [on[0] + far * Math.cos(TURN * turn), on[1] + far * Math.sin(TURN * turn)];
  const [cos, sin] = [size * Math.cos(lean), size * Math.sin(lean)];
  for (let at = 0; at < corners.length; at++) {
    const [across, down] = corners[at];
    path[at ? "lineTo" : "moveTo"](x + cos * across - sin * down, y + sin * across + cos * down);
  }
}

/** @type {Coats} */
function pencil(stroke, along, near) {
  const [light, heavy] = [new Path2D(), new Path2D()];
  scatter(stroke, along, near, 56 * stroke.brush.width ** 0.5, 24, (on, [keep, far, turn, size, lean, dark]) => {
    const [, , pressure, tilt] = on;
    if (keep >= (0.22 + 0.5 * pressure) * (1 + 0.9 * tilt)) return;
    const width = stroke.brush.width * (0.55 + 0.9 * pressure) * (1 + SHADING * tilt);
    const [path, fleck] = [dark < pressure * (1 - 0.75 * tilt) ? heavy : light, Math.max(width, 0.6) ** 0.3];
    stamp(path, on, (width / 2) * far ** 0.6, turn, (0.07 + 0.1 * size) * fleck, FLECK, lean * 0.9 - 1.3);
  });
  return [{ path: light, alpha: 0.42 }, { path: heavy, alpha: 0.85 }];
}

/** @param {Point[]} points */
export const meanPressure = (points) => points.reduce((sum, point) => sum + point[2], 0) / points.length;

/** @type {Coats} */
function glow({ points, brush: { width } }, along, near) {
  let last = -Infinity;
  const few = points.filter((_, at) => (at === points.length - 1 || along[at] - last > width / 8) && (last = along[at]) >= 0);
  const [path, coats] = [line(few, near), Math.min(8 + Math.round(width), 22)];
  const alpha = (0.2 + 0.6 * meanPressure(points)) / coats;
  return Array.from({ length: coats }, (_, coat) => {
    const share = (coat + 0.5) / coats;
    return { path, alpha, width: width * 0.62 * Math.sqrt(-Math.log(share)), white: share ** 3 / 2 };
  });
}

/** @type {Coats} */
function stardust(stroke, along, near) {
  const [{ width }, dust, dots, sparkles] = [stroke.brush, new Path2D(), new Path2D(), new Path2D()];
  const large = 0.6 + width ** 0.5 / 7;
  scatter(stroke, along, near, 2.5 + width * 0.55, 14, (on, [keep, far, turn, size, kind]) => {
    if (keep >= 0.3 + 0.9 * on[2]) return;
    const out = width * 0.62 * far ** 0.85;
    if (kind > 0.24) stamp(dust, on, out, turn, (0.07 + 0.07 * size) * large, DUST);
    else stamp(dots, on, out, turn, (0.09 + 0.15 * size ** 2) * large, DOT);
    if (kind < 0.022) stamp(sparkles, on, out, turn, (0.5 + 0.7 * size) * large, SPARKLE);
  });
  return [{ path: dust, alpha: 0.7 }, { path: dots, alpha: 0.95, white: 0.5 }, { path: sparkles, white: 0.8 }];
}

/** @type {Record<string, Coats>} */
const COATS = { pen, pencil, glow, stardust, fill: ({ points }) => [{ path: line(points), alpha: 0.7, rule: "evenodd" }] };

/** On a canvas in millimetres. Only what may reach `view` is painted.
 * @param {CanvasRenderingContext2D} canvas @param {Stroke} stroke @param {Light} light @param {Edges} view */
export function paintStroke(canvas, stroke, { dark, sheet, subdued }, view) {
  const { brush, points, body } = stroke;
  if (!meet(stroke.reach, view)) return;
  const { colour, lightness } = shadeOf(brush.colour, dark);
  const thin = !dark && (brush.tool === "fill" || brush.tool === "glow") ? 0.55 : 1;
  canvas.save();
  if (body) canvas.clip(body, "evenodd");
  canvas.lineCap = canvas.lineJoin = "round";
  for (const coat of COATS[brush.tool](stroke, distances(points), grown(view, spread(brush, points)))) {
    const lit = dark && coat.white ? mixed(colour, "#ffffff", coat.white * lightness) : colour;
    canvas.fillStyle = canvas.strokeStyle = subdued ? mixed(lit, sheet, SUBDUED) : lit;
    canvas.globalAlpha = (coat.alpha ?? 1) * thin;
    if (coat.width) {
      canvas.lineWidth = coat.width;
      canvas.stroke(coat.path);
    } else canvas.fill(coat.path, coat.rule);
  }
  canvas.restore();
}
