// The menu, and the rules in a few lines. Both are in the lobby too.

import { actionButton, perform } from "./actions.js";
import { h } from "./base/dom.js";
import { moving, prefer, theme, tr } from "./base/look.js";
import { picture } from "./base/pictures.js";
import { button, icon } from "./controls.js";
import { closePanel, confirm, openPanel } from "./panels.js";
import { net, part, seat } from "./seat.js";
import { soundControls } from "./sound.js";

/** @param {import("./parts.js").KeyLine[]} all */
export const entries = (all) =>
  h(
    "ul.entries",
    {},
    all.map((entry) =>
      h(
        "li",
        { key: entry.name },
        entry.picture && picture(entry.picture),
        h("span", {}, h("b", {}, entry.name), entry.diagram && picture(entry.diagram, { class: "diagram", viewBox: "0 0 320 48" }), h("small", {}, entry.text)),
        entry.points && h("b.points", {}, entry.points),
      ),
    ),
  );

export const rules = () => part("rules") ?? seat.status.rules;

/** A page on plain http may not keep the screen on. */
export const aboutLocking = () =>
  h("p.hint", {}, tr("To keep this phone awake, lengthen its Auto-Lock or screen timeout. If it locks, your seat waits."));

/** An entry closes the menu, unless it is a toggle. */
const offered = () =>
  (part("menu") ?? []).map((action) =>
    actionButton(action, {
      onclick() {
        if (action.on === null) closePanel();
        perform(action);
      },
    }),
  );

/** @param {string} name @param {string} setting @param {string} value @param {boolean} on */
const choice = (name, setting, value, on) => button(name, () => prefer(setting, value), { "aria-pressed": on });

const leave = () =>
  confirm(
    tr("Leave the table?"),
    seat.status.sitting
      ? tr("Your seat stays in the game, but coming back needs a yes on the laptop.")
      : tr("To come back, scan the code again."),
    tr("Leave"),
    () => net.leave(),
  );

const showRules = () => openPanel(tr("How to play"), () => entries(rules()));

const menu = () => [
  rules().length > 0 && button(tr("How to play"), showRules, {}, icon("help"), tr("How to play")),
  ...offered(),
  h(
    "div.choices",
    { role: "group", "aria-label": tr("Theme") },
    choice(tr("Night"), "theme", "night", theme() === "night"),
    choice(tr("Paper"), "theme", "paper", theme() === "paper"),
  ),
  h(
    "div.choices",
    { key: "motion", role: "group", "aria-label": tr("Motion") },
    choice(tr("With motion"), "motion", "on", moving()),
    choice(tr("No motion"), "motion", "off", !moving()),
  ),
  soundControls(),
  button(tr("Leave the table"), leave),
  aboutLocking(),
];

export const menuButton = () =>
  button(tr("Menu"), () => openPanel(tr("Menu"), menu), { class: "quiet menu" }, icon("more"));
