"""A view runs on its seat's own thread, and reaches the host through a proxy."""

from collections.abc import Callable, Mapping
from concurrent.futures import Future
from typing import Protocol, TypeVar

from cosmos_gui.core.game import Refusal
from cosmos_gui.host.game.host import Host
from cosmos_gui.host.game.requests import Accepted, Hold, Request, Seat
from cosmos_gui.host.game.snapshot import Snapshot
from cosmos_gui.host.scheduler import Scheduler
from cosmos_gui.table.score_pad_table import ScorePadTable
from cosmos_gui.twinkle.editor.score_pad import ScorePad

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
    outcome: Future[T] = Future()
    scheduler.post(lambda: settle(outcome, work))
    return outcome


class SeatProxy:
    """One seat of a game. It is made and refreshed on the host's thread."""

    def __init__(self, host: Host, seat: int, check: Callable[[], None]) -> None:
        """`check` raises once the seat is no longer this phone's."""
        self.seat, self._host, self._check = seat, host, check
        self.refresh()

    def refresh(self) -> None:
        self._snapshot: Snapshot = self._host.view(Seat(self.seat))

    def snapshot(self) -> Snapshot:
        return self._snapshot

    def ask(self, request: Request) -> Accepted | Refusal:
        """Waits for the host. What it accepts is on disk by then."""

        def handle() -> Accepted | Refusal:
            self._check()
            answer = self._host.handle(Seat(self.seat), request)
            if isinstance(request, Hold):
                self._host.save_hands()
                self.refresh()
            return answer

        return on_host_thread(self._host.scheduler, handle).result()


class ScorePadProxy:
    """One sky of a score pad."""

    def __init__(
        self, table: ScorePadTable, seat: int, check: Callable[[], None], scheduler: Scheduler
    ) -> None:
        self.seat, self._table, self._check, self._scheduler = seat, table, check, scheduler
        self.refresh()

    def refresh(self) -> None:
        if self.seat < len(self._table.players):
            self._pad: ScorePad = self._table.state

    def pad(self) -> ScorePad:
        return self._pad

    def edit(self, change: Callable[[ScorePad], ScorePad]) -> None:
        """Raises whatever `change` does."""

        def apply() -> None:
            self._check()
            self._table.edit_as(self.seat, change(self._table.state))

        on_host_thread(self._scheduler, apply).result()
