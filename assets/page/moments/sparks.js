// A new twinkle sparks, in one's own sky or in a rival's.

import { h, patch } from "../base/dom.js";
import { part, table } from "../seat.js";

/** @import { Board } from "../parts.js" */

const RAYS = 8;
const REACH = 85; // Where a branch is 100 long.
const LEAST = 30; // Pixels.

/** In pixels. A short screen shows a rival's name without their sky. @param {Board} board @param {string} star */
function where(board, star) {
  const own = board.seat === table().seat && document.querySelector(".night > svg");
  const plate = document.querySelector(`main [data-seat="${board.seat}"]`);
  const [sky, at] = own ? [own, part("sky").twinkles[star]] : [plate?.querySelector(".board"), board.twinkles[star]];
  const onScreen = sky instanceof SVGSVGElement && sky.getBoundingClientRect().width && sky.getScreenCTM();
  if (onScreen && at) {
    const { x, y } = new DOMPoint(...at).matrixTransform(onScreen);
    return { x, y, reach: Math.max(onScreen.a * REACH, LEAST) };
  }
  const box = plate?.getBoundingClientRect();
  return box && { x: box.x + box.width / 2, y: box.y + box.height / 2, reach: LEAST };
}

/** @param {Board} board @param {string} star @param {HTMLElement} layer */
export async function spark(board, star, layer) {
  const at = where(board, star);
  if (!at) return;
  const rays = Array.from({ length: RAYS }, (_, ray) => h("i.mote", { "--way": `${ray / RAYS}turn` }));
  patch(layer, h("div.spark", { "--x": `${at.x}px`, "--y": `${at.y}px`, "--reach": `${at.reach}px` }, h("i.flash"), rays));
  await Promise.allSettled(layer.getAnimations({ subtree: true }).map((animation) => animation.finished));
}
