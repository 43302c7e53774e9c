"""The small changes that any table would allow, so that a nearly right drawing need not be redone."""

import math
import weakref
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Literal, NamedTuple

import numpy as np
import shapely

from cosmos_gui.core.game import Refusal
from cosmos_gui.ink import bodies
from cosmos_gui.ink.strokes import Array, Geometry, as_stroke, joined, line, resampled, xy
from cosmos_gui.universe.drawing.draft import Draft
from cosmos_gui.universe.engine import referee, shapes
from cosmos_gui.universe.engine.rules import Rules
from cosmos_gui.universe.engine.sheet import Offer, Placed, Sheet, bounds_of
from cosmos_gui.universe.space import free_space

_MOST_GROWTH = 2.0  # Anything smaller is a first stroke, and not yet the object.
_INSIDE = 0.015  # How far within a limit to aim, as a share of the key.
_WAVER = 2.5  # Millimetres by which a trail may waver about its curve.
_SHORT = 7.0  # Millimetres by which a ring or trail may miss its mark.


class Fix(NamedTuple):
    how: Literal["larger", "smaller", "joined"]
    draft: Draft
    verdict: Placed | Refusal  # Refused only for its ring or trail, which is then all that is wrong.


def fix(draft: Draft, reason: str, judge: Callable[[Draft], Placed | Refusal]) -> Fix | None:
    """The nearest legal version of a drawing that was refused for this reason."""
    if reason not in ("too_large", "too_small"):
        near = _joined(draft) if reason in ("bad_ring", "bad_trail") else _tucked_in(draft)
        return Fix("joined", near, placed) if near and isinstance(placed := judge(near), Placed) else None
    best = None
    for resized in _resized(draft, reason == "too_large"):
        attempt = resized.completed()
        verdict = judge(attempt)
        thin = isinstance(verdict, Refusal) and verdict.reason == "too_small"
        if (
            isinstance(verdict, Refusal)
            and not thin
            and (moved := _joined(resized) or _tucked_in(resized) or _nudged(resized))
        ):
            attempt = moved.completed()
            verdict = judge(attempt)
        if isinstance(verdict, Placed) or verdict.reason in ("bad_ring", "bad_trail"):
            best = Fix("smaller" if reason == "too_large" else "larger", attempt, verdict)
            if isinstance(verdict, Placed):
                break
        if reason == "too_small" and not thin:
            break  # What has no room at this size has none at a larger.
    return best


def scale_to(draft: Draft, share: float) -> float:
    """What makes the drawing span this share of the key's picture."""
    span, pen = 2 * draft.disc[1], 0 if draft.stamp else shapes.pen_of(draft.rules, draft.kind)
    return (draft.kind.span * share - pen) / max(span - pen, 0.1)


def _resized(draft: Draft, too_large: bool) -> Iterator[Draft]:
    sizes = draft.rules.sizes
    if draft.kind.form == "belt":
        shares = [1 + _INSIDE]
    elif too_large:
        shares = [sizes.largest - _INSIDE, (sizes.largest + 1) / 2, 1]
    else:
        # A thin figure is too small for its area, and may need to grow past the least span.
        shares = [sizes.smallest + _INSIDE, 1, (sizes.largest + 1) / 2]
    for share in shares:
        scale = scale_to(draft, share)
        if too_large or 1 < scale <= _MOST_GROWTH:
            yield draft.adjusted(scale=scale, whole=False)


_FREE: weakref.WeakKeyDictionary[Sheet, dict[tuple[Offer, float], Geometry]] = weakref.WeakKeyDictionary()


def _free(rules: Rules, sheet: Sheet, offer: Offer, scale: float) -> Geometry:
    """Kept, since each stroke of a sketch asks again."""
    known = _FREE.setdefault(sheet, {})
    if (offer, scale) not in known:
        known[offer, scale] = free_space.places(rules, sheet, offer, scale)
    return known[offer, scale]


