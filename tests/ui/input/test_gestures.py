"""One gesture, one action, by events that go through Qt's own dispatcher."""

import pytest
from PySide6.QtCore import QEvent, QMargins, QPoint, QRect, Qt
from PySide6.QtGui import QAccessible, QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from cosmos_gui.table.record import Setup
from cosmos_gui.ui.app import placing
from cosmos_gui.ui.play.dice_entry import DiceEntry
from tests.ui.hands import PLAIN, Button, Kind, tablet

Key, CTRL = Qt.Key, Qt.KeyboardModifier.ControlModifier
LEFT = Button.LeftButton


def spot(app, place):
    at = app.middle(place) if isinstance(place, str) else app.on_sheet(place)
    return app.window.windowHandle().mapFromGlobal(at).toPoint()


def clicks(app, place, count, gap=60):
    """Qt makes a double click of them, if they are quick enough."""
    window, at = app.window.windowHandle(), spot(app, place)
    for number in range(count):
        QTest.mousePress(window, LEFT, PLAIN, at, gap if number else 1000)
        QTest.mouseRelease(window, LEFT, PLAIN, at, 10)
        app.rest()


def hold(app, *places):
    window = app.window.windowHandle()
    QTest.mousePress(window, LEFT, PLAIN, spot(app, places[0]), 1000)
    for place in places[1:]:
        QTest.mouseMove(window, spot(app, place))


def let_go(app, place):
    QTest.mouseMove(app.window.windowHandle(), spot(app, place))
    QTest.mouseRelease(app.window.windowHandle(), LEFT, PLAIN, spot(app, place))
    app.rest()


def press_key(app, key, modifier=PLAIN):
    QTest.keyClick(app.window.windowHandle(), key, modifier)
    app.rest()


def hold_key(app, key, text="", modifier=PLAIN, repeats=4):
    for number in range(repeats + 1):
        event = QKeyEvent(QEvent.Type.KeyPress, key, modifier, text, number > 0)
        QApplication.sendEvent(app.window.windowHandle(), event)
        app.rest()


def lines(app):
    return len(app.hand.kept.lines)


@pytest.mark.parametrize("count", [2, 3])
def test_a_double_click_on_pass_asks_and_on_the_answer_passes_for_one_player(app, seat, count):
    seat("universe", "Red", "Blue", "Green", "Gold", setup=Setup(7, open_table=True))
    clicks(app, "pass", count, 60)
    assert len(app.state.waiting) == 4
    clicks(app, "answer:0", count, 60)
    assert len(app.state.waiting) == 3 and not app.screen.question and not lines(app)


def test_a_double_click_on_the_curtain_leaves_no_dot_on_the_sheet_behind_it(app, seat):
    seat("universe", "Red", "Blue")
    at = app.middle("lift")
    clicks(app, "lift", 2)
    assert app.under(at) is app.part("canvas") and not lines(app)


def test_a_double_click_on_back_goes_back_once(app, seat):
    seat("twinkle", "Red")
    app.press("help")
    clicks(app, "back", 2)
    assert app.window.open_game and "graph" in app.screen.parts


def test_a_button_that_repeats_takes_every_click(app, turn):
    turn()
    app.press("option:blue")
    app.sketch(*([(10, y), (20, y + 1)] for y in (10, 15, 20, 25)))
    app.part("undo").repeats = True
    app.screen.refresh = lambda: None
    clicks(app, "undo", 3)
    assert lines(app) == 1


def test_a_held_key_enters_one_die_and_leaves_one_page(app):
    entered = []
    app.press("settings")
    app.window.push(DiceEntry(app.window, ["red d6", "blue d6"], entered.append))
    hold_key(app, Key.Key_3, "3")
    assert not entered and app.part("red d6:3").isChecked()
    hold_key(app, Key.Key_Escape)
    assert len(app.window.screens) == 2


def test_undo_in_mid_stroke_takes_that_stroke_and_redo_brings_it_back(app, turn):
    turn()
    app.press("option:blue")
    app.sketch([(10, 10), (20, 12)])
    first = app.hand.kept.lines
    hold(app, (10, 20), (15, 22), (20, 20))
    press_key(app, Key.Key_Z, CTRL)
    let_go(app, (25, 25))
    assert app.hand.kept.lines == first
    press_key(app, Key.Key_Z, CTRL | Qt.KeyboardModifier.ShiftModifier)
    assert lines(app) == 2


