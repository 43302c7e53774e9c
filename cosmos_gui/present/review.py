"""A player's best move, and the few where the coach sees a clearly better one."""

import random
from dataclasses import dataclass
from itertools import pairwise
from typing import Generic

from cosmos_gui.core.definition import Onlooker, S
from cosmos_gui.core.game import Move
from cosmos_gui.host.game.snapshot import Snapshot
from cosmos_gui.present.tellers import Outcome, teller_of

_MOST_MISSED = 3


@dataclass(frozen=True)
class Alternative(Generic[S]):
    outcome: Outcome
    state: S  # The player's picture as it stood, with this choice made.


@dataclass(frozen=True)
class Moment(Generic[S]):
    round: int
    played: Alternative[S]
    better: Alternative[S] | None = None
    reason: str = ""


def _tried(view: S, seat: int, move: Move) -> Alternative[S] | None:
    after = view.play(move)
    outcome = teller_of(view).outcome(view, seat, move, after)
    return Alternative(outcome, after) if outcome else None


def review(snapshot: Snapshot[S], seat: int) -> list[Moment[S]]:
    """The best move first. Slow, and safe on any thread. The coach gets only what the seat knew then."""
    game, teller = snapshot.game, teller_of(snapshot.state)
    made, missed = list[Moment[S]](), list[tuple[int, Moment[S]]]()
    for before, step in pairwise(snapshot.steps):
        if step.mover != seat or snapshot.players[seat].paper:
            continue
        view = game.view(before.state, Onlooker(seat)).state
        if (played := _tried(view, seat, step.move)) is None:
            continue
        made.append(Moment(view.round, played))
        if snapshot.players[seat].bot == "hard":
            continue
        advice = game.advise(view, seat, "hard", random.Random(view.throw))
        if isinstance(advice.choice, Move) and (better := _tried(view, seat, advice.choice)):
            gain = better.outcome.points - played.outcome.points
            missed.append((gain, Moment(view.round, played, better, advice.reason)))
    worst = sorted((pair for pair in missed if pair[0] >= teller.clearly), key=lambda pair: -pair[0])
    best = sorted(made, key=lambda moment: -moment.played.outcome.points)[:1]
    return best + sorted((moment for _, moment in worst[:_MOST_MISSED]), key=lambda moment: moment.round)
