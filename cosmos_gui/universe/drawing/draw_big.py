"""Draw big: a large drawing, shrunk to the key's size. Where it goes is for the player to say."""

import functools
from dataclasses import replace

from cosmos_gui.ink.strokes import Point, Stroke, enclosing, joined, rounded, transformed
from cosmos_gui.universe.drawing.autofix import scale_to
from cosmos_gui.universe.drawing.draft import Draft
from cosmos_gui.universe.drawing.reading.lines import PATHS, Line
from cosmos_gui.universe.engine.sheet import bounds_of

SIDE = 100.0
GUIDE = 72.0  # The span of the key's picture in the big area.
_BELT = 1.03  # A belt's length, as a share of the least.


def enlarged(draft: Draft) -> tuple[Stroke, ...]:
    """A sketch on the sheet, as the big area would show it."""
    own = tuple(drawn.points for drawn in draft.lines if drawn.role == draft.roles[0])
    if not own:
        return ()
    centre, radius = enclosing(joined(own))
    scale = GUIDE / max(2 * radius, draft.kind.span)
    return tuple(rounded(transformed(stroke, centre, (SIDE / 2, SIDE / 2), scale)) for stroke in own)


def redrawn(draft: Draft, big_strokes: tuple[Stroke, ...]) -> Draft:
    """With these as its big strokes. A drawing that has a place keeps it, and any other gets none."""
    on_sheet = draft.lines if draft.unplaced else draft.lines[len(draft.big_strokes) :]
    aside = tuple(drawn for drawn in on_sheet if drawn.role == "aside")
    unplaced = replace(draft.cleared(), lines=aside, big_strokes=big_strokes)
    if not (big_strokes and draft.outline):
        return unplaced
    fair = draft.rules.sizes.smallest <= 2 * draft.disc[1] / draft.kind.span
    return _like(unplaced, draft if fair else draft.cleared().stamped(draft.disc[0]))


@functools.lru_cache(maxsize=4)  # Each move of the pointer that carries it asks again.
def shrunk(unplaced: Draft) -> Draft:
    """At the key's size, ready to be moved from the middle of its quadrant."""
    if unplaced.kind.form != "belt":
        return _like(unplaced, unplaced.cleared().stamped(_middle(unplaced)))
    belt = _read(unplaced)
    belt = belt.carried(PATHS, belt.disc[0], _middle(unplaced), scale_to(belt, _BELT))
    return replace(belt, lines=belt.lines + unplaced.lines)


def _middle(draft: Draft) -> Point:
    left, top, right, bottom = bounds_of(draft.rules, draft.offer.quadrant or 1)
    return (left + right) / 2, (top + bottom) / 2


def _read(unplaced: Draft) -> Draft:
    """The big strokes in the quadrant, each with a role that moving them will not change."""
    kind, blank, big_strokes = unplaced.kind, unplaced.cleared(), unplaced.big_strokes
    centre, radius = enclosing(joined(big_strokes))
    span = 0.4 * unplaced.rules.sheet.size if kind.form == "comet" else 1.2 * kind.span
    scale = span / max(2 * radius, SIDE / 10)
    small = [transformed(stroke, centre, _middle(unplaced), scale) for stroke in big_strokes]
    sketch = blank.read(tuple(Line(stroke) for stroke in small))
    if kind.form == "planet" or not sketch.outline or (kind.form == "comet" and not sketch.path):
        sketch = blank.read(tuple(Line(stroke, blank.roles[0], True) for stroke in small))
    lines = tuple(Line(drawn.points, drawn.role, True) for drawn in sketch.lines)
    return replace(sketch, lines=lines, dragged=True, big_strokes=big_strokes)


def _like(unplaced: Draft, model: Draft) -> Draft:
    """At a model's place and size."""
    sketch = _read(unplaced)
    if sketch.kind.form == "belt":
        sketch = sketch.laid(model.path)
        return replace(sketch, lines=sketch.lines + unplaced.lines)
    pen, (centre, radius) = sketch.rules.sheet.pen, sketch.disc
    scale = (2 * model.disc[1] - pen + 0.005) / max(2 * radius - pen, sketch.kind.span / 10)
    placed = sketch.carried(("body",), centre, model.disc[0], scale)
    if sketch.path:
        placed = placed.laid(model.path or model.with_trail().path)
        return replace(placed, lines=placed.lines + unplaced.lines)
    drawn = tuple(line for line in model.lines if line.role in PATHS)
    return replace(placed, lines=placed.lines + drawn + unplaced.lines, path=model.path)
