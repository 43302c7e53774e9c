"""Round and gently oval rings that a star still has room for. Advice only, as `free_space` is."""

import functools
import math
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
import shapely

from cosmos_gui.ink.strokes import Array, Geometry, Point, circle
from cosmos_gui.universe.engine.rules import Curves, Rules
from cosmos_gui.universe.engine.sheet import Placed, Sheet

# Covers the gaps between an outline's points, and a bot's wobble.
_SLACK = 0.35
# No ring is sought that is more than this much wider, all round, than the tightest.
_REACH = 40.0
_AROUND = circle((0, 0), 1, 24)[:-1]
_RING = circle((0, 0), 1, 72)


def _shapes() -> tuple[Array, Array, Array]:
    """Ellipses about a system's middle: each one's stretch of a circle, shift, and how odd it looks."""
    stretches = [(1.0, 0.0)] + [(width, turn * math.pi / 6) for width in (0.87, 0.75) for turn in range(6)]
    shifts = np.vstack(
        [[(0, 0)], *(circle((0, 0), far, n)[:-1] for far, n in ((1.2, 6), (2.5, 8), (4.5, 8)))]
    )
    matrices = [
        np.array([[math.cos(turn), -math.sin(turn)], [math.sin(turn), math.cos(turn)]]) * (1 / width, 1)
        for width, turn in stretches
    ]
    odd = np.add.outer([(1 - width) * 12 for width, _ in stretches], np.hypot(*shifts.T)).ravel()
    order = np.argsort(odd, kind="stable")
    return (
        np.repeat(matrices, len(shifts), axis=0)[order],
        np.tile(shifts, (len(stretches), 1))[order],
        odd[order],
    )


_STRETCH, _SHIFT, _ODD = _shapes()
_WIDTH = 1 / np.linalg.det(_STRETCH)
_EXTENT = np.linalg.norm(_STRETCH, axis=2)
_TURN = np.arctan2(_STRETCH[:, 1, 0], _STRETCH[:, 0, 0])


def _terms() -> Array:
    """For each ellipse, what multiplies a point's xx, xy, yy, x, y and 1 in its squared radius."""
    inverse = np.linalg.inv(_STRETCH)
    form = inverse.transpose(0, 2, 1) @ inverse
    pulled = (form @ _SHIFT[..., None])[..., 0]
    rest = (pulled * _SHIFT).sum(axis=1)
    return np.array([form[:, 0, 0], 2 * form[:, 0, 1], form[:, 1, 1], *(-2 * pulled.T), rest])


_TERMS = _terms()


def _squared(points: Array) -> Array:
    """The squared (shorter) radius at which each ellipse passes through each point."""
    x, y = points.T
    return np.column_stack([x * x, x * y, y * y, x, y, np.ones_like(x)]) @ _TERMS


