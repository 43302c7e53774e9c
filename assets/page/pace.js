// What the laptop says beside any screen: the round's clock, and that the game is unsaved.

import { icon } from "./controls.js";
import { h } from "./base/dom.js";
import { seat } from "./seat.js";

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

export const unsaved = () =>
  seat.status.unsaved && h("p.cut-off", { key: "unsaved", role: "alert" }, icon("warning"), seat.status.unsaved);
