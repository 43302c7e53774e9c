"""Strokes as the eye sees them: joined where one carries on from another, in any order or direction."""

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

    @property
    def span(self) -> float:
        return 2 * self.disc[1]

    @property
    def chord(self) -> float:
        return math.dist(self.points[0], self.points[-1])

    @property
    def is_dot(self) -> bool:
        return self.span < _DOT

    @property
    def is_loop(self) -> bool:
        return not self.is_dot and self.chord < 0.5 * self.span and self.length > 2.4 * self.span

    def heading(self, end: int) -> Array:
        """The direction in which the line leaves by its first (0) or last (1) end."""
        points = self._exact[::-1] if end else self._exact
        away = np.hypot(*(points[:40] - points[0]).T)
        back = int(np.argmax(away >= _HEADING)) or int(away.argmax())
        return (points[0] - points[back]) / max(away[back], 1e-9)


def runs(strokes: Mapping[int, Stroke], reach: float = 0.6, bend: float = 50) -> list[Run]:
    return rejoined([Run(stroke, (number,)) for number, stroke in strokes.items()], reach, bend)


def rejoined(parts: Iterable[Run], reach: float, bend: float) -> list[Run]:
    """Joined where two ends are within `reach`, and the line turns there by less than `bend` degrees."""
    parts = _in_order(parts)
    if len(parts) < 2:
        return parts
    partner, joined, used = _partners(parts, reach, bend), [], set[int]()
    ends = range(2 * len(parts))
    # Open lines first, from a loose end. What is left is loops.
    for end in (*(end for end in ends if end not in partner), *ends):
        stroke: list[Point] = []
        members: list[int] = []
        while end >= 0 and end // 2 not in used:
            part = parts[end // 2]
            used.add(end // 2)
            points = part.stroke[::-1] if end % 2 else part.stroke
            stroke += points[1:] if stroke and stroke[-1] == points[0] else points
            members += part.members
            end = partner.get(end ^ 1, -1)
        if members:
            joined.append(part if len(members) == len(part.members) else Run(tuple(stroke), tuple(members)))
    return _in_order(joined)


def _in_order(parts: Iterable[Run]) -> list[Run]:
    """An order and a direction that owe nothing to how they were drawn."""
    turned = (run if run.stroke <= run.stroke[::-1] else Run(run.stroke[::-1], run.members) for run in parts)
    return sorted(turned, key=lambda run: run.stroke)


def _partners(parts: Sequence[Run], reach: float, bend: float) -> dict[int, int]:
    """Which end carries on from which. The ends of part `n` are `2n` and `2n + 1`."""
    at = np.array([part.stroke[-end][:2] for part in parts for end in (0, 1)], dtype=float)
    spots = shapely.points(at)
    first, second = shapely.STRtree(spots).query(spots, "dwithin", reach)
    first, second = first[first < second], second[first < second]
    headings = np.zeros_like(at)
    for end in {*first.tolist(), *second.tolist()}:
        headings[end] = parts[end // 2].heading(end % 2)
    gaps = np.hypot(*(at[first] - at[second]).T)
    turns = np.degrees(np.arccos(np.clip(-(headings[first] * headings[second]).sum(axis=1), -1, 1)))
    gaps[gaps < _SAME_POINT] = 0
    partner: dict[int, int] = {}
    for pair in np.lexsort((turns, gaps)).tolist():
        a, b = int(first[pair]), int(second[pair])
        if a in partner or b in partner:
            continue
        if a // 2 == b // 2:
            meets = parts[a // 2].length > 4 * gaps[pair] + _DOT  # A loop that closes on itself.
        elif _leaves_loop(parts[a // 2], parts[b // 2]) or _leaves_loop(parts[b // 2], parts[a // 2]):
            meets = False
        else:
            meets = turns[pair] < (bend if gaps[pair] else max(bend, 125))
        if meets:
            partner[a], partner[b] = b, a
    return partner


def _leaves_loop(loop: Run, other: Run) -> bool:
    """Whether a line sets out from a finished loop, as a trail does from its head."""
    return loop.is_loop and math.dist(loop.disc[0], other.disc[0]) + other.disc[1] > 1.5 * loop.disc[1]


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
    lines, leader = [part.line for part in parts], list(range(len(parts)))

    def root(number: int) -> int:
        while leader[number] != number:
            leader[number] = leader[leader[number]]
            number = leader[number]
        return number

    for a, b in shapely.STRtree(lines).query(lines, "dwithin", gap).T.tolist():
        leader[root(a)] = root(b)
    found: dict[int, list[Run]] = {}
    for number, part in enumerate(parts):
        found.setdefault(root(number), []).append(part)
    return list(found.values())


def cloud(parts: Iterable[Run]) -> Array:
    return np.vstack([part.points for part in parts])


def disc_of(parts: Iterable[Run]) -> tuple[Point, float]:
    return enclosing(line(cloud(parts)))


def share_in(shape: Geometry, points: Array) -> float:
    return float(shapely.contains_xy(shape, *points.T).mean())
