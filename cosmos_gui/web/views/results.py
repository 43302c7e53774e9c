"""The pictures that go with the results and the review."""

from collections.abc import Collection
from typing import Protocol

from cosmos_gui.core.definition import S
from cosmos_gui.host.game.snapshot import Snapshot
from cosmos_gui.present import results, review, scores
from cosmos_gui.present.screen import ScreenPart
from cosmos_gui.web.views.parts import Board, ResultsParts


class Showing(Protocol[S]):
    snapshot: Snapshot[S]
    seat: int

    def board(self, state: S, seat: int) -> Board: ...
    def lit(self, state: S, seat: int, pieces: Collection[object]) -> tuple[str, ...]: ...


class PicturedChoice(ScreenPart, frozen=True):
    whose: str
    words: str
    board: Board
    lit: tuple[str, ...]


class PicturedMoment(ScreenPart, frozen=True):
    title: str
    choices: tuple[PicturedChoice, ...]
    reason: str


class PicturedReview(ScreenPart, frozen=True):
    moments: tuple[PicturedMoment, ...]
    note: str


def parts(view: Showing[S]) -> ResultsParts:
    state = view.snapshot.state
    lit = [
        [view.lit(state, seat, pieces) for seat, pieces in enumerate(line.pieces)]
        for line in scores.lines(state)
    ]
    return ResultsParts(lit, results.chart(view.snapshot) if isinstance(view.snapshot, Snapshot) else None)


def pictured_review(view: Showing[S]) -> PicturedReview:
    """Slow, since the coach plays every turn again."""

    def shown(choice: review.Alternative[S]) -> PicturedChoice:
        lit = view.lit(choice.state, view.seat, choice.outcome.pieces)
        return PicturedChoice(choice.whose, choice.words, view.board(choice.state, view.seat), lit)

    found = review.review(view.snapshot, view.seat)
    moments = tuple(
        PicturedMoment(each.title, tuple(map(shown, filter(None, (each.played, each.better)))), each.reason)
        for each in found.moments
    )
    return PicturedReview(moments, found.note)
