"""The ways in which real tablets misbehave, sent to the real canvas."""

import math
import os
import subprocess
import sys

import numpy as np
import pytest
from PySide6.QtCore import QEvent, QPoint, QPointF, Qt
from PySide6.QtGui import QContextMenuEvent, QFocusEvent, QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMenu

from cosmos_gui.ink import pen
from cosmos_gui.ui.app.application import Application
from tests.ui.hands import PLAIN, Button, Kind, loop, mouse, tablet

PRESS, MOVE, RELEASE = Kind.TabletPress, Kind.TabletMove, Kind.TabletRelease
NONE = Button.NoButton
LINE = [(10 + step, 10 + step / 2) for step in range(21)]


@pytest.fixture(scope="session")
def touch_screen(qapp):
    return QTest.createTouchDevice()


def near(is_near):
    QApplication.sendEvent(
        QApplication.instance(), QEvent(Kind.TabletEnterProximity if is_near else Kind.TabletLeaveProximity)
    )


class Sheet:
    def __init__(self, app, clock, touch_screen):
        self.app, self.clock, self.canvas, self.hand = app, clock, app.part("canvas"), app.hand
        self._touch_screen = touch_screen

    @property
    def strokes(self):
        return [line.points for line in self.hand.kept.lines]

    def pen(self, kind, point, pressure=0.5, **rest):
        tablet(self.canvas, kind, self.app.on_sheet(point), pressure, **rest)

    def mouse(self, kind, point, **rest):
        mouse(self.canvas, kind, self.app.on_sheet(point), **rest)

    def draw(self, points=LINE, pressure=lambda n: 0.5, **rest):
        self.pen(PRESS, points[0], pressure(0), **rest)
        for number, point in enumerate(points[1:], 1):
            self.pen(MOVE, point, pressure(number), **rest)
        self.pen(RELEASE, points[-1], 0, **rest)

    def touch(self, how, *points):
        """At millimetres of the sheet, pixels of the canvas, or a part of the screen by its key."""
        window = self.app.window.windowHandle()
        sequence = QTest.touchEvent(window, self._touch_screen, False)
        for finger, point in enumerate(points):
            if isinstance(point, QPoint):
                at = self.canvas.mapToGlobal(QPointF(point))
            else:
                at = self.app.middle(point) if isinstance(point, str) else self.app.on_sheet(point)
            getattr(sequence, how)(finger, window.mapFromGlobal(at).toPoint(), window)
        sequence.commit()

    def widths(self):
        return pen.profile(self.strokes[0], 0.6)[1]

    def holds_only_the_line(self):
        (stroke,) = self.strokes
        return math.dist(stroke[0][:2], LINE[0]) < 0.2 and math.dist(stroke[-1][:2], LINE[-1]) < 0.2


@pytest.fixture
def sheet(app, turn, clock, touch_screen):
    turn()
    app.press("option:blue")
    return Sheet(app, clock, touch_screen)


@pytest.mark.parametrize("mouse_first", [False, True])
@pytest.mark.parametrize("sort", [None, "Pen"])
def test_a_pen_echoed_as_a_mouse_draws_one_stroke(sheet, mouse_first, sort):
    steps = [
        (PRESS, Kind.MouseButtonPress, LINE[0]),
        *((MOVE, Kind.MouseMove, p) for p in LINE[1:]),
        (RELEASE, Kind.MouseButtonRelease, LINE[-1]),
    ]
    for kind, echo, point in steps:
        buttons = NONE if kind == RELEASE else Button.LeftButton
        if mouse_first:
            sheet.mouse(echo, point, buttons=buttons, sort=sort)
        sheet.pen(kind, point)
        if not mouse_first:
            sheet.mouse(echo, point, buttons=buttons, sort=sort)
    assert sheet.holds_only_the_line()


def test_a_mouse_press_just_after_the_release_is_no_dot_but_a_later_one_is(sheet):
    sheet.draw()
    for pause, strokes in ((0.05, 1), (1, 2)):
        sheet.clock.seconds += pause
        sheet.mouse(Kind.MouseButtonPress, (20, 25))
        sheet.mouse(Kind.MouseButtonRelease, (20, 25), buttons=NONE)
        assert len(sheet.strokes) == strokes


