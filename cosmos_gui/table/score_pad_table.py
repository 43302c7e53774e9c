"""An editor sheet or score pad in use, with undo and redo."""

import datetime
import itertools

from cosmos_gui.core.game import Player
from cosmos_gui.table.record import Record, Setup
from cosmos_gui.table.table import Progress, Table
from cosmos_gui.twinkle.editor.score_pad import ScorePad


class ScorePadTable:
    def __init__(self, kind: str, pad: ScorePad, setup: Setup | None = None) -> None:
        self.kind = kind
        self.setup = setup or Setup(date=datetime.date.today().isoformat())
        self._pads, self._at = [pad], 0

    @property
    def state(self) -> ScorePad:
        return self._pads[self._at]

    @property
    def players(self) -> tuple[Player, ...]:
        return self.state.players

    @property
    def record(self) -> Record:
        return Record(self.kind, self.players, self.state.rules, table=self.setup, pad=self.state.layout)

    @property
    def can_undo(self) -> bool:
        return self._at > 0

    @property
    def can_redo(self) -> bool:
        return self._at < len(self._pads) - 1

    def edit(self, pad: ScorePad) -> None:
        if pad != self.state:
            self._pads[self._at + 1 :] = [pad]
            self._at += 1

    def edit_as(self, seat: int, pad: ScorePad) -> None:
        """A player's change to their own sky, from a phone. The laptop's undo and redo leave it alone."""
        if pad == self.state:
            return
        # Beyond a change of players, the same seat may mean something else.
        alike = [len(old.players) == len(pad.players) for old in self._pads]
        first = next((at + 1 for at in range(self._at, -1, -1) if not alike[at]), 0)
        last = next((at for at in range(self._at, len(alike)) if not alike[at]), len(alike))
        before = [old.taking(seat, pad) for old in self._pads[first : self._at]]
        after = [old.taking(seat, pad) for old in self._pads[self._at + 1 : last]]
        past = [old for old, _ in itertools.groupby([*before, pad])]
        self._pads, self._at = past + [old for old, _ in itertools.groupby([pad, *after])][1:], len(past) - 1

    def undo(self) -> None:
        self._at -= self.can_undo

    def redo(self) -> None:
        self._at += self.can_redo


AnyTable = Table | ScorePadTable


def table_for(record: Record, progress: Progress | None = None) -> AnyTable:
    if record.pad is None:
        return Table(record, progress)
    return ScorePadTable(record.game, ScorePad.loaded(record.rules, record.players, record.pad), record.table)
