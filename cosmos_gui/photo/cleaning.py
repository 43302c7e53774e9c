"""From a straightened photo to its ink alone: estimate the bare paper under it, and divide that out."""

import numpy as np

from cosmos_gui.photo import pixels
from cosmos_gui.photo.pixels import Bytes, Floats

SIDE = 1120
MARGIN = 24  # Paper kept around the sheet while it is cleaned.
_WIDEST_LINE = 7  # Half of it, in pixels of a half-size picture.
_CELL = 4  # Those pixels to a cell of the coarse grid.
_LINE = 7  # How far a printed line's blur may reach.


def lifted(photo: Bytes, printed: bool) -> Bytes:
    """The ink on white, without the margin. With `printed`, without the kit's frame and quadrant lines."""
    inner = (..., slice(MARGIN, -MARGIN), slice(MARGIN, -MARGIN))
    paper = np.maximum(pixels.enlarged(_bare_paper(photo), 2)[inner], 1)
    through: Floats = np.divide(np.maximum(photo[inner], 1), paper, dtype=np.float32)
    # The lightest speck of noise passes for paper, so true paper seems a little dark.
    sample = through[:, ::7, ::7].reshape(3, -1)
    if (bare := sample[:, sample.min(axis=0) > 0.85]).size:
        through /= np.median(bare, axis=1)[:, None, None]
    if printed:
        _remove_print(through)
    absorbed = 1 - through
    # A camera keeps less colour than detail, so colour is read at half size. Else pencil turns brown.
    pairs = absorbed[:, ::2] + absorbed[:, 1::2]
    tints = pixels.softened(
        pixels.softened(np.divide(pairs[..., ::2] + pairs[..., 1::2], 4, dtype=np.float32))
    )
    # Yellow is hardly darker than paper, but the blue channel that shows it is the noisiest.
    darkness = pixels.softened((absorbed[0] + 2 * absorbed[1]) / 3)
    np.maximum(darkness, pixels.enlarged(0.5 * np.ptp(tints, axis=0), 2), out=darkness)
    # Noise is as loud in shadow as in light, so there it is a larger share.
    light = paper[1].astype(np.float32)
    grain = (darkness[::7, ::7] * light[::7, ::7]).ravel()
    noise = 1.15 * float(np.ptp(np.percentile(grain, (5, 20))))
    floor = np.minimum(3.2 * noise / light + np.float32(0.018), 0.25)
    sure = ((darkness - floor) / (0.5 * floor)).clip(0, 1)
    inked = np.flatnonzero(sure)
    tint = np.maximum(tints[:, inked // SIDE // 2, inked % SIDE // 2], 0) + np.float32(0.004)
    hue = tint / tint.mean(axis=0) - 1
    hue *= (np.ptp(hue, axis=0) / 0.2 - 0.6).clip(0, 1)  # What is nearly grey is grey.
    ink = (1 - absorbed.reshape(3, -1)[:, inked].mean(axis=0) * (1 + hue)).clip(0.004, 1)
    # Faint pencil gains most, even on a sheet that also has pen.
    ink **= np.minimum(_depth(ink, sure.ravel()[inked]) * (1 + 2.6 * np.exp((ink.min(axis=0) - 1) / 0.15)), 7)
    result = np.full((3, SIDE * SIDE), 255, np.uint8)
    result[:, inked] = 255.5 - 255 * (1 - ink) * sure.ravel()[inked]
    return result.reshape(3, SIDE, SIDE)


def _depth(ink: Floats, sure: Floats) -> float:
    """As if the lines had been gone over this many times, which darkens faint pencil and keeps hues."""
    cores = ink.min(axis=0)[sure == 1]
    if len(cores) < 200:
        return 1.5
    return float(np.clip(np.log(0.33) / np.log(min(np.percentile(cores, 25), 0.99)), 1.25, 5))


def _remove_print(through: Floats) -> None:
    """A printed line is the same all along, and whatever crosses it is not."""
    middle = SIDE // 2
    for view in (through, through.swapaxes(1, 2)):
        for band in (slice(0, _LINE), slice(middle - _LINE, middle + _LINE), slice(SIDE - _LINE, SIDE)):
            lengths = view[:, band].reshape(3, -1, 10, SIDE // 10)
            line = np.median(lengths, axis=3, keepdims=True).clip(0.05, 1)
            # A line that wanders by a pixel must leave no trace, so its own darkness is forgiven too.
            cleared = np.minimum(lengths / line + 0.5 * (1 - line) * (lengths > 0.72 * line), 1)
            view[:, band] = cleared.reshape(3, -1, SIDE)


def _bare_paper(photo: Bytes) -> Bytes:
    """At half size. Thin lines are closed over, and coloured-in shapes are filled to their rim."""
    half = pixels.softened(pixels.halved(photo).astype(np.float32)).astype(np.uint8)
    paper = pixels.closed(half, _WIDEST_LINE)
    coarse = pixels.halved(pixels.halved(paper))
    rim = _flooded(coarse, np.where(_in_the_open(half, paper, coarse), coarse, np.uint8(255)))
    filled = pixels.lightest(np.asarray((rim * np.float32(0.95) > coarse).any(axis=0), np.uint8), 1)
    # At the edge of a hard shadow, the darker side is the safer guess.
    return np.maximum(pixels.darkest(paper, 1), pixels.enlarged(rim * filled, _CELL))


def _in_the_open(half: Bytes, paper: Bytes, coarse: Bytes) -> Bytes:
    """The cells that no line or sharp edge cuts off from the margin. What is dark there is a shadow."""
    lines = np.asarray((half < paper * np.float32(0.88)).any(axis=0), np.uint8)
    lines = pixels.lightest(lines, _CELL // 2)[_CELL // 2 :: _CELL, _CELL // 2 :: _CELL]
    edges = (pixels.darkest(coarse, 1) < pixels.lightest(coarse, 1) * np.float32(0.8)).any(axis=0)
    walls, rim = lines | edges, MARGIN // 2 // _CELL + 2
    start = np.zeros_like(walls)
    start[rim:-rim, rim:-rim] = 1
    walls[start == 0] = 0
    reached = _flooded(walls[None], start[None])[0] == 0
    # Only the margin's outer edge counts, so that a shape which touches the frame keeps a rim.
    reached[2:-2, 2:-2] &= ((lines | edges) == 0)[2:-2, 2:-2] & (start[2:-2, 2:-2] == 1)
    return reached.astype(np.uint8)


def _flooded(ground: Bytes, water: Bytes) -> Bytes:
    """Water runs off wherever it can, and stays in the hollows of the ground."""
    ground, water = (np.ascontiguousarray(np.moveaxis(layer, 0, -1)) for layer in (ground, water))
    for _ in range(6):
        before = water.copy()
        for _ in range(4):
            for row in range(1, len(water)):
                np.minimum(water[row], np.maximum(water[row - 1], ground[row]), out=water[row])
            ground, water = np.rot90(ground).copy(), np.rot90(water).copy()
        if np.array_equal(before, water):
            break
    return np.moveaxis(water, -1, 0)
