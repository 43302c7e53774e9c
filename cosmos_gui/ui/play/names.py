"""Several players' names where there is little room."""

from collections import Counter
from collections.abc import Sequence

from PySide6.QtGui import QColor

from cosmos_gui.art.theme import INKS, Theme
from cosmos_gui.core.game import Player
from cosmos_gui.core.names import name_key


def tags(players: Sequence[Player], letters: int) -> list[str]:
    """A few letters for each player, or their initial and seat where those would not tell them apart."""
    cut = [player.name.strip()[:letters].strip() for player in players]
    keys = Counter(map(name_key, cut))
    return [tag if keys[name_key(tag)] == 1 else f"{tag[:1]}{seat + 1}:" for seat, tag in enumerate(cut)]


def colour(theme: Theme, seat: int) -> QColor:
    """It always stands beside the name."""
    return theme.ink(list(INKS.values())[seat % len(INKS)])
