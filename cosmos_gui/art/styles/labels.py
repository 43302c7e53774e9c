"""Where a chart's names go: beside their things, clear of each other and, if there is a way, of all else."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import shapely
from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QFontMetricsF

from cosmos_gui.art.artwork import Landmark
from cosmos_gui.art.easel import font
from cosmos_gui.art.paths import edges
from cosmos_gui.ink.strokes import Array, Geometry

_WAYS = np.exp(2j * np.pi * np.arange(24) / 24)
_NEAR, _FAR = (3, 10, 16, 26, 42), (60, 85, 115, 150, 200, 260, 330, 420)
_LEADER = 6  # From so far off, a line joins a label to its thing.
_LEAST = 6  # Only a name that fits nowhere else is this small, and may lie on an object.
_WIDEST = 11  # In letter heights. A longer name takes more lines.


class ChartLabel(NamedTuple):
    box: QRectF
    text: str
    size: int
    given: bool
    leader: QLineF | None


def set_labels(
    landmarks: Sequence[Landmark], lines: Sequence[Geometry], area: QRectF, size: int, kinds: bool
) -> list[ChartLabel]:
    """Players' names are set first. With `kinds`, unnamed things say what they are, where there is space."""
    bodies = shapely.STRtree([mark.shape for mark in landmarks])
    crossings, taken, labels = list(lines), list[Geometry](), []
    for mark in sorted(landmarks, key=lambda mark: (not mark.name, mark.shape.area)):
        text = mark.name or (mark.kind if kinds else "")
        pixels = size if mark.name or len(text) == 1 else round(size * 0.68)
        sizes = (pixels, round(pixels * 0.7), _LEAST + 1, _LEAST) if mark.name else (pixels,) if text else ()
        for pixels in sizes:
            boxes = _places(mark.shape, text, pixels, bool(mark.name))
            gaps = shapely.distance(boxes, mark.shape)
            covered = _hits(bodies, boxes)
            cost = gaps + 22 * _hits(shapely.STRtree(crossings), boxes).clip(0, 4) + 400 * covered
            cost += np.abs(np.resize(_WAYS.imag, len(boxes)))  # To the side reads best.
            leaders = shapely.shortest_line(boxes, mark.shape)
            cost += 30 * _hits(shapely.STRtree(taken), leaders)
            free = shapely.contains(shapely.box(*edges(area)), boxes)
            free &= (_hits(shapely.STRtree(taken), boxes) == 0) & ((covered == 0) | (pixels == _LEAST))
            if free.any():
                best = int(np.where(free, cost, np.inf).argmin())
                left, top, right, bottom = boxes[best].bounds
                ends = shapely.get_coordinates(leaders[best]).ravel().tolist()
                leader = QLineF(*ends) if gaps[best] > _LEADER else None
                box = QRectF(left, top, right - left, bottom - top)
                labels.append(ChartLabel(box, text, pixels, bool(mark.name), leader))
                taken.append(boxes[best].buffer(2, join_style="mitre"))
                crossings.append(leaders[best])
                break
    return labels


def _hits(tree: shapely.STRtree, shapes: Array) -> Array:
    return np.bincount(tree.query(shapes, "intersects")[0], minlength=len(shapes))


def _places(shape: Geometry, text: str, size: int, given: bool) -> Array:
    metrics, widest = QFontMetricsF(font(size, given)), size * _WIDEST
    needed = metrics.boundingRect(QRectF(0, 0, widest, 1000), Qt.TextFlag.TextWordWrap, text)
    half = complex(needed.width() + 4, needed.height()) / 2
    middle, hull = shape.centroid, shapely.get_coordinates(shape.simplify(0.5).segmentize(4)) @ (1, 1j)
    # Each way from the middle, the furthest point of the outline.
    furthest = hull[((hull - complex(middle.x, middle.y)) / _WAYS[:, None]).real.argmax(axis=1)]
    aside = (_WAYS.real * 1.5).clip(-1, 1) * half.real + 1j * (_WAYS.imag * 1.5).clip(-1, 1) * half.imag
    gaps = np.array(_NEAR[1:] + _FAR if given else _NEAR)[:, None]
    at = (furthest + aside + _WAYS * gaps).ravel()
    return shapely.box((at - half).real, (at - half).imag, (at + half).real, (at + half).imag)
