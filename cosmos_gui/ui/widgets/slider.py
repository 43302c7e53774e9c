"""A slider for a pen or a finger."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QSlider, QStyle, QWidget

from cosmos_gui.ui.input.gestures import Gesture, Gestures


class Scrubber(QSlider):
    """Jumps to wherever it is pressed."""

    def __init__(self, parent: QWidget, gestures: Gestures) -> None:
        super().__init__(Qt.Orientation.Horizontal, parent)
        self._gestures = gestures
        self._drag: Gesture | None = None

    def _put_back(self, value: int) -> None:
        self._drag = None
        self.setValue(value)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            back = partial(self._put_back, self.value())
            self._gestures.begin(drag := Gesture(back, back))
            self._drag = drag
            self.mouseMoveEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self._drag:
            self._gestures.end(self._drag)
        self._drag = None

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._drag is None:
            return
        along = round(event.position().x()) - 14
        self.setValue(
            QStyle.sliderValueFromPosition(self.minimum(), self.maximum(), along, self.width() - 28)
        )