@pytest.mark.parametrize("events", [(PRESS, RELEASE, PRESS, RELEASE), (PRESS, PRESS, RELEASE, RELEASE)])
def test_a_tap_reported_twice_is_one_dot(sheet, events):
    for kind in events:
        sheet.pen(kind, (12, 12))
    assert [len(stroke) for stroke in sheet.strokes] == [1]


def test_moves_with_no_button_do_not_break_the_stroke(sheet):
    sheet.pen(PRESS, LINE[0])
    for point in LINE[1:]:
        sheet.pen(MOVE, point, buttons=NONE)
    sheet.pen(RELEASE, LINE[-1], 0)
    assert sheet.holds_only_the_line()


def test_hovering_leaves_no_ink_and_shows_the_true_size(sheet):
    before = sheet.canvas.grab().toImage()
    for point in LINE:
        sheet.pen(MOVE, point, 0, buttons=NONE)
    assert not sheet.strokes
    assert sheet.canvas.grab().toImage() != before
    near(False)
    assert sheet.canvas.grab().toImage() == before


@pytest.mark.parametrize("order", ["press leave", "leave press release", "press release leave"])
def test_a_stray_press_as_the_pen_leaves_is_no_ink(sheet, order):
    sheet.draw()
    sheet.clock.seconds += 1
    for step in order.split():
        if step == "leave":
            near(False)
        else:
            sheet.pen(PRESS if step == "press" else RELEASE, (25, 12), 0)
    sheet.pen(MOVE, (28, 14), 0, buttons=NONE)
    assert sheet.holds_only_the_line()


@pytest.mark.parametrize("ending", [Kind.WindowDeactivate, Kind.FocusOut, "outside", "lost"])
def test_a_stroke_ends_where_the_window_lost_it(sheet, ending):
    sheet.pen(PRESS, LINE[0])
    for point in LINE[1:]:
        sheet.pen(MOVE, point)
    if ending == "outside":
        sheet.pen(RELEASE, (-300, -300), 0)
    elif ending != "lost":
        QApplication.sendEvent(
            sheet.canvas, QEvent(ending) if ending == Kind.WindowDeactivate else QFocusEvent(ending)
        )
        sheet.pen(MOVE, (50, 12))
    for step in range(6):
        sheet.pen(MOVE, (50, 50 + step), 0, buttons=NONE)
    assert sheet.holds_only_the_line()


@pytest.mark.parametrize("repeats", [0, 2])
def test_the_eraser_never_sticks_whatever_proximity_says(sheet, repeats):
    for _ in range(repeats):
        near(True)
    sheet.draw([(10, 25), (20, 28)])
    sheet.draw([(15, 22), (15, 30)], sort="Eraser")
    assert not sheet.strokes
    for _ in range(repeats):
        near(False)
    sheet.draw()
    assert sheet.holds_only_the_line()


def test_the_eraser_spares_what_is_already_on_the_sheet(sheet):
    sheet.draw([(25, 35), (45, 35)], sort="Eraser")
    assert len(sheet.hand.draft.sheet.objects) == 1
    assert not sheet.hand.turn.can_undo


def test_pressure_dropping_to_zero_leaves_one_even_stroke(sheet):
    sheet.draw(pressure=lambda n: 0 if 5 < n < 15 else 0.7)
    assert sheet.holds_only_the_line()
    assert np.ptp(sheet.widths()[4:-4]) < 0.01


@pytest.mark.parametrize("always", [0, 0.5])
def test_a_pen_with_no_pressure_draws_a_visible_even_line(sheet, always):
    sheet.draw(pressure=lambda n: always)
    assert sheet.holds_only_the_line()
    assert sheet.widths()[4:-4] == pytest.approx(0.6)


