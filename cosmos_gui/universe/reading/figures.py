"""Which strokes make an object's body."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
import shapely

from cosmos_gui.ink import bodies, likeness
from cosmos_gui.ink.runs import Run, cloud, disc_of, groups, share_in
from cosmos_gui.ink.strokes import Array, Geometry, Stroke, line, span_of
from cosmos_gui.universe.rules import Kind, Rules
from cosmos_gui.universe.sheet import Offer, Sheet, bounds_of

# Shares of the object's span: ink this near touches, and ink this near may be a ray or an arm.
_TOUCH, _REACH = 0.1, 0.3
_MOST_TRIED = 6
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
    pieces = groups(parts, max(_TOUCH * sketch.kind.span, 1))
    if sketch.body:
        return _grown(sketch, sketch.body, pieces)
    found: list[list[Run]] = []
    for piece in sorted(pieces, key=lambda piece: -disc_of(piece)[1]):
        # What lies within a thing of about the right size is a detail of it.
        if not any(piece[0] in other and disc_of(other)[1] < 1.6 * sketch.kind.span for other in found):
            found.append(_grown(sketch, piece, [other for other in pieces if other is not piece]))
        if len(found) == _MOST_TRIED:
            break
    if len(found) == 1:
        return found[0]
    return min(found, key=lambda thing: _unlikelihood(sketch, thing) + misplaced(thing))


def _unlikelihood(sketch: Sketch, thing: list[Run]) -> float:
    kind, points = sketch.kind, cloud(thing)
    size = math.log(max(span_of(line(points)), 0.1) / kind.span)
    odd = kind.looks != "anything" and not likeness.resembles([run.stroke for run in thing], kind.looks)
    return max(-1.5 * size, 0.7 * size) + 3 * (1 - sketch.share_in_quadrant(points)) + 0.9 * odd


def _grown(sketch: Sketch, seed: list[Run], pieces: list[list[Run]]) -> list[Run]:
    """With all that is inside it, and while it is unfinished or has rays, all that is close by."""
    kind, thing = sketch.kind, list(seed)
    stippled = sum(all(run.is_dot for run in piece) for piece in pieces) >= _STIPPLE
    most = max(kind.span * sketch.rules.sizes.largest * 1.1, 6 * disc_of(seed)[1] * (kind.looks == "rayed"))
    left = [(piece, cloud(piece), shapely.multilinestrings([run.line for run in piece])) for piece in pieces]
    while left:
        points = cloud(thing)
        hull = line(points).convex_hull
        scale = max(kind.span, span := span_of(hull))
        open_to_more = kind.looks in ("rayed", "wound", "anything") or not _is_whole(points, hull, kind)
        inside, taken = hull.buffer(0.04 * scale, quad_segs=2), []
        for piece, spots, ink in left:
            reach = _REACH if open_to_more and (stippled or not all(r.is_dot for r in piece)) else _TOUCH / 2
            if share_in(inside, spots) > 0.5 or (
                hull.distance(ink) <= reach * scale
                and span_of(shapely.geometrycollections([hull, ink])) <= max(most, 1.35 * span)
            ):
                taken += piece
        if not taken:
            break
        thing += taken
        left = [entry for entry in left if entry[0][0] not in taken]
    return thing


def _is_whole(points: Array, hull: Geometry, kind: Kind) -> bool:
    """Whether the ink is large enough, and goes all round its own middle."""
    x, y = (points - hull.centroid.coords[0]).T
    sectors = np.unique((np.arctan2(y, x) / math.tau * 12 % 12).astype(int))
    return len(sectors) >= 11 and span_of(hull) >= 0.7 * kind.span


def with_markings(body: list[Run], parts: Sequence[Run]) -> list[Run]:
    """A round body, with the short lines that lie on its face."""
    if not body:
        return body
    centre, radius = disc_of(body)

    def on_face(run: Run) -> bool:
        away = np.hypot(*(run.points - centre).T)
        return bool(away.max() <= 1.2 * radius + 0.5 and away.mean() <= 1.08 * radius)

    return body + [run for run in without(parts, body) if on_face(run)]
