"""What every die would score at every value, and the exact odds of a roll.

This restates scoring.py as gains, all at once, because a bot asks thousands of times a move.
A property test holds the two equal.
"""

import itertools
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

import numpy as np

from cosmos_gui.twinkle import scoring
from cosmos_gui.twinkle.game import Twinkle
from cosmos_gui.twinkle.rules import COLOURS, SIDES, Rules
from cosmos_gui.twinkle.sky import DICE, PICKED, ROOTS, Sky

Array = Any
NO_FIT = -100_000.0
VALUES = range(1, SIDES[-1] + 1)
FACES = [(die, value) for die, (_, sides) in DICE.items() for value in range(1, sides + 1)]
FACE = {face: index for index, face in enumerate(FACES)}
SPAN = {die: slice(FACE[die, 1], FACE[die, sides] + 1) for die, (_, sides) in DICE.items()}
ROW = {die: index for index, die in enumerate(DICE)}
# CHANCE[die, face]: how likely a die is to show that entry of FACES.
CHANCE = np.array([[(name == die) / DICE[die][1] for name, _ in FACES] for die in DICE])


def _traits(die: str, value: int) -> list[bool]:
    colour, sides = DICE[die]
    return [
        *(colour == each for each in COLOURS),
        *(sides == each for each in SIDES),
        *(colour == "green" and sides == each for each in SIDES),
        *(colour != "red" and value % 2 == parity for parity in (0, 1)),
        *(colour == "black" and value == each for each in VALUES),
        *(value == each for each in VALUES),
    ]


_TRAITS = np.array([_traits(*face) for face in FACES], dtype=float).T
_TOO_HIGH = [[NO_FIT * (value > most) for value in VALUES] for most in range(SIDES[-1] + 1)]


def gains(rules: Rules, sky: Sky) -> tuple[list[str], Array]:
    """The stars that can take a die, and for each what every entry of FACES would add there."""
    # One sky is asked about before a roll, after it, and by every rival.
    memo = sky.memo
    if memo is None or memo[0] is not rules:
        memo = sky.memo = rules, _gains(rules, sky)
    return memo[1]


def _gains(rules: Rules, sky: Sky) -> tuple[list[str], Array]:
    parity: dict[str, tuple[int, int]] = dict.fromkeys(ROOTS, (0, 0))
    best_line: dict[str, int] = {}
    alike = {root: [0] * len(SIDES) for root in ROOTS}
    greens = {root: [0] * len(SIDES) for root in ROOTS}
    blacks, yellows = dict.fromkeys(ROOTS, 0), 0
    for name, line in sky.lines.items():
        if not line:
            continue
        star, root = line[-1], line[0].on
        even, odd = parity[star.on]
        parity[name] = (
            (even, odd) if star.colour == "red" else (even + 1 - star.value % 2, odd + star.value % 2)
        )
        for above in line:
            if above.colour == "red":
                best_line[above.id] = max(best_line.get(above.id, 0), *parity[name])
        alike[root][SIDES.index(star.sides)] += 1
        greens[root][SIDES.index(star.sides)] += star.colour == "green"
        blacks[root] += star.value * (star.colour == "black")
        yellows += star.colour == "yellow"
    yellow = scoring.yellow_points(rules, yellows + 1) - scoring.yellow_points(rules, yellows)
    black = {root: _black_gains(rules, total) for root, total in blacks.items()}
    green, red, twinkle = rules.green.points, rules.red.points, rules.twinkle.points
    parents, rows = [], []
    for name, most in sky.openings(rules.play.branches).items():
        if not most:
            continue
        line, root, branches = sky.lines[name], sky.root(name), sky.branches[name]
        blues = sum(star.colour == "blue" for star in branches)
        blue = scoring.blue_points(rules, blues + 1) - scoring.blue_points(rules, blues)
        joined, sides = 0, line[-1].sides if line else SIDES[-1]
        if line and line[-1].colour == "purple":
            neighbours = len(branches) + (len(line) > 1)
            joined = scoring.purple_points(rules, neighbours + 1) - scoring.purple_points(rules, neighbours)
        reds = [best_line[star.id] for star in line if star.colour == "red"]
        parents.append(name)
        rows.append([
            yellow, blue, 0, red * max(parity[name]), 0, scoring.purple_points(rules, bool(line)),
            *[joined + twinkle * (each > sides) + green * count for each, count in zip(SIDES, greens[root])],
            *[green * (count + 1) for count in alike[root]],
            *[red * sum(count >= best for best in reds) if reds else 0 for count in parity[name]],
            *black[root],
            *_TOO_HIGH[most],
        ])  # fmt: skip
    return parents, np.array(rows, dtype=float).reshape(len(rows), len(_TRAITS)) @ _TRAITS


_BLACK_GAINS: dict[tuple[object, int], list[int]] = {}


def _black_gains(rules: Rules, total: int) -> list[int]:
    if (rules.black, total) not in _BLACK_GAINS:
        now = scoring.black_points(rules, total)
        _BLACK_GAINS[rules.black, total] = [
            scoring.black_points(rules, total + value) - now for value in VALUES
        ]
    return _BLACK_GAINS[rules.black, total]


def fits(worth: Array) -> Array:
    return worth > NO_FIT / 2


def expected_best(worth: Array, picks: Sequence[Sequence[str]], otherwise: float) -> Array:
    """For each pick of dice, the mean worth of the best that fits, or `otherwise` when none does."""
    levels = np.array(sorted(set(worth.tolist())))
    at_most = CHANCE @ (worth[:, None] <= levels)
    all_at_most = at_most[np.array([[ROW[die] for die in pick] for pick in picks])].prod(axis=1)
    paid = np.where(fits(levels), levels, otherwise)
    return all_at_most[:, 0] * paid[0] + (all_at_most[:, 1:] - all_at_most[:, :-1]) @ paid[1:]


def best_pick(
    worth: Array, supply: Iterable[str], otherwise: float, breadth: int
) -> tuple[tuple[str, ...], float]:
    """The best three among the `breadth` dice that promise most alone."""
    alone = (CHANCE @ np.where(fits(worth), worth, otherwise)).round(9).tolist()
    shortlist = sorted(supply, key=dict(zip(ROW, alone)).__getitem__, reverse=True)[:breadth]
    picks = list(itertools.combinations(shortlist, PICKED))
    means = expected_best(worth, picks, otherwise).round(9)
    return picks[int(means.argmax())], float(means.max())


class Odds(NamedTuple):
    chance: float  # That at least one die can be placed.
    expected: float  # Points, keeping the best.
    best_d8: int | None


def odds(game: Twinkle, pick: Sequence[str]) -> Odds:
    worth = gains(game.rules, game.skies[game.seat])[1].max(axis=0)
    none = np.prod([1 - fits(worth[SPAN[die]]).mean() for die in pick])
    sure = [int(worth[FACE[face]]) for face in game.board.items() if fits(worth[FACE[face]])]
    return Odds(float(1 - none), float(expected_best(worth, [pick], 0)[0]), max(sure, default=None))
