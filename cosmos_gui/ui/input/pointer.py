"""Turns what pens, mice and fingers report into strokes, pans and pinches. Real drivers misreport a lot."""

import math
from dataclasses import dataclass, field
from typing import Literal, Protocol

from PySide6.QtCore import QEvent, QLineF, QPointF, Qt
from PySide6.QtGui import QInputDevice, QMouseEvent, QPointingDevice, QTabletEvent, QTouchEvent

from cosmos_gui.ui.input.gestures import Gesture, Gestures, is_wide, now

Source = Literal["pen", "mouse", "touch"]
Kind, Button, Device = QEvent.Type, Qt.MouseButton, QInputDevice.DeviceType
_TABLET = (Kind.TabletPress, Kind.TabletMove, Kind.TabletRelease)
_MOUSE = (Kind.MouseButtonPress, Kind.MouseButtonDblClick, Kind.MouseMove, Kind.MouseButtonRelease)
_TOUCH = (Kind.TouchBegin, Kind.TouchUpdate, Kind.TouchEnd, Kind.TouchCancel)
_BARREL = Button.RightButton | Button.MiddleButton

# Seconds after a pen event during which a mouse event is its echo, and a touch is a palm.
_ECHO, _PALM = 0.35, 3.0
# Seconds within which a second tap is the first again, and a touch before the pen was the hand landing.
_BOUNCE, _LANDING = 0.08, 0.6
_WRITING, _SHADING = 30, 60  # Degrees from upright.
_STILL = 2.5  # Pixels.
_LIFTED = 4  # Reports with neither button nor pressure that mean a release was lost.


class Surface(Protocol):
    @property
    def inking(self) -> bool:
        """Whether the pointer is drawing a line, and not pulling or erasing something."""

    def begin(self, at: QPointF, pressure: float, erasing: bool) -> None: ...
    def extend(self, at: QPointF, pressure: float) -> None: ...
    def end(self) -> None: ...
    def abandon(self) -> None: ...
    def retract(self) -> None:
        """The stroke that has just ended was a palm."""

    def hover(self, at: QPointF | None, pen: bool) -> None: ...
    def shift(self, at: QPointF, by: QPointF, zoom: float) -> None: ...


@dataclass
class _Contact:
    source: Source
    start: QPointF
    last: QPointF
    panning: bool = False
    doubtful: bool = False  # Counts only if it moves.
    moved: bool = False
    pressed: bool = False
    lifted: int = 0


