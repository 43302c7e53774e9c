"""Slow work, off the interface thread."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any

from PySide6.QtCore import QObject, QTimer

_THREADS = ThreadPoolExecutor(3, "cosmos")


class Errand(QObject):
    """One job at a time. A newer job replaces an older one, whose result is never delivered."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._running: Future[Any] | None = None
        self._next: Callable[[], Any] | None = None
        self._deliver: Callable[[Any], None] | None = None
        # Polling keeps worker threads away from Qt objects, which may be gone when a job ends.
        self._poll = QTimer(self, interval=4)
        self._poll.timeout.connect(self._check)

    @property
    def busy(self) -> bool:
        return self._deliver is not None

    def run(self, job: Callable[[], Any], deliver: Callable[[Any], None]) -> None:
        self._next, self._deliver = job, deliver
        if self._running is None:
            self._start()

    def cancel(self) -> None:
        self._next = self._deliver = None

    def _start(self) -> None:
        assert self._next
        self._running, self._next = _THREADS.submit(self._next), None
        self._poll.start()

    def _check(self) -> None:
        if self._running is None or not self._running.done():
            return
        done, self._running = self._running, None
        self._poll.stop()
        if self._next:
            self._start()
        elif deliver := self._deliver:
            self._deliver = None
            deliver(done.result())
