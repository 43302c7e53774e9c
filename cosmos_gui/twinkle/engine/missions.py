"""Who leads a mission."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from cosmos_gui.core.game import Award
from cosmos_gui.twinkle.engine.rules import Contest, Mission, Rules
from cosmos_gui.twinkle.engine.sky import Sky, Star

# The measures that depend on how the dice are arranged, besides "tips": the best of any line,
# and a count of the dice that stand in some way to their parent.
BY_LINE = ("longest_line", "line_colours", "drop")
BY_PARENT: dict[str, Callable[[Star, Star], bool]] = {
    "twinkles": lambda parent, die: die.sides > parent.sides,
    "steps": lambda parent, die: die.value == parent.value - 1,
    "heirs": lambda parent, die: die.colour == parent.colour,
}


def counted(mission: Mission, stars: Iterable[Star]) -> list[Star]:
    return [
        star
        for star in stars
        if (not mission.colours or star.colour in mission.colours)
        and (not mission.sides or star.sides in mission.sides)
    ]


def on_line(mission: Mission, line: Sequence[Star]) -> int:
    """A measure in `BY_LINE`, for one line from its starting star outwards."""
    dice = counted(mission, line)
    if mission.measure == "drop":
        return max([0, *(parent.value - die.value for parent, die in pairwise(line) if die in dice)])
    return len({die.colour for die in dice} if mission.measure == "line_colours" else dice)


def on_parent(mission: Mission, parent: Star, dice: Iterable[Star]) -> int:
    """A measure in `BY_PARENT`, for the dice that hang from one die."""
    return sum(BY_PARENT[mission.measure](parent, die) for die in counted(mission, dice))


def measure(mission: Mission, sky: Sky) -> int:
    dice = counted(mission, sky)
    match mission.measure:
        case "dice":
            return len(dice)
        case "sum":
            return sum(star.value for star in dice)
        case "types":
            return len({star.sides for star in dice})
        case "colours":
            return len({star.colour for star in dice})
        case "values":
            return len({star.value for star in dice})
        case "longest_line" | "line_colours" | "drop":
            return max(on_line(mission, line) for line in sky.lines.values())
        case "tips":
            return len(counted(mission, sky.tips()))
        case "twinkles" | "steps" | "heirs":
            return sum(on_parent(mission, parent, sky.branches[parent.id]) for parent in sky)
        case "even":
            return sum(star.value % 2 == 0 for star in dice)
        case "odd":
            return sum(star.value % 2 for star in dice)
        case "one_value":
            return max(Counter(star.value for star in dice).values(), default=0)
        case "one_colour":
            return max(Counter(star.colour for star in dice).values(), default=0)
        case "top_faces":
            return sum(star.value == star.sides for star in dice)


def leaders(mission: Mission, skies: Sequence[Sky], contest: Contest) -> list[int]:
    """Everyone tied for best. A solo player has the par to reach."""
    measures = {seat: measure(mission, sky) for seat, sky in enumerate(skies) if len(sky)}
    field = [*measures.values(), mission.par] if len(skies) == 1 else measures.values()
    best = max(field, default=0) if mission.best == "most" else min(field, default=0)
    if best == 0 and mission.best == "most" and contest.most_needs_one:
        return []
    return [seat for seat, reached in measures.items() if reached == best]


def share(mission: Mission, contest: Contest, tied: int) -> int:
    """What each of so many leaders is paid."""
    if tied <= 1 or contest.ties == "all":
        return mission.points
    return mission.points // tied if contest.ties == "split" else 0


class MissionStanding(NamedTuple):
    """One mission as the skies stand."""

    measures: tuple[int, ...]
    leaders: tuple[int, ...]
    each: int

    def points(self, seat: int) -> int:
        return self.each if seat in self.leaders else 0


def standing(rules: Rules, name: str, skies: Sequence[Sky]) -> MissionStanding:
    mission = rules.missions[name]
    ahead = tuple(leaders(mission, skies, rules.contest))
    measures = tuple(measure(mission, sky) for sky in skies)
    return MissionStanding(measures, ahead, share(mission, rules.contest, len(ahead)))


def awards(rules: Rules, names: Iterable[str], skies: Sequence[Sky], seat: int) -> Iterator[Award]:
    for mission in (rules.missions[name] for name in names):
        if seat in (ahead := leaders(mission, skies, rules.contest)):
            dice = tuple(star.id for star in counted(mission, skies[seat]))
            yield Award("missions", share(mission, rules.contest, len(ahead)), (), dice)
