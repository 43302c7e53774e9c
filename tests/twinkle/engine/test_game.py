import random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from cosmos_gui.core.game import winners
from cosmos_gui.twinkle.engine.game import Twinkle
from cosmos_gui.twinkle.engine.moves import Deal, Pass, Place, Roll
from cosmos_gui.twinkle.engine.sky import DICE
from tests.tools.play import TWINKLE, people, played, reason, sky, table

D8 = {"yellow": 3, "blue": 8, "black": 7, "red": 2, "green": 1, "purple": 5}
START = Twinkle.start(TWINKLE, people(2))
DEALT = START.play(Deal(D8))
ROLL = Roll({"red d6": 4, "blue d8": 2, "green d12": 11})
BLOCKED = "red d4 1 left, blue d4 1 left, green d4 1 right, black d4 1 right"
TIGHT = BLOCKED.replace("red d4 1", "red d4 2")
NO_FIT = Roll({"red d12": 12, "blue d12": 12, "green d12": 12})
SIX = (
    "yellow d12 12 left, yellow d10 9 yellow d12, yellow d6 6 yellow d10, "
    "yellow d4 4 yellow d6, purple d4 3 yellow d4, purple d6 2 purple d4"
)


def position(*skies, turn=0, catch_up=None):
    state = Twinkle.start(TWINKLE, people(len(skies))).play(Deal(D8, catch_up=catch_up))
    return replace(state, skies=tuple(map(sky, skies)), turn=turn)


@pytest.mark.parametrize(
    ("state", "move", "expected"),
    [
        (START, ROLL, "out_of_turn"),
        (START, Deal(dict(list(D8.items())[:4])), None),
        (START, Deal(dict(list(D8.items())[:3])), "bad_deal"),
        (START, Deal(D8 | {"pink": 1}), "bad_deal"),
        (START, Deal(D8 | {"red": 9}), "bad_roll"),
        (START, Deal(D8, tuple(TWINKLE.missions)[:3]), None),
        (START, Deal(D8, tuple(TWINKLE.missions)[:4]), "bad_deal"),
        (START, Deal(D8, ("lowest_sum", "lowest_sum")), "bad_deal"),
        (START, Deal(D8, ("shiniest",)), "bad_deal"),
        (DEALT, Deal(D8), "out_of_turn"),
        (DEALT, Pass(), "out_of_turn"),
        (DEALT, Roll({"red d6": 1, "red d4": 1}), "bad_roll"),
        (DEALT, Roll(ROLL.dice | {"red d4": 1}), "bad_roll"),
        (DEALT, Roll({"red d6": 1, "red d4": 1, "red d10": 10}), None),
        (DEALT, Roll({"red d6": 1, "red d4": 1, "red d10": 0}), "bad_roll"),
        (DEALT, Roll({"red d6": 1, "red d4": 1, "red d20": 1}), "not_available"),
        (START.play(Deal(dict(list(D8.items())[:4]))), ROLL, "not_available"),
        (DEALT, Place("red d6", "left"), "not_available"),
        (DEALT, Place("red d8", "middle"), "not_available"),
        (DEALT, Place("red d8", "red d8"), "not_available"),
        (DEALT.play(Place("blue d8", "left")), Place("red d8", "blue d8"), "not_available"),
        (DEALT.play(Place("blue d8", "left")), ROLL, "not_available"),
        (DEALT.play(ROLL), ROLL, "out_of_turn"),
        (DEALT.play(ROLL), Place("red d8", "left"), "not_available"),
        (DEALT.play(ROLL), Pass(), "must_place"),
        (position(TIGHT), Place("red d8", "red d4"), "not_lower"),
        (position(TIGHT), Place("green d8", "red d4"), None),
        (position(TIGHT), Place("green d8", "left"), "no_free_branch"),
        (position(TIGHT).play(NO_FIT), Pass(), None),
        (position(SIX, turn=6).play(Place("red d8", "right")), Pass(), "game_over"),
    ],
)
def test_a_move_is_refused_for_its_own_reason(state, move, expected):
    assert reason(state, move) == expected


def test_a_returned_d8_keeps_its_new_value_even_after_a_pass():
    assert played(DEALT, ROLL, Place("red d6", "left")).board["blue d8"] == 2
    roll = Roll({"red d12": 12, "blue d12": 12, "green d8": 6})
    assert played(position(TIGHT, ""), roll, Pass()).board["green d8"] == 6


def test_a_player_with_only_ones_to_hang_from_is_skipped():
    state = position("", BLOCKED, "").play(Place("red d8", "left"))
    assert (state.seat, state.round) == (2, 1)


def test_the_game_ends_early_when_everyone_is_blocked():
    state = position(BLOCKED.rpartition(",")[0], turn=3).play(Place("green d8", "right"))
    assert (state.over, winners(state)) == (True, [0])


def test_players_short_of_seven_dice_catch_up_in_seat_order():
    state = position(SIX, SIX.rpartition(",")[0], BLOCKED, SIX, turn=27).play(Place("red d8", "right"))
    order = []
    for die in ("blue d8", "black d8", "purple d8"):
        order.append(state.seat)
        state = state.play(Place(die, "right"))
    assert (order, state.over) == ([0, 1, 1], True)


def test_catching_up_can_be_switched_off():
    assert position(TIGHT, SIX, turn=13, catch_up=False).play(Place("red d8", "right")).over


def test_a_tie_is_a_shared_win():
    assert winners(replace(position(SIX, BLOCKED.partition(",")[0], SIX), over=True)) == [0, 2]


@given(st.integers(1, 4), st.integers(0, 10_000), st.booleans(), st.booleans())
def test_random_games_end_and_no_die_is_owned_twice(players, seed, fewer_colours, catch_up):
    state = table("twinkle", players, seed, fewer_colours=fewer_colours, catch_up=catch_up).state
    box, chance = sorted(state.supply), random.Random(seed)
    assert len(box) == 5 * (players + 2 if fewer_colours else 6)
    for _ in range(500):
        if state.over:
            break
        roll = Roll({die: chance.randint(1, DICE[die][1]) for die in chance.sample(state.supply, 3)})
        moves = (state.placements() or [Pass()]) if state.rolled else [*state.placements()[:2], roll]
        state = state.play(chance.choice(moves))
        assert sorted([*state.supply, *(star.die for each in state.skies for star in each)]) == box
    assert state.over
    for each in state.skies:
        assert len(each) <= 7 and max(map(len, each.branches.values())) <= 2
        assert all(star.value < each.stars[star.on].value for star in each if star.on in each.stars)
        assert not catch_up or len(each) == 7 or not any(each.openings(2).values())
