"""The sheet under the pen. Ink goes straight into a kept picture, so a point costs the same on any sheet."""

from dataclasses import replace

import numpy as np
import shapely
from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, QTimer
from PySide6.QtGui import (
    QImage,
    QKeyEvent,
    QNativeGestureEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QTransform,
    QWheelEvent,
)
from PySide6.QtWidgets import QApplication, QWidget

from cosmos_gui.art import objects
from cosmos_gui.art.board import about_object
from cosmos_gui.art.easel import Easel, square
from cosmos_gui.art.sheet import DOODLE_PEN
from cosmos_gui.art.theme import INKS
from cosmos_gui.core.words import tr
from cosmos_gui.ink import pen
from cosmos_gui.ink.strokes import Point, Stroke, ellipse_through
from cosmos_gui.table.scanner import MOST_POINTS
from cosmos_gui.ui.kit.panel import Panel
from cosmos_gui.ui.universe import camera, grips, keys, marks
from cosmos_gui.ui.universe.hand import Hand
from cosmos_gui.ui.universe.layers import Layers
from cosmos_gui.ui.universe.pointer import Pointer
from cosmos_gui.universe.moves import Doodle

_HOLD = 550  # Milliseconds of rest that turn a rough loop into an ellipse.
_TREMOR = 4  # Pixels.
_ERASER = 7  # Design units.


