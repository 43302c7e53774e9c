"""A player's best move, and the few where the coach sees a better move or a better spot."""

import random
from dataclasses import dataclass
from itertools import pairwise
from typing import Generic

from cosmos_gui.core.definition import Game, Onlooker, S
from cosmos_gui.core.game import Move
from cosmos_gui.core.words import tr
from cosmos_gui.host.game.snapshot import Snapshot
from cosmos_gui.present.tellers import Outcome, teller_of

_MOST_MISSED = 3
_MOST_ABOUT_ROOM = 2  # Unless there is nothing else to say.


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
    title: str
    detail: str
    played: Alternative[S]
    better: Alternative[S] | None = None
    reason: str = ""


@dataclass(frozen=True)
class GameReview(Generic[S]):
    moments: list[Moment[S]]  # The best move first.
    note: str


def _tried(view: S, seat: int, move: Move, after: S, whose: str) -> Alternative[S] | None:
    outcome = teller_of(view).outcome(view, seat, move, after)
    return Alternative(outcome, after, whose) if outcome else None


def review(snapshot: Snapshot[S], seat: int) -> GameReview[S]:
    """Slow, and safe on any thread."""
    game, player = snapshot.game, snapshot.players[seat]
    views = [
        (game.view(before.state, Onlooker(seat)).state, step.move)
        for before, step in pairwise(snapshot.steps)
        if step.mover == seat and not player.paper
    ]
    turns = [(view, move, view.play(move)) for view, move in views]
    made = [
        (view, played)
        for view, move, after in turns
        if (played := _tried(view, seat, move, after, tr("Played")))
    ]
    if not made:
        return GameReview([], tr("The app saw no move of this player's."))
    view, top = max(made, key=lambda turn: turn[1].outcome.points)
    best = Moment(view.round, tr("Round {round}: the best move", round=view.round), top.words, top)
    crowded = _crowded(turns, seat)
    missed = [] if player.bot == "hard" else _missed(game, made, seat)
    # The bonus that the best move took was not missed.
    missed = [m for m in missed if m.better and m.better.words != top.words]
    told = _each_once([*crowded[:_MOST_ABOUT_ROOM], *missed, *crowded[_MOST_ABOUT_ROOM:]])[:_MOST_MISSED]
    note = _note(player.name, bool(told), any(moment in crowded for moment in told))
    return GameReview([best, *sorted(told, key=lambda moment: moment.round)], note)


def _crowded(turns: list[tuple[S, Move, S]], seat: int) -> list[Moment[S]]:
    """The placements that cost later cards, the costliest first."""
    return [
        Moment(
            found.round,
            found.title,
            found.detail,
            Alternative(*found.played, tr("Played in round {round}", round=found.later)),
            Alternative(*found.better, tr("With room")),
            found.reason,
        )
        for found in teller_of(turns[0][0]).hindsight(turns, seat)
    ]


def _missed(game: Game[S], made: list[tuple[S, Alternative[S]]], seat: int) -> list[Moment[S]]:
    """The turns with a clearly better move, the worst first. The coach gets only what the seat knew then."""
    missed = []
    for view, played in made:
        advice = game.advise(view, seat, "hard", random.Random(view.throw))
        move = advice.choice
        better = (
            _tried(view, seat, move, view.play(move), tr("The coach")) if isinstance(move, Move) else None
        )
        if better and (gain := better.outcome.points - played.outcome.points) >= teller_of(view).clearly:
            title = tr("Round {round}: a better move", round=view.round)
            detail = tr("{better}, in place of {played}", better=better.words, played=played.words)
            missed.append((gain, Moment(view.round, title, detail, played, better, advice.reason)))
    return [moment for _, moment in sorted(missed, key=lambda pair: -pair[0])]


def _each_once(moments: list[Moment[S]]) -> list[Moment[S]]:
    """Without any that speaks of the round, or of the points, of an earlier one."""
    said, kept = set[object](), []
    for moment in moments:
        topics = {moment.round, *(moment.better.outcome.topics if moment.better else ())}
        if said.isdisjoint(topics):
            said |= topics
            kept.append(moment)
    return kept


def _note(name: str, missed: bool, with_hindsight: bool) -> str:
    if with_hindsight:
        return tr(
            "The coach finds spots with hindsight, and moves from what {name} could know then.",
            name=name,
        )
    if missed:
        return tr("The coach knew only what {name} could know then.", name=name)
    return tr("The coach sees no clearly better move. It knew only what {name} could know then.", name=name)


def reviewing() -> str:
    return tr("The coach is looking…")
