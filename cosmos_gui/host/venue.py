"""What phones sit at: a game, or a score pad."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from cosmos_gui.core.game import Player
from cosmos_gui.core.words import tr
from cosmos_gui.host.host import Host
from cosmos_gui.host.requests import ROOM
from cosmos_gui.table.autosave import Autosave
from cosmos_gui.table.pad_table import PadTable


def stand_in_name(seat: int) -> str:
    return tr("Player {number}", number=seat + 1)


def bot_name(seat: int) -> str:
    return ("Sirius", "Vega", "Rigel", "Altair", "Mira", "Deneb")[seat % 6]


def is_stand_in(name: str) -> bool:
    """Whether nobody chose this name."""
    number = re.search(r"\d{1,2}", name)
    return not name.strip() or bool(number and name == stand_in_name(int(number[0]) - 1))


@dataclass(frozen=True)
class Venue:
    table: Host | PadTable
    saver: Autosave | None

    @property
    def listeners(self) -> list[Callable[[], None]]:
        return self.table.listeners

    @property
    def players(self) -> tuple[Player, ...]:
        return self.table.players if isinstance(self.table, PadTable) else self.table.view(ROOM).players

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(player.name for player in self.players)

    @property
    def people(self) -> tuple[int, ...]:
        return tuple(seat for seat, player in enumerate(self.players) if not player.bot)

    @property
    def over(self) -> bool:
        return (self.table.state if isinstance(self.table, PadTable) else self.table.view(ROOM).state).over

    @property
    def file(self) -> Path | None:
        return self.saver.path if self.saver else None

    @property
    def can_grow(self) -> bool:
        """A pad has room for one more sky. A game's players are settled."""
        table = self.table
        return isinstance(table, PadTable) and len(table.players) < table.state.rules.play.most_players

    def grow(self) -> int:
        """The new seat."""
        seat = len(self.players)
        if isinstance(self.table, PadTable):
            self.table.edit(self.table.state.seated((*self.players, Player(stand_in_name(seat)))))
        return seat

    def introduce(self, seat: int, name: str) -> str:
        """A seat that nobody named takes its phone's name. Returns the name that it has now."""
        if is_stand_in(self.names[seat]):
            if isinstance(self.table, PadTable):
                self.table.edit(self.table.state.restyled(seat, name=name))
            else:
                self.table.rename(seat, name)
        return self.names[seat]
