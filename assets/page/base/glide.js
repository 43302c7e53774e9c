// Moves a layer under a finger. This is the page's one speed trick (see docs/speed.md).
//
// Chromium sorts the whole page into layers again at each change of a transform, unless the layer has an animation
// to come. So a gliding layer is given one that never begins, and that would change nothing if it did. The transform
// is set in the plain way, so a browser that ignores the animation shows the same picture, with more work.

const NEVER = 1e9; // Milliseconds.
/** @type {WeakMap<HTMLElement, Animation>} */
const waiting = new WeakMap();

/** @param {HTMLElement} layer @param {string} transform */
export function glide(layer, transform) {
  layer.style.transform = transform;
  if (!waiting.has(layer)) waiting.set(layer, layer.animate({ transform: ["none", "none"] }, { delay: NEVER, duration: 1 }));
}

/** Back in its place, with no animation left. @param {HTMLElement} layer */
export function land(layer) {
  layer.style.transform = "";
  waiting.get(layer)?.cancel();
  waiting.delete(layer);
}
