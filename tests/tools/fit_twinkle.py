"""Fits WEIGHTS in cosmos_gui/twinkle/foresight.py. Run: python -m tests.tools.fit_twinkle"""

import random

import numpy as np

from cosmos_gui.core.game import Player
from cosmos_gui.table import rulebook
from cosmos_gui.table.games import TWINKLE
from cosmos_gui.table.record import Setup
from cosmos_gui.table.table import Table
from cosmos_gui.twinkle.bots import foresight
from cosmos_gui.twinkle.engine.moves import Place

PASSES, GAMES, EXPLORE = 4, 400, 0.25


def samples(deal):
    """For each die that the hard bot places: the dice left, the signs, and the points that followed."""
    chance, hard = random.Random(deal), deal % 2
    table = Table.new(
        TWINKLE,
        rulebook.standard("twinkle"),
        [Player("a"), Player("b")],
        Setup(deal),
        TWINKLE.options(missions=0),
    )
    seen = []
    while not table.state.over:
        seat = table.state.seat
        level = "medium" if seat != hard else "easy" if chance.random() < EXPLORE / 2 else "hard"
        choice = table.thinker(seat, level)().choice
        table.play(choice)
        if seat == hard and isinstance(choice, Place):
            state = table.state
            sky = state.skies[hard]
            seen.append(
                (
                    state.rules.play.rounds - len(sky),
                    foresight.signs(state, sky, state.supply),
                    state.score(hard).total,
                )
            )
    return [(left, signs, table.state.score(hard).total - then) for left, signs, then in seen if left]


def main():
    rows = []
    for number in range(PASSES):
        rows = rows[len(rows) // 3 :]
        rows += [row for game in range(GAMES) for row in samples(10_000 * number + game)]
        for stage in range(len(foresight.WEIGHTS)):
            chosen = [row for row in rows if min(row[0], len(foresight.WEIGHTS)) == stage + 1]
            signs, points = np.array([row[1] for row in chosen]), np.array([row[2] for row in chosen])
            ridge = np.diag([2.0] * (signs.shape[1] - 1) + [0])
            foresight.WEIGHTS[stage] = np.linalg.solve(signs.T @ signs + ridge, signs.T @ points)
        print(foresight.WEIGHTS.round(2).tolist(), flush=True)


if __name__ == "__main__":
    main()
