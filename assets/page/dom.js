// Screens describe their elements, and `patch` changes only what differs, so focus and touches outlive a redraw.

/**
 * @typedef {string | number | boolean | null | undefined} Value
 * @typedef {{ [name: string]: Value | ((event: never) => unknown) }} Props
 * @typedef {{ tag: string, props: Props, children: Child[] }} Tag
 * @typedef {Tag | Element | string} Child
 * @typedef {Child | number | false | null | undefined} Maybe
 * @typedef {Maybe | Maybe[]} Content
 */

export const SVG = "http://www.w3.org/2000/svg";
/** @type {WeakMap<Node, Tag>} */
const described = new WeakMap();

/**
 * `h("p.note", { key, onclick }, ...)`. Text is only ever text.
 * @param {string} selector @param {Props} [props] @param {...Content} content @returns {Tag}
 */
export function h(selector, props = {}, ...content) {
  const [tag, ...classes] = selector.split(".");
  const children = content
    .flat()
    .flatMap((child) => (typeof child === "number" ? [String(child)] : child ? [child] : []));
  return {
    tag,
    props: { ...props, class: [...classes, props.class || ""].join(" ").trim() || null },
    children,
  };
}

/** @param {Element} parent @param {...Content} content */
export function patch(parent, ...content) {
  const spare = new Set(parent.childNodes);
  const pairs = h("", {}, ...content).children.map((child) => {
    const node = child instanceof Element ? child : (match(spare, child) ?? create(parent, child));
    spare.delete(node);
    return { child, node };
  });
  for (const node of spare) node.remove();
  let next = parent.firstChild;
  for (const { child, node } of pairs) {
    if (node === next) next = node.nextSibling;
    else parent.insertBefore(node, next);
    if (typeof child === "string") {
      if (node.nodeValue !== child) node.nodeValue = child;
    } else if (!(child instanceof Element)) update(/** @type {HTMLElement} */ (node), child);
  }
}

/** @param {Set<ChildNode>} nodes @param {Tag | string} child */
function match(nodes, child) {
  for (const node of nodes) {
    if (typeof child === "string") {
      if (node instanceof Text) return node;
      continue;
    }
    const was = described.get(node);
    if (was?.tag === child.tag && identity(was) === identity(child)) return node;
  }
  return undefined;
}

/** @param {Tag} tag */
const identity = ({ props }) => props.key ?? String(props.class).split(" ")[0];

/** @param {Element} parent @param {Tag | string} child @returns {ChildNode} */
function create(parent, child) {
  if (typeof child === "string") return document.createTextNode(child);
  const drawn = child.tag === "svg" || parent.namespaceURI === SVG;
  return drawn ? document.createElementNS(SVG, child.tag) : document.createElement(child.tag);
}

/** @param {HTMLElement} element @param {Tag} now */
function update(element, now) {
  const was = described.get(element)?.props ?? {};
  described.set(element, now);
  for (const name of Object.keys({ ...was, ...now.props })) {
    const value = now.props[name];
    if (value === was[name] || name === "key") continue;
    if (name.startsWith("on")) element.addEventListener(name.slice(2), dispatch);
    else if (name.startsWith("--")) element.style.setProperty(name, String(value ?? ""));
    else if (value == null || (value === false && !name.startsWith("aria-"))) element.removeAttribute(name);
    else element.setAttribute(name, String(value));
  }
  patch(element, now.children);
}

/** @param {Event} event */
function dispatch(event) {
  const listener = described.get(/** @type {Node} */ (event.currentTarget))?.props[`on${event.type}`];
  if (typeof listener === "function") listener(/** @type {never} */ (event));
}

/** @type {() => void} */
let render = () => {};
let due = false;

/** @param {() => void} draw */
export function renderWith(draw) {
  render = draw;
  redraw();
}

/** Draw the page again, once, when the code that is running has finished. */
export function redraw() {
  if (due) return;
  due = true;
  queueMicrotask(() => {
    due = false;
    clearTimeout(soon);
    soon = 0;
    render();
  });
}

const MOMENT = 70; // Milliseconds.
let soon = 0;

/** After a stroke, whose ink is already on show. The verdict usually comes first, and then one redraw serves both. */
export function redrawSoon() {
  soon ||= setTimeout(redraw, MOMENT);
}
