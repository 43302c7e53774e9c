// Code that a phone fetches only when it is first needed.

import { redraw } from "./dom.js";

/** The module, or null until it is here. The page is then drawn again.
 * @template T @param {() => Promise<T>} load @returns {() => T | null} */
export function later(load) {
  /** @type {T | null} */
  let module = null;
  let asked = false;
  async function bring() {
    // Chrome never repeats an import that has failed, so none is begun while the laptop is out of reach.
    while (!(await fetch("/base/later.js").catch(() => null))?.ok) await new Promise((resume) => setTimeout(resume, 1000));
    module = await load();
    redraw();
  }
  return () => {
    if (!asked) bring();
    asked = true;
    return module;
  };
}
