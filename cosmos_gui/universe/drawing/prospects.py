"""What a card could do on a sheet: whether it has room, what it might earn, and a snug place for it."""

import random
from dataclasses import dataclass

import shapely

from cosmos_gui.core.checkpoint import Checkpoint
from cosmos_gui.ink.strokes import Geometry, circle
from cosmos_gui.universe.drawing.draft import Draft
from cosmos_gui.universe.engine.moves import Draw, Stamp
from cosmos_gui.universe.space import free_space
from cosmos_gui.universe.space.candidates import CandidateSearch


@dataclass(frozen=True)
class Prospect:
    room: Geometry
    example: Draw | None = None  # A legal move that wastes little room.
    worth: int = 0  # The most that it was found to earn.

    @property
    def full(self) -> bool:
        return self.example is None and bool(self.room.is_empty)


def prospect(blank: Draft, checkpoint: Checkpoint) -> Prospect:
    rules, sheet, offer, view = blank.rules, blank.sheet, blank.offer, blank.view
    search = CandidateSearch(rules, sheet, random.Random(0), 10, snug=True, checkpoint=checkpoint)
    if not (candidates := search.candidates(offer, scale := 1.0)):
        candidates = search.candidates(offer, scale := rules.sizes.smallest)
    found = [(candidate.stamped(blank.seat), candidate.rough.footprint) for candidate in candidates]
    corners = _corners(blank, scale) if blank.kind.form in ("star", "body") else []
    moves = (move for choices in (corners, found) for move in _snuggest(blank, choices, checkpoint))
    example = next((move for move in moves if view.check(move) is None), None)
    checkpoint()
    worths = view.worths(blank.seat, [candidate.rough for candidate in candidates]) if example else []
    return Prospect(free_space.shaded(rules, sheet, offer), example, max(worths, default=0))


def _corners(blank: Draft, scale: float) -> list[tuple[Draw, Geometry]]:
    """The key's picture wherever it touches two things."""
    free = free_space.places(blank.rules, blank.sheet, blank.offer, scale)
    radius = free_space.radius_of(blank.rules, blank.kind, scale)
    corners = dict.fromkeys(map(tuple, shapely.get_coordinates(free.simplify(1.0)).round(3).tolist()))
    return [
        (
            Draw(blank.seat, blank.offer.option, stamp=Stamp(at, 0, scale)),
            shapely.polygons(circle(at, radius, 16)),
        )
        for at in corners
    ]


def _snuggest(blank: Draft, choices: list[tuple[Draw, Geometry]], checkpoint: Checkpoint) -> list[Draw]:
    """By how many places each takes from a later star. A star itself first needs room for an orbit."""
    rules = blank.rules
    radius = rules.objects[rules.dice.white].span / 2
    free = free_space.centres(rules, blank.sheet, blank.offer.quadrant, radius)

    def waste(choice: tuple[Draw, Geometry]) -> tuple[bool, float]:
        move, footprint = choice
        checkpoint()
        barren = False
        if move.stamp and blank.kind.form == "star":
            barren = not free_space.orbit_guides(rules, blank.sheet, move.stamp.at, radius)
        return barren, round(free.intersection(footprint.buffer(radius, quad_segs=3)).area)

    return [move for move, _ in sorted(choices, key=waste)]
