"""A planet and its ring: whole, in halves, dashed or dotted."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import shapely

from cosmos_gui.ink.runs import Run, cloud, disc_of, rejoined, share_in
from cosmos_gui.ink.strokes import Array, Point, Stroke, as_stroke, winding
from cosmos_gui.universe.drawing.reading.figures import Reading, Sketch, figure, with_markings, without
from cosmos_gui.universe.engine.sheet import Placed

_SECTORS = 72
_WIDEST_GAP = 0.2  # The share of a turn that a ring may skip, beside what its planet hides.
_DOTTED = 6  # So many dots are a ring.


class _Orbit(NamedTuple):
    star: Placed
    along: list[Run]


def read(sketch: Sketch) -> Reading:
    stars, loose = list(sketch.sheet.systems), sketch.loose
    arcs = {star: [run for run in loose if _follows(sketch, run, star)] for star in stars}
    curled = without(loose, [run for found in arcs.values() for run in found])
    astray = [run for run in curled if _is_stray_ring(sketch, run, curled)]
    guides = [run.line for run in (*sketch.along, *without(loose, curled)) if run.span > 3 * sketch.kind.span]

    def misplaced(thing: list[Run]) -> float:
        spot = shapely.Point(disc_of(thing)[0])
        if guides:
            return min(float(shapely.distance(spot, guides).min()) / 8, 2)
        return min((spot.distance(star.body) / 40 for star in stars), default=0)

    body = with_markings(figure(sketch, without(curled, astray), misplaced), loose)
    rest = without(loose, body)
    orbits = [_orbit(sketch, star, without(arcs[star], body), rest, body) for star in stars]
    orbit = max(orbits, key=_evidence, default=None)
    if orbit is None or not orbit.along:
        along = sketch.along or astray[:1]
        return Reading(body or figure(sketch, without(rest, along)), along, along[0].stroke if along else ())
    body = body or figure(sketch, without(rest, orbit.along), misplaced)
    return Reading(body, orbit.along, _ring(sketch, orbit, body))


def _polar(points: Array, centre: Point) -> tuple[Array, Array]:
    x, y = (points - centre).T
    return np.arctan2(y, x), np.hypot(x, y)


def _turns(run: Run, star: Placed) -> float:
    return float(np.ptp(winding(run.points, star.centre)))


def _follows(sketch: Sketch, run: Run, star: Placed) -> bool:
    """Whether a line goes round a star, as a piece of its ring would."""
    turns = winding(run.points, star.centre)
    if np.ptp(turns) > 0.55:
        return run.span > 0.9 * star.span
    arc = abs(turns[-1]) * math.tau * _polar(run.points, star.centre)[1].mean()
    return bool(run.is_dot or run.length <= (1.9 if run.span > 2.5 * sketch.kind.span else 1.3) * arc)


def _is_stray_ring(sketch: Sketch, run: Run, curled: Sequence[Run]) -> bool:
    """A large loop with a planet on it, and no star in it."""
    span = sketch.kind.span
    return run.span > 3 * span and any(
        0.5 * span < other.span < 0.6 * run.span
        and other.line.distance(run.line) < 1
        and share_in(run.line.convex_hull, other.points) < 0.8
        for other in (*curled, *sketch.body)
    )


def _sectors(angles: Array) -> Array:
    return (angles / math.tau * _SECTORS % _SECTORS).astype(int) % _SECTORS


def _evidence(orbit: _Orbit) -> tuple[float, float]:
    """How much of the way round its star the ink goes, and how evenly."""
    if not orbit.along:
        return 0, 0
    angles, radii = _polar(cloud(orbit.along), orbit.star.centre)
    return round(len(np.unique(_sectors(angles))) / _SECTORS, 1), -float(radii.std())


def _waves(angles: Array) -> Array:
    return np.column_stack([np.ones_like(angles), *(f(n * angles) for n in (1, 2) for f in (np.cos, np.sin))])


def _oval(parts: Sequence[Run], star: Placed) -> Array:
    """The weights of `_waves` that give the ink's distance from the star. Little ink gives a circle."""
    angles, radii = _polar(cloud(parts), star.centre)
    waves = _waves(angles)
    return np.linalg.solve(waves.T @ waves + np.diag([0, *[0.01 * len(radii)] * 4]), waves.T @ radii)