def test_full_pressure_on_the_first_point_is_no_blob(sheet):
    sheet.draw(pressure=lambda n: 0.2 + n / 400 if n else 1)
    assert sheet.widths().max() < 0.5


def test_pressure_shapes_the_line_and_not_the_body(sheet):
    areas = []
    for pressure in (lambda n: 0.1 + n / 50, lambda n: 0.5):
        sheet.draw(loop(18, 18, 15), pressure)
        areas.append((sheet.hand.turn.seen.body.area, np.ptp(sheet.widths())))
        sheet.app.press("undo")
    assert areas[0][0] == pytest.approx(areas[1][0], rel=0.002)
    assert areas[0][1] > 0.3 > areas[1][1]


def test_repeated_barrel_presses_pan_once(sheet):
    barrel, start = (
        {"button": Button.RightButton, "buttons": Button.RightButton},
        sheet.app.on_sheet((30, 30)),
    )
    for step in range(11):
        at = start - QPointF(10 * step, 0)
        tablet(
            sheet.canvas,
            MOVE if step else PRESS,
            at,
            buttons=Button.RightButton,
            button=NONE if step else Button.RightButton,
        )
        tablet(sheet.canvas, PRESS, at, **barrel)
    tablet(sheet.canvas, RELEASE, at, 0, button=Button.RightButton)
    assert (sheet.app.on_sheet((30, 30)) - at).manhattanLength() < 0.01
    assert not sheet.strokes


def test_a_small_slow_circle_is_a_circle_and_opens_no_menu(sheet):
    points = loop(15, 15, 0.8)
    sheet.pen(PRESS, points[0])
    for point in points[1:]:
        sheet.clock.seconds += 0.06
        sheet.pen(MOVE, point)
    sheet.mouse(Kind.MouseButtonPress, point, button=Button.RightButton, buttons=Button.RightButton)
    sheet.pen(RELEASE, point, 0)
    QApplication.sendEvent(
        sheet.canvas, QContextMenuEvent(QContextMenuEvent.Reason.Mouse, QPoint(9, 9), QPoint(9, 9))
    )
    (stroke,) = sheet.strokes
    assert all(abs(math.dist(point[:2], (15, 15)) - 0.8) < 0.1 for point in stroke)
    assert not any(menu.isVisible() for menu in sheet.app.window.findChildren(QMenu))


@pytest.mark.parametrize("when", ["before", "before and lifted", "during", "between"])
def test_a_palm_leaves_no_ink(sheet, when):
    def palm():
        sheet.touch("press", (50, 50))
        sheet.touch("move", (53, 54))

    if when == "between":
        sheet.pen(MOVE, LINE[0], 0, buttons=NONE)
        sheet.clock.seconds += 1
    if when != "during":
        palm()
    if when in ("before and lifted", "between"):
        sheet.touch("release", (53, 54))
    sheet.pen(PRESS, LINE[0])
    if when == "during":
        palm()
    for point in LINE[1:]:
        sheet.pen(MOVE, point)
    sheet.pen(RELEASE, LINE[-1], 0)
    if when in ("before", "during"):
        sheet.touch("move", (58, 58))
        sheet.touch("release", (58, 58))
    assert sheet.holds_only_the_line()


def test_a_palm_presses_no_button(sheet):
    sheet.draw()
    sheet.touch("press", "undo")
    sheet.touch("release", "undo")
    assert sheet.holds_only_the_line()
    sheet.clock.seconds += 5
    sheet.app.rest(QApplication.doubleClickInterval() / 1000)
    sheet.touch("press", "undo")
    sheet.touch("release", "undo")
    assert not sheet.strokes


@pytest.mark.parametrize("proximity", [True, False])
def test_a_pen_that_hovers_over_a_button_is_still_near(sheet, proximity):
    sheet.draw()
    if proximity:
        near(True)
    for _ in range(30):
        sheet.clock.seconds += 1
        tablet(sheet.canvas, MOVE, sheet.app.middle("pass"), 0, buttons=NONE)
    sheet.clock.seconds += 10 if proximity else 1
    sheet.touch("press", "undo")
    sheet.touch("release", "undo")
    assert sheet.holds_only_the_line()


