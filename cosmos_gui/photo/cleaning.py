"""From a straightened photo to its ink alone: estimate the bare paper under it, and divide that out."""

import numpy as np
from numpy.typing import NDArray

from cosmos_gui.photo import pixels
from cosmos_gui.photo.pixels import Bytes, Floats

SIDE = 1120
MARGIN = 24  # Paper kept around the sheet while it is cleaned.
_HALF = slice(MARGIN // 2, -MARGIN // 2)
_WIDEST_LINE = 7  # Half of it, in pixels of a half-size picture.
_CELL = 4  # Those pixels to a cell of the coarse grid.
_LINE = 7  # How far a printed line's blur may reach.


def lifted(photo: Bytes, printed: bool) -> Bytes:
    """The ink on white, without the margin. With `printed`, without the kit's frame and quadrant lines."""
    inner = (..., slice(MARGIN, -MARGIN), slice(MARGIN, -MARGIN))
    bare_paper, shading = _bare_paper(photo)
    paper = np.maximum(pixels.enlarged(bare_paper, 2)[inner], 1)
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
    greyness = pixels.softened(pixels.softened((absorbed[0] + 2 * absorbed[1]) / 3))
    colourfulness = _above_noise(np.ptp(tints, axis=0), bare_paper[2, _HALF, _HALF], 0.08)
    sure = np.maximum(_above_noise(greyness, paper[1], 0.015), pixels.enlarged(colourfulness, 2))
    inked = np.flatnonzero(_without_specks(sure > 0))
    tint = np.maximum(tints[:, inked // SIDE // 2, inked % SIDE // 2], 0) + np.float32(0.004)
    hue = tint / tint.mean(axis=0) - 1
    hue *= (np.ptp(hue, axis=0) / 0.2 - 0.6).clip(0, 1)  # What is nearly grey is grey.
    ink = (1 - absorbed.reshape(3, -1)[:, inked].mean(axis=0) * (1 + hue)).clip(0.004, 1)
    # Faint pencil gains most, even on a sheet that also has pen. Colouring-in stays as pale as it was.
    deepest = 1 - ink.min(axis=0)
    line = (1 - 1.3 * pixels.enlarged(shading, 2)[inner].ravel()[inked] / (deepest + 0.01)).clip(0, 1)
    depth = _depth(deepest[(sure.ravel()[inked] == 1) & (line > 0.8)]) * (1 + 2.6 * np.exp(-deepest / 0.15))
    ink **= 1.1 + (np.minimum(depth, 7) - 1.1) * line
    result = np.full((3, SIDE * SIDE), 255, np.uint8)
    result[:, inked] = 255.5 - 255 * (1 - ink) * sure.ravel()[inked]
    return result.reshape(3, SIDE, SIDE)


def _above_noise(signal: Floats, paper: Bytes, least: float) -> Floats:
    """From 0 for grain to 1 for ink. Noise is as loud in shadow as in light, so there it counts for more."""
    light = np.maximum(paper, 1).astype(np.float32)
    steps = abs(signal[::7, :-7:7] - signal[::7, 7::7]) * light[::7, 7::7]
    # The smaller steps are those from paper to paper, on even the fullest sheet.
    deviation = 1.85 * float(np.percentile(steps, 30))
    floor = np.minimum(3 * deviation / light + least, 0.25)
    return ((signal - floor) / (0.5 * floor)).clip(0, 1)


def _without_specks(inked: NDArray[np.bool_]) -> NDArray[np.bool_]:
    company = pixels.halved(inked.astype(np.uint8) * np.uint8(255)).astype(np.float32)
    crowded = pixels.softened(pixels.softened(company)) > 95
    return inked & (pixels.enlarged(pixels.lightest(crowded.astype(np.uint8), 1), 2) > 0)


def _depth(lines: Floats) -> float:
    """As if the lines had been gone over this many times, which darkens faint pencil and keeps hues."""
    if len(lines) < 200:
        return 1.5
    return float(np.clip(np.log(0.33) / np.log(min(1 - float(np.percentile(lines, 86)), 0.99)), 1.25, 5))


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


def _bare_paper(photo: Bytes) -> tuple[Bytes, Floats]:
    """At half size, with thin lines closed over and coloured-in shapes filled to their rim.

    And how dark that colouring-in is.
    """
    half = pixels.softened(pixels.halved(photo).astype(np.float32)).astype(np.uint8)
    paper = pixels.closed(half, _WIDEST_LINE)
    coarse = pixels.halved(pixels.halved(paper))
    in_the_open = _in_the_open(half, paper, coarse)
    rim = _flooded(coarse, np.where(in_the_open, coarse, np.uint8(255)))
    filled = np.asarray((rim * np.float32(0.95) > coarse).any(axis=0), np.uint8)
    rim *= pixels.lightest(filled, 1)
    # At the edge of a hard shadow, the darker side is the safer guess.
    bare = np.maximum(pixels.darkest(paper, 1), pixels.enlarged(rim, _CELL))
    return bare, (1 - np.divide(paper, np.maximum(bare, 1), dtype=np.float32).min(axis=0)).clip(0, 1)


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
