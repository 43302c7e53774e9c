"""Short animations."""

from collections.abc import Callable

from PySide6.QtCore import QEasingCurve, QEvent, QObject, QVariantAnimation
from PySide6.QtWidgets import QWidget

_PRESSES = (
    QEvent.Type.Resize,
    QEvent.Type.MouseButtonPress,
    QEvent.Type.TabletPress,
    QEvent.Type.TouchBegin,
    QEvent.Type.KeyPress,
)


def between(time: float, start: float, end: float) -> float:
    """0 until `start` and 1 from `end`, eased at both."""
    share = min(max((time - start) / (end - start), 0), 1)
    return share * share * (3 - 2 * share)


class AnyPress(QObject):
    """Tells of every press in a widget's window, and of a new size, while its parent lives. It takes none."""

    def __init__(self, parent: QObject, widget: QWidget, pressed: Callable[[], None]) -> None:
        super().__init__(parent)
        self._pressed = pressed
        widget.window().windowHandle().installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in _PRESSES:
            self._pressed()
        return False


class Tween(QVariantAnimation):
    """`at` eases from 0 to 1, and rests at 1."""

    def __init__(self, parent: QObject, stepped: Callable[[], None], even: bool = False) -> None:
        super().__init__(parent)
        self.at = 1.0
        self._stepped = stepped
        self.setStartValue(0.0)
        self.setEndValue(1.0)
        self.setEasingCurve(QEasingCurve.Type.Linear if even else QEasingCurve.Type.OutCubic)
        self.valueChanged.connect(self._step)

    def run(self, milliseconds: int) -> None:
        """With 0, as when motion is off, it is at its end at once."""
        self.stop()
        self.at = 0.0 if milliseconds else 1.0
        if milliseconds:
            self.setDuration(milliseconds)
            self.start()

    def finish(self) -> None:
        if self.at < 1:
            self.stop()
            self.at = 1.0
            self._stepped()

    def _step(self, value: float) -> None:
        if self.state() == QVariantAnimation.State.Running:
            self.at = value
            self._stepped()
