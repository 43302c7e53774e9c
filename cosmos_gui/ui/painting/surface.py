"""A widget that shows a kept picture, and takes a pen, a mouse or a finger."""

import math

from PySide6.QtCore import QEvent, QPointF, Qt
from PySide6.QtGui import (
    QImage,
    QKeyEvent,
    QNativeGestureEvent,
    QPainter,
    QPaintEvent,
    QTransform,
    QWheelEvent,
)
from PySide6.QtWidgets import QWidget

from cosmos_gui.ui.input.pointer import Pointer
from cosmos_gui.ui.input.wheel import Wheel
from cosmos_gui.ui.painting.live_stroke import LiveStroke, Nib
from cosmos_gui.ui.widgets.panel import Panel


class PenSurface(QWidget):
    _made = False  # Qt sends events to a widget that is still being made.

    def __init__(self, panel: Panel) -> None:
        super().__init__(panel)
        self.shell = panel.shell
        self.pointer = Pointer(self, self.shell.gestures)
        self._live_stroke: LiveStroke | None = None
        self._scene, self._wheel = QImage(), Wheel()
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)
        self.setCursor(Qt.CursorShape.CrossCursor)
        self.setMouseTracking(True)
        self.setTabletTracking(True)
        self.setAttribute(Qt.WidgetAttribute.WA_AcceptTouchEvents)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self._made = True

    def begin(self, at: QPointF, pressure: float, erasing: bool) -> None:
        raise NotImplementedError

    def extend(self, at: QPointF, pressure: float) -> None:
        if self._live_stroke:
            self._live_stroke.add(at, pressure, self.pointer.tilt)

    def end(self) -> None:
        raise NotImplementedError

    def abandon(self) -> None:
        self.rest()

    def retract(self) -> None:
        pass

    def hover(self, at: QPointF | None, pen: bool) -> None:
        pass

    def shift(self, at: QPointF, by: QPointF, zoom: float) -> None:
        pass

    def compose(self) -> None:
        """Bring the kept picture up to date. It is never called during a stroke."""

    @property
    def inking(self) -> bool:
        return self._live_stroke is not None

    def rest(self) -> None:
        """Forget the gesture."""
        if self._live_stroke:
            self._live_stroke.close()
        self._live_stroke = None
        self.update()

    def start_ink(self, at: QPointF, pressure: float, frame: QTransform, nib: Nib) -> None:
        self.compose()
        self._live_stroke = LiveStroke(self, self._scene, frame, nib, self.shell.settings, at)
        self._live_stroke.add(at, pressure, self.pointer.tilt)

    def blank(self) -> QImage:
        ratio = self.devicePixelRatioF()
        width, height = math.ceil(self.width() * ratio), math.ceil(self.height() * ratio)
        image = QImage(width, height, QImage.Format.Format_RGB32)
        image.setDevicePixelRatio(ratio)
        image.fill(self.shell.settings.theme.table)
        return image

    def event(self, event: QEvent) -> bool:
        if self._made and self.pointer.take(event):
            return True
        zooming = Qt.NativeGestureType.ZoomNativeGesture
        if isinstance(event, QNativeGestureEvent) and event.gestureType() == zooming:
            self.shift(event.position(), QPointF(), 1 + event.value())
            return True
        return super().event(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        self.shift(event.position(), *self._wheel.read(event))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.ignore()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not (stroke := self._live_stroke):
            self.compose()
        with QPainter(self) as painter:
            painter.drawImage(0, 0, self._scene)
            if stroke:
                stroke.paint_lead(painter)
