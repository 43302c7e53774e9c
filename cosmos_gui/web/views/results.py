"""The end of any game: the count, the chart and the winner."""

from collections.abc import Callable, Collection

from cosmos_gui.core.definition import S
from cosmos_gui.core.game import winners
from cosmos_gui.core.words import label, listed
from cosmos_gui.host.snapshot import Snapshot
from cosmos_gui.web.views.parts import Board, Parts


def results(
    snapshot: Snapshot[S],
    board: Callable[[S, int], Board],
    lit: Callable[[S, int, Collection[object]], tuple[str, ...]],
) -> Parts:
    state = snapshot.state
    scores = [state.score(seat) for seat in range(len(state.players))]
    lines = [
        {
            "name": label(category),
            "points": [score.points[category] for score in scores],
            "lit": [lit(state, seat, score.pieces(category)) for seat, score in enumerate(scores)],
        }
        for category in scores[0].categories
        if any(score.points[category] for score in scores)
    ]
    headline = listed(snapshot.players[seat].name for seat in winners(state))
    return {
        "headline": headline,
        "why": "",
        "winners": winners(state),
        "lines": lines,
        "chart": [],
        "review": [],
    }
