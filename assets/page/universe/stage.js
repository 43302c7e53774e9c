// The drawing area: the big pad, or the sheet with the drawing in hand and its verdict.

import { layers } from "../boards.js";
import { button, icon } from "../controls.js";
import { h } from "../base/dom.js";
import { tr } from "../base/look.js";
import { arrived, layer } from "../base/pictures.js";
import { part, table, unanswered } from "../seat.js";
import { carriedBy, ink, penWidth, press } from "./gestures.js";
import { card, hand, holding, inkColour, mode, onPad, sheet, surface, touch, use } from "./hand.js";
import { round } from "./round.js";

/** @import { Box, Point } from "../parts.js" */

/** @type {Box} */
const PAD = [0, 0, 100, 100];
const MARGIN = 3; // Millimetres in view round a sheet or a quadrant.

surface.press = press;

/** @param {Box} box @returns {Box} */
const roomy = ([x, y, width, height]) => [x - MARGIN, y - MARGIN, width + 2 * MARGIN, height + 2 * MARGIN];

/** The card's quadrant, or for a card that has none, the neighbourhood of the drawing. @returns {Box} */
function neighbourhood() {
  const [picked, { disc }, { box }] = [card(), hand(), sheet()];
  if (!picked || picked.quadrant || !disc) return roomy(picked?.box ?? box);
  const half = box[2] / 2;
  const [x, y] = disc.map((middle) => Math.min(Math.max(middle - half / 2, 0), half));
  return roomy([x, y, half, half]);
}

/** The newest picture that has arrived, so that nothing blinks. @param {"guides" | "picture"} name */
function latest(name) {
  const { shown } = holding();
  if (arrived(hand()[name])) shown[name] = hand()[name];
  return shown[name];
}

/** What stays put, and what a finger may be carrying. */
function drawingInHand() {
  const { carry } = holding();
  const { picture, fault, tone } = hand();
  const shown = latest("picture");
  if (shown === picture && !carry) return [[layer(picture, { key: "picture" })], []];
  const pen = { stroke: inkColour(), "stroke-width": round().pen };
  return [
    [
      !carry && shown && layer(shown, { key: "picture" }),
      h("path.bare", { d: part("hand/path"), ...pen, opacity: 0.6 }),
      h("path.fault", { d: fault }),
    ],
    [h("path.bare", { key: "body", d: part("hand/body"), ...pen, class: carry && tone })],
  ];
}

/** A place over the frame, in pixels. @param {Point} point */
function over(point) {
  const [x, y] = surface.camera.pixelOf(point);
  return { "--x": `${x}px`, "--y": `${y}px` };
}

function verdict() {
  const { tag, tone, disc } = hand();
  if (!tag || !disc) return null;
  const { camera } = surface;
  const [x, y] = camera.pixelOf(holding().carry?.handle ? disc : (holding().carry?.at ?? disc));
  const away = (card()?.inPlace ? 6 : disc[2]) * camera.scale + (holding().carry ? 28 : 48);
  const top = Math.min(Math.max(y - away < 24 ? y + away + 24 : y - away, 24), camera.height - 24);
  const share = Math.min(Math.max(x / camera.width, 0), 1);
  return h(
    "p.tag",
    { class: tone, "--share": share, "--y": `${top}px` },
    icon(tone === "bad" ? "warning" : "tick"),
    tag,
  );
}

function handles() {
  if (holding().carry) return [];
  const { handles, labels } = hand();
  const held = mode() === "place" ? handles : [];
  // A drawing from the pad, with nothing else beside it, can be read in only one way.
  const readings = labels.length === 1 && hand().padded ? [] : labels;
  return [
    ...held.map((handle) => h("span.handle", over(handle.at), handle.icon && icon(handle.icon))),
    ...readings.map(
      ({ text, at }, label) =>
        surface.camera.shows(at) &&
        button(
          tr("Read as: {text}. Change", { text }),
          () => touch({ do: "retag", label }),
          { key: label, class: "reading", ...over(at) },
          h("span", {}, text),
        ),
    ),
  ];
}

function zoomButton() {
  const { camera } = surface;
  const close = camera.scale > camera.fitting(camera.whole) * 1.05;
  const zoom = () => {
    surface.finish();
    surface.lookAt(close ? camera.whole : neighbourhood());
  };
  const offered = close || card()?.quadrant || hand().disc;
  return (
    Boolean(offered) &&
    button(
      close ? tr("Show the whole sheet") : tr("Zoom in"),
      zoom,
      { key: "zoom", class: "zoom" },
      icon(close ? "whole" : "plus"),
    )
  );
}

/** Where the drawing on the pad has landed. */
function preview() {
  const { tone, tag } = hand();
  const view = h(
    "svg.board",
    { viewBox: neighbourhood().join(" "), "aria-hidden": true },
    layers(sheet()),
    ...drawingInHand(),
  );
  const words = tone === "bad" ? icon("warning") : tone && [icon("tick"), tag.split(" ")[0]];
  return button(
    tr("Move it on the sheet"),
    () => use("place"),
    { class: `preview ${tone}` },
    view,
    h("span", {}, words || tr("Sheet")),
  );
}

export function stage() {
  const [picked, big] = [card(), onPad()];
  const subject = `${table().prompt} ${big} ${picked?.option} ${mode() === "doodle"}`;
  surface.frame(
    subject,
    big ? PAD : roomy(sheet().box),
    big ? PAD : mode() === "doodle" ? undefined : neighbourhood(),
  );
  surface.element.setAttribute("aria-label", tr("Drawing area"));

  const onTheWay = unanswered("sketch").filter((command) => command.big === big);
  /** @type {Point[][]} */
  const kept = big && hand().option === picked?.option ? part("hand/pad") : [];
  const strokes = [...kept, ...onTheWay.map((command) => /** @type {Point[]} */ (command.points))];
  ink.show(strokes.map((points) => ({ points, colour: inkColour(), width: penWidth() })));

  if (big && picked) {
    const model = h(
      "g.model",
      { transform: "translate(50 50) scale(.7)", class: strokes.length > 0 && "traced" },
      layer(picked.model),
    );
    const hint = !strokes.length && h("p.hint", {}, picked.scoring);
    return h("div.stage.pad", {}, surface.show([model], [hint, preview()]));
  }
  const guides = latest("guides");
  const [lying, carried] = drawingInHand();
  const marks = [guides && layer(guides, { key: "guides" }), h("g", {}, lying)];
  const area = surface.show([layers(sheet()), marks, carried], [...handles(), verdict(), zoomButton()]);
  surface.shift(carriedBy());
  return h("div.stage", {}, area);
}
