"""Who leads a mission."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from cosmos_gui.core.game import Award
from cosmos_gui.twinkle.rules import Mission, Rules
from cosmos_gui.twinkle.sky import Sky, Star


def counted(mission: Mission, stars: Iterable[Star]) -> list[Star]:
    return [
        star
        for star in stars
        if (not mission.colours or star.colour in mission.colours)
        and (not mission.sides or star.sides in mission.sides)
    ]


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
        case "longest_line":
            return max(len(counted(mission, line)) for line in sky.lines.values())
        case "tips":
            return len(counted(mission, sky.tips()))
        case "twinkles":
            return len(counted(mission, sky.twinkles()))
        case "even":
            return sum(star.value % 2 == 0 for star in dice)
        case "odd":
            return sum(star.value % 2 for star in dice)
        case "one_value":
            return max(Counter(star.value for star in dice).values(), default=0)


def leaders(mission: Mission, skies: Sequence[Sky]) -> list[int]:
    """Everyone tied for best. A solo player has the par to reach."""
    measures = {seat: measure(mission, sky) for seat, sky in enumerate(skies) if len(sky)}
    field = [*measures.values(), mission.par] if len(skies) == 1 else measures.values()
    best = max(field, default=0) if mission.best == "most" else min(field, default=0)
    return [seat for seat, reached in measures.items() if reached == best]


def awards(rules: Rules, names: Iterable[str], skies: Sequence[Sky], seat: int) -> Iterator[Award]:
    for mission in (rules.missions[name] for name in names):
        if seat in leaders(mission, skies):
            yield Award(
                "missions", mission.points, (), tuple(star.id for star in counted(mission, skies[seat]))
            )
