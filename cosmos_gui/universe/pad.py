"""Draw big, then place: a drawing from the pad, at the key's size in a legal spot."""

import cmath
import math
from dataclasses import replace

from cosmos_gui.ink.strokes import Point, Stroke, enclosing, joined, rounded, transformed
from cosmos_gui.universe import review
from cosmos_gui.universe.draft import Draft
from cosmos_gui.universe.moves import Draw
from cosmos_gui.universe.reading.lines import Line
from cosmos_gui.universe.sheet import bounds_of

SIDE = 100.0


def shrunk(draft: Draft, pad: tuple[Stroke, ...], prospect: review.Prospect) -> Draft:
    """Where the last one was if it fits there, else in a roomy place."""
    if not pad:
        return draft.cleared()
    first = None
    for spot, scale, example in _spots(draft, prospect):
        placed = _at(draft, pad, spot, scale, example)
        first = first or placed
        if review.is_legal(placed):
            return placed
    assert first
    return first


def _spots(draft: Draft, prospect: review.Prospect) -> list[tuple[Point, float, Draw | None]]:
    example, (left, top, right, bottom) = prospect.example, bounds_of(draft.rules, draft.offer.quadrant or 1)
    spots: list[tuple[Point, float, Draw | None]] = []
    if draft.pad and draft.outline:
        spots.append((draft.disc[0], 2 * draft.disc[1] / draft.kind.span, draft.move))
    if prospect.guide and draft.kind.form in ("star", "body"):
        spots.append((prospect.guide, 1, None))
    if example:
        stamp = example.stamp
        spots.append((stamp.at, stamp.scale, example) if stamp else (example.path[0], 1, example))
    return spots or [(((left + right) / 2, (top + bottom) / 2), 1, None)]


def _at(draft: Draft, pad: tuple[Stroke, ...], spot: Point, scale: float, example: Draw | None) -> Draft:
    kind, (centre, radius) = draft.kind, enclosing(joined(pad))
    size = (kind.span * scale - draft.rules.sheet.pen + 0.02) / (2 * max(radius, SIDE / 20))
    small = [rounded(transformed(stroke, centre, spot, size)) for stroke in pad]
    kept = tuple(drawn for drawn in draft.lines if drawn.role == "aside")
    if kind.form == "belt":
        placed = _laid(draft.cleared().read(tuple(Line(s, "belt", True) for s in small)), example)
    else:
        placed = replace(draft.cleared(), lines=tuple(Line(stroke, told=True) for stroke in small))
        if example and example.path:
            placed = placed.with_path(example.path)
        elif kind.form == "comet":
            placed = placed.with_trail()
    return replace(placed, lines=placed.lines + kept, dragged=True, pad=pad)


def _laid(belt: Draft, example: Draw | None) -> Draft:
    """A belt with its ends where the example's are."""
    if example is None:
        return belt
    was, wanted = (complex(*path[-1][:2]) - complex(*path[0][:2]) for path in (belt.path, example.path))
    if abs(was) < 1:
        return belt
    change = wanted / was
    return belt.carried(
        ("belt",), belt.path[0], example.path[0], abs(change), math.degrees(cmath.phase(change))
    )
