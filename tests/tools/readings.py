"""Real people's strokes, put together into whole objects with a known meaning.

`python -m tests.tools.readings ../shared` prints the share that is read as meant, and that Done takes.
"""

import cmath
import itertools
import math
import random
import sys
from collections import defaultdict
from pathlib import Path

import numpy as np

from cosmos_gui.ink.strokes import as_stroke, length, resampled, xy
from cosmos_gui.universe.drawing.reading.lines import Line
from tests.tools.play import drawings
from tests.tools.sketches import EDITIONS, STAR, turn_for

BODIES = {
    "star": "star",
    "nebula": "cloud",
    "black_hole": "donut",
    "pulsar": "sun",
    "spiral_galaxy": "hurricane",
}


def put(drawing, at, span, turn=0):
    spin = cmath.rect(span, turn)
    moved = (xy(stroke) @ (1, 1j) * spin + complex(*at) for stroke in drawing)
    return [as_stroke(np.column_stack([z.real, z.imag])) for z in moved]


def between(drawing, start, end):
    """A drawn line, laid with its two farthest ends at these points."""
    points = np.vstack([xy(stroke) for stroke in drawing]) @ (1, 1j)
    a = points[np.abs(points - points.mean()).argmax()]
    b = points[np.abs(points - a).argmax()]
    change = (complex(*end) - complex(*start)) / (b - a)
    shift = complex(*start) - a * change
    return put(drawing, (shift.real, shift.imag), abs(change), cmath.phase(change))


def pieces(stroke, count, inked):
    """A line cut into dashes, each this share of its part."""
    points = resampled(xy(stroke), 20 * count)
    return [as_stroke(points[20 * n : 20 * n + round(20 * inked)]) for n in range(count)]


def cut(drawing, dash, inked):
    return [p for s in drawing for p in pieces(s, max(round(length(xy(s)) / dash), 1), inked)]


def tagged(role, strokes):
    return [(stroke, role) for stroke in strokes]


class Hand:
    """Puts objects together, in quadrant 2 or around the star."""

    def __init__(self, shared, rules, seed):
        self.rules, self.chance, self.half = rules, random.Random(seed), rules.sheet.size / 2
        names = (*BODIES.values(), "circle", "line", "house", "cat")
        self.drawn = {name: drawings(shared, name) for name in names}

    def any(self, name):
        return self.chance.choice(self.drawn[name])

    def around(self, middle, reach):
        return middle + self.chance.uniform(-reach, reach)

    def body(self, kind, drawing):
        span = min(self.rules.objects[kind].span * self.chance.uniform(0.65, 1.8), self.half - 6)
        at = (self.around(1.5 * self.half, 2), self.around(self.half / 2, 2))
        return tagged("body", put(drawing, at, span, self.around(0, 0.5)))

    def planet(self, kind, ring, style):
        ring = put(ring, STAR, self.chance.uniform(34, 46), self.around(0, math.pi))
        at = self.chance.choice(max(ring, key=len))
        span = self.rules.objects[kind].span * self.chance.uniform(0.8, 1.4)
        ring = {"whole": ring, "halves": [p for s in ring for p in pieces(s, 2, 0.95)]}.get(style) or cut(
            ring, 7, 0.6
        )
        ring = [s for s in ring if np.hypot(*(xy(s) - at).T).max() > 0.75 * span]
        return tagged("body", put(self.any("circle"), at, span)) + tagged("ring", ring)

    def comet(self, line, style):
        head, end = (self.half + 5, self.around(self.half / 2, 10)), self.around(self.half / 2, 10)
        span, far = self.rules.objects["comet"].span * self.chance.uniform(0.85, 1.3), 2 * self.half - 3
        trail = between(line, (head[0] + span / 2, head[1]), (far, end))
        for side in (-1, 1) if style == "fan" else ():
            tip = (far - self.chance.uniform(0, 20), end + side * self.chance.uniform(4, 9))
            trail += between(self.any("line"), (head[0] + span / 2, head[1] + side * 2), tip)
        trail = cut(trail, 7, 0.65) if style == "dashes" else trail
        return tagged("body", put(self.any("circle"), head, span)) + tagged("trail", trail)

    def belt(self, line, style):
        reach = (
            min(self.rules.objects["asteroid_belt"].span * self.chance.uniform(0.9, 1.15), self.half - 14) / 2
        )
        way, middle = cmath.rect(reach, self.around(0, math.pi)), complex(1.5 * self.half, self.half / 2)
        ends = [(z.real, z.imag) for z in (middle - way, middle + way)]
        if style == "line":
            return tagged("belt", between(line, *ends))
        spots = resampled(np.array(ends), self.chance.randint(5, 9))
        rocks = (
            put(self.any("circle"), [self.around(v, 1.2) for v in at], self.around(3.5, 1.2)) for at in spots
        )
        return tagged("belt", [stroke for rock in rocks for stroke in rock])

    def extra(self, kind):
        """Nothing, a stray tap, or a doodle in empty space."""
        sort, size = self.chance.choice(["", "tap", "house", "cat"]), 2 * self.half
        at = (self.around(0.6 * size, 15), self.around(0.75 * size, 12))
        if sort == "tap" and kind in BODIES:
            at = self.chance.choice([at, (size - 1.5, 1.5), (self.half + 1.5, self.half - 1.5)])
        return tagged(
            "aside", [(at,)] if sort == "tap" else put(self.any(sort), at, self.around(16, 6)) if sort else []
        )

    def objects(self):
        for kind, name in BODIES.items():
            yield from ((kind, kind, self.body(kind, drawing)) for drawing in self.drawn[name])
        planets = itertools.cycle(self.rules.dice.green)
        for style, ring in itertools.product(("whole", "halves", "dashes"), self.drawn["circle"]):
            yield f"planet, ring {style}", (kind := next(planets)), self.planet(kind, ring, style)
        for style, line in zip(itertools.cycle(("line", "fan", "dashes")), self.drawn["line"]):
            yield f"comet, {style}", "comet", self.comet(line, style)
        for style, line in zip(itertools.cycle(("rocks", "line")), self.drawn["line"]):
            yield f"belt, {style}", "asteroid_belt", self.belt(line, style)


def cases(shared, rules, seed):
    """Each sort of sketch, its object, and its strokes in a mixed order with what each is meant as."""
    hand = Hand(shared, rules, seed)
    for sort, kind, meant in hand.objects():
        meant += hand.extra(kind)
        hand.chance.shuffle(meant)
        yield sort, kind, meant


def sketched(rules, kind, strokes):
    turn = turn_for(kind, rules)
    return turn.keep(turn.draft.read(tuple(Line(stroke) for stroke in strokes)))


def as_meant(turn, meant):
    return [drawn.role for drawn in turn.draft.lines] == [role for _, role in meant]


def main(shared, seeds):
    results = defaultdict(list)
    for rules, seed in itertools.product(EDITIONS, seeds):
        for sort, kind, meant in cases(shared, rules, seed):
            turn = sketched(rules, kind, [stroke for stroke, _ in meant])
            for row in (sort, f"all, {rules.name}"):
                results[row].append((as_meant(turn, meant), turn.move is not None))
    for row, found in sorted(results.items()):
        meant, taken = np.mean(found, axis=0)
        print(f"{row:22} {len(found):5}  read as meant {meant:6.1%}  taken {taken:6.1%}")


if __name__ == "__main__":
    main(Path(sys.argv[1]), [int(seed) for seed in sys.argv[2:]] or range(100, 105))
