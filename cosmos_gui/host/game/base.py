"""What the host of a game and the host of a score pad share: requests, what is in hand, and saving."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Generic, TypeVar

from msgspec import Struct

from cosmos_gui.core.game import Player, Refusal, Refused
from cosmos_gui.core.words import speaking, tr
from cosmos_gui.host.game.answers import Answers
from cosmos_gui.host.game.hands import MOST_HELD, Hands
from cosmos_gui.host.game.pace import ClockReading, NoPhones, Presence
from cosmos_gui.host.game.requests import Accepted, Hold, Request, Seat, Viewer
from cosmos_gui.host.game.saving import Saving
from cosmos_gui.host.scheduler import Scheduler
from cosmos_gui.table.autosave import Autosave
from cosmos_gui.table.score_pad_table import AnyTable

V_co = TypeVar("V_co", covariant=True)
_HAND_SAVED_WITHIN = 0.2
_IDS_SAVED = 8  # A phone repeats only the event that it sent last.


class Aids(Struct, frozen=True):
    """The help that the laptop's settings give to phones."""

    hints: bool = True
    coach: bool = False
    window_open: bool = False  # Then the laptop makes the table's sounds.


def seat_of(viewer: Viewer) -> int | None:
    return viewer.number if isinstance(viewer, Seat) else None


def not_yours(message: str) -> Refused:
    return Refused("not_yours", message)


def stale() -> Refused:
    return Refused("stale", tr("The game has moved on since then."))


class BaseHost(ABC, Generic[V_co]):
    """Every call is made on the scheduler's thread. With no saver, nothing outlasts the host."""

    _table: AnyTable

    def __init__(self, scheduler: Scheduler, saver: Autosave | None) -> None:
        self.scheduler, self.saver = scheduler, saver
        self.listeners: list[Callable[[], None]] = []
        self.answers, self.aids = Answers(), Aids()
        self.clock_listeners: list[Callable[[], None]] = []  # Told every second, when nothing else changes.
        self.phones: Presence = NoPhones()
        self._saving = Saving(saver, scheduler, self._tell) if saver else None
        self._hands = Hands(self._table.record, saver.path if saver else None)
        self._closed = self._has_saved = False
        for seat in range(len(self.players)):
            for request_id in self._hands.of(self._accepted_key, seat).split():
                self.answers.once(Seat(seat), request_id, Accepted)

    @abstractmethod
    def view(self, viewer: Viewer) -> V_co:
        """All that this viewer may know."""

    @abstractmethod
    def rename(self, seat: int, name: str) -> None:
        """Somebody else takes over a seat."""

    @abstractmethod
    def _obey(self, sender: Viewer, request: Request) -> None:
        """Or raise `Refused`."""

    @property
    @abstractmethod
    def _stage(self) -> str:
        """What is in hand is kept under this."""

    @property
    def _accepted_key(self) -> str:
        """The ids of accepted requests are kept with the hands under this, to outlive a restart."""
        return "accepted"

    @property
    def players(self) -> tuple[Player, ...]:
        return self._table.players

    @property
    def over(self) -> bool:
        return self._table.state.over

    @property
    def clock(self) -> ClockReading | None:
        return None

    def handle(self, sender: Viewer, request: Request) -> Accepted | Refusal:
        players = self.players
        if isinstance(sender, Seat) and (not 0 <= sender.number < len(players) or players[sender.number].bot):
            return Refusal("not_yours", tr("No person sits there."))
        return self.answers.once(sender, request.id, partial(self._answer, sender, request))

    def allow(self, aids: Aids) -> None:
        if aids != self.aids:
            self.aids = aids
            self._tell()

    @speaking(None)
    def save_hands(self) -> None:
        """What is in hand is saved soon by itself. This is for a client that must know that it has been."""
        if saver := self.saver:
            # A hand is filed under the deal number, which a game from elsewhere has only once it is saved.
            if self._hands.unsaved and (saver.shared or not self._has_saved):
                self._save()
            self._hands.save(saver.file)

    def save_as(self, path: Path) -> None:
        if self._saving:
            self._saving.save_as(path)
            self._tell()

    def flush(self) -> None:
        """Tries now to write whatever is not on disk. The saver then has any problem."""
        if self._saving:
            self._saving.flush()

    def save_if_gone(self) -> None:
        """A file that was taken away is noticed at the next move anyway. This does not wait for one."""
        if self._saving and self._saving.gone:
            self._save()
            self._tell()

    def close(self) -> None:
        self._closed = True
        self.save_hands()
        if self._saving:
            self._saving.finish()

    def _answer(self, sender: Viewer, request: Request) -> Accepted | Refusal:
        if self._closed:
            return Refusal("game_over", tr("This game has been closed."))
        waited = self._hands.unsaved
        try:
            self._obey(sender, request)
        except Refused as refused:
            return refused.refusal
        if isinstance(sender, Seat) and not self.over:
            ids = [*self._hands.of(self._accepted_key, sender.number).split(), request.id.partition("/")[0]]
            self._hands.keep(self._accepted_key, sender.number, " ".join(ids[-_IDS_SAVED:]))
        if not isinstance(request, Hold):
            self._tell()
        elif self._hands.unsaved and not waited:
            self.scheduler.later(_HAND_SAVED_WITHIN, self.save_hands)
        return Accepted()

    def _hold(self, sender: Viewer, held: str) -> None:
        if len(held) > MOST_HELD:
            raise Refused("too_large", tr("That is more ink than one drawing can hold. Undo a few strokes."))
        self._hands.keep(self._stage, seat_of(sender), held.encode("utf-8", "replace").decode())

    @speaking(None)
    def _save(self) -> None:
        if self._saving:
            self._saving.save()
            self._has_saved = True

    @speaking(None)
    def _tell(self) -> None:
        self.save_hands()
        for listener in () if self._closed else list(self.listeners):  # A timer may outlive the game.
            listener()
