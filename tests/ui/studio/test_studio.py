"""The studio in the window, by pen and mouse."""

import numpy as np
import pytest
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QColorDialog

from cosmos_gui.core import painting
from cosmos_gui.core.game import Player
from cosmos_gui.paint.grounds import SheetGround
from cosmos_gui.paint.points import unpacked
from cosmos_gui.simulation import matches
from cosmos_gui.table import record
from cosmos_gui.ui.memory.settings import Settings
from cosmos_gui.ui.play import routes
from cosmos_gui.ui.studio import page
from cosmos_gui.universe.engine.moves import Draw, Pass, Roll, Stamp
from tests.tools import painter, play
from tests.ui.hands import Kind, loop, pentagram, tablet

ACROSS = [(x, 90) for x in range(20, 101, 2)]


@pytest.fixture
def studio(app, seat):
    """Open between two rounds of a solo game, with a star at (35, 35)."""
    table = seat("universe", "Red", fixed_length=True)
    table.play(Draw(0, "star", stamp=Stamp((35, 35))))
    app.press("studio")
    app.painting()
    return table


def paint_of(app, seat=0):
    return app.client.of(seat).players[seat].paint


def at(app, image, x, y):
    return image.pixelColor(
        (app.part("painting").frame.map(QPointF(x, y)) * image.devicePixelRatio()).toPoint()
    )


def pixels(image):
    return np.array(image.constBits()).astype(int)


def finished(game, folder):
    table = play.table(game, 1)
    matches.play_out(table)
    (path := folder / "finished.cosmos").write_bytes(record.encode(table.record))
    return table, path


@pytest.mark.parametrize("tool", ["pen", "pencil", "glow", "stardust"])
def test_a_brush_shows_under_the_pen_much_as_it_stays_and_undo_takes_it_away(app, studio, tool):
    app.press(f"paint:{tool}", "width:2", "colour:3")
    surface, blank = app.part("painting"), pixels(app.painting())
    for number, point in enumerate(ACROSS):
        spot = surface.mapToGlobal(surface.frame.map(QPointF(*point)))
        tablet(surface, Kind.TabletMove if number else Kind.TabletPress, spot)
    app.rest(0.05)
    under_way = np.abs(pixels(surface.grab().toImage()) - blank).sum()
    tablet(surface, Kind.TabletRelease, spot, 0)
    kept = np.abs(pixels(app.painting()) - blank).sum()
    assert kept and 0.7 < under_way / kept < 1.4
    (stroke,) = paint_of(app).strokes
    assert (stroke.brush.tool, stroke.brush.colour) == (tool, "#ff9ab8")
    app.press("undo")
    assert (pixels(app.painting()) == blank).all() and len(studio.state.sheets[0].objects) == 1
    app.press("redo")
    assert paint_of(app).strokes == (stroke,)


def test_pressure_and_tilt_are_kept_and_a_mouse_has_neither(app, studio):
    app.paint([(x, 90, x / 100, x / 100) for x, _ in ACROSS])
    app.rest(0.4)  # Or else the mouse is taken for the pen's echo.
    surface = app.part("painting")
    app.stroke([surface.mapToGlobal(surface.frame.map(QPointF(x, 70))) for x in (20, 40, 60)])
    by_pen, by_mouse = (unpacked(stroke.points)[:, 2:] for stroke in paint_of(app).strokes)
    assert by_pen[[0, -1]] == pytest.approx(np.array([(0.2, 0.2), (1, 1)]), abs=0.03)
    assert np.allclose(by_mouse, (0.5, 0), atol=0.01)


def test_paint_on_an_object_stays_inside_it_and_changes_no_score(app, studio):
    before, score = app.painting(), studio.state.score(0)
    app.press("width:3", "colour:13")
    app.paint([(x, 35) for x in range(35, 70)])
    after = app.painting()
    assert at(app, after, 35.5, 35) == QColor("#2f6bea") and at(app, after, 60, 35) == at(app, before, 60, 35)
    assert studio.state.score(0) == score


def test_a_loop_is_filled_and_the_eraser_end_rubs_it_out(app, studio):
    app.press("paint:fill")
    app.paint([(80, 80)])
    assert "open" in app.screen.question[0] and not paint_of(app)
    app.press("paint:pen")
    app.paint(loop(80, 80, 9))
    app.press("paint:fill")
    app.paint([(81, 80)])
    assert [stroke.brush.tool for stroke in paint_of(app).strokes] == ["pen", "fill"]
    app.paint([(79, 79)], sort="Eraser")
    assert [stroke.brush.tool for stroke in paint_of(app).strokes] == ["pen"]


def test_on_a_large_painting_commands_wait_for_the_eraser_and_leaving_loses_none(app, studio):
    studio.paint(0, painter.scribbles(SheetGround(studio.state.sheets[0]), 12, size=30))
    app.paint(ACROSS)
    app.press("paint:eraser")
    app.paint([(50, 80), (50, 100)])
    app.type("1")
    app.paint([(20, 70), (60, 70)])
    app.press("leave studio")
    starts = [tuple(unpacked(stroke.points)[0, :2].round()) for stroke in paint_of(app).strokes]
    assert starts[-1] == (20, 70) and ACROSS[0] not in starts


def test_a_name_is_given_changed_and_left_alone(app, studio):
    app.press("paint:name")
    for spot, keys, name in (
        ((35, 35), ("<b>Sol</b>", Qt.Key.Key_Return), "<b>Sol</b>"),
        ((36, 34), ("Vega", Qt.Key.Key_Escape), "<b>Sol</b>"),
        ((34, 36), ("Pip", Qt.Key.Key_Return), "Pip"),
    ):
        app.paint([spot])
        app.type(*keys)
        assert [given.name for given in paint_of(app).names] == [name] and "naming" not in app.screen.parts


