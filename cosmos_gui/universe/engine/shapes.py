"""What a drawing is, before anyone asks whether it is allowed."""

import functools
import math

import numpy as np
import shapely

from cosmos_gui.ink import bodies
from cosmos_gui.ink.strokes import (
    Array,
    Geometry,
    Point,
    Stroke,
    circle,
    enclosing,
    joined,
    line,
    span_of,
    transformed,
    winding,
    xy,
)
from cosmos_gui.universe.engine.moves import Draw, Stamp
from cosmos_gui.universe.engine.rules import Kind, Picture, Rules

_LEAST_PIECE = 0.15  # Of the largest piece's area. Anything less is a dot.


@functools.lru_cache(maxsize=64)
def _frame(picture: Picture) -> tuple[Point, float]:
    return enclosing(joined(picture))


def stamped(rules: Rules, kind: Kind, stamp: Stamp) -> tuple[Stroke, ...]:
    """The key's strokes, sized so that the ink spans `scale` key spans."""
    return _sized(rules.pictures[kind.picture], kind.span * stamp.scale - rules.sheet.pen, stamp)


def _sized(picture: Picture, across: float, stamp: Stamp) -> tuple[Stroke, ...]:
    centre, radius = _frame(picture)
    scale = max(across, 0) / (2 * radius)
    return tuple(transformed(stroke, centre, stamp.at, scale, stamp.turn) for stroke in picture)


def strokes_of(rules: Rules, kind: Kind, move: Draw) -> tuple[Stroke, ...]:
    if kind.form == "belt":
        return (move.path,) if move.path else ()
    if move.stamp:
        return stamped(rules, kind, move.stamp)
    return tuple(stroke for stroke in move.strokes if stroke)


def pen_of(rules: Rules, kind: Kind) -> float:
    return rules.paths.belt_width if kind.form == "belt" else rules.sheet.pen


def body_of(rules: Rules, kind: Kind, strokes: tuple[Stroke, ...]) -> Geometry:
    gap = 0 if kind.form == "belt" else kind.span / rules.sizes.gaps_per_span
    body = _body(strokes, pen_of(rules, kind), gap)
    return body if rules.sizes.dots_count or not gap else _pieces_joined(rules, kind, body)


def _pieces_joined(rules: Rules, kind: Kind, body: Geometry) -> Geometry:
    """Pieces that are each too small, such as a binary's two stars, are one body with the space between."""
    if shapely.get_num_geometries(body) < 2:
        return body
    main = bodies.largest_part(body)
    if span_of(main) >= kind.span * rules.sizes.smallest:
        return body
    pieces = [
        part
        for part in shapely.get_parts(body)
        if part.area >= _LEAST_PIECE * main.area
        and bodies.holds_disc(part, kind.span * rules.sizes.least_width)
    ]
    return shapely.union(body, shapely.multipolygons(pieces).convex_hull) if len(pieces) > 1 else body


# A drawing is previewed, checked and played in turn, so the last few bodies are kept.
@functools.lru_cache(maxsize=4)
def _body(strokes: tuple[Stroke, ...], pen: float, gap: float) -> Geometry:
    paths = [xy(stroke) for stroke in strokes]
    return bodies.body(paths, pen, gap) if gap else bodies.band(paths, pen)


def key_area(rules: Rules, kind: Kind) -> float:
    """Of the key's own picture, as a body."""
    return _key_measures(rules, kind)[0]


def core_width(rules: Rules, kind: Kind) -> float:
    """Of the disc that an object holds. It is never wider than the smallest legal drawing."""
    if kind.form == "belt" or not rules.sizes.core:
        return 0
    return min(rules.sizes.core * _key_measures(rules, kind)[1], rules.sizes.smallest * kind.span)


def core_of(rules: Rules, kind: Kind, body: Geometry) -> Geometry | None:
    """In the middle of the smallest circle around the main part, so it never reaches out of that circle."""
    if body.is_empty or not (width := core_width(rules, kind)):
        return None
    centre, radius = enclosing(bodies.largest_part(body))
    return shapely.polygons(circle(centre, min(width / 2, radius), 48))


def solid_of(rules: Rules, kind: Kind, body: Geometry) -> Geometry:
    """All the room that a body takes, which its dashed outline shows."""
    core = core_of(rules, kind, body)
    return body if core is None else shapely.union(body, core)


def _key_measures(rules: Rules, kind: Kind) -> tuple[float, float]:
    return _measures(rules.pictures[kind.picture], kind.span, rules.sheet.pen, rules.sizes.gaps_per_span)


@functools.lru_cache(maxsize=64)
def _measures(picture: Picture, span: float, pen: float, gaps_per_span: float) -> tuple[float, float]:
    """A picture's area, and its mean width over all directions."""
    strokes = _sized(picture, span - pen, Stamp((0, 0)))
    main = bodies.largest_part(bodies.body([xy(stroke) for stroke in strokes], pen, span / gaps_per_span))
    return float(main.area), float(main.convex_hull.length) / math.pi


def first_turn(path: Array, centre: Point) -> tuple[Array, float]:
    """A path without what goes past one full turn about `centre`, and the turns that it then makes."""
    turns = np.abs(winding(path, centre))
    if turns.max() <= 1:
        return path, float(turns[-1])
    # A loop that closes without crossing itself is one turn, however it wanders on the way.
    if turns[-1] <= 1 + 1e-9 and line(np.vstack([path, path[:1]])).is_simple:
        return path, float(turns[-1])
    past = int(np.argmax(turns > 1))
    (rx, ry), (ax, ay), (bx, by) = path[[0, past - 1, past]] - centre
    before, after = rx * ay - ry * ax, rx * by - ry * bx
    share = 0.0 if math.isclose(before, after) else min(max(before / (before - after), 0), 1)
    return np.vstack([path[:past], path[past - 1] + share * (path[past] - path[past - 1])]), 1.0
