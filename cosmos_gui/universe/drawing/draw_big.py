"""Draw big, then place: a drawing from the pad, at the key's size in a legal spot."""

import cmath
import math
from collections.abc import Iterator
from dataclasses import replace

from cosmos_gui.ink.strokes import Point, Stroke, enclosing, joined, rounded, transformed
from cosmos_gui.universe.drawing.draft import Draft
from cosmos_gui.universe.drawing.reading.lines import PATHS, Line
from cosmos_gui.universe.drawing.verdict import Prospect, Verdict, review
from cosmos_gui.universe.engine.sheet import bounds_of

SIDE = 100.0
GUIDE = 72.0  # The span of the key's picture on the pad.
_QUICK_POINTS = 1200  # With more, each spot takes too long to try.


def enlarged(draft: Draft) -> tuple[Stroke, ...]:
    """A sketch on the sheet, as the pad would show it."""
    own = tuple(drawn.points for drawn in draft.lines if drawn.role == draft.roles[0])
    if not own:
        return ()
    centre, radius = enclosing(joined(own))
    scale = GUIDE / max(2 * radius, draft.kind.span)
    return tuple(rounded(transformed(stroke, centre, (SIDE / 2, SIDE / 2), scale)) for stroke in own)


def shrunk(draft: Draft, big_strokes: tuple[Stroke, ...], prospect: Prospect) -> tuple[Draft, Verdict | None]:
    """Where the last one was if it fits there, else in a roomy place. With its verdict, if that was quick."""
    aside = tuple(drawn for drawn in draft.lines[len(draft.big_strokes) :] if drawn.role == "aside")
    if not big_strokes:
        return replace(draft.cleared(), lines=aside), None
    sketch, refused = _read(draft, big_strokes), []
    for model in _models(draft, prospect):
        placed = _like(sketch, model)
        placed = replace(placed, lines=placed.lines + aside, dragged=True, big_strokes=big_strokes)
        if sum(map(len, big_strokes)) > _QUICK_POINTS:
            return placed, None
        seen = review(placed)
        # The first stroke or two are too thin wherever they go.
        if seen.placed or (seen.lack and seen.lack.reason == "too_small"):
            return placed, seen
        refused.append(seen)
    return refused[0].draft, refused[0]


def _read(draft: Draft, big_strokes: tuple[Stroke, ...]) -> Draft:
    """The pad's strokes in the quadrant, each with a role that moving them will not change."""
    kind, (centre, radius) = draft.kind, enclosing(joined(big_strokes))
    left, top, right, bottom = bounds_of(draft.rules, draft.offer.quadrant or 1)
    span = 0.8 * (right - left) if kind.form == "comet" else 1.2 * kind.span
    middle = (left + right) / 2, (top + bottom) / 2
    small = [transformed(stroke, centre, middle, span / max(2 * radius, SIDE / 10)) for stroke in big_strokes]
    sketch = draft.cleared().read(tuple(Line(stroke) for stroke in small))
    if kind.form == "planet" or not sketch.outline or (kind.form == "comet" and not sketch.path):
        return draft.cleared().read(tuple(Line(stroke, draft.roles[0], True) for stroke in small))
    return replace(sketch, lines=tuple(Line(drawn.points, drawn.role, True) for drawn in sketch.lines))


def _models(draft: Draft, prospect: Prospect) -> Iterator[Draft]:
    """Drawings whose place and size the pad's could take."""
    blank = replace(draft.cleared(), dragged=True)
    if draft.outline:
        fair = draft.rules.sizes.smallest <= 2 * draft.disc[1] / draft.kind.span
        yield draft if fair else blank.stamped(draft.disc[0])
    if prospect.guide and draft.kind.form in ("star", "body"):
        yield blank.stamped(prospect.guide)
    if prospect.example:
        yield blank.holding(prospect.example)
    left, top, right, bottom = bounds_of(draft.rules, draft.offer.quadrant or 1)
    yield blank.stamped(((left + right) / 2, (top + bottom) / 2))


def _like(sketch: Draft, model: Draft) -> Draft:
    if sketch.kind.form == "belt":
        return _laid(sketch, model.path)
    pen, (centre, radius) = sketch.rules.sheet.pen, sketch.disc
    scale = (2 * model.disc[1] - pen + 0.005) / max(2 * radius - pen, sketch.kind.span / 10)
    placed = sketch.carried(("body", "aside"), centre, model.disc[0], scale)
    if sketch.path:
        return _laid(placed, model.path or model.with_trail().path)
    drawn = tuple(line for line in model.lines if line.role in PATHS)
    return replace(placed, lines=placed.lines + drawn, path=model.path)


def _laid(sketch: Draft, path: Stroke) -> Draft:
    """With the ends of its belt or trail where this path's are."""
    was, wanted = (_complex(ends[-1]) - _complex(ends[0]) for ends in (sketch.path, path))
    if abs(was) < 1 or abs(wanted) < 1:
        return sketch
    change = wanted / was
    return sketch.carried(PATHS, sketch.path[0], path[0], abs(change), math.degrees(cmath.phase(change)))


def _complex(point: Point) -> complex:
    return complex(point[0], point[1])
