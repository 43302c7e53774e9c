"""Which screen each viewer of Dice with the Universe has, and what its commands mean."""

from typing import Any

from msgspec.structs import replace

from cosmos_gui.core.game import Advice, Throw
from cosmos_gui.host.game.snapshot import Snapshot
from cosmos_gui.present.commands import Command, RollCommand, SeatCommand, not_now
from cosmos_gui.present.presenter import Presenter, Wanted
from cosmos_gui.present.screen import Prefs, Screen
from cosmos_gui.universe import race
from cosmos_gui.universe.drawing.turn import Turn
from cosmos_gui.universe.engine import moves
from cosmos_gui.universe.engine.game import Universe


def kind_of(snapshot: Snapshot[Universe]) -> str:
    state, seat = snapshot.state, snapshot.seat
    if state.over:
        return "results"
    if state.phase == "roll":
        return "reveal"
    if seat is None:
        return {"draw": "curtain", "vote": "hands", "tally": "form"}[state.phase]
    if seat not in state.waiting:
        return "waiting"
    if state.phase == "draw":
        return "paper" if state.players[seat].paper else "desk"
    return "vote" if state.phase == "vote" else "form"


class UniversePresenter(Presenter[Universe]):
    commands = SeatCommand

    def status(self, snapshot: Snapshot[Universe]) -> str:
        return race.status(snapshot.state)

    def standing(self, snapshot: Snapshot[Universe], prefs: Prefs) -> Screen:
        return replace(super().standing(snapshot, prefs), kind=kind_of(snapshot))

    def advised(self, turn: Turn, advice: Advice) -> Turn:
        return turn.suggest(advice.choice, advice.reason)

    def act(
        self, snapshot: Snapshot[Universe], turn: Any, command: Command, prefs: Prefs
    ) -> tuple[Any, Wanted]:
        if isinstance(command, RollCommand):
            return turn, Throw(moves.DICE)
        raise not_now()
