"""A line of typed text."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QLineEdit, QWidget

from cosmos_gui.ui.widgets.tile import ENTER


class Field(QLineEdit):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.typed: Callable[[str], None] | None = None
        self.live = False  # Whether each keystroke is reported, or only the finished text.
        self._just_entered = False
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

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self._just_entered = event.reason() == Qt.FocusReason.MouseFocusReason

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """The first press selects everything, since these short texts are mostly replaced whole."""
        super().mousePressEvent(event)
        if self._just_entered:
            self._just_entered = False
            self.selectAll()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        super().keyPressEvent(event)
        if event.key() in ENTER and not self.live:
            event.accept()
            parent = self.parentWidget()
            assert parent
            parent.setFocus()
