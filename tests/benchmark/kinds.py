"""Twinkle's hard bot under composed kinds of scoring, against itself under the standard ones."""

import random
import statistics
import time

from msgspec.structs import replace

from cosmos_gui.twinkle.engine.kinds import COLOURS, ColourScoring
from tests.tools.play import TWINKLE, bot_game
from tests.twinkle.compositions import any_rules

GAMES = 8
# Every die looks at every other in its own way, and along lines.
COSTLIEST = ColourScoring(
    counts="values", shape="other", value="other", parity="better", where="line", table=((1, 1),)
)


def seconds(rules, deal):
    start = time.process_time()
    bot_game("twinkle", ["hard", "medium"], deal, rules=rules)
    return time.process_time() - start


def measure(folder):
    standard = statistics.fmean(seconds(TWINKLE, deal) for deal in range(GAMES))
    mixed = (replace(any_rules(random.Random(deal)), play=TWINKLE.play) for deal in range(GAMES))
    mean = statistics.fmean(seconds(rules, deal) for deal, rules in enumerate(mixed))
    yield "a Twinkle duel under random kinds of scoring (s)", standard, mean, 2
    costly = replace(TWINKLE, **dict.fromkeys(COLOURS, COSTLIEST))
    mean = statistics.fmean(seconds(costly, deal) for deal in range(GAMES))
    yield "a Twinkle duel under the costliest kind (s)", standard, mean, 4
