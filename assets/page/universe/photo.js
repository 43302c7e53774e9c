// One photo of a paper sheet. The laptop finds the sheet in it, or else the player drags four corners.

import { drawing } from "../boards.js";
import { button, draggable } from "../controls.js";
import { closePanel, openPanel } from "../panels.js";
import { h, redraw } from "../base/dom.js";
import { tr } from "../base/words.js";
import { net, notify } from "../seat.js";

/** @import { Board, Point } from "../parts.js" */

// Enough for the corner codes, and far below what a canvas on iOS can hold.
const MOST_PIXELS = 6_000_000;
// The laptop names a file that is no photo from its first bytes.
const HEAD = 64;
const NUDGE = 0.005;
/** @type {Record<string, Point>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

const fresh = () => ({
  /** @type {"none" | "busy" | "corners" | "found"} */
  step: "none",
  message: "",
  photo: new Blob(),
  /** What the laptop made of the photo, and from which corners. It is not in the game yet.
   * @type {{ board: Board, corners: Point[] | null } | null} */
  found: null,
  address: "",
  shape: 1,
  corners: [
    [0.15, 0.2],
    [0.85, 0.2],
    [0.85, 0.8],
    [0.15, 0.8],
  ],
});
let shot = fresh();

/** Upright and small, and without the camera's notes. @param {File} file */
async function shrink(file) {
  const image = new Image();
  image.src = URL.createObjectURL(file);
  try {
    await new Promise((onload, onerror) => Object.assign(image, { onload, onerror }));
  } catch {
    return file.slice(0, HEAD);
  } finally {
    URL.revokeObjectURL(image.src);
  }
  const scale = Math.min(Math.sqrt(MOST_PIXELS / (image.width * image.height)), 1);
  const canvas = Object.assign(document.createElement("canvas"), {
    width: image.width * scale,
    height: image.height * scale,
  });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  Object.assign(pen, { fillStyle: "white", imageSmoothingQuality: "high" });
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.drawImage(image, 0, 0, canvas.width, canvas.height);
  shot.shape = canvas.width / canvas.height;
  /** @type {Blob | null} */
  const small = await new Promise((resolve) => canvas.toBlob(resolve, "image/jpeg", 0.9));
  return small ?? file;
}

/** @param {Point[] | null} corners @param {boolean} keep */
async function upload(corners, keep) {
  shot.step = "busy";
  redraw();
  const answer = await net.upload(JSON.stringify({ corners, keep }), shot.photo);
  shot.message = answer.refusal?.message ?? "";
  return answer;
}

/** @param {Point[] | null} dragged */
async function scan(dragged) {
  const corners = dragged?.map((corner) => corner.map((share) => Number(share.toFixed(4)))) ?? null;
  const answer = await upload(corners, false);
  if (answer.refusal) shot.step = answer.refusal.reason === "no_sheet" || corners ? "corners" : "none";
  else Object.assign(shot, { step: "found", found: { board: answer, corners } });
  redraw();
}

async function keepIt() {
  const { refusal } = await upload(shot.found?.corners ?? null, true);
  shot.step = refusal ? "found" : "none";
  if (refusal) return redraw();
  closePanel();
  notify(tr("Your drawing is kept."));
}

/** @param {Event & { target: HTMLInputElement }} event */
async function chosen({ target }) {
  const file = target.files?.[0];
  if (!file) return;
  target.value = ""; // Or else choosing the same file again does nothing.
  URL.revokeObjectURL(shot.address);
  shot = { ...fresh(), step: "busy" };
  redraw();
  shot.photo = await shrink(file);
  shot.address = URL.createObjectURL(shot.photo);
  await scan(null);
}

/** @param {string} name @param {boolean} main @param {string} [capture] */
const chooser = (name, main, capture) =>
  h(
    "label.chooser",
    { key: name, class: main && "primary" },
    name,
    h("input", { type: "file", accept: "image/jpeg,image/png,image/webp", capture, onchange: chosen }),
  );

/** Android 14 offers the camera only to an input that asks for it. @param {boolean} first */
const choosers = (first) => [
  chooser(first ? tr("Take a photo") : tr("Take another"), first, "environment"),
  chooser(first ? tr("Choose a photo") : tr("Choose another"), false),
];

/** @param {Point} corner @param {number} index */
function handle(corner, index) {
  /** @param {Point} to */
  const put = (to) => {
    shot.corners[index] = to.map((share) => Math.min(Math.max(share, 0), 1));
    redraw();
  };
  const dragging = draggable({
    begin() {},
    move({ x, y }) {
      const frame = document.querySelector(".corners")?.getBoundingClientRect();
      if (frame) put([(x - frame.left) / frame.width, (y - frame.top) / frame.height]);
    },
    end() {},
  });
  /** @param {KeyboardEvent} event */
  const onkeydown = ({ key }) =>
    ARROWS[key] && put(corner.map((share, axis) => share + ARROWS[key][axis] * NUDGE));
  const names = [
    tr("Corner of quadrant 1"),
    tr("Corner of quadrant 2"),
    tr("Corner of quadrant 4"),
    tr("Corner of quadrant 3"),
  ];
  return h(
    "button.corner",
    { key: index, "aria-label": names[index], "--x": corner[0], "--y": corner[1], onkeydown, ...dragging },
    h("b", {}, [1, 2, 4, 3][index]),
  );
}

function content() {
  const { step, message, address, corners, shape, found } = shot;
  const trouble = message && h("p.bad", { role: "alert" }, message);
  switch (step) {
    case "busy":
      return h("p", { role: "status" }, tr("Finding your sheet…"));
    case "found":
      return [
        trouble,
        h("div.shown", {}, found && drawing(found.board)),
        h("div.choices", {}, choosers(false)),
        h(
          "div.choices",
          {},
          button(tr("Mark corners"), () => Object.assign(shot, { step: "corners", message: "" })),
          button(tr("Keep it"), keepIt, { class: "primary" }),
        ),
      ];
    case "corners": {
      const outline = h(
        "svg",
        { viewBox: "0 0 1 1", preserveAspectRatio: "none" },
        h("polygon", { points: corners.join(" ") }),
      );
      return [
        trouble || h("p", {}, tr("Drag each ring to that quadrant's outer corner.")),
        h(
          "div.corners",
          { "--shape": shape },
          h("img", { src: address, alt: tr("Your photo") }),
          outline,
          corners.map(handle),
        ),
        h(
          "div.choices",
          {},
          choosers(false),
          button(tr("Use corners"), () => scan(corners), { class: "primary" }),
        ),
      ];
    }
    default:
      return [
        trouble ||
          h(
            "p",
            {},
            tr(
              "Lay your sheet flat, with its four corner codes in view. Your drawing then stands beside the others.",
            ),
          ),
        ...choosers(true),
      ];
  }
}

export function showPhoto() {
  notify("");
  openPanel(tr("Your sheet"), content);
}
