// Notices what has just happened, and plays it. A moment takes no input, and any press ends it.

import { h, redraw } from "../base/dom.js";
import { moving } from "../base/look.js";
import { boards, part, seat, table } from "../seat.js";

/**
 * @import { Board } from "../parts.js"
 * @typedef {{ tumble: typeof import("./tumble.js"), prizes: typeof import("./prizes.js"), sparks: typeof import("./sparks.js"), finale: typeof import("./finale.js") }} Scripts
 * @typedef {(layer: HTMLElement, ended: AbortSignal) => Promise<unknown>} Moment
 */

// Milliseconds. The first is also in moments.css.
const DRAWING_LASTS = 1700;
const AFTER_THE_FIRST_SCREEN = 400;

/** @type {Partial<Scripts>} */
const scripts = {};
/** @type {Map<string, string[]>} */
const known = new Map();
/** @type {Map<AbortController, string>} */
const running = new Map();
/** What starts once the screen is drawn. @type {[string, Moment][]} */
const due = [];
/** The seats whose newest objects are drawing themselves. @type {Set<number>} */
const drawing = new Set();
let watching = "";
let failures = 0;
let diceAskedFor = false;
/** @type {"loading" | "playing" | ""} */
let finale = "";

/** A browser remembers a failed import, so the next try has another address. For that, these import no lazy script.
 * @template {keyof Scripts} Name @param {Name} name @returns {Promise<Scripts[Name] | undefined>} */
async function load(name) {
  try {
    return (scripts[name] ??= await import(`./${name}.js${failures ? `?${failures}` : ""}`));
  } catch {
    failures++;
    return undefined;
  }
}

/** The dice must start with their screen, and so are fetched ahead. */
async function fetchDice() {
  diceAskedFor = Boolean(await (await load("tumble"))?.prepare());
}

/** @param {string} name @param {Moment} moment */
async function play(name, moment) {
  const [layer, end] = [document.createElement("div"), new AbortController()];
  layer.className = `moment-layer ${name}`;
  layer.setAttribute("aria-hidden", "true");
  document.body.append(layer);
  running.set(end, name);
  end.signal.addEventListener("abort", () => {
    running.delete(end);
    layer.remove();
  });
  try {
    await moment(layer, end.signal);
  } finally {
    end.abort();
  }
}

/** @param {string} [name] Without one, all of them. */
function stop(name) {
  for (const [end, each] of running) if (!name || name === each) end.abort();
}

for (const type of ["pointerdown", "keydown"]) addEventListener(type, () => stop(), { capture: true, passive: true });
addEventListener("orientationchange", () => stop());

/** @param {number[]} seats @returns {Moment} */
const drawn = (seats) => (_, ended) => {
  ended.addEventListener("abort", () => {
    for (const each of seats) drawing.delete(each);
    redraw();
  });
  return new Promise((done) => setTimeout(done, DRAWING_LASTS));
};

/** @param {Board} board */
export const drawsItself = (board) => (drawing.has(board.seat) ? board.newest : null);

/** Call it before a screen is drawn. What happened while the page was away, hidden or cut off is not played.
 * @param {boolean} onResults */
export function noticeMoments(onResults) {
  const { phase, online, sitting } = seat.status;
  const playing = phase === "playing" && Boolean(table());
  const live = playing && watching === sitting && moving() && !document.hidden;
  watching = playing && online ? sitting : "";
  if (!playing || !moving()) stop();
  if (!playing || !moving() || !onResults) finale = "";
  if (!playing) return;
  if (moving() && online && !diceAskedFor) {
    diceAskedFor = true;
    setTimeout(fetchDice, AFTER_THE_FIRST_SCREEN);
  }

  /** Those that were not there at the last redraw.
   * @template T @param {string} kind @param {T[]} all @param {(each: T) => string} named */
  const fresh = (kind, all, named) => {
    const before = known.get(kind) ?? [];
    known.set(kind, all.map(named));
    if (before.some((name) => !known.get(kind)?.includes(name))) stop(kind);
    return live ? all.filter((each) => !before.includes(named(each))) : [];
  };

  const roll = part("tumble");
  for (const thrown of fresh("tumble", roll ? [roll] : [], (each) => each.occasion)) {
    due.push(["tumble", async (layer, ended) => scripts.tumble?.tumble(thrown, layer, ended)]);
  }

  const added = boards().filter((board) => board.newest);
  const seats = fresh("drawn", added, (board) => `${board.seat} ${board.newest?.number}`).map((board) => board.seat);
  for (const each of seats) drawing.add(each);
  if (seats.length) due.push(["drawn", drawn(seats)]);

  const taken = (part("goals")?.goals ?? []).filter((goal) => goal.takers.length);
  const won = fresh("prizes", taken, (goal) => `${goal.key} ${goal.takers}`);
  if (won.length) due.push(["prizes", async (layer, ended) => (await load("prizes"))?.fly(won, layer, ended)]);

  const twinkles = boards().flatMap((board) => Object.keys(board.twinkles).map((star) => ({ board, star })));
  for (const { board, star } of fresh("sparks", twinkles, (each) => `${each.board.seat} ${each.star}`)) {
    due.push(["sparks", async (layer) => (await load("sparks"))?.spark(board, star, layer)]);
  }

  if (fresh("finale", onResults ? [sitting] : [], String).length) beginFinale();
}

/** Call it after the screen is drawn. */
export function playMoments() {
  for (const [name, moment] of due.splice(0)) play(name, moment);
}

async function beginFinale() {
  finale = "loading";
  const script = await load("finale");
  if (finale === "loading") finale = script ? "playing" : "";
  script?.begin();
  redraw();
}

/** The finale's screen, for as long as it lasts. It is blank until its script is here, so that it gives nothing away. */
export function finaleScreen() {
  const shown = finale === "playing" ? scripts.finale?.spotlight() : finale && h("main.spotlight");
  if (!shown) finale = "";
  return shown || null;
}
