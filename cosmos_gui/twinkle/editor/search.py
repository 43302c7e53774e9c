"""The best arrangement of some dice, with a good one to show at once while the exact search runs."""

import math
import random
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from typing import Literal, NamedTuple

from cosmos_gui.twinkle.editor import best
from cosmos_gui.twinkle.editor.best import Best
from cosmos_gui.twinkle.engine.rules import Rules
from cosmos_gui.twinkle.engine.sky import ROOTS, Sky, Star

_INSTANT = 7  # So many dice are searched exactly before anybody could wait.
_ROUNDS, _STEPS = 8, 700
_Parents = dict[str, str]


class Finding(NamedTuple):
    best: Best | None  # None if the dice fit no legal sky.
    # "unproven" is the last word on dice that have too many arrangements to try them all.
    standing: Literal["so_far", "exact", "unproven"]


def findings(
    rules: Rules,
    played: Sequence[str],
    skies: Sequence[Sky],
    seat: int,
    wanted: Callable[[], bool] = lambda: True,
) -> Iterator[Finding]:
    """Each is at least as good as the one before. They end early once they are no longer `wanted`."""
    found = None
    if len(skies[seat]) > _INSTANT:
        for tried in _annealed(rules, played, skies, seat):
            if not wanted():
                return
            if found is None or tried.points > found.points:
                found = tried
                yield Finding(found, "so_far")
        if found is None:
            yield Finding(None, "exact")
            return
    try:
        yield Finding(best.best(rules, played, skies, seat, wanted), "exact")
    except best.TooLarge:
        yield Finding(found, "unproven")
    except best.Abandoned:
        return


def _annealed(rules: Rules, played: Sequence[str], skies: Sequence[Sky], seat: int) -> Iterator[Best]:
    """Legal arrangements, from the player's own on. Each moves a die of an earlier one, mostly a good one."""
    chance, dice = random.Random(0), sorted(skies[seat], key=lambda die: -die.value)

    def scored(wanted: _Parents, first: str = "") -> Best | None:
        parents = _hung(dice, wanted, first, rules.play.branches, chance)
        if parents is None:
            return None
        sky = Sky(*(die._replace(on=parents[die.id]) for die in skies[seat]))
        return Best(sky, best.total(rules, played, [*skies[:seat], sky, *skies[seat + 1 :]], seat))

    # Each die adds as many free branches wherever it hangs, so if one attempt fails, all do.
    if (top := scored({die.id: die.on for die in dice})) is None:
        return
    yield top
    for _ in range(_ROUNDS):
        now = top
        for step in range(_STEPS):
            die, wanted = chance.choice(dice), {star.id: star.on for star in now.sky}
            parent = chance.choice([*ROOTS, *(other.id for other in dice if other.value > die.value)])
            if (
                chance.random() < 0.5
            ):  # It leaves its branches behind, and takes over one of its new parent's.
                wanted |= {star.id: wanted[die.id] for star in now.sky.branches[die.id]}
                wanted |= {s.id: die.id for s in now.sky.branches[parent][:1] if s.value < die.value}
            if (tried := scored(wanted | {die.id: parent}, die.id)) is None:
                continue
            heat = (1 + top.points * 0.04) * (1 - step / _STEPS)
            if tried.points >= now.points or chance.random() < math.exp((tried.points - now.points) / heat):
                now = tried
            top = max(top, tried, key=lambda each: each.points)
            yield tried


def _hung(
    dice: list[Star], wanted: _Parents, first: str, branches: int, chance: random.Random
) -> _Parents | None:
    """Each die on its wanted parent if that is legal, and else anywhere. `first` always gets it."""
    parents = {first: wanted[first]} if first else {}
    taken = Counter(parents.values())
    for die in dice:
        if die.id != first:
            higher = (*ROOTS, *(other.id for other in dice if other.value > die.value))
            if not (free := [name for name in higher if taken[name] < branches]):
                return None
            parents[die.id] = wanted[die.id] if wanted[die.id] in free else chance.choice(free)
            taken[parents[die.id]] += 1
    return parents
