"""What the history says of a game."""

from typing import Any

from cosmos_gui.core.words import tr
from cosmos_gui.host.game.snapshot import Snapshot
from cosmos_gui.present.tellers import teller_of


def deal(snapshot: Snapshot[Any]) -> str:
    """The number predicts every roll, so the host gives it only at the end."""
    number = snapshot.setup.deal_number
    return "" if number is None else tr("Deal {number}", number=number)


def place(snapshot: Snapshot[Any], at: int) -> str:
    """`at` counts the moves from 1."""
    return " · ".join(
        filter(None, (tr("Move {at} of {last}", at=at, last=len(snapshot.steps)), deal(snapshot)))
    )


def told(snapshot: Snapshot[Any], at: int) -> str:
    """Nothing, of a move on a board that is hidden."""
    before, step = snapshot.steps[max(at - 2, 0)], snapshot.steps[at - 1]
    if step.mover is not None and step.mover not in snapshot.boards:
        return ""
    return teller_of(step.state).told(before.state, step.move, step.state)


def caption(snapshot: Snapshot[Any], at: int, seat: int) -> str:
    name, state = snapshot.players[seat].name, snapshot.steps[at - 1].state
    return f"{name} · {state.score(seat).total}" if seat in snapshot.scores else name


def takebacks(snapshot: Snapshot[Any]) -> str:
    moves = ", ".join(str(back.move) for back in snapshot.setup.takebacks)
    return moves and tr("The table agreed to go back, to move {moves}.", moves=moves)
