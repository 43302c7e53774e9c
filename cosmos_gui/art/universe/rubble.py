"""An asteroid belt's boulders, pebbles and dust, for a player who drew only its line."""

import functools
import math
import random
from typing import NamedTuple

import numpy as np
from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QPolygonF

from cosmos_gui.art.easel import Easel
from cosmos_gui.art.theme import faded
from cosmos_gui.art.universe.light import paint_specks
from cosmos_gui.ink.strokes import Array, Stroke, length, resampled, xy
from cosmos_gui.universe.engine.rules import Kind, Line, Rules

_STEPS = 14  # In each width of a belt's length.
_MOST_STEPS = 900
_DUST = 0.08


class _Rock(NamedTuple):
    """In a belt's widths."""

    along: float
    aside: float
    size: float


def normals(points: Array) -> Array:
    steps = np.gradient(points, axis=0)
    return steps[:, ::-1] * (1, -1) / np.maximum(np.hypot(*steps.T), 1e-9)[:, None]


@functools.cache
def _scatter() -> list[_Rock]:
    """One long straight belt, in order. Every belt is a stretch of it, so none is scattered twice."""
    chance, long = random.Random(3), 2 * _MOST_STEPS // _STEPS
    cells: list[list[_Rock]] = [[] for _ in range(long + 2)]
    for sizes, tries in (((0.42, 0.6), 3), ((0.2, 0.32), 14), ((_DUST, _DUST), 13)):
        for _ in range(int(long * tries)):
            size = chance.uniform(*sizes)
            rock = _Rock(chance.uniform(1, long + 1), chance.uniform(-1, 1) * (1 - size) / 2, size)
            near = (other for cell in cells[int(rock.along) - 1 : int(rock.along) + 2] for other in cell)
            if all(math.dist(rock[:2], other[:2]) > (size + other.size) / 2 + 0.05 for other in near):
                cells[int(rock.along)].append(rock)
    return sorted(rock for cell in cells for rock in cell)


@functools.lru_cache(maxsize=64)
def _laid(path: Stroke, width: float, picture: Line) -> tuple[list[QPolygonF], list[QPointF]]:
    """The rocks and the dust along a path. They thin out towards its ends."""
    points = resampled(xy(path), 200)
    # The band is round at its ends, and the rocks run on into them.
    ends = normals(points)[[0, -1], ::-1] * ((1, -1), (-1, 1)) * width * 0.25
    points = np.vstack([points[0] + ends[0], xy(path), points[-1] + ends[1]])
    long = length(points) / width
    points = resampled(points, min(3 + int(long * _STEPS), _MOST_STEPS))
    long, asides = min(max(long, 0.6), _MOST_STEPS / _STEPS), normals(points)
    outline = np.array(picture) @ np.array([1, 1j])
    outline = (outline - outline.mean()) / max(np.ptp(picture, axis=0).max(), 1e-6)
    start, rocks, dust = 1 + len(path) * 7 % 60, [], []
    for along, aside, size in (rock for rock in _scatter() if 0 <= rock.along - start <= long):
        taper = min(0.5 + min(along - start, start + long - along) * 0.7, 1)
        place = round((along - start) / long * (len(points) - 1))
        at = complex(*points[place] + asides[place] * aside * taper * width)
        if size <= _DUST:
            dust.append(QPointF(at.real, at.imag))
        else:
            corners = at + outline * np.exp(997j * along) * size * max(taper, 0.7) * width
            rocks.append(QPolygonF([QPointF(z.real, z.imag) for z in corners.tolist()]))
    return rocks, dust


def paint_belt(easel: Easel, rules: Rules, kind: Kind, path: Stroke, colour: QColor) -> None:
    points, width = xy(path), rules.paths.belt_width
    # Measured from its start, a belt that is being dragged stays the same belt.
    shape = tuple(map(tuple, np.round(points - points[0], 1).tolist()))
    rocks, dust = _laid(shape, width, rules.pictures[kind.picture][0])
    easel.save()
    easel.translate(*points[0].tolist())
    for first, strength in enumerate((0.28, 0.52)):
        easel.style(faded(colour, strength), colour, rules.sheet.pen * 0.5)
        for rock in rocks[first::2]:
            easel.drawPolygon(rock)
    paint_specks(easel, dust, width * _DUST, faded(colour, 0.75))
    easel.restore()
