"""The final score sheet line by line, and the totals round by round."""

from collections.abc import Sequence
from itertools import pairwise

from cosmos_gui.core.game import Scored, State, winners
from cosmos_gui.core.words import label, listed, points, tr
from cosmos_gui.host.game.snapshot import Step
from cosmos_gui.present.tellers import ScoreLine, teller_of


def lines(state: Scored) -> list[ScoreLine]:
    """Every line on which somebody scored. They add up to the totals."""
    scores = [state.score(seat) for seat in range(len(state.players))]
    prizes, found = list(teller_of(state).prizes(state)), list[ScoreLine]()
    for category in state.rules.categories:
        whole = tuple(score.points[category] for score in scores)
        parts = [line for line in prizes if line.category == category]
        # Where a table has overruled the category, its parts no longer explain it.
        if parts and whole == tuple(map(sum, zip(*(line.points for line in parts)))):
            found += parts
        else:
            pieces = tuple(score.pieces(category) for score in scores)
            found.append(ScoreLine(category, category, label(category), whole, pieces))
    return [line for line in found if any(line.points)]


def headline(state: Scored) -> str:
    won = winners(state)
    total, names = points(state.score(won[0]).total), listed(state.players[seat].name for seat in won)
    if len(state.players) == 1:
        return f"{total}!"
    if len(won) > 1:
        return tr("{names} share the win, with {points}!", names=names, points=total)
    return tr("{name} wins, with {points}!", name=names, points=total)


def by_round(steps: Sequence[Step[State]]) -> dict[int, tuple[int, ...]]:
    """Everybody's total at the end of each round. The last has the vote and the paper sheets too."""
    ends = {before.state.round: step.state for before, step in pairwise(steps) if step.mover is not None}
    if ends:
        ends[max(ends)] = steps[-1].state
    return {
        round: tuple(state.score(seat).total for seat in range(len(state.players)))
        for round, state in ends.items()
    }