def test_undo_works_where_the_only_layout_is_russian(app, turn):
    turn()
    app.press("option:blue")
    app.sketch([(10, 10), (20, 12)])
    hold_key(app, ord("Я"), "\x1a", CTRL, repeats=0)
    assert not lines(app)


def test_leaving_in_mid_stroke_keeps_the_stroke(app, turn):
    turn()
    app.press("option:blue")
    hold(app, (10, 20), (15, 22), (20, 20))
    press_key(app, Key.Key_W, CTRL)
    QTest.mouseRelease(app.window.windowHandle(), LEFT)
    app.press("continue")
    assert lines(app) == 1


def escape(app):
    press_key(app, Key.Key_Escape)


def right_click(app):
    QTest.mouseClick(app.window.windowHandle(), Button.RightButton, PLAIN, QPoint(600, 300))


def another_page(app):
    press_key(app, Key.Key_Comma, CTRL)
    press_key(app, Key.Key_Escape)


@pytest.mark.parametrize("interruption", [None, escape, right_click, another_page])
def test_a_die_in_mid_drag_goes_back(app, seat, interruption):
    table = seat("twinkle", "Red")
    hold(app, "red d8", "prompt", "graph/+left")
    if interruption:
        interruption(app)
    let_go(app, "graph/+left")
    assert len(table.moves) == (1 if interruption else 2)
    assert not app.window.gestures.busy and app.part("graph").aimed is None


@pytest.mark.parametrize("interruption", [None, escape, right_click])
@pytest.mark.parametrize("start", ["option:blue", (10, 10)], ids=["card", "stroke"])
def test_a_card_or_a_stroke_in_mid_drag_goes_back(app, turn, start, interruption):
    turn()
    app.press("option:blue")
    hold(app, start, (15, 15), (18, 18))
    if interruption:
        interruption(app)
    let_go(app, (20, 20))
    assert app.hand.draft.empty == bool(interruption)


def test_a_right_click_that_windows_makes_of_a_resting_pen_cancels_nothing(app, turn):
    turn()
    app.press("option:blue")
    canvas, window = app.part("canvas"), app.window.windowHandle()
    tablet(canvas, Kind.TabletPress, app.on_sheet((10, 10)))
    QTest.mousePress(window, LEFT, PLAIN, spot(app, (10, 10)), 1000)
    QTest.mouseClick(window, Button.RightButton, PLAIN, spot(app, (10, 10)))
    tablet(canvas, Kind.TabletMove, app.on_sheet((20, 20)))
    tablet(canvas, Kind.TabletRelease, app.on_sheet((20, 20)), 0)
    let_go(app, (20, 20))
    assert lines(app) == 1


def toggle(app, key):
    QAccessible.queryAccessibleInterface(app.part(key)).actionInterface().doAction("Toggle")
    app.rest()


def test_a_screen_reader_works_cards_tools_and_switches(app, turn):
    turn()
    toggle(app, "option:blue")
    for _ in range(2):
        toggle(app, "tool:erase")
    assert (app.hand.turn.option, app.hand.turn.tool) == ("blue", "erase")
    assert [app.part(f"tool:{tool}").isChecked() for tool in ("sketch", "erase")] == [False, True]
    press_key(app, Key.Key_Comma, CTRL)
    toggle(app, "left_handed")
    assert app.window.settings.left_handed and app.part("left_handed").isChecked()


@pytest.mark.parametrize("free", [QRect(0, 0, 1366, 728), QRect(0, 0, 1280, 672), QRect(0, 0, 910, 464)])
def test_the_window_and_its_frame_fit_above_the_taskbar(app, free):
    frame = QMargins(8, 31, 8, 8)
    place = placing.fitted(QRect(40, 40, 1280, 720), frame, free)
    assert free.contains(place.marginsAdded(frame))
    assert place.size() == place.size().expandedTo(app.window.minimumSize())
