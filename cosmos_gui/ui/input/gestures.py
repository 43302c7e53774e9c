"""One gesture at a time, and every command waits for it to end."""

import math
import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from PySide6.QtCore import QPointF
from PySide6.QtGui import QTouchEvent

# Seconds for which a pen counts as near: after it has said that it left, after its last report, and
# after its last report if it has said that it came. Some drivers never say that it left.
_AFTER_LEAVING, _AFTER_A_REPORT, _IN_RANGE = 0.6, 3.0, 20.0
_PALM_WIDTH = 45  # Pixels.
_clock = time.monotonic


def now() -> float:
    return _clock()


def is_wide(touch: QTouchEvent) -> bool:
    """Too wide for a finger."""
    sizes = (point.ellipseDiameters() for point in touch.points())
    return any(max(size.width(), size.height()) > _PALM_WIDTH for size in sizes)


class Drag(NamedTuple):
    """What dragging a tile does."""

    # Gets where the pointer is on the screen, and whether it has let go.
    move: Callable[[QPointF, bool], None]
    # Puts everything back as it was before the drag.
    cancel: Callable[[], None]


@dataclass(frozen=True, eq=False)
class Gesture:
    # For a command that arrives in its midst: a stroke ends where it is, and a drag goes back.
    settle: Callable[[], None]
    # For Escape, a right click, or a touch that proves to be a palm.
    cancel: Callable[[], None]


class Gestures:
    """A window's gesture in progress, and whether a pen is about."""

    def __init__(self) -> None:
        self.second_click = False  # Whether the last press followed another, quickly and in the same place.
        self._current: Gesture | None = None
        self._pen_until = -math.inf
        self._pen_in_range = False

    @property
    def busy(self) -> bool:
        return self._current is not None

    def begin(self, gesture: Gesture) -> None:
        if gesture is not self._current:
            self.settle()
        self._current = gesture

    def end(self, gesture: Gesture) -> None:
        """It came to its own end."""
        if gesture is self._current:
            self._current = None

    def settle(self) -> None:
        """Call before any command."""
        gesture, self._current = self._current, None
        if gesture:
            gesture.settle()

    def cancel(self) -> bool:
        """Whether there was anything to cancel."""
        gesture, self._current = self._current, None
        if gesture:
            gesture.cancel()
        return gesture is not None

    @property
    def pen_near(self) -> bool:
        """If so, a touch is the hand that holds it."""
        return now() < self._pen_until

    def pen_reported(self) -> None:
        self._pen_until = now() + (_IN_RANGE if self._pen_in_range else _AFTER_A_REPORT)

    def pen_ranged(self, near: bool) -> None:
        self._pen_in_range = near
        self._pen_until = now() + (_IN_RANGE if near else _AFTER_LEAVING)
