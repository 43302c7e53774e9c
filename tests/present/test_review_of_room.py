import random

import msgspec
import pytest

from cosmos_gui.core.game import Throw
from cosmos_gui.present import review
from cosmos_gui.universe.engine.moves import Draw, Pass, Roll, Stamp
from cosmos_gui.universe.space.candidates import CandidateSearch
from tests.tools.hosting import Hosted
from tests.tools.phones import WiredPhone
from tests.tools.play import table

NEBULA_IN_2 = Roll(2, 1, (3, 2), (3, 2))
PULSARS = Roll(1, 1, (5, 3), (5, 4))


def moments(game):
    return review.review(Hosted(game).view(), 0).moments


def test_a_star_in_the_middle_of_a_quadrant_is_blamed_once_and_shown_in_a_better_spot():
    game = table("universe", 1, rounds=3, fixed_length=True)
    game.play(Pass(0), NEBULA_IN_2, Draw(0, "star", stamp=Stamp((90, 30))))
    game.play(NEBULA_IN_2, Pass(0), NEBULA_IN_2, Pass(0))
    [moment] = [moment for moment in moments(game) if "spot" in moment.title]
    assert (moment.round, moment.detail) == (1, "The star left no room for the nebula in round 2")
    assert moment.played.outcome.pieces == set(game.state.sheets[0].objects)
    star, nebula = moment.better.state.sheets[0].objects
    assert (star.quadrant, nebula.kind, nebula.quadrant) == (2, "nebula", 2)
    assert star.solid.intersection(nebula.solid).area < 0.1 and moment.better.words == "Nebula +5"
    pictured = msgspec.to_builtins(WiredPhone(Hosted(game)).send("review"))["moments"]
    [(played, better)] = [each["choices"] for each in pictured if each["title"] == moment.title]
    assert played["board"] != better["board"] and (len(played["lit"]), len(better["lit"])) == (1, 2)


def test_the_same_mistake_in_two_quadrants_is_one_point():
    galaxy_in_3 = Roll(3, 1, (6, 3), (6, 3))
    game = table("universe", 1, rounds=4, fixed_length=True)
    game.play(Pass(0), NEBULA_IN_2, Draw(0, "star", stamp=Stamp((90, 30))))
    game.play(galaxy_in_3, Draw(0, "star", stamp=Stamp((30, 90))))
    game.play(NEBULA_IN_2, Pass(0), galaxy_in_3, Pass(0))
    assert sum("star left no room" in moment.detail for moment in moments(game)) == 1


def test_a_star_in_a_corner_costs_nothing():
    game = table("universe", 1, rounds=2, fixed_length=True)
    game.play(Pass(0), NEBULA_IN_2, Draw(0, "star", stamp=Stamp((112, 8))), NEBULA_IN_2, Pass(0))
    assert [moment.title for moment in moments(game)[1:]] == ["Round 2: a better move"]


def test_one_bonus_that_was_missed_three_times_is_one_point():
    game = table("universe", 2, rounds=3, fixed_length=True)
    game.play(Pass(0), Pass(1), *(PULSARS, Pass(0), Pass(1)) * 3)
    assert [moment.better.words for moment in moments(game)[1:]] == ["Pulsar +7"]


@pytest.mark.parametrize("deal", [2, 3])
def test_a_sheet_that_was_filled_with_rings_hears_of_a_ring(deal):
    game, chance = table("universe", 1, deal, rounds=14, fixed_length=True), random.Random(deal)
    game.play(Draw(0, "star", stamp=Stamp((50, 52))))
    while not game.state.over:
        game.play(Throw(game.game.common_dice))
        state = game.state
        rings = CandidateSearch(state.rules, state.sheets[0], chance, 3).candidates(
            state.offers["planet"], 1.2
        )
        game.play(next((move for ring in rings if not state.check(move := ring.stamped(0))), Pass(0)))
    _, *told = moments(game)
    assert sum("ring left no room" in moment.detail for moment in told) == 1
    assert len({moment.better.outcome.words for moment in told}) == len(told)
