"""A comet's head and its trail: one line, a fan or dashes."""

import itertools
import math

import numpy as np
import shapely

from cosmos_gui.ink.runs import Run, cloud, disc_of, groups, rejoined
from cosmos_gui.ink.strokes import Array, Point, Stroke, as_stroke
from cosmos_gui.universe.drawing.reading.figures import Reading, Sketch, figure, with_markings, without

_FAN = math.cos(math.radians(40))  # How far a fan's lines may spread from its middle.
_JOIN = 3.5  # Millimetres within which one line carries on from another.


def read(sketch: Sketch) -> Reading:
    span, loose = sketch.kind.span, sketch.loose
    streaks = [run for run in loose if _is_streak(run, span)]
    long = [run for run in (*streaks, *sketch.along) if run.span > 2 * span]

    def misplaced(thing: list[Run]) -> float:
        ends = [run.points[end] for run in long for end in (0, -1)]
        return min(min((math.dist(disc_of(thing)[0], end) for end in ends), default=0) / 10, 2)

    head = figure(sketch, without(loose, streaks), misplaced) or figure(
        sketch, without(streaks, long), misplaced
    )
    head = with_markings(head, loose)
    if not head:
        return Reading((), long, max(long, key=lambda run: run.length).stroke if long else ())
    centre, radius = disc_of(head)
    # A short line that touches some other drawing is a part of that.
    others = [run.line for run in without(loose, [*streaks, *head])]
    short = without(streaks, [*head, *long]) if others else []
    touching = shapely.STRtree(others).query([run.line for run in short], "dwithin", 0.5)[0] if short else ()
    free = without(streaks, [*head, *(short[number] for number in touching)])
    along = sketch.along + _trail(free, sketch.along, centre, radius + 2 * span)
    return Reading(head, along, _path(along, centre, radius) if along else ())


def _is_streak(run: Run, span: float) -> bool:
    if run.chord >= 0.75 * run.length or run.is_dot:
        return True
    # A zigzag, or a tail drawn out and back, is long without being round.
    return run.span > 2.5 * span and (run.span > 5 * span or run.line.convex_hull.area < 0.35 * run.span**2)


def _bearings(runs: list[Run], head: Point) -> Array:
    ways = np.array([run.middle for run in runs]).reshape(-1, 2) - head
    return ways / np.maximum(np.hypot(*ways.T), 1e-9)[:, None]


def _depths(runs: list[Run], head: Point) -> list[float]:
    """How much farther from the head each line's farthest point is than its nearest."""
    if not runs:
        return []
    away, starts = np.hypot(*(cloud(runs) - head).T), np.cumsum([0, *(len(run.points) for run in runs[:-1])])
    return list(np.maximum.reduceat(away, starts) - np.minimum.reduceat(away, starts))


def _trail(streaks: list[Run], told: list[Run], head: Point, near: float) -> list[Run]:
    """The lines that stream away from the head in the one direction that most of them take."""
    spot, dots = shapely.Point(head), sum(run.is_dot for run in streaks)
    outwards = [
        run
        for run, depth in zip(streaks, _depths(streaks, head))
        if (dots >= 5 if run.is_dot else depth >= 0.6 * run.span)
    ]
    bearings, fans = _bearings(outwards, head), dict[frozenset[Run], list[list[Run]]]()

    def fan(middle: Run) -> list[Run]:
        spread = itertools.compress(outwards, bearings @ _bearings([middle], head)[0] >= _FAN)
        lines = [middle, *without(list(spread), [middle])]
        if (key := frozenset(lines)) not in fans:
            fans[key] = groups(lines, near)
        group = set(next(group for group in fans[key] if middle in group))
        return [run for run in lines if run in group]

    close = shapely.dwithin([run.line for run in outwards], spot, near) if outwards else ()
    starts = told or [run for run, is_close in zip(outwards, close) if is_close or run.span > 2 * near]
    starts = sorted(starts, key=lambda run: -run.span)[:8]
    found = max(map(fan, starts), key=lambda runs: sum(run.span + 1 for run in runs), default=[])
    # A line that carries on from the trail's end is part of it, wherever it turns.
    whole = rejoined([*found, *(run for run in without(streaks, found) if run.span > _JOIN)], _JOIN, 110)
    numbers = {n for run in found for n in run.members}
    numbers |= {n for run in whole if numbers.intersection(run.members) for n in run.members}
    return [run for run in streaks if run.members[0] in numbers]


def _path(along: list[Run], head: Point, radius: float) -> Stroke:
    """From the head outwards: the line itself, or a curve down the middle of a fan."""
    points, whole = cloud(along) - head, rejoined(along, _JOIN, 110)
    away = np.hypot(*points.T)
    first, last = (math.dist(head, whole[0].points[end]) for end in (0, -1))
    if len(whole) == 1 and max(first, last) > 0.6 * away.max():
        return whole[0].stroke if first <= last else whole[0].stroke[::-1]
    way = points[away >= 0.6 * away.max()].mean(axis=0)
    way /= max(math.hypot(*way), 1e-9)
    across = np.array([-way[1], way[0]])
    reach = max(float((points @ way).max()), radius + 0.1)
    out, aside = points @ way / reach, points @ across
    # Lines of unequal length would bend a fan's middle, so the bow is held back a little.
    terms = np.column_stack([out, out * (1 - out)])
    lean, bow = np.linalg.solve(terms.T @ terms + np.diag([1e-6, 0.002 * len(out)]), terms.T @ aside)
    steps = np.linspace(0.9 * radius / reach, 1, 24)[:, None]
    return as_stroke(head + steps * reach * way + (lean * steps + bow * steps * (1 - steps)) * across)
