import pytest
from msgspec.structs import replace

from cosmos_gui.core.game import Advice, Throw
from cosmos_gui.twinkle.engine.game import Twinkle
from cosmos_gui.twinkle.engine.moves import Deal, Pass, Place, Roll
from cosmos_gui.twinkle.engine.rules import COLOURS
from cosmos_gui.twinkle.engine.sky import Sky, Star
from cosmos_gui.twinkle.turn import Turn
from tests.tools.play import TWINKLE, people

DEALT = Twinkle.start(TWINKLE, people(2)).play(Deal(dict(zip(COLOURS, range(3, 9))), ("lowest_sum",)))
ROLLED = DEALT.play(Roll({"red d4": 2, "blue d6": 5, "green d12": 11}))


def full(value):
    places = zip(("red d6", "red d10", "red d12", "blue d4"), ("left", "left", "right", "right"))
    return Sky(*(Star.of(die, value, on) for die, on in places))


def test_three_picks_make_a_throw_and_a_fourth_swaps_the_first():
    turn = Turn.begin(DEALT, 0).tap("red d4").tap("red d8")
    assert (turn.move, turn.prompt) == (None, "Pick 1 more to roll.")
    assert turn.tap("red d6").tap("blue d4").move == Throw(("red d8", "red d6", "blue d4"))
    assert turn.tap("red d4").die == "red d8"


def test_a_die_in_hand_is_placed_or_refused_in_words():
    assert Turn.begin(DEALT, 0).tap("red d8").put("left").move == Place("red d8", "left")
    state = replace(ROLLED, skies=(full(3), Sky()))
    turn = Turn.begin(state, 0)
    assert (turn.die, turn.put("left").prompt) == ("red d4", "That star has no free branch.")
    refused = turn.tap("blue d6").put("red d6")
    assert (refused.move, refused.prompt) == (None, "5 is not lower than 3.")
    assert Turn.begin(replace(ROLLED, skies=(full(2), Sky())), 0).move == Pass()


def test_a_preview_tells_the_whole_change():
    state = DEALT.play(Place("yellow d8", "left")).play(Place("black d8", "left"))
    verdict = Turn.begin(state, 0).tap("blue d8").verdicts["left"]
    after = state.play(Place("blue d8", "left"))
    assert (verdict.points, verdict.missions, verdict.label) == (1, -3, "+1 (\N{MINUS SIGN}3)")
    assert verdict.total == after.score(0).total - state.score(0).total


def test_a_waiting_seat_can_do_nothing():
    turn = Turn.begin(DEALT, 1).tap("red d8").lift("red d8").put("left")
    assert (turn.move, turn.held, turn.verdicts) == (None, "", {})


@pytest.mark.parametrize(
    "turn",
    [
        Turn.begin(DEALT, 0).tap("red d8"),
        Turn.begin(DEALT, 0).tap("red d8").tap("blue d4"),
        Turn.begin(ROLLED, 0).tap("blue d6"),
    ],
)
def test_held_restores_a_turn(turn):
    assert Turn.begin(turn.state, 0, turn.held) == turn != Turn.begin(turn.state, 0)


@pytest.mark.parametrize("held", ["{", "\ud800", '[0,["pink d4"],"pink d4"]', '[5,["red d8"],"red d8"]'])
def test_held_text_that_makes_no_sense_is_ignored(held):
    assert Turn.begin(DEALT, 0, held) == Turn(DEALT, 0)


def test_a_die_taken_back_or_advised_is_in_hand():
    move = Place("blue d6", "right")
    assert Turn.begin(ROLLED, 0, taken_back=move).die == "blue d6"
    turn = Turn.begin(ROLLED, 0).advised(Advice(move, "Because."))
    assert (turn.die, turn.suggested, turn.prompt, turn.move) == ("blue d6", "right", "Because.", None)


def test_a_skipped_player_is_named():
    state = replace(DEALT, skies=(Sky(), full(1)), turn=8).play(Place("black d8", "left"))
    assert "no usable branch" in Turn.begin(state, 0).prompt
