"""An editor sheet or a score pad that is open. It has no turns and no secrets, so it only needs saving."""

from dataclasses import dataclass

from cosmos_gui.core.game import Player, Scored
from cosmos_gui.table.autosave import Autosave
from cosmos_gui.table.record import Setup
from cosmos_gui.table.score_pad_table import ScorePadTable


@dataclass(frozen=True)
class ScorePadSnapshot:
    state: Scored
    players: tuple[Player, ...]
    setup: Setup
    boards: tuple[int, ...]
    scores: tuple[int, ...]


class ScorePadHost:
    def __init__(self, table: ScorePadTable, saver: Autosave) -> None:
        self.table, self.saver, self.listeners = table, saver, table.listeners
        self.listeners.insert(0, saver.save)

    def view(self) -> ScorePadSnapshot:
        seats = tuple(range(len(self.table.players)))
        return ScorePadSnapshot(self.table.state, self.table.players, self.table.setup, seats, seats)

    def close(self) -> None:
        if self.saver.save in self.listeners:
            self.listeners.remove(self.saver.save)
