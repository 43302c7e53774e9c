"""What is open in the window: a game, of which it is one client, or a pad."""

import secrets
from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import cached_property
from typing import Concatenate, Generic, ParamSpec

from msgspec.structs import replace

from cosmos_gui.core.definition import S
from cosmos_gui.core.game import Player, Refusal, Shape
from cosmos_gui.host.game import requests as asks
from cosmos_gui.host.game.host import Host
from cosmos_gui.host.game.pace import ClockReading
from cosmos_gui.host.game.requests import LAPTOP, Request, Seat
from cosmos_gui.host.game.score_pad import ScorePadHost, ScorePadSnapshot
from cosmos_gui.host.game.snapshot import Shown, Snapshot
from cosmos_gui.twinkle.editor.score_pad import ScorePad
from cosmos_gui.ui.play.sounds import CuePlayer

P = ParamSpec("P")


class OpenGame(ABC):
    listeners: list[Callable[[], None]]
    guided = False
    finale_is_due = False  # It has been seen under way since its scores were last shown.

    @cached_property
    def sounds(self) -> CuePlayer:
        return CuePlayer()

    @property
    @abstractmethod
    def shown(self) -> Shown:
        """What the screen may show just now."""

    @property
    @abstractmethod
    def can_undo(self) -> bool: ...

    @property
    @abstractmethod
    def can_redo(self) -> bool: ...

    @property
    def undo_is_free(self) -> bool:
        return True

    @abstractmethod
    def undo(self) -> Refusal | None:
        """Where that is not free, the table has agreed."""

    @abstractmethod
    def redo(self) -> None: ...

    @abstractmethod
    def restyle(self, seat: int, title: str | None = None, shape: Shape | None = None) -> None: ...


class OpenScorePad(OpenGame):
    """The laptop at a score pad or an editor sheet."""

    def __init__(self, host: ScorePadHost) -> None:
        self._host, self.listeners = host, host.listeners

    @property
    def shown(self) -> ScorePadSnapshot:
        return self._host.view(LAPTOP)

    @property
    def state(self) -> ScorePad:
        return self.shown.state

    @property
    def kind(self) -> str:
        return self.shown.kind

    @property
    def players(self) -> tuple[Player, ...]:
        return self.shown.players

    @property
    def can_undo(self) -> bool:
        return self.shown.can_undo

    @property
    def can_redo(self) -> bool:
        return self.shown.can_redo

    def ask(
        self, request: Callable[Concatenate[str, str, P], Request], *arguments: P.args, **named: P.kwargs
    ) -> Refusal | None:
        return self.send(request(self.shown.prompt, "", *arguments, **named))

    def send(self, request: Request) -> Refusal | None:
        answer = self._host.handle(LAPTOP, replace(request, id=secrets.token_hex(8)))
        return answer if isinstance(answer, Refusal) else None

    def edit(self, pad: ScorePad) -> None:
        if pad != self.state:
            self.ask(asks.EditScorePad, pad)

    def reopen(self) -> None:
        self.ask(asks.Reopen)

    def undo(self) -> Refusal | None:
        return self.ask(asks.Undo)

    def redo(self) -> None:
        self.ask(asks.Redo)

    def restyle(self, seat: int, title: str | None = None, shape: Shape | None = None) -> None:
        changes = {name: new for name, new in (("title", title), ("shape", shape)) if new is not None}
        self.edit(self.state.restyled(seat, **changes))


class LaptopClient(OpenGame, Generic[S]):
    """The laptop: it speaks for the table, and for every seat that is not on a phone."""

    def __init__(self, host: Host[S], on_phone: Callable[[int], bool]) -> None:
        self._host, self._on_phone, self.game = host, on_phone, host.game
        self.listeners, self.guided = host.listeners, host.saver is None
        self.clock_listeners = host.clock_listeners
        self.viewer: int | None = None  # Whose secrets are on show.
        self.last_mover: int | None = None  # Of the laptop's own seats.
        self._snapshots: dict[int | None, Snapshot[S]] = {}
        self.listeners.insert(0, self._snapshots.clear)

    def of(self, seat: int | None) -> Snapshot[S]:
        # Nobody is told when a phone changes what it has in hand.
        if seat not in self._snapshots or (seat is not None and self._on_phone(seat)):
            self._snapshots[seat] = self._host.view(LAPTOP if seat is None else Seat(seat))
        return self._snapshots[seat]

    @property
    def clock(self) -> ClockReading | None:
        return self._host.clock

    @property
    def laptop(self) -> Snapshot[S]:
        return self.of(None)

    @property
    def shown(self) -> Snapshot[S]:
        return self.of(self.viewer)

    @property
    def seats(self) -> list[int]:
        """The people who play at the laptop."""
        return [s for s, player in enumerate(self.laptop.players) if not (player.bot or self._on_phone(s))]

    def ask(
        self,
        snapshot: Snapshot[S],
        request: Callable[Concatenate[str, str, P], Request],
        *arguments: P.args,
        **named: P.kwargs,
    ) -> Refusal | None:
        """Answer a snapshot, as its viewer."""
        return self.send(snapshot.seat, request(snapshot.prompt, "", *arguments, **named))

    def send(self, seat: int | None, request: Request) -> Refusal | None:
        asked = replace(request, id=secrets.token_hex(8))
        if isinstance(asked, asks.PlayRequest) and seat is not None:
            self.last_mover = seat
        answer = self._host.handle(LAPTOP if seat is None else Seat(seat), asked)
        if isinstance(asked, asks.Hold):
            self._snapshots.pop(seat, None)
        return answer if isinstance(answer, Refusal) else None

    @property
    def next_seat(self) -> int:
        """Who has the pen: somebody whose move has come back, or else whoever moved last."""
        back = (seat for seat in self.seats if seat in self.laptop.state.waiting and self.of(seat).taken_back)
        return next(back, self.last_mover or 0)

    def restyle(self, seat: int, title: str | None = None, shape: Shape | None = None) -> None:
        self.ask(self.of(seat), asks.Restyle, title, shape)

    @property
    def undoer(self) -> int | None:
        """Whose move Undo would drop: the laptop's own latest, rather than one that a phone made since."""
        chooser, own = self.laptop.last_chooser, self.last_mover
        if chooser is None or chooser in self.seats or own is None or own not in self.seats:
            return chooser
        return own if self.of(own).take_back != "no" else chooser

    @property
    def can_undo(self) -> bool:
        return self.laptop.can_undo

    @property
    def undo_is_free(self) -> bool:
        """Not once the next player has lifted the curtain, since they would see the sheet."""
        seat = self.undoer
        if seat is None or seat not in self.seats or self.of(seat).take_back != "free":
            return False
        return self.viewer in (None, seat) or seat in self.shown.boards

    def undo(self) -> Refusal | None:
        seat = self.undoer
        if seat is None or (seat == self.laptop.last_chooser and not self.undo_is_free):
            return self.ask(self.laptop, asks.Undo)
        refusal = self.ask(self.of(seat), asks.TakeBack)
        if refusal and refusal.reason == "needs_consent":
            return self.ask(self.laptop, asks.Consent, seat, True)
        return refusal

    @property
    def _redoers(self) -> list[Snapshot[S]]:
        return [snapshot for seat in (None, *self.seats) if (snapshot := self.of(seat)).can_redo]

    @property
    def can_redo(self) -> bool:
        return bool(self._redoers)

    def redo(self) -> None:
        for snapshot in self._redoers:
            self.ask(snapshot, asks.Redo)
