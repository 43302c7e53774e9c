"""A drawing goes where the player says. It may be nudged clear, and is never sent anywhere else."""

import itertools
import math
from collections.abc import Iterator

import numpy as np
import shapely

from cosmos_gui.ink import bodies
from cosmos_gui.ink.bodies import Bounds
from cosmos_gui.ink.strokes import Array, Geometry, Point, circle, joined
from cosmos_gui.universe.drawing.autofix import scale_to
from cosmos_gui.universe.drawing.draft import Draft
from cosmos_gui.universe.drawing.draw_big import shrunk
from cosmos_gui.universe.drawing.verdict import review
from cosmos_gui.universe.engine import shapes
from cosmos_gui.universe.engine.moves import Draw
from cosmos_gui.universe.engine.referee import sides_reached
from cosmos_gui.universe.engine.sheet import Placed, bounds_of, quadrant_at
from cosmos_gui.universe.space import free_space

# In millimetres.
NUDGE = 5.0  # The farthest that a drawing is moved off a neighbour.
_ASTRAY = 3.0  # A spot this far outside the quadrant still means the quadrant.
_GAP = 0.15
_MOST_TRIED = 8
_QUICK_POINTS = 1200  # With more, the referee takes too long to ask.
_STEPS = np.vstack([[(0, 0)], *(circle((0, 0), far, 24)[:-1] for far in np.arange(0.5, NUDGE + 0.1, 0.5))])


def moved(draft: Draft, at: Point) -> Draft:
    """With its middle at a point, or with nothing drawn the key's picture. A comet's line goes through it."""
    if not draft.begun:
        draft = draft.stamped(at)
    elif draft.unplaced:
        draft = shrunk(draft)
    if draft.kind.form == "comet" and draft.dragged and draft.outline:
        at = _by_a_side(draft, at)
    (x, y), _ = draft.disc
    return draft if math.dist((x, y), at[:2]) < 0.002 else draft.adjusted(at[0] - x, at[1] - y)


def put(draft: Draft, at: Point) -> Draft:
    """What a tap does. On the far side from a comet's head, it says where the trail ends."""
    if draft.kind.form != "comet" or not (draft.dragged and draft.outline and draft.offer.quadrant):
        return nudged(moved(draft, at))
    rules, quadrant, box = draft.rules, draft.offer.quadrant, _box(draft, at)
    near = sides_reached(rules, quadrant, _shape(draft).bounds)
    across = any(
        (side + 2) % 4 in near for side in sides_reached(rules, quadrant, (at[0], at[1], at[0], at[1]))
    )
    if across and _meant(box, at) and review(draft).placed:
        return draft.aimed(_clamped(at, bodies.grown(box, -rules.paths.end_zone / 2)))
    placed = moved(draft, at)
    return nudged(placed.aimed())


def nudged(draft: Draft) -> Draft:
    """Slid inside its quadrant and off its neighbours, if that makes it legal. A tight spot may shrink it."""
    if not draft.outline:
        return draft
    quick = _is_quick(draft)
    if quick and review(draft).placed:
        return draft
    if draft.kind.form == "comet" and draft.dragged:
        draft = moved(draft, draft.disc[0])
    for sized in _sizes(draft):
        inside = _slid_inside(sized)
        steps = _orbit_steps(inside) if _given_a_ring(inside) else _clear_steps(inside)
        for dx, dy in itertools.islice(steps, _MOST_TRIED):
            attempt = inside.adjusted(dx, dy) if dx or dy else inside
            if not quick or review(attempt).placed:
                return attempt
    return _slid_inside(draft)


def tucked(draft: Draft, example: Draw) -> Draft:
    """In the snug place that an example has: for the keyboard, and for a young astronomer."""
    model = draft.cleared().holding(example)
    draft = shrunk(draft) if draft.unplaced else draft
    if draft.kind.form == "belt":
        return nudged(draft.laid(model.path))
    draft = moved(draft.adjusted(scale=model.disc[1] / draft.disc[1]), model.disc[0])
    if draft.kind.form == "planet":
        return nudged(draft.with_path(model.path))
    return nudged(draft.aimed() if draft.kind.form == "comet" else draft)


def _box(draft: Draft, at: Point) -> Bounds:
    """What a drawing at this point must lie in."""
    quadrant = draft.offer.quadrant or quadrant_at(draft.rules, at)
    return bounds_of(draft.rules, None if draft.kind.form == "planet" else quadrant)


def _meant(box: Bounds, at: Point) -> bool:
    return bodies.within((at[0], at[1], at[0], at[1]), bodies.grown(box, _ASTRAY))


