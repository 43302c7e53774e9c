// What a finger or a pen does in the studio, and this phone's own strokes until the laptop's copies come.

import { distance } from "../base/contact.js";
import { redraw } from "../base/dom.js";
import { randomId } from "../base/net.js";
import { Surface } from "../base/surface.js";
import { net, part, remembered, send } from "../seat.js";
import { reachOf } from "./brushes.js";
import { seedOf } from "./chance.js";
import { lightNow } from "./colours.js";
import { PileLayer } from "./piles.js";
import { strokesOf } from "./runs.js";
import { WetStroke } from "./wet.js";

/**
 * @import { Gesture } from "../base/surface.js"
 * @import { Command, Point, StudioScreen, Swatch } from "../parts.js"
 * @import { Brush, Stroke } from "./brushes.js"
 */

const ERASER = 12; // Pixels.
const NEAR = 1; // Millimetres from an object, as in `paint/grounds.py`.
const MOST_POINTS = 6000;
const ID_BYTES = 5;
const EVEN = [0.5, 0];

export const surface = new Surface();
surface.feelsTilt = true;
surface.press = press;
surface.element.setAttribute("role", "application");

const wet = new WetStroke();
const layers = [new PileLayer(), new PileLayer()];
const probe = /** @type {CanvasRenderingContext2D} */ (document.createElement("canvas").getContext("2d"));
const own = remembered(
  () => ({
    /** @type {Map<string, Stroke>} */
    sent: new Map(),
    /** Each pile, as the laptop last had it. @type {Stroke[][]} */
    piles: [[], []],
  }),
  () => "",
);

/** How many of the board's units are a millimetre. */
export const unit = () => part("studioBoard").board.piles[0].unit;

/** A tool counts as chosen from the tap on, so that nobody waits to paint. @returns {StudioScreen} */
export function told() {
  const now = { .../** @type {StudioScreen} */ (part("studio")) };
  const brushes = structuredClone(now.brushes);
  for (const command of /** @type {Command[]} */ (net.pending())) {
    if (command.do === "paint_tool") now.tool = command.tool;
    else if (command.do === "paint_width" && now.tool in brushes) brushes[now.tool].step = command.step;
    else if (command.do === "paint_colour") {
      now.colour = command.colour;
      if (now.tool === "eraser" || now.tool === "name") now.tool = "pen";
    }
  }
  const tool = /** @type {"pen"} */ (now.tool);
  const held = brushes[tool];
  /** @param {Swatch} swatch */
  const marked = (swatch) => ({ ...swatch, choose: { ...swatch.choose, on: swatch.colour === now.colour } });
  return {
    ...now,
    brush: held ? { tool, colour: now.colour, width: held.widths[held.step] } : null,
    tip: now.tools.find((each) => each.icon === tool)?.about ?? now.tip,
    tools: now.tools.map((each) => ({ ...each, on: each.icon === tool })),
    widths: now.widths.map((each, step) => ({ ...each, choose: { ...each.choose, on: step === held?.step } })),
    colours: now.colours.map(marked),
    recent: now.recent.map(marked),
  };
}

/** Whatever the painter does next, a name that was typed is given. Returns whether there was one. */
export function keepTypedName() {
  const [field, { naming }] = [document.querySelector(".naming input"), told()];
  if (!naming || !(field instanceof HTMLInputElement) || field.value === (field.dataset.given ?? naming.name)) return false;
  send({ do: "paint_name", at: naming.at, name: (field.dataset.given = field.value) });
  return true;
}

/** @param {Point} point */
const inMillimetres = ([x, y, ...felt]) =>
  [x / unit(), y / unit(), ...felt].map((value) => Math.round(Math.min(Math.max(value, -600), 600) * 100) / 100);

/** @param {Point} point */
const complete = (point) => [...point, ...EVEN.slice(point.length - 2)];

/** @param {Point} at */
function bodyAt([x, y]) {
  const bodies = part("studioBoard").bodies.map((path) => new Path2D(path));
  probe.lineWidth = 2 * NEAR;
  return bodies.find((body) => probe.isPointInPath(body, x, y, "evenodd")) ?? bodies.find((body) => probe.isPointInStroke(body, x, y));
}

/** @param {string} id @param {Brush} brush @param {Point[]} points @param {boolean} [loose] @returns {Stroke} */
function strokeOf(id, brush, points, loose = false) {
  const whole = points.map(complete);
  return { id, brush, points: whole, seed: seedOf(id), reach: reachOf(brush, whole), body: loose ? undefined : bodyAt(points[0]) };
}

/** @param {Point} at @param {boolean} eraser @returns {Gesture | null} */
function press(at, eraser) {
  const [left, top, width, height] = part("studioBoard").board.box;
  if (at[0] < left || at[1] < top || at[0] > left + width || at[1] > top + height) return null;
  keepTypedName();
  const [{ tool, brush, colour }, id, start] = [told(), randomId(ID_BYTES), inMillimetres(at)];
  if (eraser || tool === "eraser") {
    const reach = Math.min(Math.max(ERASER / surface.camera.scale / unit(), 0.1), 15);
    const trail = strokeOf(id, { tool: "pen", colour: "#5a6080", width: 2 * reach }, [start.slice(0, 2)], true);
    return tracing(trail, start, (points) => send({ do: "paint_rub", points: surface.tapped ? [start] : points, reach }));
  }
  if (brush) return tracing(strokeOf(id, brush, [start]), start, (points) => send({ do: "paint_line", id, brush, points }));
  const spot = start.slice(0, 2);
  return {
    move() {},
    cancel() {},
    end: () => send(tool === "fill" ? { do: "paint_fill", id, colour, at: spot } : { do: "paint_pick", at: spot }),
  };
}

/** @param {Stroke} stroke @param {Point} start @param {(points: Point[]) => unknown} ended @returns {Gesture} */
function tracing(stroke, start, ended) {
  const [points, step] = [[start], 1 / surface.camera.scale / unit()];
  const rubs = !stroke.body && told().tool === "eraser";
  layers[stroke.body || (rubs && part("studioBoard").bodies.length) ? 1 : 0].element.append(wet.canvas);
  wet.begin(stroke, lightNow(), surface.camera, unit());
  return {
    move(at) {
      const point = inMillimetres(at);
      if (points.length >= MOST_POINTS || distance(point, points[points.length - 1]) < step) return;
      points.push(point);
      stroke.points.push(complete(point));
      wet.grown();
    },
    end() {
      wet.lift();
      ended(points);
    },
    cancel() {
      wet.lift();
      redraw();
    },
  };
}

/** For the surface: the loose paint, and that on objects. What the laptop has yet to answer lies on top. */
export function pileLayers() {
  const [{ piles }, { sent, piles: known }] = [part("studioBoard").board, own()];
  const onTheWay = /** @type {Command[]} */ (net.pending()).filter((command) => command.do === "paint_line");
  const fetched = piles.map(strokesOf);
  if (fetched.every(Boolean)) {
    known.splice(0, piles.length, .../** @type {Stroke[][]} */ (fetched));
    for (const id of sent.keys()) if (!onTheWay.some((line) => line.id === id)) sent.delete(id);
  }
  for (const { id, brush, points } of onTheWay) if (!sent.has(id)) sent.set(id, strokeOf(id, brush, points));
  return piles.map((pile, at) => () => {
    const mine = [...sent.values()].filter(({ id, body }) => Boolean(body) === Boolean(at) && !known[at].some((had) => had.id === id));
    const over = wet.canvas.parentElement === layers[at].element ? [wet.canvas] : [];
    return layers[at].show(pile, surface.camera, [...known[at], ...mine], ...over);
  });
}
