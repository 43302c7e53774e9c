// What is round every game screen: the bar, the line that says what to do, the goals and the menu.

import { actionButton, perform } from "./actions.js";
import { button, icon } from "./controls.js";
import { closePanel, confirm, openPanel } from "./panels.js";
import { h } from "./base/dom.js";
import { moving, prefer, theme, tr } from "./base/look.js";
import { picture } from "./base/pictures.js";
import { net, part, seat, table } from "./seat.js";

/** @import { Content } from "./base/dom.js" */
/** @import { Goal, KeyLine } from "./parts.js" */

const goals = () => part("goals") ?? { title: tr("Score"), goals: [], warning: "" };

/** @param {string} name @param {{ line?: string, tone?: string, untold?: boolean }} said With `untold`, the score is kept for the count. @param {...Content} content */
export function screen(name, { line, tone, untold }, ...content) {
  const { status, mine } = table();
  const score = untold ? "" : table().score;
  const who = seat.status.name;
  return h(
    `main.${name}`,
    { class: mine && "mine" },
    h(
      "header.bar",
      {},
      h("span.status", {}, status),
      button(
        score ? tr("{name}, score {score}", { name: who, score }) : who,
        showGoals,
        { key: "score", class: "score quiet" },
        h("span.name", {}, who),
        h("b.points", {}, score),
      ),
      button(tr("Key"), showKey, { class: "quiet" }, icon("key")),
      button(tr("Menu"), showMenu, { class: "quiet" }, icon("more")),
    ),
    h(
      "p.line",
      { role: "status", class: tone },
      tone === "bad" && icon("warning"),
      h("span", {}, line || table().line),
    ),
    ...content,
  );
}

/** They stay for as long as they are true. */
export const standingNotices = () =>
  (part("notices") ?? []).map(({ key, text }) => h("p.notice", { key, role: "alert" }, text));

/** @param {Goal} goal */
const fate = (goal) => (goal.won ? "decided won" : goal.lost ? "decided lost" : "");

/** @param {Goal} goal */
const goalCard = (goal) => [
  h(
    "span.badge",
    { "--share": goal.share, "aria-label": tr("{points} points", { points: goal.points }) },
    goal.won ? icon("tick") : goal.lost ? icon("clear") : h("b", {}, goal.points),
  ),
  h("b.name", {}, goal.name),
  h("span.mine", {}, goal.mine),
  h("span.text", {}, goal.text),
  h("span.standing", {}, goal.standing),
];

/** In full where there is room, and as a strip that opens them where there is not. */
export function goalList() {
  const { title, goals: all, warning } = goals();
  const cards = all.map((goal) =>
    button(
      [goal.name, goal.mine, goal.standing].filter(Boolean).join(", "),
      showGoals,
      { key: goal.name, class: `goal ${fate(goal)}` },
      goalCard(goal),
    ),
  );
  return h(
    "div.goals",
    { role: "group", "aria-label": title },
    warning && h("p.warning", {}, warning),
    cards,
  );
}

/** @param {KeyLine[]} all */
export const entries = (all) =>
  h(
    "ul.entries",
    {},
    all.map((entry) =>
      h(
        "li",
        { key: entry.name },
        entry.picture && picture(entry.picture),
        h("span", {}, h("b", {}, entry.name), h("small", {}, entry.text)),
        h("b.points", {}, entry.points),
      ),
    ),
  );

/** Every goal in full, with how near everybody is when that may be told. */
export const race = () =>
  h(
    "ul.goal-list",
    {},
    goals().goals.map((goal) => h("li.goal", { class: fate(goal) }, goalCard(goal))),
  );

function showGoals() {
  openPanel(goals().title, () => [
    goals().warning && h("p.warning", {}, goals().warning),
    race(),
    h("h3", {}, part("earnedTitle")),
    entries(part("earned") ?? []),
  ]);
}

const showKey = () => openPanel(tr("Key"), () => entries(part("key") ?? []));

export const takeBackButton = () =>
  part("menu")
    .filter(({ key }) => key === "take_back")
    .map((action) => actionButton(action));

/** An entry closes the menu, unless it is a toggle. */
const menuEntries = () =>
  (part("menu") ?? []).map((action) =>
    actionButton(action, {
      onclick() {
        if (action.on === null) closePanel();
        perform(action);
      },
    }),
  );

function showMenu() {
  /** @param {string} name @param {string} setting @param {string} value @param {boolean} on */
  const choice = (name, setting, value, on) =>
    button(name, () => prefer(setting, value), { "aria-pressed": on });
  openPanel(tr("Menu"), () => [
    h(
      "div.choices",
      { role: "group", "aria-label": tr("Theme") },
      choice(tr("Night"), "theme", "night", theme() === "night"),
      choice(tr("Paper"), "theme", "paper", theme() === "paper"),
    ),
    h(
      "div.choices",
      { role: "group", "aria-label": tr("Motion") },
      choice(tr("With motion"), "motion", "on", moving()),
      choice(tr("No motion"), "motion", "off", !moving()),
    ),
    ...menuEntries(),
    button(tr("Leave the table"), () =>
      confirm(
        tr("Leave the table?"),
        tr("Your seat stays in the game, but coming back needs a yes on the laptop."),
        tr("Leave"),
        () => net.leave(),
      ),
    ),
  ]);
}
