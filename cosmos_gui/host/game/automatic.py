"""The moves that no person makes: those of bots, of stand-ins, and those that are forced."""

from collections.abc import Callable
from functools import partial
from typing import Generic

from cosmos_gui.core.definition import S
from cosmos_gui.core.game import Advice, Move, Throw
from cosmos_gui.host.scheduler import Scheduler
from cosmos_gui.table.table import Table


class Automatic(Generic[S]):
    def __init__(self, table: Table[S], scheduler: Scheduler, play: Callable[[Move | Throw], None]) -> None:
        self._table, self._scheduler, self._play = table, scheduler, play
        self.stand_ins: set[int] = set()
        self._hurried = False
        self._planned_for: S | None = None
        self._ready: Move | Throw | None = None
        self._plan = 0  # Work and pauses cannot be called off, so each carries the number of its plan.

    @property
    def bot_to_move(self) -> int | None:
        """Bots move once no person is waiting, so they never stand in the way of an undo or a correction."""
        waiting, players = self._table.state.waiting, self._table.players
        by_bots = all(players[seat].bot or seat in self.stand_ins for seat in waiting)
        return waiting[0] if waiting and by_bots else None

    def follow(self, may_force: bool) -> None:
        """Set the next move in motion, if it is nobody's to choose."""
        table, state = self._table, self._table.state
        self.stand_ins &= set(state.waiting)
        if state is self._planned_for:
            return
        self.stop()
        seat, forced = self.bot_to_move, table.game.forced(state) if may_force else None
        if seat is not None:
            self._planned_for = state
            thinker = table.thinker(seat, table.players[seat].bot or "medium")
            self._scheduler.run(thinker, partial(self._thought, self._plan))
        elif forced:
            self._planned_for, self._hurried = state, False
            self._after(forced.seconds, forced.choice)
        else:
            self._hurried = False

    def stop(self) -> None:
        self._plan += 1
        self._planned_for = self._ready = None

    def hurry(self) -> None:
        self._hurried = True
        if self._ready is not None:
            self._after(0, self._ready)

    def _thought(self, plan: int, advice: Advice) -> None:
        if plan == self._plan:
            self._after(0 if self._hurried else self._table.game.bot_pace, advice.choice)

    def _after(self, seconds: float, choice: Move | Throw) -> None:
        self._ready = choice
        self._scheduler.later(seconds, partial(self._due, self._plan, choice))

    def _due(self, plan: int, choice: Move | Throw) -> None:
        if plan == self._plan:
            self._play(choice)
