// Panels slide over the screen, one on another. Only the player closes one, by Close, Back or a tap beside it.

import { h, patch, redraw } from "./base/dom.js";
import { tr } from "./base/words.js";
import { isEcho } from "./base/presses.js";
import { button, icon } from "./controls.js";
import { seat, table } from "./seat.js";

/**
 * @import { Content } from "./base/dom.js"
 * @typedef {object} Options
 * @property {boolean} [thisMove] Its buttons are about the decision that is due. Once that is past, it says so instead.
 * @typedef {{ title: string, content: () => Content, move: string | null, wanted: boolean }} Panel
 */

const dialog = document.body.appendChild(document.createElement("dialog"));
/** @type {Panel[]} */
const stack = [];
let sitting = "";
let pressedBeside = false;
/** What Back does with no panel open. @type {(() => unknown) | null} */
let leaveScreen = null;

/** The browser's history has at least one entry for each open panel, so Back never reaches past them. */
const entries = () => Number(history.state?.panels ?? 0);
let entriesBefore = entries();

addEventListener("popstate", () => {
  if (entries() < entriesBefore) (stack.length ? closeTopPanel : leaveScreen)?.();
  entriesBefore = entries();
});
// Escape, and Android's Back.
dialog.addEventListener("close", () => dialog.open || closeTopPanel());
dialog.addEventListener("pointerdown", (event) => (pressedBeside = event.target === dialog && !isEcho(event)));
dialog.addEventListener("click", (event) => event.target === dialog && pressedBeside && closePanel());

const move = () => `${table().prompt} ${table().screen}`;

/** `content` is called at every redraw, on whatever screen the game has reached. A title that is already open is returned to.
 * @param {string} title @param {() => Content} content @param {Options} [options] */
export function openPanel(title, content, { thisMove } = {}) {
  const open = stack.findIndex((panel) => panel.title === title);
  if (open >= 0) stack.length = open;
  stack.push({ title, content, move: thisMove ? move() : null, wanted: Boolean(table()?.mine) });
  catchBack();
  redraw();
}

function catchBack() {
  const needed = stack.length + Number(Boolean(leaveScreen));
  while (entries() < needed) history.pushState({ panels: (entriesBefore = entries() + 1) }, "");
}

/** For a screen that lies over the game, as a panel does. @param {(() => unknown) | null} leave */
export function onBack(leave) {
  const first = leave && !leaveScreen;
  leaveScreen = leave;
  if (first) catchBack();
}

/** Back to the game, from however many panels. */
export function closePanel() {
  stack.length = 0;
  redraw();
}

export const panelIsOpen = () => stack.length > 0;

export function closeTopPanel() {
  stack.pop();
  redraw();
}

/** @param {string} title @param {string} text @param {string} answer @param {() => unknown} act @param {Options} [options] */
export function confirm(title, text, answer, act, options) {
  const agree = () => {
    closePanel();
    act();
  };
  const choices = () =>
    h("div.choices", {}, button(tr("Cancel"), closeTopPanel), button(answer, agree, { class: "primary" }));
  openPanel(title, () => [h("p", {}, text), choices()], options);
}

/** Returns whether one is open. Nothing outside it can then be read, so it shows the notices. @param {Content} notices */
export function drawPanel(notices) {
  const now = seat.status.phase === "playing" ? seat.status.sitting : "";
  // What was opened in the lobby stays as the game begins. What belongs to one game ends with it.
  if (sitting && sitting !== now) stack.length = 0;
  sitting = now;
  const panel = stack[stack.length - 1];
  if (!panel) {
    if (dialog.open) dialog.close();
    patch(dialog);
    return false;
  }
  const { title, content } = panel;
  panel.wanted &&= Boolean(table()?.mine);
  const past = panel.move !== null && panel.move !== move();
  if (dialog.getAttribute("aria-label") !== title) dialog.setAttribute("aria-label", title);
  patch(
    dialog,
    h(
      "header",
      {},
      stack.length > 1 && button(tr("Back"), closeTopPanel, { class: "quiet" }, icon("back")),
      h("h2", {}, title),
      table()?.mine && !panel.wanted && h("span.called", { role: "status" }, tr("Your turn")),
      button(tr("Close"), closePanel, { class: "quiet" }, icon("clear")),
    ),
    h("div.inside", { key: title }, past ? h("p", {}, tr("The game has moved on since then.")) : content()),
    notices,
  );
  if (!dialog.open) dialog.showModal();
  return true;
}
