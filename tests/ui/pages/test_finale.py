import pytest
from PySide6.QtCore import Qt

from cosmos_gui.ui.memory.settings import Settings
from cosmos_gui.universe.engine.moves import Draw, LastRound, Pass, Roll, Stamp
from tests.tools.play import bot_game


@pytest.fixture
def ended(app, seat, heard):
    def end(motion):
        table = seat("universe", "Red", "Blue")
        table.play(Draw(0, "star", stamp=Stamp((30, 30))), Pass(1), LastRound(1))
        table.play(Roll(1, 1, (5, 3), (5, 4)), Pass(0), Pass(1))
        app.rest(0.05)
        assert "finale" not in dict(heard)
        app.window.choose(Settings.motion, motion)
        app.press("go on")

    return end


def test_each_universe_has_its_turn_before_the_winners(app, ended, heard):
    ended(motion=True)
    assert app.said("spotlight words") == "Second place: Blue, 0"
    assert app.part("spotlight").size() == app.screen.size() and "finale" not in dict(heard)
    app.until(lambda: app.said("spotlight words") == "The winner: Red, 2")
    app.press("spotlight")
    assert app.totals == [2, 0] and [sound for sound, _ in heard].count("finale") == 1


@pytest.mark.parametrize("key", [Qt.Key.Key_Escape, Qt.Key.Key_Return, None])
def test_a_key_or_motion_off_goes_straight_to_the_scores(app, ended, heard, key):
    ended(motion=bool(key))
    if key:
        app.type(key)
    assert "spotlight" not in app.screen.parts and app.totals == [2, 0]
    assert [sound for sound, _ in heard].count("finale") == 1


def test_a_finished_game_opens_on_its_scores_and_can_show_its_finale_again(app, heard):
    app.window.choose(Settings.motion, True)
    app.window.play(bot_game("twinkle", ["easy"]))
    assert "total:0" in app.screen.parts and not heard
    app.choose("more", "Watch the finale")
    assert app.said("spotlight words") == f"Final score: easy, {app.state.score(0).total}"
