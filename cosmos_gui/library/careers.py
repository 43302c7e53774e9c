"""Each player's record, from the finished games."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field

from cosmos_gui.core.names import name_key
from cosmos_gui.library.entry import PlayerResult, Summary

# A name's key, and a bot's level.
Who = tuple[str, str]


@dataclass
class Career:
    name: str
    bot: str
    games: int = 0
    contests: int = 0  # Games with a rival. Only these can be won.
    wins: int = 0
    # By the game's title, and whether it was played alone.
    best: dict[tuple[str, bool], int] = field(default_factory=dict)
    # How often they finished "ahead" of each rival, "behind" or "level".
    rivals: defaultdict[Who, Counter[str]] = field(default_factory=lambda: defaultdict(Counter))


def _who(seat: PlayerResult) -> Who:
    return name_key(seat.name), seat.bot


class Careers:
    def __init__(self) -> None:
        self.of: dict[Who, Career] = {}
        self._counted: set[str] = set()

    def add(self, game: Summary) -> None:
        """A copy of a game counts once, and so does a name that two seats share.

        A score pad is a game of Twinkle played with the box. An editor sheet is none, and has no `log`.
        """
        if not (game.over and game.log) or game.log in self._counted:
            return
        self._counted.add(game.log)
        seats = {_who(seat): seat for seat in sorted(game.seats, key=lambda seat: seat.total or 0)}
        alone, title = len(game.seats) == 1, "Twinkle" if game.shelf == "pads" else game.title
        for who, seat in seats.items():
            career, total = self.of.setdefault(who, Career(seat.name.strip(), seat.bot)), seat.total or 0
            career.games += 1
            career.contests += not alone
            career.wins += seat.won and not alone
            career.best[title, alone] = max(career.best.get((title, alone), total), total)
            for rival, other in seats.items():
                if rival != who:
                    lead = total - (other.total or 0)
                    career.rivals[rival]["ahead" if lead > 0 else "behind" if lead else "level"] += 1

    def ranked(self) -> list[Career]:
        """People before bots, and then those who play most."""
        return sorted(self.of.values(), key=lambda c: (bool(c.bot), -c.games, -c.wins, name_key(c.name)))
