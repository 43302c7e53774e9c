// Plays the screen's cues. The laptop makes each sound, and it is fetched when it is first wanted.

import { button } from "./controls.js";
import { h } from "./base/dom.js";
import { prefer, preference } from "./base/look.js";
import { tr } from "./base/words.js";

/** @import { Cue } from "./parts.js" */

const USUAL_VOLUME = 70;
// Milliseconds. Whoever has just pressed something is looking, and needs no call.
const ATTENTION = 2000;

/** @type {AudioContext | undefined} */
let audio;
/** @type {Map<string, Promise<AudioBuffer>>} */
const sounds = new Map();
let heard = { game: "", cues: /** @type {Set<string>} */ (new Set()) };
let touchedAt = -Infinity;

const isOn = () => preference("sound") !== "off";
const volume = () => Number(preference("volume") || USUAL_VOLUME);

// A browser lets a page begin to sound only during a press, and iOS asks again after each lock.
for (const kind of ["pointerup", "touchend", "keydown"]) {
  addEventListener(
    kind,
    () => {
      touchedAt = performance.now();
      if (isOn() && window.AudioContext && audio?.state !== "running") (audio ??= new AudioContext()).resume().catch(() => {});
    },
    { capture: true, passive: true },
  );
}

/** @param {AudioContext} context @param {string} name */
async function load(context, name) {
  return context.decodeAudioData(await (await fetch(`/sounds/${name}.wav`)).arrayBuffer());
}

/** @param {string} name @param {number} [delay] In seconds. */
async function play(name, delay = 0) {
  if (!isOn() || audio?.state !== "running") return;
  const due = audio.currentTime + delay;
  try {
    if (!sounds.has(name)) sounds.set(name, load(audio, name));
    const source = new AudioBufferSourceNode(audio, { buffer: await sounds.get(name) });
    source.connect(new GainNode(audio, { gain: (volume() / 100) ** 2 })).connect(audio.destination);
    source.start(due);
  } catch {
    sounds.delete(name);
  }
}

/** What had happened before a game's first screen is no news. @param {string} game @param {Cue[]} cues */
export function followCues(game, cues) {
  const first = heard.game !== game;
  if (first) heard = { game, cues: new Set() };
  for (const { sound, occasion, delay } of cues) {
    const key = `${sound} ${occasion}`;
    const due = sound === "wanted" ? performance.now() - touchedAt > ATTENTION : !first;
    if (due && !heard.cues.has(key)) play(sound, delay);
    heard.cues.add(key);
  }
}

export const soundControls = () =>
  h(
    "div.choices.sound",
    { role: "group", "aria-label": tr("Sound") },
    button(tr("Sound"), () => prefer("sound", isOn() ? "off" : "on"), { "aria-pressed": isOn() }),
    h("input", {
      type: "range",
      min: 10,
      max: 100,
      step: 10,
      value: volume(),
      disabled: !isOn(),
      "aria-label": tr("Volume"),
      onchange(/** @type {Event} */ event) {
        prefer("volume", /** @type {HTMLInputElement} */ (event.target).value);
        play("wanted");
      },
    }),
  );
