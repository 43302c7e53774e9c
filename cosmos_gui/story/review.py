"""A player's best move, and the few where the coach sees a clearly better one."""

import random
from dataclasses import dataclass
from itertools import pairwise
from typing import Generic

from cosmos_gui.core.definition import Onlooker, S
from cosmos_gui.core.game import Move
from cosmos_gui.host.snapshot import Snapshot
from cosmos_gui.story.tellers import Outcome, teller_of

_MOST_MISSED = 3


@dataclass(frozen=True)
class Choice(Generic[S]):
    outcome: Outcome
    state: S  # The player's picture as it stood, with this choice made.


@dataclass(frozen=True)
class Moment(Generic[S]):
    round: int
    played: Choice[S]
    better: Choice[S] | None = None
    reason: str = ""


def review(snapshot: Snapshot[S], seat: int) -> list[Moment[S]]:
    """The best move first. Slow, and safe on any thread. The coach gets only what the seat knew then."""
    game, teller = snapshot.game, teller_of(snapshot.state)
    made, missed = list[Moment[S]](), list[tuple[int, Moment[S]]]()
    for before, step in pairwise(snapshot.steps):
        if step.mover != seat:
            continue
        view = game.view(before.state, Onlooker(seat)).state
        if (outcome := teller.outcome(view, seat, step.move)) is None:
            continue
        played = Choice(outcome, view.play(step.move))
        made.append(Moment(view.round, played))
        if snapshot.players[seat].bot == "hard":
            continue
        advice = game.advise(view, seat, "hard", random.Random(view.throw))
        if isinstance(advice.choice, Move) and (other := teller.outcome(view, seat, advice.choice)):
            better = Choice(other, view.play(advice.choice))
            missed.append((other.points - outcome.points, Moment(view.round, played, better, advice.reason)))
    worst = sorted((pair for pair in missed if pair[0] >= teller.clearly), key=lambda pair: -pair[0])
    best = sorted(made, key=lambda moment: -moment.played.outcome.points)[:1]
    return best + sorted((moment for _, moment in worst[:_MOST_MISSED]), key=lambda moment: moment.round)
