"""A player's best move, and the few where the coach sees a clearly better one."""

import random
from dataclasses import dataclass
from itertools import pairwise
from typing import Generic

from cosmos_gui.core.definition import Onlooker, S
from cosmos_gui.core.game import Move
from cosmos_gui.core.words import tr
from cosmos_gui.host.game.snapshot import Snapshot
from cosmos_gui.present.tellers import Outcome, teller_of

_MOST_MISSED = 3


@dataclass(frozen=True)
class Alternative(Generic[S]):
    outcome: Outcome
    state: S  # The player's picture as it stood, with this choice made.
    whose: str

    @property
    def words(self) -> str:
        return f"{self.outcome.words} {self.outcome.points:+}"


@dataclass(frozen=True)
class Moment(Generic[S]):
    round: int
    played: Alternative[S]
    better: Alternative[S] | None = None
    reason: str = ""

    @property
    def title(self) -> str:
        if self.better:
            return tr("Round {round}: a better move", round=self.round)
        return tr("Round {round}: the best move", round=self.round)

    @property
    def detail(self) -> str:
        if not self.better:
            return self.played.words
        return tr("{better}, in place of {played}", better=self.better.words, played=self.played.words)


@dataclass(frozen=True)
class GameReview(Generic[S]):
    moments: list[Moment[S]]  # The best move first.
    note: str


def _tried(view: S, seat: int, move: Move, whose: str) -> Alternative[S] | None:
    after = view.play(move)
    outcome = teller_of(view).outcome(view, seat, move, after)
    return Alternative(outcome, after, whose) if outcome else None


def review(snapshot: Snapshot[S], seat: int) -> GameReview[S]:
    """Slow, and safe on any thread. The coach gets only what the seat knew then."""
    game, teller = snapshot.game, teller_of(snapshot.state)
    made, missed = list[Moment[S]](), list[tuple[int, Moment[S]]]()
    for before, step in pairwise(snapshot.steps):
        if step.mover != seat or snapshot.players[seat].paper:
            continue
        view = game.view(before.state, Onlooker(seat)).state
        if (played := _tried(view, seat, step.move, tr("Played"))) is None:
            continue
        made.append(Moment(view.round, played))
        if snapshot.players[seat].bot == "hard":
            continue
        advice = game.advise(view, seat, "hard", random.Random(view.throw))
        if isinstance(advice.choice, Move) and (better := _tried(view, seat, advice.choice, tr("The coach"))):
            gain = better.outcome.points - played.outcome.points
            missed.append((gain, Moment(view.round, played, better, advice.reason)))
    worst = sorted((pair for pair in missed if pair[0] >= teller.clearly), key=lambda pair: -pair[0])
    best = sorted(made, key=lambda moment: -moment.played.outcome.points)[:1]
    better_ones = sorted((moment for _, moment in worst[:_MOST_MISSED]), key=lambda moment: moment.round)
    return GameReview(best + better_ones, _note(snapshot.players[seat].name, bool(best), bool(better_ones)))


def _note(name: str, moved: bool, missed: bool) -> str:
    if not moved:
        return tr("The app saw no move of this player's.")
    if missed:
        return tr("The coach knew only what {name} could know then.", name=name)
    return tr("The coach sees no clearly better move. It knew only what {name} could know then.", name=name)


def reviewing() -> str:
    return tr("The coach is looking…")
