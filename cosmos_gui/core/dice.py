"""Fair dice: a face depends on the deal number, the turn and the die, and on nothing else."""

import datetime
import hashlib
import re
import secrets
from collections.abc import Iterable, Sequence

from cosmos_gui.core.game import Refused
from cosmos_gui.core.phrases import die_name
from cosmos_gui.core.words import tr

LARGEST_DEAL = 999_999_999


def _draw(*key: object) -> int:
    # A hash, because `random` does not promise the same sequence in every Python.
    digest = hashlib.sha256("/".join(map(str, key)).encode("utf-8", "replace")).digest()
    return int.from_bytes(digest[:8], "big")


def sides_of(die: str) -> int:
    """Dice are named like 'red d6'."""
    return int(die.rpartition(" d")[2])


def check_names(dice: Sequence[str]) -> None:
    for die in dice:
        if not re.fullmatch(r"[a-z]{1,20} d[1-9][0-9]?", die) or dice.count(die) > 1:
            raise Refused("bad_roll", tr("The {name} is no die, or is named twice.", name=die[:40]))


def face(deal: int, throw: int, die: str) -> int:
    return _draw(deal, throw, die) % sides_of(die) + 1


def check_faces(faces: dict[str, int]) -> None:
    for die, shown in faces.items():
        if not 1 <= shown <= sides_of(die):
            raise Refused("bad_roll", tr("The {die} has no face {face}.", die=die_name(die), face=shown))


def shuffled(deal: int, cards: Iterable[str]) -> list[str]:
    return sorted(cards, key=lambda card: _draw(deal, "card", card))


def fresh_deal() -> int:
    return secrets.randbelow(999_999) + 1


def daily_deal(day: datetime.date) -> int:
    return day.year * 10_000 + day.month * 100 + day.day
