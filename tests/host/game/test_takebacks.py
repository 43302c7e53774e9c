import pytest

from cosmos_gui.core.game import Throw
from cosmos_gui.host.game.requests import Consent, EnterDice, Peek, PlayRequest, Redo, TakeBack, Undo
from cosmos_gui.present import offers
from cosmos_gui.present.screen import Prefs
from cosmos_gui.table import record
from cosmos_gui.table.table import Table
from cosmos_gui.twinkle.engine.moves import Place
from cosmos_gui.universe.engine.moves import Pass
from tests.host.game.test_requests import PICK, REAL, WITH_A_BOT, star
from tests.tools.hosting import Hosted
from tests.tools.play import table


def rolls(game):
    return [move.faces for move in game.table.moves if move.faces]


def test_a_seat_takes_back_its_own_move_and_leaves_the_others():
    game = Hosted(table("universe", 4)).play(0, star(0)).play(1, star(1))
    late, rivals = game.request(0, PlayRequest, star(0)), game.request(2, PlayRequest, star(2))
    assert game.view(0).take_back == "free" and game.ask(0, TakeBack) is None
    assert game.table.moves[1:] == [star(1)] and not game.table.setup.takebacks
    assert game.view(0).taken_back == star(0) and game.view(1).taken_back is None
    assert (game.send(0, late), game.send(2, rivals)) == ("stale", None)
    assert game.ask(3, TakeBack) == "out_of_turn"


def test_after_a_look_at_the_others_it_needs_the_tables_consent():
    game = Hosted(table("universe", 3)).play(0, star(0)).play(1, star(1))
    assert game.ask(2, Peek) == "out_of_turn" and game.view(0).boards == (0,)
    assert game.ask(0, Peek) is None and game.view(0).state.sheets[1].objects
    assert game.ask(0, TakeBack) == "needs_consent" and game.view().asking == (0,)
    assert game.ask(None, Consent, 0, False) is None and len(game.table.moves) == 3
    assert game.ask(None, Consent, 0, True) == "out_of_turn"
    game.ask(0, TakeBack)
    assert game.ask(0, Consent, 0, True) == "not_yours" and game.ask(None, Consent, 0, True) is None
    assert game.table.moves[1:] == [star(1)] and game.table.setup.takebacks == (record.Takeback(1, 1),)
    assert game.view(0).boards == (0,) and game.view(1).take_back == "free"


def test_the_reveal_shows_everybody_something_new():
    game = Hosted(table("universe")).play(0, star(0)).play(1, star(1))
    assert [game.ask(seat, TakeBack) for seat in (0, 1)] == ["needs_consent"] * 2
    game.ask(None, Consent, 0, True)
    assert game.table.state.waiting == (0,) and game.view(1).take_back == "consent"
    assert Hosted(table("universe", 1)).play(0, star(0)).ask(0, TakeBack) is None


def test_a_move_of_an_earlier_round_is_the_tables_to_undo():
    game = Hosted(table("universe", 1)).play(0, star(0)).roll()
    assert game.view(0).take_back == "no" and game.view().can_undo
    assert Hosted(table("universe")).ask(None, Undo) == "out_of_turn"


def test_only_whoever_went_back_can_redo_and_not_after_another_move():
    game = Hosted(table("universe")).play(0, star(0))
    game.ask(0, TakeBack)
    assert game.ask(1, Redo) == game.ask(None, Redo) == "out_of_turn"
    assert game.ask(0, Redo) is None and game.table.moves[1:] == [star(0)]
    game.ask(0, TakeBack)
    assert not game.play(0, Pass(0)).view(0).can_redo


@pytest.mark.parametrize("real", [False, True])
def test_going_back_past_a_roll_is_noted_and_brings_the_same_dice_after_a_restart(real):
    game = Hosted(table("universe", 1)).play(0, star(0))
    game.ask(None, EnterDice, REAL.dice) if real else game.roll()
    shown = rolls(game)
    game.ask(None, Undo)
    game = Hosted(Table(record.parse(record.encode(game.table.record))))
    assert game.table.setup.takebacks == (record.Takeback(1, 2),)
    game.play(0, Pass(0)).ask(None, EnterDice, dict.fromkeys(REAL.dice, 1))
    assert rolls(game) == shown


def test_a_twinkle_roll_cannot_be_taken_back_for_a_better_one():
    game = Hosted(table("twinkle")).play(0, Throw(PICK), Place(PICK[0], "left"))
    shown = rolls(game)
    assert (game.ask(0, TakeBack), game.ask(0, TakeBack)) == (None, "needs_consent")
    game.ask(None, Consent, 0, True)
    assert len(game.table.moves) == 1 and rolls(game.play(0, Throw(PICK))) == shown


def test_taking_back_passes_over_a_bots_reply_but_not_a_persons():
    game = Hosted(table("twinkle", WITH_A_BOT))
    game.play(0, Place("red d8", "left")).table.play(Place("blue d8", "left"))
    assert game.ask(0, TakeBack) is None and len(game.table.moves) == 1
    game = Hosted(table("twinkle")).play(0, Place("red d8", "left")).play(1, Place("blue d8", "left"))
    assert game.ask(0, TakeBack) == "out_of_turn" and len(game.table.moves) == 3


def test_a_seat_is_told_when_the_table_says_no_or_goes_on_without_answering():
    def told():
        return [notice.key for notice in offers.notices(game.view(0), Prefs())]

    game = Hosted(table("universe")).play(0, Pass(0)).play(1, Pass(1))
    assert game.ask(0, TakeBack) == "needs_consent" and told() == []
    assert game.ask(None, Consent, 0, False) is None and told() == ["refused"]
    assert game.ask(0, TakeBack) == "needs_consent" and told() == []
    game.roll()
    assert told() == ["overtaken"]
    game.play(0, Pass(0))
    assert told() == []
