import pytest
from PySide6.QtCore import QPointF, Qt
from PySide6.QtTest import QTest

from cosmos_gui.core.game import Player
from cosmos_gui.table import record, rulebook
from cosmos_gui.table.table import Table
from cosmos_gui.twinkle.bots import odds
from cosmos_gui.twinkle.engine.moves import Deal, Place, Roll
from cosmos_gui.ui.memory.settings import Settings

D8 = {"yellow": 1, "blue": 8, "black": 5, "red": 3, "green": 6, "purple": 1}


@pytest.fixture
def table(app):
    """A solo game with the black d8 (5) on the left star."""
    moves = (Deal(D8), Place("black d8", "left"))
    table = Table(record.Record("twinkle", (Player("Red"),), rulebook.standard("twinkle"), moves))
    app.window.play(table)
    return app.table


def test_each_branch_says_its_points_or_why_not(app, table):
    app.press("blue d8")
    assert app.part("graph/+right").accessibleName().endswith(": +1")
    assert "8 is not lower than 5" in app.part("graph/+black d8").accessibleDescription()
    app.press("graph/+black d8")
    assert "8 is not lower than 5" in app.said()
    app.press("graph/+right")
    assert table.state.skies[0].stars["blue d8"].on == "right"


def test_a_die_snaps_to_a_branch_nearby_and_goes_home_from_far_away(app, table):
    app.drag("red d8", lambda: app.middle("prompt"))
    assert len(table.state.skies[0]) == 1
    app.drag("red d8", lambda: app.middle("graph/+black d8") + QPointF(30, 30))
    assert table.state.skies[0].stars["red d8"].on == "black d8"


def test_a_full_star_says_that_it_has_no_free_branch(app, table):
    table.play(Place("green d8", "left"))
    app.drag("red d8", lambda: app.middle("graph/left"))
    assert "no free branch" in app.said()


def test_a_shape_and_a_name_are_saved(app, table):
    goal = app.middle("graph/black d8") + QPointF(20, 130)
    app.stroke([app.middle("graph/black d8"), goal - QPointF(5, 5), goal])
    app.fill("title:0", "The <Kite>")
    player = record.read(app.window.saver.path).players[0]
    assert player.title == "The <Kite>"
    assert player.shape["black d8"][1] > player.shape["left"][1] + 0.5
    app.press("tidy")
    assert not table.players[0].shape


def test_pointing_at_a_die_explains_it_and_dims_the_rest(app, table):
    table.play(Place("blue d8", "right"))
    before = app.part("graph").grab().toImage()
    app.point_at("graph/black d8")
    assert "Black d8 showing 5: 1 point" in app.part("explained").accessibleName()
    spot = app.part("graph").mapFromGlobal(app.middle("graph/blue d8") + QPointF(22, 0)).toPoint()
    assert app.part("graph").grab().toImage().pixelColor(spot).blue() < before.pixelColor(spot).blue()


def test_a_roll_that_fits_nowhere_passes_by_itself(app, table, monkeypatch):
    monkeypatch.setattr("cosmos_gui.twinkle.definition._TIME_TO_SEE_THE_DICE", 0.02)
    for move in (Place("yellow d8", "left"), Place("purple d8", "right"), Place("red d8", "right")):
        table.play(move)
    table.play(Roll({"red d12": 12, "red d10": 9, "red d6": 6}))
    assert "passes" in app.said()
    app.until(lambda: table.state.round == 6)
    assert len(table.state.skies[0]) == 4


def test_the_coach_gives_the_odds_and_a_suggestion(app, table):
    app.window.choose(Settings.coach, True)
    pick = ("red d12", "blue d4", "green d10")
    app.press(*pick)
    assert f"{odds.odds(table.state, pick).expected:.2f} points" in app.said("odds")
    app.press("coach")
    app.until(lambda: not app.screen.coach.busy)
    assert "point" in app.said()


def test_real_dice_are_typed_from_the_first_d8_on(app):
    app.press("new:twinkle", "real_dice", "start")
    app.type("123456")
    assert list(app.state.board.values()) == [1, 2, 3, 4, 5, 6]
    app.press("red d12", "red d10", "blue d12", "roll")
    app.type("12", "0", "1", Qt.Key.Key_Space)
    assert app.state.rolled == {"red d12": 12, "red d10": 10, "blue d12": 1}
    app.press("correct", "blue d12:11", "done")
    assert app.state.rolled["blue d12"] == 11


