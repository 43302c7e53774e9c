"""Which part of the sheet is in view."""

from collections.abc import Callable

import shapely
from PySide6.QtCore import QPointF, QRectF, QTimer
from PySide6.QtGui import QTransform
from PySide6.QtWidgets import QWidget

from cosmos_gui.art.easel import square
from cosmos_gui.art.universe.sheet import quadrant_rect, rect_of
from cosmos_gui.ink.strokes import Point
from cosmos_gui.ui.widgets.motion import Tween
from cosmos_gui.universe.drawing.draft import Draft
from cosmos_gui.universe.engine.sheet import Placed

_MARGIN = 1.5
_CLOSEST = 14.0
_AROUND_A_STAR = 17.0


class SheetCamera:
    """Shows a square of the sheet, in millimetres, in the middle of a widget."""

    def __init__(self, widget: QWidget, size: float, moved: Callable[[], None]) -> None:
        self._widget, self._size, self._moved = widget, size, moved
        self.whole = QRectF(0, 0, size, size).adjusted(-_MARGIN, -_MARGIN, _MARGIN, _MARGIN)
        self._from = self._to = self.whole
        self._glide = Tween(widget, moved)
        self._rest = QTimer(widget, singleShot=True, interval=120)
        self._rest.timeout.connect(moved)

    @property
    def moving(self) -> bool:
        return self._glide.at < 1 or self._rest.isActive()

    @property
    def shown(self) -> QRectF:
        t, a, b = self._glide.at, self._from, self._to
        return square(a.center() * (1 - t) + b.center() * t, a.width() * (1 - t) + b.width() * t)

    @property
    def frame(self) -> QTransform:
        """From millimetres to the widget's pixels."""
        return self.frame_of(self.shown)

    def frame_of(self, shown: QRectF) -> QTransform:
        box = QRectF(self._widget.rect())
        scale = max(min(box.width(), box.height()), 1) / shown.width()
        shift = box.center() - shown.center() * scale
        return QTransform(scale, 0, 0, scale, shift.x(), shift.y())

    def on_sheet(self, at: QPointF) -> Point:
        point = self.frame.inverted()[0].map(at)
        return point.x(), point.y()

    def glide_to(self, area: QRectF, milliseconds: int) -> None:
        self._from, self._to = (
            self.shown,
            self._allowed(square(area.center(), max(area.width(), area.height()))),
        )
        self._glide.run(milliseconds if self._from != self._to else 0)
        self._moved()

    def stop(self) -> None:
        """Where it is, so that the sheet never slides under a pen."""
        self._from = self._to = self.shown
        self._rest.stop()
        self._glide.run(0)

    def shift(self, at: QPointF, by: QPointF, zoom: float) -> None:
        shown, scale, pivot = self.shown, self.frame.m11(), QPointF(*self.on_sheet(at))
        side = min(max(shown.width() / max(zoom, 0.01), _CLOSEST), self.whole.width())
        centre = pivot + (shown.center() - by / scale - pivot) * (side / shown.width())
        self._rest.start()
        self.glide_to(square(centre, side), 0)

    def _allowed(self, area: QRectF) -> QRectF:
        side = min(max(area.width(), _CLOSEST), self.whole.width())
        # Up close, the sheet's edge may come some way in, to leave room for a hand and for handles.
        edge = side / 2 - _MARGIN - min((self.whole.width() - side) / 4, side / 4)
        x, y = (min(max(value, edge), self._size - edge) for value in (area.center().x(), area.center().y()))
        return square(QPointF(x, y), side)


def around(draft: Draft, stars: list[Placed]) -> QRectF:
    systems = [placed.footprint for star in stars for placed in (star, *draft.sheet.systems[star])]
    reach = _AROUND_A_STAR
    return rect_of(tuple(shapely.total_bounds(systems).tolist())).adjusted(-reach, -reach, reach, reach)


def working_area(draft: Draft) -> QRectF:
    """The card's quadrant, or for a planet the stars that it could orbit."""
    if draft.kind.form == "planet" and draft.sheet.systems:
        return around(draft, list(draft.sheet.systems))
    return quadrant_rect(draft.rules, draft.offer.quadrant).adjusted(-4, -4, 4, 4)
