// The studio's screen. The game goes on behind it.

import { actionButton, perform } from "../actions.js";
import { h } from "../base/dom.js";
import { tr } from "../base/words.js";
import { stacks } from "../boards.js";
import { button, icon } from "../controls.js";
import { screen } from "../frame.js";
import { panelIsOpen } from "../panels.js";
import { net, notify, part, seat, send } from "../seat.js";
import { anyColour, brushButtons, colourButtons, widthButtons } from "./box.js";
import { keepTypedName, pileLayers, surface, told, unit } from "./strokes.js";

/** @import { Action, Naming } from "../parts.js" */

let leaving = 0;

/** @param {Action} action */
function choose(action) {
  surface.finish();
  keepTypedName();
  notify("");
  perform(action);
}

export const leave = () => choose(told().actions[told().actions.length - 1]);

/** Once the table waits, the studio gives way: but only when the hand has rested, so that it costs no stroke. */
function giveWay() {
  const { due, naming, leaveAfter } = told();
  clearTimeout(leaving);
  if (!due || naming || net.pending().length) return;
  leaving = setTimeout(() => {
    if (!part("studio")) return;
    if (surface.busy || panelIsOpen()) giveWay();
    else send({ do: "leave_studio" });
  }, leaveAfter * 1000);
}

/** @param {Naming} naming */
function askName({ question, name, at, longest }) {
  /** @param {SubmitEvent} event */
  const onsubmit = (event) => {
    event.preventDefault();
    if (!keepTypedName()) send({ do: "paint_pick" });
  };
  queueMicrotask(() => {
    const field = document.querySelector(".naming input:not([data-asked])");
    if (!(field instanceof HTMLInputElement)) return;
    field.dataset.asked = "yes";
    field.focus();
    field.select();
  });
  return h(
    "form.naming",
    { key: String(at), onsubmit },
    h("label", {}, question, h("input", { type: "text", name: "name", value: name, maxlength: longest, autocomplete: "off" })),
    h("button.primary", {}, tr("OK")),
    button(tr("Cancel"), () => send({ do: "paint_pick" }), { class: "quiet" }, icon("clear")),
  );
}

function painting() {
  const [{ board }, { names, title, tip }] = [part("studioBoard"), told()];
  surface.frame(`${seat.status.sitting} ${board.box}`, board.box);
  if (surface.element.getAttribute("aria-label") !== title) surface.element.setAttribute("aria-label", title);
  surface.element.title = tip;
  const [ground, ...over] = stacks(board);
  const tags = names.map(({ name, at }) => {
    const [x, y] = surface.camera.pixelOf(at.map((value) => value * unit()));
    return h("span.given", { "--x": `${x}px`, "--y": `${y}px`, translate: "no" }, name);
  });
  return surface.show([ground, ...pileLayers().flatMap((layer, at) => [layer, over[at]])], tags);
}

export function studio() {
  const now = told();
  const step = (/** @type {Action} */ action) =>
    button(action.text, () => choose(action), { key: action.key, disabled: !action.enabled && !net.pending().length }, icon(action.icon));
  giveWay();
  return screen(
    "studio",
    { line: now.pressing ? now.line : now.tip, status: now.title, tone: now.due ? "won" : "" },
    now.naming && askName(now.naming),
    h("div.stage", {}, painting()),
    h(
      "div.paint-box",
      { "--ink": now.colour },
      h(
        "div.brushes",
        { role: "group", "aria-label": tr("Tools") },
        brushButtons(now.tools, choose),
      ),
      h("div.widths", {}, widthButtons(now.widths, choose), step(now.undo), step(now.redo)),
      h(
        "div.colours",
        { role: "group", "aria-label": tr("Colours") },
        colourButtons(now.colours, choose),
        anyColour(now.anyColour, now.colour, (colour) => send({ do: "paint_colour", colour })),
        colourButtons(now.recent, choose),
      ),
    ),
    h("div.actions", {}, now.actions.map((action) => actionButton(action, { onclick: () => choose(action) }))),
  );
}
