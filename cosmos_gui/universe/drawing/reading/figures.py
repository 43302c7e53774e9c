"""Which strokes make an object's body."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
import shapely

from cosmos_gui.ink import bodies, likeness
from cosmos_gui.ink.runs import Run, cloud, disc_of, groups, share_in
from cosmos_gui.ink.strokes import Array, Geometry, Point, Stroke, line, span_of
from cosmos_gui.universe.engine.rules import Kind, Rules
from cosmos_gui.universe.engine.sheet import Offer, Sheet, bounds_of

# Shares of the object's span: ink this near touches, and ink this near may be a ray or an arm.
_TOUCH, _REACH = 0.1, 0.3
_PARTS_APART = 0.45  # And so near may be another part of an intricate thing, such as the second of two stars.
# Looks that a closed outline does not finish.
_NEVER_WHOLE = ("rayed", "wound", "bursting", "intricate", "anything")
_MOST_TRIED = 6
_CLOSE = 0.9
_STIPPLE = 5  # So many dots are meant.


@dataclass(frozen=True)
class Sketch:
    """The strokes to be read, and those whose part the player has named."""

    rules: Rules
    sheet: Sheet
    offer: Offer
    loose: list[Run]
    body: list[Run]
    along: list[Run]

    @property
    def kind(self) -> Kind:
        return self.rules.objects[self.offer.kind]

    def share_in_quadrant(self, points: Array) -> float:
        return share_in(shapely.box(*bodies.grown(bounds_of(self.rules, self.offer.quadrant), 2)), points)


class Reading(NamedTuple):
    body: Sequence[Run]
    along: Sequence[Run] = ()  # The ink of the ring, trail or belt.
    path: Stroke = ()


def read(sketch: Sketch) -> Reading:
    return Reading(figure(sketch, sketch.loose))


def without(parts: Sequence[Run], taken: Sequence[Run]) -> list[Run]:
    gone = set(taken)
    return [part for part in parts if part not in gone]


def figure(
    sketch: Sketch, parts: Sequence[Run], misplaced: Callable[[list[Run]], float] = lambda _: 0
) -> list[Run]:
    """Of all the things drawn, the one most like the object. `misplaced` counts against one."""
    if not sketch.body and len(parts) < 2:
        return list(parts)
    pieces = [_Piece.of(group) for group in groups(parts, max(_TOUCH * sketch.kind.span, 1))]
    if sketch.body:
        return _grown(sketch, sketch.body, pieces)
    found: list[list[Run]] = []
    details: set[Run] = set()
    for piece in sorted(pieces, key=lambda piece: (not _is_hub(sketch.kind, piece), -piece.span)):
        if piece.runs[0] not in details and len(found) < _MOST_TRIED:
            others = [other for other in pieces if other is not piece and other.runs[0] not in details]
            found.append(_grown(sketch, piece.runs, others))
            # What lies within a thing of about the right size is a detail of it.
            details.update(found[-1] if disc_of(found[-1])[1] < 1.6 * sketch.kind.span else ())
    if len(found) == 1:
        return found[0]
    ranked = sorted(((_misfit(sketch, t) + misplaced(t), t) for t in found), key=lambda entry: entry[0])
    # Likeness is slow, so it only settles a close call.
    close = [thing for against, thing in ranked if against < ranked[0][0] + _CLOSE]
    looks = sketch.kind.looks
    if len(close) == 1 or looks == "anything":
        return close[0]
    return next((t for t in close if likeness.resembles([run.stroke for run in t], looks)), close[0])


class _Piece(NamedTuple):
    """Lines that touch."""

    runs: list[Run]
    ink: Geometry
    span: float
    dots: bool

    @classmethod
    def of(cls, runs: list[Run]) -> "_Piece":
        ink = runs[0].line if len(runs) == 1 else shapely.multilinestrings([run.line for run in runs])
        return cls(runs, ink, span_of(ink), all(run.is_dot for run in runs))


def _misfit(sketch: Sketch, thing: list[Run]) -> float:
    points = cloud(thing)
    size = math.log(max(span_of(line(points)), 0.1) / sketch.kind.span)
    return max(-1.5 * size, 0.7 * size) + 3 * (1 - sketch.share_in_quadrant(points))


def _grown(sketch: Sketch, seed: list[Run], pieces: list[_Piece]) -> list[Run]:
    """With all that is inside it, and while it is unfinished or has rays, all that is close by."""
    kind, thing, left = sketch.kind, list(seed), pieces
    stippled = sum(kind.looks == "rayed" or piece.dots for piece in pieces) >= _STIPPLE
    most = max(kind.span * sketch.rules.sizes.largest * 1.1, 6 * disc_of(seed)[1] * (kind.looks == "rayed"))
    far = _PARTS_APART if kind.looks == "intricate" else _REACH
    while left:
        points = cloud(thing)
        hull = line(points).convex_hull
        scale = max(kind.span, span := span_of(hull))
        middle = hull.centroid.coords[0]
        closed = _surrounds(points, middle)
        whole = closed and span >= 0.7 * kind.span and kind.looks not in _NEVER_WHOLE
        inside, still = hull.buffer(0.04 * scale, quad_segs=2), []
        for piece, gap in zip(left, shapely.distance(hull, [piece.ink for piece in left]).tolist()):
            if gap > far * scale or whole or (piece.dots and not stippled):
                reach = _TOUCH / 2
            else:
                no_ray = closed and kind.looks == "rayed" and not _is_ray(piece, middle)
                reach = _TOUCH / 2 if no_ray else far
            if gap <= reach * scale and (
                share_in(inside, cloud(piece.runs)) > 0.5
                or span_of(shapely.geometrycollections([hull, piece.ink])) <= max(most, 1.35 * span)
            ):
                thing += piece.runs
            else:
                still.append(piece)
        left = still if len(still) < len(left) else []
    return thing


def _surrounds(points: Array, middle: Point) -> bool:
    x, y = (points - middle).T
    return len(np.unique((np.arctan2(y, x) / math.tau * 12 % 12).astype(int))) >= 11


def _is_hub(kind: Kind, piece: _Piece) -> bool:
    """The disc that rays stand around, which may be smaller than a doodle beside it."""
    round_ = piece.ink.convex_hull.area > 0.6 * piece.span**2
    return kind.looks == "rayed" and piece.span > 0.15 * kind.span and bool(round_)


def _is_ray(piece: _Piece, middle: Point) -> bool:
    """A dot, or a line or spike with little more ink than it takes to go out and back."""
    outwards = np.ptp(np.hypot(*(cloud(piece.runs) - middle).T))
    return piece.dots or piece.ink.length <= max(2.3 * outwards, 1.2 * piece.span)


def with_markings(body: list[Run], parts: Sequence[Run]) -> list[Run]:
    """A round body, with the short lines that lie on its face."""
    if not body:
        return body
    centre, radius = disc_of(body)

    def on_face(run: Run) -> bool:
        away = np.hypot(*(run.points - centre).T)
        return bool(away.max() <= 1.2 * radius + 0.5 and away.mean() <= 1.08 * radius)

    return body + [run for run in without(parts, body) if on_face(run)]
