"""The end of any game or score pad: the count, the chart, and a solo player's rank."""

from collections.abc import Mapping
from typing import Any

from msgspec.structs import replace

from cosmos_gui.core.game import Scored, winners
from cosmos_gui.core.words import label, tr
from cosmos_gui.host.game.snapshot import Snapshot
from cosmos_gui.present import finale, review, scores
from cosmos_gui.present.screen import Finale, ResultLine, Results, ScoreChart, Screen
from cosmos_gui.present.tellers import teller_of
from cosmos_gui.table import rulebook


def is_solo(state: Scored) -> bool:
    return len(state.players) == 1 and not state.players[0].bot


def results(state: Scored, ranks: Mapping[str, int]) -> Results:
    lines = tuple(
        ResultLine(line.key, line.name, line.points, line.about, line.key != line.category)
        for line in scores.lines(state)
    )
    return Results(
        headline=" ".join([scores.headline(state), *(_rank(state, ranks) if is_solo(state) else ())]),
        winners=tuple(winners(state)),
        lines=lines,
        counting=tr("Adding up…"),
        skip=tr("Skip the counting"),
        total=tr("Total"),
        reviewing=review.reviewing(),
        spotlights=finale.spotlights(state, lines),
    )


def at_the_end(screen: Screen, state: Scored, ranks: Mapping[str, int]) -> Screen:
    counted = results(state, ranks)
    return replace(
        screen,
        kind="results",
        status=tr("Final scores"),
        line=counted.headline,
        results=counted,
        finale=last_reveal(screen.status, teller_of(state).ending(state)),
    )


def last_reveal(status: str, why: str) -> Finale:
    return Finale(status, why, tr("Count the scores"))


def _rank(state: Scored, ranks: Mapping[str, int]) -> list[str]:
    """The rank that was reached, and what the next one takes."""
    total, ladder = state.score(0).total, sorted((least, label(name)) for name, least in ranks.items())
    reached = [tr("Rank: {rank}.", rank=rank) for least, rank in ladder if least <= total]
    beyond = [tr("{rank} takes {least}.", rank=rank, least=least) for least, rank in ladder if least > total]
    return reached[-1:] + beyond[:1]


def personal_best(total: int, best: int) -> str:
    if best > total:
        return tr("Your best is {best}.", best=best)
    return tr("Your best so far.")


def bests_name(snapshot: Snapshot[Any], contest: str) -> str:
    """Solo games with the same name here can fairly be compared. Personal bests are stored under it."""
    rules = snapshot.state.rules
    # The first release kept the first edition's bests under the name that the newest now has.
    standard = rulebook.is_edition(rules) or rules.name == rulebook.base_of(rules).name
    name = rulebook.standard(rules.game).name if standard else rules.name
    name += f" (edition {rules.edition})" * (rules.edition > 1)
    return f"{rules.game}/{name}/{contest}" + "/daily" * snapshot.setup.daily


def chart(snapshot: Snapshot[Any]) -> ScoreChart:
    """It scores every round again, so it is no part of the screen until it is wanted."""
    rounds = scores.by_round(snapshot.steps)
    totals = tuple(zip(*rounds.values()))
    described = (
        f"{player.name}: {', '.join(map(str, own))}" for player, own in zip(snapshot.players, totals)
    )
    last = tr("Round {round}", round=max(rounds, default=0))
    return ScoreChart(tr("Scores by round"), tuple(rounds), totals, last, ". ".join(described))
