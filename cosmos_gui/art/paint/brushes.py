"""The five brushes. Each is made of flat shapes alone, on which a screen, PDF and SVG all agree."""

import functools
import math
import zlib
from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np
import shapely
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainterPath

from cosmos_gui.art.easel import Easel
from cosmos_gui.art.paths import path_through, specks, star_corners
from cosmos_gui.art.theme import Theme, faded, mixed
from cosmos_gui.core.painting import Brush, PaintTool
from cosmos_gui.ink.strokes import Array, distances, line

_SUBDUED = 0.66  # How far loose paint fades into the sheet, in play.
_NOISE = 16_384
_MOST_SPECKS = 6_000
_SHADING = 3.5  # How many times wider a pencil grows when it lies flat.
_FLECK = np.array([1, -0.6 + 0.42j, -0.8 - 0.34j])
_DUST, _DOT, _SPARKLE = star_corners(2), star_corners(4), star_corners(4, 0.17)
_BELL = ((0, 1), (0.15, 0.91), (0.5, 0.37), (0.75, 0.1), (1, 0))
_PIECE = 60  # Points. Qt strokes a long line that crosses itself slowly.


class Coat(NamedTuple):
    """A path that is stroked, or with no width filled."""

    path: QPainterPath
    alpha: float = 1
    width: float = 0
    white: float = 0  # How far it is lightened, at night.


class _Line(NamedTuple):
    table: Array
    along: Array  # How far into the stroke each point is.
    width: float
    seed: int


def seed_of(stroke_id: str) -> int:
    return zlib.crc32(stroke_id.encode())


def reach_of(brush: Brush, table: Array) -> QRectF:
    """All that a stroke can touch."""
    grown = 1 + _SHADING * float(table[:, 3].max()) * (brush.tool == "pencil")
    (left, top), (right, bottom) = table[:, :2].min(axis=0).tolist(), table[:, :2].max(axis=0).tolist()
    margin = brush.width * grown + 1.6
    return QRectF(left, top, right - left, bottom - top).adjusted(-margin, -margin, margin, margin)


def shade_of(theme: Theme, colour: str) -> QColor:
    """On paper a light colour is deepened, so that it shows."""
    shade = QColor(colour)
    if theme.dark or shade.lightnessF() < 0.42:
        return shade
    light = 0.42 + (shade.lightnessF() - 0.42) * 0.22
    return QColor.fromHslF(max(shade.hslHueF(), 0), min(shade.hslSaturationF(), 0.72), light)


def paint_brush(
    easel: Easel, brush: Brush, table: Array, seed: int, subdued: bool = False, start: float = 0
) -> None:
    """`table` is as in `paint.points`. With `start`, it is a stroke from so many millimetres on."""
    theme = easel.theme
    along = start + distances(table[:, :2])
    colour = shade_of(theme, brush.colour)
    thin = 0.55 if not theme.dark and brush.tool in ("fill", "glow") else 1
    for coat in _COATS[brush.tool](_Line(table, along, brush.width, seed)):
        shade = mixed(colour, "#ffffff", coat.white * colour.lightnessF()) if theme.dark else colour
        shade = faded(mixed(shade, theme.sheet, _SUBDUED) if subdued else shade, coat.alpha * thin)
        if coat.width:
            easel.style(None, shade, coat.width)
        else:
            easel.style(shade)
        if not coat.path.isEmpty():
            easel.drawPath(coat.path)


def paint_growing(easel: Easel, brush: Brush, table: Array, seed: int, start: float) -> float:
    """The next piece of a stroke under way, `start` millimetres into it. Returns how long it is now."""
    along = start + distances(table[:, :2])
    if brush.tool != "glow":
        paint_brush(easel, brush, table, seed, start=start)
        return float(along[-1])
    # A glow's coats would overlap where pieces meet. A row of soft dots adds up to the same light.
    spread, colour = brush.width * 0.31, shade_of(easel.theme, brush.colour)
    stops = np.arange(math.ceil(start / spread * 2), along[-1] / spread * 2) * spread / 2
    for x, y, pressure in zip(*(np.interp(stops, along, column) for column in table.T[:3])):
        alpha = (0.2 + 0.6 * pressure) * 0.28 * (1 if easel.theme.dark else 0.55)
        easel.radiance(QPointF(x, y), 2 * spread, colour, [(at, alpha * share) for at, share in _BELL])
    return float(along[-1])


@functools.cache
def _noise() -> Array:
    """numpy promises that this generator's numbers never change."""
    return np.random.RandomState(24).random_sample((_NOISE, 6))


def _whole(points: Array) -> QPainterPath:
    if np.ptp(points, axis=0).max() < 0.02:  # A dot.
        points = points[:1] + np.array([(0, 0), (0.02, 0)])
    return path_through(points, np.arange(len(points)) > 0)


