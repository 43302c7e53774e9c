"""Which part of a chart is in view."""

from collections.abc import Iterable
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF

from cosmos_gui.twinkle.engine.layout import NODE, Position

_LEAST, _FITTED, _MOST = 1.0, 118.0, 320.0  # Design units to a branch's length.
_LEGIBLE = 16.0


class ChartCamera(NamedTuple):
    origin: QPointF  # Where the chart's own origin is in the widget.
    scale: float

    @classmethod
    def fitting(cls, places: Iterable[Position], box: QRectF) -> "ChartCamera":
        xs, ys = zip(*places)
        width, height = max(xs) - min(xs) + NODE + 0.2, max(ys) - min(ys) + NODE + 0.2
        scale = max(min(box.width() / width, box.height() / height, _FITTED), _LEAST)
        return cls(box.center() - QPointF(max(xs) + min(xs), max(ys) + min(ys)) * scale / 2, scale)

    def point(self, place: Position) -> QPointF:
        return self.origin + QPointF(*place) * self.scale

    def place(self, point: QPointF) -> Position:
        at = (point - self.origin) / self.scale
        return at.x(), at.y()

    def shifted(self, about: QPointF, pan: QPointF, zoom: float) -> "ChartCamera":
        scale = min(max(self.scale * zoom, min(_LEGIBLE, self.scale)), _MOST)
        return ChartCamera(about + (self.origin - about) * (scale / self.scale) + pan, scale)

    def showing(self, place: Position, box: QRectF) -> "ChartCamera":
        """Panned as little as brings a star into a box."""
        at, edge = self.point(place), self.scale * NODE / 2
        x = min(max(at.x(), box.left() + edge), box.right() - edge)
        y = min(max(at.y(), box.top() + edge), box.bottom() - edge)
        return ChartCamera(self.origin + QPointF(x, y) - at, self.scale)

    def towards(self, goal: "ChartCamera", t: float) -> "ChartCamera":
        return ChartCamera(self.origin * (1 - t) + goal.origin * t, self.scale * (1 - t) + goal.scale * t)
