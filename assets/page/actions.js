// Buttons for what the laptop offers.

import { prefer } from "./base/look.js";
import { button, icon } from "./controls.js";
import { confirm } from "./panels.js";
import { part, send, unanswered } from "./seat.js";

/** @import { Props } from "./base/dom.js" */
/** @import { Action } from "./parts.js" */

/** Asks first, if the action has a question. @param {Action} action */
export function perform({ key, text, command, ask, on }) {
  if (key === "hints") prefer("hints", on ? "off" : "on");
  if (ask) confirm(text, ask.text, ask.yes, () => send(command), { thisMove: true });
  else send(command);
}

/** With an icon, the text is only its name. @param {Action} action @param {Props} [props] */
export const actionButton = (action, props = {}) =>
  button(
    action.text,
    () => perform(action),
    {
      key: action.key,
      class: action.primary && "primary",
      disabled: !action.enabled || unanswered(action.command.do).length > 0,
      "aria-pressed": action.on,
      ...props,
    },
    ...(action.icon ? [icon(action.icon)] : []),
  );

/** The ways into the studio. @param {() => void} [first] */
export const studioButtons = (first) =>
  part("studioWays").map((way) => {
    const press = () => {
      first?.();
      perform(way);
    };
    return button(way.text, press, { key: way.key, class: "studio-way" }, icon(way.icon), way.text);
  });

/** All that the screen offers. */
export const actionButtons = () => part("actions").map((action) => actionButton(action));
