"""A small sky that shows how a colour scores, whatever its kind."""

import functools
import random

from cosmos_gui.core.game import Award
from cosmos_gui.twinkle.engine import scoring
from cosmos_gui.twinkle.engine.kinds import ColourScoring
from cosmos_gui.twinkle.engine.sky import DICE, Sky, Star

_DICE, _TRIED = 5, 120


def _random_sky(chance: random.Random, colour: str, branches: int) -> Sky:
    own = chance.sample([die for die in DICE if DICE[die][0] == colour], chance.randint(1, 3))
    dice = own + chance.sample([die for die in DICE if DICE[die][0] != colour], _DICE - len(own))
    sky = Sky()
    for die in chance.sample(dice, _DICE):
        if openings := sky.openings(branches):
            on = chance.choice(list(openings))
            most = min(openings[on], DICE[die][1])
            sky = sky.adding(Star.of(die, chance.randint((most + 1) // 2, most), on))
    return sky


@functools.lru_cache(maxsize=32)
def example(colour: str, kind: ColourScoring, branches: int) -> tuple[Sky, Award]:
    """One in which a single award pays, and some dice count towards it while others do not."""

    def clarity(found: tuple[Sky, list[Award]]) -> tuple[bool, bool, int, int, int]:
        sky, (award, *others) = found
        lit = len({*award.earners, *award.partners})
        return (
            award.points > 0,
            not others,
            -abs(lit - 3),
            -max(map(len, sky.lines.values())),
            -len(sky.twinkles()),
        )

    chance = random.Random(colour)
    skies = (_random_sky(chance, colour, branches) for _ in range(_TRIED))
    scored = ((sky, list(scoring.of_colour(colour, kind, sky))) for sky in skies)
    sky, awards = max((found for found in scored if found[1]), key=clarity)
    return sky, awards[0]
