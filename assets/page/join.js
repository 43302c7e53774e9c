// Before a game: joining, and waiting.

import { button, icon } from "./controls.js";
import { openPanel } from "./panels.js";
import { h, redraw } from "./base/dom.js";
import { tr } from "./base/words.js";
import { aboutLocking, entries, languageChoices, menuButton, rules } from "./menu.js";
import { net, seat } from "./seat.js";

/** @import { Content } from "./base/dom.js" */

let trouble = "";
let joining = false;

/** @param {SubmitEvent} event */
async function join(event) {
  event.preventDefault();
  if (joining) return;
  const form = new FormData(/** @type {HTMLFormElement} */ (event.target));
  joining = true;
  redraw();
  trouble = await net.join(String(form.get("name")), String(form.get("code") ?? "") || undefined);
  joining = false;
  redraw();
}

/** @param {string} label @param {import("./base/dom.js").Props} props */
const field = (label, props) =>
  h(
    "label",
    { key: label },
    label,
    h("input", { type: "text", required: true, autocomplete: "off", ...props }),
  );

/** @returns {Content} */
function content() {
  const { phase, needsCode, name, message } = seat.status;
  switch (phase) {
    case "join":
      return h(
        "form",
        { onsubmit: join },
        needsCode && field(tr("Code"), { name: "code", inputmode: "numeric" }),
        field(tr("Your name"), {
          name: "name",
          value: name,
          autocapitalize: "words",
          enterkeyhint: "go",
          spellcheck: "false",
        }),
        h("button.primary", { disabled: joining }, tr("Join")),
        h("p.said", { role: "alert", class: trouble && "bad" }, trouble || message),
      );
    case "elsewhere":
      return [
        h("p.said", { role: "status" }, message || tr("This seat is open in another tab.")),
        button(tr("Play here"), () => net.claim(), { class: "primary" }),
      ];
    default:
      return h("p.said", { role: "status" }, message || tr("Finding the table…"));
  }
}

const emblem = () => h("img.emblem", { src: "/emblem.webp", alt: "" });

const languageButton = () =>
  button(tr("Language"), () => openPanel(tr("Language"), languageChoices), { class: "quiet menu" }, icon("globe"));

function lobby() {
  const { name, people, message } = seat.status;
  return h(
    "main.joining.lobby",
    { key: "lobby" },
    menuButton(),
    h(
      "div.welcome",
      {},
      emblem(),
      h("h2", {}, tr("Welcome, {name}", { name })),
      h(
        "ol.people",
        { "aria-label": tr("At the table") },
        people.map((person) => h("li", { key: person }, person)),
      ),
      h("p.said", { role: "status" }, message),
    ),
    rules().length > 0 && h("section.how-to-play", {}, h("h3", {}, tr("How to play")), entries(rules())),
    aboutLocking(),
  );
}

export const joinScreen = () =>
  seat.status.phase === "lobby" ? lobby() : h("main.joining", {}, languageButton(), emblem(), h("h1", {}, "Cosmos"), content());
