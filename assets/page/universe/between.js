// Between drawings: waiting for the others, the reveal, and the vote.

import { actionButton, actionButtons, studioButtons } from "../actions.js";
import { gallery, news } from "../boards.js";
import { h } from "../base/dom.js";
import { goalList, race, screen } from "../frame.js";
import { boardOf, boards, body } from "../seat.js";
import { paperButtons } from "./paper.js";

/** @import { Content } from "../base/dom.js" */

/** @param {Content} goals @param {string} key @param {...Content} content */
const between = (goals, key, ...content) =>
  screen(
    "between",
    {},
    goals,
    h("div.scroll", { key }, ...content),
    paperButtons(),
    h("div.actions", {}, studioButtons(), actionButtons()),
  );

export const waiting = () => between(goalList(), "waiting", gallery(boards()));

export const reveal = () => between(goalList(), "reveal", news(), gallery(boards()), race());

export function vote() {
  const { choices } = body("Ballot");
  const ballot = gallery(
    choices.map(({ seat }) => boardOf(seat)),
    (board) => choices.filter(({ seat }) => seat === board.seat).map(({ vote }) => actionButton(vote)),
  );
  return between(null, "vote", ballot);
}