def _nudged(draft: Draft) -> Draft | None:
    """In the nearest clear place, if that is hardly a move."""
    if draft.kind.form == "belt" or draft.path:
        return None
    centre, radius = draft.disc
    free = _free(draft.rules, draft.sheet, draft.offer, math.ceil(100 * radius / draft.kind.span) / 50)
    if free.is_empty:
        return None
    x, y = shapely.shortest_line(free, shapely.Point(centre)).coords[0]
    near = 0 < math.dist((x, y), centre) <= radius / 2
    return draft.adjusted(x - centre[0], y - centre[1], whole=False) if near else None


def _tucked_in(draft: Draft) -> Draft | None:
    """For a belt whose ink is all in its quadrant, though the band around that is not."""
    if draft.kind.form != "belt" or draft.dragged:
        return None
    box = bounds_of(draft.rules, draft.offer.quadrant)
    left, top, right, bottom = bodies.grown(box, -draft.rules.paths.belt_width / 2)
    path = as_stroke(np.clip(xy(draft.path), (left, top), (right, bottom)))
    inside = bodies.within(
        joined(draft.path_ink or (draft.path,)).bounds, bodies.grown(box, draft.rules.sheet.edge_allowance)
    )
    if not inside or path == as_stroke(xy(draft.path)):
        return None
    return replace(draft, path=path) if draft.path_ink else draft.with_path(path)


def _evened(trail: Array) -> Array | None:
    """The even curve that a wavering line follows, if it keeps close to one."""
    points, steps = resampled(trail, 33), np.vander(np.linspace(0, 1, 33), 3)
    even = steps @ np.linalg.lstsq(steps, points)[0]
    return even if shapely.distance(line(even), shapely.points(points)).max() <= _WAVER else None


def _joined(draft: Draft) -> Draft | None:
    """With the planet on its ring, or the trail carried on to the head and to the far side."""
    if len(draft.path) < 2 or draft.kind.form not in ("planet", "comet"):
        return None
    (centre, radius), path = draft.disc, xy(draft.path)
    if draft.kind.form == "planet":
        x, y = shapely.shortest_line(line(path), shapely.Point(centre)).coords[0]
        near = radius / 2 < math.dist((x, y), centre) <= radius + _SHORT / 2
        return draft.adjusted(x - centre[0], y - centre[1], whole=False) if near else None
    limits, box = draft.rules.paths, bodies.grown(bounds_of(draft.rules, draft.offer.quadrant), -0.3)
    trail, way = draft.path, path[0] - centre
    if not referee.is_gentle(draft.rules, path) and (even := _evened(path)) is not None:
        trail, path = as_stroke(even), even
    if radius + limits.trail_start / 2 < math.hypot(*way) <= radius + _SHORT:
        trail = (*as_stroke((centre + way / math.hypot(*way) * radius)[None]), *trail)
    outside = ~shapely.contains_xy(shapely.box(*box), *path.T)
    way = path[-1] - path[max(np.flatnonzero(np.hypot(*(path - path[-1]).T) > _SHORT), default=0)]
    way /= max(math.hypot(*way), 1e-9)
    if outside[-1] and not outside.all():
        last = int(np.flatnonzero(~outside)[-1])
        end = shapely.clip_by_rect(line(path[last : last + 2]), *box)
        trail = (*trail[: len(trail) - len(path) + last + 1], *as_stroke(shapely.get_coordinates(end)[-1:]))
    else:
        edges = (np.where(way > 0, box[2:], box[:2]) - path[-1]) / np.where(np.abs(way) < 1e-6, 1e-6, way)
        left = float(np.abs(edges).min())
        if limits.end_zone / 2 < left <= limits.end_zone + _SHORT:
            trail = (*trail, *as_stroke((path[-1] + way * (left - limits.end_zone / 2))[None]))
    return replace(draft, path=trail)
