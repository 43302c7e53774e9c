"""Turns the mouse, the pen and fingers into taps, drags and camera moves on a chart."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from PySide6.QtCore import QEvent, QLineF, QPointF, Qt, QTimer
from PySide6.QtGui import (
    QEventPoint,
    QInputDevice,
    QMouseEvent,
    QNativeGestureEvent,
    QTouchEvent,
    QWheelEvent,
)

from cosmos_gui.art.twinkle.chart import ChartScene
from cosmos_gui.core.game import Refused
from cosmos_gui.core.words import tr
from cosmos_gui.present.twinkle.editor import about_spot
from cosmos_gui.twinkle.editor import drags
from cosmos_gui.twinkle.editor.chart import Chart
from cosmos_gui.twinkle.editor.drags import ChartDrag, Drop, Spot
from cosmos_gui.twinkle.engine.layout import Position
from cosmos_gui.twinkle.engine.outlook import signed
from cosmos_gui.ui.input.gestures import Gesture, is_wide
from cosmos_gui.ui.input.wheel import Wheel
from cosmos_gui.ui.twinkle.board.view import ChartView
from cosmos_gui.ui.widgets.panel import Panel

Button = Qt.MouseButton
Held = Qt.KeyboardModifier
Cursor = Qt.CursorShape
# In design units, for a pointer and for a finger: how far a tap may wander, and how far it may miss.
_WOBBLE, _SLACK = (7, 14), (3, 12)
_HOLD = 550  # Milliseconds.
_EDGE, _EDGE_STEP = 14, 7


@dataclass
class _Press:
    at: QPointF
    place: Position
    spot: Spot | None
    button: Button
    extending: bool = False
    finger: bool = False
    panning: bool = False
    moved: bool = False
    tapping: bool = True  # Whether letting go in the same place is a tap.
    held: bool = False


class ChartInput(ChartView):
    dropped: Callable[[Callable[[], Drop]], None]  # The drop may be refused.
    doubled: Callable[[str], None]
    asked: Callable[[Spot | None, Position, QPointF], None]  # For a menu.
    worth: Callable[[Chart], int]
    spare: str

    def __init__(self, parent: Panel) -> None:
        super().__init__(parent)
        self.hand = False  # Whether a drag in the open pans, as a finger's does.
        self._press: _Press | None = None
        self._drag: ChartDrag | None = None
        self._offered: dict[Spot, str] = {}
        self._at = QPointF()
        self._pinch: QLineF | None = None
        self._touching = False
        self._wheel = Wheel()
        self._gesture = Gesture(self.cancel, self.cancel)
        self._hold = QTimer(self, singleShot=True, interval=_HOLD)
        self._hold.timeout.connect(self._held)
        self._edge = QTimer(self, interval=16)
        self._edge.timeout.connect(self._creep)
        self.setMouseTracking(True)
        self.setAttribute(Qt.WidgetAttribute.WA_AcceptTouchEvents)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)
        self.setAccessibleName(tr("The sky"))

    @property
    def pointer(self) -> Position | None:
        """Where the mouse is, if it is here."""
        return self.camera.place(self._at) if self.underMouse() and not self._touching else None

    def carry(self, die: str, on_screen: QPointF, dropped: bool) -> None:
        """A die from the supply. The supply's tile holds the gesture."""
        at = self.locate(on_screen)
        if self._drag is None and self.look:
            self._drag = drags.Bringing(self.look.chart, die)
        self._follow(at)
        if dropped and self.area.contains(at):
            self._let_go(at)
        elif dropped:
            self.cancel()

    def cancel(self) -> None:
        self._press = self._drag = self._pinch = self.dragged = self.tag = None
        self._offered = {}
        self._hold.stop()
        self._edge.stop()
        self.shell.gestures.end(self._gesture)
        self.unsetCursor()
        self.update()

    def _spot(self, at: QPointF, finger: bool = False) -> Spot | None:
        if self.look is None:
            return None
        chart, camera = self.look.chart, self.camera
        among = [spot for spot in drags.spots(chart) if self.look.handles or spot.kind == "star"]
        return drags.spot_at(chart, camera.place(at), among, _SLACK[finger] / camera.scale)

    def _begin(self, at: QPointF, button: Button, held: Held, finger: bool = False) -> _Press:
        self.shell.screen_now.setFocus()
        self.shell.gestures.begin(self._gesture)
        spot, extending = self._spot(at, finger), bool(held & (Held.ShiftModifier | Held.ControlModifier))
        in_the_open = spot is None and not extending
        panning = (
            button != Button.LeftButton
            or bool(held & Held.AltModifier)
            or not (self.look and self.look.handles)
            or (in_the_open and (finger or self.hand))
        )
        self._at, self._press = (
            at,
            _Press(at, self.camera.place(at), spot, button, extending, finger, panning),
        )
        if finger:
            self._hold.start()
        return self._press

    def _held(self) -> None:
        """A finger that rests asks for the menu when it lifts, or boxes a selection if it moves on."""
        if (press := self._press) and not press.moved:
            press.held, press.panning = True, press.panning and not (self.look and self.look.handles)
            self.tag = (
                press.at,
                tr("Lift for the menu") if press.spot else tr("Lift for the menu, or drag a box"),
                True,
            )
            self.update()

    def _move(self, at: QPointF) -> None:
        if (press := self._press) is None:
            return
        if not press.moved and QLineF(press.at, at).length() <= _WOBBLE[press.finger]:
            return
        if not press.moved and not press.panning and self.look:
            self._drag = self._drag_for(press, self.look)
        press.moved = True
        if press.panning:
            self.setCursor(Cursor.ClosedHandCursor)
            self.shift(at, at - self._at)
        self._follow(at)

    def _drag_for(self, press: _Press, look: ChartScene) -> ChartDrag:
        chart, spot = look.chart, press.spot
        kept = look.selected if press.extending else frozenset()
        if spot is None:
            return drags.Boxing(chart, press.place, kept)
        if spot.kind == "port":
            return drags.Wiring(chart, spot.name, self.spare)
        if spot.kind == "link":
            return drags.pick_up(chart, spot.name, press.place, self.spare)
        return drags.Moving(
            chart, look.selected if spot.name in look.selected else kept | {spot.name}, press.place
        )

    def _follow(self, at: QPointF) -> None:
        self._at = at
        if (drag := self._drag) is None or self.look is None:
            return
        place = self.camera.place(at)
        aim, sight, inside = drag.aim(place), drag.sight(place), self.area.contains(at)
        targets = {spot: not offer.objection for spot, offer in drag.offers.items()}
        selected = frozenset(sight.moved) or (frozenset() if targets else self.look.selected)
        self.dragged = replace(
            self.look, selected=selected, link=None, last=None, targets=targets, aim=aim, sight=sight
        )
        words = self._offer(drag, aim) if aim else sight.words
        self.tag = (at, words, aim is None or targets[aim]) if words and inside else None
        if self._press and not self._edge.isActive():
            self._edge.start()
        self.update()

    def _offer(self, drag: ChartDrag, spot: Spot) -> str:
        offer = drag.offers[spot]
        if spot not in self._offered:
            try:
                drop = offer.take()
                gain = self.worth(drop.chart) - self.worth(drag.chart)
                words = offer.words if drop.unsure else f"{offer.words}: {signed(gain)}"
            except Refused as refused:
                words = refused.refusal.message
            self._offered[spot] = offer.objection or words
        return self._offered[spot]

    def _creep(self) -> None:
        """At the board's edge, a drag pulls more of the chart into view."""
        at, box = self._at, self.area.adjusted(_EDGE, _EDGE, -_EDGE, -_EDGE)
        way = QPointF(
            (at.x() < box.left()) - (at.x() > box.right()), (at.y() < box.top()) - (at.y() > box.bottom())
        )
        if not way.isNull():
            self.shift(at, way * _EDGE_STEP)
            self._follow(at)

    def _end(self, at: QPointF) -> None:
        press = self._press
        if self._drag:
            self._let_go(at)
            return
        self.cancel()
        if press is None or press.moved:
            return
        if press.held or press.button == Button.RightButton:
            self.asked(press.spot, press.place, self.mapToGlobal(at * self.shell.unit))
        elif press.tapping and press.button == Button.LeftButton:
            self.tapped(press.spot, press.extending)

    def _let_go(self, at: QPointF) -> None:
        drag, self._drag, self._press = self._drag, None, None
        area = self.area  # A die let go beyond the edge stays where it can be seen.
        at = QPointF(min(max(at.x(), area.left()), area.right()), min(max(at.y(), area.top()), area.bottom()))
        place = self.camera.place(at)
        if drag:
            self.dropped(lambda: drag.drop(place))
        self.cancel()

    def _local(self, position: QPointF) -> QPointF:
        return position / self.shell.unit

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if _echoes_a_touch(event):
            return
        if self._press is None or event.buttons() == event.button():
            self.cancel()
            self._begin(self._local(event.position()), event.button(), event.modifiers())
        elif event.deviceType() != QInputDevice.DeviceType.Stylus:  # A finger may brush the barrel's button.
            self.cancel()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)
        if not _echoes_a_touch(event):
            self._double()

    def _double(self) -> None:
        press = self._press
        if press and press.spot and not (press.panning or press.extending):
            press.tapping = False
            if press.spot.kind == "star":
                self.doubled(press.spot.name)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if _echoes_a_touch(event):
            return
        at, self._touching = self._local(event.position()), False
        if self._press:
            self._move(at)
            return
        self._at = at
        self.point_at(spot := self._spot(at))
        shapes = {
            "star": Cursor.OpenHandCursor,
            "port": Cursor.CrossCursor,
            "link": Cursor.PointingHandCursor,
        }
        self.setCursor(
            shapes[spot.kind] if spot else Cursor.OpenHandCursor if self.hand else Cursor.ArrowCursor
        )
        self.shell.explain("" if self.still else about_spot(spot))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self._press and not _echoes_a_touch(event) and not event.buttons() & self._press.button:
            self._end(self._local(event.position()))

    def leaveEvent(self, event: QEvent) -> None:
        self.point_at(None)
        self.shell.explain("")

    def hideEvent(self, event: QEvent) -> None:
        self.cancel()

    def wheelEvent(self, event: QWheelEvent) -> None:
        pan, zoom = self._wheel.read(event)
        self.shift(self._local(event.position()), self._local(pan), zoom)
        self._follow(self._at)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QTouchEvent) and event.deviceType() == QInputDevice.DeviceType.TouchScreen:
            self._touch(event)
        elif isinstance(event, QNativeGestureEvent):
            if event.gestureType() == Qt.NativeGestureType.ZoomNativeGesture:
                self.shift(self._local(event.position()), QPointF(), 1 + event.value())
        else:
            return super().event(event)
        event.accept()
        return True

    def _touch(self, event: QTouchEvent) -> None:
        mine = self._pinch is not None or bool(self._press and self._press.finger)
        if event.type() == QEvent.Type.TouchCancel or self.shell.gestures.pen_near or is_wide(event):
            if mine:
                self.cancel()
            return
        self._touching = True
        down = [self._local(p.position()) for p in event.points() if p.state() != QEventPoint.State.Released]
        if len(down) > 1:
            was, now = self._pinch, QLineF(down[0], down[1])
            self.cancel()
            self._pinch = now
            if was and event.isUpdateEvent():
                self.shift(
                    was.center(), now.center() - was.center(), max(now.length(), 1) / max(was.length(), 1)
                )
        elif event.type() == QEvent.Type.TouchBegin and down:
            self._begin(down[0], Button.LeftButton, event.modifiers(), finger=True)
            if self.shell.gestures.second_click:
                self._double()
        elif self._pinch:
            self.cancel()
        elif mine and down:
            self._move(down[0])
        elif mine:
            self._end(self._local(event.points()[0].position()))


def _echoes_a_touch(event: QMouseEvent) -> bool:
    return event.deviceType() == QInputDevice.DeviceType.TouchScreen
