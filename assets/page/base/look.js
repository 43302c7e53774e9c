// The laptop's icons, inks and words, and what this phone prefers.

import { redraw } from "./dom.js";

export { tr } from "./words.js";

/** @typedef {"night" | "paper"} Theme @typedef {Record<Theme, string>} Shades */

/** @type {{ icons: Record<string, string>, inks: { id: string, name: string, colour: Shades }[], words: Record<string, string> }} */
export const look = { icons: {}, inks: [], words: {} };

export async function loadLook() {
  try {
    Object.assign(look, await (await fetch("/look.json")).json());
    redraw();
  } catch {
    setTimeout(loadLook, 2000);
  }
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
