// Lists the text and controls on show that are cut off, covered, on top of one another, or out of reach.
() => {
  const SLACK = 2.5;
  const top = document.querySelector("dialog[open]") ?? document.querySelector("main");
  const faults = new Set();
  const named = (node) => `${(node.closest("[class]") ?? node).getAttribute("class") ?? node.tagName}`;
  const shown = (element) => element.checkVisibility({ visibilityProperty: true }) && !element.closest("svg");

  const items = [];
  const walker = document.createTreeWalker(top, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const text = walker.currentNode;
    if (!text.data.trim() || !shown(text.parentElement)) continue;
    const range = new Range();
    range.selectNode(text);
    // A line's box is taller than its letters.
    const boxes = () =>
      [...range.getClientRects()].map(({ x, y, width, height }) => new DOMRect(x, y + height * 0.2, width, height * 0.6));
    items.push({ element: text.parentElement, name: `"${text.data}"`, boxes, text });
  }
  for (const element of top.querySelectorAll("button, a, input, [role=application]")) {
    const name = `[${element.getAttribute("aria-label") ?? element.textContent}]`;
    if (shown(element)) items.push({ element, name, boxes: () => [element.getBoundingClientRect()] });
  }

  /** What a player can scroll to, on each axis. */
  function reach(element, axis) {
    const [start, length, scrolled, whole, overflow] = {
      x: ["left", "width", "scrollLeft", "scrollWidth", "overflowX"],
      y: ["top", "height", "scrollTop", "scrollHeight", "overflowY"],
    }[axis];
    const { [overflow]: kind, display } = getComputedStyle(element);
    if (kind === "visible" || display === "contents") return null;
    const box = element.getBoundingClientRect();
    const from = box[start] - element[scrolled];
    return kind === "auto" ? [from, from + element[whole] + 2, true] : [box[start], box[start] + box[length]];
  }

  for (const item of items) {
    // A long name may end in an ellipsis.
    item.shortened = item.text && getComputedStyle(item.element).textOverflow === "ellipsis";
    if (item.shortened && item.text.length < 8 && item.element.scrollWidth > item.element.clientWidth + 1)
      faults.add(`${item.name} is shortened`);
    if (item.shortened) item.boxes = () => [item.element.getBoundingClientRect()];
    item.seen = item.boxes();
    item.scroller = top;
    for (const [axis, start, end, screen] of [["x", "left", "right", innerWidth], ["y", "top", "bottom", innerHeight]]) {
      let boxes = item.seen;
      const outside = (from, to) => boxes.some((box) => box[start] < from - SLACK || box[end] > to + SLACK);
      for (let around = item.text ? item.element : item.element.parentElement; around; around = around.parentElement) {
        const range = reach(around, axis);
        if (range && outside(range[0], range[1])) faults.add(`${item.name} is cut off by ${named(around)}`);
        if (range?.[2]) {
          boxes = [around.getBoundingClientRect()];
          if (item.scroller === top || item.scroller.contains(around)) item.scroller = around;
        }
        if (around === top) break;
      }
      if (outside(0, screen)) faults.add(`${item.name} is off the screen`);
    }
    if (item.text) {
      const frame = item.element.closest("button, .card, .goal, td, th")?.getBoundingClientRect();
      const spills = (box) => box.left < frame.left - SLACK || box.right > frame.right + SLACK ||
        box.top < frame.top - SLACK || box.bottom > frame.bottom + SLACK;
      if (frame && getComputedStyle(item.element).position !== "absolute" && item.seen.some(spills))
        faults.add(`${item.name} spills out of its box`);
      for (const { 0: word, index } of item.shortened ? [] : item.text.data.matchAll(/\p{L}{2,9}(?!\p{L})/gu)) {
        const range = new Range();
        range.setStart(item.text, index);
        range.setEnd(item.text, index + word.length);
        if (range.getClientRects().length > 1) faults.add(`"${word}" is broken in two, in ${named(item.element)}`);
      }
    } else {
      const least = item.element.matches("[role=application]") ? 120 : 24;
      if (Math.min(item.seen[0].width, item.seen[0].height) < least) faults.add(`${item.name} is too small`);
    }
  }

  const meet = (one, other) =>
    Math.min(one.right, other.right) - Math.max(one.left, other.left) > SLACK &&
    Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top) > SLACK;
  /** Only what shows in its scroller can lie on something outside it. */
  const inView = (item, other) => {
    if (item.scroller.contains(other.element)) return item.seen;
    const { left, top, right, bottom } = item.scroller.getBoundingClientRect();
    return item.seen.flatMap((box) => ({
      left: Math.max(box.left, left), top: Math.max(box.top, top),
      right: Math.min(box.right, right), bottom: Math.min(box.bottom, bottom),
    }));
  };
  items.forEach((item, index) => {
    for (const other of items.slice(index + 1)) {
      const nested = [[item, other], [other, item]].some(([a, b]) => !a.text && a.element.contains(b.element));
      // A file input lies unseen over its label, and a card's note hangs on its rim.
      if (nested || other.element.matches("[type=file]") || (item.element.matches(".note") && !other.text)) continue;
      if (inView(item, other).some((one) => inView(other, item).some((box) => meet(one, box))))
        faults.add(`${item.name} lies on ${other.name}`);
    }
  });

  const scrolls = [top, ...top.querySelectorAll("*")].filter(
    (each) => getComputedStyle(each).overflowY === "auto" && each.scrollHeight - each.scrollTop - each.clientHeight > 12,
  );
  if (scrolls.length > document.querySelectorAll(".more-below").length)
    faults.add(`${scrolls.map(named)} scrolls with no sign of it`);
  return [...faults];
}
