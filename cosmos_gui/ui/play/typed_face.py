"""A die's face, typed."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from cosmos_gui.ui.input import keyboard
from cosmos_gui.ui.widgets.tile import ENTER


class TypedFace:
    """One key a face, but for a 1 on a large die, which waits for 0, 1, 2, Space or Enter. 0 is ten."""

    def __init__(self) -> None:
        self.waiting = False

    def wants(self, event: QKeyEvent) -> bool:
        return keyboard.digit(event) is not None or (
            self.waiting and event.key() in (*ENTER, Qt.Key.Key_Space)
        )

    def face(self, event: QKeyEvent, sides: int) -> int | None:
        """The number once it is whole. The die may not have it."""
        digit, waited = keyboard.digit(event), self.waiting
        self.waiting = digit == 1 and sides >= 10 and not waited
        if self.waiting:
            return None
        if waited:
            return 1 if digit is None else 10 + digit
        return digit or 10
