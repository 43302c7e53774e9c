// The score pad: a die, then its value.

import { button, icon } from "../controls.js";
import { h } from "../base/dom.js";
import { screen } from "../frame.js";
import { tr } from "../base/look.js";
import { layer } from "../base/pictures.js";
import { part, send, unanswered } from "../seat.js";
import { dieButton, night, sky, supply, target } from "./sky.js";

/**
 * @typedef {object} Pencil
 * @property {string | null} die Waits for its value.
 * @property {number} faces
 * @property {string | null} marked The star that the next tap is about.
 * @property {string} ghost
 * @property {import("./sky.js").Bud[]} buds
 * @property {{ id: string, name: string }[]} roots
 * @property {string[]} faults
 */

const VALUES = Array.from({ length: 12 }, (_, index) => index + 1);

export function pencil() {
  /** @type {Pencil} */
  const { die, faces, marked, ghost, buds, roots, faults } = part("pencil");
  const stars = [...roots, ...sky().stars].map((star) =>
    target(star, () => send({ do: "star", star: star.id }), { "aria-pressed": star.id === marked }),
  );
  const elsewhere = buds.map((bud) =>
    target(
      bud,
      () => send({ do: "hang", star: bud.star }),
      {},
      layer(ghost, { transform: "scale(.55)", opacity: 0.35 }),
    ),
  );
  // A quick player taps the value before the laptop has heard of the die.
  const ahead = unanswered("die").length > 0;
  const values = VALUES.map((value) =>
    button(String(value), () => send({ do: "value", value }), { disabled: value > faces && !ahead }),
  );
  return screen(
    "twinkle",
    {},
    h(
      "div.own",
      {},
      night(buds, [...stars, ...elsewhere]),
      faults.length > 0 && h("p.faults", { role: "alert" }, icon("warning"), faults[0]),
      button(
        tr("Rub out"),
        () => send({ do: "erase" }),
        { class: "rub", disabled: !die && !sky().stars.length },
        icon("eraser"),
      ),
    ),
    supply((each) =>
      dieButton(each, () => send({ do: "die", die: each.id }), { "aria-pressed": each.id === die }),
    ),
    h("div.values", { role: "group", "aria-label": tr("Value") }, values),
  );
}
