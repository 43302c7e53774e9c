import sys
import time

import pytest
from PySide6.QtCore import QEvent, QPoint, QPointF, Qt
from PySide6.QtGui import QKeyEvent, QWheelEvent

from cosmos_gui.ui.input import keyboard
from cosmos_gui.ui.input.wheel import Wheel

Held = Qt.KeyboardModifier


def key(text, place=0, held=Held.NoModifier, repeat=False):
    return QKeyEvent(QEvent.Type.KeyPress, ord(text.upper()), held, place, 0, 0, text, repeat)


@pytest.mark.parametrize(
    ("system", "text", "place", "meant"),
    [
        ("linux", "к", 27, "r"),
        ("win32", "К", 19, "r"),
        ("linux", "ρ", 27, "r"),
        ("linux", "ю", 60, "."),
        ("linux", "к", 0, "r"),
        ("linux", "p", 27, "p"),  # Dvorak: the letter on the key wins.
    ],
)
def test_a_letter_is_found_on_any_layout(monkeypatch, system, text, place, meant):
    monkeypatch.setattr(sys, "platform", system)
    assert keyboard.letter(key(text, place)) == meant
    assert keyboard.letter(key(text, place, Held.ControlModifier)) == ""


def test_a_french_top_row_gives_digits(monkeypatch):
    monkeypatch.setattr(sys, "platform", "linux")
    assert [keyboard.digit(key(*press)) for press in (("&", 10), ("é", 11), ("٣",), ("r", 27))] == [
        1,
        2,
        3,
        None,
    ]
    assert keyboard.digit(key("!", 10, Held.ShiftModifier)) is None


def test_only_a_nudge_may_repeat():
    assert [keyboard.is_stray_repeat(key(text, repeat=True)) for text in "3r +"] == [True, True, True, False]
    assert not keyboard.is_stray_repeat(key("3"))


def turn(x, y, held=Held.NoModifier, pixels=(0, 0), phase=Qt.ScrollPhase.NoScrollPhase):
    at = QPointF()
    return QWheelEvent(at, at, QPoint(*pixels), QPoint(x, y), Qt.MouseButton.NoButton, held, phase, False)


def test_a_windows_trackpad_pans_both_ways_and_pinches(monkeypatch):
    wheel = Wheel()
    monkeypatch.setattr(time, "monotonic", lambda: 5)
    assert wheel.read(turn(0, -14)) == (QPointF(0, -7), 1)
    assert wheel.read(turn(0, -120)) == (QPointF(0, -60), 1)
    assert wheel.read(turn(30, 0)) == (QPointF(15, 0), 1)
    assert wheel.read(turn(0, 14, Held.ControlModifier))[1] > 1
    monkeypatch.setattr(time, "monotonic", lambda: 6)
    pan, zoom = wheel.read(turn(0, -120))
    assert pan.isNull() and zoom < 1


def test_a_mac_trackpad_pans_by_its_pixels_and_shift_turns_a_wheel_sideways():
    assert Wheel().read(turn(0, 120, pixels=(3, 9), phase=Qt.ScrollPhase.ScrollUpdate)) == (QPointF(3, 9), 1)
    assert Wheel().read(turn(0, 120, Held.ShiftModifier)) == (QPointF(60, 0), 1)
