// This phone's seat: what the laptop last said, and the way to answer.

import { redraw, redrawSoon } from "./base/dom.js";
import { preference } from "./base/look.js";
import { connect, UNTOLD } from "./base/net.js";
import { fetchPicturesFrom, forgetPictures } from "./base/pictures.js";

/** @import { Board, Command, Parts, Structs } from "./parts.js" */

const NOTICE_LASTS = 5000;
// The page sends these by itself, so it is no news when they come too late.
const UNASKED = ["settle", "use"];
/** @type {Record<string, unknown>} */
let parts = {};
let noticeTimer = 0;
let painted = ""; // Names the run of the laptop in which the studio is open.

export const seat = {
  status: UNTOLD,
  /** A refusal, or other passing word. */
  notice: "",
};

export const net = connect({
  onStatus(status) {
    if (status.sitting !== seat.status.sitting) {
      forgetPictures();
      parts = {};
    }
    seat.status = status;
    redraw();
  },
  onParts(now) {
    parts = now;
    askForHints();
    returnToStudio();
    redraw();
  },
});
fetchPicturesFrom((name) => net.file(name));

/** @template {keyof Parts} Name @param {Name} name @returns {Parts[Name]} */
export const part = (name) => /** @type {any} */ (parts[name]);

export const table = () => part("table");

/** The screen's body. The caller knows its type from the kind of screen.
 * @template {keyof Structs} Name @param {Name} _type @returns {Structs[Name]} */
export const body = (_type) =>
  /** @type {any} */ (
    new Proxy({}, { get: (_, field) => parts[`body/${String(field)}`] ?? null })
  );

/** @param {number} whose @returns {Board} */
export const boardOf = (whose) => /** @type {Board} */ (parts[`board/${whose}`]);

/** The sheets or skies that this seat may see, in table order. @returns {Board[]} */
export const boards = () =>
  Object.keys(parts)
    .filter((name) => name.startsWith("board/"))
    .sort()
    .map((name) => /** @type {Board} */ (parts[name]));

/** This phone's own choice outlasts a game and a restart of the laptop. */
function askForHints() {
  const [wanted, toggle] = [preference("hints"), part("menu")?.find(({ key }) => key === "hints")];
  if (wanted && toggle && toggle.on !== (wanted === "on") && !unanswered("hints").length) send(toggle.command);
}

/** A laptop that was restarted has forgotten who was painting. */
function returnToStudio() {
  const [way] = part("studioWays") ?? [];
  const lost = painted && painted !== net.mark.feed && way && !part("studio");
  painted = part("studio") ? net.mark.feed : "";
  if (lost) send(way.command);
}

/** @param {string} text */
export function notify(text) {
  seat.notice = text;
  clearTimeout(noticeTimer);
  if (text) noticeTimer = setTimeout(notify, NOTICE_LASTS, "");
  redraw();
}

/** Says why, if an answer is a refusal. @param {unknown} answer @param {Command} command */
function refused(answer, command) {
  const refusal = /** @type {{ refusal?: { reason: string, message: string } } | null} */ (answer)?.refusal;
  if (refusal && !(refusal.reason === "stale" && UNASKED.includes(command.do))) notify(refusal.message);
  return Boolean(refusal);
}

/** Resolves with the reply, or null. A command with a `tag` replaces an unsent one with the same tag. @param {Command} command @param {string} [tag] */
export async function send(command, tag) {
  const answer = net.send({ prompt: table().prompt, ...command }, tag);
  if (command.do === "sketch") redrawSoon();
  else redraw();
  const reply = await answer;
  redraw();
  return refused(reply, command) ? null : reply;
}

/** The commands about this decision that the laptop has not answered yet.
 * @template {Command["do"]} Kind @param {...Kind} kinds */
export const unanswered = (...kinds) =>
  /** @type {Extract<Command, { do: Kind }>[]} */ (net.pending()).filter(
    (command) => command.prompt === table().prompt && kinds.some((kind) => kind === command.do),
  );

/** A screen's own state, which starts afresh when `subject` changes.
 * @template T @param {() => T} fresh @param {() => string} [subject] @returns {() => T} */
export function remembered(fresh, subject = () => table().prompt) {
  /** @type {{ subject: string, value: T } | undefined} */
  let kept;
  return () => {
    const now = `${seat.status.sitting} ${subject()}`;
    if (kept?.subject !== now) kept = { subject: now, value: fresh() };
    return kept.value;
  };
}
