"""What the sheet and the big area share: a picture that is kept between strokes, and a pointer on it."""

import math

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QKeyEvent, QPainter, QPainterPath, QPaintEvent, QTransform
from PySide6.QtWidgets import QWidget

from cosmos_gui.art.easel import Easel
from cosmos_gui.ui.universe.drawing.hand import Hand
from cosmos_gui.ui.universe.drawing.live_stroke import LiveStroke
from cosmos_gui.ui.universe.drawing.pointer import Pointer
from cosmos_gui.ui.widgets.paint_priority import PAINTING
from cosmos_gui.ui.widgets.panel import Panel

ERASER = 7  # Design units.


class InkSurface(QWidget):
    _made = False  # Qt sends events to a widget that is still being made.

    def __init__(self, panel: Panel, hand: Hand) -> None:
        super().__init__(panel)
        self.shell, self.hand = panel.shell, hand
        self.pointer = Pointer(self, self.shell.gestures)
        self._live_stroke: LiveStroke | None = None
        self._before = hand.kept
        self._scene = QImage()
        self._scene_for: object = None
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)
        self.setCursor(Qt.CursorShape.CrossCursor)
        self.setMouseTracking(True)
        self.setTabletTracking(True)
        self.setAttribute(Qt.WidgetAttribute.WA_AcceptTouchEvents)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        hand.changed.connect(self.redraw)
        hand.stirred.connect(self.redraw)
        self._made = True

    def scene(self) -> QImage:
        raise NotImplementedError

    def begin(self, at: QPointF, pressure: float, erasing: bool) -> None:
        raise NotImplementedError

    def extend(self, at: QPointF, pressure: float) -> None:
        raise NotImplementedError

    def end(self) -> None:
        raise NotImplementedError

    def hover(self, at: QPointF | None, pen: bool) -> None:
        pass

    def shift(self, at: QPointF, by: QPointF, zoom: float) -> None:
        pass

    @property
    def inking(self) -> bool:
        return self._live_stroke is not None

    def rest(self) -> None:
        """Forget the gesture."""
        self._live_stroke = None
        self.redraw()

    def abandon(self) -> None:
        self.rest()
        self.hand.revert()

    def retract(self) -> None:
        turn = self.hand.turn
        if (turn.kept.move, turn.kept.big_strokes) != (self._before.move, self._before.big_strokes):
            self.hand.become(turn.undo())

    def start_ink(
        self, at: QPointF, pressure: float, frame: QTransform, colour: QColor, width: float
    ) -> None:
        self._compose()
        self._live_stroke = LiveStroke(self._scene, frame, colour, width, at)
        self.update(self._live_stroke.add(at, pressure))

    def event(self, event: QEvent) -> bool:
        return (self._made and self.pointer.take(event)) or super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.ignore()

    def redraw(self) -> None:
        self._scene_for = None
        self.update()

    @property
    def look(self) -> object:
        return self.size(), self.devicePixelRatioF(), self.shell.settings.theme

    @property
    def box(self) -> QRectF:
        """In design units."""
        return QRectF(0, 0, self.width() / self.shell.unit, self.height() / self.shell.unit)

    def blank(self) -> QImage:
        ratio = self.devicePixelRatioF()
        width, height = math.ceil(self.width() * ratio), math.ceil(self.height() * ratio)
        image = QImage(width, height, QImage.Format.Format_RGB32)
        image.setDevicePixelRatio(ratio)
        image.fill(self.shell.settings.theme.table)
        return image

    def paint_frame(self, easel: Easel) -> None:
        box, focused, corners = self.box, self.hasFocus(), QPainterPath()
        corners.addRect(box.adjusted(-2, -2, 2, 2))
        corners.addRoundedRect(box, 12, 12)
        easel.fillPath(corners, QColor(easel.theme.table))
        easel.box(box, None, easel.theme.text if focused else easel.theme.line, 3 if focused else 1)

    def _compose(self) -> None:
        if self._live_stroke is None and self._scene_for != (look := self.look):
            with PAINTING.under_way():
                self._scene, self._scene_for = self.scene(), look

    def paintEvent(self, event: QPaintEvent) -> None:
        self._compose()
        with QPainter(self) as painter:
            painter.drawImage(0, 0, self._scene)