@pytest.mark.parametrize("arrival", ["proximity", "hover", "stroke"])
def test_a_palm_that_lands_on_a_button_before_the_pen_comes_does_not_press_it(sheet, arrival):
    sheet.draw()
    sheet.clock.seconds += 10
    sheet.touch("press", "undo")
    assert sheet.app.part("undo").isDown()
    if arrival == "proximity":
        near(True)
    elif arrival == "hover":
        sheet.pen(MOVE, (20, 30), 0, buttons=NONE)
    else:
        sheet.draw([(10, 25), (20, 28)])
    near(False)
    sheet.clock.seconds += 10
    sheet.touch("release", "undo")
    assert len(sheet.strokes) == 1 + (arrival == "stroke")
    assert not sheet.app.part("undo").isDown()


@pytest.mark.parametrize("echo", ["before", "along", "after"])
@pytest.mark.parametrize("palm", [False, True])
@pytest.mark.parametrize("points", [LINE, LINE[:1]], ids=["line", "tap"])
def test_a_touch_repeated_as_a_mouse_draws_once_or_for_a_palm_never(sheet, echo, palm, points):
    if palm:
        sheet.pen(MOVE, (20, 30), 0, buttons=NONE)
    steps = [
        ("press", Kind.MouseButtonPress, points[0]),
        *(("move", Kind.MouseMove, point) for point in points[1:]),
        ("release", Kind.MouseButtonRelease, points[-1]),
    ]

    def repeat(kind, point):
        sheet.mouse(
            kind, point, buttons=NONE if kind == Kind.MouseButtonRelease else Button.LeftButton, sort="Finger"
        )

    for how, kind, point in steps:
        if echo == "before":
            repeat(kind, point)
        sheet.touch(how, point)
        if echo == "along":
            repeat(kind, point)
    sheet.clock.seconds += 0.5
    for _, kind, point in steps if echo == "after" else ():
        repeat(kind, point)
    assert len(sheet.strokes) == (not palm)
    sheet.app.type(Qt.Key.Key_Z, modifier=Qt.KeyboardModifier.ControlModifier)
    assert palm or not sheet.strokes


@pytest.mark.parametrize(
    "brushed", [range(6, 12), range(1), range(15, 21)], ids=["midway", "landing", "lifting"]
)
def test_a_barrel_button_reported_instead_of_the_tip_does_not_break_the_stroke(sheet, brushed):
    def report(point, buttons, pressure=0.5):
        """As Qt derives an event from the buttons that Windows Ink reports."""
        nonlocal held
        changed = [button for button in (Button.LeftButton, Button.RightButton) if button & (held ^ buttons)]
        kind = MOVE if not changed else PRESS if buttons.value > held.value else RELEASE
        sheet.pen(kind, point, pressure, button=changed[0] if changed else NONE, buttons=buttons)
        held = buttons

    held = NONE
    for number, point in enumerate(LINE):
        buttons = Button.RightButton if number in brushed else Button.LeftButton
        report(point, buttons)
        if number == 0:
            report(point, Button.LeftButton)
    report(LINE[-1], NONE, 0)
    assert sheet.holds_only_the_line()


@pytest.mark.parametrize("tool", ["sketch", "drag"])
def test_a_pen_that_moves_on_to_a_button_leaves_no_ghost(sheet, tool):
    sheet.app.press(f"tool:{tool}")
    sheet.app.until(lambda: sheet.hand.turn.prospect)
    before = sheet.canvas.grab().toImage()
    sheet.pen(MOVE, (15, 15), 0, buttons=NONE)
    assert sheet.canvas.grab().toImage() != before
    tablet(sheet.canvas, MOVE, sheet.app.middle("pass"), 0, buttons=NONE)
    assert sheet.canvas.grab().toImage() == before


def test_a_finger_draws_when_no_pen_is_in_use(sheet):
    sheet.touch("press", LINE[0])
    for point in LINE[1:]:
        sheet.touch("move", point)
    sheet.touch("release", LINE[-1])
    assert sheet.holds_only_the_line()


