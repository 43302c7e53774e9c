"""The host of a score pad or an editor sheet. It has no turns and no secrets."""

from dataclasses import dataclass
from functools import cached_property

from cosmos_gui.core.game import Player, Refused
from cosmos_gui.core.words import tr
from cosmos_gui.host.game import requests as asks
from cosmos_gui.host.game.base import BaseHost, not_yours, seat_of, stale
from cosmos_gui.host.game.hands import digest
from cosmos_gui.host.game.requests import Request, Seat, Viewer
from cosmos_gui.host.scheduler import Scheduler
from cosmos_gui.table.autosave import Autosave
from cosmos_gui.table.record import Setup, is_saveable
from cosmos_gui.table.score_pad_table import ScorePadTable
from cosmos_gui.twinkle.editor.pencil import Pencil
from cosmos_gui.twinkle.editor.score_pad import ScorePad


@dataclass(frozen=True)
class ScorePadSnapshot:
    kind: str  # A score pad, or an editor sheet.
    seat: int | None  # None for the laptop.
    prompt: str
    state: ScorePad
    setup: Setup
    held: str
    # For the laptop alone.
    can_undo: bool
    can_redo: bool

    @property
    def players(self) -> tuple[Player, ...]:
        return self.state.players

    @property
    def boards(self) -> tuple[int, ...]:
        return tuple(range(len(self.players)))

    @property
    def scores(self) -> tuple[int, ...]:
        return self.boards

    @cached_property
    def turn(self) -> Pencil | None:
        """This seat's pencil, as it was left, until the score pad is finished."""
        return (
            None if self.seat is None or self.state.over else Pencil.begin(self.state, self.seat, self.held)
        )


class ScorePadHost(BaseHost[ScorePadSnapshot]):
    """A seat edits its own sky, and the laptop anything. Once finished, it takes no dice until reopened."""

    _table: ScorePadTable

    def __init__(self, table: ScorePadTable, scheduler: Scheduler, saver: Autosave | None = None) -> None:
        self._table, self._followed, self._unsaved = table, table.state, False
        self._layout, self._edits = digest(table.state.layout), 0
        super().__init__(scheduler, saver)
        self._has_saved = True  # It has no deal to wait for, and a blank one leaves no file.

    def view(self, viewer: Viewer) -> ScorePadSnapshot:
        table, seat = self._table, seat_of(viewer)
        return ScorePadSnapshot(
            kind=table.kind,
            seat=seat,
            prompt=self._prompt(seat),
            state=table.state,
            setup=table.setup,
            held=self._hands.of(self._stage, seat),
            can_undo=seat is None and table.can_undo,
            can_redo=seat is None and table.can_redo,
        )

    def rename(self, seat: int, name: str) -> None:
        self._table.edit_as(seat, self._table.state.restyled(seat, name=name))
        self._tell()

    def add_seat(self, name: str) -> None:
        pad = self._table.state
        self._table.edit_as(len(pad.players), pad.seated((*pad.players, Player(name))))
        self._tell()

    @property
    def _stage(self) -> str:
        """All the skies, so that a pencil comes back only with the dice that it wrote."""
        return self._layout

    @property
    def _accepted_key(self) -> str:
        return f"{self._stage}/accepted"

    def _prompt(self, seat: int | None) -> str:
        """A change to another sky leaves a seat's prompt as it is."""
        skies = self._table.state.layout.skies
        return str(self._edits) if seat is None else digest((len(skies), skies[seat : seat + 1], self.over))

    def _obey(self, sender: Viewer, request: Request) -> None:
        table, seat = self._table, seat_of(sender)
        if self.over and self._changes_the_score(request):
            raise Refused("game_over", tr("The winner has been named. The laptop can reopen the score pad."))
        if request.prompt != self._prompt(seat) and not isinstance(request, asks.Restyle | asks.Hurry):
            raise stale()
        if isinstance(request, asks.Finish):
            table.edit(table.state.changed(finished=True))
        elif isinstance(request, asks.ChooseMissions):
            table.edit(table.state.with_missions(request.missions))
        elif isinstance(sender, Seat):
            self._obey_seat(sender, request)
        else:
            self._obey_laptop(request)
        self._follow()

    def _changes_the_score(self, request: Request) -> bool:
        if isinstance(request, asks.EditScorePad):
            pad = self._table.state
            return (request.pad.layout, request.pad.rules) != (pad.layout, pad.rules)
        return isinstance(request, asks.EditSky | asks.Hold | asks.ChooseMissions)

    def _obey_seat(self, sender: Seat, request: Request) -> None:
        table, seat = self._table, sender.number
        match request:
            case asks.EditSky(pad=pad, held=held):
                now = table.players[seat]
                pad = pad.restyled(seat, name=now.name, title=now.title)
                table.edit_as(seat, table.state.taking(seat, pad))
                self._follow()
                self._hold(sender, held)
            case asks.Hold(held=held):
                self._hold(sender, held)
            case asks.Restyle(photo=None):
                given = {"title": request.title, "shape": request.shape}
                pad = table.state.restyled(
                    seat, **{key: new for key, new in given.items() if new is not None}
                )
                if not is_saveable(pad.players[seat]):
                    raise Refused("not_available", tr("That is more than a saved game can hold."))
                table.edit_as(seat, pad)
            case asks.Hurry():
                pass  # Nothing here pauses.
            case _:
                raise not_yours(tr("Only the laptop can do that."))

    def _obey_laptop(self, request: Request) -> None:
        table = self._table
        match request:
            case asks.EditScorePad(pad=pad):
                table.edit(pad)
            case asks.Reopen():
                table.edit(table.state.changed(finished=False))
            case asks.Undo():
                table.undo()
            case asks.Redo():
                table.redo()
            case _:
                raise Refused("not_available", tr("A score pad has no turns."))

    def _follow(self) -> None:
        pad = self._table.state
        if pad is not self._followed:
            self._followed, self._edits, self._unsaved = pad, self._edits + 1, True
            if (layout := digest(pad.layout)) != self._layout:
                self._hands.carry_over(self._layout, layout)
                self._layout = layout

    def _tell(self) -> None:
        self._follow()
        if self._unsaved:
            # The hands go first and hold both layouts, so a kill in between loses and doubles nothing.
            self.save_hands()
            self._unsaved = False
            self._save()
        super()._tell()
