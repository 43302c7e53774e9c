"""Strokes as the eye sees them: joined where one carries on from another, in any order or direction."""

import functools
import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import shapely

from cosmos_gui.ink.strokes import Array, Geometry, Point, Stroke, enclosing, length, line, resampled, xy

_STEP, _MOST_SAMPLES = 0.5, 160  # Millimetres between the points that a run is measured by.
_SAME_POINT = 0.002
_HEADING = 1.0  # Millimetres from an end over which its direction is taken.
_DOT = 1.0
# Every new stroke has all the others read again, so short ones keep what was measured of them.
_KEPT_RUNS, _KEPT_POINTS = 1500, 200
_FEW = 12  # So few lines are quicker to compare pair by pair.


@dataclass(frozen=True, eq=False)
class Run:
    """One unbroken line, and the numbers of the strokes that it is made of."""

    stroke: Stroke
    members: tuple[int, ...]

    @cached_property
    def _exact(self) -> Array:
        return xy(self.stroke)

    @cached_property
    def length(self) -> float:
        return length(self._exact)

    @cached_property
    def points(self) -> Array:
        """Evenly spaced."""
        return resampled(self._exact, min(2 + int(self.length / _STEP), _MOST_SAMPLES))

    @cached_property
    def line(self) -> Geometry:
        # GEOS finds nothing near a line of no length.
        return line(self.points if self.length else self.points + ((0, 0), (1e-4, 0)))

    @cached_property
    def disc(self) -> tuple[Point, float]:
        return enclosing(self.line)

    @cached_property
    def span(self) -> float:
        return 2 * self.disc[1]

    @cached_property
    def chord(self) -> float:
        return math.dist(self.points[0], self.points[-1])

    @cached_property
    def is_dot(self) -> bool:
        return self.span < _DOT

    @cached_property
    def is_loop(self) -> bool:
        return not self.is_dot and self.chord < 0.5 * self.span and self.length > 2.4 * self.span

    @cached_property
    def middle(self) -> Array:
        return self.points.mean(axis=0)

    @cached_property
    def turned(self) -> "Run":
        """In a direction that owes nothing to how it was drawn."""
        return self if self.stroke <= self.stroke[::-1] else Run(self.stroke[::-1], self.members)

    @cached_property
    def ends(self) -> Array:
        """A row for each end: where it is, and the way that the line leaves by it."""
        return np.array([(*self.stroke[-end][:2], *self._heading(end)) for end in (0, 1)], dtype=float)

    def _heading(self, end: int) -> Array:
        points = self._exact[::-1] if end else self._exact
        away = np.hypot(*(points[:40] - points[0]).T)
        back = int(np.argmax(away >= _HEADING)) or int(away.argmax())
        return (points[0] - points[back]) / max(away[back], 1e-9)


_kept_run = functools.lru_cache(_KEPT_RUNS)(Run)


def _run(stroke: Stroke, members: tuple[int, ...]) -> Run:
    return _kept_run(stroke, members) if len(stroke) <= _KEPT_POINTS else Run(stroke, members)


def runs(strokes: Mapping[int, Stroke], reach: float = 0.6, bend: float = 50) -> list[Run]:
    return rejoined([_run(stroke, (number,)) for number, stroke in strokes.items()], reach, bend)


