"""A paper seat's corrections, beside moves that come late or are taken back."""

from cosmos_gui.core.game import Player
from cosmos_gui.host.game.requests import Consent, Redo, TakeBack
from cosmos_gui.universe.engine.moves import Amend, Pass, Roll, Took
from tests.tools import play
from tests.tools.hosting import Hosted


def in_round_one():
    table = play.table("universe", (Player("Red", paper=True), Player("Blue")))
    table.play(Took(0, "star", 1), Pass(1), Roll(2, 1, (1, 1), (4, 2)))
    return Hosted(table)


def quadrants(hosted):
    return [placed.quadrant for placed in hosted.table.state.sheets[0].objects]


def test_taking_back_after_a_correction_takes_the_card_and_leaves_the_correction():
    hosted = in_round_one().play(0, Took(0, "star"), Amend(0, 0, "star", 4))
    assert hosted.ask(0, TakeBack) is None
    assert quadrants(hosted) == [4] and hosted.table.state.waiting == (0, 1)


def test_a_card_is_taken_back_with_its_own_correction_and_redone_with_it():
    hosted = in_round_one().play(0, Took(0, "star"), Amend(0, 1), Amend(0, 0, "star", 4))
    assert hosted.ask(0, TakeBack) is None
    assert hosted.table.moves[-1] == Amend(0, 0, "star", 4) and hosted.table.state.waiting == (0, 1)
    assert hosted.ask(0, Redo) is None
    assert quadrants(hosted) == [4] and hosted.table.state.waiting == (1,)


def test_a_correction_alone_is_no_move_to_take_back():
    hosted = in_round_one().play(0, Amend(0, 0, "star", 4))
    assert hosted.view(0).take_back == "no" and hosted.ask(0, TakeBack) == "out_of_turn"
    assert quadrants(hosted) == [4]


def test_a_correction_at_the_reveal_costs_nobody_their_take_back():
    hosted = in_round_one().play(1, Pass(1)).play(0, Took(0, "star"), Amend(0, 0, "star", 4))
    assert hosted.ask(1, TakeBack) == "needs_consent"
    assert hosted.ask(None, Consent, 1, True) is None
    assert quadrants(hosted) == [4, 2] and hosted.table.state.waiting == (1,)
