// The drawing area: the big area, or the sheet with the drawing in hand and its verdict.

import { layers } from "../boards.js";
import { button, icon } from "../controls.js";
import { h } from "../base/dom.js";
import { tr } from "../base/words.js";
import { arrived, layer } from "../base/pictures.js";
import { part, table, unanswered } from "../seat.js";
import { carriedBy, hover, ink, penWidth, press, steer } from "./gestures.js";
import { card, desk, hand, holding, inkColour, mode, drawingBig, progress, sheet, showSheet, surface, touch } from "./hand.js";
import { round } from "./round.js";

/** @import { Box, Point } from "../parts.js" */

/** @type {Box} */
const BIG_AREA = [0, 0, 100, 100];
const MARGIN = 3; // Millimetres in view round a sheet or a quadrant.

surface.press = press;
surface.element.tabIndex = 0;
surface.element.addEventListener("keydown", steer);
surface.element.addEventListener("pointermove", hover);
surface.element.addEventListener("pointerleave", hover);

/** @param {Box} box @returns {Box} */
const withMargin = ([x, y, width, height]) => [x - MARGIN, y - MARGIN, width + 2 * MARGIN, height + 2 * MARGIN];

/** The card's quadrant, or for a card that has none, the neighbourhood of the drawing. @returns {Box} */
function neighbourhood() {
  const [picked, { disc }, { box }] = [card(), hand(), sheet()];
  if (!picked || picked.quadrant || !disc) return withMargin(picked?.box ?? box);
  const half = box[2] / 2;
  const [x, y] = disc.map((middle) => Math.min(Math.max(middle - half / 2, 0), half));
  return withMargin([x, y, half, half]);
}

/** What stays in view while a card is dragged: all that is now, if that has its quadrant.
 * @param {string} option @returns {Box} */
export function keptView(option) {
  const [x, y, width, height] = round().shapes.find((each) => each.option === option)?.box ?? sheet().box;
  const shown = !drawingBig() && surface.camera.shows([x + width / 2, y + height / 2]);
  return shown ? surface.camera.box : withMargin(sheet().box);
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
  const [{ picture, fault }, { tone }] = [hand(), table()];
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
  const [{ disc }, { tag }, { tone }] = [hand(), desk(), table()];
  if (!tag || !disc) return null;
  const { camera } = surface;
  const [x, y] = camera.pixelOf(holding().carry?.handle ? disc : (holding().carry?.at ?? disc));
  const away = (card()?.onSheet ? 6 : disc[2]) * camera.scale + (holding().carry ? 28 : 48);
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
  return [
    ...held.map((handle) => h("span.handle", over(handle.at), handle.text && icon(handle.text))),
    ...labels.map(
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

/** What room the sheet has left, with the drawing if it has a place. */
function preview() {
  const [{ tag }, tone] = [desk(), hand().disc ? table().tone : ""];
  const view = h(
    "svg.board",
    { viewBox: neighbourhood().join(" "), "aria-hidden": true },
    layers(sheet()),
    ...drawingInHand(),
  );
  const words = tone === "bad" ? icon("warning") : tone && [icon("tick"), tag.split(" ")[0]];
  return button(
    tr("Move it on the sheet"),
    showSheet,
    { class: `preview ${tone}` },
    view,
    h("span", {}, words || tr("Sheet")),
  );
}

/** The drawing that is waiting for its place. @param {Point[][]} strokes */
function waiting(strokes) {
  const d = strokes.map((points) => `M${points.map(([x, y]) => `${x},${y}`).join(" ")}h0`).join("");
  const lines = h("path.bare", { d, stroke: inkColour(), "stroke-width": 4 });
  return h("div.preview.waiting", { key: "waiting" }, h("svg", { viewBox: BIG_AREA.join(" "), "aria-hidden": true }, lines));
}

export function stage() {
  const [picked, big] = [card(), drawingBig()];
  const subject = `${table().prompt} ${big} ${picked?.option} ${mode() === "doodle"}`;
  surface.frame(
    subject,
    big ? BIG_AREA : withMargin(sheet().box),
    big ? BIG_AREA : mode() === "doodle" ? undefined : (holding().view ?? neighbourhood()),
  );
  surface.element.setAttribute("aria-label", tr("Drawing area"));

  const onTheWay = unanswered("sketch").filter((command) => command.big === big);
  /** @type {Point[][]} */
  const kept = desk().option === picked?.option ? part("hand/big") : [];
  const strokes = [...(big ? kept : []), ...onTheWay.map((command) => /** @type {Point[]} */ (command.points))];
  ink.show(strokes.map((points) => ({ points, colour: inkColour(), width: penWidth() })));

  if (big && picked) {
    const model = h(
      "g.model",
      { transform: "translate(50 50) scale(.7)", class: strokes.length > 0 && "traced" },
      !picked.full && layer(picked.model),
    );
    return h("div.stage.big", {}, surface.show([model], preview()));
  }
  const guides = latest("guides");
  const [lying, carried] = drawingInHand();
  const marks = [guides && layer(guides, { key: "guides" }), h("g", {}, lying)];
  const { pen, carry } = holding();
  const traces = pen && picked && mode() === "pen" && !table().tone;
  const top = traces ? h("path.tracing", { d: picked.tracing }) : carried;
  const unplaced = progress() === "unplaced" && !carry && waiting(kept);
  const area = surface.show([layers(sheet()), marks, top], [...handles(), unplaced, verdict(), zoomButton()]);
  surface.shift(traces ? pen : carriedBy());
  return h("div.stage", {}, area);
}
