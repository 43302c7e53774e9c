"""Figures with their 95% confidence intervals. Games are independent, and what happens within one is not."""

import math
import statistics
from collections.abc import Sequence
from typing import TypedDict

from cosmos_gui.simulation.study import Share

_Z = 1.96


class Estimate(TypedDict):
    value: float
    interval: list[float]


def _estimate(value: float, low: float, high: float) -> Estimate:
    return {"value": round(value, 4), "interval": [round(low, 4), round(high, 4)]}


def rate(successes: float, trials: float) -> Estimate:
    """Wilson's interval, which stays inside 0 to 1."""
    share, pull = successes / trials, _Z * _Z / trials
    middle = (share + pull / 2) / (1 + pull)
    reach = _Z * math.sqrt(max(share * (1 - share), 0) / trials + pull / (4 * trials)) / (1 + pull)
    return _estimate(share, max(middle - reach, 0), min(middle + reach, 1))


def pooled(games: Sequence[Share]) -> Estimate:
    """A rate over all games, counting only as many trials as the games' differences bear out."""
    trials = sum(game.out_of for game in games)
    share = sum(game.times for game in games) / trials
    scatter = sum((game.times - share * game.out_of) ** 2 for game in games) / trials**2
    worth = min(share * (1 - share) / scatter * (1 - 1 / len(games)), trials) if scatter > 1e-12 else 0
    worth = max(worth, sum(game.out_of > 0 for game in games))
    return rate(share * worth, worth)


def mean(values: Sequence[float]) -> Estimate:
    middle = statistics.fmean(values)
    reach = _Z * statistics.stdev(values) / math.sqrt(len(values)) if len(values) > 1 else 0
    return _estimate(middle, max(middle - reach, 0), middle + reach)


def median(values: Sequence[float], games: int) -> Estimate:
    """From the ranks, as if each game gave one value alone."""
    ordered, reach = sorted(values), _Z / 2 / math.sqrt(games)
    low = max(math.floor((0.5 - reach) * len(ordered)) - 1, 0)
    return _estimate(statistics.median(ordered), ordered[low], ordered[-1 - low])
