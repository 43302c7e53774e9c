"""Painted widgets: a Label only shows, and a Tile can be pointed at, pressed and dragged."""

from collections.abc import Callable
from functools import cached_property

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt
from PySide6.QtGui import (
    QEnterEvent,
    QFocusEvent,
    QHideEvent,
    QInputDevice,
    QKeyEvent,
    QMouseEvent,
    QPaintEvent,
)
from PySide6.QtWidgets import QAbstractButton, QLabel, QWidget

from cosmos_gui.art.easel import Easel
from cosmos_gui.ui.input.gestures import Drag, Gesture
from cosmos_gui.ui.widgets.motion import Tween
from cosmos_gui.ui.widgets.paint_priority import PAINTING
from cosmos_gui.ui.widgets.shell import Shell

Action = Callable[[], object]
Painting = Callable[[Easel, QRectF], None]
ENTER = (Qt.Key.Key_Return, Qt.Key.Key_Enter)
_WOBBLE = 10
_STYLUS = QInputDevice.DeviceType.Stylus


def easel_on(widget: QWidget, shell: Shell) -> tuple[Easel, QRectF]:
    """An easel in design units, and the widget's box in them."""
    PAINTING.note()
    settings, unit = shell.settings, shell.unit
    easel = Easel(widget, settings.theme, settings.text_scale)
    easel.scale(unit, unit)
    return easel, QRectF(0, 0, widget.width() / unit, widget.height() / unit)


class Label(QLabel):
    def __init__(self, shell: Shell, parent: QWidget) -> None:
        super().__init__(parent)
        self.shell = shell
        self.painting: Painting | None = None
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    def paintEvent(self, event: QPaintEvent) -> None:
        easel, box = easel_on(self, self.shell)
        with easel:
            if self.painting:
                self.painting(easel, box)


class Tile(QAbstractButton):
    def __init__(self, shell: Shell, parent: QWidget) -> None:
        super().__init__(parent)
        self.shell = shell
        self.painting: Callable[[Easel, QRectF, Tile], None] | None = None
        self.press: Action | None = None
        self.point: Callable[[bool], None] | None = None
        self.drag: Drag | None = None
        self.repeats = False  # Whether the second click of a double click presses it again.
        self.probe: Callable[[QPointF], str] | None = None  # Explains one spot of a large picture.
        self.loose = False  # A loose tile is dragged from its first move, not once the pointer has left it.
        self.radius = 12.0
        self.cue: object = None
        self._held_at: QPointF | None = None
        self._dragging: Drag | None = None
        self._hold = Gesture(self._let_be, self._let_be)
        self._ever_pressed = self._second_click = self._checking = False
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setMouseTracking(True)
        self.clicked.connect(self._pressed)
        self.toggled.connect(self._toggled)

    @cached_property
    def tween(self) -> Tween:
        """Made on first use, since most tiles never move and a screen may have a hundred."""
        return Tween(self, self.update)

    @property
    def lit(self) -> bool:
        return self.isEnabled() and (self.underMouse() or self.hasFocus())

    def nextCheckState(self) -> None:
        """The screen says what is checked."""

    def setChecked(self, on: bool) -> None:
        self._checking = True
        super().setChecked(on)
        self._checking = False

    def _toggled(self, on: bool) -> None:
        """A screen reader does not click a checkable button. It toggles it, from C++."""
        if not self._checking:
            self.setChecked(not on)
            self._pressed()

    def _pressed(self) -> None:
        self.shell.gestures.settle()
        self._pointed(True)
        if self.press:
            self.press()

    def _pointed(self, on: bool) -> None:
        self.shell.explain(self.accessibleDescription() if on else "")
        if self.point:
            self.point(on)

    def paintEvent(self, event: QPaintEvent) -> None:
        easel, box = easel_on(self, self.shell)
        with easel:
            easel.save()
            if self.painting:
                self.painting(easel, box, self)
            easel.restore()
            if self.hasFocus():
                easel.box(box, None, easel.theme.table, 5, self.radius)
                easel.box(box, None, easel.theme.text, 3, self.radius)

    def enterEvent(self, event: QEnterEvent) -> None:
        self._pointed(True)

    def leaveEvent(self, event: QEvent) -> None:
        if self.isVisible():
            self._pointed(False)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self._pointed(True)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        if self.isVisible():
            self._pointed(False)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in (*ENTER, Qt.Key.Key_Space):
            event.ignore()
        elif not event.isAutoRepeat():
            self.click()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() != Qt.MouseButton.LeftButton:
            if event.buttons() & Qt.MouseButton.LeftButton and event.deviceType() != _STYLUS:
                self._let_be()
            return
        self.shell.screen_now.setFocus()
        self.shell.gestures.begin(self._hold)
        self._second_click = (
            self.shell.gestures.second_click or event.type() == QEvent.Type.MouseButtonDblClick
        )
        self._ever_pressed, self._held_at = True, event.position()
        super().mousePressEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if self._ever_pressed:
            self.mousePressEvent(event)

    def _let_be(self) -> None:
        """Gives up the press or the drag. The release, when it comes, does nothing."""
        drag, self._dragging, self._held_at = self._dragging, None, None
        self.shell.gestures.end(self._hold)
        self.setDown(False)
        if drag:
            drag.cancel()

    def hideEvent(self, event: QHideEvent) -> None:
        self._let_be()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.EnabledChange:
            self._let_be()
        super().changeEvent(event)

    def _probe(self, event: QMouseEvent) -> None:
        if self.probe:
            self.shell.explain(self.probe(event.position() / self.shell.unit) or self.accessibleDescription())

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._probe(event)
        if self._held_at is None:
            return
        far = (event.position() - self._held_at).manhattanLength() > _WOBBLE
        left = self.loose or not self.rect().contains(event.position().toPoint())
        if self.drag and (self._dragging or (far and left)):
            self._dragging = self.drag
            self.setDown(False)
            self.shell.gestures.end(self._hold)  # What the drag itself sets off is no interruption.
            self._dragging.move(event.globalPosition(), False)
            if self._dragging:
                self.shell.gestures.begin(self._hold)
        else:
            super().mouseMoveEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self._held_at is None or event.button() != Qt.MouseButton.LeftButton:
            return
        drag, self._dragging, self._held_at = self._dragging, None, None
        self.shell.gestures.end(self._hold)
        if drag:
            drag.move(event.globalPosition(), True)
        elif self._second_click and not self.repeats:
            self.setDown(False)  # It may look the same, and by now be the next player's Pass.
        else:
            super().mouseReleaseEvent(event)
            self._probe(event)
