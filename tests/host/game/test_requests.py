import pytest

from cosmos_gui.core.game import Player, Throw
from cosmos_gui.host.game.requests import (
    CorrectRoll,
    EnterDice,
    Hold,
    Hurry,
    PlayRequest,
    Restyle,
    Seat,
    Skip,
    Undo,
)
from cosmos_gui.table import rulebook
from cosmos_gui.table.autosave import Autosave, open_game
from cosmos_gui.table.games import GAMES
from cosmos_gui.table.record import Setup
from cosmos_gui.table.table import Table
from cosmos_gui.twinkle.engine import moves as twinkle
from cosmos_gui.universe.engine.moves import DICE, Deal, Draw, LastRound, OnPaper, Pass, Roll, Stamp, Vote
from tests.tools.hosting import Hosted
from tests.tools.play import people, table

REAL = Roll(4, 3, (2, 1), (6, 2))
PICK = ("red d12", "blue d10", "green d12")
WITH_A_BOT = (Player("Red"), Player("Bot", "easy"))


def star(seat, x=20):
    return Draw(seat, "star", stamp=Stamp((x, 20)))


def opened(players=2, **options):
    """Everybody has declined the opening star, so the dice are due."""
    game = Hosted(table("universe", players, **options))
    for seat in game.table.state.waiting:
        game.play(seat, Pass(seat))
    return game


def with_real_dice(name, players):
    return Hosted(Table.new(GAMES[name], rulebook.standard(name), players, Setup(7, real_dice=True)))


def test_a_pass_sent_twice_is_not_taken_in_the_next_round():
    game = opened(1).roll()
    first, copy = (game.request(0, PlayRequest, Pass(0)) for _ in range(2))
    assert game.send(0, first) is None
    game.roll()
    assert (game.send(0, first), game.send(0, copy)) == (None, "stale")
    assert game.table.state.waiting == (0,)


def test_a_second_place_does_not_land_in_the_rivals_sky():
    game = Hosted(table("twinkle")).play(0, twinkle.Place("red d8", "left"))
    assert game.ask(0, PlayRequest, twinkle.Place("blue d8", "left")) == "not_yours"
    assert game.ask(0, PlayRequest, Throw(PICK)) == "out_of_turn"
    assert not game.table.state.skies[1]


def test_a_rivals_move_leaves_the_prompt_as_it_is():
    game = Hosted(table("universe"))
    prepared = game.request(0, PlayRequest, star(0))
    game.play(1, star(1))
    assert game.send(0, prepared) is None


@pytest.mark.parametrize(
    ("seat", "kind", "argument"),
    [
        (0, PlayRequest, REAL),
        (None, PlayRequest, REAL),
        (0, PlayRequest, Deal(())),
        (0, PlayRequest, LastRound(3)),
        (0, PlayRequest, twinkle.Pass()),
        (0, EnterDice, REAL.dice),
        (0, CorrectRoll, REAL.dice),
        (0, Skip, 1),
        (9, PlayRequest, Throw(DICE)),
    ],
)
def test_nobody_does_what_is_not_theirs(seat, kind, argument):
    game = opened()
    assert game.send(seat, kind(game.view(0 if seat else seat).prompt, "x", argument)) == "not_yours"
    assert len(game.table.moves) == 3


def test_a_move_is_the_senders_whatever_it_says():
    game = Hosted(table("universe", [*people(2), Player("Bot", "easy")]))
    assert {
        game.ask(0, PlayRequest, Pass(1)),
        game.ask(None, PlayRequest, Pass(1)),
        game.ask(2, PlayRequest, Pass(2)),
    } == {"not_yours"}
    assert game.ask(0, Undo) == "not_yours"


@pytest.mark.parametrize(
    "dice", [(), DICE[:5], (*DICE, DICE[0]), ("nonsense",), ("red d0",), (*DICE, "a d2")]
)
@pytest.mark.parametrize("name", GAMES)
def test_a_malformed_throw_is_refused(name, dice):
    game = opened() if name == "universe" else Hosted(table(name))
    assert game.ask(0, PlayRequest, Throw(dice)) == "bad_roll"


def test_the_roller_rolls_and_a_bots_roll_is_anybodys():
    game = opened()
    assert [game.view(seat).can_roll for seat in (0, 1, None)] == [True, False, True]
    assert game.ask(1, PlayRequest, Throw(DICE)) == "out_of_turn"
    game = Hosted(table("universe", WITH_A_BOT[::-1])).play(1, Pass(1))
    game.scheduler.settle()
    assert game.ask(1, PlayRequest, Throw(DICE)) is None


def test_real_dice_wait_for_the_laptop_and_a_slip_can_be_corrected():
    game = with_real_dice("twinkle", people(2)).play(0, Throw(PICK))
    assert game.view().dice_to_enter == PICK and not game.table.state.rolled
    assert game.ask(None, EnterDice, dict.fromkeys(PICK, 11)) == "bad_roll"
    assert game.ask(None, EnterDice, dict.fromkeys(PICK, 3)) is None
    early = game.request(0, PlayRequest, twinkle.Place(PICK[0], "left"))
    assert game.ask(None, CorrectRoll, {"red d4": 1, "blue d4": 1, "green d4": 1}) == "bad_roll"
    assert game.ask(None, CorrectRoll, dict.fromkeys(PICK, 4)) is None
    assert game.send(0, early) == "stale" and game.view(0).state.rolled == dict.fromkeys(PICK, 4)


def test_the_apps_own_roll_cannot_be_corrected():
    game = opened().roll()
    assert not game.view().correctable and game.ask(None, CorrectRoll, REAL.dice) == "out_of_turn"


