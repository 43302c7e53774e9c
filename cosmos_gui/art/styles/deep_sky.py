"""The sky behind a picture: a milky way, gas that takes its colours from the picture, and far stars."""

import math
import zlib
from collections.abc import Callable

import numpy as np
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QImage

from cosmos_gui.art.easel import Easel
from cosmos_gui.art.paths import specks, star_corners
from cosmos_gui.art.sprite import Sprite
from cosmos_gui.art.theme import NIGHT, faded
from cosmos_gui.core.checkpoint import Checkpoint
from cosmos_gui.ink.strokes import Array

_WIDE = 640  # Pixels, on any device, so that every format has the same sky.
_COARSE = 4
_STRIP = 48  # Rows at a time, to keep memory low.
_DEPTH = np.array([0.012, 0.018, 0.06], np.float32)
# The two gases of a milky way.
_GASES = (
    ((0.10, 0.20, 0.62), (0.50, 0.14, 0.46)),
    ((0.05, 0.30, 0.50), (0.30, 0.15, 0.62)),
    ((0.12, 0.16, 0.70), (0.56, 0.12, 0.52)),
)
_STARLIGHT = ("#ffffff", "#bcd0ff", "#ffe3bd")


class DeepSky:
    def __init__(self, page: QRectF, seed: str) -> None:
        self._page, self._seed = page, zlib.crc32(seed.encode())
        chance = np.random.RandomState(self._seed)
        # The milky way, as a point and a direction in page widths.
        self._through = complex(0.5, page.height() / page.width() * chance.uniform(0.42, 0.58))
        self._way = np.exp(1j * chance.choice((-1, 1)) * chance.uniform(0.85, 1.1))

    def paint_gas(self, easel: Easel, picture: Callable[[Easel], None], strength: float = 1) -> None:
        light = Sprite(picture, self._page, _WIDE / _COARSE / self._page.width(), NIGHT, easel.checkpoint)
        easel.drawImage(self._page, self._gas(light.image, strength, easel.checkpoint))

    def _gas(self, light: QImage, strength: float, checkpoint: Checkpoint) -> QImage:
        chance, high, wide = (
            np.random.RandomState(self._seed),
            light.height() * _COARSE,
            light.width() * _COARSE,
        )
        clouds, glow = [], _blurred(light)
        for roughness in (1.9, 1.9, 1.42, 1.3):
            checkpoint()
            clouds.append(_clouds(chance, high, wide, roughness))
        pixels = np.empty((high, wide, 3), np.uint8)
        for top in range(0, high, _STRIP):
            checkpoint()
            gas = self._strip(clouds, glow, top)
            sky = _DEPTH + 0.62 * (1 - np.exp(-gas * strength / 0.62))
            # A little noise keeps the dark from showing bands.
            pixels[top : top + _STRIP] = sky * 255 + chance.random_sample((len(sky), wide, 1))
        image = QImage(pixels.data, wide, high, wide * 3, QImage.Format.Format_RGB888)
        return image.convertToFormat(QImage.Format.Format_RGB32)

    def _strip(self, clouds: list[Array], glow: Array, top: int) -> Array:
        sway, drift = (cloud[top : top + _STRIP] for cloud in clouds[:2])
        y, x = np.indices(sway.shape, np.float32)
        y += top
        # Clouds that are pushed about by other clouds curl like smoke.
        dust = _sampled(clouds[2], x + sway * 9, y + drift * 9)
        fine = _sampled(clouds[3], x - drift * 7, y + sway * 7)
        off = (((x + 1j * y) / _WIDE - self._through) / self._way).imag.astype(np.float32) + sway * 0.045
        band, core = np.exp(-((off / 0.3) ** 2)), np.exp(-((off / 0.11) ** 2))
        lanes = 1 - 0.75 * np.exp(-(((off - 0.02) / 0.09) ** 2)) / (1 + np.exp(-3 * dust))
        wisps, blend = np.exp(fine * 0.36), 1 / (1 + np.exp(-1.6 * drift))[..., None]
        first, second = np.array(_GASES[self._seed % len(_GASES)], np.float32)
        gas = (first * (1 - blend) + second * blend) * ((0.06 + 0.25 * band) * wisps * lanes)[..., None]
        gas += (core * wisps**2 * lanes**2 * 0.075)[..., None] * np.array([1, 0.85, 0.8], np.float32)
        lit = _sampled(glow, (x + dust * 7) / _COARSE, (y + fine * 5) / _COARSE)
        return gas + lit * (np.exp(dust * 0.4) * 0.62)[..., None]

    def paint_stars(self, easel: Easel, count: int, bright: int = 0) -> None:
        """Half of them crowd along the milky way. On paper they are a light stipple."""
        page, chance, dark = self._page, np.random.RandomState(self._seed), easel.theme.dark
        tall = page.height() / page.width()
        anywhere = chance.random_sample(count) + 1j * chance.random_sample(count) * tall
        along = (
            chance.uniform(-1, 1, count) + 1j * chance.normal(0, 0.11, count)
        ) * self._way + self._through
        at = np.r_[anywhere, along]
        at = at[(at.real > 0) & (at.real < 1) & (at.imag > 0) & (at.imag < tall)]
        at = at * page.width() + complex(page.x(), page.y())
        sizes = 0.28 + 0.85 * chance.random_sample(len(at)) ** 9
        for number in range(9):
            some = slice(number, None, 9)
            colour = _STARLIGHT[number % 3] if dark else easel.theme.muted
            easel.style(faded(colour, (0.3, 0.55, 0.9)[number // 3] * (1 if dark else 0.6)))
            easel.drawPath(specks(at[some], sizes[some], star_corners(4)))
        # None of the bright ones is by the signature.
        for number, z in enumerate(at[at.imag < page.bottom() - 90][:bright].tolist()):
            size, colour = (
                2.2 + 5 * math.exp(-number / 5),
                _STARLIGHT[number % 3] if dark else easel.theme.muted,
            )
            if dark:
                easel.glow(QPointF(z.real, z.imag), size * 1.2, colour, 0.3)
            easel.style(faded(colour, 0.9 if dark else 0.5))
            easel.drawPath(specks(np.array([z]), np.array([size]), star_corners(4, 0.13)))


def _clouds(chance: np.random.RandomState, high: int, wide: int, roughness: float) -> Array:
    """Noise at every size. The greater `roughness` is, the more the large shapes rule."""
    waves = np.hypot(np.fft.fftfreq(high)[:, None], np.fft.rfftfreq(wide), dtype=np.float32) + 1.5 / wide
    phases = np.exp(1j * math.tau * chance.random_sample(waves.shape).astype(np.float32))
    noise = np.fft.irfft2(phases * waves**-roughness, (high, wide))
    return ((noise - noise.mean()) / noise.std()).astype(np.float32)


def _blurred(light: QImage) -> Array:
    pixels = np.frombuffer(light.constBits(), np.uint8).reshape(light.height(), light.width(), 4)
    colour = pixels[..., 2::-1].astype(np.float32) / 255
    colour -= 0.55 * colour.min(axis=2, keepdims=True)  # Gas is deeper in colour than what lights it.
    total = np.zeros_like(colour)
    for radius, share in ((3.5, 0.45), (11, 0.9)):
        down, across = (
            np.exp(-((np.subtract.outer(*[np.arange(n, dtype=np.float32)] * 2) / radius) ** 2) / 2)
            for n in colour.shape[:2]
        )
        spread = down @ colour.transpose(2, 0, 1) @ across / (math.tau * radius**2)
        total += spread.transpose(1, 2, 0) * share
    return total


def _sampled(field: Array, x: Array, y: Array) -> Array:
    """A field's values between its points."""
    x, y = x.clip(0, field.shape[1] - 1.01), y.clip(0, field.shape[0] - 1.01)
    column, row = x.astype(np.int32), y.astype(np.int32)
    right, down = ((part % 1).reshape(part.shape + (1,) * (field.ndim - 2)) for part in (x, y))
    upper = field[row, column] * (1 - right) + field[row, column + 1] * right
    lower = field[row + 1, column] * (1 - right) + field[row + 1, column + 1] * right
    return upper * (1 - down) + lower * down
