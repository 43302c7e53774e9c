"""Putting the window on the screen, frame and all."""

from functools import partial

from PySide6.QtCore import QMargins, QRect, QTimer
from PySide6.QtWidgets import QWidget

# Milliseconds. On X11 the frame is known only some time after the window is shown.
_LOOK_AGAIN = (50, 400)


def fitted(inner: QRect, frame: QMargins, free: QRect) -> QRect:
    """The nearest place at which a window lies clear of the taskbar and the screen's edges."""
    area = free.marginsRemoved(frame)
    place = QRect(inner.topLeft(), inner.size().boundedTo(area.size()))
    place.translate(min(area.right() - place.right(), 0), min(area.bottom() - place.bottom(), 0))
    place.translate(max(area.left() - place.left(), 0), max(area.top() - place.top(), 0))
    return place


def _fit(window: QWidget) -> None:
    place = fitted(
        window.geometry(), window.windowHandle().frameMargins(), window.screen().availableGeometry()
    )
    if place != window.geometry() and not (window.isMaximized() or window.isFullScreen()):
        window.setGeometry(place)


def show(window: QWidget) -> None:
    window.show()
    _fit(window)
    for milliseconds in _LOOK_AGAIN:
        QTimer.singleShot(milliseconds, window, partial(_fit, window))
