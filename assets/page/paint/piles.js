// A board's paint: as an image among its pictures, or on a surface, where it is sharp at any zoom.

import { h, patch, redraw } from "../base/dom.js";
import { theme } from "../base/look.js";
import { seat } from "../seat.js";
import { lightNow } from "./colours.js";
import { Flat } from "./flat.js";
import { strokesOf } from "./runs.js";

/**
 * @import { Camera } from "../base/camera.js"
 * @import { Box, Pile } from "../parts.js"
 * @import { Stroke } from "./brushes.js"
 * @typedef {{ url: string, box: Box }} Picture
 * @typedef {{ flat: Flat, subject: string, making: string, latest?: Picture }} Kept
 */

const SIDE = 1080; // Pixels.
const SHARPEST = 2.5; // Canvas pixels to the CSS pixel.
const MOST_PICTURES = 40;
/** By the name of the pile. @type {Map<string, Kept>} */
const kept = new Map();
/** @type {Map<string, Picture>} */
const pictures = new Map();
let sitting = "";

/** @param {Box} box @param {number} by */
const scaled = (box, by) => /** @type {Box} */ (box.map((value) => value * by));

/** @param {Pile} pile */
const subjectOf = (pile) => `${pile.box} ${pile.subdued} ${theme()}`;

/** All of a pile. @param {Pile} pile */
function whole(pile) {
  if (sitting !== seat.status.sitting) {
    for (const { flat } of kept.values()) flat.discard();
    kept.clear();
    sitting = seat.status.sitting;
  }
  const [before, subject] = [kept.get(pile.name), subjectOf(pile)];
  if (before?.subject === subject) return before;
  before?.flat.discard();
  const box = scaled(pile.box, 1 / pile.unit);
  const flat = new Flat(box, SIDE / Math.sqrt(box[2] * box[3]), lightNow(pile.subdued), redraw);
  /** @type {Kept} */
  const now = { flat, subject, making: "", latest: before?.latest };
  kept.set(pile.name, now);
  return now;
}

/** One picture of a pile is made at a time. @param {Kept} own @param {Pile} pile @param {string} key */
function make(own, pile, key) {
  const [{ flat }, strokes] = [own, strokesOf(pile)];
  if (!strokes || own.making || flat.busy) return;
  flat.show(strokes);
  if (flat.busy) return;
  own.making = key;
  flat.canvas.toBlob(async (blob) => {
    const url = blob ? URL.createObjectURL(blob) : "";
    await Object.assign(new Image(), { src: url }).decode().catch(() => {});
    pictures.set(key, { url, box: scaled(flat.box, pile.unit) });
    for (const [old, { url }] of pictures) if (pictures.size > MOST_PICTURES && pictures.delete(old)) URL.revokeObjectURL(url);
    own.making = "";
    redraw();
  });
}

/** Inside an SVG. Until it is made, the one before stands in for it. @param {Pile} pile */
export function pileImage(pile) {
  const [own, key] = [whole(pile), `${subjectOf(pile)} ${pile.runs}`];
  const picture = pictures.get(key);
  if (!picture) make(own, pile, key);
  else if (pictures.delete(key)) pictures.set(key, (own.latest = picture));
  const [x, y, width, height] = own.latest?.box ?? [];
  return h("image.paint", { key: pile.name, href: own.latest?.url, x, y, width, height, class: !picture && "behind" });
}

/** One layer of a surface. */
export class PileLayer {
  element = Object.assign(document.createElement("div"), { className: "pile" });
  /** Just what the camera sees, when the whole would be blurred. @type {Flat | null} */
  #close = null;
  #seen = "";
  /** What is on show. @type {Flat | null} */
  flat = null;

  /** @param {Pile} pile @param {Camera} camera @param {Stroke[] | null} [strokes] @param {...Element} over */
  show(pile, camera, strokes = strokesOf(pile), ...over) {
    if (!pile.runs.length && !strokes?.length) {
      this.#see("");
      kept.get(pile.name)?.flat.show([]);
      this.flat = null;
      patch(this.element, over);
      this.element.classList.remove("behind");
      return this.element;
    }
    const { flat } = whole(pile);
    const density = camera.scale * pile.unit * Math.min(devicePixelRatio, SHARPEST);
    if (this.#see(density > flat.density * 1.2 ? `${pile.name} ${subjectOf(pile)} ${camera.box}` : "") && this.#seen) {
      const [[x, y, width, height], [left, top, across, down]] = [scaled(camera.box, 1 / pile.unit), flat.box];
      const from = [Math.max(x, left), Math.max(y, top)];
      const size = [Math.min(x + width, left + across) - from[0], Math.min(y + height, top + down) - from[1]];
      this.#close = new Flat([from[0], from[1], Math.max(size[0], 1), Math.max(size[1], 1)], density, flat.light, redraw);
    }
    if (strokes) for (const each of [flat, this.#close]) each?.show(strokes);
    // The whole lies under a close one, to fill in what a pinch brings into view.
    this.flat = this.#close?.ready ? this.#close : flat;
    const shown = this.flat === flat ? [flat] : [flat, this.flat];
    for (const each of shown) {
      const [x, y, width, height] = scaled(each.box, pile.unit);
      const [left, top] = camera.pixelOf([x, y]);
      const size = [width, height].map((side) => `${side * camera.scale}px`);
      Object.assign(each.canvas.style, { left: `${left}px`, top: `${top}px`, width: size[0], height: size[1] });
      each.canvas.className = each === this.flat ? (each === flat ? "" : "close") : "spare";
    }
    patch(this.element, shown.map(({ canvas }) => canvas), over);
    this.element.classList.toggle("behind", !strokes || flat.busy || Boolean(this.#close?.busy));
    return this.element;
  }

  /** Returns whether that is a change. @param {string} view */
  #see(view) {
    if (view === this.#seen) return false;
    this.#close?.discard();
    [this.#close, this.#seen] = [null, view];
    return true;
  }
}
