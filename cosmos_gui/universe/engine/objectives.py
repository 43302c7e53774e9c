"""How far a sheet has come towards an objective."""

from typing import NamedTuple

from cosmos_gui.universe.engine.referee import EXACT
from cosmos_gui.universe.engine.rules import Condition, Objective, Rules
from cosmos_gui.universe.engine.sheet import QUADRANTS, Placed, Sheet


class Progress(NamedTuple):
    have: int
    need: int
    objects: tuple[Placed, ...]

    @property
    def met(self) -> bool:
        return self.have >= self.need


def progress(rules: Rules, objective: Objective, sheet: Sheet) -> Progress:
    """Over all of its conditions. A sheet that has what it must not have is nowhere."""
    parts = [(part.goal == "none", towards(rules, part, sheet)) for part in objective.conditions]
    wanted = [so_far for banned, so_far in parts if not banned] or [Progress(1, 1, ())]
    need = sum(so_far.need for so_far in wanted)
    if any(banned and not so_far.met for banned, so_far in parts):
        return Progress(0, need, ())
    objects = dict.fromkeys(placed for so_far in wanted for placed in so_far.objects)
    return Progress(sum(so_far.have for so_far in wanted), need, tuple(objects))


def towards(rules: Rules, condition: Condition, sheet: Sheet) -> Progress:
    counted, need = sheet.among(rules.kinds(condition.of)), condition.count
    match condition.goal:
        case "none":
            have, need = int(not counted), 1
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
