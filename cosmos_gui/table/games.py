"""The games that a table can play. A third game is one more entry here."""

import random
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from cosmos_gui.core.game import Advice, Level, Move, Player, State
from cosmos_gui.core.schema import RuleSet
from cosmos_gui.twinkle import bots as twinkle_bots
from cosmos_gui.twinkle import game as twinkle
from cosmos_gui.twinkle import moves as twinkle_moves
from cosmos_gui.twinkle import rules as twinkle_rules
from cosmos_gui.universe import bots as universe_bots
from cosmos_gui.universe import game as universe
from cosmos_gui.universe import moves as universe_moves
from cosmos_gui.universe import rules as universe_rules


@dataclass(frozen=True)
class Game:
    name: str
    title: str
    rules: type[RuleSet]
    moves: Any
    start: Callable[[Any, tuple[Player, ...]], State]
    deal: Callable[..., Move]
    roll: Callable[[dict[str, int]], Move]
    # The dice that are thrown whenever no seat is waiting.
    common_dice: tuple[str, ...]
    # Moves that nobody chose, which undo passes over.
    unchosen: tuple[type[Move], ...]
    advise: Callable[[Any, int, Level, random.Random], Advice]


UNIVERSE = Game(
    "universe",
    "Dice with the Universe",
    universe_rules.Rules,
    universe_moves.AnyMove,
    universe.Universe.start,
    universe.dealt,
    universe_moves.Roll.showing,
    universe_moves.DICE,
    (universe_moves.Deal, universe_moves.Roll),
    universe_bots.advise,
)
TWINKLE = Game(
    "twinkle",
    "Twinkle",
    twinkle_rules.Rules,
    twinkle_moves.AnyMove,
    twinkle.Twinkle.start,
    twinkle.dealt,
    twinkle_moves.Roll,
    (),
    (twinkle_moves.Deal, twinkle_moves.Pass),
    twinkle_bots.advise,
)
GAMES = {game.name: game for game in (UNIVERSE, TWINKLE)}
EDITOR, SCORE_PAD = PADS = ("twinkle_editor", "twinkle_score_pad")
