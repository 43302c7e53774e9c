"""Placing an object with the keyboard."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from cosmos_gui.core.words import tr
from cosmos_gui.present.universe.drawing_commands import Steer
from cosmos_gui.ui.input import keyboard
from cosmos_gui.ui.widgets.page import ARROWS

_SCALES = {"+": 1.06, "=": 1.06, "-": 1 / 1.06}
_TURNS = {"[": -15, "]": 15, ",": -15, ".": 15}


def help_text() -> str:
    return tr(
        "Space places the picture · arrows move it (Shift: finely, Alt: a trail's end) · + and - resize · "
        ", and . turn · Enter is Done"
    )


def steering(event: QKeyEvent) -> Steer | None:
    """For one of the keys in the help text."""
    key, sign, held = event.key(), keyboard.letter(event), event.modifiers()
    if key in ARROWS:
        step, (dx, dy) = 0.5 if held & Qt.KeyboardModifier.ShiftModifier else 2, ARROWS[key]
        return Steer((step * dx, step * dy), end=bool(held & Qt.KeyboardModifier.AltModifier))
    if key == Qt.Key.Key_Space or sign in _SCALES or sign in _TURNS:
        return Steer(scale=_SCALES.get(sign, 1), degrees=_TURNS.get(sign, 0))
    return None
