"""A line of typed text."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLineEdit, QWidget

from cosmos_gui.ui.kit.tile import ENTER


class Field(QLineEdit):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.typed: Callable[[str], None] | None = None
        self.live = False  # Whether each keystroke is reported, or only the finished text.
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.textEdited.connect(self._edited)
        self.editingFinished.connect(self.commit)

    def _edited(self) -> None:
        if self.live:
            self.commit()

    def commit(self) -> None:
        if self.typed and self.isModified():
            self.setModified(False)
            self.typed(self.text())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        super().keyPressEvent(event)
        if event.key() in ENTER and not self.live:
            event.accept()
            parent = self.parentWidget()
            assert parent
            parent.setFocus()