class Canvas(QWidget):
    def __init__(self, panel: Panel, hand: Hand) -> None:
        super().__init__(panel)
        self.shell, self.hand = panel.shell, hand
        self.camera = camera.Camera(self, hand.view.rules.sheet.size, self.redraw)
        self.pointer = Pointer(self)
        self._layers = Layers(self, self.shell, hand, self.camera)
        self._scene = QImage()
        self._scene_for: object = None
        self._stale = True
        self._option: str | None = None
        self._pen_at: QPointF | None = None
        # What the pointer is doing: inking, pulling a drawing about, or erasing.
        self._ink: list[Point] | None = None
        self._pull: grips.Pull | None = None
        self._erasing: Point | None = None
        self._tip = self._anchor = QPointF()
        self._nib, self._pressure = QPen(), 0.5
        self._to_sheet, self._pen_pixels = QTransform(), 1.0
        self._ellipse: Stroke | None = None
        self._before = hand.kept
        self._hold = QTimer(self, singleShot=True, interval=_HOLD)
        self._hold.timeout.connect(self._held)
        self.setAccessibleName(tr("Your sheet"))
        self.setAccessibleDescription(keys.help_text())
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)
        self.setCursor(Qt.CursorShape.CrossCursor)
        self.setMouseTracking(True)
        self.setTabletTracking(True)
        self.setAttribute(Qt.WidgetAttribute.WA_AcceptTouchEvents)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        hand.changed.connect(self._follow)
        hand.stirred.connect(self.redraw)
        if near := getattr(QApplication.instance(), "pen_near", None):
            near.connect(self._pen_near)
        self._follow()

    def _pen_near(self, near: bool) -> None:
        self.pointer.proximity(near)

    def _follow(self) -> None:
        if self.hand.option != self._option:
            self._option = self.hand.option
            self.look_at(camera.working_area(self.hand.draft))
        self.redraw()

    def look_at(self, area: QRectF) -> None:
        self.camera.glide_to(area, self.shell.lasting(260))

    def zoom(self, factor: float) -> None:
        draft, shown = self.hand.draft, self.camera.shown
        middle = shown.center() if draft.empty or factor < 1 else QPointF(*draft.disc[0])
        self.look_at(square(middle, shown.width() / factor))

    def redraw(self) -> None:
        self._stale = True
        self.update()

    @property
    def _unit(self) -> float:
        """A design unit in millimetres."""
        return self.shell.unit / self.camera.frame.m11()

    def event(self, event: QEvent) -> bool:
        if (
            isinstance(event, QNativeGestureEvent)
            and event.gestureType() == Qt.NativeGestureType.ZoomNativeGesture
        ):
            self.shift(event.position(), QPointF(), 1 + event.value())
            return True
        if event.type() == QEvent.Type.FocusIn:
            self.shell.explain(keys.help_text())
        return (hasattr(self, "_hold") and self.pointer.take(event)) or super().event(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        if event.phase() == Qt.ScrollPhase.NoScrollPhase or event.modifiers():
            self.shift(event.position(), QPointF(), 1.0015 ** event.angleDelta().y())
        else:
            self.shift(event.position(), QPointF(event.pixelDelta()), 1)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.ignore()

    def shift(self, at: QPointF, by: QPointF, zoom: float) -> None:
        if self._ink is None:
            self.camera.shift(at, by, zoom)

    def carry(self, on_screen: QPointF, dropped: bool) -> bool:
        """A picture pulled from a card. Returns whether it is over the sheet."""
        at = self.mapFromGlobal(on_screen)
        over = QRectF(self.rect()).contains(at)
        if over:
            (self.hand.keep if dropped else self.hand.try_out)(
                self.hand.draft.stamped(self.camera.on_sheet(at))
            )
        elif self.hand.draft is not self.hand.kept:
            self.hand.revert()
        return over

    def hover(self, at: QPointF | None, pen: bool) -> None:
        hand = self.hand
        self._explain(at)
        if hand.tool == "drag" and hand.picked and hand.kept.empty and self._pull is None:
            if at is not None:
                hand.try_out(hand.kept.stamped(self.camera.on_sheet(at)))
            elif hand.draft is not hand.kept:
                hand.revert()
        elif pen or self._pen_at is not None:
            self._move_crosshair(at if pen else None)

    def _explain(self, at: QPointF | None) -> None:
        if not self.hasFocus():
            spot = None if at is None else QPointF(*self.camera.on_sheet(at))
            self.shell.explain("" if spot is None else about_object(self.hand.view, self.hand.seat, spot))

    def _move_crosshair(self, at: QPointF | None) -> None:
        side = max(self.hand.draft.kind.span * self.camera.frame.m11(), 20 * self.shell.unit) + 8
        for spot in (self._pen_at, at):
            if spot is not None:
                self.update(square(spot, side).toAlignedRect())
        self._pen_at = at

    def begin(self, at: QPointF, pressure: float, erasing: bool) -> None:
        if self.camera.moving:
            self.camera.stop()
            self.redraw()
        self._move_crosshair(None)
        hand, point = self.hand, self.camera.on_sheet(at)
        self._before = hand.kept
        if erasing or hand.tool == "erase":
            self._erasing = point
            hand.try_out(hand.kept.erased(point, point, _ERASER * self._unit))
        elif not hand.picked and hand.tool != "doodle":
            self._explain(at)
            hand.say(tr("Pick a card first: it says what you may draw."))
        elif not hand.kept.empty and (pull := grips.pull_from(hand, point, self._unit)):
            self._pull = pull
        elif hand.tool == "drag":
            sketched = not hand.kept.empty and not hand.kept.dragged
            self._pull = grips.moving(hand.kept, point) if sketched else hand.kept.stamped
            hand.try_out(self._pull(point))
        else:
            self._start_ink(at, pressure)

    def _start_ink(self, at: QPointF, pressure: float) -> None:
        hand, theme = self.hand, self.shell.settings.theme
        self._compose()
        colour = INKS.get(hand.ink, INKS["silver"] if hand.tool == "doodle" else hand.draft.kind.colour)
        self._nib = QPen(theme.ink(colour), 1, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap)
        self._ink, self._tip, self._anchor, self._pressure = [], at, at, 0.5
        nib = DOODLE_PEN if hand.tool == "doodle" else hand.draft.rules.sheet.pen
        self._to_sheet, self._pen_pixels = self.camera.frame.inverted()[0], nib * self.camera.frame.m11()
        # The first point is painted lightly, since some pens land at full pressure.
        self._add_ink(at, pressure, min(pressure, 0.3))

    def _add_ink(self, at: QPointF, pressure: float, shown: float) -> None:
        assert self._ink is not None
        spot = self._to_sheet.map(at)
        self._ink.append((spot.x(), spot.y(), pressure))
        self._pressure = min(shown, 1) or self._pressure
        width = self._pen_pixels * pen.weight(self._pressure)
        self._nib.setWidthF(width)
        with QPainter(self._scene) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(self._nib)
            painter.drawLine(self._tip, at + QPointF(0.01, 0))
        self.update(QRectF(self._tip, at).normalized().adjusted(-width, -width, width, width).toAlignedRect())
        self._tip = at

    def extend(self, at: QPointF, pressure: float) -> None:
        if self._ink is not None:
            if (at - self._anchor).manhattanLength() > _TREMOR:
                self._anchor = at
                self._hold.start()
                if self._ellipse:
                    self._ellipse = None
                    self.update()
            self._add_ink(at, pressure, pressure)
            return
        point = self.camera.on_sheet(at)
        if self._pull:
            size = self.hand.view.rules.sheet.size
            self.hand.try_out(self._pull(tuple(min(max(value, -5), size + 5) for value in point)))
        elif self._erasing:
            self.hand.try_out(self.hand.draft.erased(self._erasing, point, _ERASER * self._unit))
            self._erasing = point

    def _held(self) -> None:
        if self._ink and self.hand.tool == "sketch" and self.hand.draft.kind.looks in ("round", "ringed"):
            self._ellipse = ellipse_through(tuple(self._ink))
            self.update()

    def end(self) -> None:
        hand, ink, ellipse, changed = self.hand, self._ink, self._ellipse, self._pull or self._erasing
        self._rest()
        if changed:
            hand.keep(hand.draft)
        elif ink and not self._zooms_to_a_star(ink):
            stroke = ellipse or pen.tidied(tuple(ink), 1 / self.camera.frame.m11())
            if hand.draft.move.ink_points + len(stroke) > MOST_POINTS - 500:
                hand.say(tr("That is more ink than one drawing can hold. Undo a few strokes."))
            elif hand.tool == "doodle":
                hand.keep(replace(hand.draft, doodles=(*hand.draft.doodles, Doodle(stroke, hand.ink))))
            else:
                hand.sketch(stroke)

    def _zooms_to_a_star(self, ink: list[Point]) -> bool:
        draft = self.hand.draft
        if (
            self.hand.tool != "sketch"
            or draft.kind.form != "planet"
            or np.ptp(ink, axis=0)[:2].max() > 5 * self._unit
        ):
            return False
        stars = [s for s in draft.sheet.systems if shapely.dwithin(s.body, shapely.Point(ink[0][:2]), 0.5)]
        if stars:
            self.look_at(camera.around(draft, stars[:1]))
        return bool(stars)

    def _rest(self) -> None:
        self._ink = self._pull = self._erasing = self._ellipse = None
        self._hold.stop()
        self.redraw()

    def abandon(self) -> None:
        self._rest()
        self.hand.revert()

    def retract(self) -> None:
        if self.hand.kept is not self._before and self.hand.can_undo:
            self.hand.undo()

    def _compose(self) -> None:
        look = self._layers.look
        if self._ink is None and (self._stale or self._scene_for != look):
            self._scene, self._scene_for, self._stale = self._layers.scene(), look, False

    def focusInEvent(self, event: QEvent) -> None:
        self.redraw()

    def focusOutEvent(self, event: QEvent) -> None:
        self.redraw()

    def paintEvent(self, event: QPaintEvent) -> None:
        self._compose()
        with QPainter(self) as painter:
            painter.drawImage(0, 0, self._scene)
        if self._pen_at is None and not self._ellipse:
            return
        with Easel(self, self.shell.settings.theme) as easel:
            easel.setTransform(self.camera.frame)
            if self._ellipse:
                objects.paint_strokes(
                    easel, [self._ellipse], easel.theme.accent, self.hand.draft.rules.sheet.pen
                )
            elif self._pen_at is not None:
                at = self.camera.on_sheet(self._pen_at)
                marks.paint_crosshair(easel, QPointF(*at), 9 * self._unit)
                if self.hand.picked and self.hand.tool == "sketch" and self.hand.draft.empty:
                    marks.paint_key_outline(easel, self.hand.draft, at, self._unit)
