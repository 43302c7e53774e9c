"""Several players' names where there is little room."""

from collections import Counter
from collections.abc import Sequence

from PySide6.QtGui import QColor

from cosmos_gui.art.theme import INKS, Theme
from cosmos_gui.core.game import Player
from cosmos_gui.core.names import name_key
from cosmos_gui.core.words import listed, tr

_ROOM = 24


def briefly(players: Sequence[Player], seats: Sequence[int], everyone: bool = True) -> str:
    """In full if they fit, else by first names where those tell everyone apart."""
    full = listed(players[seat].name for seat in seats)
    if len(full) <= _ROOM:
        return full
    if everyone and len(seats) == len(players) > 1:
        return tr("Everyone")
    first = [player.name.strip().partition(" ")[0] for player in players]
    return ", ".join(first[seat] for seat in seats) if len(set(map(name_key, first))) == len(first) else full


def tags(players: Sequence[Player], letters: int) -> list[str]:
    """A few letters for each player, or their initial and seat where those would not tell them apart."""
    cut = [player.name.strip()[:letters].strip() for player in players]
    keys = Counter(map(name_key, cut))
    return [tag if keys[name_key(tag)] == 1 else f"{tag[:1]}{seat + 1}:" for seat, tag in enumerate(cut)]


def colour(theme: Theme, seat: int) -> QColor:
    """It always stands beside the name."""
    return theme.ink(list(INKS.values())[seat % len(INKS)])
