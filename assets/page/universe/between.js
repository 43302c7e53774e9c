// Between drawings: waiting for the others, the reveal, and the vote.

import { gallery, news } from "../boards.js";
import { button } from "../controls.js";
import { h } from "../base/dom.js";
import { goalList, race, screen, takeBackButton } from "../frame.js";
import { tr } from "../base/look.js";
import { boards, send, unanswered } from "../seat.js";
import { paperButtons } from "./paper.js";
import { round } from "./round.js";

export function waiting() {
  const look = round().canPeek && button(tr("See the others"), () => send({ do: "look" }));
  return screen(
    "between",
    {},
    goalList(),
    h("div.scroll", { key: "waiting" }, gallery(boards())),
    paperButtons(),
    h("div.actions", {}, takeBackButton(), look),
  );
}

export function reveal() {
  const roll = button(tr("Roll"), () => send({ do: "roll" }), {
    class: "primary",
    disabled: unanswered("roll").length > 0,
  });
  return screen(
    "between",
    {},
    goalList(),
    h("div.scroll", { key: "reveal" }, news(), gallery(boards()), race()),
    paperButtons(),
    h("div.actions", {}, round().canRoll && roll),
  );
}

export function vote() {
  const disabled = unanswered("vote").length > 0;
  /** @param {number | null} choice */
  const cast = (choice) => () => send({ do: "vote", choice });
  const running = boards().filter(({ seat }) => round().ballot.includes(seat));
  const ballot = gallery(running, ({ seat, name }) =>
    button(tr("Vote for {name}", { name }), cast(seat), { class: "primary", disabled }),
  );
  return screen(
    "between",
    {},
    h("div.scroll", { key: "vote" }, ballot),
    paperButtons(),
    h("div.actions", {}, button(tr("Abstain"), cast(null), { disabled })),
  );
}
