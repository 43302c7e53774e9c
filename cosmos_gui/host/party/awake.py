"""A laptop that nobody touches would go to sleep, and take the phones' game with it."""

import contextlib
import threading


class StayAwake:
    """Holds off sleep and the screen saver. Where the system will not, nothing is said."""

    def __init__(self) -> None:
        self._released: threading.Event | None = None

    def hold(self, wanted: bool) -> None:
        if wanted and not self._released:
            self._released = threading.Event()
            threading.Thread(target=_hold_until, args=(self._released,), name="awake", daemon=True).start()
        elif self._released and not wanted:
            self._released.set()
            self._released = None


def _hold_until(released: threading.Event) -> None:
    """On a thread of its own, since the system can be slow to answer."""
    with contextlib.suppress(Exception):
        from wakepy import keep

        with keep.presenting(on_fail="pass"):
            released.wait()
