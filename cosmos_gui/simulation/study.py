"""What a simulation notes and aims at. A game that says nothing gets wins, scores and rounds."""

import random
from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import ClassVar, Generic, NamedTuple

from cosmos_gui.core.definition import S
from cosmos_gui.core.game import Advice
from cosmos_gui.table.table import Table

USUAL_GAMES = 100


class Share(NamedTuple):
    times: float
    out_of: int


@dataclass(frozen=True, kw_only=True)
class Notes:
    """What only the game itself can say about a finished table."""

    capped: bool = False
    options: Counter[str] = field(default_factory=Counter)
    # Each objective or mission that was dealt, and how far it was won, from 0 to 1.
    cards: dict[str, float] = field(default_factory=dict)
    # Each piece: the turns on which it was taken, out of those on which it was offered.
    taken: dict[str, Share] = field(default_factory=dict)
    shares: dict[str, Share] = field(default_factory=dict)
    # The lines of the score sheet that another deal would have had, and this one had not.
    undealt: frozenset[str] = frozenset()
    # The share of each seat's sheet that is covered.
    covered: tuple[float, ...] = ()
    # Each seat's, or "" where its bot has none.
    temperaments: tuple[str, ...] = ()


@dataclass(frozen=True)
class Target:
    """Where a figure should lie when these bots play. A table of figures has to lie there in every row."""

    label: str
    bots: tuple[str, ...]
    figure: tuple[str | int, ...]  # Its place in the summary.
    least: float | None = None
    most: float | None = None
    style: str = ".0%"
    but: tuple[str, ...] = ()
    games: int = USUAL_GAMES  # Unless a number is asked for.


class Study(Generic[S]):
    cards_heading: ClassVar[str] = "Cards won"
    share_labels: ClassVar[Mapping[str, str]] = {}

    def notes(self, table: Table[S], bots: tuple[str, ...]) -> Notes:
        """`bots` names each seat's."""
        return Notes()

    def sparring_bots(self) -> Mapping[str, Callable[[S, int, random.Random], Advice]]:
        """Versions of `hard` that exist only to be measured against."""
        return {}

    def targets(self, start: S) -> list[Target]:
        """For the rules of a game that is about to start."""
        return []


def duel(first: str, second: str, least: float) -> Target:
    return Target(f"{first} beats {second}", (first, second), ("wins_by_bot", 0), least)
