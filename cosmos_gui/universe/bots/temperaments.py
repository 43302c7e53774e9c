"""The bots' tastes. They are about equally strong, so that no one plan rules a table."""

import random
from dataclasses import dataclass

from cosmos_gui.universe.engine.game import Universe


@dataclass(frozen=True)
class Temperament:
    name: str
    systems: float = 1  # How much it makes of planets to come, and of room for their orbits.
    sets: float = 0  # The points that it adds for one more of a kind that it collects.
    races: float = 1  # How much it makes of objectives.


EVEN = Temperament("even")
TEMPERAMENTS = (
    Temperament("builder", systems=1.5, races=0.8),
    Temperament("collector", systems=0.7, sets=1, races=0.8),
    Temperament("racer", systems=0.8, races=1.4),
)


def of_seat(view: Universe, seat: int) -> Temperament:
    """Its character's. Otherwise the same all game, unlike its neighbours', and known from the cards."""
    if chosen := view.players[seat].temperament:
        return next(each for each in TEMPERAMENTS if each.name == chosen)
    first = random.Random(" ".join(view.deal.objectives)).randrange(len(TEMPERAMENTS))
    return TEMPERAMENTS[(first + seat) % len(TEMPERAMENTS)]


def likes(view: Universe, seat: int, kind: str) -> bool:
    """All that temperament means to the bots that look no further than this move."""
    rules = view.rules
    match view.players[seat].temperament:
        case "builder":
            return rules.objects[kind].form == "planet"
        case "collector":
            return any(placed.kind == kind and placed.form != "star" for placed in view.sheets[seat].objects)
        case "racer":
            return any(kind in rules.counted_by(rules.objectives[name]) for name in view.on_offer(seat))
    return False