def test_bots_move_with_nobody_watching_but_only_after_the_people():
    game = Hosted(table("universe", WITH_A_BOT))
    game.scheduler.settle()
    assert game.table.state.waiting == (0, 1)
    game.play(0, star(0)).scheduler.settle()
    assert game.table.state.phase == "roll"


def test_a_bots_pause_can_be_hurried_and_its_move_is_made_once():
    game = Hosted(table("twinkle", WITH_A_BOT)).play(0, twinkle.Place("red d8", "left"))
    game.scheduler.step()
    game.ask(0, Hurry)
    game.scheduler.settle()
    assert game.scheduler.pauses[0] > 0 and not any(game.scheduler.pauses[1:])
    assert [len(sky) for sky in game.table.state.skies] == [1, 1]


def test_a_bot_that_was_thinking_of_an_undone_position_does_not_move():
    game = Hosted(table("twinkle", WITH_A_BOT)).play(0, twinkle.Place("red d8", "left"))
    game.ask(None, Undo)
    game.scheduler.settle()
    assert len(game.table.moves) == 1


def test_a_roll_of_which_nothing_fits_is_passed():
    game = Hosted(table("twinkle", 1))
    for colour, on in (("red", "left"), ("blue", "left"), ("green", "right"), ("black", "right")):
        dice = {f"{colour} d4": 2, f"{colour} d6": 2, f"{colour} d10": 2}
        game.ask(None, EnterDice, dice)
        game.play(0, twinkle.Place(f"{colour} d4", on))
    game.play(0, Throw(PICK))
    assert not game.table.state.placements()
    game.scheduler.settle()
    assert game.table.moves[-1] == twinkle.Pass()


def test_a_paper_table_gets_its_next_roll_unasked():
    players = [Player("Red", paper=True)]
    game, real = Hosted(table("universe", players)), with_real_dice("universe", players)
    for each in (game, real):
        each.play(0, OnPaper(0)).scheduler.settle()
    assert game.table.state.round == 1 and real.view().dice_to_enter == DICE


def test_an_absent_player_can_be_skipped():
    game = Hosted(table("universe", vote=True, rounds=1))
    for _ in range(3):
        assert game.ask(None, Skip, 0) is game.ask(None, Skip, 1) is None
        game.ask(None, PlayRequest, Throw(DICE))
    assert game.table.state.over and game.ask(None, Skip, 0) == "out_of_turn"
    game = Hosted(table("twinkle"))
    game.ask(None, Skip, 0)
    game.scheduler.settle()
    assert [len(sky) for sky in game.table.state.skies] == [1, 0] and not game.view().bots_to_move


def test_bots_are_off_the_ballot():
    game = Hosted(table("universe", [*people(2), Player("Bot", "easy")], vote=True, rounds=1))
    for _ in range(2):
        game.play(0, Pass(0)).play(1, Pass(1)).scheduler.settle()
        game.ask(None, PlayRequest, Throw(DICE))
    assert game.table.state.waiting == (0, 1) and game.ask(0, PlayRequest, Vote(0, 2)) == "not_available"
    assert not table("universe", WITH_A_BOT, vote=True).state.deal.vote


def test_a_move_is_on_disk_when_it_is_accepted_and_its_prompt_outlives_the_host():
    first = table("universe")
    game = Hosted(first, Autosave(first)).play(0, star(0))
    game.play(1, Pass(1)).ask(None, Undo)
    game.ask(0, Restyle, title="Home")
    waiting = game.request(1, PlayRequest, star(1))
    saver = open_game(game.host.saver.path).saver
    assert saver.table.record == first.record and first.players[0].title == "Home"
    assert Hosted(saver.table, saver).send(1, waiting) is None


def test_a_very_large_game_is_written_behind_the_play_and_whole_when_it_closes(monkeypatch):
    first = table("universe", 4)
    game = Hosted(first, Autosave(first))
    monkeypatch.setattr("cosmos_gui.host.game.saving.LARGE", 100)

    def saved():
        return len(open_game(game.host.saver.path).saver.table.moves)

    game.play(0, star(0)).play(1, star(1))
    assert saved() == 1
    game.scheduler.settle()
    assert saved() == 3
    game.play(2, star(2)).host.close()
    assert saved() == 4


def test_what_is_in_hand_is_kept_for_its_seat_alone_and_outside_the_game(home):
    first = table("universe")
    game = Hosted(first, Autosave(first))
    game.ask(0, Hold, "half a star")
    game.scheduler.settle()
    assert b"half a star" not in game.host.saver.path.read_bytes()
    saver = open_game(game.host.saver.path.rename(home / "moved.cosmos")).saver
    again = Hosted(saver.table, saver)
    assert [again.view(seat).held for seat in (0, 1, None)] == ["half a star", "", ""]
    again.play(0, star(0))
    assert again.view(0).held == ""
    assert again.restarted().view(0).held == ""


@pytest.mark.parametrize("name", GAMES)
def test_snapshots_hold_the_deal_number_only_at_the_end(name):
    game = Hosted(table(name, deal=918273, **({"rounds": 2} if name == "universe" else {})))
    assert [game.view(seat).setup.deal_number for seat in (0, None)] == [None, None]
    snapshot = game.play_out().view(0)
    assert snapshot.setup.deal_number == 918273 and len(snapshot.steps) == len(game.table.moves)


def test_a_refusal_has_the_place_of_the_fault():
    game = Hosted(table("universe", 1)).play(0, star(0))
    game.ask(None, EnterDice, REAL.dice | {"white d4": 1})
    refusal = game.host.handle(Seat(0), game.request(0, PlayRequest, star(0, 22)))
    assert refusal.reason == "overlap" and refusal.region.area > 0
