"""Where the sheet lies in a photo: roughly by its corner codes, then exactly by its printed frame."""

import itertools
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
import zxingcpp
from numpy.typing import NDArray
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage

from cosmos_gui.photo import pixels
from cosmos_gui.universe.paper.marks import CODE, FRAME, Code

Points = NDArray[np.float64]
SQUARE = np.array([(0.0, 0), (1, 0), (1, 1), (0, 1)])
_STEP = 0.2  # Millimetres between samples across the frame.
_ALONG = np.linspace(0.03, 0.97, 48)


class Sighting(NamedTuple):
    code: Code
    outline: Points


class Found(NamedTuple):
    corners: Points | None  # Clockwise from the sheet's top left, in pixels.
    codes: int


NOTHING = Found(None, 0)


def homography(sources: Points, targets: Points) -> Points:
    """The perspective that best takes four or more points to as many others."""
    (x, y), (u, v), one = sources.T, targets.T, np.ones(len(sources))
    rows = np.vstack(
        [
            np.column_stack([x, y, one, 0 * x, 0 * x, 0 * x, -u * x, -u * y]),
            np.column_stack([0 * x, 0 * x, 0 * x, x, y, one, -v * x, -v * y]),
        ]
    )
    return np.append(np.linalg.lstsq(rows, np.concatenate([u, v]), rcond=None)[0], 1).reshape(3, 3)


def mapped(perspective: Points, points: Points) -> Points:
    seen = points @ perspective[:, :2].T + perspective[:, 2]
    return seen[..., :2] / np.where(abs(seen[..., 2:]) < 1e-9, 1e-9, seen[..., 2:])


def find(image: QImage) -> Found:
    grey, sightings, most = pixels.grey(image), list[Sighting](), 0
    for version in _versions(grey):
        fresh = _sightings(version, grey.shape[1] / version.shape[1])
        sightings += [new for new in fresh if not any(_same(new, old) for old in sightings)]
        # The reader takes a mirrored code without saying so, and then has two of its corners swapped.
        mirrored = [Sighting(code, outline[[2, 1, 0, 3]]) for code, outline in sightings]
        for group in itertools.islice(itertools.chain(_groups(sightings), _groups(mirrored)), 6):
            most = max(most, len(group))
            if (corners := _framed(grey, group)) is not None:
                return Found(corners, len(group))
    return Found(None, max(most, min(len(sightings), 1)))


