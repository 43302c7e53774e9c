"""One phone at one seat of one game. It has a thread of its own, so its slow work holds up nobody else."""

import itertools
import logging
import queue
import threading
from collections.abc import Callable
from concurrent.futures import Future
from functools import cached_property, partial
from typing import Any, TypeVar

import msgspec

from cosmos_gui.core.game import Refused
from cosmos_gui.core.words import speaking, tr
from cosmos_gui.host.party.hosted import HostedTable
from cosmos_gui.web import views
from cosmos_gui.web.seat_proxy import PhoneView, SeatProxy, settle
from cosmos_gui.web.server.feed import Feed

T = TypeVar("T")
_log = logging.getLogger(__name__)


class PhoneSession:
    def __init__(self, name: str, hosted: HostedTable, seat: int, feed: Feed) -> None:
        self.name, self._hosted, self._feed = name, hosted, feed
        self._proxy = SeatProxy[Any](hosted.host, seat, self._check)
        # In order of arrival, except that a verdict never waits behind pictures.
        self._jobs: queue.PriorityQueue[tuple[bool, int, Callable[[], None]]] = queue.PriorityQueue()
        self._order = itertools.count()
        self._ended = self._stale = False
        self.language = feed.language  # Of its view.
        hosted.listeners.append(self.refresh)
        threading.Thread(target=self._work, name="seat", daemon=True).start()
        self.refresh()

    def end(self) -> None:
        self._hosted.listeners.remove(self.refresh)
        self._ended = True
        self._submit(lambda: None)

    def handle(self, event: bytes, event_id: str) -> Future[object]:
        return self._submit(lambda: self._proxy.once(event_id, partial(self._view.handle, event, event_id)))

    def file(self, name: str) -> Future[tuple[bytes, str] | None]:
        return self._submit(lambda: self._view.file(name), changes=False)

    def upload(self, name: str, data: bytes) -> Future[object]:
        return self._submit(lambda: self._view.upload(name, data))

    @cached_property
    def _view(self) -> PhoneView:
        return views.open_view(self._proxy)

    def _check(self) -> None:
        if self._ended:
            raise Refused("stale", tr("That was meant for another game or seat."))

    def refresh(self) -> None:
        self._proxy.refresh()
        if not self._stale:
            self._stale = True
            self._submit(lambda: None)

    def _submit(self, job: Callable[[], T], changes: bool = True) -> Future[T]:
        outcome: Future[T] = Future()
        work = partial(settle, outcome, partial(self._run, job, changes))
        self._jobs.put((not changes, next(self._order), work))
        return outcome

    def _run(self, job: Callable[[], T], changes: bool) -> T:
        if self.language != self._feed.language:
            self.language, changes = self._feed.language, True
            vars(self).pop("_view", None)
        with speaking(self.language):
            return self._guarded(job, changes)

    def _guarded(self, job: Callable[[], T], changes: bool) -> T:
        self._check()
        try:
            try:
                return job()
            except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
                problem = str(error)[:200].encode("utf-8", "replace").decode()
                raise Refused("malformed", tr("That cannot be read: {problem}", problem=problem)) from error
            finally:
                if changes:
                    self._stale = False
                    self._feed.show(self.name, self._view.parts())
        except Refused:
            raise
        except Exception as error:
            _log.exception("A phone's view failed")
            raise Refused("fault", tr("Something went wrong on the laptop. Try again.")) from error

    def _work(self) -> None:
        # A request that found this session just before its end is still owed a refusal.
        try:
            while True:
                self._jobs.get(timeout=2 if self._ended else None)[2]()
        except queue.Empty:
            return
