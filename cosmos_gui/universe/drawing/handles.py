"""The handles by which a drawing is moved, turned, resized and aimed."""

import math
from collections.abc import Callable
from typing import NamedTuple, Protocol

import shapely

from cosmos_gui.core.game import Refusal
from cosmos_gui.ink.strokes import Point, line, resampled, xy
from cosmos_gui.universe.drawing.draft import Draft

RADIUS = 12  # Design units.
Pull = Callable[[Point], Draft]


class Holding(Protocol):
    """As much of a turn as decides its handles."""

    @property
    def draft(self) -> Draft: ...
    @property
    def kept(self) -> Draft: ...
    @property
    def tool(self) -> str: ...
    @property
    def fault(self) -> Refusal | None: ...


class Handle(NamedTuple):
    icon: str
    at: Point


def handles_of(turn: Holding, unit: float) -> dict[str, Handle]:
    """`unit` is a design unit in millimetres. A sketch under way has none, so that they catch no stroke."""
    draft = turn.draft
    if (
        draft.empty
        or turn.kept.empty
        or turn.tool not in ("sketch", "drag")
        or not (turn.tool == "drag" or draft.dragged or turn.fault)
    ):
        return {}
    found = {}
    if draft.kind.form in ("belt", "comet") and draft.path:
        found["end"] = Handle("", draft.path[-1][:2])
        if draft.dragged and not draft.path_ink:
            found["bend"] = Handle("doodle", tuple(resampled(xy(draft.path), 9)[4]))
    if draft.kind.form == "belt":
        return found | {"start": Handle("", draft.path[0][:2])}
    if draft.outline:
        (x, y), radius = draft.disc
        reach = (radius + (RADIUS + 8) * unit) * math.sqrt(0.5)
        found |= {
            "size": Handle("size", (x + reach, y + reach)),
            "turn": Handle("turn", (x + reach, y - reach)),
        }
        if turn.tool == "sketch" and not draft.dragged:
            found["move"] = Handle("drag", (x - reach, y - reach))
    return found


def moving(draft: Draft, start: Point) -> Pull:
    return lambda at: draft.adjusted(at[0] - start[0], at[1] - start[1])


def pull_from(turn: Holding, start: Point, unit: float) -> Pull | None:
    """What a press here takes hold of, as the drawing that each later position would make."""
    draft, found = turn.draft, handles_of(turn, unit)
    name = min(found, key=lambda name: math.dist(found[name].at, start), default=None)
    if name is None:
        return None
    if math.dist(found[name].at, start) > (RADIUS + 3) * unit:
        return (
            moving(draft, start)
            if (turn.tool == "drag" or draft.dragged) and _on_body(draft, start, unit)
            else None
        )
    centre = draft.disc[0]

    def angle(at: Point) -> float:
        return math.degrees(math.atan2(at[1] - centre[1], at[0] - centre[0]))

    def size(at: Point) -> float:
        return max(math.dist(at, centre) - math.dist(start, centre) + draft.disc[1], 0.1) / draft.disc[1]

    pulls: dict[str, Pull] = {
        "move": moving(draft, start),
        "size": lambda at: draft.adjusted(scale=size(at)),
        "turn": lambda at: draft.adjusted(turn=angle(at) - angle(start)),
        "start": lambda at: draft.with_end(0, at),
        "end": lambda at: draft.with_end(-1, at),
        "bend": draft.bent,
    }
    return pulls[name]


def _on_body(draft: Draft, at: Point, unit: float) -> bool:
    if draft.kind.form == "belt":
        return line(xy(draft.path)).distance(shapely.Point(at)) < draft.rules.paths.belt_width / 2 + 6 * unit
    centre, radius = draft.disc
    return math.dist(centre, at) < radius + 6 * unit
