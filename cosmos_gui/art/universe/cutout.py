"""A body that is being dragged is painted once, and from then on only moved."""

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QImage, QTransform

from cosmos_gui.art.easel import Easel, square
from cosmos_gui.art.universe import objects
from cosmos_gui.art.universe.light import reach_of_glow
from cosmos_gui.ink.strokes import Array, Geometry, xy
from cosmos_gui.universe.drawing.draft import Draft

_SAME = 0.01  # Millimetres. Moving a stroke rounds its points.


class Cutout:
    def __init__(self) -> None:
        self._look: object = None
        self._shape: Array = np.empty((0, 2))
        self._image = QImage()
        self._corner = QPointF()  # From the body's first point, in pixels.

    def paint(self, easel: Easel, draft: Draft, body: Geometry) -> None:
        """In the first place it is painted directly, since a body that is being reshaped never repeats."""
        points, frame = np.vstack([xy(stroke) for stroke in draft.outline]), easel.deviceTransform()
        look = draft.kind, draft.ink, easel.theme, frame.m11(), points.shape, body is None
        shape, first = points - points[0], frame.map(QPointF(*points[0].tolist()))
        if look != self._look or not np.allclose(shape, self._shape, 0, _SAME):
            self._look, self._shape, self._image = look, shape, QImage()
        elif self._image.isNull():
            self._cut(easel, draft, body, first)
        if self._image.isNull():
            _paint(easel, draft, body)
        else:
            place = QRectF((first + self._corner).toPoint().toPointF(), self._image.size().toSizeF())
            easel.drawImage(frame.inverted()[0].mapRect(place), self._image)

    def _cut(self, easel: Easel, draft: Draft, body: Geometry, first: QPointF) -> None:
        frame, (centre, radius) = easel.deviceTransform(), draft.disc
        # The glow is about the middle of the bounds, which may be off the disc's.
        box = frame.mapRect(square(QPointF(*centre), 2 * reach_of_glow(radius) + radius)).toAlignedRect()
        if box.width() > 2 * easel.surface.width():  # Zoomed in so far that painting what shows is quicker.
            return
        self._image = QImage(box.size(), QImage.Format.Format_ARGB32_Premultiplied)
        self._image.fill(Qt.GlobalColor.transparent)
        self._corner = box.topLeft().toPointF() - first
        with Easel(self._image, easel.theme) as inner:
            inner.setTransform(frame * QTransform.fromTranslate(-box.left(), -box.top()))
            _paint(inner, draft, body)


def _paint(easel: Easel, draft: Draft, body: Geometry) -> None:
    objects.paint_drawing(easel, draft.rules, draft.kind, draft.outline, (), objects.outline(body), draft.ink)
