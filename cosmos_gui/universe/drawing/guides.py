"""What a turn shows besides the drawing, as plain geometry that any screen can paint."""

import math
from typing import NamedTuple

from cosmos_gui.ink import bodies
from cosmos_gui.ink.bodies import Bounds
from cosmos_gui.ink.runs import Run, cloud, groups
from cosmos_gui.ink.strokes import Geometry, Point, Stroke, joined, line, resampled, xy
from cosmos_gui.universe.drawing.draft import Draft
from cosmos_gui.universe.drawing.reading.lines import Role
from cosmos_gui.universe.drawing.turn import Turn
from cosmos_gui.universe.engine import shapes
from cosmos_gui.universe.engine.moves import Stamp
from cosmos_gui.universe.engine.referee import sides_reached
from cosmos_gui.universe.engine.sheet import bounds_of
from cosmos_gui.universe.space import free_space

_APART = 8.0  # Millimetres between two things that are set aside, and not one.
_MOST_ASIDE = 6
_WAYS = sorted((n * math.tau / 24 for n in range(-11, 13)), key=abs)


class ReadingLabel(NamedTuple):
    """How some lines were read. `at` is at their lower edge."""

    role: Role
    at: Point
    lines: tuple[int, ...]


def labels(turn: Turn) -> list[ReadingLabel]:
    draft, found = turn.draft, []
    for role in draft.roles if turn.picked else ():
        parts = [Run(drawn.points, (n,)) for n, drawn in enumerate(draft.lines) if drawn.role == role]
        for group in groups(parts, _APART)[:_MOST_ASIDE] if role == "aside" else [parts] * bool(parts):
            # A trail is named at its middle, clear of the head and of the handle at its end.
            ink = resampled(xy(draft.path), 3)[1:2] if role == "trail" and draft.path else cloud(group)
            ink = ink + (0, draft.rules.paths.belt_width / 4 * (role == "belt"))
            at, lines = tuple(ink[ink[:, 1].argmax()].tolist()), tuple(run.members[0] for run in group)
            found.append(ReadingLabel(role, at, lines))
    return found


def strips(turn: Turn) -> list[Bounds]:
    """Where a comet's head may go, and once it is drawn, where its trail must end."""
    draft, rules, quadrant = turn.draft, turn.draft.rules, turn.draft.offer.quadrant
    if not turn.picked or draft.kind.form != "comet" or not quadrant:
        return []
    near = []
    if draft.outline:
        near = sides_reached(rules, quadrant, bodies.grown(joined(draft.outline).bounds, rules.sheet.pen / 2))
    zones = enumerate(free_space.end_zones(rules, quadrant, rules.paths.end_zone))
    return [zone.bounds for side, zone in zones if not near or (side + 2) % 4 in near]


def orbits(turn: Turn) -> list[tuple[Point, float]]:
    """The round orbits that the star in hand would have room for."""
    draft = turn.draft
    if not turn.picked or draft.kind.form != "star" or not draft.outline:
        return []
    centre, radius = draft.disc
    radii = free_space.orbit_guides(draft.rules, draft.sheet, centre, max(radius, draft.kind.span / 2))
    return [(centre, orbit) for orbit in radii]


def shows_room(turn: Turn) -> bool:
    """Whether free space is shaded: if the player has asked, and while a planet is looking for an orbit."""
    orbiting = turn.draft.kind.form == "planet" and turn.tool == "drag"
    return turn.prospect is not None and (turn.shading or orbiting)


def key_outline(draft: Draft, at: Point = (0, 0)) -> tuple[Stroke, ...]:
    """The key's picture at its true size, about a point."""
    if draft.kind.form != "belt":
        return shapes.stamped(draft.rules, draft.kind, Stamp((at[0], at[1])))
    half = (draft.kind.span - draft.rules.paths.belt_width) / 2
    return (tuple(_band(draft, (at[0] - half, at[1]), (at[0] + half, at[1])).exterior.coords),)


def key_under(draft: Draft, pen: Point) -> tuple[Stroke, ...]:
    x, y = key_outline(draft)[0][0][:2]
    return key_outline(draft, (pen[0] - x, pen[1] - y))


def tracing(turn: Turn, pen: Point) -> tuple[Stroke, ...]:
    """The key's picture to trace, which begins under the pen. A belt's points where there is room."""
    draft = turn.kept
    if not turn.picked or turn.tool != "sketch" or turn.full:
        return ()
    if draft.kind.form != "belt":
        return key_under(draft, pen)
    reach = draft.kind.span - draft.rules.paths.belt_width + 1
    for way in _WAYS:
        band = _band(draft, pen[:2], (pen[0] + reach * math.cos(way), pen[1] + reach * math.sin(way)))
        inside = bodies.within(band.bounds, bounds_of(draft.rules, draft.offer.quadrant))
        if inside and not any(band.intersects(other.footprint) for other in draft.sheet.outermost_objects):
            return (tuple(band.exterior.coords),)
    return ()


def _band(draft: Draft, start: Point, end: Point) -> Geometry:
    return line(xy((start, end))).buffer(draft.rules.paths.belt_width / 2, quad_segs=6)
