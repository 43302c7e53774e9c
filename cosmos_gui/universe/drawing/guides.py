"""What a turn shows besides the drawing, as plain geometry that any screen can paint."""

from typing import NamedTuple

from cosmos_gui.ink import bodies
from cosmos_gui.ink.bodies import Bounds
from cosmos_gui.ink.runs import Run, cloud, groups
from cosmos_gui.ink.strokes import Point, Stroke, joined, resampled, xy
from cosmos_gui.universe.drawing import prompts
from cosmos_gui.universe.drawing.reading.lines import Role
from cosmos_gui.universe.drawing.turn import Turn
from cosmos_gui.universe.engine import shapes
from cosmos_gui.universe.engine.moves import Stamp
from cosmos_gui.universe.engine.referee import sides_reached
from cosmos_gui.universe.space import free_space

_APART = 8.0  # Millimetres between two things that are set aside, and not one.
_MOST_ASIDE = 6


class ReadingLabel(NamedTuple):
    """How some lines were read. `at` is at their lower edge."""

    text: str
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
            found.append(ReadingLabel(prompts.role_name(draft, role), role, at, lines))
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


def _guide(turn: Turn) -> Point | None:
    return turn.prospect.guide if turn.prospect else None


def orbits(turn: Turn) -> list[tuple[Point, float]]:
    """The round orbits that the star in hand would have room for."""
    draft, guide = turn.draft, _guide(turn)
    if not turn.picked or draft.kind.form != "star" or not (draft.outline or guide):
        return []
    centre, radius = draft.disc if draft.outline or not guide else (guide, 0)
    radii = free_space.orbit_guides(draft.rules, draft.sheet, centre, max(radius, draft.kind.span / 2))
    return [(centre, orbit) for orbit in radii]


def key_spot(turn: Turn) -> Point | None:
    """A roomy place to show the key's picture, while the player still needs its size."""
    draft = turn.draft
    awaiting_path = draft.kind.form in ("comet", "planet") and draft.outline
    settled = turn.ready or draft.dragged or turn.fault or turn.ghost
    return None if awaiting_path or settled or turn.tool != "sketch" else _guide(turn)


def key_outline(turn: Turn, at: Point | None = None) -> tuple[Stroke, ...]:
    """The key's picture at its true size: at a place, or at `key_spot`."""
    rules, kind, at = turn.draft.rules, turn.draft.kind, at or key_spot(turn)
    if at is None:
        return ()
    if kind.form != "belt":
        return shapes.stamped(rules, kind, Stamp((at[0], at[1])))
    half = (kind.span - rules.paths.belt_width) / 2
    band = bodies.band([xy(((at[0] - half, at[1]), (at[0] + half, at[1])))], rules.paths.belt_width)
    return (tuple(band.exterior.coords),)
