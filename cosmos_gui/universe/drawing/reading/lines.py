"""What each stroke in hand is for: the body, its ring or trail, a belt, or decoration.

All the strokes are read together, so their number, order and direction make no difference.
"""

from typing import Literal

from msgspec import Struct

from cosmos_gui.ink.runs import Run, runs
from cosmos_gui.universe.drawing.reading import belts, figures, rings, trails
from cosmos_gui.universe.engine.moves import Stroke
from cosmos_gui.universe.engine.rules import Form, Rules
from cosmos_gui.universe.engine.sheet import Offer, Sheet

Role = Literal["body", "ring", "trail", "belt", "aside"]
PATHS: tuple[Role, ...] = ("ring", "trail", "belt")
ROLES: dict[Form, tuple[Role, ...]] = {
    "star": ("body", "aside"),
    "body": ("body", "aside"),
    "planet": ("body", "ring", "aside"),
    "comet": ("body", "trail", "aside"),
    "belt": ("belt", "aside"),
}


class Line(Struct, frozen=True, omit_defaults=True):
    """A stroke, and how it is read."""

    points: Stroke
    role: Role = "body"
    told: bool = False  # The player chose the role, so no later stroke changes it.


def is_plain(strokes: tuple[Stroke, ...], path: Stroke) -> bool:
    """Whether a path is just a few strokes end to end."""
    return len(strokes) <= 3 and {point for stroke in strokes for point in stroke} <= set(path)


def read(
    rules: Rules, sheet: Sheet, offer: Offer, lines: tuple[Line, ...]
) -> tuple[tuple[Line, ...], Stroke]:
    """The lines with their roles, and the one path that a ring, trail or belt makes."""
    form = rules.objects[offer.kind].form

    def told(*roles: Role) -> list[Run]:
        return runs({n: drawn.points for n, drawn in enumerate(lines) if drawn.told and drawn.role in roles})

    loose = runs({n: drawn.points for n, drawn in enumerate(lines) if not drawn.told})
    sketch = figures.Sketch(rules, sheet, offer, loose, told("body"), told(*PATHS))
    reader = {"planet": rings.read, "comet": trails.read, "belt": belts.read}.get(form, figures.read)
    body, along, path = reader(sketch)
    roles: dict[int, Role] = {n: ROLES[form][-2] for run in along for n in run.members}
    roles |= {n: "body" for run in body for n in run.members}
    found = (
        drawn if drawn.told else Line(drawn.points, roles.get(n, "aside")) for n, drawn in enumerate(lines)
    )
    return tuple(found), path
