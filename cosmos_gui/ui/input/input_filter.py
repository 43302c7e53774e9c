"""Sees a window's input before any widget does, and drops what nobody meant."""

from typing import NamedTuple

from PySide6.QtCore import QEvent, QObject, QPointF, Qt, Signal
from PySide6.QtGui import (
    QAction,
    QInputDevice,
    QKeyEvent,
    QKeySequence,
    QMouseEvent,
    QSinglePointEvent,
    QTabletEvent,
    QTouchEvent,
)
from PySide6.QtWidgets import QApplication, QLineEdit, QPlainTextEdit, QTextEdit, QWidget
from shiboken6 import isValid

from cosmos_gui.ui.input import keyboard
from cosmos_gui.ui.input.gestures import Gestures, is_wide

Kind, Key, Button, Device = QEvent.Type, Qt.Key, Qt.MouseButton, QInputDevice.DeviceType
_PRESSES = (Kind.MouseButtonPress, Kind.MouseButtonDblClick, Kind.TabletPress, Kind.TouchBegin)
_RELEASES = (Kind.MouseButtonRelease, Kind.TabletRelease, Kind.TouchEnd, Kind.TouchCancel)
_SAME_PLACE = 14  # Pixels. A pen or a finger wanders further than a mouse.
_NOWHERE = QPointF(-10_000, -10_000)


class PenAware(QApplication):
    """Only the application hears that a pen has come or gone."""

    pen_near = Signal(bool)

    def event(self, event: QEvent) -> bool:
        if event.type() in (Kind.TabletEnterProximity, Kind.TabletLeaveProximity):
            self.pen_near.emit(event.type() == Kind.TabletEnterProximity)
        return super().event(event)


class _FilteredPress(NamedTuple):
    milliseconds: int
    at: QPointF
    target: QWidget | None


def _tell(widget: QWidget | None, kind: QEvent.Type) -> None:
    if widget is not None and isValid(widget):
        QApplication.sendEvent(widget, QEvent(kind))


