"""One player's picture with nothing of the game about it, for posters and the time-lapse."""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainterPath, QTransform

from cosmos_gui.art.easel import Easel
from cosmos_gui.art.life import Life, StillLife
from cosmos_gui.art.sprite import Sprite
from cosmos_gui.art.theme import Theme
from cosmos_gui.core.checkpoint import Checkpoint
from cosmos_gui.ink.strokes import Geometry

# Paints a share of a picture, from 0 to 1, or at 1 the picture after so many seconds of life.
Film = Callable[[Easel, float, float], None]


class Landmark(NamedTuple):
    """What a chart may label."""

    shape: Geometry
    name: str  # The player's.
    kind: str = ""  # For want of a name.


class LegendLine(NamedTuple):
    symbol: Callable[[Easel, QRectF], None]
    text: str
    times: int = 0  # How many there are, if they are counted.


class Artwork(ABC):
    """Its units are millimetres."""

    bounds: QRectF

    @abstractmethod
    def paint(self, easel: Easel) -> None: ...

    def landmarks(self) -> list[Landmark]:
        return []

    def lines(self) -> list[Geometry]:
        """What a label would rather not cross."""
        return []

    def legend(self) -> list[LegendLine]:
        return []

    def life(self, scale: float, theme: Theme, checkpoint: Checkpoint) -> Life:
        """At `scale` pixels to the millimetre."""
        return StillLife(self.paint)

    def film(self, scale: float, theme: Theme, checkpoint: Checkpoint) -> Film:
        """At `scale` pixels to the millimetre. Unless a game knows better, it opens from the middle."""
        whole = Sprite(self.paint, self.bounds, scale, theme, checkpoint)

        def paint(easel: Easel, drawn: float, seconds: float) -> None:
            for lag in range(6 if drawn < 1 else 0):
                radius = math.hypot(self.bounds.width(), self.bounds.height()) / 2 * drawn * (1.2 - lag / 25)
                opening = QPainterPath()
                opening.addEllipse(self.bounds.center(), radius, radius)
                easel.save()
                easel.setClipPath(opening, Qt.ClipOperation.IntersectClip)
                whole.paint(easel, 0.3)
                easel.restore()
            if drawn >= 1:
                whole.paint(easel)

        return paint

    def onto(self, box: QRectF) -> QTransform:
        """From millimetres to the middle of a box, as large as fits."""
        scale = min(box.width() / self.bounds.width(), box.height() / self.bounds.height())
        shift = box.center() - self.bounds.center() * scale
        return QTransform(scale, 0, 0, scale, shift.x(), shift.y())


class BoxedArtwork(Artwork):
    """Any painting in a box."""

    def __init__(self, painting: Callable[[Easel, QRectF], None], bounds: QRectF) -> None:
        self._painting, self.bounds = painting, bounds

    def paint(self, easel: Easel) -> None:
        self._painting(easel, self.bounds)


def at_least(bounds: QRectF, side: float) -> QRectF:
    """So that a young picture is not blown up."""
    across, down = max(side - bounds.width(), 0) / 2, max(side - bounds.height(), 0) / 2
    return bounds.adjusted(-across, -down, across, down)
