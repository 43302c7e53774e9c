"""Strokes as plain points: measuring, moving and thinning them."""

import functools
import itertools
import math
from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np
import shapely

Point = tuple[float, ...]  # x, y and perhaps pressure
Stroke = tuple[Point, ...]
Geometry = Any
Array = Any

THINNING = 0.05


def xy(stroke: Sequence[Point]) -> Array:
    points = _table(stroke)
    if points is None:  # Only some points carry a pressure.
        return np.array([point[:2] for point in stroke], dtype=float).reshape(-1, 2)
    return points[:, :2]


def _table(stroke: Sequence[Point]) -> Array | None:
    """A row for each point, if all are alike. This is twice as quick as letting numpy find their shape."""
    if len(set(map(len, stroke))) != 1:
        return None
    return np.fromiter(itertools.chain.from_iterable(stroke), float).reshape(len(stroke), -1)


def as_stroke(points: Array) -> Stroke:
    rounded: Array = np.round(points, 3)
    return tuple(zip(*rounded.T.tolist()))


def line(points: Array) -> Geometry:
    return shapely.linestrings(points if len(points) > 1 else np.repeat(points, 2, axis=0))


def length(points: Array) -> float:
    return float(np.hypot(*np.diff(points, axis=0).T).sum())


def distances(points: Array) -> Array:
    """How far along a line each of its points is."""
    return np.concatenate([[0], np.cumsum(np.hypot(*np.diff(points, axis=0).T))])


def span_of(shape: Geometry) -> float:
    return 2 * float(shapely.minimum_bounding_radius(shape))


def enclosing(shape: Geometry) -> tuple[Point, float]:
    """The centre and radius of the smallest circle around a shape."""
    span = span_of(shape)
    return centre_of(shape, span), span / 2


def centre_of(shape: Geometry, span: float) -> Point:
    """That circle's centre, for a shape whose span is known."""
    left, top, right, bottom = (shapely.minimum_bounding_circle(shape) if span else shape).bounds
    return (left + right) / 2, (top + bottom) / 2


def joined(strokes: Iterable[Stroke]) -> Geometry:
    """One line through every point, which is enough for spans and bounds."""
    return line(np.concatenate([xy(stroke) for stroke in strokes]))


def transformed(stroke: Stroke, about: Point, to: Point, scale: float = 1, turn: float = 0) -> Stroke:
    """Scale and turn (in degrees) about one point, and carry that point to another."""
    cos, sin = scale * math.cos(math.radians(turn)), scale * math.sin(math.radians(turn))
    offsets = ((point[0] - about[0], point[1] - about[1], point[2:]) for point in stroke)
    return tuple((to[0] + x * cos - y * sin, to[1] + x * sin + y * cos, *rest) for x, y, rest in offsets)


def rounded(stroke: Stroke) -> Stroke:
    if len(stroke) > 8 and (points := _table(stroke)) is not None:
        return as_stroke(points)
    return tuple(tuple(round(value, 3) for value in point) for point in stroke)


def thinned(stroke: Stroke) -> Stroke:
    """Fewer points, within `THINNING` of the stroke, keeping real changes of pressure."""
    stroke = rounded(stroke)
    if len(stroke) < 3:
        return stroke
    numbered = shapely.linestrings(np.column_stack([xy(stroke), np.arange(len(stroke))]))
    # Simplified more finely than promised, since rounding and the points put back also move the line.
    simple = shapely.simplify(numbered, THINNING * 0.45, preserve_topology=False)
    keep = {0, len(stroke) - 1, *shapely.get_coordinates(simple, include_z=True)[:, 2].astype(int).tolist()}
    kept = [stroke[0]]
    for index, point in enumerate(stroke[1:], 1):
        if index in keep or (len(point) == len(kept[-1]) == 3 and abs(point[2] - kept[-1][2]) > 0.08):
            kept.append(point)
    return tuple(kept)


def winding(points: Array, centre: Point) -> Array:
    """The turns made about `centre` by each point of a path."""
    angles = np.unwrap(np.arctan2(points[:, 1] - centre[1], points[:, 0] - centre[0]))
    return (angles - angles[0]) / math.tau


def circle(centre: Point, radius: float, points: int = 64) -> Array:
    return _unit_circle(points) * radius + centre[:2]


@functools.lru_cache(maxsize=16)
def _unit_circle(points: int) -> Array:
    angles = np.linspace(0, math.tau, points + 1)
    return np.column_stack([np.cos(angles), np.sin(angles)])


def resampled(points: Array, count: int) -> Array:
    along = distances(points)
    steps = np.linspace(0, along[-1], count)
    return np.column_stack([np.interp(steps, along, points[:, 0]), np.interp(steps, along, points[:, 1])])


def ellipse_through(stroke: Stroke) -> Stroke | None:
    """The clean ellipse that a rough loop stands for, or None if it is no loop."""
    points = resampled(xy(stroke), 200)
    middle = (points.min(axis=0) + points.max(axis=0)) / 2
    if len(stroke) < 6 or abs(winding(points, tuple(middle))[-1]) < 0.8:
        return None
    x, y = (points - middle).T
    a, b, c, d, e = np.linalg.lstsq(np.column_stack([x * x, x * y, y * y, x, y]), np.ones_like(x))[0]
    form = np.array([[a, b / 2], [b / 2, c]])
    squeeze, axes = np.linalg.eigh(form)
    if squeeze.min() <= 0:
        return None
    centre = np.linalg.solve(form, [-d / 2, -e / 2])
    radii = np.sqrt((1 + centre @ form @ centre) / squeeze)
    misfit = np.hypot(*((points - middle - centre) @ axes / radii).T) - 1
    if misfit.std() > 0.15:
        return None
    return as_stroke(circle((0, 0), 1, 72) * radii @ axes.T + centre + middle)