@dataclass
class Pointer:
    surface: Surface
    gestures: Gestures
    tilt: float = 0  # Of the pen that is drawing, from 0 as it is held to write, to 1 as it is held to shade.
    _contact: _Contact | None = None
    _pen_at: float = -math.inf
    _pen_left_at: float = -math.inf
    _touch_at: float = -math.inf
    _pen_has_pressure: bool = False
    _ended: tuple[float, _Contact] | None = None
    _fingers: dict[int, QPointF] = field(default_factory=dict)
    _touch_spent: bool = False  # Nothing more is drawn until every finger has lifted.

    def __post_init__(self) -> None:
        self._gesture = Gesture(self._settle, self._drop)

    def _settle(self) -> None:
        if self.surface.inking:
            self.lift()
        else:
            self._drop()

    def take(self, event: QEvent) -> bool:
        """Whether the event was a pointer's, and is dealt with."""
        kind = event.type()
        if kind in _TABLET and isinstance(event, QTabletEvent):
            self._tablet(event)
        elif kind in _MOUSE and isinstance(event, QMouseEvent):
            self._mouse(event)
        elif kind in _TOUCH and isinstance(event, QTouchEvent):
            self._touch(event)
        elif kind in (Kind.TabletEnterProximity, Kind.TabletLeaveProximity):
            self.proximity(kind == Kind.TabletEnterProximity)
        else:
            if kind in (Kind.WindowDeactivate, Kind.FocusOut, Kind.Hide):
                self.lift()
            elif kind == Kind.Leave:
                self.surface.hover(None, False)
            return False
        event.accept()
        return True

    @property
    def busy(self) -> bool:
        return self._contact is not None

    def proximity(self, near: bool) -> None:
        if near:
            self._pen_arrives()
            return
        self._pen_left_at = now()
        if self._contact and self._contact.source == "pen":
            self._contact.doubtful = True
            self.lift()
        self.surface.hover(None, True)

    def _let_go(self) -> _Contact | None:
        contact, self._contact = self._contact, None
        self.gestures.end(self._gesture)
        return contact

    def lift(self) -> None:
        contact = self._let_go()
        if contact is None or contact.panning:
            return
        weightless = contact.source == "pen" and self._pen_has_pressure and not contact.pressed
        if weightless or (contact.doubtful and not contact.moved):
            self.surface.abandon()
        else:
            self._ended = now(), contact
            self.surface.end()

    def _drop(self) -> None:
        contact = self._let_go()
        if contact and not contact.panning:
            self.surface.abandon()

    def _land(
        self, source: Source, at: QPointF, pressure: float = 0, erasing: bool = False, panning: bool = False
    ) -> None:
        self.gestures.settle()
        self.tilt *= source == "pen"
        self._contact = contact = _Contact(source, at, at, panning, pressed=pressure > 0)
        if source == "pen":
            again = self._ended and now() - self._ended[0] < _BOUNCE and _near(self._ended[1].last, at)
            contact.doubtful = bool(again) or now() - self._pen_left_at < _BOUNCE
        if not panning:
            self.surface.begin(at, pressure, erasing)
        if self._contact:
            self.gestures.begin(self._gesture)

    def _slide(self, contact: _Contact, at: QPointF, pressure: float = 0) -> None:
        last, contact.last = contact.last, at
        contact.moved = contact.moved or not _near(contact.start, at)
        contact.pressed = contact.pressed or pressure > 0
        if contact.panning:
            self.surface.shift(at, at - last, 1)
        else:
            self.surface.extend(at, pressure)

    def _pen_arrives(self) -> None:
        self._pen_at = now()
        if self._contact and self._contact.source == "touch":
            self._drop()
        elif self._ended and self._ended[1].source == "touch" and now() - self._ended[0] < _LANDING:
            self._ended = None
            self.surface.retract()

    def _tablet(self, event: QTabletEvent) -> None:
        self._pen_arrives()
        lean = math.hypot(event.xTilt(), event.yTilt())
        self.tilt = min(max((lean - _WRITING) / (_SHADING - _WRITING), 0), 1)
        kind, at, pressure, buttons = event.type(), event.position(), event.pressure(), event.buttons()
        contact = self._contact if self._contact and self._contact.source == "pen" else None
        if contact is None:
            held = buttons | event.button()
            if kind == Kind.TabletPress and (held or pressure > 0):
                self._drop()  # A mouse press that came first was this one's echo.
                erasing = event.pointerType() == QPointingDevice.PointerType.Eraser
                self._land("pen", at, pressure, erasing, panning=bool(held & _BARREL))
            elif self._contact is None:
                self.surface.hover(at, True)
        elif contact.panning:
            if (kind == Kind.TabletRelease and not buttons & _BARREL) or not (buttons or pressure):
                self.lift()
                if buttons & Button.LeftButton and not contact.moved:  # It landed with the barrel brushed.
                    self._land("pen", at, pressure)
            elif kind == Kind.TabletMove:
                self._slide(contact, at)
        elif kind == Kind.TabletRelease:
            # Windows Ink swaps the tip for the barrel button and back, and Qt calls one of those a release.
            if not (buttons & Button.LeftButton or (buttons & _BARREL and pressure > 0)):
                self._pen_has_pressure = self._pen_has_pressure or contact.pressed
                self.lift()
        elif buttons & Button.LeftButton or pressure > 0 or not contact.pressed:
            contact.lifted = 0
            self._slide(contact, at, pressure)
        else:
            contact.lifted += 1
            if contact.lifted >= _LIFTED:
                self.lift()

    def _mouse(self, event: QMouseEvent) -> None:
        source: Source = "touch" if event.deviceType() == Device.TouchScreen else "mouse"
        contact, kind, at = self._contact, event.type(), event.position()
        if contact is None:
            if self._is_an_echo(source):
                return
            if kind in (Kind.MouseButtonPress, Kind.MouseButtonDblClick):
                self._land(source, at, panning=bool(event.button() & _BARREL))
            elif kind == Kind.MouseMove:
                self.surface.hover(at, False)
        elif contact.source == source and not self._fingers:
            if not event.buttons() & (_BARREL if contact.panning else Button.LeftButton):
                self.lift()
            elif kind == Kind.MouseMove:
                self._slide(contact, at)
            elif source == "mouse" and event.button() == Button.RightButton and not contact.panning:
                self._drop()

    @property
    def _pen_is_near(self) -> bool:
        return now() - self._pen_at < _PALM or self.gestures.pen_near

    def _is_an_echo(self, source: Source) -> bool:
        if source == "touch":
            # Windows repeats every touch as a mouse, some only after the finger has lifted.
            return self._pen_is_near or self._touch_at > -math.inf
        return now() - max(self._pen_at, self._touch_at) < _ECHO or bool(self._fingers)

    def _touch(self, event: QTouchEvent) -> None:
        if event.deviceType() == Device.TouchPad:
            return
        before, points, self._touch_at = self._fingers, event.points(), now()
        down = [point for point in points if point.state() != point.State.Released]
        over = event.type() in (Kind.TouchEnd, Kind.TouchCancel)
        self._fingers = fingers = {} if over else {point.id(): point.position() for point in down}
        if event.type() == Kind.TouchBegin:
            before, self._touch_spent = {}, False
            if self._contact and self._contact.source != "pen" and not self._contact.moved:
                self._drop()  # A mouse press that came first was this one's echo.
        contact = self._contact
        if contact and contact.source != "touch":
            self._touch_spent = True
            return
        palm = is_wide(event) or self._pen_is_near
        if palm or len(fingers) > 1 or event.type() == Kind.TouchCancel:
            self._touch_spent = True
            self._drop()
            if not palm and len(fingers) == 2 and fingers.keys() == before.keys():
                self._pinch(*before.values(), *(fingers[finger] for finger in before))
        elif not fingers:
            self.lift()
        elif contact:
            self._slide(contact, next(iter(fingers.values())))
        elif not self._touch_spent and not before:
            self._land("touch", next(iter(fingers.values())))

    def _pinch(self, *corners: QPointF) -> None:
        a, b, new_a, new_b = corners
        zoom = QLineF(new_a, new_b).length() / max(QLineF(a, b).length(), 1)
        self.surface.shift((new_a + new_b) / 2, (new_a + new_b - a - b) / 2, zoom)


def _near(first: QPointF, second: QPointF) -> bool:
    return (first - second).manhattanLength() <= _STILL
