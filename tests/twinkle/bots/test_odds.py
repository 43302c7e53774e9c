import itertools
import random
import statistics

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from cosmos_gui.core.game import Throw, winners
from cosmos_gui.twinkle.bots import odds
from cosmos_gui.twinkle.bots.gains import gains
from cosmos_gui.twinkle.engine.moves import Place, Roll
from cosmos_gui.twinkle.engine.rules import Flat
from cosmos_gui.twinkle.engine.sky import DICE
from tests.tools.play import TWINKLE, bot_game, table

HOUSE = replace(TWINKLE, twinkle=Flat(40))


def position(deal, share, rules=TWINKLE):
    """A turn's start, some way into a random game."""
    states = [
        s for s in bot_game("twinkle", ["easy"] * 2, deal, rules=rules).states if s.waiting and not s.rolled
    ]
    return states[int(share * (len(states) - 1))]


def test_gains_follow_a_change_of_rules():
    sky = position(1, 0.5).skies[0]
    assert gains(TWINKLE, sky)[1].max() < gains(HOUSE, sky)[1].max()


@settings(max_examples=12)
@given(st.integers(0, 10_000), st.sampled_from([0.5, 0.9, 1]))
def test_odds_are_those_of_trying_every_roll(deal, share):
    state = position(deal, share)
    pick, best = random.Random(deal).sample(state.supply, 3), []
    for faces in itertools.product(*(range(1, DICE[die][1] + 1) for die in pick)):
        rolled = state.play(Roll(dict(zip(pick, faces))))
        best.append(max(map(rolled.worth, rolled.placements()), default=None))
    found = odds.odds(state, pick)
    assert found.chance == pytest.approx(1 - best.count(None) / len(best))
    assert found.expected == pytest.approx(statistics.fmean(points or 0 for points in best))
    assert found.best_d8 == max(map(state.worth, state.placements()), default=None)


def test_the_medium_bot_takes_the_most_points_on_offer():
    game = bot_game("twinkle", ["medium"] * 4)
    for state, move in zip(game.states, game.moves):
        if isinstance(move, Place):
            assert state.worth(move) == max(map(state.worth, state.placements()))


@pytest.mark.parametrize(("stronger", "weaker", "games"), [("medium", "easy", 30), ("hard", "medium", 10)])
def test_the_stronger_bot_wins_most_games(stronger, weaker, games):
    orders = [(weaker, stronger) if deal % 2 else (stronger, weaker) for deal in range(games)]
    won = [winners(bot_game("twinkle", order, deal).state) == [deal % 2] for deal, order in enumerate(orders)]
    assert sum(won) > games / 2


def test_the_coach_gives_a_reason():
    advice = table("twinkle").thinker(0, "hard")()
    named = advice.choice.dice[0] if isinstance(advice.choice, Throw) else advice.choice.die
    assert named in advice.reason
