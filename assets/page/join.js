// Before a game: joining, and waiting.

import { button } from "./controls.js";
import { h, redraw } from "./base/dom.js";
import { tr } from "./base/look.js";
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
  const { phase, needsCode, name, people, message } = seat.status;
  const said = h("p.said", { role: "status" }, message);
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
    case "lobby":
      return [
        h("h2", {}, tr("Welcome, {name}", { name })),
        h(
          "ol.people",
          { "aria-label": tr("At the table") },
          people.map((person) => h("li", {}, person)),
        ),
        said,
      ];
    case "elsewhere":
      return [
        h("p.said", { role: "status" }, message || tr("This seat is open in another tab.")),
        button(tr("Play here"), () => net.claim(), { class: "primary" }),
      ];
    default:
      return h("p.said", { role: "status" }, message || tr("Finding the table…"));
  }
}

export const joinScreen = () =>
  h("main.joining", {}, h("img.emblem", { src: "/emblem.png", alt: "" }), h("h1", {}, "Cosmos"), content());
