"""The shape that takes the least room: an object's core, and a hair through it that makes up the least span.

Nobody plays against this. It measures how much a drawing that looks like nothing could gain.
"""

import math

import numpy as np
import shapely

from cosmos_gui.ink.strokes import Point, Stroke, as_stroke, circle
from cosmos_gui.universe.engine import shapes
from cosmos_gui.universe.engine.moves import Draw
from cosmos_gui.universe.engine.rules import Kind, Rules
from cosmos_gui.universe.engine.sheet import Offer
from cosmos_gui.universe.space import free_space
from cosmos_gui.universe.space.candidates import Candidate, CandidateSearch

_MARGIN = 0.02
_TURNS = np.arange(24) * math.pi / 24


def _least_span(rules: Rules, kind: Kind) -> float:
    return kind.span * rules.sizes.smallest + _MARGIN


def needle(rules: Rules, kind: Kind, at: Point, turn: float) -> tuple[Stroke, ...]:
    """`turn` is in radians."""
    hub, pen = (shapes.core_width(rules, kind) or _least_span(rules, kind)) * 0.7, rules.sheet.pen
    reach = np.array([math.cos(turn), math.sin(turn)]) * (_least_span(rules, kind) - pen) / 2
    return as_stroke(circle(at, (hub - pen) / 2, 16)), as_stroke(np.array([at - reach, at + reach]))


def drawings(search: CandidateSearch, seat: int, offer: Offer) -> dict[Candidate, Draw]:
    """Places where the core fits and the hair finds a gap, each with its drawing."""
    rules, kind = search.rules, search.rules.objects[offer.kind]
    least = _least_span(rules, kind)
    candidates = search.candidates(offer, least / kind.span)
    if kind.form in ("belt", "comet", "planet"):  # A band, or round already.
        return {candidate: candidate.stamped(seat) for candidate in candidates}
    if 0 < (core := shapes.core_width(rules, kind)) < least - 2 * _MARGIN:
        candidates += search.candidates(offer, (core + _MARGIN) / kind.span)
    clear = free_space.centres(rules, search.sheet, offer.quadrant, rules.sheet.pen / 2).buffer(0.15)
    shapely.prepare(clear)
    reaches = np.column_stack([np.cos(_TURNS), np.sin(_TURNS)]) * (least - rules.sheet.pen) / 2
    found = {}
    for candidate in candidates:
        hairs = shapely.linestrings(np.stack([candidate.at - reaches, candidate.at + reaches], axis=1))
        if len(fits := np.flatnonzero(shapely.covers(clear, hairs))):
            # The hair is laid where its ends are nearest to something, so that it spoils no open room.
            ends = shapely.boundary(hairs[fits])
            turn = _TURNS[fits[np.argmin(shapely.distance(ends, clear.boundary))]]
            found[candidate] = Draw(seat, offer.option, needle(rules, kind, candidate.at, turn))
    return found
