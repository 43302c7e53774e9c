"""Measures the bots in CPU time on one core. Run: python -m tests.tools.time_bots"""

import statistics
import time

from cosmos_gui.core.game import Player, Throw
from cosmos_gui.simulation import matches
from cosmos_gui.table import rulebook
from tests.tools.play import table


def games_a_second(game, games):
    match = matches.Match(game, rulebook.standard(game), ("medium", "medium"), 1)
    start = time.thread_time()
    for number in range(games):
        matches.one_game(match, number)
    return games / (time.thread_time() - start)


def think_times(playing):
    while not playing.state.over:
        if not playing.state.waiting:
            playing.play(Throw(playing.game.common_dice))
        start = time.thread_time()
        advice = playing.thinker(playing.state.waiting[0], "hard")()
        yield time.thread_time() - start
        playing.play(advice.choice)


def main():
    for game, games, options in (
        ("twinkle", 1000, {"missions": 3}),
        ("universe", 20, {"fixed_length": True}),
    ):
        times = list(think_times(table(game, [Player("Bot", "hard")] * 4, **options)))
        print(
            f"{game}: {games_a_second(game, games):.1f} games a second between two medium bots;",
            f"a hard move takes {statistics.median(times):.2f} s, and {max(times):.2f} s at most",
        )


if __name__ == "__main__":
    main()
