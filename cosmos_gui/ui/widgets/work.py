"""Slow work, off the interface thread."""

import functools
from collections.abc import Callable
from functools import partial
from typing import Any, TypeVar

import shiboken6
from PySide6.QtCore import QObject, Qt, QTimer, Signal

from cosmos_gui.host.scheduler import Action, Scheduler
from cosmos_gui.ui.widgets.paint_priority import PAINTING

T = TypeVar("T")


class _MainThreadCalls(QObject):
    posted = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.posted.connect(self._open, Qt.ConnectionType.QueuedConnection)

    def _open(self, action: Action) -> None:
        action()


class _QtScheduler(Scheduler):
    def __init__(self) -> None:
        self._calls = _MainThreadCalls()

    def post(self, action: Action) -> None:
        self._calls.posted.emit(action)

    def later(self, seconds: float, action: Action) -> None:
        QTimer.singleShot(round(seconds * 1000), self._calls, action)

    def run(self, job: Callable[[], T], deliver: Callable[[T], object]) -> None:
        """The job starts once whatever asked for it has been painted, so that it does not slow that down."""

        def after_painting() -> T:
            PAINTING.wait()
            return job()

        self.later(0.001, partial(super().run, after_painting, deliver))


@functools.cache
def scheduler() -> Scheduler:
    """The interface thread's. It lasts as long as the process, so a worker always has somewhere to post."""
    return _QtScheduler()


class LatestJob(QObject):
    """One job at a time. A newer job replaces an older one, whose result is never delivered."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._running = False
        self._next: Callable[[], object] | None = None
        self._deliver: Callable[[Any], object] | None = None

    @property
    def busy(self) -> bool:
        return self._deliver is not None

    def run(self, job: Callable[[], T], deliver: Callable[[T], object]) -> None:
        self._next, self._deliver = job, deliver
        if not self._running:
            self._start(job)

    def cancel(self) -> None:
        self._next = self._deliver = None

    def _start(self, job: Callable[[], object]) -> None:
        self._running, self._next = True, None
        scheduler().run(partial(_outcome, job), self._ended)

    def _ended(self, outcome: tuple[object, Exception | None]) -> None:
        self._running = False
        if not shiboken6.isValid(self):
            return
        if self._next:
            self._start(self._next)
        elif deliver := self._deliver:
            self._deliver = None
            result, error = outcome
            if error:
                raise error
            deliver(result)


def _outcome(job: Callable[[], object]) -> tuple[object, Exception | None]:
    try:
        return job(), None
    except Exception as error:
        return None, error
