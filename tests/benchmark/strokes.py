"""One more stroke on a belt or a comet, with many in hand, against the same with ten."""

import math
import random
import statistics
import time

from cosmos_gui.universe.drawing.reading.lines import Line
from tests.tools.play import loop
from tests.tools.sketches import EDITIONS, turn_for

LIMITS = {100: 5, 500: 25}
RUNS = 9


def rocks(chance, left, side):
    """Small loops, scattered along a band, where they soon lie on one another."""
    while True:
        at = left + side * chance.uniform(0.08, 0.92), side / 2 + chance.uniform(-2, 2)
        yield loop(at, chance.uniform(0.6, 1.6), points=12)


def dots(chance, left, side):
    while True:
        yield ((left + side * chance.uniform(0.08, 0.92), side / 2 + chance.uniform(-2, 2)),)


def streaks(chance, left, side):
    """A head, and then dashes that fan out from it."""
    head = left + 4.5, side / 2
    yield loop(head, 3.2)
    while True:
        way, start = chance.uniform(-0.15, 0.15), chance.uniform(4, side - 14)
        steps = (start + 8 * step / 5 for step in range(6))
        yield tuple((head[0] + far * math.cos(way), head[1] + far * math.sin(way)) for far in steps)


SKETCHES = {
    "a belt of rocks": ("asteroid_belt", rocks),
    "a belt of dots": ("asteroid_belt", dots),
    "a comet": ("comet", streaks),
}


def milliseconds(kind, strokes, count):
    """From a stroke to its verdict. Each run adds one to the last, as a player does."""
    turn = turn_for(kind, max(EDITIONS, key=lambda rules: rules.edition))
    side = turn.view.rules.sheet.size / 2
    supply, spent = strokes(random.Random(count), side, side), []
    held = tuple(Line(next(supply)) for _ in range(count - RUNS))
    turn = turn.keep(turn.kept.read(held))
    for _ in range(RUNS):
        stroke, started = next(supply), time.process_time()
        turn = turn.sketch(stroke).judged()
        spent.append(1000 * (time.process_time() - started))
    return statistics.median(spent)


def measure(folder):
    for name, (kind, strokes) in SKETCHES.items():
        # The runs end at the count, so those for ten begin at six and end at fourteen.
        few = statistics.median(milliseconds(kind, strokes, 10 + RUNS // 2) for _ in range(3))
        for count, most in LIMITS.items():
            yield (
                f"one more stroke on {name}, {count} in hand (ms)",
                few,
                milliseconds(kind, strokes, count),
                most,
            )
