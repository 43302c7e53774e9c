"""A scripted painter, for tests, the benchmark and the manual's pictures."""

import itertools
import random

import numpy as np

from cosmos_gui.core.painting import UNPAINTED, Brush
from cosmos_gui.ink.strokes import resampled
from cosmos_gui.paint.brushes import WIDTHS, palette
from cosmos_gui.paint.changes import PaintChange, changed
from cosmos_gui.paint.feel import steadied
from cosmos_gui.paint.grounds import SheetGround, SkyGround
from cosmos_gui.twinkle.engine.layout import arrange

NAMES = ("Vega Minor", "The Old Lantern", "Marmalade", "Søren's Rest", "Halcyon", "The Long Goodbye", "Pip")


def swept(*through, pressure=0.8, tilt=0.0):
    """A smooth stroke that presses hardest in its middle."""
    points = resampled(np.array(through, float), 60)
    weight = pressure * (0.15 + 0.85 * np.sin(np.linspace(0, np.pi, 60)))
    table = np.column_stack([points, weight, np.full(60, tilt)])
    return steadied(table, np.ptp(points, axis=0).max() / len(through) * 1.2)


def scribbles(ground, count, seed=1, size=120):
    """Strokes of every brush and width, all over a sheet."""
    chance, colours, strokes = random.Random(seed), list(palette()), []
    for number in range(count):
        tool = ("pen", "pencil", "pen", "stardust", "glow")[number % 5]
        x, y = chance.uniform(5, size - 5), chance.uniform(5, size - 5)
        path = [(x + chance.uniform(-9, 9), y + chance.uniform(-9, 9)) for _ in range(4)]
        brush = Brush(tool, chance.choice(colours), chance.choice(WIDTHS[tool][:3]))
        strokes.append(ground.stroke(f"s{seed}-{number}", brush, swept(*path, tilt=number % 3 / 3)))
    return PaintChange(tuple(strokes))


def universe(sheet):
    """Every object coloured in, an aurora and a river of stars behind them, and some names."""
    ground, ids, strokes = SheetGround(sheet), map("u{}".format, itertools.count()), []

    def add(tool, colour, width, table, on=""):
        strokes.append(ground.stroke(next(ids), Brush(tool, colour, width), table, on))

    river = ((-2, 96), (28, 100), (52, 66), (84, 58), (100, 22), (122, 16))
    add("glow", "#7445e0", 28, swept(*river))
    add("glow", "#159bb0", 16, swept((4, 30), (20, 8), (50, 12), (70, 2)))
    add("stardust", "#fff6e0", 14, swept(*river))
    add("stardust", "#7ff0ea", 7, swept((4, 30), (20, 8), (50, 12), (70, 2)))
    deep = itertools.cycle(("#2f6bea", "#e8504f", "#27a56c", "#d63f9d", "#159bb0"))
    for name, placed in ground.objects.items():
        (x, y), r = ground.middle(name), placed.span / 2
        if placed.form == "star":
            strokes.append(ground.fill(next(ids), "#ffa15c", (x, y), UNPAINTED))
            add("glow", "#fff6e0", 7, [(x, y, 1)], name)
        elif placed.form == "planet":
            add("pen", next(deep), 2 * r, [(x, y, 0.7)], name)
            for band in (-0.5, 0, 0.45):
                across = ((x - r, y + r * band), (x, y + r * band + 1), (x + r, y + r * band - 0.6))
                add("pencil", "#fff6e0", 0.8, swept(*across), name)
        elif placed.form == "body":
            for side, colour in ((-1, next(deep)), (1, "#ffa15c")):
                arc = ((x - r, y + side * r * 0.2), (x, y + side * r * 0.6), (x + r, y))
                add("glow", colour, 12, swept(*arc), name)
                add("pencil", "#ffd76e", 1, swept(*arc, tilt=0.9, pressure=0.4), name)
    named = zip(NAMES, list(ground.objects)[::2])
    names = [ground.name(next(ids), name, ground.objects[thing].heart) for name, thing in named]
    return changed(UNPAINTED, PaintChange(tuple(strokes), tuple(names)))


def constellation(sky, shape):
    """A fish about the stars."""
    ground, ids = SkyGround(arrange(sky, shape)), map("c{}".format, itertools.count())
    stars = np.array(list(ground.stars.values()))
    low, size = stars.min(axis=0) - (10, 22), np.ptp(stars, axis=0) + (20, 44)
    back = ((0, 0.5), (0.12, 0.1), (0.42, -0.05), (0.8, 0.46), (1, 0.1))
    lines = [back, [(x, 1 - y) for x, y in back], ((1, 0.1), (0.92, 0.5), (1, 0.9))]
    lines += [((x, 0.22), (x + 0.06, 0.5), (x, 0.78)) for x in (0.2, 0.32, 0.44)]
    strokes = [
        ground.stroke(next(ids), brush, swept(*(low + size * np.array(line)), tilt=tilt))
        for line in lines
        for brush, tilt in ((Brush("pencil", "#8fc7ff", 2), 0.9), (Brush("pen", "#ffd76e", 0.7), 0))
    ]
    names = [ground.name(next(ids), name, ground.stars[star.id]) for name, star in zip(NAMES[:4], sky)]
    return changed(UNPAINTED, PaintChange(tuple(strokes), tuple(names)))
