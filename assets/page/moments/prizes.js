// An objective that has just been won is held up, and flies to each of its winners.

import { h, patch } from "../base/dom.js";
import { icon } from "../controls.js";
import { table } from "../seat.js";

/** @import { Goal } from "../parts.js" */

// Milliseconds. The first waits for the new objects to draw themselves.
const FIRST = 1100;
const LASTS = 1900;
const APART = 1400;

/** A winner's score, or the edge of the screen beyond which it lies. @param {number} seat */
function scoreOf(seat) {
  const beside = document.querySelector(`main [data-seat="${seat}"] .caption`);
  const box = (beside ?? (seat === table().seat ? document.querySelector(".bar .score") : null))?.getBoundingClientRect();
  return box ? [box.right - 20, Math.min(box.y + box.height / 2, innerHeight)] : [innerWidth / 2, innerHeight];
}

/** @param {Goal} goal */
function prize(goal) {
  const mine = goal.takers.includes(table().seat);
  return h(
    "div.prize",
    { class: mine ? "mine" : goal.lost && "lost" },
    icon(goal.lost ? "clear" : "crown"),
    h("b", {}, goal.name),
    h("span", {}, goal.standing),
  );
}

/** @param {Goal[]} goals @param {HTMLElement} layer @param {AbortSignal} ended */
export async function fly(goals, layer, ended) {
  if (ended.aborted) return;
  const flights = goals.flatMap((goal, turn) => goal.takers.map((seat) => ({ goal, seat, turn })));
  patch(layer, ...flights.map(({ goal }) => prize(goal)));
  const flown = flights.map(({ seat, turn }, index) => {
    const card = layer.children[index];
    const [from, [x, y]] = [card.getBoundingClientRect(), scoreOf(seat)];
    const there = `translate(${x - from.x - from.width / 2}px, ${y - from.y - from.height / 2}px)`;
    const frames = [
      { opacity: 0, transform: "translate(0, 0) scale(0.6)", easing: "cubic-bezier(0.3, 1.6, 0.6, 1)" },
      { opacity: 1, transform: "translate(0, 0) scale(1)", offset: 0.16 },
      { opacity: 1, transform: "translate(0, 0) scale(1)", offset: 0.62, easing: "ease-in-out" },
      { opacity: 1, transform: `${there} scale(0.25)`, offset: 0.92 },
      { opacity: 0, transform: `${there} scale(0.05)` },
    ];
    return card.animate(frames, { delay: FIRST + turn * APART, duration: LASTS }).finished;
  });
  await Promise.allSettled(flown);
}
