// The laptop's icons, colours and words, and what this phone prefers.

import { redraw } from "./dom.js";
import { words } from "./words.js";

/** @typedef {"night" | "paper"} Theme @typedef {Record<Theme, string>} Shades */

/** @type {{ icons: Record<string, string>, seats: Shades[] }} */
export const look = { icons: {}, seats: [] };

/** The laptop answers in the language that this names, or else in the browser's. */
export const languageHeader = () => ({ "Cosmos-Language": preference("language") });

/** Resolves when it has come. @param {string} path @param {object} into */
async function load(path, into) {
  for (;;) {
    try {
      Object.assign(into, await (await fetch(path, { headers: languageHeader() })).json());
      return redraw();
    } catch {
      await new Promise((resume) => setTimeout(resume, 2000));
    }
  }
}

export const loadLook = () => load("/look.json", look);

export async function loadWords() {
  await load("/words.json", words);
  document.documentElement.lang = words.language.replace("_", "-");
}

/** @type {Map<string, string>} */
const chosen = new Map();

/** @param {string} name */
export function preference(name) {
  try {
    if (!chosen.has(name)) chosen.set(name, localStorage.getItem(`cosmos.${name}`) ?? "");
  } catch {
    // See `prefer`.
  }
  return chosen.get(name) ?? "";
}

/** @param {string} name @param {string} value */
export function prefer(name, value) {
  chosen.set(name, value);
  try {
    localStorage.setItem(`cosmos.${name}`, value);
  } catch {
    // With storage barred, the choice lasts until the next reload.
  }
  redraw();
}

/** @returns {Theme} */
export const theme = () => (preference("theme") === "paper" ? "paper" : "night");

const reduced = matchMedia("(prefers-reduced-motion: reduce)");
export const moving = () => (preference("motion") || (reduced.matches ? "off" : "on")) === "on";

export function applyPreferences() {
  const root = document.documentElement;
  root.classList.toggle("still", !moving());
  if (root.dataset.theme === theme()) return;
  root.dataset.theme = theme();
  const colour = getComputedStyle(root).getPropertyValue("--table");
  document.querySelector("meta[name=theme-color]")?.setAttribute("content", colour);
}
