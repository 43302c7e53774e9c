// Fits the page to the phone and to the size of its text, and shows where there is more to scroll to.

import { h, patch } from "./base/dom.js";
import { icon } from "./controls.js";

// In heights of the text. With less, columns cannot stand side by side.
const LEAST = { side: 19.5, landscapeWidth: 36 };
const SCROLLERS = "main, .scroll, .offer, .goals, .sheet";
const SLACK = 10; // Pixels.

const root = document.documentElement;
const textHeight = document.body.appendChild(Object.assign(document.createElement("div"), { id: "rem" }));
/** It is placed with the notices, so that it also shows over a panel. */
export const scrollCues = document.createElement("div");
let due = false;
let lastWidth = 0;

function measure() {
  const rem = textHeight.getBoundingClientRect().height;
  const [width, height] = [root.clientWidth / rem, root.clientHeight / rem];
  // A keyboard, which changes only the height, is no reason to lay the page out anew.
  const typing = width === lastWidth && document.activeElement instanceof HTMLInputElement;
  lastWidth = width;
  const cramped = Math.min(width, height) < LEAST.side || (width > height && width < LEAST.landscapeWidth);
  if (!typing) root.classList.toggle("cramped", cramped);
  cueScrolling();
}

function drawCues() {
  due = false;
  const panel = document.querySelector("dialog[open] .inside");
  const cues = [...(panel ? [panel] : document.querySelectorAll(SCROLLERS))]
    .filter((each) => each.scrollHeight - each.scrollTop - each.clientHeight > SLACK)
    .filter((each) => getComputedStyle(each).overflowY === "auto")
    .map((each) => each.getBoundingClientRect())
    .map(({ left, bottom, width }) =>
      h("div.more-below", { "--x": `${left}px`, "--y": `${bottom}px`, "--width": `${width}px` }, icon("down")),
    );
  patch(scrollCues, cues);
}

export function cueScrolling() {
  if (!due) requestAnimationFrame(drawCues);
  due = true;
}

const sizes = new ResizeObserver(measure);
for (const element of [root, textHeight]) sizes.observe(element);
for (const type of ["scroll", "animationend", "load"]) document.addEventListener(type, cueScrolling, true);
document.fonts.addEventListener("loadingdone", cueScrolling);
