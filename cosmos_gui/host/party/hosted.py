"""What phones sit at: a game, or a score pad."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from cosmos_gui.core.game import Player
from cosmos_gui.core.words import tr
from cosmos_gui.host.game.host import Host
from cosmos_gui.host.game.requests import LAPTOP
from cosmos_gui.host.game.score_pad import ScorePadHost
from cosmos_gui.table.games import SCORE_PAD


def stand_in_name(seat: int) -> str:
    return tr("Player {number}", number=seat + 1)


def is_stand_in(name: str) -> bool:
    """Whether nobody chose this name."""
    number = re.search(r"\d{1,2}", name)
    return not name.strip() or bool(number and name == stand_in_name(int(number[0]) - 1))


@dataclass(frozen=True)
class HostedTable:
    host: Host[Any] | ScorePadHost

    @property
    def listeners(self) -> list[Callable[[], None]]:
        return self.host.listeners

    @property
    def players(self) -> tuple[Player, ...]:
        return self.host.players

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(player.name for player in self.players)

    @property
    def people(self) -> tuple[int, ...]:
        return tuple(seat for seat, player in enumerate(self.players) if not player.bot)

    @property
    def over(self) -> bool:
        return self.host.over

    @property
    def file(self) -> Path | None:
        return self.host.saver.file if self.host.saver else None

    def has_moved_from(self, file: Path) -> bool:
        """Not so when it goes on in a spare copy, or left `file` to another Cosmos."""
        saver = self.host.saver
        return saver is not None and file != saver.path and not saver.forked

    @property
    def spare_seats(self) -> list[int]:
        """A score pad's skies that are empty and unnamed, then one more. A game's players are settled."""
        if not isinstance(self.host, ScorePadHost) or (seen := self.host.view(LAPTOP)).kind != SCORE_PAD:
            return []
        pad, count = seen.state, len(self.players)
        spare = [s for s in range(count) if is_stand_in(self.names[s]) and not pad.layout.skies[s].dice]
        return spare + [count] * (count < pad.rules.play.most_players and not pad.over)

    def add_seat(self, seat: int) -> None:
        if isinstance(self.host, ScorePadHost) and seat == len(self.players):
            self.host.add_seat(stand_in_name(seat))

    def introduce(self, seat: int, name: str) -> str:
        """A seat that nobody named takes its phone's name. Returns the name that it has now."""
        if is_stand_in(self.names[seat]):
            self.host.rename(seat, name)
        return self.names[seat]
