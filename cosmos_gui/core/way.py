"""Right of way for the interface thread.

Qt lets go of the interpreter at most of its calls, and a busy worker takes it each time. Building or painting
a screen beside one takes three times as long, so a worker that can wait does.
"""

import contextlib
import math
import threading
import time
from collections.abc import Iterator

WORKER = "cosmos"  # The name of a thread whose work can wait.
_LULL = 0.004  # Seconds without building or painting, after which the interface counts as at rest.
_LONGEST_WAIT = 0.25  # Seconds, so that no animation can stop a worker for good.


class _Way:
    _taken = -math.inf

    def take(self) -> None:
        """From the interface thread, as it builds or paints."""
        self._taken = time.perf_counter()

    @contextlib.contextmanager
    def held(self) -> Iterator[None]:
        """For one step that may outlast a lull."""
        self._taken = math.inf
        try:
            yield
        finally:
            self.take()

    def give(self) -> None:
        """From a worker, between two steps. On any other thread it does nothing."""
        now = time.perf_counter()
        if now < self._taken + _LULL and threading.current_thread().name == WORKER:
            while time.perf_counter() < min(self._taken + _LULL, now + _LONGEST_WAIT):
                time.sleep(_LULL)


WAY = _Way()
