from types import SimpleNamespace

import pytest
from msgspec.structs import replace

from cosmos_gui.core.game import Player, Throw
from cosmos_gui.host.game.pace import ClockReading
from cosmos_gui.host.game.requests import Hold, Nudge, PauseClock, PlayRequest, Skip, TakeBack, Undo
from cosmos_gui.present import pace
from cosmos_gui.present.screen import Prefs
from cosmos_gui.universe.drawing.turn import Turn
from cosmos_gui.universe.engine.moves import DICE, Draw, Pass
from tests.host.game.test_requests import WITH_A_BOT, star
from tests.tools.hosting import Hosted
from tests.tools.play import people, table


def timed(seconds=3, players=3):
    game = table("universe", players)
    game.setup = replace(game.setup, clock=seconds)
    return Hosted(game)


def on_phones(game, cut_off=()):
    game.host.phones = SimpleNamespace(on_phone=lambda seat: True, cut_off=lambda seat: seat in cut_off)
    return game


def tick(game, seconds):
    for _ in range(seconds):
        due, game.scheduler.due = game.scheduler.due, []
        for action in due:
            action()


def told(game, seat):
    return " ".join(notice.text for notice in pace.notices(game.view(seat), Prefs()))


def place_a_star(game, seat):
    game.ask(seat, Hold, Turn.begin(game.view(seat).state, seat).take(star(seat)).held)


def place_it_off_the_edge(game, seat):
    game.ask(seat, Hold, Turn.begin(game.view(seat).state, seat).take(star(seat, 1)).held)
    return game.view(seat).held


def test_there_is_no_clock_unless_it_is_asked_for():
    game = Hosted(table("universe"))
    assert (game.host.clock, game.scheduler.due) == (None, [])
    assert game.ask(None, PauseClock, True) == "not_available"


def test_at_zero_a_placed_drawing_is_played_the_others_pass_and_paper_goes_on():
    game = timed(players=(*people(3), Player("Gold", paper=True)))
    place_a_star(game, 0)
    place_it_off_the_edge(game, 1)
    tick(game, 2)
    assert game.host.clock == ClockReading(1) and len(game.table.moves) == 1
    tick(game, 5)
    assert [type(move) for move in game.table.moves[1:]] == [Draw, Pass, Pass]
    assert (game.table.state.waiting, game.host.clock) == ((3,), None)
    assert (
        "was played" in told(game, 0) and "Take your move back" in told(game, 1) and "passed" in told(game, 2)
    )
    assert game.ask(1, TakeBack) is None and game.host.clock == ClockReading(3) and not told(game, 1)


def test_each_round_has_the_whole_time_and_a_take_back_does_not_add_any():
    game = timed(30, 2)
    tick(game, 5)
    game.play(0, Pass(0)).ask(0, TakeBack)
    assert game.host.clock.seconds == 25
    game.play(0, Pass(0)).play(1, Pass(1))
    assert game.host.clock is None
    game.roll()
    tick(game, 1)
    assert game.host.clock.seconds == 29


def test_the_laptop_alone_pauses_the_clock():
    game = timed()
    assert game.ask(0, PauseClock, True) == "not_yours" and game.ask(None, PauseClock, True) is None
    tick(game, 9)
    assert game.host.clock == ClockReading(3, "paused")
    for paused in (False, True, False):
        game.ask(None, PauseClock, paused)
    tick(game, 1)
    assert game.host.clock == ClockReading(2)


def test_the_clock_waits_only_for_a_cut_off_player_who_has_yet_to_move():
    game = on_phones(timed(), cut_off=(0,))
    tick(game, 9)
    assert game.host.clock == ClockReading(3, "cut_off")
    game.play(0, Pass(0))
    tick(game, 1)
    assert game.host.clock == ClockReading(2)


def test_hours_of_sleep_cost_one_second(monkeypatch):
    game = timed(30)
    for name in ("monotonic", "time"):
        monkeypatch.setattr(f"time.{name}", lambda: 1e12)
    tick(game, 1)
    assert game.host.clock == ClockReading(29)


def test_a_skipped_players_drawing_is_played_or_comes_back_with_the_move():
    game = Hosted(table("universe"))
    place_a_star(game, 0)
    held = place_it_off_the_edge(game, 1)
    assert game.ask(None, Skip, 0) is game.ask(None, Skip, 1) is None
    assert [len(sheet.objects) for sheet in game.table.state.sheets] == [1, 0]
    assert "played what you had" in told(game, 0) and "skipped" in told(game, 1) and not told(game, None)
    game.ask(None, Undo)
    assert game.view(1).held == held and not game.view(1).turn.kept.blank
    game.ask(None, Skip, 1)
    on_phones(game, cut_off=(1,)).roll()
    assert not told(game, 0) and told(game, 1)


def test_only_the_last_one_is_nudged_and_not_again_for_a_while():
    game = Hosted(table("universe", 3)).play(0, Pass(0))
    assert game.ask(0, Nudge) == "out_of_turn"
    game.play(1, Pass(1))
    assert game.ask(2, Nudge) == "out_of_turn" and game.ask(0, Nudge) is None
    assert "nudge from Red" in told(game, 2) and not told(game, 1)
    assert [game.ask(seat, Nudge) for seat in (0, 1, None)] == ["too_fast"] * 3
    assert [action.enabled for action in pace.nudge(game.view(1), Prefs())] == [False]
    game.scheduler.settle()
    assert not told(game, 2) and game.ask(1, Nudge) is None
    assert not told(game.play(2, Pass(2)), 2)


def at_the_reveal(game):
    for seat in [seat for seat, player in enumerate(game.table.players) if not player.bot]:
        game.play(seat, Pass(seat))
    while game.table.state.waiting:
        game.scheduler.step()
    return game


def test_an_early_roll_waits_for_everybody_to_look_and_a_second_does_not():
    patient, hasty = (at_the_reveal(on_phones(Hosted(table("universe")))) for _ in range(2))
    for game in (patient, hasty):
        game.play(0, Throw(DICE))
        assert game.table.state.phase == "roll" and "in a moment" in told(game, 1)
    hasty.play(0, Throw(DICE))
    assert hasty.table.state.round == 1
    for game in (patient, hasty):
        game.scheduler.settle()
    assert patient.table.moves == hasty.table.moves and not told(patient, 1)


@pytest.mark.parametrize("why", ["one screen", "one person", "they have looked"])
def test_otherwise_a_roll_is_at_once(why):
    game = Hosted(table("universe", WITH_A_BOT if why == "one person" else 2))
    at_the_reveal(game if why == "one screen" else on_phones(game))
    if why == "they have looked":
        game.scheduler.settle()
    assert game.ask(0, PlayRequest, Throw(DICE)) is None and game.table.state.round == 1


def test_a_roll_that_waits_is_called_off_by_an_undo():
    game = at_the_reveal(on_phones(Hosted(table("universe")))).roll()
    game.ask(None, Undo)
    game.play(1, Pass(1)).scheduler.settle()
    assert game.table.state.phase == "roll"


def test_a_timer_that_outlives_its_game_tells_nobody():
    game, heard = Hosted(table("universe")).play(0, Pass(0)), []
    assert game.ask(0, Nudge) is None
    game.host.listeners.append(lambda: heard.append(True))
    game.host.close()
    game.scheduler.settle()
    assert not heard
