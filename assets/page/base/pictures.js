// The laptop paints all the art. Each picture is fetched once, into one SVG that the screens refer to.

import { h, redraw } from "./dom.js";
import { theme } from "./look.js";

const BATCH = 20;
const store = /** @type {Element} */ (document.getElementById("pictures"));
const definitions = store.appendChild(document.createElementNS(store.namespaceURI, "defs"));
/** The theme in which each key was last fetched. @type {Map<string, string>} */
const fetched = new Map();
/** @type {Set<string>} */
const wanted = new Set();
let busy = false;
/** @type {(name: string) => Promise<Blob>} */
let download;

/** @param {typeof download} source */
export function fetchPicturesFrom(source) {
  download = source;
}

export function forgetPictures() {
  definitions.replaceChildren();
  fetched.clear();
  wanted.clear();
}

/** Whether a picture is here yet. If not, it is sent for. @param {string} key */
export function arrived(key) {
  if (fetched.get(key) !== theme()) {
    wanted.add(key);
    if (!busy) setTimeout(fetchWanted);
    busy = true;
    store.classList.add("loading");
  }
  return fetched.has(key);
}

async function fetchWanted() {
  const asked = theme();
  const keys = [...wanted].slice(0, BATCH);
  try {
    const text = keys.length ? await (await download(`${[asked, ...keys].join("-")}.svg`)).text() : "<svg/>";
    for (const group of [
      ...new DOMParser().parseFromString(text, "image/svg+xml").documentElement.children,
    ]) {
      document.getElementById(group.id)?.remove();
      definitions.append(group);
    }
    for (const key of keys) fetched.set(key, asked);
  } catch {
    await new Promise((resume) => setTimeout(resume, 1000));
  }
  // The redraw asks again for whatever is still missing and still on show.
  wanted.clear();
  busy = false;
  store.classList.remove("loading");
  redraw();
}

/** A picture inside an SVG. @param {string} key @param {import("./dom.js").Props} [props] */
export const layer = (key, props = {}) => arrived(key) && h("use.art", { key, href: `#${key}`, ...props });

/** A small picture by itself. @param {string} key @param {import("./dom.js").Props} [props] */
export const picture = (key, props = {}) =>
  h("svg.picture", { viewBox: "-50 -50 100 100", "aria-hidden": true, ...props }, layer(key));