def _orbit(sketch: Sketch, star: Placed, arcs: list[Run], rest: list[Run], body: list[Run]) -> _Orbit:
    planet = shapely.Point(disc_of(body)[0]) if body else None
    dashes = [run for run in arcs if not run.is_dot]
    loops = [run for run in dashes if _turns(run, star) > 0.75]
    if sketch.along:
        along = sketch.along
    elif loops:
        along = [min(loops, key=lambda run: run.line.distance(planet) if planet else -run.length)]
    else:
        along = _at_one_distance(arcs if len(arcs) - len(dashes) >= _DOTTED else dashes, star, body)
    if not along:
        return _Orbit(star, [])
    sure = along if sketch.along or loops else [run for run in along if _turns(run, star) > 0.3]
    dotted = any(run.is_dot for run in along)
    for _ in range(2):
        oval = _oval(along, star)

        def strays(run: Run, oval: Array = oval) -> bool:
            angles, radii = _polar(run.points, star.centre)
            limit = (0.2 if run in arcs else 0.1) * oval[0]
            return bool(np.abs(radii - _waves(angles) @ oval).mean() > max(limit, 1.5))

        # Anything small that lies on the ring is one of its dashes, however it is shaped.
        pool = [r for r in rest if r in dashes or (dotted and r.is_dot) or (body and len(along) > 3)]
        along = sure + [run for run in without(pool, sure) if not strays(run)] or along
    meant = sketch.along or sum(_turns(run, star) for run in along) >= 0.15 or len(along) >= 3
    return _Orbit(star, along if meant else [])


def _at_one_distance(arcs: list[Run], star: Placed, body: list[Run]) -> list[Run]:
    """The arcs about as far from the star as the planet is, or as most of them are."""
    if not arcs:
        return []
    radii = [float(_polar(run.points, star.centre)[1].mean()) for run in arcs]
    turns = [_turns(run, star) + 0.005 for run in arcs]

    def near(radius: float) -> list[int]:
        return [n for n, other in enumerate(radii) if abs(math.log(max(other, 0.1) / max(radius, 0.1))) < 0.4]

    def weight(radius: float) -> float:
        return sum(turns[n] for n in near(radius))

    best = max(radii, key=weight)
    if body and weight(best) < 0.3:
        best = math.dist(disc_of(body)[0], star.centre)
    return [arcs[n] for n in near(best)]


def _ring(sketch: Sketch, orbit: _Orbit, body: list[Run]) -> Stroke:
    """One line through the ink, closed unless the player is still on the way round."""
    centre, whole = orbit.star.centre, rejoined(orbit.along, 1.5, 60)
    if len(whole) == 1 and whole[0].chord <= 0.8 * sketch.rules.paths.ring_gap * whole[0].length:
        return whole[0].stroke
    angles, radii = _polar(cloud(orbit.along), centre)
    sectors = _sectors(angles)
    inked = np.unique(sectors)
    hidden = np.union1d(inked, _sectors(_polar(cloud(body), centre)[0])) if body else inked
    gaps = np.diff(hidden, append=hidden[0] + _SECTORS)
    closed = gaps.max() <= _WIDEST_GAP * _SECTORS
    if len(whole) == 1 and not closed:
        return whole[0].stroke
    oval, counts = _oval(orbit.along, orbit.star), np.bincount(sectors)[inked]
    wobble = np.bincount(sectors, radii - _waves(angles) @ oval)[inked] / counts
    start = hidden[(gaps.argmax() + 1) % len(hidden)]
    steps = np.arange(_SECTORS + 1 if closed else _SECTORS - gaps.max() + 1) + start
    wobble = sum(np.interp(steps + shift, inked, wobble, period=_SECTORS) for shift in (-1, 0, 1)) / 3
    around = (steps + 0.5) / _SECTORS * math.tau
    far = _waves(around) @ oval + wobble
    return as_stroke(np.column_stack([np.cos(around), np.sin(around)]) * far[:, None] + centre)
