"""A photo with four corners to drag onto its sheet."""

from collections.abc import Callable

from PySide6.QtCore import QLineF, QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QImage, QKeyEvent, QMouseEvent, QPainterPath, QPaintEvent, QPolygonF
from PySide6.QtWidgets import QWidget

from cosmos_gui.art.easel import CENTRE, Easel, inset, square
from cosmos_gui.art.theme import faded
from cosmos_gui.core.words import tr
from cosmos_gui.ui.input.gestures import Gesture
from cosmos_gui.ui.widgets.layout import centred
from cosmos_gui.ui.widgets.page import ARROWS
from cosmos_gui.ui.widgets.shell import Shell
from cosmos_gui.ui.widgets.tile import easel_on

Quad = tuple[tuple[float, float], ...]
START: Quad = ((0.2, 0.2), (0.8, 0.2), (0.8, 0.8), (0.2, 0.8))
_HANDLE = 17
_LENS, _ZOOM = 64, 3


class Corners(QWidget):
    """A press moves the nearest corner. With keys, Space picks the next and the arrows move it."""

    def __init__(self, shell: Shell, parent: QWidget) -> None:
        super().__init__(parent)
        self.shell = shell
        self.photo, self.quad = QImage(), START
        self.moved: Callable[[Quad], None] | None = None
        self._corner = 0
        self._drag: tuple[QPointF, Quad] | None = None  # From the pointer to the corner, and where all were.
        self._gesture = Gesture(self._cancel, self._cancel)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCursor(Qt.CursorShape.CrossCursor)
        self.setAccessibleName(tr("The sheet's corners. Space picks one, and the arrow keys move it."))

    @property
    def dragging(self) -> bool:
        return self._drag is not None

    @property
    def frame(self) -> QRectF:
        """Where the photo is, in design units."""
        area = inset(
            QRectF(0, 0, self.width() / self.shell.unit, self.height() / self.shell.unit), _HANDLE + 2
        )
        size = QSizeF(self.photo.size()).scaled(area.size(), Qt.AspectRatioMode.KeepAspectRatio)
        return centred(area, size.width(), size.height())

    def _points(self) -> list[QPointF]:
        frame = self.frame
        return [frame.topLeft() + QPointF(x * frame.width(), y * frame.height()) for x, y in self.quad]

    def _put(self, at: QPointF) -> None:
        frame = self.frame
        shares = (at.x() - frame.x()) / max(frame.width(), 1), (at.y() - frame.y()) / max(frame.height(), 1)
        x, y = (min(max(share, 0), 1) for share in shares)
        self.quad = tuple((x, y) if number == self._corner else old for number, old in enumerate(self.quad))
        self.update()

    def _settle(self) -> None:
        self.shell.gestures.end(self._gesture)
        self._drag = None
        self.update()
        if self.moved:
            self.moved(self.quad)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() != Qt.MouseButton.LeftButton:
            self.shell.gestures.cancel()
            return
        self.shell.gestures.begin(self._gesture)
        at, points = event.position() / self.shell.unit, self._points()
        self._corner = min(range(4), key=lambda number: QLineF(at, points[number]).length())
        held = QLineF(at, points[self._corner]).length() <= _HANDLE * 1.5
        self._drag = points[self._corner] - at if held else QPointF(), self.quad
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._drag:
            self._put(event.position() / self.shell.unit + self._drag[0])

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self._drag and event.button() == Qt.MouseButton.LeftButton:
            self._settle()

    def _cancel(self) -> None:
        if self._drag:
            self.quad, self._drag = self._drag[1], None
            self.update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self._drag:
            self.shell.gestures.cancel()
        elif event.key() == Qt.Key.Key_Space:
            self._corner = (self._corner + 1) % 4
            self.update()
        elif event.key() in ARROWS:
            step = 12 if event.modifiers() & Qt.KeyboardModifier.ShiftModifier else 2
            self._put(self._points()[self._corner] + QPointF(*ARROWS[event.key()]) * step)
            self._settle()
        else:
            event.ignore()

    def paintEvent(self, event: QPaintEvent) -> None:
        easel, box = easel_on(self, self.shell)
        with easel:
            theme, frame, points = easel.theme, self.frame, self._points()
            easel.drawImage(frame, self.photo)
            outside = QPainterPath()
            outside.addRect(frame)
            outside.addPolygon(QPolygonF(points))
            easel.fillPath(outside, faded("#000000", 0.4))
            easel.style(None, theme.accent, 2)
            easel.drawPolygon(QPolygonF(points))
            for number, point in enumerate(points):
                active = number == self._corner and self.hasFocus()
                easel.disc(
                    point, _HANDLE, faded(theme.accent, 0.25), theme.text if active else theme.accent, 3
                )
                easel.disc(point, 2, theme.accent)
            easel.tag((points[0] + points[1]) / 2, tr("Top"), theme.accent, box)
            if self._drag:
                self._paint_lens(easel, box, points[self._corner])

    def _paint_lens(self, easel: Easel, box: QRectF, at: QPointF) -> None:
        """A finger or a pointer hides the very spot that it is placing."""
        centre = at + QPointF(0, _LENS * (1.6 if at.y() < 2.7 * _LENS else -1.6))
        centre.setX(min(max(centre.x(), _LENS + 2), box.right() - _LENS - 2))
        lens, frame = QPainterPath(), self.frame
        lens.addEllipse(centre, _LENS, _LENS)
        easel.save()
        easel.setClipPath(lens)
        easel.fillRect(box, easel.theme.table)
        easel.drawImage(QRectF(centre + (frame.topLeft() - at) * _ZOOM, frame.size() * _ZOOM), self.photo)
        easel.restore()
        easel.disc(centre, _LENS, None, easel.theme.accent, 3)
        easel.text(square(centre, 30), "+", 26, easel.theme.accent, CENTRE)
