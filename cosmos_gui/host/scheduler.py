"""The host lives on one thread. A scheduler brings slow work, pauses and other threads' calls back to it."""

import heapq
import itertools
import queue
import sys
import threading
import time
from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import partial
from typing import TypeVar

T = TypeVar("T")
Action = Callable[[], object]


def switch_threads_often() -> None:
    """So that a thinking bot, or one phone's slow work, soon hands the interpreter back."""
    # Windows counts the wait in whole milliseconds. Less is zero, and waiting threads would spin.
    sys.setswitchinterval(0.001 if sys.platform == "win32" else 0.0005)


class Scheduler(ABC):
    @abstractmethod
    def post(self, action: Action) -> None:
        """From any thread: do this on the host's."""

    @abstractmethod
    def later(self, seconds: float, action: Action) -> None:
        """From the host's thread. It cannot be called off, so `action` checks that it is still wanted."""

    def run(self, job: Callable[[], T], deliver: Callable[[T], object]) -> None:
        """Do `job` on another thread. Its result, or its exception, arrives on the host's."""

        def work() -> None:
            try:
                self.post(partial(deliver, job()))
            except Exception as error:
                self.post(partial(_raise, error))

        # A daemon, so that no job outlives the window.
        threading.Thread(target=work, daemon=True).start()


def _raise(error: Exception) -> None:
    raise error


class Loop(Scheduler):
    """For a host with no window. The thread that calls `turn` is the host's."""

    def __init__(self) -> None:
        self._posted: queue.SimpleQueue[Action] = queue.SimpleQueue()
        self._timers: list[tuple[float, int, Action]] = []
        self._order = itertools.count()

    def post(self, action: Action) -> None:
        self._posted.put(action)

    def later(self, seconds: float, action: Action) -> None:
        heapq.heappush(self._timers, (time.monotonic() + seconds, next(self._order), action))

    def turn(self, patience: float = 0.25) -> None:
        """Do the next thing that is due. The wait is short, since on Windows Ctrl+C cannot end it."""
        wait = self._timers[0][0] - time.monotonic() if self._timers else patience
        if self._timers and wait <= 0:
            action = heapq.heappop(self._timers)[2]
        else:
            try:
                action = self._posted.get(timeout=min(wait, patience))
            except queue.Empty:
                return
        action()