def test_a_turn_by_keyboard_keeps_its_focus_and_enter_rolls(app, table):
    def focus():
        app.rest()
        return app.window.focusWidget().objectName()

    app.tab_to("yellow d4")
    app.type(" ", Qt.Key.Key_Right, " ", Qt.Key.Key_Down, Qt.Key.Key_Return)
    assert focus() == "blue d6"
    app.type(Qt.Key.Key_Return)
    assert set(app.state.rolled) == {"yellow d4", "yellow d6", "blue d6"}
    assert focus() == "tray:0"
    app.type(Qt.Key.Key_Return)
    assert focus().startswith("+")
    app.type(Qt.Key.Key_Return)
    assert (len(app.state.skies[0]), focus()) == (2, "yellow d4")


def test_escape_puts_a_dragged_die_back(app, table):
    handle = app.window.windowHandle()
    start, end = (handle.mapFromGlobal(app.middle(key)).toPoint() for key in ("red d8", "graph/+right"))
    QTest.mousePress(handle, Qt.MouseButton.LeftButton, pos=start)
    QTest.mouseMove(handle, end)
    assert "carried" in app.screen.parts
    QTest.keyClick(handle, Qt.Key.Key_Escape)
    QTest.mouseRelease(handle, Qt.MouseButton.LeftButton, pos=end)
    assert (len(app.state.skies[0]), app.screen.turn.die, "carried" in app.screen.parts) == (1, None, False)


def test_a_1_offers_no_branch(app, table):
    table.play(Place("yellow d8", "black d8"))
    assert {key for key in app.part("graph").parts if key[0] == "+"} == {"+left", "+right", "+black d8"}


def test_missions_are_chosen_and_their_points_stand_apart(app):
    app.press("new:twinkle", "choose missions", "lowest_sum", "most_d4s", "done", "start")
    assert app.state.missions == ("lowest_sum", "most_d4s")
    app.press("yellow d8")
    assert app.part("graph/+left").accessibleName().endswith(": +1 (+3)")
    app.press("graph/+left")
    assert (app.said("owner"), app.said("provisional")) == ("Player 1 · 1", "+3 from missions, if they hold")


def test_the_laptop_only_watches_a_phones_turn_and_can_skip_it(app, seat, monkeypatch):
    monkeypatch.setattr(type(app.window.phones), "on_phone", lambda phones, seat: seat == 0)
    seat("twinkle", "Red", "Blue")
    app.press("red d8")
    assert (app.said(), app.screen.turn.die) == ("It is Red's turn, on their phone.", None)
    app.choose("more", "Skip Red")
    app.until(lambda: app.state.seat == 1)


def test_a_finished_game_opens_in_the_editor(app, table):
    app.play_to_the_end(lambda _: app.twinkle_turn())
    total, saved = app.totals[0], app.window.saver.path
    app.press("what if")
    assert app.state.score(0).total == total
    app.stroke([app.middle("graph/black d8")])
    app.press("value:8")
    assert app.window.saver.path != saved
    assert Table(record.read(saved)).state.skies[0].stars["black d8"].value == 5


def test_a_skipped_player_is_told_why(app):
    deal = Deal(dict.fromkeys(D8, 1))
    table = Table(
        record.Record("twinkle", (Player("Red"), Player("Blue")), rulebook.standard("twinkle"), (deal,))
    )
    app.window.play(table)
    table = app.table
    for colour, root, value in zip(D8, ("left", "left", "right", "right"), (2, 3, 4, 5)):
        table.play(Place(f"{colour} d8", root))
        table.play(Roll({f"{colour} d6": value, "purple d4": 1, "purple d6": 1}))
        table.play(Place(f"{colour} d6", root))
    assert app.said() == "Red has no usable branch, so Blue is next."


def test_a_bot_moves_by_itself(app, monkeypatch):
    monkeypatch.setattr("cosmos_gui.twinkle.definition.TwinkleGame.bot_pace", 0.02)
    app.press("new:twinkle", "bot", "red d8", "graph/+left")
    app.until(lambda: app.state.round == 2)
    assert len(app.state.skies[1]) == 1