def test_two_fingers_pan_and_zoom(sheet):
    before = sheet.canvas.camera.shown
    sheet.touch("press", QPoint(250, 300), QPoint(350, 300))
    sheet.touch("move", QPoint(180, 300), QPoint(380, 300))
    sheet.touch("release", QPoint(180, 300), QPoint(380, 300))
    assert sheet.canvas.camera.shown.width() == pytest.approx(before.width() / 2)
    assert sheet.canvas.camera.shown.center() != before.center()
    assert not sheet.strokes


@pytest.mark.parametrize("zoom", [0.1, 0.8, 1.6])
def test_ink_is_under_the_tip(sheet, zoom):
    sheet.canvas.zoom(zoom)
    ratio, tip = sheet.canvas.devicePixelRatioF(), QPointF(200.4, 180.6)
    before = sheet.canvas.grab().toImage()
    tablet(sheet.canvas, PRESS, sheet.canvas.mapToGlobal(tip - QPointF(30, 0)))
    tablet(sheet.canvas, MOVE, sheet.canvas.mapToGlobal(tip))
    during = sheet.canvas.grab().toImage()
    changed = [
        during.pixel((at * ratio).toPoint()) != before.pixel((at * ratio).toPoint())
        for at in (tip, tip + QPointF(8, 0), tip + QPointF(0, 8))
    ]
    assert changed == [True, False, False]
    tablet(sheet.canvas, RELEASE, sheet.canvas.mapToGlobal(tip), 0)
    assert math.dist(sheet.strokes[0][-1][:2], sheet.canvas.camera.on_sheet(tip)) < 0.002


@pytest.mark.parametrize("scale", ["1.25", "1.5"])
def test_scaled_screens_have_their_ink_there_too(scale):
    command = [
        sys.executable,
        "-m",
        "pytest",
        "-q",
        "-p",
        "no:cacheprovider",
        f"{__file__}::test_ink_is_under_the_tip",
    ]
    result = subprocess.run(
        command, env=os.environ | {"QT_SCALE_FACTOR": scale}, capture_output=True, text=True
    )
    assert "3 passed" in result.stdout, result.stdout


def test_a_thousand_events_a_second_are_all_kept(sheet):
    zigzag = [(10 + step / 50, 10 + 3 * (step % 2)) for step in range(1000)]
    sheet.pen(PRESS, zigzag[0])
    for point in zigzag[1:]:
        sheet.clock.seconds += 0.001
        sheet.pen(MOVE, point)
    sheet.pen(RELEASE, point, 0)
    assert len(sheet.strokes[0]) == 1000


def test_the_wheel_zooms_about_the_pointer(sheet):
    at, width = sheet.app.on_sheet((30, 30)), sheet.canvas.camera.shown.width()
    wheel = QWheelEvent(
        sheet.canvas.mapFromGlobal(at),
        at,
        QPoint(),
        QPoint(0, 240),
        NONE,
        PLAIN,
        Qt.ScrollPhase.NoScrollPhase,
        False,
    )
    QApplication.sendEvent(sheet.canvas, wheel)
    assert sheet.canvas.camera.shown.width() < width
    assert (sheet.app.on_sheet((30, 30)) - at).manhattanLength() < 0.01


def test_proximity_reaches_the_canvas_through_the_application(sheet, qapp):
    assert isinstance(qapp, Application)
    sheet.pen(PRESS, (12, 12))
    QApplication.sendEvent(qapp, QEvent(Kind.TabletLeaveProximity))
    assert not sheet.canvas.pointer.busy
    assert not qapp.testAttribute(Qt.ApplicationAttribute.AA_CompressHighFrequencyEvents)


def test_the_scratch_pad_takes_any_ink(app):
    app.press("settings", "try pen")
    app.sketch([(5, 5), (110, 110)], loop(60, 60, 50))
    assert len(app.screen.hand.draft.strokes) == 2
    assert app.screen.hand.turn.fault is None
