// What the laptop says beside any screen: the round's clock, its notices, and that the game is unsaved.

import { icon } from "./controls.js";
import { h } from "./base/dom.js";
import { part, seat } from "./seat.js";

// These come and go unasked, so they must move nothing under a finger.
const PASSING = ["nudged", "rolling"];

export function clock() {
  const { clock: face, online } = seat.status;
  if (!face) return null;
  const stopped = face.stopped || !online;
  return h(
    "span.clock",
    { key: "clock", role: "timer", "aria-label": face.about, class: stopped ? "stopped" : face.urgent && "urgent" },
    stopped && icon("pause"),
    face.text,
  );
}

const unsaved = () => seat.status.unsaved && h("p.notice", { key: "unsaved", role: "alert" }, seat.status.unsaved);

/** Those that lie over the screen, or those that stay in its bar. @param {boolean} passing */
export const notices = (passing) => [
  !passing && unsaved(),
  ...(part("notices") ?? [])
    .filter((notice) => PASSING.includes(notice.key) === passing)
    .map(({ key, text }) => h("p.notice", { key, role: "alert", class: passing && "passing" }, text)),
];