@dataclass(frozen=True, eq=False)
class Leeway:
    """Between which radii each ellipse would be a legal next ring for one star."""

    middle: Array
    least: Array
    most: Array
    # All that a planet must keep off, as points about the middle, and the sheet's bounds about it.
    obstacles: Array
    low: Array
    high: Array

    def _path(self, shape: int, radius: float, unit: Array = _RING) -> Array:
        return unit @ _STRETCH[shape].T * radius + _SHIFT[shape]

    def through(self, planet: Point, touch: float = 0) -> Array | None:
        """The roundest clear ring that passes within `touch` of a point."""
        exact = np.sqrt(np.maximum(_squared(np.array([planet[:2]]) - self.middle)[0], 0))
        radii = np.minimum(np.maximum(exact, self.least), self.most)
        missed = np.abs(radii - exact) / _WIDTH
        fits = np.flatnonzero((self.least <= self.most) & (missed <= touch + 1e-9))
        if not len(fits):
            return None
        shape = fits[np.argmin((_ODD + 2 * missed)[fits])]
        return self._path(shape, radii[shape]) + self.middle

    def band(self) -> Geometry:
        """Where the clear rings run, out to a few orbits' width."""
        fits = np.flatnonzero(self.least <= self.most)
        hoops = []
        for shape in fits[:: max(len(fits) // 8, 1)]:
            least, most = self.least[shape], min(self.most[shape], self.least[shape] + 9) + 0.05
            outer, inner = (self._path(shape, size, _RING[::2]) + self.middle for size in (most, least))
            hoops.append(shapely.Polygon(outer, [inner]))
        return shapely.union_all(hoops)

    def rings(
        self, radius: float, tight: bool = False, slant: float | None = None
    ) -> Iterator[tuple[Array, Array]]:
        """Clear rings, each with the places on it for a planet.

        First come those that follow the system's shape, or the smallest, or ovals at a `slant` in half turns.
        """
        fits = np.flatnonzero(self.least <= self.most)
        if not len(fits):
            return
        cost = (
            self.least / np.sqrt(_WIDTH) + 2 * (1 - _WIDTH) + (0.25 if tight else 1.2) * np.hypot(*_SHIFT.T)
        )
        if slant is not None:
            cost = cost - 1.5 * (_WIDTH < 0.99) * np.cos(2 * (_TURN - slant * math.pi))
        fits = fits[np.argsort(cost[fits], kind="stable")]
        # Neighbours in the order are much alike, so after the first few only some are tried.
        for shape in (*fits[:4], *fits[4 :: max(len(fits) // 6, 1)]):
            for size in np.arange(self.least[shape], self.most[shape] + 1e-9, 0.9)[: 1 + int(radius)]:
                if len(spots := self._clear(self._path(shape, size, _AROUND), radius)):
                    yield self._path(shape, size) + self.middle, spots + self.middle
                    break

    def _clear(self, spots: Array, radius: float) -> Array:
        gaps = (
            (spots**2).sum(axis=1)[:, None] - 2 * spots @ self.obstacles.T + (self.obstacles**2).sum(axis=1)
        )
        inside = ((spots >= self.low + radius) & (spots <= self.high - radius)).all(axis=1)
        return spots[inside & (gaps.min(axis=1) >= (radius + _SLACK) ** 2)]


@functools.lru_cache(maxsize=1024)
def _kept_clear(outermost: Placed, clearance: float, pen: float) -> Array:
    """The outline that a system's next ring must go around."""
    if outermost.star is None:
        return circle(outermost.centre, outermost.span / 2 + clearance + pen / 2 + _SLACK, 32)
    ring = outermost.system.convex_hull.simplify(0.08).buffer(clearance + pen / 2 + _SLACK, quad_segs=2)
    planet = circle(outermost.centre, outermost.span / 2 + pen + _SLACK, 16)
    return np.vstack([shapely.get_coordinates(ring.simplify(0.05)), planet])


@functools.lru_cache(maxsize=64)
def _leeway(sheet: Sheet, star: Placed, size: float, curves: Curves, pen: float) -> Leeway:
    outermost, middle = sheet.outermost(star), np.array(star.centre)
    if outermost.star:
        # Rings may have drifted from their star, and the next one starts from the last.
        drifted = np.array(outermost.system.centroid.coords[0])
        middle = drifted if math.dist(drifted, middle) > 0.5 else middle
    inner = _kept_clear(outermost, curves.ring_clearance, pen) - middle
    least = np.sqrt(_squared(inner).max(axis=0))
    margin, reach = pen / 2 + _SLACK, _EXTENT
    centres = middle + _SHIFT
    most = ((np.minimum(centres, size - centres) - margin) / reach).min(axis=1)
    most = np.minimum(most, least + _REACH)
    if curves.round_rings:
        most[curves.ring_oval + 0.03 > _WIDTH] = 0
    others = [p.edge for p in sheet.outermost_objects if p is not outermost]
    obstacles = outermost.edge - middle
    if others and (least <= most).any():
        points = np.vstack(others) - middle
        far = np.hypot(*points.T)
        # No ellipse that stops at the nearest thing can reach the far ones.
        points = points[far <= (far.min() + 5) / _WIDTH.min() + 10]
        most = np.minimum(most, np.sqrt(np.maximum(_squared(points).min(axis=0), 0)) - margin)
        obstacles = np.vstack([obstacles, points])
    return Leeway(middle, least, most, obstacles, -middle, size - middle)


def leeway(rules: Rules, sheet: Sheet, star: Placed) -> Leeway:
    return _leeway(sheet, star, rules.sheet.size, rules.curves, rules.sheet.pen)