def rejoined(parts: Iterable[Run], reach: float, bend: float) -> list[Run]:
    """Joined where two ends are within `reach`, and the line turns there by less than `bend` degrees."""
    parts = _in_order(parts)
    if len(parts) < 2:
        return parts
    partner, joined, used = _partners(parts, reach, bend), [], set[int]()
    ends = range(2 * len(parts))
    # Open lines first, from a loose end. What is left is loops.
    for end in (*(end for end in ends if end not in partner), *ends):
        if end // 2 in used:
            continue
        if end not in partner and end ^ 1 not in partner:
            joined.append(parts[end // 2])
            used.add(end // 2)
            continue
        stroke: list[Point] = []
        members: list[int] = []
        while end >= 0 and end // 2 not in used:
            part = parts[end // 2]
            used.add(end // 2)
            points = part.stroke[::-1] if end % 2 else part.stroke
            stroke += points[1:] if stroke and stroke[-1] == points[0] else points
            members += part.members
            end = partner.get(end ^ 1, -1)
        joined.append(part if len(members) == len(part.members) else _run(tuple(stroke), tuple(members)))
    return _in_order(joined)


def _in_order(parts: Iterable[Run]) -> list[Run]:
    """An order and a direction that owe nothing to how they were drawn."""
    return sorted((run.turned for run in parts), key=lambda run: run.stroke)


def _partners(parts: Sequence[Run], reach: float, bend: float) -> dict[int, int]:
    """Which end carries on from which. The ends of part `n` are `2n` and `2n + 1`."""
    at, headings = np.hsplit(np.vstack([part.ends for part in parts]), 2)
    around = shapely.box(*(at - reach).T, *(at + reach).T)
    first, second = shapely.STRtree(shapely.points(at)).query(around)
    first, second = first[first < second], second[first < second]
    gaps = np.hypot(*(at[first] - at[second]).T)
    turns = np.degrees(np.arccos(np.clip(-(headings[first] * headings[second]).sum(axis=1), -1, 1)))
    near, gaps = gaps <= reach, np.where(gaps < _SAME_POINT, 0, gaps)
    a, b = first // 2, second // 2
    lengths, loops, radii, x, y = np.array([(p.length, p.is_loop, p.disc[1], *p.disc[0]) for p in parts]).T
    apart = np.hypot(x[a] - x[b], y[a] - y[b])
    # A line that sets out from a finished loop, as a trail does from its head, is no part of it.
    leaves = (loops[a] * (apart + radii[b] > 1.5 * radii[a])) + (
        loops[b] * (apart + radii[a] > 1.5 * radii[b])
    )
    carries_on = (leaves == 0) & (turns < np.where(gaps > 0, bend, max(bend, 125)))
    closes = lengths[a] > 4 * gaps + _DOT
    meet = np.flatnonzero(near & np.where(a == b, closes, carries_on))
    order = meet[np.lexsort((turns[meet], gaps[meet]))]
    partner: dict[int, int] = {}
    for one, other in zip(first[order].tolist(), second[order].tolist()):
        if one not in partner and other not in partner:
            partner[one], partner[other] = other, one
    return partner


def unlooped(stroke: Stroke, most: float) -> tuple[Stroke, ...]:
    """In two, if the pen drew a loop no wider than `most` and a long line without lifting."""
    for way in (1, -1):
        points = xy(stroke)[::way]
        away = np.hypot(*(points - points[0]).T)
        near = away[: int(np.argmax(away > most))]
        widest = np.maximum.accumulate(near)
        back = np.where(widest > most / 4, near / np.maximum(widest, 1e-9), 1)
        if away.max() > 2 * most and len(back) and back.min() < 0.4:
            cut = int(back.argmin())
            return stroke[::way][: cut + 1], stroke[::way][cut:]
    return (stroke,)


def groups(parts: Sequence[Run], gap: float) -> list[list[Run]]:
    """Those that reach one another in steps of at most `gap`."""
    if len(parts) < 2:
        return [list(parts)] if parts else []
    labels, lines = np.arange(len(parts)), np.array([part.line for part in parts])
    if len(parts) > _FEW:
        labels = np.unique(_sharing_cells(parts, gap / 1.5), return_inverse=True)[1]
        order = np.argsort(labels, kind="stable")
        lines = shapely.multilinestrings(lines[order], indices=labels[order])
    labels = _linked(len(lines), *shapely.STRtree(lines).query(lines, "dwithin", gap))[labels]
    found: dict[int, list[Run]] = {}
    for label, part in zip(labels.tolist(), parts):
        found.setdefault(label, []).append(part)
    return list(found.values())


def _sharing_cells(parts: Sequence[Run], side: float) -> Array:
    """Lines with points in one cell of a grid are near for certain, which spares most comparisons."""
    owners = np.arange(len(parts)).repeat([len(part.points) for part in parts])
    x, y = np.floor(cloud(parts) / side).astype(np.int64).T
    _, first, cells = np.unique((x << 32) + y, return_index=True, return_inverse=True)
    return _linked(len(parts), owners, owners[first][cells])


def _linked(count: int, first: Array, second: Array) -> Array:
    """For each of some things, the lowest that a chain of these pairs links it to."""
    labels = np.arange(count)
    while (differ := labels[first] != labels[second]).any():
        first, second = first[differ], second[differ]
        ends = labels[first], labels[second]
        np.minimum.at(labels, np.maximum(*ends), np.minimum(*ends))
        while (labels != labels[labels]).any():
            labels = labels[labels]
    return labels


def cloud(parts: Iterable[Run]) -> Array:
    return np.vstack([part.points for part in parts])


def disc_of(parts: Iterable[Run]) -> tuple[Point, float]:
    first, *others = parts
    if others:
        return enclosing(line(cloud([first, *others])))
    return first.disc if first.length else (first.stroke[0][:2], 0)


def share_in(shape: Geometry, points: Array) -> float:
    return float(shapely.contains_xy(shape, *points.T).mean())
