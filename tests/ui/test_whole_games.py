"""Games from the start screen to the winner, with one kind of input each."""

import pytest
from PySide6.QtCore import Qt

from cosmos_gui.cli.report import report
from cosmos_gui.twinkle.engine.layout import bud
from cosmos_gui.ui.app import self_test
from cosmos_gui.universe.engine.moves import Draw
from tests.library.saves import keep, twinkle
from tests.ui.hands import KeyTester, PenTester, loop, pentagram


def assert_the_file_replays_to_the_screen(app):
    result = report(app.window.saver.path)
    assert result["over"]
    assert [player["total"] for player in result["players"]] == app.totals
    assert min(app.totals) > 0
    assert result["players"][result["winners"][0]]["name"] in app.said() or len(app.totals) == 1


def test_universe_for_two_by_mouse(app, seat):
    seat("universe", "Red", "Blue", rounds=6)
    app.play_to_the_end(app.universe_turn)
    draws = [move for move in app.table.moves if isinstance(move, Draw)]
    assert any(move.stamp for move in draws) and any(move.strokes for move in draws)
    assert_the_file_replays_to_the_screen(app)


@pytest.mark.parametrize("dragging", [True, False])
def test_a_quick_game_by_dragging_alone_and_by_sketching_alone(app, seat, dragging):
    seat("universe", "Red", rounds=8, fixed_length=True)
    app.play_to_the_end(lambda _: app.universe_turn(dragging))
    draws = [move for move in app.table.moves if isinstance(move, Draw)]
    assert len(draws) >= 8
    assert not any(move.strokes if dragging else move.stamp for move in draws)


def test_twinkle_for_two_by_dragging(app):
    app.press("new:twinkle", "start")
    app.play_to_the_end(lambda _: app.twinkle_turn(dragging=True))
    assert_the_file_replays_to_the_screen(app)
    first = app.window.saver.path
    app.press("rematch")
    assert app.state.round == 1 and app.window.saver.path != first


def test_both_games_by_pen_alone(app):
    pen = PenTester(app.window)
    pen.press("new:universe", "length:quick", "remove:1", "start")
    pen.play_to_the_end(pen.universe_turn)
    assert_the_file_replays_to_the_screen(pen)
    pen.press("home", "new:twinkle", "bot")
    pen.play_to_the_end(pen.twinkle_turn)
    assert_the_file_replays_to_the_screen(pen)


def test_universe_by_keyboard_alone(app):
    keys = KeyTester(app.window)
    keys.press("new:universe", "length:quick", "start")
    while not keys.state.over:
        if keys.screen.desk:
            desk, offers = keys.screen.desk, keys.state.offers
            keys.until(lambda desk=desk, offers=offers: len(desk.turn.prospects) == len(offers))
            roomy = [number for number, option in enumerate(offers, 1) if desk.turn.prospects[option].example]
            keys.type(str(roomy[keys.state.round % len(roomy)]), Qt.Key.Key_Space)
            assert desk.turn.ready and keys.part("canvas").hasFocus()
        keys.type(Qt.Key.Key_Return)
    keys.type(Qt.Key.Key_Return)
    assert_the_file_replays_to_the_screen(keys)


def test_the_keyboard_moves_resizes_and_turns(app, turn):
    turn()
    app.type("1", Qt.Key.Key_Space)
    before = app.screen.desk.turn.draft.stamp
    app.type(Qt.Key.Key_Right, Qt.Key.Key_Down, Qt.Key.Key_Down, "+.")
    after = app.screen.desk.turn.draft.stamp
    assert after.at == pytest.approx((before.at[0] + 2, before.at[1] + 4), abs=0.01)
    assert (after.scale, after.turn) == pytest.approx((before.scale * 1.06, 15))


def test_twinkle_by_keyboard_alone(app):
    keys = KeyTester(app.window)
    keys.press("new:twinkle", "remove:1", "start")
    keys.play_to_the_end(lambda _: keys.twinkle_turn(dragging=False))
    assert_the_file_replays_to_the_screen(keys)


def test_the_guided_universe_can_be_followed_word_for_word(app):
    app.press("learn:universe")
    assert "Sketch a star in quadrant 1" in app.said("lesson") and "ending" not in app.screen.parts
    app.sketch(pentagram(30, 30, 7))
    assert "press Done" in app.said("lesson")
    app.press("done", "roll")
    assert "Dice become cards" in app.said("lesson")
    app.press("option:star")
    app.sketch(pentagram(10, 10, 7))
    app.press("done", "roll")
    assert "a nebula, in quadrant 2" in app.said("lesson")
    assert app.part("option:blue").accessibleName().startswith("Nebula, Quadrant 2")
    app.drag("option:blue", lambda: app.on_sheet((90, 30)))
    app.press("done", "roll")
    assert "Room runs out" in app.said("lesson")
    app.until(lambda: "No room" in app.part("option:blue").accessibleName())
    app.press("option:planet")
    app.sketch(loop(46, 30, 5.5))
    app.press("done", "roll")
    assert "wins Stellar Nursery before Vega" in app.said("lesson")
    app.press("option:star")
    app.sketch(pentagram(9, 51, 7))
    app.press("done")
    app.part("go on")
    assert "You won Stellar Nursery" in app.said("lesson")
    app.press("go on")
    assert app.part("stellar_nursery:1").accessibleName() == "Vega, Stellar Nursery: 0"
    app.press("real game")
    assert "start" in app.screen.parts


def test_the_guided_twinkle_teaches_each_round(app):
    app.press("learn:twinkle")
    lessons = {app.said("lesson")}
    app.drag("purple d8", lambda: app.middle(f"graph/{bud('left')}"))
    while not app.state.over:
        lessons.add(app.said("lesson"))
        app.twinkle_turn()
    assert len(lessons) >= 5
    assert app.totals[0] > 0


@pytest.mark.parametrize("game", ["universe", "twinkle"])
def test_a_guide_can_be_skipped_and_leaves_no_saved_game(app, game):
    app.press(f"learn:{game}", "skip guide")
    assert not app.part("continue").isEnabled()


def test_the_self_test_plays_and_exports(app, tmp_path):
    self_test.exercise(app, tmp_path)
    assert len([path for path in tmp_path.iterdir() if path.suffix in (".pdf", ".svg", ".png")]) == 6
    self_test.read_the_library(app)
    self_test.edit_the_rules(app)


def test_the_self_test_notices_a_child_process_that_does_not_start(app, monkeypatch):
    keep(twinkle("Red"), "saved")
    monkeypatch.setattr("sys.executable", "/nowhere")
    monkeypatch.setattr("cosmos_gui.ui.app.robot._PATIENCE", 0.5)
    with pytest.raises(self_test.Stuck, match="child process"):
        self_test.read_the_library(app)


def test_the_self_test_notices_a_game_that_is_not_saved(app, tmp_path, monkeypatch):
    monkeypatch.setattr(
        "cosmos_gui.table.autosave.Autosave.save", lambda self: setattr(self, "problem", "full")
    )
    with pytest.raises(self_test.Stuck, match="full"):
        self_test.exercise(app, tmp_path)