def test_any_colour_is_painted_with_and_becomes_a_recent_one(app, studio):
    app.press("any colour")
    dialog = app.screen.findChild(QColorDialog)
    dialog.setCurrentColor(QColor("#123456"))
    dialog.accept()
    app.paint(ACROSS)
    app.press("colour:0", "recent:0")
    app.paint([(20, 70), (60, 70)])
    assert {stroke.brush.colour for stroke in paint_of(app).strokes} == {"#123456"}


def test_a_zoomed_view_paints_where_the_pen_is(app, studio):
    app.press("plus", "plus")
    app.paint([(70, 70), (75, 70)])
    assert at(app, app.painting(), 72, 70) == QColor("#ffd76e")
    assert unpacked(paint_of(app).strokes[0].points)[0, :2] == pytest.approx((70, 70), abs=0.1)


def test_a_roll_costs_no_stroke_and_the_turn_comes_when_the_hand_rests(app, seat, monkeypatch):
    monkeypatch.setattr(page, "LEAVE_AFTER", 0.02)
    table = seat("universe", "Red", fixed_length=True)
    table.play(Draw(0, "star", stamp=Stamp((35, 35))))
    app.press("studio")
    surface = app.part("painting")
    start, end = (surface.mapToGlobal(surface.frame.map(QPointF(x, 90))) for x in (20, 100))
    tablet(surface, Kind.TabletPress, start)
    table.play(Roll(2, 1, (3, 1), (2, 4)))
    app.rest(0.1)
    assert "your move" in app.said()
    tablet(surface, Kind.TabletMove, end)
    tablet(surface, Kind.TabletRelease, end, 0)
    app.part("canvas")
    assert np.ptp(unpacked(paint_of(app).strokes[0].points)[:, 0]) == pytest.approx(80, abs=0.2)
    assert "studio" not in app.screen.parts


def test_a_full_sheet_refuses_clearly_and_shows_no_stray_ink(app, studio, monkeypatch):
    monkeypatch.setattr(painting, "MOST_STROKES", 1)
    app.paint(ACROSS)
    before = app.painting()
    app.paint([(20, 70), (60, 70)])
    assert "Erase some paint" in app.screen.question[0]
    assert app.painting() == before
    app.press("undo")
    assert not paint_of(app)


def test_finishing_touches_pass_the_pen_round_and_then_comes_the_vote(app, seat):
    table = seat("universe", "Red", "Blue", Player("Bot", "easy"), fixed_length=True, vote=True)
    while table.state.phase != "vote":
        waiting = table.state.waiting
        table.play(Pass(waiting[0]) if waiting else Roll(2, 1, (3, 1), (2, 4)))
    app.window.show_game()
    app.press("touches")
    for painter_seat in (0, 1):
        app.paint(ACROSS)
        assert len(paint_of(app, painter_seat).strokes) == 1
        app.press("leave studio")
    app.part("count")


@pytest.mark.parametrize("game", ["universe", "twinkle"])
def test_a_finished_game_is_painted_and_reopens_with_its_paint_and_its_result(app, launch, tmp_path, game):
    table, path = finished(game, tmp_path)
    app.window.open_file(path)
    app.press("studio")
    app.paint([(10, 10), (30, 20), (50, 10)])
    picture = app.painting()
    app.press("leave studio")
    app.window.go_home()
    again = launch()
    again.window.visit(routes.Library())
    again.until(lambda: again.part("game list").model().rowCount())
    again.type(Qt.Key.Key_Down)
    again.press("studio")
    assert again.painting() == picture and len(paint_of(again).strokes) == 1
    assert again.state.over and again.state.score(0).total == table.state.score(0).total


def test_the_pen_settings_are_tried_on_the_spot_and_reach_the_paint(app, studio):
    shaky = [(x, 90 + x % 2, 0.5) for x in range(20, 60)]
    app.paint(shaky)
    app.window.visit(routes.Preferences())
    for setting in (Settings.firmness, Settings.steadiness):
        app.part(setting.key).setFocus()
        app.type(Qt.Key.Key_End)
    blank, middle = app.part("trial").grab().toImage(), app.middle("trial")
    app.rest(0.4)
    app.stroke([middle, middle + QPointF(60, 0)])
    assert app.part("trial").grab().toImage() != blank
    app.press("wipe")
    assert app.part("trial").grab().toImage() == blank
    app.press("back")
    app.paint(shaky)
    plain, felt = (unpacked(stroke.points) for stroke in paint_of(app).strokes)
    wobbles = [np.ptp(np.interp(np.arange(30, 50), *line[:, :2].T)) for line in (plain, felt)]
    assert wobbles[1] < wobbles[0] / 3 and (plain[-1, 2], felt[-1, 2]) == pytest.approx(
        (0.5, 0.125), abs=0.02
    )


@pytest.mark.parametrize("big", [False, True])
def test_a_turns_brush_changes_the_look_and_never_the_verdict(app, turn, big):
    hand, seen = turn(), []
    app.press("option:star", *["tool:pad"] * big, "tools")
    surface = app.part("big-pad" if big else "canvas")
    for brush in ("pen", "glow"):
        app.press(f"brush:{brush}", "width:3")
        if big:
            middle = app.middle("big-pad")
            app.stroke([middle + QPointF(x, y) for x, y in pentagram(0, 0, 200)])
        else:
            app.sketch(pentagram(105, 35))
        app.until(lambda: hand.seen)
        seen.append((hand.draft.strokes, hand.draft.big_strokes, hand.ready, surface.grab().toImage()))
        app.press("undo")
    assert seen[0][:3] == seen[1][:3] and any(seen[0][:2]) and seen[0][3] != seen[1][3]
    app.press("cards")
    app.part("option:star")
