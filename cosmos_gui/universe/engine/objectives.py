"""How far a sheet has come towards an objective."""

from typing import NamedTuple

from cosmos_gui.universe.engine.referee import EXACT
from cosmos_gui.universe.engine.rules import Objective
from cosmos_gui.universe.engine.sheet import QUADRANTS, Placed, Sheet


class Progress(NamedTuple):
    have: int
    need: int
    objects: tuple[Placed, ...]

    @property
    def met(self) -> bool:
        return self.have >= self.need


def progress(objective: Objective, sheet: Sheet) -> Progress:
    counted = [placed for kind in dict.fromkeys(objective.of) for placed in sheet.all(kind)]
    need = objective.count
    match objective.goal:
        case "total":
            have = len(counted)
        case "in_one_quadrant":
            counted = max(
                ([placed for placed in counted if placed.quadrant == q] for q in QUADRANTS), key=len
            )
            have = len(counted)
        case "in_every_quadrant":
            quadrants = [placed.quadrant for placed in counted]
            have, need = sum(min(quadrants.count(q), need) for q in QUADRANTS), need * len(QUADRANTS)
        case "quadrants":
            have = len({placed.quadrant for placed in counted})
        case "around_one_star":
            systems = [[planet for planet in counted if planet.star is star] for star in sheet.systems]
            counted = max([[], *systems], key=len)
            have = len(counted)
        case "stars_with":
            have = len({planet.star for planet in counted})
        case "kinds":
            have = len({placed.kind for placed in counted})
        case "span":
            have = int(sum(placed.span for placed in counted) + EXACT)
    return Progress(min(have, need), need, tuple(counted))