class InputFilter(QObject):
    def __init__(self, window: QWidget, gestures: Gestures) -> None:
        super().__init__(window)
        self._window, self._gestures = window, gestures
        # By class of event, since one press of a pen or a finger is reported again as the mouse's.
        self._presses: dict[type, _FilteredPress] = {}
        self._dropping: set[type] = set()
        self._finger = False  # Whether a touch is holding a widget down.
        self._palm = self._pen_down = False
        self._under_pen: QWidget | None = None
        self._touched: QWidget | None = None
        self._typing_in: QWidget | None = None

    def attach(self) -> None:
        """Once the window has a place on the screen."""
        self._window.windowHandle().installEventFilter(self)

    def pen_ranged(self, near: bool) -> None:
        """Qt tells only the application, so the widget that has the pen is told from here."""
        if near:
            self._let_go_of_the_palm()
        else:
            self._pen_down = False
            _tell(self._under_pen, Kind.TabletLeaveProximity)
        self._gestures.pen_ranged(near)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QTabletEvent):
            dropped = self._pen(event)
        elif isinstance(event, QMouseEvent):
            dropped = self._mouse(event)
        elif isinstance(event, QTouchEvent):
            dropped = self._touch(event)
        elif isinstance(event, QKeyEvent):
            dropped = self._key(event)
        else:
            if event.type() == Kind.FocusOut:
                self._gestures.settle()
            return False
        if dropped:
            event.accept()
        return dropped

    def _under(self, at: QPointF) -> QWidget | None:
        return self._window.childAt(self._window.mapFromGlobal(at).toPoint())

    def _is_misplaced(self, event: QEvent, at: QPointF, milliseconds: int) -> bool:
        """Whether this belongs to a second click that fell on something other than the first did."""
        sort, kind = type(event), event.type()
        if kind in _PRESSES:
            self._dropping.discard(sort)
            first, target = self._presses.get(sort), self._under(at)
            if first and (at - first.at).manhattanLength() > _SAME_PLACE:
                first = None
            soon = (
                first is not None
                and 0 < milliseconds - first.milliseconds < QApplication.doubleClickInterval()
            )
            again = kind == Kind.MouseButtonDblClick
            # Qt sends a second click as a press and then as a double click, at one time.
            if (
                again
                and first
                and first.milliseconds == milliseconds != 0
                and not self._gestures.second_click
            ):
                first = None  # The real first was on a menu or a dialog.
            self._gestures.second_click = soon or again
            if self._gestures.second_click and (first is None or first.target is not target):
                self._dropping.add(sort)
                target = first.target if first else None
            self._presses[sort] = _FilteredPress(milliseconds, at, target)
        dropped = sort in self._dropping and not QApplication.activePopupWidget()
        if kind in _RELEASES or (isinstance(event, QSinglePointEvent) and not event.buttons()):
            self._dropping.discard(sort)
        return dropped

    def _pen(self, event: QTabletEvent) -> bool:
        self._gestures.pen_reported()
        self._pen_down = bool(event.buttons())
        self._let_go_of_the_palm()
        if self._gestures.busy:
            return False
        # Qt works out Enter and Leave from mouse moves, of which a widget that takes the pen gets none.
        was, self._under_pen = self._under_pen, self._under(event.globalPosition())
        if was is not self._under_pen:
            _tell(was, Kind.Leave)
        return self._is_misplaced(event, event.globalPosition(), event.timestamp())

    def _touch(self, event: QTouchEvent) -> bool:
        if event.deviceType() != Device.TouchScreen:
            return False
        began = event.type() == Kind.TouchBegin
        self._palm = (self._palm and not began) or self._gestures.pen_near or is_wide(event)
        at = event.points()[0].globalPosition() if event.points() else _NOWHERE
        if self._palm:
            self._release()
        elif began:
            self._touched = self._under(at)
        return self._is_misplaced(event, at, event.timestamp())

    def _let_go_of_the_palm(self) -> None:
        """A pen has come, so the latest touch was the hand that holds it."""
        touched, self._touched = self._touched, None
        _tell(touched, Kind.TabletEnterProximity)
        self._release()

    def _release(self) -> None:
        """Releases, far from any button, what a touch was holding."""
        if not self._finger:
            return
        self._finger = False
        self._gestures.cancel()
        buttons = (Button.LeftButton, Button.NoButton, Qt.KeyboardModifier.NoModifier)
        release = QMouseEvent(Kind.MouseButtonRelease, _NOWHERE, _NOWHERE, *buttons)
        QApplication.sendEvent(self._window.windowHandle(), release)

    def _mouse(self, event: QMouseEvent) -> bool:
        kind, by_touch = event.type(), event.deviceType() == Device.TouchScreen
        if by_touch:
            if kind in _PRESSES and not (self._palm or self._gestures.pen_near):
                self._finger = True
            elif not self._finger:
                self._palm = self._palm and kind not in _RELEASES
                return True
            elif kind in _RELEASES:
                self._finger = False
        if kind == Kind.MouseButtonRelease:
            self._gestures.second_click = False
        if event.button() == Button.RightButton:
            # Windows takes a pen or a finger that lingers for a right click.
            lingering = by_touch or self._pen_down or event.deviceType() == Device.Stylus
            dragging = kind in _PRESSES and bool(event.buttons() & Button.LeftButton)
            return dragging and not lingering and self._gestures.cancel()
        return self._is_misplaced(event, event.globalPosition(), event.timestamp())

    def _key(self, event: QKeyEvent) -> bool:
        if event.type() != Kind.KeyPress or keyboard.is_modifier(event) or QApplication.activePopupWidget():
            return False
        focus = self._window.focusWidget()
        if not event.isAutoRepeat():
            self._typing_in = focus if isinstance(focus, QLineEdit | QTextEdit | QPlainTextEdit) else None
        elif keyboard.is_stray_repeat(event) and (focus is None or focus is not self._typing_in):
            return True
        if event.key() == Key.Key_Escape and self._gestures.cancel():
            return True
        self._gestures.settle()
        return self._command_in_another_script(event)

    def _command_in_another_script(self, event: QKeyEvent) -> bool:
        """Qt finds Ctrl+Z on a Russian keyboard only where the system has a Latin layout too."""
        held, mark = event.modifiers(), keyboard.latin(event)
        if not (held & Qt.KeyboardModifier.ControlModifier and mark and event.key() > Key.Key_AsciiTilde):
            return False
        wanted = QKeySequence(held.value | ord(mark.upper()))
        for action in self._window.findChildren(QAction):
            if wanted in action.shortcuts() and action.isEnabled():
                action.trigger()
                return True
        return False
