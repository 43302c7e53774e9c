"""Short ways to set up positions, for the engine's tests."""

import functools
import json

import numpy as np
from msgspec.structs import replace

from cosmos_gui.core.game import Player
from cosmos_gui.ink.strokes import as_stroke
from cosmos_gui.simulation import matches
from cosmos_gui.table import rulebook
from cosmos_gui.table.games import GAMES
from cosmos_gui.table.record import Setup
from cosmos_gui.table.table import Table
from cosmos_gui.twinkle.engine.sky import Sky, Star
from cosmos_gui.universe.engine.game import Universe
from cosmos_gui.universe.engine.moves import Deal, Draw, Pass, Roll, Stamp
from cosmos_gui.universe.engine.sheet import quadrant_at

# Frozen, so that tuning the standard rules moves no expectation.
UNIVERSE = rulebook.of_format_1("universe")
TWINKLE = rulebook.of_format_1("twinkle")
FIXED = ("stellar_nursery", "expanse")
ANY_ROLL = Roll(1, 1, (1, 1), (1, 1))


def people(count):
    return tuple(Player(name) for name in ("Red", "Blue", "Green", "Gold", "Grey", "Pink")[:count])


def played(state, *moves):
    return functools.reduce(lambda state, move: state.play(move), moves, state)


def reason(state, move):
    refusal = state.check(move)
    return refusal and refusal.reason


def all_pass(state):
    return played(state, *map(Pass, state.waiting))


def universe(players=1, objectives=None, rules=UNIVERSE, **deal):
    """A game in which everyone has declined the opening star."""
    players = people(players) if isinstance(players, int) else players
    cards = rules.deck("sometimes")[:6] if objectives is None else objectives
    return all_pass(Universe.start(rules, players).play(Deal((*FIXED, *cards), **deal)))


def offered(state, kind, quadrant=1):
    """The state after a roll that offers a kind of object, and the option that takes it."""
    if kind not in state.rules.in_play and kind in state.rules.key.pool:
        dice = replace(state.rules.dice, blue=(*state.rules.dice.blue[:5], kind))
        state = replace(state, rules=replace(state.rules, dice=dice))
    dice, roll = state.rules.dice, replace(ANY_ROLL, white=quadrant)
    if kind in dice.green:
        return state.play(replace(roll, green=dice.green.index(kind) + 1)), "planet"
    if kind in dice.blue:
        return state.play(replace(roll, blue=(dice.blue.index(kind) + 1, quadrant))), "blue"
    return state.play(roll), "star"


def _attempt(state, kind, at=None, *, seat=0, quadrant=None, scale=1, turn=0, strokes=(), path=()):
    somewhere = at or (strokes[0][0] if strokes else path[0] if path else (0, 0))
    state, option = offered(state, kind, quadrant or quadrant_at(state.rules, somewhere))
    return state, Draw(seat, option, tuple(strokes), at and Stamp(at, turn, scale), tuple(path))


def drawn(state, *what, **how):
    """After a round in which one seat draws this and the others pass."""
    return all_pass(played(*_attempt(state, *what, **how)))


def verdict(state, *what, **how):
    return reason(*_attempt(state, *what, **how))


def loop(centre, radius, turns=1, start=0, points=96):
    angles = np.linspace(0, turns * 2 * np.pi, points + 1) + start * 2 * np.pi
    return as_stroke(np.column_stack([np.cos(angles), np.sin(angles)]) * np.reshape(radius, (-1, 1)) + centre)


def box(left, top, right, bottom):
    return ((left, top), (right, top), (right, bottom), (left, bottom), (left, top))


def orbited(state, star, radius, kind="rocky_planet", **how):
    return drawn(state, kind, (star[0] + radius, star[1]), path=loop(star, radius), **how)


def sky(text):
    """From 'red d6 4 left, blue d4 1 red d6': each die, its value and its parent."""
    entries = (entry.split() for entry in text.split(",") if entry)
    return Sky(*(Star.of(f"{colour} {die}", int(n), " ".join(on)) for colour, die, n, *on in entries))


def chosen(game, **options):
    """A game's options. Universe has the familiar key, unless a test asks for a dealt one."""
    return GAMES[game].options(**({"key": "familiar"} if game == "universe" else {}) | options)


def table(game, players=2, deal=7, rules=None, **options):
    players = people(players) if isinstance(players, int) else players
    return Table.new(
        GAMES[game], rules or rulebook.standard(game), players, Setup(deal), chosen(game, **options)
    )


def bot_game(game, levels, deal=7, **options):
    finished = table(game, [Player(level, level) for level in levels], deal, **options)
    matches.play_out(finished)
    return finished


def saved(folder, game="universe", moves=(), players=1, name="game.cosmos", **header):
    """A file as another program might write it."""
    seats = [{"name": player.name} for player in people(players)]
    content = {"format": 1, "game": game, "players": seats, **header, "moves": list(moves)}
    (folder / name).write_text(json.dumps(content), encoding="utf-8")
    return folder / name


def house_rules(folder, text, name="house.yaml"):
    (folder / name).write_text(text, encoding="utf-8")
    return rulebook.load(folder / name)


def drawings(shared, name, span=1, at=0):
    lines = (shared / "strokes" / f"{name}.jsonl").read_text(encoding="utf-8").splitlines()
    return [tuple(as_stroke(np.array(s) * span + at) for s in json.loads(line)) for line in lines]
