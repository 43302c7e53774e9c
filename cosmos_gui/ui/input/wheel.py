"""A mouse's wheel zooms and a trackpad pans, though Windows reports both alike."""

import math
import time

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QInputDevice, QWheelEvent

_NOTCH = 120
_PIXELS_A_NOTCH = 60
_ZOOM = 1.0015
_ONE_SWIPE = 0.4  # Seconds.


class Wheel:
    def __init__(self) -> None:
        self._swiped_at = -math.inf

    def read(self, event: QWheelEvent) -> tuple[QPointF, float]:
        """How many pixels to pan by, and the factor to zoom by."""
        turn, held = event.angleDelta(), event.modifiers()
        if held & Qt.KeyboardModifier.ControlModifier:  # Also a pinch, on Windows.
            return QPointF(), _ZOOM ** turn.y()
        pixels = event.pixelDelta()
        pan = QPointF(turn) * _PIXELS_A_NOTCH / _NOTCH if pixels.isNull() else QPointF(pixels)
        if held & Qt.KeyboardModifier.ShiftModifier and not pan.x():
            return pan.transposed(), 1
        return (pan, 1) if self._is_a_swipe(event) else (QPointF(), _ZOOM ** turn.y())

    def _is_a_swipe(self, event: QWheelEvent) -> bool:
        """A wheel turns by whole notches. So may one step of a swipe, by chance."""
        turn, now = event.angleDelta(), time.monotonic()
        if (
            event.phase() != Qt.ScrollPhase.NoScrollPhase
            or event.deviceType() == QInputDevice.DeviceType.TouchPad
            or turn.x()
            or turn.y() % _NOTCH
            or now - self._swiped_at < _ONE_SWIPE
        ):
            self._swiped_at = now
        return self._swiped_at == now
