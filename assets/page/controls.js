// The small things that every screen is made of.

import { h, redraw } from "./base/dom.js";
import { look } from "./base/look.js";
import { isPalm } from "./base/presses.js";

/** @import { Content, Props } from "./base/dom.js" */

const DRAG_FROM = 16; // Pixels.
let dragging = false;

/** @param {string} name @param {Props} [props] */
export const icon = (name, props = {}) =>
  h("svg.icon", { viewBox: "0 0 24 24", "aria-hidden": true, ...props }, h("path", { d: look.icons[name] }));

/** @param {string} name @param {() => unknown} press @param {Props} [props] @param {...Content} content */
export function button(name, press, props = {}, ...content) {
  const onclick = () => {
    press();
    redraw();
  };
  const named = { type: "button", key: name, "aria-label": content.length ? name : null };
  return h("button", { ...named, onclick, ...props }, ...(content.length ? content : [name]));
}

/** An icon above its name. @param {string} name @param {string} sign @param {() => unknown} press @param {Props} [props] */
export const tool = (name, sign, press, props = {}) =>
  button(name, press, { class: "tool", ...props }, icon(sign), h("span", {}, name));

/** A button inside an SVG. @param {string} name @param {() => unknown} press @param {Props} props @param {...Content} content */
export function spot(name, press, props, ...content) {
  /** @param {KeyboardEvent} event */
  const onkeydown = (event) => {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    press();
  };
  return h(
    "g.spot",
    { role: "button", tabindex: 0, "aria-label": name, onclick: press, onkeydown, ...props },
    ...content,
  );
}

/** @typedef {{ begin(): void, move(at: PointerEvent): void, end(at: PointerEvent | null): void }} Carrying */

/** A mouse ends its drag with a click. One that no pointer made is meant. @param {MouseEvent} click */
const ignore = (click) => click.detail && click.stopPropagation();

/** Props for a button that can also be dragged. A drag is then no press. @param {Carrying} carrying @returns {Props} */
export const draggable = (carrying) => ({
  /** Or else a quick drag ends in an unseen fling, and the next tap only stops that. @param {TouchEvent} event */
  ontouchmove: (event) => dragging && event.cancelable && event.preventDefault(),
  /** @param {PointerEvent} down */
  onpointerdown(down) {
    if (down.button || isPalm(down)) return;
    const listening = new AbortController();
    let begun = false;
    /** @param {PointerEvent} event */
    const follow = (event) => {
      if (event.pointerId !== down.pointerId) return;
      if (event.type !== "pointermove") {
        listening.abort();
        dragging = false;
        if (!begun) return;
        carrying.end(event.type === "pointerup" ? event : null);
        addEventListener("click", ignore, true);
        for (const next of ["pointerdown", "keydown"]) {
          addEventListener(next, () => removeEventListener("click", ignore, true), {
            capture: true,
            once: true,
          });
        }
      } else if (begun || Math.hypot(event.x - down.x, event.y - down.y) > DRAG_FROM) {
        if (!begun) carrying.begin();
        dragging = begun = true;
        carrying.move(event);
      }
    };
    for (const type of /** @type {const} */ (["pointermove", "pointerup", "pointercancel"])) {
      addEventListener(type, follow, { signal: listening.signal });
    }
  },
});
