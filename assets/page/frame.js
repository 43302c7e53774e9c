// What is round every game screen: the bar, the line that says what to do, and the goals.

import { button, icon } from "./controls.js";
import { openPanel } from "./panels.js";
import { h } from "./base/dom.js";
import { tr, trCount } from "./base/words.js";
import { entries, menuButton } from "./menu.js";
import { clock, notices } from "./pace.js";
import { part, seat, table } from "./seat.js";

/** @import { Content } from "./base/dom.js" */
/** @import { Goal } from "./parts.js" */

const goals = () => part("goals") ?? { title: tr("Score"), goals: [], warning: "" };

/** @param {string} name @param {{ status?: string, line?: string, tone?: string, untold?: boolean }} said With `untold`, the score is kept for the count. @param {...Content} content */
export function screen(name, { status = table().status, line, tone, untold }, ...content) {
  const { mine } = table();
  const score = untold ? "" : table().score;
  const who = seat.status.name;
  return h(
    `main.${name}`,
    { class: mine && "mine" },
    h(
      "header.bar",
      {},
      h("span.status", {}, status),
      clock(),
      button(
        score ? tr("{name}, score {score}", { name: who, score }) : who,
        showGoals,
        { key: "score", class: "score quiet" },
        h("span.name", {}, who),
        h("b.points", {}, score),
      ),
      button(tr("Key"), showKey, { class: "quiet" }, icon("key")),
      menuButton(),
      ...notices(false),
      goals().warning && h("p.warning", {}, goals().warning),
      h(
        "p.line",
        { role: "status", class: tone },
        tone === "bad" && icon("warning"),
        h("span", {}, line || table().line),
      ),
    ),
    ...content,
  );
}

/** @param {Goal} goal */
const fate = (goal) => (goal.won ? "decided won" : goal.lost ? "decided lost" : "");

/** @param {Goal} goal */
const goalCard = (goal) => [
  h(
    "span.badge",
    { "--share": goal.share, "aria-label": trCount("1 point", "{count} points", goal.points) },
    goal.won ? icon("tick") : goal.lost ? icon("clear") : h("b", {}, goal.points),
  ),
  h("b.name", {}, goal.name),
  h("span.mine", {}, goal.mine),
  h("span.text", {}, goal.text),
  h("span.standing", {}, goal.standing),
];

/** In full where there is room, and as a strip that opens them where there is not. */
export function goalList() {
  const { title, goals: all } = goals();
  const cards = all.map((goal) =>
    button(
      [goal.name, goal.mine, goal.standing].filter(Boolean).join(", "),
      showGoals,
      { key: goal.name, class: `goal ${fate(goal)}` },
      goalCard(goal),
    ),
  );
  return h("div.goals", { role: "group", "aria-label": title }, cards);
}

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
