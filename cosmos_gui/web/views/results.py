"""The end of any game: the count, the chart and the review."""

from collections.abc import Collection
from typing import Protocol

from cosmos_gui.core.definition import S
from cosmos_gui.core.game import winners
from cosmos_gui.core.words import tr
from cosmos_gui.host.game.snapshot import Snapshot
from cosmos_gui.present import review as reviews
from cosmos_gui.present import scores
from cosmos_gui.web.views.parts import Board, Parts


class Showing(Protocol[S]):
    snapshot: Snapshot[S]
    seat: int

    def board(self, state: S, seat: int) -> Board: ...
    def lit(self, state: S, seat: int, pieces: Collection[object]) -> tuple[str, ...]: ...


def results(view: Showing[S]) -> Parts:
    state, rounds = view.snapshot.state, scores.by_round(view.snapshot.steps)
    lines = [
        {
            "name": line.name,
            "points": line.points,
            "lit": [view.lit(state, seat, pieces) for seat, pieces in enumerate(line.pieces)],
        }
        for line in scores.lines(state)
    ]
    chart = {"rounds": list(rounds), "totals": list(zip(*rounds.values()))}
    return {"headline": scores.headline(state), "winners": winners(state), "lines": lines, "chart": chart}


def review(view: Showing[S]) -> list[Parts]:
    """Slow, since the coach plays every turn again."""

    def shown(choice: reviews.Alternative[S]) -> Parts:
        return {
            "words": f"{choice.outcome.words} {choice.outcome.points:+}",
            "board": view.board(choice.state, view.seat),
            "lit": view.lit(choice.state, view.seat, choice.outcome.pieces),
        }

    return [
        {
            "title": tr(
                "Round {round}: a better move" if moment.better else "Round {round}: your best move",
                round=moment.round,
            ),
            "played": shown(moment.played),
            "better": moment.better and shown(moment.better),
            "reason": moment.reason,
        }
        for moment in reviews.review(view.snapshot, view.seat)
    ]
