// Chooses the screen that the laptop names, and draws it whenever anything changes.

import { icon } from "./controls.js";
import { drawPanel, onBack } from "./panels.js";
import { h, patch, renderWith } from "./base/dom.js";
import { cueScrolling, scrollCues } from "./fit.js";
import { joinScreen } from "./join.js";
import { later } from "./base/later.js";
import { applyPreferences, loadLook, loadWords } from "./base/look.js";
import { tr } from "./base/words.js";
import { guardPresses, holdReplacement } from "./base/presses.js";
import { finaleScreen, noticeMoments, playMoments } from "./moments/moments.js";
import { notices as told } from "./pace.js";
import { lastReveal, onLastReveal, results } from "./results.js";
import { part, seat, table } from "./seat.js";
import { followCues } from "./sound.js";
import { pencil } from "./twinkle/pencil.js";
import { turn } from "./twinkle/turn.js";
import { reveal, vote, waiting } from "./universe/between.js";
import { desk } from "./universe/desk.js";
import { form, paper, paperButtons } from "./universe/paper.js";

/** @type {Record<string, () => import("./base/dom.js").Tag>} */
const SCREENS = {
  desk,
  waiting,
  reveal,
  vote,
  paper,
  form,
  turn,
  pencil,
  results: () => finaleScreen() ?? results(paperButtons()),
};
const page = /** @type {Element} */ (document.getElementById("page"));
const studio = later(() => import("./paint/studio.js"));
let called = "";

/** A phone that lies on the table says when it is wanted. */
function call() {
  const wanted = table()?.mine ? table().status : "";
  if (wanted && wanted !== called && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(40);
  called = wanted;
  const title = wanted ? tr("Your turn · Cosmos") : "Cosmos";
  if (document.title !== title) document.title = title;
}

function render() {
  const { phase, online } = seat.status;
  const playing = phase === "playing" && table();
  applyPreferences();
  const notices = h(
    "div.notices",
    {},
    !online &&
      h("p.cut-off", { role: "alert" }, icon("warning"), tr("Cut off from the laptop. Reconnecting…")),
    seat.notice && h("p.notice", { role: "alert" }, seat.notice),
    playing && told(true),
    scrollCues,
  );
  const lingering = playing && onLastReveal();
  noticeMoments(Boolean(playing) && !lingering && table().screen === "results");
  const painting = playing && part("studio") && studio()?.studio();
  onBack(painting ? () => studio()?.leave() : null);
  const screen = painting || (playing ? (lingering ? lastReveal(lingering) : SCREENS[playing.screen]()) : joinScreen());
  patch(page, screen, !drawPanel(notices) && notices);
  holdReplacement();
  cueScrolling();
  call();
  playMoments();
  if (playing) followCues(seat.status.sitting, part("cues") ?? []);
}

guardPresses();
loadLook();
// iOS 15.0 to 15.3 would run this, but open no panel. There the plain HTML stays, which names what is needed.
if ("HTMLDialogElement" in window) loadWords().then(() => renderWith(render));