def _versions(grey: pixels.Bytes) -> Iterator[pixels.Bytes]:
    """The photo as it is, and then with more and more done to help the code reader."""
    yield grey
    paper = pixels.closed(grey, max(grey.shape) // 50)
    even = pixels.softened(220 * np.divide(grey, np.maximum(paper, 1), dtype=np.float32))
    yield even.astype(np.uint8)
    sharp = 3.5 * even - 2.5 * pixels.softened(pixels.softened(pixels.softened(even)))
    image = pixels.image_of(np.broadcast_to(sharp.clip(0, 255).astype(np.uint8), (3, *grey.shape)))
    width = round(image.width() * max(min(2, 3600 / max(grey.shape)), 1))
    yield pixels.grey(image.scaledToWidth(width, Qt.TransformationMode.SmoothTransformation))


def _sightings(grey: pixels.Bytes, scale: float) -> Iterator[Sighting]:
    for symbol in zxingcpp.read_barcodes(grey, zxingcpp.BarcodeFormats(zxingcpp.BarcodeFormat.DataMatrix)):
        if code := Code.saying(symbol.text):
            at = symbol.position
            outline = [(p.x, p.y) for p in (at.top_left, at.top_right, at.bottom_right, at.bottom_left)]
            yield Sighting(code, (np.array(outline) + 0.5) * scale)


def _same(first: Sighting, second: Sighting) -> bool:
    apart = np.linalg.norm(first.outline.mean(axis=0) - second.outline.mean(axis=0))
    return first.code == second.code and bool(apart < np.ptp(first.outline, axis=0).max())


def _fitted(group: Sequence[Sighting]) -> tuple[Points, float]:
    """From the sheet's millimetres to pixels, and the worst misfit of a code as a share of its side."""
    printed = np.vstack([sighting.code.outline for sighting in group])
    seen = np.vstack([sighting.outline for sighting in group])
    perspective = homography(printed, seen)
    side = min(np.linalg.norm(sighting.outline[0] - sighting.outline[2]) for sighting in group) / 2**0.5
    return perspective, float(np.linalg.norm(mapped(perspective, printed) - seen, axis=1).max() / (side + 1))


def _groups(sightings: list[Sighting]) -> Iterator[tuple[Sighting, ...]]:
    """Codes that could be on one sheet, the most and largest first. A neighbour's may be in the photo too."""
    largest = sorted(sightings, key=lambda sighting: -np.ptp(sighting.outline, axis=0).sum())[:12]
    for count in (4, 3, 2):
        for group in itertools.combinations(largest, count):
            corners, sizes = zip(*(sighting.code for sighting in group))
            if len(set(corners)) == count and len(set(sizes)) == 1 and _fitted(group)[1] < 0.35:
                yield group


def _framed(grey: pixels.Bytes, group: Sequence[Sighting]) -> Points | None:
    """Codes are small, so a corner that has none is only guessed. The frame's four lines settle it."""
    size, perspective = group[0].code.size, _fitted(group)[0]
    frame = SQUARE * (size + FRAME) - FRAME / 2
    known = {sighting.code.corner for sighting in group}
    for doubts in ([2.0 if corner in known else CODE for corner in range(4)], [1.2] * 4):
        sides = [
            _side(grey, perspective, frame[n], frame[(n + 1) % 4], doubts[n], doubts[(n + 1) % 4])
            for n in range(4)
        ]
        lines = [side for side in sides if side is not None]
        if len(lines) < 4:
            return mapped(_fitted(group)[0], SQUARE * size) if len(group) == 4 else None
        meetings = np.array([np.cross(lines[n - 1], lines[n]) for n in range(4)])
        perspective = homography(frame, mapped(perspective, meetings[:, :2] / meetings[:, 2:]))
    return mapped(perspective, SQUARE * size)


def _side(
    grey: pixels.Bytes, perspective: Points, start: Points, end: Points, first: float, last: float
) -> Points | None:
    """The dark line that runs near one side, each of whose ends may be off by so many millimetres."""
    across = (end - start)[::-1] * (1, -1) / np.linalg.norm(end - start)
    stations, flank = start + _ALONG[:, None] * (end - start), round(1.2 / _STEP)
    reach = round(max(first, last) / _STEP) + 3
    offsets = np.arange(-reach - flank, reach + flank + 1) * _STEP
    light = _sampled(grey, mapped(perspective, stations[:, None] + offsets[:, None] * across))
    ridge = 1 - light[:, flank:-flank] / (np.minimum(light[:, : -2 * flank], light[:, 2 * flank :]) + 1)
    ridge = ridge.clip(0, 0.6)

    starts, ends = (np.arange(-round(doubt / _STEP), round(doubt / _STEP) + 1) for doubt in (first, last))
    tracks = np.rint(starts[:, None, None] * (1 - _ALONG) + ends[:, None] * _ALONG).astype(int) + reach
    tracks, rows = tracks.reshape(-1, len(_ALONG)), np.arange(len(_ALONG))
    best = tracks[np.sqrt(ridge)[rows, tracks].sum(axis=1).argmax()]

    near = best[:, None] + np.arange(-3, 4)
    weights = ridge[rows[:, None], near] ** 2
    inked = weights.max(axis=1) > max(0.1**2, np.median(weights.max(axis=1)) / 4)
    if inked.mean() < 0.5:
        return None
    centres = (weights[inked] * (near[inked] - reach)).sum(axis=1) / weights[inked].sum(axis=1) * _STEP
    slope, offset = np.polyfit(_ALONG[inked], centres, 1)
    return np.cross([*(start + offset * across), 1], [*(end + (offset + slope) * across), 1])


def _sampled(grey: pixels.Bytes, points: Points) -> Points:
    x = (points[..., 0] - 0.5).clip(0, grey.shape[1] - 1.001)
    y = (points[..., 1] - 0.5).clip(0, grey.shape[0] - 1.001)
    left, top = x.astype(int), y.astype(int)
    right, down = x - left, y - top
    upper = grey[top, left] * (1 - right) + grey[top, left + 1] * right
    lower = grey[top + 1, left] * (1 - right) + grey[top + 1, left + 1] * right
    return upper * (1 - down) + lower * down
