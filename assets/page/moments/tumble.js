// Thrown dice cross the screen as solids, land, and fly to what they become. The laptop works out their shapes and paths.

import { theme } from "../base/look.js";

/**
 * @import { Solids, ThrownDie, Tumble } from "../parts.js"
 * @typedef {number[]} Turn A quaternion: w, x, y and z.
 * @typedef {{ die: ThrownDie, x: number, y: number, size: number, height: number, turn: Turn }} Place
 */

const LARGEST = 96; // Pixels.
const LARGEST_AT_HOME = 54;
const UPRIGHT = [1, 0, 0, 0];
const TYPE = 100;

/** @type {Solids | undefined} */
let fetched;

/** Whether dice can tumble from now on. */
export async function prepare() {
  try {
    fetched ??= await (await fetch("/solids.json")).json();
  } catch {
    // The page asks again.
  }
  return Boolean(fetched);
}

/** @param {number} time @param {number} start @param {number} end */
function between(time, start, end) {
  const share = Math.min(Math.max((time - start) / (end - start), 0), 1);
  return share * share * (3 - 2 * share);
}

/** @param {number[]} a @param {number[]} b */
const dot = (a, b) => a.reduce((sum, value, axis) => sum + value * b[axis], 0);

/** @param {number[]} a @param {number[]} b @param {number} share */
const mixed = (a, b, share) => a.map((value, axis) => value + (b[axis] - value) * share);

/** By the shorter way round. @param {Turn} from @param {Turn} to @param {number} share */
function turning(from, to, share) {
  const turn = mixed(from, dot(from, to) < 0 ? to.map((value) => -value) : to, share);
  return turn.map((value) => value / Math.hypot(...turn));
}

/** @param {Turn} turn @param {number[]} vector */
function turned([w, x, y, z], [a, b, c]) {
  const [i, j, k] = [2 * (y * c - z * b), 2 * (z * a - x * c), 2 * (x * b - y * a)];
  return [a + w * i + y * k - z * j, b + w * j + z * i - x * k, c + w * k + x * j - y * i];
}

/** @param {Solids} solids @param {number} lane @param {number} time @param {boolean} mirrored */
function pose({ paths, landed }, lane, time, mirrored) {
  const path = paths[lane];
  const step = Math.min(Math.max(time / landed, 0), 1) * (path.length - 1);
  const index = Math.min(Math.floor(step), path.length - 2);
  const [x, y, height] = mixed(path[index], path[index + 1], step - index);
  const [w, i, j, k] = turning(path[index].slice(3), path[index + 1].slice(3), step - index);
  return mirrored ? { x: -x, y, height, turn: [w, i, -j, -k] } : { x, y, height, turn: [w, i, j, k] };
}

/** @param {CanvasRenderingContext2D} pen @param {Place} place */
function paintShadow(pen, { x, y, size, height }) {
  const [left, top] = [x + (0.08 + 0.14 * height) * size, y + (0.2 + 0.1 * height) * size];
  const [reach, depth] = [size * (0.72 + 0.08 * height), (theme() === "night" ? 0.8 : 0.45) / (1 + height)];
  const shade = pen.createRadialGradient(left, top, 0, left, top, reach);
  for (const [at, share] of [[0, 1], [0.55, 0.8], [1, 0]]) shade.addColorStop(at, `rgba(0,0,16,${depth * share})`);
  pen.fillStyle = shade;
  pen.fillRect(left - reach, top - reach, 2 * reach, 2 * reach);
}

/** @param {CanvasRenderingContext2D} pen @param {Solids} solids @param {Place} place */
function paintSolid(pen, { colours, faces, numbers, light, rise }, { die, x, y, size, height, turn }) {
  const [colour, sides] = die.die.split(" d");
  const { ink, shades } = colours[colour];
  const seen = faces[sides]
    .map((face, index) => ({ face, number: numbers[sides][die.face - 1][index], normal: turned(turn, face.normal) }))
    .filter(({ normal }) => normal[2] > 0.01)
    .sort((one, other) => one.normal[2] - other.normal[2]);
  for (const { face, number, normal } of seen) {
    const [right, down, at] = [face.right, face.down, face.centre].map((vector) => turned(turn, vector));
    const [bright, dark, edge] = shades[Math.round(Math.min(Math.max(dot(normal, light), 0), 1) * (shades.length - 1))];
    pen.save();
    pen.translate(x, y - rise[0] * height * size);
    pen.scale(size * (1 + rise[1] * height), size * (1 + rise[1] * height));
    const sheen = pen.createLinearGradient(at[0] - 0.2, at[1] - 0.3, at[0] + 0.2, at[1] + 0.3);
    sheen.addColorStop(0, bright);
    sheen.addColorStop(1, dark);
    Object.assign(pen, { fillStyle: sheen, strokeStyle: edge, lineWidth: 0.035 });
    pen.beginPath();
    for (const [a, b] of face.corners) pen.lineTo(at[0] + a * right[0] + b * down[0], at[1] + a * right[1] + b * down[1]);
    pen.closePath();
    pen.fill();
    pen.stroke();
    const scale = (face.figure * (number > 9 ? 0.8 : 1)) / TYPE;
    pen.transform(right[0] * scale, right[1] * scale, down[0] * scale, down[1] * scale, at[0], at[1]);
    // A face that is turned aside has a faint number, so that the one on top is never in doubt.
    pen.globalAlpha *= number === die.face ? 1 : Math.min(normal[2] ** 4 * 1.3, 1);
    pen.fillStyle = ink;
    pen.fillText(String(number), 0, 0.35 * TYPE);
    pen.restore();
  }
}

