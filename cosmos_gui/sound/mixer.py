"""Lays sounds over one another, as a stream for a sound device."""

import threading
from collections.abc import Generator

import numpy as np

from cosmos_gui.sound import synthesis


class Mixer:
    def __init__(self) -> None:
        self._ahead, self._lock = np.zeros(0), threading.Lock()

    def add(self, name: str, volume: float) -> None:
        sound = synthesis.samples(name) * volume**2  # The ear hears the square as an even scale.
        with self._lock:
            self._ahead = np.pad(self._ahead, (0, max(len(sound) - len(self._ahead), 0)))
            self._ahead[: len(sound)] += sound

    def stream(self) -> Generator[bytes, int, None]:
        """It is sent a number of frames, and gives that many."""
        frames = yield b""
        while True:
            with self._lock:
                due, self._ahead = self._ahead[:frames], self._ahead[frames:]
            frames = yield due.clip(-32767, 32767).astype(np.int16).tobytes().ljust(2 * frames, b"\0")
