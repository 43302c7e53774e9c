"""Every sound, made from sine waves and noise. All notes are of one pentatonic scale, so any two agree."""

import functools
import io
import wave
from collections.abc import Callable, Iterable

import numpy as np
from numpy.typing import NDArray

Samples = NDArray[np.float64]
Timed = Iterable[tuple[float, Samples]]

RATE = 22_050
_SCALE = (0, 2, 4, 7, 9)  # Semitones above the keynote.
_KEYNOTE = 293.66  # Hertz: the D above middle C.


def _times(seconds: float) -> Samples:
    return np.arange(round(seconds * RATE)) / RATE


def _bell(degree: int, seconds: float, loudness: float = 1, brightness: float = 0.3) -> Samples:
    """A step of the scale, struck softly. Its overtones die first, as a small bell's do."""
    octave, step = divmod(degree, len(_SCALE))
    times, pitch = _times(seconds), _KEYNOTE * 2 ** (octave + _SCALE[step] / 12)
    partials = (
        share * np.sin(2 * np.pi * pitch * multiple * times) * np.exp(-6 * multiple * times / seconds)
        for multiple, share in ((1, 1), (2, brightness), (3.01, brightness**2))
    )
    return loudness * np.minimum(times / 0.006, 1) * np.sum(list(partials), axis=0)


def _knock(pitch: float, loudness: float, chance: np.random.Generator) -> Samples:
    """A die's corner on the table: a click, and the wood beneath it."""
    times = _times(0.06)
    click = np.convolve(chance.uniform(-1, 1, len(times)), np.hanning(6), "same") * np.exp(-420 * times)
    ring = np.sin(2 * np.pi * pitch * times) * np.exp(-160 * times)
    table = np.sin(2 * np.pi * 190 * times) * np.exp(-80 * times)
    return loudness * np.minimum(times / 0.0005, 1) * (0.45 * click + 0.6 * ring + 0.4 * table)


def _mixed(parts: Timed) -> Samples:
    placed = [(round(start * RATE), samples) for start, samples in parts]
    mix = np.zeros(max(start + len(samples) for start, samples in placed))
    for start, samples in placed:
        mix[start : start + len(samples)] += samples
    return mix


def _dice() -> Timed:
    """Three dice, each bouncing lower and sooner than before."""
    chance = np.random.default_rng(3)
    for start, pitch in ((0, 1250), (0.04, 1580), (0.11, 1930)):
        gap = chance.uniform(0.15, 0.19)
        for bounce in range(6):
            yield start, _knock(pitch * chance.uniform(0.94, 1.06), 0.72**bounce, chance)
            start += gap * 0.68**bounce


def _run(degrees: Iterable[int], gap: float, seconds: float, brightness: float = 0.3) -> Timed:
    return ((gap * place, _bell(degree, seconds, 1, brightness)) for place, degree in enumerate(degrees))


def _finale() -> Timed:
    yield from _run((0, 2, 3, 5, 7), 0.11, 0.8)
    yield from ((0.66 + 0.03 * place, _bell(degree, 1.5, 0.8)) for place, degree in enumerate((0, 5, 8, 10)))


# Each with its peak, as a share of full scale. What is heard most often is the quietest.
_SOUNDS: dict[str, tuple[Callable[[], Timed], float]] = {
    "dice": (_dice, 0.4),
    "fits": (lambda: _run((5, 8), 0.05, 0.2, 0.15), 0.14),
    "refused": (lambda: _run((1, -1), 0.07, 0.18, 0.4), 0.14),
    "reveal": (lambda: _run((0, 3, 5, 6), 0.07, 0.7, 0.15), 0.24),
    "objective": (lambda: _run((3, 5, 7, 10), 0.09, 0.8, 0.45), 0.32),
    "twinkle": (lambda: _run((12, 14, 13, 15), 0.045, 0.35, 0.1), 0.18),
    "wanted": (lambda: _run((8, 10), 0.14, 0.55), 0.36),
    "finale": (_finale, 0.4),
}
NAMES = tuple(_SOUNDS)


@functools.cache
def samples(name: str) -> NDArray[np.int16]:
    """Mono, at `RATE`."""
    score, peak = _SOUNDS[name]
    mix = _mixed(score())
    mix *= np.minimum(np.arange(len(mix))[::-1] / (0.01 * RATE), 1)  # An end that is cut off clicks.
    return (mix * peak * 32767 / np.abs(mix).max()).astype(np.int16)


def wav(name: str, step: int = 1) -> bytes:
    """Samples that are rounded to a `step` pack smaller."""
    file = io.BytesIO()
    with wave.open(file, "wb") as writer:
        writer.setparams((1, 2, RATE, 0, "NONE", ""))
        writer.writeframes((np.round(samples(name) / step) * step).astype(np.int16).tobytes())
    return file.getvalue()
