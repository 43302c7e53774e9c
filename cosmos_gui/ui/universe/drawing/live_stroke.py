"""A stroke under way. Its ink goes straight into a kept picture, so a point costs the same on any sheet."""

from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPen, QTransform

from cosmos_gui.ink import pen
from cosmos_gui.ink.strokes import Point, Stroke

_TAP = 4  # Pixels.


class LiveStroke:
    def __init__(self, scene: QImage, frame: QTransform, colour: QColor, width: float, at: QPointF) -> None:
        """`frame` takes the stroke's own units, in which `width` is given, to the scene's pixels."""
        self.points: list[Point] = []
        self._scene, self._back, self._scale = scene, frame.inverted()[0], frame.m11()
        self._pen = QPen(colour, 1, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap)
        self._width, self._pressure = width * self._scale, 0.5
        self.start = self._tip = at
        self.is_tap = True

    def add(self, at: QPointF, pressure: float) -> QRect:
        """Returns the part of the picture that has changed."""
        # The first point is painted lightly, since some pens land at full pressure.
        self._pressure = min(pressure, 1 if self.points else 0.3) or self._pressure
        spot, tip, self._tip = self._back.map(at), self._tip, at
        self.points.append((spot.x(), spot.y(), pressure))
        self.is_tap = self.is_tap and (at - self.start).manhattanLength() <= _TAP
        width = self._width * pen.weight(self._pressure)
        self._pen.setWidthF(width)
        with QPainter(self._scene) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(self._pen)
            painter.drawLine(tip, at + QPointF(0.01, 0))
        return QRectF(tip, at).normalized().adjusted(-width, -width, width, width).toAlignedRect()

    @property
    def stroke(self) -> Stroke:
        return pen.tidied(tuple(self.points), 1 / self._scale)
