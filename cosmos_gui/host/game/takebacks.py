"""Fair undo: who has seen what, and so who may go back without asking."""

from typing import Generic

from cosmos_gui.core.definition import S
from cosmos_gui.core.game import Move, Refused
from cosmos_gui.core.words import tr
from cosmos_gui.host.game.requests import Viewer
from cosmos_gui.host.game.snapshot import TakeBackRight
from cosmos_gui.table.table import Table


class Takebacks(Generic[S]):
    def __init__(self, table: Table[S]) -> None:
        self._table = table
        # How many moves were made before something new was last shown. A file does not say, so all were.
        self._exposed = len(table.moves)
        self.peeked: set[int] = set()
        self.asking: set[int] = set()
        self.refused: set[int] = set()
        self.overtaken: set[int] = set()  # The game went on while they were asking.
        self.in_hand: dict[int, Move] = {}
        self._undone: list[tuple[Viewer, list[Move]]] = []

    def played(self) -> None:
        """Note the move that has just been made."""
        self._undone.clear()
        self._follow()

    def _follow(self) -> None:
        table, game = self._table, self._table.game
        seat = table.mover(len(table.moves) - 1)
        if seat is not None:
            self.in_hand.pop(seat, None)
            self.overtaken.discard(seat)
        moved_on = game.stage(table.state) != game.stage(table.states[-2])
        revealed = moved_on and game.simultaneous and len(table.players) > 1
        if revealed or table.moves[-1].faces or table.state.over:
            self._exposed = len(table.moves)
        if moved_on:
            self.overtaken = self.asking
            self.forget()

    def forget(self) -> None:
        """The decision that was due is gone."""
        self.peeked, self.asking, self.refused, self.in_hand = set(), set(), set(), {}

    def _own_move(self, seat: int) -> int | None:
        """A seat's last move, if it can go without costing another person theirs."""
        table = self._table
        moves, corrections = table.moves, table.game.corrections
        own = (at for at in table.choices() if table.mover(at) == seat)
        index = next((at for at in own if not isinstance(moves[at], corrections)), None)
        if index is None or not table.game.simultaneous:
            return index if index == next(table.choices(), None) else None
        since = zip(table.states[index:], moves[index:])
        stages = {table.game.stage(state) for state, move in since if not isinstance(move, corrections)}
        return index if len(stages) == 1 else None

    def leave(self, seat: int) -> TakeBackRight:
        index = self._own_move(seat)
        if index is None:
            return "no"
        return "free" if index >= self._exposed and seat not in self.peeked else "consent"

    def take_back(self, seat: int, sender: Viewer) -> None:
        table, index, noted = self._table, self._own_move(seat), self.leave(seat) == "consent"
        if index is None:
            raise Refused("out_of_turn", tr("There is no move of yours to take back."))
        stage = table.game.stage(table.state)
        dropped = table.withdraw(index, noted) if table.game.simultaneous else table.go_back(index, noted)
        if table.game.stage(table.state) != stage:
            self.forget()
        self.peeked.discard(seat)
        self.asking.discard(seat)
        self.refused.discard(seat)
        self.overtaken.discard(seat)
        self.in_hand[seat] = dropped[0]
        self._exposed = max(index, self._exposed - len(dropped)) if index < self._exposed else self._exposed
        self._undone.append((sender, dropped))

    def undo(self, sender: Viewer) -> None:
        """The table's own step back, which the history notes."""
        table, index = self._table, next(self._table.choices(), None)
        if index is None:
            raise Refused("out_of_turn", tr("There is no move to take back."))
        seat = table.mover(index)
        dropped = table.go_back(index, noted=seat is not None or index < self._exposed)
        self.forget()
        self.in_hand = {} if seat is None else {seat: dropped[0]}
        self._exposed = index
        self._undone.append((sender, dropped))

    def can_redo(self, sender: Viewer) -> bool:
        return bool(self._undone) and self._undone[-1][0] == sender

    def redo(self, sender: Viewer) -> None:
        if not self.can_redo(sender):
            raise Refused("out_of_turn", tr("There is nothing to redo."))
        for move in self._undone.pop()[1]:
            self._table.play(move)
            self._follow()
