import pytest
from msgspec.structs import replace

from cosmos_gui.core.game import Refused, Throw
from cosmos_gui.universe.engine.moves import DICE, Doodle, Draw, Pass, Roll, Stamp
from tests.tools.play import bot_game, table

STAR = Draw(0, "star", stamp=Stamp((10, 10)))
REAL = Roll(4, 3, (2, 1), (6, 2))
PICK = ("red d12", "blue d10", "green d12")


def after(game, *choices):
    for choice in choices:
        game.play(choice)
    return game


def rolls(game):
    return [move.faces for move in game.moves if move.faces]


def test_the_dice_depend_on_the_deal_number_and_not_on_the_play():
    alone, three, other = (
        bot_game("universe", ["easy"] * seats, deal, rounds=3) for seats, deal in ((1, 5), (3, 5), (1, 6))
    )
    assert rolls(alone) == rolls(three) != rolls(other)


def test_a_die_shows_the_same_whichever_dice_are_picked_with_it():
    first, second = (rolls(after(table("twinkle"), Throw(pick)))[0] for pick in (PICK, ("red d4", *PICK[1:])))
    assert [first[die] for die in PICK[1:]] == [second[die] for die in PICK[1:]]


def test_a_refused_move_changes_nothing():
    game, heard = table("universe"), []
    game.listeners.append(lambda: heard.append(len(game.moves)))
    with pytest.raises(Refused):
        game.play(Throw(DICE))
    game.play(STAR)
    assert heard == [2]


@pytest.mark.parametrize(
    "move",
    [
        Pass(0, (Doodle(((1.0, 1.0),) * 20_001),)),
        Pass(0, (Doodle(((float("nan"), 1.0),)),)),
        replace(STAR, doodles=(Doodle(((1e9, 1.0),)),)),
    ],
)
def test_a_move_that_would_spoil_the_saved_game_is_refused(move):
    game = table("universe")
    with pytest.raises(Refused):
        game.play(move)
    assert len(game.moves) == 1


def test_real_dice_can_be_corrected_until_somebody_moves():
    game = after(table("universe"), Pass(0), Pass(1), REAL)
    with pytest.raises(Refused, match="no face 5"):
        game.correct_roll(REAL.dice | {"white d4": 5})
    game.correct_roll(REAL.dice | {"white d4": 1})
    assert game.state.roll == game.moves[-1] == replace(REAL, white=1)
    game.play(Pass(0))
    assert not game.can_correct_roll


def test_the_apps_own_dice_cannot_be_corrected():
    game = after(table("universe", 1), Pass(0), Throw(DICE))
    with pytest.raises(Refused, match="real dice"):
        game.correct_roll(REAL.dice)


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_a_bot_moves_the_same_whatever_others_have_just_drawn(level):
    games = [
        after(table("universe"), Pass(0), Pass(1), Roll(1, 1, (4, 1), (5, 1)), move)
        for move in (STAR, Pass(0))
    ]
    assert games[0].thinker(1, level)() == games[1].thinker(1, level)()
