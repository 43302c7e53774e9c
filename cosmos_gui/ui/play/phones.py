"""The window's end of the phones at this table. Nothing of the network loads until it is asked for."""

from __future__ import annotations

from collections.abc import Callable
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any

from cosmos_gui.core.words import tr
from cosmos_gui.ui.widgets.tile import Action
from cosmos_gui.ui.widgets.work import scheduler

if TYPE_CHECKING:
    from cosmos_gui.host.game.host import Host
    from cosmos_gui.host.game.score_pad import ScorePadHost
    from cosmos_gui.host.party.lineup import Lineup
    from cosmos_gui.host.party.party import Party, Server


def _cannot_listen(party: Party) -> Server:
    raise OSError(tr("This window was started without the network"))


class Phones:
    def __init__(self, open_server: Callable[[Party], Server] = _cannot_listen) -> None:
        self.listeners: list[Callable[[], None]] = []
        # The window's: how to put a question beside the game, and how to show the page of phones.
        self.ask: Callable[[str, list[tuple[str, Action]]], object] = lambda text, answers: None
        self.show: Action = lambda: None
        # While New game is up: its seats, and what starts it.
        self.lineup: Lineup | None = None
        self.start: Action | None = None
        self.on_show = False
        self._open_server, self._in_use = open_server, False
        self._announced: set[str] = set()

    @cached_property
    def party(self) -> Party:
        from cosmos_gui.host.party.party import Party

        self._in_use, party = True, Party(scheduler(), self._open_server)
        party.listeners.append(self._changed)
        return party

    def on_phone(self, seat: int) -> bool:
        return self._in_use and self.party.on_phone(seat)

    def cut_off(self, seat: int) -> bool:
        return self._in_use and self.party.cut_off(seat)

    def sit(self, host: Host[Any] | ScorePadHost, new: bool) -> None:
        """A game or pad has begun, or been opened."""
        from cosmos_gui.host.party.hosted import HostedTable

        self.line_up(None)
        (self.party.begin if new else self.party.resume)(HostedTable(host))

    def rise(self) -> None:
        """The table is left."""
        if self._in_use:
            self.party.rise()

    def close(self) -> None:
        """The window is closing."""
        if self._in_use:
            self.party.close()

    def line_up(self, lineup: Lineup | None, start: Action | None = None) -> None:
        self.lineup, self.start = lineup, start
        self.party.expect(lineup.most if lineup else 0)

    def _changed(self) -> None:
        if self.lineup:
            self.lineup.follow()
        for listener in list(self.listeners):
            listener()
        party = self.party
        for guest in party.asking:
            if guest.key not in self._announced and not self.on_show:
                seat, no = party.namesake(guest), (tr("No"), partial(party.remove, guest.key))
                if seat is None:
                    choose = (tr("Choose a seat"), self.show)
                    self.ask(tr("{name} asks for a seat, from a phone.", name=guest.name), [choose, no])
                else:
                    yes = (tr("Yes"), partial(party.give, guest.key, seat))
                    self.ask(tr("A phone asks for {name}'s seat.", name=guest.name), [yes, no])
        self._announced = {guest.key for guest in party.asking}