def _pen(stroke: _Line) -> Iterator[Coat]:
    table, along, width, _ = stroke
    if along[-1] - along[0] < 0.02:
        yield Coat(_whole(table[:, :2]), width=width * (0.2 + 1.6 * float(table[:, 2].max())))
        return
    # Long steps are cut up, so that the width changes smoothly along them.
    stops = np.union1d(along, np.arange(along[0], along[-1], max(width / 2, 0.4, along[-1] / 2000)))
    x, y, pressure = (np.interp(stops, along, column) for column in table.T[:3])
    grades = 10 if width < 1 else 24
    levels = np.round((pressure[:-1] + pressure[1:]) / 2 * grades)
    keep = np.isin(stops, along) | np.r_[True, np.diff(levels) != 0, True]
    points, levels = np.column_stack([x, y])[keep], levels[keep[:-1]]
    for level in np.unique(levels):
        here = levels == level
        for first in range(0, len(here), _PIECE):
            part = here[first : first + _PIECE]
            joined, used = np.r_[False, part], np.r_[False, part] | np.r_[part, False]
            if part.any():
                path = path_through(points[first : first + _PIECE + 1][used], joined[used])
                yield Coat(path, width=width * (0.2 + 1.6 * float(level) / grades))


def _scattered(stroke: _Line, rate: float, least: int) -> tuple[Array, Array, Array, Array]:
    """Place, pressure, tilt and six chances, for each speck. As a stroke grows its specks stay."""
    table, along, _, seed = stroke
    rate = min(rate, _MOST_SPECKS / max(along[-1], 1e-6))
    first = math.ceil(along[0] * rate) if along[0] else -least  # A tap leaves a few.
    numbers = np.arange(first, math.ceil(along[-1] * rate))
    x, y, pressure, tilt = (np.interp(numbers / rate, along, column) for column in table.T)
    return x + 1j * y, pressure, tilt, _noise()[(seed + numbers) % _NOISE].T


def _pencil(stroke: _Line) -> Iterator[Coat]:
    at, pressure, tilt, (keep, far, turn, size, lean, dark) = _scattered(stroke, 56 * stroke.width**0.5, 24)
    width = stroke.width * (0.55 + 0.9 * pressure) * (1 + _SHADING * tilt)
    at = at + width / 2 * far**0.6 * np.exp(1j * math.tau * turn)
    sizes = (0.07 + 0.1 * size) * np.maximum(width, 0.6) ** 0.3 * np.exp(1j * (lean * 0.9 - 1.3))
    kept = keep < (0.22 + 0.5 * pressure) * (1 + 0.9 * tilt)
    heavy = dark < pressure * (1 - 0.75 * tilt)
    yield Coat(specks(at[kept & ~heavy], sizes[kept & ~heavy], _FLECK), 0.42)
    yield Coat(specks(at[kept & heavy], sizes[kept & heavy], _FLECK), 0.85)


def _glow(stroke: _Line) -> Iterator[Coat]:
    simple = shapely.simplify(line(stroke.table[:, :2]), stroke.width / 60, preserve_topology=False)
    path, coats = _whole(shapely.get_coordinates(simple)), min(8 + round(stroke.width), 22)
    strength = 0.2 + 0.6 * float(stroke.table[:, 2].mean())
    for coat in range(coats):
        share = (coat + 0.5) / coats
        yield Coat(path, strength / coats, stroke.width * 0.62 * math.sqrt(-math.log(share)), share**3 / 2)


def _stardust(stroke: _Line) -> Iterator[Coat]:
    at, pressure, _, (keep, far, turn, size, kind, _) = _scattered(stroke, 2.5 + stroke.width * 0.55, 14)
    at = at + stroke.width * 0.62 * far**0.85 * np.exp(1j * math.tau * turn)
    kept, grown = keep < 0.3 + 0.9 * pressure, 0.6 + stroke.width**0.5 / 7
    dust, sparkles = kept & (kind > 0.24), kept & (kind < 0.022)
    dots = kept & ~dust
    yield Coat(specks(at[dust], (0.07 + 0.07 * size[dust]) * grown, _DUST), 0.7)
    yield Coat(specks(at[dots], (0.09 + 0.15 * size[dots] ** 2) * grown, _DOT), 0.95, white=0.5)
    yield Coat(specks(at[sparkles], (0.5 + 0.7 * size[sparkles]) * grown, _SPARKLE), white=0.8)


def _fill(stroke: _Line) -> Iterator[Coat]:
    path = _whole(stroke.table[:, :2])
    path.setFillRule(Qt.FillRule.OddEvenFill)
    yield Coat(path, 0.7)


_COATS: dict[PaintTool, Callable[[_Line], Iterator[Coat]]] = {
    "pen": _pen,
    "pencil": _pencil,
    "glow": _glow,
    "stardust": _stardust,
    "fill": _fill,
}
