"""The referee against the body recipe done step by step, on the same sketches."""

import math
import random
import time

import numpy as np
import shapely

from cosmos_gui.ink import pen
from cosmos_gui.ink.strokes import as_stroke, length, resampled, xy
from cosmos_gui.table import record
from cosmos_gui.table.table import Table
from cosmos_gui.universe.drawing import verdict
from cosmos_gui.universe.drawing.draft import Draft
from cosmos_gui.universe.drawing.reading.lines import Line
from cosmos_gui.universe.engine import shapes
from cosmos_gui.universe.engine.moves import Stamp
from cosmos_gui.universe.engine.sheet import Offer, bounds_of

KINDS = ("star", "nebula", "black_hole", "pulsar", "spiral_galaxy")
ARC_ERROR = 0.02  # What the recipe's polygonal arcs shave off a span. The referee's span is exact.
PIXEL = 0.13  # Millimetres, with one quadrant in view at 1280 by 720.


def sketches(view, count):
    """The key's pictures as a hand with a mouse would draw them: wobbling, and on whole pixels."""
    chance = random.Random(1)
    for number in range(count):
        offer = Offer("blue", KINDS[number % len(KINDS)], chance.randint(1, 4))
        kind, (left, top, right, bottom) = (
            view.rules.objects[offer.kind],
            bounds_of(view.rules, offer.quadrant),
        )
        margin = kind.span / 2
        at = (chance.uniform(left + margin, right - margin), chance.uniform(top + margin, bottom - margin))
        strokes = []
        for stroke in shapes.stamped(
            view.rules, kind, Stamp(at, chance.uniform(0, 360), chance.uniform(0.7, 1.1))
        ):
            points = resampled(xy(stroke), 2 + int(length(xy(stroke)) / (4 * PIXEL)))
            points += 0.3 * np.sin(points[:, ::-1] * 0.9 + chance.uniform(0, 6))
            strokes.append(pen.tidied(as_stroke(np.round(points / PIXEL) * PIXEL), PIXEL))
        yield Draft(view, 0, offer, tuple(map(Line, strokes)))


def by_the_recipe(draft, slack=0):
    """Ink in short pieces, grow, fill, shrink; then every size, edge and overlap rule."""
    rules, span = draft.rules, draft.kind.span
    pieces = [xy(stroke)[at : at + 25] for stroke in draft.strokes for at in range(0, len(stroke) - 1, 24)]
    ink = shapely.union_all([shapely.LineString(piece).buffer(rules.sheet.pen / 2) for piece in pieces])
    grown = shapely.get_parts(ink.buffer(span / 6))
    body = shapely.union_all([shapely.Polygon(part.exterior) for part in grown]).buffer(-span / 6)
    main = max(shapely.get_parts(body), key=lambda part: part.area)
    quadrant = shapely.box(*bounds_of(rules, draft.offer.quadrant)).buffer(
        rules.sheet.edge_allowance, join_style="mitre"
    )
    return all([
        2 * shapely.minimum_bounding_radius(body) <= rules.sizes.largest * span + slack,
        2 * shapely.minimum_bounding_radius(main) >= rules.sizes.smallest * span - slack,
        main.area >= rules.sizes.least_area * math.pi * span**2 / 4,
        not main.buffer(-span * rules.sizes.least_width / 2).is_empty,
        quadrant.covers(body),
        *(body.intersection(p.footprint).area <= rules.sheet.overlap_area for p in draft.sheet.objects),
    ])  # fmt: skip


def by_the_referee(draft):
    """As it was drawn. A drawing of the wrong size is offered at the right one, which the recipe refuses."""
    seen = verdict.review(draft)
    return bool(seen.placed) and not seen.refitted


def compare(path, count=400):
    spent, agreed = [0.0, 0.0], 0
    for draft in sketches(Table(record.read(path)).state, count):
        verdicts = []
        for side, judge in enumerate((by_the_recipe, by_the_referee)):
            started = time.perf_counter()
            verdicts.append(judge(draft))
            spent[side] += 1000 * (time.perf_counter() - started) / count
        agreed += verdicts[1] in (verdicts[0], by_the_recipe(draft, ARC_ERROR))
    return *spent, agreed, count
