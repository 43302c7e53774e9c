"""Placing an object with the keyboard."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from cosmos_gui.core.words import tr
from cosmos_gui.ui.input import keyboard
from cosmos_gui.ui.universe.drawing.hand import Hand
from cosmos_gui.ui.widgets.page import ARROWS
from cosmos_gui.universe.engine.sheet import bounds_of

_SCALES = {"+": 1.06, "=": 1.06, "-": 1 / 1.06}
_TURNS = {"[": -15, "]": 15, ",": -15, ".": 15}


def help_text() -> str:
    return tr(
        "Space places the picture · arrows move it (Shift: finely, Alt: a trail's end) · + and - resize · "
        ", and . turn · Enter is Done"
    )


def steer(hand: Hand, event: QKeyEvent) -> bool:
    """Whether the key was one of those in the help text."""
    key, sign, turn, draft = event.key(), keyboard.letter(event), hand.turn, hand.kept
    if not turn.picked or not (key in ARROWS or key == Qt.Key.Key_Space or sign in _SCALES or sign in _TURNS):
        return False
    if draft.empty and turn.prospect and turn.prospect.example:
        turn = turn.take(turn.prospect.example)
    elif draft.empty:
        left, top, right, _ = bounds_of(draft.rules, draft.offer.quadrant or 1)
        turn = turn.stamp(((left + right) / 2, top + (right - left) / 2))
    elif key in ARROWS:
        step = 0.5 if event.modifiers() & Qt.KeyboardModifier.ShiftModifier else 2
        dx, dy = (step * way for way in ARROWS[key])
        if event.modifiers() & Qt.KeyboardModifier.AltModifier and draft.path and draft.kind.form != "planet":
            turn = turn.keep(draft.with_end(-1, (draft.path[-1][0] + dx, draft.path[-1][1] + dy)))
        else:
            turn = turn.adjust(dx, dy)
    elif key != Qt.Key.Key_Space:
        turn = turn.adjust(scale=_SCALES.get(sign, 1), degrees=_TURNS.get(sign, 0))
    hand.become(turn)
    return True
