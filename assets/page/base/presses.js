// One gesture does one thing: no second tap or key repeat acts on what replaced its target, and no palm presses.

const DOUBLE = 400; // Milliseconds.
const NEAR = 30; // Pixels.
const AFTER_PEN = 500;
/** @type {{ x: number, y: number, until: number, pressed: Element | null, name: string }} */
let last = { x: 0, y: 0, until: 0, pressed: null, name: "" };
let penUntil = 0;
let palm = false;

/** @param {EventTarget | null} target */
const control = (target) => (target instanceof Element ? target.closest("button, [role=button]") : null);
/** @param {Element} element */
const nameOf = (element) => element.getAttribute("aria-label") ?? element.textContent ?? "";

/** Whether a touch is the hand that holds a pen. @param {PointerEvent} event */
export const isPalm = (event) => event.pointerType === "touch" && performance.now() < penUntil;

/** Whether a touch is the second half of a double tap on a button. @param {{ x: number, y: number }} at */
export const isEcho = (at) =>
  performance.now() < last.until && Math.hypot(at.x - last.x, at.y - last.y) < NEAR;

/** After a redraw, a new button under the finger that has just pressed waits a moment, and says so. */
export function holdReplacement() {
  const wait = last.until - performance.now();
  const under = wait > 0 && control(document.elementFromPoint(last.x, last.y));
  if (!under || under.hasAttribute("aria-disabled")) return;
  if (under === last.pressed && nameOf(under) === last.name) return;
  under.setAttribute("aria-disabled", "true");
  setTimeout(() => under.removeAttribute("aria-disabled"), wait);
}

/** @param {Event} event */
function swallow(event) {
  event.preventDefault();
  event.stopPropagation();
}

export function guardPresses() {
  /** @param {PointerEvent} event */
  const felt = (event) => {
    if (event.pointerType === "pen") penUntil = performance.now() + AFTER_PEN;
    if (event.type === "pointerdown") palm = isPalm(event);
  };
  for (const type of /** @type {const} */ (["pointerdown", "pointermove", "pointerup"])) {
    addEventListener(type, felt, true);
  }
  addEventListener(
    "keydown",
    (event) => event.repeat && control(event.target) && /^(Enter| )$/.test(event.key) && swallow(event),
    true,
  );
  addEventListener(
    "click",
    (event) => {
      const pressed = control(event.target);
      if (!pressed || !event.detail) return;
      if (palm || pressed.hasAttribute("aria-disabled")) swallow(event);
      else
        last = { x: event.x, y: event.y, until: performance.now() + DOUBLE, pressed, name: nameOf(pressed) };
    },
    true,
  );
}
