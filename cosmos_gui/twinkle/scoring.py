"""What the dice in a sky are worth: one function for each colour."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator

from cosmos_gui.core.game import Award
from cosmos_gui.twinkle.rules import Rules
from cosmos_gui.twinkle.sky import ROOTS, Sky, Star


def _ids(stars: Iterable[Star]) -> tuple[str, ...]:
    return tuple(star.id for star in stars)


def _of(colour: str, stars: Iterable[Star]) -> list[Star]:
    return [star for star in stars if star.colour == colour]


def yellow_points(rules: Rules, count: int) -> int:
    return rules.yellow.by_count[:count][-1] if count else 0


def blue_points(rules: Rules, siblings: int) -> int:
    return siblings // 2 * rules.blue.pair + siblings % 2 * rules.blue.single


def black_points(rules: Rules, total: int) -> int:
    reached = bisect_right(rules.black.sums, total)
    return rules.black.points[reached - 1] if reached and total else 0


def purple_points(rules: Rules, neighbours: int) -> int:
    return rules.purple.by_neighbours[: neighbours + 1][-1]


def yellow(rules: Rules, sky: Sky) -> Iterator[Award]:
    if dice := _of("yellow", sky):
        yield Award("yellow", yellow_points(rules, len(dice)), _ids(dice))


def blue(rules: Rules, sky: Sky) -> Iterator[Award]:
    for branches in sky.branches.values():
        if dice := _of("blue", branches):
            yield Award("blue", blue_points(rules, len(dice)), _ids(dice))


def black(rules: Rules, sky: Sky) -> Iterator[Award]:
    for root in ROOTS:
        if dice := _of("black", sky.under(root)):
            yield Award("black", black_points(rules, sum(star.value for star in dice)), _ids(dice))


def red(rules: Rules, sky: Sky) -> Iterator[Award]:
    for die in _of("red", sky):
        groups = (
            [star for star in sky.lines[end.id] if star.colour != "red" and star.value % 2 == parity]
            for end in (die, *sky.under(die.id))
            for parity in (0, 1)
        )
        best = max(groups, key=len)
        yield Award("red", rules.red.points * len(best), (die.id,), _ids(best))


def green(rules: Rules, sky: Sky) -> Iterator[Award]:
    for die in _of("green", sky):
        alike = [star for star in sky.under(sky.root(die.id)) if star.sides == die.sides]
        yield Award("green", rules.green.points * len(alike), (die.id,), _ids(alike))


def purple(rules: Rules, sky: Sky) -> Iterator[Award]:
    for die in _of("purple", sky):
        joined = [*sky.lines[die.id][-2:-1], *sky.branches[die.id]]
        yield Award("purple", purple_points(rules, len(joined)), (die.id,), _ids(joined))


def twinkle(rules: Rules, sky: Sky) -> Iterator[Award]:
    for die in sky.twinkles():
        yield Award("twinkle", rules.twinkle.points, (die.id,), (die.on,))


def awards(rules: Rules, sky: Sky) -> list[Award]:
    return [
        award for rule in (yellow, blue, black, red, green, purple, twinkle) for award in rule(rules, sky)
    ]
