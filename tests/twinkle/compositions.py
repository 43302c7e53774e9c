"""Random rule sets and skies, for properties that must hold under any composition."""

import typing

from msgspec.structs import replace

from cosmos_gui.twinkle.engine import kinds
from cosmos_gui.twinkle.engine.kinds import COLOURS, ColourScoring
from cosmos_gui.twinkle.engine.rules import Flat
from cosmos_gui.twinkle.engine.sky import DICE, Sky, Star
from tests.tools.play import TWINKLE


def any_kind(chance):
    def test(choices):
        return chance.choice(["any", chance.choice(typing.get_args(choices)[:7])])

    while True:
        counts = sorted(chance.sample([0, 1, 2, 3, 4, 9, 15], chance.randint(1, 4)))
        kind = ColourScoring(
            scores=chance.choice(["each", "together"]),
            counts=chance.choice(["dice", *typing.get_args(kinds.Counts)]),
            colour=test(kinds.OfColour),
            shape=test(kinds.OfShape),
            parity=test(kinds.OfParity),
            value=test(kinds.OfValue),
            where=chance.choice(typing.get_args(kinds.Where)),
            table=tuple((count, chance.randint(0, 7)) for count in counts),
            repeats=chance.random() < 0.4,
        )
        if not any(kind.problems()):
            return kind


def any_rules(chance):
    play = replace(TWINKLE.play, branches=chance.randint(1, 3))
    colours = {colour: any_kind(chance) for colour in COLOURS}
    return replace(TWINKLE, play=play, twinkle=Flat(chance.randint(0, 3)), **colours)


def any_sky(chance, dice, branches=2):
    sky = Sky()
    for die in chance.sample(list(DICE), dice):
        if openings := sky.openings(branches):
            on = chance.choice(list(openings))
            most = min(openings[on], DICE[die][1])
            sky = sky.adding(Star.of(die, chance.randint((most + 1) // 2, most), on))
    return sky
