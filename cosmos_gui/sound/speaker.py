"""Plays sounds on the laptop, from a thread of its own. With no sound device it is silent."""

import contextlib
import queue
import threading
import time
from collections.abc import Generator
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    import miniaudio

_LINGER = 8  # Seconds for which the device stays open, since opening it delays a sound.
_BUFFER = 40  # Milliseconds.


class Speaker:
    def __init__(self) -> None:
        self._wanted: queue.SimpleQueue[tuple[str, float]] = queue.SimpleQueue()
        self._thread: threading.Thread | None = None

    def play(self, name: str, volume: float) -> None:
        """`volume` is from 0 to 1. It returns at once, and nothing is loaded before the first call."""
        self._wanted.put((name, volume))
        if self._thread is None:
            self._thread = threading.Thread(target=self._serve, name="sound", daemon=True)
            self._thread.start()

    def _serve(self) -> None:
        import miniaudio

        from cosmos_gui.sound.mixer import Mixer

        while True:
            mixer = Mixer()
            mixer.add(*self._wanted.get())
            try:
                with _device() as device:
                    device.start(_started(mixer.stream()))
                    with contextlib.suppress(queue.Empty):
                        while True:
                            mixer.add(*self._wanted.get(timeout=_LINGER))
            except miniaudio.MiniaudioError:
                # Headphones may be plugged in later, so it tries again, but not for what was missed.
                time.sleep(_LINGER)
                while not self._wanted.empty():
                    self._wanted.get()


def _started(stream: Generator[bytes, int, None]) -> Generator[bytes, int, None]:
    next(stream)
    return stream


def _device() -> "miniaudio.PlaybackDevice":
    from miniaudio import Backend, PlaybackDevice

    from cosmos_gui.sound.synthesis import RATE

    # With no sound card, ALSA fills the terminal with complaints.
    alsa = [Backend.ALSA] if any(Path("/dev/snd").glob("pcm*p")) else []
    backends = [Backend.WASAPI, Backend.COREAUDIO, Backend.PULSEAUDIO, *alsa]
    return PlaybackDevice(
        nchannels=1, sample_rate=RATE, buffersize_msec=_BUFFER, backends=backends, app_name="Cosmos"
    )


SPEAKER = Speaker()
