"""The highest-scoring legal arrangement of some dice, found exactly.

Values fall along a line, so the first die of a branch is always its highest. A branch is therefore a set of
dice, and the search tries every way to split each set, remembering the best for each set and line above it.
That is about 3^n steps, where trying every parent for every die is about n!.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache
from typing import NamedTuple

from cosmos_gui.twinkle.engine import missions, scoring
from cosmos_gui.twinkle.engine.rules import Rules
from cosmos_gui.twinkle.engine.sky import ROOTS, Sky, Star

MOST_SEARCHED = 12  # The longest game that any rules allow. Each die more takes three times as long.
MOST_KEPT = (
    300_000  # Part answers in memory at once. Twelve dice under the standard rules need a fifth of it.
)
_FEW = 7  # Dice in a set whose splits are worth remembering.
_UNSORTED = 20_000  # Ways that may pile up before the hopeless ones are dropped.
_Set = int  # One bit for each die, the highest value first.
_Links = tuple[tuple[int, int], ...]  # (die, parent), with -1 and -2 for the starting stars.
_Split = tuple[_Set, tuple[_Set, ...]]  # The first dice of some branches, and the branches.


class Best(NamedTuple):
    sky: Sky
    points: int


class Abandoned(Exception):
    """Nobody wants the answer any more."""


class TooLarge(Exception):
    """The exact search would need more memory than it may have."""


class _Arrangement(NamedTuple):
    """One way to arrange a set, with all that the rest of the sky needs to know of it."""

    points: int
    lines: tuple[int, ...]  # The best line so far: for each mission about lines, then each die above.
    counts: tuple[int, ...]  # For each mission about tips or parents.
    links: _Links


def total(rules: Rules, played: Sequence[str], skies: Sequence[Sky], seat: int) -> int:
    won = missions.awards(rules, played, skies, seat)
    return scoring.total(rules, skies[seat]) + sum(award.points for award in won)


def best(
    rules: Rules,
    played: Sequence[str],
    skies: Sequence[Sky],
    seat: int,
    wanted: Callable[[], bool] = lambda: True,
) -> Best | None:
    """For one seat's dice, with the missions played against the other skies. None if no way is legal.

    Raises `TooLarge` or `Abandoned`.
    """
    if len(skies[seat]) > MOST_SEARCHED:
        raise TooLarge
    search = _Search(rules, played, skies[seat], wanted)
    found = []
    try:
        ways = search.skies()
    finally:
        search.forget()
    for way in ways:
        names = [*(die.id for die in search.dice), *ROOTS[::-1]]
        parents = {names[die]: names[parent] for die, parent in way.links}
        sky = Sky(*(die._replace(on=parents[die.id]) for die in skies[seat]))
        found.append(Best(sky, total(rules, played, [*skies[:seat], sky, *skies[seat + 1 :]], seat)))
    return max(found, key=lambda each: each.points, default=None)


class _Search:
    def __init__(self, rules: Rules, played: Sequence[str], sky: Sky, wanted: Callable[[], bool]) -> None:
        self.rules, self.wanted = rules, wanted
        self.dice = sorted(sky, key=lambda die: -die.value)
        self.kinds = [rules.kinds[die.colour] for die in self.dice]
        self.by_line = self._where(lambda die: rules.kinds[die.colour].where == "line")
        self.by_neighbours = self._where(lambda die: rules.kinds[die.colour].where == "neighbours")
        self.peers = [self._showing(die.value) for die in self.dice]
        # The other missions, and scoring by the whole sky, are the same for every arrangement.
        cards = [rules.missions[name] for name in played]
        self.line_missions = [card for card in cards if card.measure in missions.BY_LINE]
        self.count_missions = [card for card in cards if card.measure in ("tips", *missions.BY_PARENT)]
        self.stakes = [
            (1 if card.best == "most" else -1, card.points)
            for card in self.line_missions + self.count_missions
        ]
        self.branch, self.fork, self.paid = cache(self._branch), cache(self._fork), cache(self._paid)
        self.shared, self.few_splits = cache(self._shared), cache(self._few_splits)
        self.kept = 0

    def forget(self) -> None:
        """The caches refer back to the search, so they would otherwise wait for the collector."""
        for remembered in (self.branch, self.fork, self.paid, self.shared, self.few_splits):
            remembered.cache_clear()

    def _keep(self, count: int) -> None:
        self.kept += count
        if self.kept > MOST_KEPT:
            raise TooLarge

    def _where(self, test: Callable[[Star], bool]) -> _Set:
        return sum(1 << number for number, die in enumerate(self.dice) if test(die))

    def _showing(self, value: int) -> _Set:
        return self._where(lambda die: die.value == value)

    def _stars(self, dice: _Set) -> list[Star]:
        return [self.dice[number] for number in _members(dice)]

    def skies(self) -> list[_Arrangement]:
        everything = (1 << len(self.dice)) - 1
        ways: list[_Arrangement] = []
        # The two starting stars are alike, so the highest die may as well grow from the left one.
        for right in _subsets(everything & ~1):
            if lefts := self._constellation(everything ^ right, -1):
                ways = self._worthwhile(ways + _joined(lefts, self._constellation(right, -2)))
        return ways

    def _constellation(self, dice: _Set, root: int) -> list[_Arrangement]:
        points = self._shared(dice, "constellation")
        return [way._replace(points=way.points + points) for way in self._grown(dice, 0, root, -1)]

    def _branch(self, dice: _Set, above: _Set, parent: int) -> list[_Arrangement]:
        """The ways for a set to grow from its first die."""
        head = _first(dice)
        ways = self._grown(dice ^ 1 << head, above | 1 << head, head, parent)
        if self.by_line >> head & 1:  # Its best line is known now.
            ways = self._worthwhile(
                [_Arrangement(p + lines[-1], lines[:-1], c, links) for p, lines, c, links in ways]
            )
        self._keep(1 + len(ways))
        return ways

    def _grown(self, dice: _Set, line: _Set, star: int, parent: int) -> list[_Arrangement]:
        """The ways for a set to hang from a star, which ends a line."""
        if not dice:
            return [self._tip(line, star, parent)]
        ways: list[_Arrangement] = []
        for heads, parts in self.splits(dice, self.rules.play.branches):
            if not self.wanted():
                raise Abandoned
            joined = [self.fork(star, parent, heads)]
            for part in parts:
                # Forgetting what cannot matter lets one answer serve many askers.
                above = line if self.line_missions or (line | part) & self.by_line else 0
                joined = _joined(
                    joined, self.branch(part, above, star if part & -part & self.by_neighbours else -1)
                )
            ways += joined
            if len(ways) > _UNSORTED:
                ways = self._worthwhile(ways)
                self._keep(len(ways))
        return self._worthwhile(ways)

    def _tip(self, line: _Set, star: int, parent: int) -> _Arrangement:
        lines = [missions.on_line(card, self._stars(line)) for card in self.line_missions]
        lines += [self.paid(owner, line) for owner in _members(line & self.by_line)]
        tip = [self.dice[star]] if star >= 0 else []
        counts = (len(missions.counted(card, tip)) * (card.measure == "tips") for card in self.count_missions)
        return _Arrangement(self.fork(star, parent, 0).points, tuple(lines), tuple(counts), ())

    def _fork(self, star: int, parent: int, heads: _Set) -> _Arrangement:
        """What is settled once the dice that hang directly from a star are known."""
        points = self.shared(heads, "star")
        twinkles = [die for die in self._stars(heads) if star >= 0 and die.sides > self.dice[star].sides]
        if star >= 0 and self.by_neighbours >> star & 1:
            points += self.paid(star, heads | (1 << parent if parent >= 0 else 0))
        counts = (
            missions.on_parent(card, self.dice[star], self._stars(heads))
            if star >= 0 and card.measure != "tips"
            else 0
            for card in self.count_missions
        )
        links = tuple((head, star) for head in _members(heads))
        return _Arrangement(points + len(twinkles) * self.rules.twinkle.points, (), tuple(counts), links)

    def _paid(self, owner: int, place: _Set) -> int:
        kind = self.kinds[owner]
        return kind.paid(scoring.count(kind, scoring.counted(kind, self.dice[owner], [self._stars(place)])))

    def _shared(self, place: _Set, where: str) -> int:
        """For the dice of one star or one constellation. Those that score together are paid once."""
        owners = {
            self.dice[owner].colour if self.kinds[owner].scores == "together" else owner: owner
            for owner in _members(place)
            if self.kinds[owner].where == where
        }
        return sum(self.paid(owner, place) for owner in owners.values())

    def splits(self, dice: _Set, most: int) -> Iterable[_Split]:
        """Every way to make a set into so many branches or fewer."""
        return (
            self.few_splits(dice, most) if dice.bit_count() <= _FEW or most < 2 else self._splits(dice, most)
        )

    def _few_splits(self, dice: _Set, most: int) -> list[_Split]:
        found = list(self._splits(dice, most))
        self._keep(len(found) // 2)
        return found

    def _splits(self, dice: _Set, most: int) -> Iterator[_Split]:
        if not dice:
            yield 0, ()
        elif most:
            head = dice & -dice
            lower = dice & ~self.peers[_first(dice)]
            for under in _subsets(lower) if most > 1 else [lower]:
                for heads, parts in self.splits(dice ^ head ^ under, most - 1):
                    yield head | heads, (head | under, *parts)

    def _worthwhile(self, ways: list[_Arrangement]) -> list[_Arrangement]:
        """Without those that another does as well as, whatever the rest of the sky is like."""
        tops: dict[object, _Arrangement] = {}
        for way in ways:
            if way.points > tops.setdefault(way[1:3], way).points:
                tops[way[1:3]] = way
        kept: list[_Arrangement] = []
        for way in sorted(tops.values(), key=lambda way: -way.points):
            if all(way.points + self._edge(way, rival) > rival.points for rival in kept):
                kept.append(way)
        return kept

    def _edge(self, way: _Arrangement, rival: _Arrangement) -> int:
        """The most that a way could yet gain on a rival."""
        split = len(self.line_missions)
        measures = zip(way.lines[:split] + way.counts, rival.lines[:split] + rival.counts, self.stakes)
        edge = sum(points for mine, theirs, (sign, points) in measures if (mine - theirs) * sign > 0)
        return edge + sum(
            max(mine - theirs, 0) for mine, theirs in zip(way.lines[split:], rival.lines[split:])
        )


def _joined(firsts: list[_Arrangement], seconds: list[_Arrangement]) -> list[_Arrangement]:
    return [
        _Arrangement(
            first.points + second.points,
            tuple(map(max, first.lines, second.lines)) if first.lines else second.lines,
            first.counts and tuple(map(int.__add__, first.counts, second.counts)),
            first.links + second.links,
        )
        for first in firsts
        for second in seconds
    ]


def _first(dice: _Set) -> int:
    return (dice & -dice).bit_length() - 1


def _members(dice: _Set) -> list[int]:
    return [number for number in range(dice.bit_length()) if dice >> number & 1]


def _subsets(dice: _Set) -> Iterator[_Set]:
    subset = dice
    while subset:
        yield subset
        subset = (subset - 1) & dice
    yield 0
