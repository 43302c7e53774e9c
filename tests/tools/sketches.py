"""Turns to sketch in, and things to sketch."""

import functools

from cosmos_gui.table import rulebook
from cosmos_gui.universe.drawing.turn import Turn
from cosmos_gui.universe.engine import shapes
from cosmos_gui.universe.engine.game import Universe
from cosmos_gui.universe.engine.moves import Deal, Draw, Stamp
from tests.tools.play import FIXED, offered, people

EDITIONS = tuple(rulebook.editions("universe"))
STAR = (30, 30)


def opening(rules):
    return Universe.start(rules, people(1)).play(Deal((*FIXED, *rules.deck("sometimes")[:3])))


@functools.cache
def _turn_for(kind, edition):
    state = opening(EDITIONS[edition]).play(Draw(0, "star", stamp=Stamp(STAR)))
    state, option = offered(state, kind, 2)
    return Turn.begin(state, 0).pick(option).surveyed([option])


def turn_for(kind, rules=EDITIONS[0]):
    """With one star on the sheet, and this object picked for quadrant 2."""
    return _turn_for(kind, EDITIONS.index(rules))


def picture(turn, at, span):
    kind = turn.draft.kind
    return shapes.stamped(turn.draft.rules, kind, Stamp(at, 0, span / kind.span))
