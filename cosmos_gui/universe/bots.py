"""The three bots of Dice with the Universe."""

import math
import random

import numpy as np
import shapely

from cosmos_gui.core.game import Advice, Level
from cosmos_gui.core.words import points, tr
from cosmos_gui.ink.strokes import Array, as_stroke, enclosing, line, xy
from cosmos_gui.universe import shapes
from cosmos_gui.universe.foresight import Foresight
from cosmos_gui.universe.game import Universe
from cosmos_gui.universe.ideas import Idea, Search
from cosmos_gui.universe.moves import Draw, Pass, Stamp, Vote

_EFFORT = {"easy": 1, "medium": 3, "hard": 20}
_MOST_TRIES = 12
# From the smallest size to the key's. A few sizes, because free space is remembered for each.
_SIZES = (0, 0.5, 1)


def advise(view: Universe, seat: int, level: Level, chance: random.Random) -> Advice:
    if view.phase == "vote":
        return Advice(Vote(seat, None))
    search = Search(view.rules, view.sheets[seat], chance, _EFFORT[level], snug=level == "hard")
    smallest = view.rules.sizes.smallest + 0.02
    scale = smallest if level == "hard" else smallest + max(1 - smallest, 0) * chance.choice(_SIZES)
    ideas = []
    for offer in view.offers.values():
        found = search.ideas(offer, scale) or (search.ideas(offer, smallest) if scale > smallest else [])
        ideas += chance.sample(found, 1) if level == "easy" and found else found
    chance.shuffle(ideas)
    reasons: dict[Idea, dict[str, float]] = {}
    if level == "hard":
        foresight = Foresight(view, seat)
        reasons = {idea: foresight.reasons(idea) for idea in ideas}
    if level != "easy":
        worth = dict(zip(ideas, view.worths(seat, [idea.rough for idea in ideas])))
        ideas.sort(key=lambda idea: -worth[idea] - sum(reasons.get(idea, {}).values()))
    for idea in ideas[:_MOST_TRIES]:
        for move in (_by_hand(view, seat, idea, chance), idea.stamped(seat)):
            if view.check(move) is None:
                return Advice(move, _explained(view, seat, move, reasons[idea]) if reasons else "")
    return Advice(Pass(seat), tr("Nothing on offer has room, so pass."))


def _by_hand(view: Universe, seat: int, idea: Idea, chance: random.Random) -> Draw:
    """The key's picture with a wobble, inside the same disc."""
    rules, kind = view.rules, view.rules.objects[idea.offer.kind]
    path = idea.path
    if kind.form == "belt":
        return idea.stamped(seat)
    if kind.form == "comet":
        path = as_stroke(_rounded_off(xy(path)))
    span, phases = kind.span * idea.scale, [chance.uniform(0, math.tau) for _ in range(2)]
    picture = shapes.stamped(rules, kind, Stamp((0, 0), chance.uniform(-25, 25), idea.scale))
    strokes = [
        shapely.get_coordinates(line(xy(s)).segmentize(span / 5)) if len(s) > 1 else xy(s) for s in picture
    ]
    strokes = [stroke + 0.016 * span * np.sin(stroke[:, ::-1] * 9 / span + phases) for stroke in strokes]
    centre, radius = enclosing(line(np.vstack(strokes)))
    fit = (span - rules.sheet.pen) / (2 * radius)
    return Draw(
        seat, idea.offer.option, tuple(as_stroke((s - centre) * fit + idea.at) for s in strokes), path=path
    )


def _rounded_off(path: Array) -> Array:
    """Corners cut a little, as a hand would."""
    for _ in range(2):
        steps = np.diff(path, axis=0)
        cut = np.minimum(2 / np.maximum(np.hypot(*steps.T), 1e-9), 0.25)[:, None] * steps
        inner = np.stack([path[:-1] + cut, path[1:] - cut], axis=1).reshape(-1, 2)[1:-1]
        path = np.vstack([path[:1], inner, path[-1:]])
    return path


def _explained(view: Universe, seat: int, move: Draw, reasons: dict[str, float]) -> str:
    placed = view.play(move).sheets[seat].objects[-1]
    name, worth = tr(view.rules.objects[placed.kind].name), points(view.worth(seat, placed))
    why = max(reasons, key=reasons.__getitem__)
    if why and reasons[why] > 0.4:
        return tr("{name} here: {points} now, and it {why}.", name=name, points=worth, why=why)
    return tr("{name} here: {points} now, for little room.", name=name, points=worth)
