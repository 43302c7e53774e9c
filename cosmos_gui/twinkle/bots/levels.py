"""Twinkle's three bots."""

import random
from functools import partial

import numpy as np

from cosmos_gui.core.game import Advice, Level, Throw
from cosmos_gui.core.phrases import die_name, phrases_listed
from cosmos_gui.core.words import points, tr
from cosmos_gui.twinkle.bots import foresight, odds
from cosmos_gui.twinkle.bots.gains import FACE, FACES, NO_FIT, Array, gains
from cosmos_gui.twinkle.bots.temperaments import liking
from cosmos_gui.twinkle.engine.game import Twinkle
from cosmos_gui.twinkle.engine.moves import Pass, Place
from cosmos_gui.twinkle.engine.sky import PICKED, Star

_SHORTLIST = 12
_SPITE = 0.3
_COST_OF_A_PASS = 1.0


def advise(view: Twinkle, seat: int, level: Level, chance: random.Random) -> Advice:
    if level == "easy":
        return Advice(_at_random(view, chance))
    parents, table = gains(view.rules, view.skies[seat])
    worth, on_a_pass = _with_foresight(view, parents, table) if level == "hard" else (table, 0.0)
    best = worth.max(axis=0)
    face = max((FACE[face] for face in view.in_hand.items()), key=best.__getitem__, default=None)
    sure = NO_FIT if face is None else best[face]
    if not view.rolled:
        pick, mean = odds.best_pick(best, view.supply, on_a_pass, _SHORTLIST if level == "hard" else PICKED)
        if mean > sure + 1e-9:
            return Advice(Throw(pick), _why_roll(view, pick) if level == "hard" else "")
    if face is None or not odds.fits(sure):
        return Advice(Pass(), tr("None of these dice fits."))
    row = int(worth[:, face].argmax())
    if view.players[seat].temperament:
        places = {
            move: (parents.index(move.on), FACE[move.die, view.in_hand[move.die]])
            for move in view.placements()
        }
        row, face = places[max(places, key=lambda move: worth[places[move]] + liking(view, move))]
    move = Place(FACES[face][0], parents[row])
    return Advice(move, _why_place(view, move, table, int(table[row, face])) if level == "hard" else "")


def _at_random(view: Twinkle, chance: random.Random) -> Place | Pass | Throw:
    placements = view.placements()
    if placements and (view.rolled or chance.random() < 0.5):
        # A character takes whichever of two it likes better.
        glances = 2 if view.players[view.seat].temperament else 1
        return max((chance.choice(placements) for _ in range(glances)), key=partial(liking, view))
    if view.rolled:
        return Pass()
    return Throw(tuple(chance.sample(view.supply, PICKED)))


def _with_foresight(view: Twinkle, parents: list[str], table: Array) -> tuple[Array, float]:
    """The table of gains plus what each resulting sky promises, and what a pass would be worth."""
    sky, need = view.skies[view.seat], foresight.rivals_need(view)
    races = [foresight.Race(view, view.rules.missions[name]) for name in view.missions]
    worth = np.full_like(table, NO_FIT)
    for die in view.rolled or view.supply:
        rest = tuple(other for other in view.supply if other != die)
        faces = range(len(FACES))[odds.SPAN[die]] if not view.rolled else [FACE[die, view.rolled[die]]]
        for face in faces:
            # Before a roll there are hundreds of faces, so only each one's two best branches are tried.
            for row in np.argsort(-table[:, face], kind="stable")[: None if view.rolled else 2]:
                if odds.fits(table[row, face]):
                    after = sky.adding(Star.of(die, FACES[face][1], parents[row]))
                    later = foresight.promise(view, after, rest) + sum(race.worth(after) for race in races)
                    worth[row, face] = table[row, face] + later + _SPITE * need[odds.ROW[die]]
    fitting = worth.max(axis=0)[odds.fits(worth.max(axis=0))]
    if not len(fitting):
        return worth, 0.0
    # With catch-up turns a pass only delays a good die. Without them it loses one.
    return worth, float(np.quantile(fitting, 0.9) - _COST_OF_A_PASS if view.catch_up else fitting.min() - 1)


def _why_roll(view: Twinkle, pick: tuple[str, ...]) -> str:
    chance, expected, _ = odds.odds(view, pick)
    return tr(
        "Roll the {dice}: one fits {chance:.0%} of the time, for {expected:.1f} points on average.",
        dice=phrases_listed(map(die_name, pick)),
        chance=chance,
        expected=expected,
    )


def _why_place(view: Twinkle, move: Place, table: Array, gain: int) -> str:
    if gain < max(table[:, FACE[face]].max() for face in view.in_hand.items()):
        return tr(
            "The {die} brings only {points} now, but sets up more.",
            die=die_name(move.die),
            points=points(gain),
        )
    return tr(
        "The {die} brings {points} there, the most on offer.", die=die_name(move.die), points=points(gain)
    )
