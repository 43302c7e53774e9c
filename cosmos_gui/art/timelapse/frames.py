"""A time-lapse's frames: the art poster, square, as it is drawn and then alive."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage

from cosmos_gui.art.easel import Easel
from cosmos_gui.art.poster import WIDTH, Poster
from cosmos_gui.art.styles.art import paint_setting
from cosmos_gui.core.checkpoint import Checkpoint, never_wait

DRAWING, ALIVE = 7.0, 5.0  # Seconds.
_SIDE, _SIDE_FOR_MANY = 640, 760
_EASING = 0.8  # Seconds in which life gathers speed.


class TimeLapse:
    def __init__(self, poster: Poster, checkpoint: Checkpoint = never_wait) -> None:
        self._theme, self._checkpoint = poster.theme, checkpoint
        self.side = _SIDE_FOR_MANY if poster.subject.seat is None else _SIDE
        self._sky, self._scale = QImage(self.side, self.side, QImage.Format.Format_RGB32), self.side / WIDTH
        self._sky.fill(poster.theme.table)
        with Easel(self._sky, self._theme, checkpoint=checkpoint) as easel:
            easel.scale(self._scale, self._scale)
            hung = paint_setting(easel, poster.subject, QRectF(0, 0, WIDTH, WIDTH))
        self._films = [
            (picture.film(frame.m11() * self._scale, self._theme, checkpoint), frame)
            for picture, frame in hung
        ]

    def frame(self, seconds: float) -> QImage:
        """Quickest when asked for in order."""
        image, lived = self._sky.copy(), max(seconds - DRAWING, 0)
        lived = lived**2 / (2 * _EASING) if lived < _EASING else lived - _EASING / 2
        with Easel(image, self._theme, checkpoint=self._checkpoint) as easel:
            for film, frame in self._films:
                easel.resetTransform()
                easel.scale(self._scale, self._scale)
                easel.setTransform(frame, True)
                film(easel, min(seconds / DRAWING, 1), lived)
        return image
