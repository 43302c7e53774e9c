// Screens describe their elements, and `patch` changes only what differs, so focus and touches outlive a redraw.

/**
 * @typedef {string | number | boolean | null | undefined} Value
 * @typedef {{ [name: string]: Value | ((event: never) => unknown) }} Props
 * @typedef {{ tag: string, identity: unknown, props: Props, children: Child[] }} Tag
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
  if (props.class) classes.push(String(props.class));
  return {
    tag,
    identity: props.key ?? classes[0]?.split(" ")[0],
    props: { ...props, class: classes.join(" ").trim() || null },
    children: flattened(content),
  };
}

/** @param {Content[]} content @param {Child[]} [children] */
function flattened(content, children = []) {
  for (const child of content) {
    if (Array.isArray(child)) flattened(child, children);
    else if (typeof child === "number") children.push(String(child));
    else if (child) children.push(child);
  }
  return children;
}

/** @param {Element} parent @param {...Content} content */
export function patch(parent, ...content) {
  fill(parent, flattened(content));
}

/** @param {Element} parent @param {Child[]} children */
function fill(parent, children) {
  if (!inOrder(parent, children)) rearrange(parent, children);
  let next = parent.firstChild;
  for (const child of children) {
    const node = /** @type {HTMLElement} */ (next);
    next = node.nextSibling;
    if (typeof child === "string") {
      if (node.nodeValue !== child) node.nodeValue = child;
    } else if (!(child instanceof Element)) update(node, child);
  }
}

/** As nearly all are, at any one redraw. @param {Element} parent @param {Child[]} children */
function inOrder(parent, children) {
  let node = parent.firstChild;
  for (const child of children) {
    if (!node || !fits(node, child)) return false;
    node = node.nextSibling;
  }
  return !node;
}

/** @param {Element} parent @param {Child[]} children */
function rearrange(parent, children) {
  const spare = new Set(parent.childNodes);
  const nodes = children.map((child) => {
    const node = child instanceof Element ? child : (match(spare, child) ?? create(parent, child));
    spare.delete(node);
    return node;
  });
  for (const node of spare) node.remove();
  let next = parent.firstChild;
  for (const node of nodes) {
    if (node === next) next = node.nextSibling;
    else parent.insertBefore(node, next);
  }
}

/** @param {Set<ChildNode>} nodes @param {Child} child */
function match(nodes, child) {
  for (const node of nodes) if (fits(node, child)) return node;
  return undefined;
}

/** @param {ChildNode} node @param {Child} child */
function fits(node, child) {
  if (typeof child === "string") return node instanceof Text;
  if (child instanceof Element) return node === child;
  const was = described.get(node);
  return was?.tag === child.tag && was.identity === child.identity;
}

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
  for (const name in was) if (!(name in now.props)) assign(element, name, null);
  for (const name in now.props) {
    const value = now.props[name];
    if (value !== was[name] && typeof was[name] !== "function") assign(element, name, value);
  }
  fill(element, now.children);
}

/** @param {HTMLElement} element @param {string} name @param {Props[string]} value */
function assign(element, name, value) {
  if (name === "key") return;
  if (name.startsWith("on")) element.addEventListener(name.slice(2), dispatch);
  else if (name.startsWith("--")) element.style.setProperty(name, String(value ?? ""));
  else if (value == null || (value === false && !name.startsWith("aria-"))) element.removeAttribute(name);
  else element.setAttribute(name, String(value));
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
