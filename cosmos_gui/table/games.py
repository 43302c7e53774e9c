"""The games that a table can play. A third game is one more entry in `GAMES`."""

from typing import Any

from cosmos_gui.core.definition import Game
from cosmos_gui.twinkle.definition import TWINKLE
from cosmos_gui.universe.definition import UNIVERSE

__all__ = ["EDITOR", "GAMES", "SCORE_PAD", "SCORE_PADS", "TWINKLE", "UNIVERSE"]

GAMES: dict[str, Game[Any]] = {game.name: game for game in (UNIVERSE, TWINKLE)}
EDITOR, SCORE_PAD = "twinkle_editor", "twinkle_score_pad"
# Files with no turns, and the game whose rules score them.
SCORE_PADS = dict.fromkeys((EDITOR, SCORE_PAD), TWINKLE.name)
