// One gesture does one thing: no second tap or key repeat acts on what replaced its target, and no palm presses.

const DOUBLE = 400; // Milliseconds.
const NEAR = 30; // Pixels.
const AFTER_PEN = 500;
const LONGEST_TAP = 700;
// Widths in pixels. A fingertip is 25 to 50, a flat finger 100 to 130, and a palm from 230.
const PALM = 200;
const PALM_BESIDE_A_PEN = 70;
const SLIP = 12; // How far a tap may slide.
/** @type {{ x: number, y: number, until: number, pressed: Element | null, name: string }} */
let last = { x: 0, y: 0, until: 0, pressed: null, name: "" };
let penUntil = 0;
let palm = false;
/** @type {Element | null} */
let aimedAt = null;

/** @param {EventTarget | null} target */
const control = (target) => (target instanceof Element ? target.closest("button, [role=button]") : null);
/** @param {Element} element */
const nameOf = (element) => element.getAttribute("aria-label") ?? element.textContent ?? "";

/** @param {PointerEvent} event */
export const isWide = ({ pointerType, width, height }) =>
  pointerType === "touch" && Math.min(width, height) >= (penUntil ? PALM_BESIDE_A_PEN : PALM);

/** Whether a touch is the side of a hand: it is wide, or a pen is near. @param {PointerEvent} event */
export const isPalm = (event) =>
  isWide(event) || (event.pointerType === "touch" && performance.now() < penUntil);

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

/** While a thumb rests on the glass, a browser makes no click of another finger's tap. So this does. */
function tapBesideAThumb() {
  /** @type {PointerEvent | null} */
  let down = null;
  addEventListener("pointerdown", (event) => (down = event), true);
  addEventListener("pointerup", (up) => {
    const tap = down;
    if (tap?.pointerId !== up.pointerId || up.pointerType !== "touch" || up.isPrimary) return;
    const pressed = control(tap.target);
    // A surface makes its own clicks.
    if (!pressed || pressed.closest(".surface, :disabled")) return;
    if (up.timeStamp - tap.timeStamp > LONGEST_TAP || Math.hypot(up.x - tap.x, up.y - tap.y) > SLIP) return;
    // Some browsers do make one, and so the touch's end is kept from them.
    tap.target?.addEventListener("touchend", (end) => end.cancelable && end.preventDefault(), { once: true });
    pressed.dispatchEvent(new MouseEvent("click", { bubbles: true, detail: 1, clientX: up.x, clientY: up.y }));
  });
}

export function guardPresses() {
  tapBesideAThumb();
  /** @param {PointerEvent} event */
  const felt = (event) => {
    if (event.pointerType === "pen") penUntil = performance.now() + AFTER_PEN;
    if (event.type === "pointerdown") [palm, aimedAt] = [isPalm(event), control(event.target)];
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
      // Another player's move can replace a button between a finger's landing and its lifting.
      const replaced = aimedAt?.isConnected === false;
      aimedAt = null;
      if (palm || replaced || pressed.hasAttribute("aria-disabled")) swallow(event);
      else
        last = { x: event.x, y: event.y, until: performance.now() + DOUBLE, pressed, name: nameOf(pressed) };
    },
    true,
  );
}
