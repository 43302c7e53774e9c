"""The exact odds of a roll."""

import itertools
from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from cosmos_gui.twinkle.bots.gains import FACE, FACES, NO_FIT, Array, gains
from cosmos_gui.twinkle.engine.game import Twinkle
from cosmos_gui.twinkle.engine.sky import DICE, PICKED

SPAN = {die: slice(FACE[die, 1], FACE[die, sides] + 1) for die, (_, sides) in DICE.items()}
ROW = {die: index for index, die in enumerate(DICE)}
# CHANCE[die, face]: how likely a die is to show that entry of FACES.
CHANCE = np.array([[(name == die) / DICE[die][1] for name, _ in FACES] for die in DICE])


def fits(worth: Array | float) -> NDArray[np.bool_]:
    return np.greater(worth, NO_FIT / 2)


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
