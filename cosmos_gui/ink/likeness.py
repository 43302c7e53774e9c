"""Whether a sketch is a sort of figure: round, spiky, puffy, ringed, rayed or wound."""

import itertools
from collections.abc import Callable, Sequence
from functools import cached_property

import numpy as np
import shapely

from cosmos_gui.ink import bodies
from cosmos_gui.ink.strokes import (
    Array,
    Geometry,
    Stroke,
    enclosing,
    joined,
    length,
    line,
    resampled,
    winding,
    xy,
)

_MOST_STROKES = 60
_MOST_POINTS = 1500
_CORNERS = 24
_TRIPLES = np.array(list(itertools.combinations(range(_CORNERS), 3)))
_QUADS = np.array(list(itertools.combinations(range(_CORNERS), 4)))


class Figure:
    """A sketch scaled to a span of 1, with the measures that tell figures apart."""

    def __init__(self, strokes: Sequence[Stroke]) -> None:
        centre, radius = enclosing(joined(strokes))
        paths = sorted(((xy(s) - centre) / (2 * radius or 1) for s in strokes), key=length)[-_MOST_STROKES:]
        ink = sum(map(length, paths))
        step = max(0.02, ink / _MOST_POINTS)
        self.paths = [resampled(path, 2 + int(length(path) / step)) for path in paths]
        self.points = np.vstack(self.paths)
        self.hull = line(self.points).convex_hull.buffer(0.01, quad_segs=2)

    @cached_property
    def outline(self) -> Geometry:
        """With as little closing as fills it, so that shallow notches survive."""
        closed = bodies.largest_part(bodies.body(self.paths, 0.02, 0.33))
        finer = (bodies.largest_part(bodies.body(self.paths, 0.02, gap)) for gap in (0.06, 0.16))
        return next((outline for outline in finer if outline.area > 0.6 * closed.area), closed)

    @cached_property
    def solidity(self) -> float:
        return float(self.outline.area / self.hull.area)

    @cached_property
    def fullness(self) -> float:
        """The hull's share of the enclosing disc."""
        return float(self.hull.area / (np.pi / 4))

    @cached_property
    def angularity(self) -> tuple[float, float]:
        """The hull's share in its largest triangle and quadrilateral: 0.41 and 0.64 for any ellipse."""
        ring = resampled(shapely.get_coordinates(self.hull.exterior), 201)[:-1]
        corners = list(range(len(ring)))
        while len(corners) > _CORNERS:
            kept = ring[corners]
            corners.pop(int(_areas(np.stack([np.roll(kept, 1, 0), kept, np.roll(kept, -1, 0)], 1)).argmin()))
        triangle, quad = (_areas(ring[corners][picks]).max() / self.hull.area for picks in (_TRIPLES, _QUADS))
        return float(triangle), float(quad)

    def notches(self, depth: float) -> int:
        """How many bays in the outline are at least this deep."""
        hull = self.outline.convex_hull
        bays = shapely.get_parts(hull.buffer(-0.002).difference(self.outline))
        deepest = (shapely.distance(shapely.points(shapely.get_coordinates(b)), hull.exterior) for b in bays)
        return sum(bool(len(depths) and depths.max() >= depth) for depths in deepest)

    @cached_property
    def inner(self) -> Array:
        """The ink that lies well inside the outline."""
        return self.points[shapely.contains_xy(self.outline.buffer(-0.09), *self.points.T)]

    @cached_property
    def rays(self) -> Array:
        """For each twelfth of a turn, whether its outer ink runs mainly away from the middle."""
        middle = np.array(self.hull.centroid.coords[0])
        at = np.vstack([path[1:] for path in self.paths]) - middle
        steps = np.vstack([np.diff(path, axis=0) for path in self.paths])
        outer = ~shapely.contains_xy(self.hull, *(at / 0.68 + middle).T)
        outwards = np.abs((at * steps).sum(axis=1)) > 0.7 * np.hypot(*at.T) * np.hypot(*steps.T)
        twelfth = (np.arctan2(at[:, 1], at[:, 0]) / np.pi * 6 % 12).astype(int) % 12
        radial, total = (np.bincount(twelfth[chosen], minlength=12) for chosen in (outer & outwards, outer))
        return radial > 0.3 * total


def _areas(polygons: Array) -> Array:
    x, y = polygons[..., 0], polygons[..., 1]
    return np.abs((x * np.roll(y, -1, -1) - y * np.roll(x, -1, -1)).sum(-1)) / 2


def _cornerless(figure: Figure) -> bool:
    triangle, quad = figure.angularity
    return triangle < 0.56 and quad < 0.77


def _round(figure: Figure) -> bool:
    return figure.fullness > 0.45 and _cornerless(figure) and figure.solidity > 0.86


def _spiky(figure: Figure) -> bool:
    limbs = 0.33 < figure.solidity < 0.86 and figure.notches(0.05) >= 4
    return bool(figure.fullness > 0.42 and limbs and figure.rays.sum() >= 4)


def _puffy(figure: Figure) -> bool:
    triangle, quad = figure.angularity
    plain = len(figure.inner) < 0.22 * len(figure.points) or quad < 0.72
    lobes = figure.notches(0.018) >= (3 if figure.solidity > 0.9 else 2)
    return (
        figure.fullness > 0.25
        and triangle < 0.66
        and quad < 0.87
        and figure.solidity > 0.62
        and plain
        and lobes
    )


def _ringed(figure: Figure) -> bool:
    return _round(figure) and len(figure.inner) > 0.05 * len(figure.points)


def _rayed(figure: Figure) -> bool:
    rays = figure.rays.sum() >= 5 or figure.notches(0.06) >= 4
    return bool(figure.fullness > 0.45 and rays and (figure.solidity < 0.85 or figure.rays.sum() >= 9))


def _wound(figure: Figure) -> bool:
    middle = figure.hull.centroid.coords[0]
    turns = sum(np.ptp(winding(path, middle)) for path in figure.paths[-6:])
    return bool(figure.fullness > 0.3 and figure.angularity[1] < 0.86 and turns > 1.25)


SORTS: dict[str, Callable[[Figure], bool]] = {
    "round": _round,
    "spiky": _spiky,
    "puffy": _puffy,
    "ringed": _ringed,
    "rayed": _rayed,
    "wound": _wound,
}


def resembles(strokes: Sequence[Stroke], sort: str) -> bool:
    return SORTS[sort](Figure(strokes))
