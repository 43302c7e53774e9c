"""A stroke under way. Its ink goes straight into a kept picture, so a point costs the same on any sheet.

A plain line is inked at once. A brush, or a line that is steadied, follows a frame later, and until then a
thin lead shows the way to the pointer.
"""

import bisect
import math
from typing import NamedTuple

import numpy as np
from PySide6.QtCore import QPointF, QRect, QRectF, Qt, QTimer
from PySide6.QtGui import QColor, QImage, QPainter, QPainterPath, QPen, QTransform
from PySide6.QtWidgets import QWidget

from cosmos_gui.art.easel import Easel
from cosmos_gui.art.paint.brushes import paint_growing, reach_of
from cosmos_gui.core.painting import Brush
from cosmos_gui.ink import pen
from cosmos_gui.ink.strokes import Array, Stroke
from cosmos_gui.paint import feel
from cosmos_gui.ui.memory.settings import Settings

_TAP = 4  # Pixels.
_FRAME = 16  # Milliseconds.
_STEADYING = 5  # Pixels for each step of the setting.
_LEAD = 1.5  # Pixels.
_DOT = QPointF(0.01, 0)


class Nib(NamedTuple):
    """What a stroke is made with, in the stroke's own units."""

    colour: QColor
    width: float  # Of the plain line, if there is one.
    swell: float = pen.SWELL  # How much of that width depends on pressure.
    brush: Brush | None = None
    seed: int = 0
    within: QPainterPath | None = None


class LiveStroke:
    def __init__(
        self, widget: QWidget, scene: QImage, frame: QTransform, nib: Nib, settings: Settings, at: QPointF
    ) -> None:
        """`frame` takes the stroke's own units to the pixels of `scene`, which `widget` shows."""
        self._easel = Easel(scene, settings.theme)  # Kept open, since its clip is costly to set.
        self._widget, self._frame, self._nib, self._scale = widget, frame, nib, frame.m11()
        if nib.within is not None:
            self._easel.setClipPath(frame.map(nib.within))
        self._firmness = min(max(settings.firmness, -5), 5) / 5
        self._reach = min(max(settings.steadiness, 0), 10) * _STEADYING
        self._pen = QPen(nib.colour, _LEAD, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap)
        self._lags = bool(nib.brush or self._reach)
        self._timer = QTimer(singleShot=True, interval=_FRAME)
        self._timer.timeout.connect(self.catch_up)
        self._rows: list[tuple[float, float, float, float]] = []  # In pixels, with pressure and tilt.
        self._along: list[float] = []
        self._inked, self._brushed = 0, 0.0  # How many rows are in the picture, and how long they are.
        self._lead: list[QPointF] = []
        self._pressure = 0.5
        self.start = self._tip = at

    def __del__(self) -> None:
        """A painter must not outlive its picture."""
        if self._easel.isActive():
            self._easel.end()

    def close(self) -> None:
        self._timer.stop()
        self._easel.end()

    def add(self, at: QPointF, pressure: float, tilt: float = 0) -> None:
        if pressure:
            pressure = feel.curved(pressure, self._firmness) if self._firmness else pressure
            # The first point is painted lightly, since some pens land at full pressure.
            self._pressure = min(pressure, 1 if self._rows else 0.3)
        tip, self._tip, x, y = self._tip, at, at.x(), at.y()
        if self._lags:
            step = math.dist(self._rows[-1][:2], (x, y)) if self._rows else 0
            self._along.append(self._along[-1] + step if self._rows else 0)
            self._lead.append(at)
            self._widget.update(_about(tip, at, _LEAD))
            if not self._timer.isActive():
                self._timer.start()
        else:
            self._line(tip, at, self._pressure)
        self._rows.append((x, y, pressure, tilt))

    def _line(self, start: QPointF, end: QPointF, pressure: float) -> None:
        width = self._nib.width * self._scale * (1 + self._nib.swell * (pressure - 0.5))
        self._pen.setWidthF(width)
        self._easel.setPen(self._pen)
        self._easel.drawLine(start, end if end != start else end + _DOT)
        self._widget.update(_about(start, end, width))

    def catch_up(self, whole: bool = False) -> None:
        """Inks what steadying can no longer move, or else the whole."""
        along, first = self._along, max(self._inked - 1, 0)
        last = len(along) if whole or not along else bisect.bisect_right(along, along[-1] - self._reach)
        if last <= self._inked:
            return
        since = max(bisect.bisect_right(along, along[first] - self._reach) - 1, 0) if self._reach else first
        table = feel.steadied(np.array(self._rows[since:]), self._reach)[first - since : last - since]
        table[table[:, 2] == 0, 2] = self._pressure
        self._inked, led, self._lead = last, self._lead, self._lead[last - 1 - first :]
        for start, end in zip(led, led[1:] or led):
            self._widget.update(_about(start, end, _LEAD))
        if self._nib.brush:
            self._brush(self._nib.brush, self._in_own_units(table))
        rows = table.tolist() if self._nib.width else []
        for (x, y, *_), (to_x, to_y, pressure, _) in zip(rows, rows[1:] or rows):
            self._line(QPointF(x, y), QPointF(to_x, to_y), pressure)

    def _brush(self, brush: Brush, table: Array) -> None:
        self._easel.setTransform(self._frame)
        self._brushed = paint_growing(self._easel, brush, table, self._nib.seed, self._brushed)
        self._easel.resetTransform()
        self._widget.update(self._frame.mapRect(reach_of(brush, table)).toAlignedRect())

    def paint_lead(self, painter: QPainter) -> None:
        if len(self._lead) > 1:
            self._pen.setWidthF(_LEAD)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(self._pen)
            painter.drawPolyline(self._lead)

    def _in_own_units(self, table: Array) -> Array:
        return (table - (self._frame.dx(), self._frame.dy(), 0, 0)) / (self._scale, self._scale, 1, 1)

    @property
    def is_tap(self) -> bool:
        start_x, start_y = self.start.x(), self.start.y()
        return all(abs(x - start_x) + abs(y - start_y) <= _TAP for x, y, *_ in self._rows)

    @property
    def _steady(self) -> Array:
        return self._in_own_units(feel.steadied(np.array(self._rows), self._reach))

    @property
    def points(self) -> Stroke:
        return tuple(map(tuple, self._steady[:, :3].tolist()))

    @property
    def stroke(self) -> Stroke:
        """For a drawing."""
        return pen.tidied(self.points, 1 / self._scale)

    @property
    def table(self) -> Array:
        """For paint, which keeps its tilt."""
        return pen.flowing(self._steady, 1 / self._scale)


def _about(start: QPointF, end: QPointF, margin: float) -> QRect:
    return QRectF(start, end).normalized().adjusted(-margin, -margin, margin, margin).toAlignedRect()


def nib_of(brush: Brush, colour: QColor, seed: int = 0, within: QPainterPath | None = None) -> Nib:
    """For paint, and not for a turn's drawing."""
    plain = brush.tool == "pen"
    return Nib(colour, brush.width * plain, 1.6, None if plain else brush, seed, within)