/** The card, or the place in the tray, that a die becomes. @param {ThrownDie} die */
const homeOf = (die) => document.querySelector(`:is(.cards, .tray) [data-home="${die.home}"]`)?.closest("button, .card");

/** As near to the middle of the sheet or sky as leaves every die in view. @param {Solids} solids */
function floor({ room }) {
  const { clientWidth: width, clientHeight: height } = document.documentElement;
  const box = (document.querySelector("main > :is(.stage, .own)") ?? document.body).getBoundingClientRect();
  const size = Math.min(width / room[0], height / room[1], LARGEST);
  /** @param {number} middle @param {number} whole @param {number} needed */
  const within = (middle, whole, needed) => Math.min(Math.max(middle, needed / 2), whole - needed / 2);
  return {
    x: within(box.x + box.width / 2, width, room[0] * size),
    y: within(box.y + box.height / 2, height, room[1] * size),
    size,
  };
}

/** @param {Tumble} thrown @param {HTMLElement} layer @param {AbortSignal} ended */
export async function tumble({ dice, seconds, mirrored }, layer, ended) {
  const [solids, canvas] = [fetched, layer.appendChild(document.createElement("canvas"))];
  const sharpness = Math.min(devicePixelRatio, 2);
  Object.assign(canvas, { width: layer.clientWidth * sharpness, height: layer.clientHeight * sharpness });
  const pen = canvas.getContext("2d");
  if (!solids || !pen) return;
  Object.assign(pen, { font: `700 ${TYPE}px Quicksand, sans-serif`, textAlign: "center", lineJoin: "round" });
  pen.scale(sharpness, sharpness);

  // What the dice become is hidden, but keeps its place and can be pressed.
  const [homes, opening, duration] = [dice.map(homeOf), solids.home - 0.02, seconds * 1000];
  const hidden = [...new Set(homes)].flatMap((home) => [...(home?.children ?? [])]);
  const veils = [...hidden, ...document.querySelectorAll("main .dice")].map((element) =>
    element.animate([{ opacity: 0 }, { opacity: 0, offset: opening }, {}], duration),
  );
  const clock = layer.animate([{ opacity: 0 }, { opacity: 1, offset: 0.05 }, { opacity: 1, offset: opening }, { opacity: 0 }], {
    duration,
    fill: "forwards",
  });
  ended.addEventListener("abort", () => veils.forEach((veil) => veil.cancel()));

  const table = floor(solids);
  /** @param {number} time @returns {Place[]} */
  const places = (time) =>
    dice.map((die, lane) => {
      const { x, y, height, turn } = pose(solids, lane, time, mirrored);
      const lying = [table.x + x * table.size, table.y + y * table.size, table.size];
      const home = homes[lane]?.getBoundingClientRect();
      if (!home?.width) return { die, x: lying[0], y: lying[1], size: table.size, height, turn };
      const flown = between(time, solids.leaving, solids.home);
      const last = Math.min(home.width * 0.8, home.height * 0.8, LARGEST_AT_HOME);
      const at = mixed(lying, [home.x + home.width / 2 + die.aside * last, home.y + home.height / 2, last], flown);
      return { die, x: at[0], y: at[1], size: at[2], height: height + Math.sin(flown * Math.PI), turn: turning(turn, UPRIGHT, flown) };
    });

  while (!ended.aborted && clock.playState !== "finished") {
    const now = places(Number(clock.currentTime) / duration).sort((one, other) => one.height - other.height);
    pen.clearRect(0, 0, canvas.width, canvas.height);
    for (const place of now) paintShadow(pen, place);
    for (const place of now) paintSolid(pen, solids, place);
    await new Promise(requestAnimationFrame);
  }
}
