"""Whether a sketch is a sort of figure: round, spiky, puffy, ringed, rayed, wound and so on."""

import itertools
import math
from collections.abc import Callable, Sequence
from functools import cached_property

import numpy as np
import shapely

from cosmos_gui.ink import bodies
from cosmos_gui.ink.runs import runs
from cosmos_gui.ink.strokes import (
    Array,
    Geometry,
    Stroke,
    enclosing,
    joined,
    length,
    line,
    resampled,
    span_of,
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
        whole = [run.stroke for run in runs(dict(enumerate(map(tuple, strokes))), 0)]
        paths = sorted(((xy(s) - centre) / (2 * radius or 1) for s in whole), key=length)[-_MOST_STROKES:]
        ink = sum(map(length, paths))
        step = max(0.02, ink / _MOST_POINTS)
        self.paths = [resampled(path, 2 + int(length(path) / step)) for path in paths]
        self.inked_in = ink > 14  # Scribbled solid.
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
    def detail(self) -> float:
        """The share of the ink that lies well inside the outline."""
        return float(shapely.contains_xy(self.outline.buffer(-0.09), *self.points.T).mean())

    @cached_property
    def _steps(self) -> tuple[Array, Array]:
        """Each short step of ink: where it is from the middle, and where it goes. As complex numbers."""
        paths = [(path - self.hull.centroid.coords[0]) @ (1, 1j) for path in self.paths]
        at = np.concatenate([(path[1:] + path[:-1]) / 2 for path in paths])
        return at, np.concatenate([np.diff(path) for path in paths])

    @cached_property
    def core(self) -> Geometry:
        """What the ink encloses, without whatever is only a line thick."""
        opened = self._enclosed.buffer(-0.04, quad_segs=3).buffer(0.04, quad_segs=3)
        return bodies.largest_part(opened)

    @cached_property
    def _enclosed(self) -> Geometry:
        fine, coarse = (bodies.body(self.paths, 0.02, gap) for gap in (0.05, 0.13))
        return fine if fine.area > 0.55 * coarse.area else coarse

    @cached_property
    def rays(self) -> tuple[int, float]:
        """How many bare lines point away from the core, and the widest angle with none, in turns."""
        at, steps = self._steps
        middle = self.hull.centroid.coords[0]
        bare = ~shapely.contains_xy(self.core.buffer(0.045), at.real + middle[0], at.imag + middle[1])
        if self.core.area > 0.02:
            at = at + complex(*middle) - complex(*self.core.centroid.coords[0])
        outwards = bare & (np.abs(at) > 0.15) & (np.abs((steps * at.conj()).real) > 0.6 * np.abs(steps * at))
        if not outwards.any():
            return 0, 1
        angles = np.sort(np.angle(at[outwards]) / math.tau)
        gaps = np.diff(angles, append=angles[0] + 1)
        return int((gaps > 0.03).sum()), float(gaps.max())

    @cached_property
    def twist(self) -> tuple[float, float]:
        """How far the ink moves outwards as it goes round one way, and that as a share of all such moves."""
        # A tilted galaxy is first made round, since an ellipse itself goes in and out.
        rim = resampled(shapely.get_coordinates(self.hull.exterior), 60)
        spread, axes = np.linalg.eigh(np.cov(rim.T))
        upright = axes * np.sqrt(spread[1] / np.maximum(spread, spread[1] / 9))
        at, steps = (np.column_stack([z.real, z.imag]) @ upright @ (1, 1j) for z in self._steps)
        local = steps * at.conj() / np.maximum(np.abs(at), 1e-9)
        around = np.clip(2.5 * local.imag / np.maximum(np.abs(local), 1e-9), -1, 1)
        gain = abs(float((local.real * around).sum()))
        return gain, gain / max(float(np.abs(local.real).sum()), 1e-9)

    @cached_property
    def turns(self) -> float:
        """How many times the ink goes round the middle, in all."""
        at, steps = self._steps
        return float((np.abs((steps * at.conj()).imag) / np.maximum(np.abs(at), 0.04) ** 2).sum() / math.tau)

    @cached_property
    def straightness(self) -> float:
        """The share of the ink that lies in long straight lines."""
        simple = shapely.simplify([line(path) for path in self.paths], 0.018, preserve_topology=False)
        sides = np.concatenate([np.hypot(*np.diff(shapely.get_coordinates(s), axis=0).T) for s in simple])
        return float(sides[sides > 0.33].sum() / max(sides.sum(), 1e-9))

    @cached_property
    def markings(self) -> Geometry:
        """The lines that keep clear of the outline, with what they enclose."""
        inside = self.outline.buffer(-0.05)
        lines = [path for path in self.paths if shapely.contains_xy(inside, *path.T).mean() > 0.6]
        return bodies.body(lines, 0.02, 0.1) if lines else shapely.Polygon()

    @cached_property
    def eye(self) -> Geometry:
        """A loop in the middle. Empty if there is none."""
        loop = bodies.largest_part(self.markings)
        span = span_of(loop)
        found = span > 0.12 and loop.area > 0.25 * span**2
        return (
            loop
            if found and loop.centroid.distance(self.hull.centroid) < 0.1 + span / 4
            else shapely.Polygon()
        )


def _areas(polygons: Array) -> Array:
    x, y = polygons[..., 0], polygons[..., 1]
    return np.abs((x * np.roll(y, -1, -1) - y * np.roll(x, -1, -1)).sum(-1)) / 2


def _convexity(shape: Geometry) -> float:
    return float(shape.area / max(shape.convex_hull.area, 1e-9))


def _disc(figure: Figure) -> bool:
    triangle, quad = figure.angularity
    smooth = figure.solidity > 0.9 and figure.notches(0.022) <= 2
    return figure.fullness > 0.45 and triangle < 0.55 and quad < 0.77 and smooth


def _is_saturn(figure: Figure) -> bool:
    """A ball in the middle of a flat hoop."""
    hulls = [line(path).convex_hull for path in figure.paths[-3:] if length(path) > 2.6 * span_of(line(path))]
    ball = any(
        0.35 < span_of(hull) < 0.8
        and hull.area > 0.6 * span_of(hull) ** 2
        and hull.centroid.distance(figure.hull.centroid) < 0.07
        for hull in hulls
    )
    return ball and figure.fullness < 0.68 and figure.rays[0] <= 2 and figure.eye.is_empty


def _round(figure: Figure) -> bool:
    if not _disc(figure):
        return _is_saturn(figure)
    if figure.inked_in:
        return True
    # Craters and continents come in numbers. One loop alone in the middle is a hole.
    hole = _convexity(figure.eye) > 0.72 and figure.eye.area > 0.8 * figure.markings.area
    return not hole and (figure.turns > 3.7 or not _wound(figure))


def _ringed(figure: Figure) -> bool:
    return _disc(figure) and (figure.inked_in or not (figure.eye.is_empty or _wound(figure)))


def _spiky(figure: Figure) -> bool:
    if figure.fullness < 0.42 or figure.solidity > 0.82 or not 4 <= figure.notches(0.045) <= 8:
        return False
    if figure.core.area < 0.02:
        return figure.fullness > 0.55 and figure.straightness > 0.6  # An asterisk.
    hub = _convexity(figure.core) > 0.88 and figure.straightness < 0.5
    return not hub and figure.rays[0] <= 5 and (figure.straightness > 0.33 or figure.detail < 0.08)


def _puffy(figure: Figure) -> bool:
    triangle, quad = figure.angularity
    if figure.fullness < 0.22 or triangle > 0.68 or quad > 0.88 or figure.straightness > 0.38:
        return False
    lobes = figure.notches(0.03) >= 2 or figure.notches(0.012) >= 4
    plain = figure.detail < 0.16 or (figure.notches(0.03) >= 4 and figure.eye.is_empty)
    outline = figure.outline
    soft = _convexity(outline) > 0.76 and outline.buffer(-0.07).buffer(0.07).area > 0.95 * outline.area
    return lobes and plain and soft and figure.rays[0] < 3 and figure.twist[1] < 0.5


def _rayed(figure: Figure) -> bool:
    (count, gap), core = figure.rays, figure.core
    if figure.fullness < 0.42:
        return False
    if core.area < 0.02:
        return count >= 5 and gap < 0.3 and figure.fullness > 0.52 and figure.twist[1] < 0.7
    spread = (count >= 4 and gap < 0.4) or (count >= 5 and gap < 0.65)
    return (spread and _convexity(core) > 0.86) or (figure.notches(0.05) >= 8 and _convexity(core) > 0.75)


def _wound(figure: Figure) -> bool:
    gain, share = figure.twist
    curved = figure.fullness > 0.25 and figure.straightness < 0.4
    arms = share > 0.7 and figure.turns > 0.9
    return curved and gain > 0.3 and (arms or (share > 0.3 and figure.turns > 1.6 and not _rayed(figure)))


def _bursting(figure: Figure) -> bool:
    """Points or rays all round, however many."""
    return figure.fullness > 0.42 and (figure.notches(0.035) >= 5 or _rayed(figure) or _spiky(figure))


def _intricate(figure: Figure) -> bool:
    """For things that people draw in many ways: anything but a bare blob, box or sliver."""
    return figure.fullness > 0.2 and (figure.notches(0.07) >= 2 or figure.detail > 0.1)


SORTS: dict[str, Callable[[Figure], bool]] = {
    "round": _round,
    "spiky": _spiky,
    "puffy": _puffy,
    "ringed": _ringed,
    "rayed": _rayed,
    "wound": _wound,
    "bursting": _bursting,
    "intricate": _intricate,
}


def resembles(strokes: Sequence[Stroke], sort: str) -> bool:
    return SORTS[sort](Figure(strokes))
