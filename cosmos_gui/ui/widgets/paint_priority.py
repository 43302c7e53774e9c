"""Lets the window's background jobs wait while it builds or paints a screen.

Qt lets go of the interpreter at most of its calls, and a busy job takes it each time. Painting beside one
takes three times as long, so the window hands its jobs `PAINTING.wait` as their checkpoint.
"""

import contextlib
import math
import time
from collections.abc import Iterator

_LULL = 0.004  # Seconds without building or painting, after which the window counts as at rest.
_LONGEST_WAIT = 0.25  # Seconds, so that no animation can stop a job for good.


class _PaintActivity:
    _last = -math.inf

    def note(self) -> None:
        """From the interface thread, as it builds or paints."""
        self._last = time.perf_counter()

    @contextlib.contextmanager
    def under_way(self) -> Iterator[None]:
        """For one step that may outlast a lull."""
        self._last = math.inf
        try:
            yield
        finally:
            self.note()

    def wait(self) -> None:
        """From a background job, between two steps."""
        latest = time.perf_counter() + _LONGEST_WAIT
        while time.perf_counter() < min(self._last + _LULL, latest):
            time.sleep(_LULL)


PAINTING = _PaintActivity()
