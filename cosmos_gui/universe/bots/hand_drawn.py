"""A bot's candidate, drawn as a hand would draw it."""

import math
import random

import numpy as np
import shapely

from cosmos_gui.ink.strokes import Array, as_stroke, enclosing, line, xy
from cosmos_gui.universe.engine import shapes
from cosmos_gui.universe.engine.moves import Draw, Stamp
from cosmos_gui.universe.engine.rules import Rules
from cosmos_gui.universe.space.candidates import Candidate

# How far a ring or trail sways, in millimetres. `orbits` leaves room for it.
_SWAY = 0.2
_WOBBLES = {"puffy": 0.04, "ringed": 0.006, "rayed": 0.008, "round": 0.01, "intricate": 0.007}
_TILTS = {"wound": 180, "rayed": 180, "spiky": 36, "bursting": 180, "puffy": 50}


def by_hand(rules: Rules, seat: int, candidate: Candidate, chance: random.Random) -> Draw:
    """The key's picture with a wobble, inside the same disc."""
    kind = rules.objects[candidate.offer.kind]
    if kind.form == "belt":
        return Draw(seat, candidate.offer.option, path=as_stroke(_rounded_off(xy(candidate.path))))
    span, phases = kind.span * candidate.scale, [chance.uniform(0, math.tau) for _ in range(2)]
    tilt = _TILTS.get(kind.looks, 25)
    picture = shapes.stamped(rules, kind, Stamp((0, 0), chance.uniform(-tilt, tilt), candidate.scale))
    strokes = [
        shapely.get_coordinates(line(xy(s)).segmentize(span / 5)) if len(s) > 1 else xy(s) for s in picture
    ]
    flip = (chance.choice((-1, 1)), chance.uniform(0.88, 1) if kind.form == "body" else 1)
    strokes = [
        (s + _WOBBLES.get(kind.looks, 0.014) * span * np.sin(s[:, ::-1] * 9 / span + phases)) * flip
        for s in strokes
    ]
    centre, radius = enclosing(line(np.vstack(strokes)))
    fit = (span - rules.sheet.pen) / (2 * radius)
    path = as_stroke(_swayed(xy(candidate.path), chance)) if candidate.path else ()
    return Draw(
        seat,
        candidate.offer.option,
        tuple(as_stroke((s - centre) * fit + candidate.at) for s in strokes),
        path=path,
    )


def _swayed(path: Array, chance: random.Random) -> Array:
    """With slow waves that die away at its ends."""
    along = np.linspace(0, math.pi, len(path))[:, None]
    waves = np.array([chance.randint(4, 9), chance.randint(4, 9)])
    return path + _SWAY / 2**0.5 * np.sin(along * waves)


def _rounded_off(path: Array) -> Array:
    """Corners cut a little."""
    if len(path) > 3:
        return path
    for _ in range(3):
        steps = np.diff(path, axis=0)
        cut = np.minimum(6 / np.maximum(np.hypot(*steps.T), 1e-9), 0.25)[:, None] * steps
        inner = np.stack([path[:-1] + cut, path[1:] - cut], axis=1).reshape(-1, 2)[1:-1]
        path = np.vstack([path[:1], inner, path[-1:]])
    return path