def _clamped(at: Point, box: Bounds) -> Point:
    return min(max(at[0], box[0]), box[2]), min(max(at[1], box[1]), box[3])


def _by_a_side(draft: Draft, at: Point) -> Point:
    """Where a comet's head goes for a line through a point: there, or straight out to the nearest side."""
    box, radius = _box(draft, at), draft.disc[1]
    gaps = (at[0] - box[0], at[1] - box[1], box[2] - at[0], box[3] - at[1])
    if min(gaps) <= draft.rules.paths.end_zone + radius / 2:
        return at
    side = gaps.index(min(gaps))
    edge = bodies.grown(box, -radius - _GAP)[side]
    return (at[0], edge) if side % 2 else (edge, at[1])


def _sizes(draft: Draft) -> Iterator[Draft]:
    yield draft
    # Only a size that the app chose is the app's to change.
    if draft.dragged and draft.kind.form != "belt" and abs(2 * draft.disc[1] / draft.kind.span - 1) < 0.01:
        yield draft.adjusted(scale=scale_to(draft, draft.rules.sizes.smallest + 0.01))


def _slid_inside(draft: Draft) -> Draft:
    box, ink = bodies.grown(_box(draft, draft.disc[0]), -0.01), _shape(draft).bounds
    dx, dy = (max(box[n] - ink[n], 0) + min(box[n + 2] - ink[n + 2], 0) for n in (0, 1))
    return draft.adjusted(dx, dy) if (dx or dy) and _meant(box, draft.disc[0]) else draft


def _given_a_ring(draft: Draft) -> bool:
    return draft.kind.form == "planet" and all(drawn.role != "ring" for drawn in draft.lines)


def _is_quick(draft: Draft) -> bool:
    return sum(map(len, draft.outline)) <= _QUICK_POINTS


def _shape(draft: Draft) -> Geometry:
    """The room that it takes, or for a long scribble a little more."""
    rules, kind = draft.rules, draft.kind
    if _is_quick(draft):
        return shapes.solid_of(rules, kind, shapes.body_of(rules, kind, draft.outline))
    hull = joined(draft.outline).convex_hull.buffer(shapes.pen_of(rules, kind) / 2)
    return shapes.solid_of(rules, kind, hull)


def _clear_steps(draft: Draft) -> Array:
    """The steps, shortest first, after which it touches nothing and is in its quadrant."""
    box, ink = _box(draft, draft.disc[0]), np.array((shape := _shape(draft)).bounds)
    shape = shape.buffer(_GAP, quad_segs=2).simplify(_GAP / 2)
    steps = _STEPS[((ink[:2] + _STEPS >= box[:2]) & (ink[2:] + _STEPS <= box[2:])).all(axis=1)]
    near = [p.footprint for p in draft.sheet.objects if not bodies.apart(p.bounds, shape.bounds, NUDGE)]
    for part, other in itertools.product(shapely.get_parts(shape), near):
        if len(steps):
            shapely.prepare(other)
            copies = shapely.polygons(shapely.get_coordinates(part.exterior) + steps[:, None])
            steps = steps[~shapely.intersects(other, copies)]
    return steps.tolist()


def _orbit_steps(draft: Draft) -> Iterator[Point]:
    """To where a ring has room. From a spot on a star or in its system, that is the star's next orbit."""
    (centre, radius), sheet = draft.disc, draft.sheet
    yield 0, 0
    free = free_space.places(draft.rules, sheet, draft.offer, 2 * radius / draft.kind.span)
    spots, reach = shapely.get_coordinates(shapely.segmentize(free, 1)), NUDGE
    if (star := _star_at(draft)) is not None:
        away = shapely.distance(sheet.outermost(star).footprint, shapely.points(spots))
        spots, reach = spots[away <= 2 * radius + draft.rules.curves.ring_clearance], math.inf
    far = np.hypot(*(spots - centre).T)
    nearest = np.argsort(far, kind="stable")[: int((far <= reach).sum())]
    yield from (tuple(step) for step in (spots[nearest[::2]] - centre).tolist())


def _star_at(draft: Draft) -> Placed | None:
    """The star whose system the planet lies on."""
    (centre, radius), sheet = draft.disc, draft.sheet
    gaps = {star: sheet.outermost(star).footprint.distance(shapely.Point(centre)) for star in sheet.systems}
    star = min(gaps, key=gaps.__getitem__, default=None)
    return star if star is not None and gaps[star] < radius else None
