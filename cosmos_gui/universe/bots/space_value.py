"""What the empty parts of a sheet are worth to the hard bot, judged for many candidates at once."""

import functools
import math
from collections.abc import Sequence

import numpy as np
import shapely

from cosmos_gui.ink.strokes import Array, resampled, xy
from cosmos_gui.universe.engine.rules import Rules
from cosmos_gui.universe.engine.sheet import Placed, Sheet, bounds_of
from cosmos_gui.universe.space import free_space
from cosmos_gui.universe.space.candidates import Candidate

_CELLS = 14  # Along a quadrant's side.
_BELT_DISCS = 7
# How much a star's first, second... orbit is wanted.
_ORBITS = np.array([0.7, 1.0, 1.0, 0.9, 0.5, 0.3])
# A ring can lean away from what is nearest.
_LEAN = 1.5


@functools.lru_cache(maxsize=4)
def _grid(size: float) -> tuple[Array, Array]:
    """Points over the sheet as complex numbers, a row for each quadrant, and each one's way to its edge."""
    half = size / 2
    steps = (np.arange(_CELLS) + 0.5) * half / _CELLS
    inner = np.minimum(steps, half - steps)
    one = (steps[None, :] + 1j * steps[:, None]).ravel()
    points = one + half * np.array([0, 1, 1j, 1 + 1j])[:, None]
    return points.astype(np.complex64), np.tile(np.minimum.outer(inner, inner).ravel(), (4, 1)).astype(
        np.float32
    )


@functools.lru_cache(maxsize=512)
def _distances(placed: Placed, size: float) -> Array:
    points, edge = _grid(size)[0], (placed.edge[::2] @ np.array([1, 1j])).astype(np.complex64)
    gaps = np.abs(points[..., None] - edge).min(axis=-1)
    near = gaps < np.ptp(placed.edge, axis=0).max() / 2
    gaps[near] *= ~shapely.contains_xy(placed.footprint, points[near].real, points[near].imag)
    return gaps


def _discs(rules: Rules, candidate: Candidate) -> list[tuple[complex, float]]:
    """A candidate's footprint, near enough."""
    placed = candidate.rough
    if placed.form == "belt":
        return [
            (complex(x, y), rules.paths.belt_width * 0.55)
            for x, y in resampled(xy(candidate.path), _BELT_DISCS)
        ]
    discs = [(complex(*candidate.at[:2]), placed.span / 2)]
    if placed.system is not None:
        left, top, right, bottom = placed.system.bounds
        discs.append((complex(left + right, top + bottom) / 2, math.sqrt(placed.system.area / math.pi)))
    return discs


class SpaceValue:
    def __init__(self, rules: Rules, sheet: Sheet, candidates: Sequence[Candidate]) -> None:
        self._rules, self._sheet, self._candidates = rules, sheet, candidates
        discs = [_discs(rules, candidate) for candidate in candidates]
        self._starts = np.cumsum([0, *map(len, discs)])[:-1]
        self._centres = np.array([at for some in discs for at, _ in some], dtype=np.complex64)
        self._radii = np.array([radius for some in discs for _, radius in some], dtype=np.float32)

    def _gaps(self, points: Array) -> Array:
        """From each candidate to each point."""
        return np.minimum.reduceat(
            np.abs(points - self._centres[:, None]) - self._radii[:, None], self._starts
        )

    def quadrants_lost(self) -> Array:
        """For each candidate, the room for bodies that it spoils, in whole quadrants."""
        rules, size = self._rules, self._rules.sheet.size
        points, empty = _grid(size)
        now = functools.reduce(
            np.minimum, (_distances(p, size) for p in self._sheet.outermost_objects), empty
        )
        after = np.minimum(now, self._gaps(points.ravel()).reshape(-1, *points.shape))
        spans = sorted(kind.span for kind in rules.in_play.values() if kind.form in ("star", "body"))
        radii = np.array([spans[0], spans[len(spans) // 3], spans[-1]]) * (rules.sizes.smallest + 0.02) / 2
        cell = (bounds_of(rules, 1)[2]) / _CELLS

        def worth(clear: Array) -> Array:
            total = 0
            for radius, weight in zip(radii.tolist(), (0.25, 0.3, 0.45)):
                places = np.clip((clear - radius) / cell + 0.7, 0, 1).sum(axis=-1)
                whole = max((size / 2 - 2 * radius) / cell, 1) ** 2
                total += weight * ((places / whole) ** 0.4).sum(axis=-1)
            return total

        return worth(now) - worth(after)

    def orbits(self) -> tuple[float, Array]:
        """How many more good orbits the stars have room for: now, and after each candidate."""
        rules, sheet, size = self._rules, self._sheet, self._rules.sheet.size
        step = free_space.orbit_step(rules) * (0.6 if free_space.rings_may_hug(rules) else 1.1)

        def wanted(free: Array, used: Array, planets: Array) -> Array:
            more = np.clip((free + _LEAN - used)[..., None] / step - 0.5 - np.arange(4), 0, 1)
            return (more * _ORBITS[np.minimum(np.add.outer(planets, np.arange(4)), len(_ORBITS) - 1)]).sum(
                axis=-1
            )

        def clear(at: Array, own: Placed | None) -> Array:
            edges = [p.edge for p in sheet.outermost_objects if p is not own]
            sides = np.minimum(np.minimum(at.real, at.imag), size - np.maximum(at.real, at.imag))
            if not edges:
                return sides
            return np.minimum(sides, np.abs(at[:, None] - np.vstack(edges) @ np.array([1, 1j])).min(axis=1))

        now, after = 0.0, np.zeros(len(self._candidates))
        for star, planets in sheet.systems.items():
            outermost = sheet.outermost(star)
            at = np.array([complex(*(outermost.system.centroid.coords[0] if planets else star.centre))])
            used = np.abs(outermost.edge @ np.array([1, 1j]) - at).max() - (step / 2 if planets else 0)
            free, gaps = clear(at, outermost), self._gaps(at)[:, 0]
            own = np.array([candidate.rough.star is star for candidate in self._candidates])
            now += float(wanted(free, used, np.array([len(planets)]))[0])
            after += wanted(
                np.where(own, free, np.minimum(free, gaps)), used + own * step, len(planets) + own
            )
        new = np.array([candidate.rough.form == "star" for candidate in self._candidates])
        if new.any():
            firsts = self._starts[new]
            after[new] += wanted(clear(self._centres[firsts], None), self._radii[firsts], firsts * 0)
        return now, after
