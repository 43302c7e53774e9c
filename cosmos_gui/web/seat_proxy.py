"""A view runs on its seat's own thread, and reaches the host through a proxy."""

import itertools
from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import Future
from functools import partial
from typing import Generic, Protocol, TypeVar

from msgspec.structs import replace

from cosmos_gui.core.game import Refusal, Refused
from cosmos_gui.core.words import language, speaking
from cosmos_gui.host.game.base import Aids, BaseHost, V_co
from cosmos_gui.host.game.requests import Accepted, Hold, Request, Seat
from cosmos_gui.host.scheduler import Scheduler

T = TypeVar("T")


class PhoneView(Protocol):
    def parts(self) -> Mapping[str, object]:
        """All that the page shows. Only the parts that changed are sent."""

    def handle(self, event: bytes, event_id: str) -> object:
        """The reply to an event. A bad one raises `Refused` or an error of msgspec's."""

    def file(self, name: str) -> tuple[bytes, str] | None:
        """Its bytes and its media type."""

    def upload(self, name: str, data: bytes) -> object: ...


def settle(outcome: Future[T], work: Callable[[], T]) -> None:
    if outcome.set_running_or_notify_cancel():
        try:
            outcome.set_result(work())
        except Exception as error:
            outcome.set_exception(error)


def on_host_thread(scheduler: Scheduler, work: Callable[[], T]) -> Future[T]:
    """It refuses in the caller's language."""
    outcome: Future[T] = Future()
    scheduler.post(partial(settle, outcome, speaking(language())(work)))
    return outcome


class SeatProxy(Generic[V_co]):
    """One seat of a game or a score pad. It is made and refreshed on the host's thread."""

    def __init__(self, host: BaseHost[V_co], seat: int, check: Callable[[], None]) -> None:
        """`check` raises once the seat is no longer this phone's."""
        self.seat, self._host, self._check = seat, host, check
        self._ids: Iterator[str] | None = None
        self._snapshot = host.view(Seat(seat))

    def refresh(self) -> None:
        if self.seat < len(self._host.players):  # A score pad's players can go.
            self._snapshot = self._host.view(Seat(self.seat))

    def snapshot(self) -> V_co:
        return self._snapshot

    @property
    def aids(self) -> Aids:
        return self._host.aids

    def once(self, event_id: str, work: Callable[[], object]) -> object:
        """The reply to a phone's event. What `work` asks goes under its id, so the host knows a repeat."""

        def answer() -> object:
            self._ids = (f"{event_id}/{number}" for number in itertools.count())
            try:
                return work()
            except Refused as refused:
                return refused.refusal
            finally:
                self._ids = None

        reply = self._host.answers.once(Seat(self.seat), event_id, answer)
        if isinstance(reply, Refusal):
            raise Refused(reply.reason, reply.message)
        return None if isinstance(reply, Accepted) else reply

    def ask(self, request: Request) -> Accepted | Refusal:
        """Waits for the host. What it accepts is on disk by then."""
        if self._ids:
            request = replace(request, id=next(self._ids))

        def handle() -> Accepted | Refusal:
            self._check()
            answer = self._host.handle(Seat(self.seat), request)
            if isinstance(request, Hold):
                self._host.save_hands()
                self.refresh()
            return answer

        return on_host_thread(self._host.scheduler, handle).result()
