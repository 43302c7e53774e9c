"""Living pictures on screen.

Only a paint asks for the next frame, so a picture that is hidden, covered or still costs nothing.
"""

import functools
import threading
import time
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import shiboken6
from PySide6.QtCore import QObject, QPointF, QRectF, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QImage, QRegion, QTransform

from cosmos_gui.art.easel import Easel, inset
from cosmos_gui.art.life import Life
from cosmos_gui.art.theme import Theme
from cosmos_gui.core.checkpoint import Checkpoint
from cosmos_gui.ui.widgets import image_cache
from cosmos_gui.ui.widgets.motion import AnyPress
from cosmos_gui.ui.widgets.paint_priority import PAINTING
from cosmos_gui.ui.widgets.tile import Tile
from cosmos_gui.ui.widgets.work import LatestJob

# For a box, and so many pixels to its unit. It is called on another thread.
MakeLife = Callable[[QRectF, float, Theme, Checkpoint], Life]
_FADE = 0.35  # Seconds, as are the times between frames.
_BRISK, _USUAL, _SLOWEST = 1 / 60, 1 / 30, 1 / 4
_SHARE_OF_A_CORE = 0.15
_ONE_AT_A_TIME = threading.Lock()


class _FrameTimer(QObject):
    """One for all pictures, so that they share a frame. Where frames are dear, they come less often."""

    def __init__(self) -> None:
        super().__init__()
        self._timer = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._step)
        self._asking: set[LivingPicture] = set()
        self._stepped, self._used, self._cost = 0.0, 0.0, 0.0

    def ask(self, picture: "LivingPicture", brisk: bool) -> None:
        self._asking.add(picture)
        gap = _BRISK if brisk else min(max(self._cost / _SHARE_OF_A_CORE, _USUAL), _SLOWEST)
        wait = max(round(1000 * (self._stepped + gap - time.monotonic())), 0)
        if not self._timer.isActive() or wait < self._timer.remainingTime():
            self._timer.start(wait)

    def _step(self) -> None:
        now, used = time.monotonic(), time.thread_time()
        if now - self._stepped < 2 * _SLOWEST:
            self._cost += (used - self._used - self._cost) / 6
        self._stepped, self._used = now, used
        asking, self._asking = self._asking, set()
        for picture in filter(shiboken6.isValid, asking):
            picture.step()


_frame_timer = functools.cache(_FrameTimer)


class _Layers(NamedTuple):
    life: Life
    still: QImage
    box: QRectF


def _prepared(make: MakeLife, box: QRectF, size: QSize, theme: Theme) -> _Layers:
    with _ONE_AT_A_TIME:
        life = make(box, size.width() / box.width(), theme, PAINTING.wait)
        still = image_cache.painted(
            lambda easel, _: life.paint_still(easel), box, size, theme, 1, PAINTING.wait
        )
    return _Layers(life, still, box)


class LivingPicture(QObject):
    """Paints a tile. What it shows stays up until the next is ready."""

    arrived = Signal()  # A new occasion has come into view.

    def __init__(self, tile: Tile) -> None:
        super().__init__(tile)
        self._tile, self._job = tile, LatestJob(self)
        self._wanted: object = None
        self._occasion: object = None
        self._layers: _Layers | None = None
        self._before = QImage()  # What it fades in over.
        self._began = self.seconds = 0.0
        self._covered = QRegion()
        self._skipped = False
        AnyPress(self, tile, self.skip)

    @classmethod
    def of(cls, tile: Tile) -> "LivingPicture":
        return tile.findChild(cls) or cls(tile)

    @property
    def ready(self) -> bool:
        return self._layers is not None and not self._job.busy

    @property
    def opening(self) -> bool:
        return self._layers is not None and self.seconds < max(self._layers.life.opening, _FADE)

    def show(self, occasion: object, look: object, make: MakeLife) -> None:
        """A new `occasion` fades in and plays its opening. A new `look` only takes the old one's place."""
        tile, theme = self._tile, self._tile.shell.settings.theme
        tile.painting = self._paint
        size = tile.size() * tile.devicePixelRatioF()
        if (wanted := (occasion, look, size, theme)) != self._wanted and not size.isEmpty():
            self._skipped &= occasion == self._occasion
            self._wanted, box = wanted, QRectF(QPointF(), tile.size().toSizeF() / tile.shell.unit)
            self._job.run(partial(_prepared, make, box, size, theme), partial(self._arrive, occasion))

    def skip(self) -> None:
        """To the end of the opening, even if it has yet to arrive."""
        self._skipped = True
        if self._layers and self.opening:
            self.seconds = max(self._layers.life.opening, _FADE)
            self._began, self._before = time.monotonic() - self.seconds, QImage()
            self._tile.update()

    def _arrive(self, occasion: object, layers: _Layers) -> None:
        new = self._layers is None or occasion != self._occasion
        if new:
            self._before = self._last_frame()
            self._began, self.seconds = time.monotonic(), 0
        self._layers, self._occasion = layers, occasion
        self._tile.update()
        if self._skipped:
            self.skip()
        if new:
            self.arrived.emit()

    def _last_frame(self) -> QImage:
        if self._layers is None:
            return QImage()
        life, still, box = self._layers
        frame = still.copy()
        with Easel(frame, self._tile.shell.settings.theme) as easel:
            easel.scale(frame.width() / box.width(), frame.height() / box.height())
            life.paint_moving(easel, self.seconds)
        return frame

    def step(self) -> None:
        if self._layers is None:
            return
        fading, self.seconds = self.seconds < _FADE, time.monotonic() - self._began
        before, self._covered = self._covered, QRegion()
        scale = self._tile.width() / self._layers.box.width()
        pixels = QTransform.fromScale(scale, scale)
        for area in self._layers.life.moving(self.seconds):
            self._covered += inset(pixels.mapRect(area), -1).toAlignedRect()
        if self.seconds >= _FADE:
            self._before = QImage()
        self._tile.update(QRegion(self._tile.rect()) if fading else before + self._covered)

    def _paint(self, easel: Easel, box: QRectF, tile: Tile) -> None:
        if self._layers is None:
            return
        life, still, made_for = self._layers
        shown = min(self.seconds / _FADE, 1)
        easel.setOpacity(shown if self._before.isNull() else 1)
        self._fill(easel, still)
        easel.scale(box.width() / made_for.width(), box.height() / made_for.height())
        life.paint_moving(easel, self.seconds)
        if not self._before.isNull():
            easel.setOpacity(1 - shown)
            self._fill(easel, self._before)
        if tile.shell.settings.motion:
            _frame_timer().ask(self, self.opening)

    def _fill(self, easel: Easel, image: QImage) -> None:
        """Pixel for pixel, unless the tile has just changed size."""
        easel.save()
        easel.resetTransform()
        easel.drawImage(self._tile.rect(), image)
        easel.restore()
