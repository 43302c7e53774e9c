// The menu, and the rules in a few lines. Both are in the lobby too.

import { actionButton, perform, studioButtons } from "./actions.js";
import { h } from "./base/dom.js";
import { loadWords, moving, prefer, theme } from "./base/look.js";
import { firmness, hasStylus } from "./base/stylus.js";
import { tr, words } from "./base/words.js";
import { picture } from "./base/pictures.js";
import { button, icon } from "./controls.js";
import { closePanel, confirm, openPanel } from "./panels.js";
import { net, part, seat, table } from "./seat.js";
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

function aboutLeaving() {
  const { online, sitting } = seat.status;
  if (!online) return tr("This phone is cut off, so the laptop will not hear that you left. If you stay, it reconnects by itself.");
  if (sitting) return tr("Your seat stays in the game, but coming back needs a yes on the laptop.");
  return tr("To come back, scan the code again.");
}

const leave = () => confirm(tr("Leave the table?"), aboutLeaving(), tr("Leave"), () => net.leave());

const showRules = () => openPanel(tr("How to play"), () => entries(rules()));

/** @param {string} code */
async function speak(code) {
  prefer("language", code);
  net.retryNow();
  await loadWords();
  closePanel();
}

export const languageChoices = () =>
  h(
    "div.choices.languages",
    { role: "group", "aria-label": tr("Language") },
    Object.entries(words.names).map(([code, name]) =>
      button(name, () => speak(code), { "aria-pressed": code === words.language, lang: code, translate: "no" }),
    ),
  );

const pressureCurve = () =>
  h(
    "label.pressure",
    {},
    tr("Pen pressure, from light to firm"),
    h("input", {
      type: "range",
      min: -1,
      max: 1,
      step: 0.2,
      value: firmness(),
      onchange: (/** @type {Event & { target: HTMLInputElement }} */ { target }) => prefer("firmness", target.value),
    }),
  );

const menu = () => [
  rules().length > 0 && button(tr("How to play"), showRules, {}, icon("help"), tr("How to play")),
  ...offered(),
  ...(table()?.mine && !part("studio") ? studioButtons(closePanel) : []),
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
  hasStylus() && pressureCurve(),
  languageChoices(),
  button(tr("Leave the table"), leave),
  aboutLocking(),
];

export const menuButton = () =>
  button(tr("Menu"), () => openPanel(tr("Menu"), menu), { class: "quiet menu" }, icon("more"));
