// The laptop sends paint as strokes, in runs that are each fetched once.

import { redraw } from "../base/dom.js";
import { net } from "../seat.js";
import { reachOf } from "./brushes.js";
import { seedOf } from "./chance.js";

/**
 * @import { Pile, PaintRun } from "../parts.js"
 * @import { Stroke } from "./brushes.js"
 */

const BATCH = 20;
const KEPT = 3000;
/** @type {Map<string, Stroke[]>} */
const runs = new Map();
/** @type {Set<string>} */
const wanted = new Set();
let busy = false;

/** As in `paint/points.py`. @param {string} text */
function unpacked(text) {
  const bytes = new DataView(Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0)).buffer);
  return Array.from({ length: bytes.byteLength / 6 }, (_, row) => [
    bytes.getInt16(6 * row, true) / 50,
    bytes.getInt16(6 * row + 2, true) / 50,
    bytes.getUint8(6 * row + 4) / 255,
    bytes.getUint8(6 * row + 5) / 255,
  ]);
}

/** @param {PaintRun} run @returns {Stroke[]} */
function read({ strokes, bodies }) {
  const paths = new Map(Object.entries(bodies).map(([on, path]) => [on, new Path2D(path)]));
  return strokes.map(({ id, brush, points: packed, on }) => {
    const points = unpacked(packed);
    const sent = packed + (bodies[on] ?? "");
    return { id, brush, points, sent, seed: seedOf(id), reach: reachOf(brush, points), body: paths.get(on) };
  });
}

async function fetchWanted() {
  const keys = [...wanted].slice(0, BATCH);
  try {
    /** @type {Record<string, PaintRun>} */
    const found = JSON.parse(await (await net.file(`runs-${keys.join("-")}.json`)).text());
    for (const key of keys) runs.set(key, found[key] ? read(found[key]) : []);
    for (const key of runs.keys()) if (runs.size > KEPT) runs.delete(key);
  } catch {
    await new Promise((resume) => setTimeout(resume, 1000));
  }
  // The redraw asks again for whatever is still missing and still on show.
  wanted.clear();
  busy = false;
  redraw();
}

/** Null until all have come. @param {Pile} pile */
export function strokesOf(pile) {
  const missing = pile.runs.filter((key) => !runs.has(key));
  for (const key of missing) wanted.add(key);
  if (missing.length && !busy) {
    busy = true;
    setTimeout(fetchWanted);
  }
  return missing.length ? null : pile.runs.flatMap((key) => runs.get(key) ?? []);
}
