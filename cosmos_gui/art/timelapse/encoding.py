"""A time-lapse as a file that is small enough to send."""

import io
from collections.abc import Callable

import numpy as np
from PIL import GifImagePlugin, Image, WebPImagePlugin  # noqa: F401 - importing WebP's adds it to Pillow
from PySide6.QtGui import QImage

from cosmos_gui.art.poster import Poster
from cosmos_gui.art.timelapse.frames import ALIVE, DRAWING, TimeLapse
from cosmos_gui.core.checkpoint import Checkpoint, never_wait
from cosmos_gui.ink.strokes import Array

MOST_BYTES = 5_000_000
_FRAME = 8  # Hundredths of a second, in which a GIF counts.
_SAME = 7  # Of 255. A GIF repaints no pixel that has changed by less.
_CLEAR = 255
# Told the share that is done. It may raise, to give up.
Progress = Callable[[float], None]


def encoded(
    poster: Poster, sort: str, progress: Progress, checkpoint: Checkpoint = never_wait, step: int = 0
) -> bytes:
    """`sort` is gif or webp. One that comes out too large is made again with fewer frames."""
    lapse, step, before, share = TimeLapse(poster, checkpoint), step or _FRAME, 0.05, 0.85
    while True:
        times = np.linspace(0, DRAWING + ALIVE, max(round((DRAWING + ALIVE) * 100 / step), 2))

        def frame(number: int, times: Array = times, before: float = before, share: float = share) -> Array:
            progress(before + share * number / len(times))
            return _pixels(lapse.frame(float(times[number])))

        if sort == "gif":
            data = _gif(frame, len(times), step, _pixels(lapse.frame(DRAWING)))
        else:
            data = _webp(frame, len(times), step)
        if len(data) <= MOST_BYTES:
            progress(1)
            return data
        step = max(round(step * (len(data) / MOST_BYTES) ** 1.4 * 1.1), step + 1)
        before, share = before + share, (1 - before - share) / 2


def _pixels(image: QImage) -> Array:
    rgb = image.convertToFormat(QImage.Format.Format_RGB888)
    rows = np.frombuffer(rgb.constBits(), np.uint8).reshape(rgb.height(), -1)
    return rows[:, : rgb.width() * 3].reshape(rgb.height(), -1, 3).copy()


def _gif(frame: Callable[[int], Array], count: int, step: int, finished: Array) -> bytes:
    """One palette and one grain for all frames, so that what stands still costs nothing."""
    sample = Image.fromarray(finished[::4, ::4])
    palette = sample.quantize(_CLEAR, Image.Quantize.MAXCOVERAGE, kmeans=100)
    y, x = np.indices(finished.shape[:2])
    grain = (((x * 0.7549 + y * 0.5698) % 1 - 0.5) * 9).round().astype(np.int16)[..., None]
    colours = (palette.getpalette() or [])[: 3 * _CLEAR]
    palette.putpalette(colours)
    shown = np.full(finished.shape, -255, np.int16)
    screen = Image.new("P", finished.shape[1::-1])
    screen.putpalette(colours + [0] * (768 - len(colours)))
    # Written frame by frame, since Pillow's own way holds them all twice.
    parts = GifImagePlugin.getheader(screen, info={"loop": 0, "optimize": False})[0]
    for number in range(count):
        pixels = frame(number).astype(np.int16)
        gaps = np.abs(pixels - shown)
        moved = np.maximum(np.maximum(gaps[..., 0], gaps[..., 1]), gaps[..., 2]) > _SAME
        np.copyto(shown, pixels, where=moved[..., None])
        grained = Image.fromarray((pixels + grain).clip(0, 255).astype(np.uint8))
        indices = np.asarray(grained.quantize(palette=palette, dither=Image.Dither.NONE))
        screen.frombytes(np.where(moved, indices, np.uint8(_CLEAR)).tobytes())
        parts += GifImagePlugin.getdata(screen, duration=step * 10, transparency=_CLEAR, disposal=1)
    return b"".join([*parts, b";"])


class _Reel(Image.Image):
    """Frames that are painted as Pillow asks for them, so that only one is ever in memory."""

    def __init__(self, frame: Callable[[int], Array], count: int) -> None:
        super().__init__()
        self._frame, self.n_frames, self._at = frame, count, -1
        self.seek(0)

    def seek(self, frame: int) -> None:
        if frame > self._at:
            image = Image.fromarray(self._frame(frame))
            self.im, self._mode, self._size, self._at = image.im, image.mode, image.size, frame

    def tell(self) -> int:
        return self._at


def _webp(frame: Callable[[int], Array], count: int, step: int) -> bytes:
    file = io.BytesIO()
    _Reel(frame, count).save(file, "WEBP", save_all=True, duration=step * 10, quality=84, method=1, kmax=0)
    return file.getvalue()
