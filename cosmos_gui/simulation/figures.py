"""A simulation's outcomes as figures, each with its 95% confidence interval."""

import math
import statistics
from collections import Counter
from collections.abc import Sequence
from typing import Any

from cosmos_gui.simulation.matches import Match, Outcome

_Z = 1.96


def _estimate(value: float, low: float, high: float) -> dict[str, Any]:
    return {"value": round(value, 4), "interval": [round(low, 4), round(high, 4)]}


def rate(successes: float, trials: int) -> dict[str, Any]:
    """Wilson's interval, which stays inside 0 to 1."""
    share, pull = successes / trials, _Z * _Z / trials
    middle = (share + pull / 2) / (1 + pull)
    reach = _Z * math.sqrt(max(share * (1 - share), 0) / trials + pull / (4 * trials)) / (1 + pull)
    return _estimate(share, max(middle - reach, 0), min(middle + reach, 1))


def mean(values: Sequence[float]) -> dict[str, Any]:
    middle = statistics.fmean(values)
    reach = _Z * statistics.stdev(values) / math.sqrt(len(values)) if len(values) > 1 else 0
    return _estimate(middle, max(middle - reach, 0), middle + reach)


def summary(match: Match, games: list[Outcome]) -> dict[str, Any]:
    count, bots = len(games), range(len(match.levels))
    wins = [sum(game.wins[bot] for game in games) for bot in bots]
    totals = [[sum(game.points[bot].values()) for game in games] for bot in bots]
    options = sum((game.options for game in games), Counter[str]())
    cards = {
        name: [g.cards[name] for g in games if name in g.cards]
        for name in {n for g in games for n in g.cards}
    }
    return {
        "game": match.game,
        "bots": list(match.levels),
        "games": count,
        "median_rounds": statistics.median(game.rounds for game in games),
        "win_rate": [won / count for won in wins],
        "mean_score": [statistics.fmean(total) for total in totals],
        "rounds": mean([game.rounds for game in games]),
        "reach_round_cap": rate(sum(game.capped for game in games), count),
        "wins_by_bot": [rate(won, count) for won in wins],
        "wins_by_seat": [
            rate(sum(game.wins[game.seats.index(seat)] for game in games), count) for seat in bots
        ],
        "scores": [mean(total) for total in totals],
        "options": {name: rate(picks, options.total()) for name, picks in sorted(options.items())},
        "points": {
            category: [mean([game.points[bot][category] for game in games]) for bot in bots]
            for category in match.rules.categories
        },
        "achieved": {
            name: rate(sum(met), len(met)) | {"dealt": len(met)} for name, met in sorted(cards.items())
        },
    }


def as_text(figures: dict[str, Any]) -> str:
    def row(label: str, style: str, *estimates: dict[str, Any]) -> str:
        cells = (
            f"{e['value']:{style}} ({e['interval'][0]:{style}} to {e['interval'][1]:{style}})"
            for e in estimates
        )
        return (f"  {label:<20}" + "".join(f"{cell:<24}" for cell in cells)).rstrip()

    achieved = "Objectives achieved" if figures["game"] == "universe" else "Players who win each mission"
    lines = [
        "Games of {game}: {games}. Median rounds: {median_rounds:g}. Brackets hold 95% intervals.".format(
            **figures
        ),
        row("mean rounds", ".1f", figures["rounds"]),
        row("reach the round cap", ".0%", figures["reach_round_cap"]),
        (f"{'By bot':<22}" + "".join(f"{level:<24}" for level in figures["bots"])).rstrip(),
        row("wins", ".0%", *figures["wins_by_bot"]),
        row("total", ".1f", *figures["scores"]),
        *(row(category, ".1f", *points) for category, points in figures["points"].items()),
        "Wins by seat",
        *(row(f"seat {seat}", ".0%", wins) for seat, wins in enumerate(figures["wins_by_seat"], 1)),
        "Options picked",
        *(row(name, ".0%", picks) for name, picks in figures["options"].items()),
        achieved,
        *(row(name, ".0%", met) for name, met in figures["achieved"].items()),
    ]
    return "\n".join(lines)
