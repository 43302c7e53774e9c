// Posters and the time-lapse, chosen by sight. The laptop paints them.

import { button, icon } from "./controls.js";
import { openPanel } from "./panels.js";
import { h, redraw } from "./base/dom.js";
import { moving } from "./base/look.js";
import { tr } from "./base/words.js";
import { net, notify, send } from "./seat.js";

/** @import { PosterOffer } from "./parts.js" */

const LOOK_IN = 400; // Milliseconds.
/** Addresses by file name. An empty one is on its way. @type {Map<string, string>} */
let fetched = new Map();
let chosen = "";
let share = 0;

/** A time-lapse answers with its progress until it is made. @param {string} name */
async function download(name) {
  const into = fetched;
  into.set(name, "");
  try {
    let blob = await net.file(name);
    while (blob.type.includes("json")) {
      share = Number(await blob.text());
      redraw();
      await new Promise((resume) => setTimeout(resume, LOOK_IN));
      if (name !== chosen || into !== fetched) return into.delete(name);
      blob = await net.file(name);
    }
    into.set(name, URL.createObjectURL(blob));
  } catch (error) {
    notify(error instanceof Error ? error.message : String(error));
  }
  redraw();
}

/** @param {string} name */
function address(name) {
  if (!fetched.has(name)) download(name);
  return fetched.get(name);
}

/** @param {"mine" | "everyone"} whose */
export async function showPosters(whose) {
  /** @type {PosterOffer | null} */
  let offer = null;
  const choice = { style: 0, look: "night" };
  fetched.forEach((old) => URL.revokeObjectURL(old));
  fetched = new Map();

  openPanel(tr("Poster"), () => {
    if (!offer) return h("p", { role: "status" }, tr("Painting…"));
    const style = offer.styles[choice.style];
    const film = style.key === offer.timeLapse;
    const styles = offer.styles.map(({ key, name }, index) => {
      const src = address(`${whose} ${key === offer?.timeLapse ? "art" : key} ${choice.look} small.png`);
      return button(
        name,
        () => (choice.style = index),
        { "aria-pressed": index === choice.style },
        h("span.sample", {}, src && h("img", { src, alt: "" }), key === offer?.timeLapse && icon("play")),
        h("span", {}, name),
      );
    });
    const looks = ["night", "paper"].map((look, index) =>
      button(offer?.looks[index] ?? "", () => (choice.look = look), { "aria-pressed": look === choice.look }),
    );
    chosen = `${whose} ${style.key} ${choice.look} large.${film ? "gif" : "png"}`;
    const href = address(chosen);
    const src = film && !moving() ? address(`${whose} art ${choice.look} large.png`) : href;
    const waiting = h(
      "div.poster.painting",
      { role: "status" },
      tr("Painting…"),
      film && h("progress", { value: share, "aria-label": style.name }),
    );
    const saved = `cosmos-${style.key}.${film ? "gif" : "png"}`;
    return [
      h("div.poster-styles", {}, styles),
      href && src ? h("img.poster", { src, alt: style.about }) : waiting,
      href && h("a.primary", { href, download: saved }, tr("Save to this phone")),
      h("div.choices", {}, looks),
      offer.warning && h("p.hint", {}, offer.warning),
      h("p.hint", {}, tr("Or press and hold the picture.")),
    ];
  });
  try {
    // The poster waits for a title that was only just typed.
    await send({ do: "hurry" });
    offer = JSON.parse(await (await net.file(`${whose} posters.json`)).text());
  } catch (error) {
    notify(error instanceof Error ? error.message : String(error));
  }
  redraw();
}
