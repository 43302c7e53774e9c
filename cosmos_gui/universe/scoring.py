"""What the objects on a sheet are worth."""

import functools
from collections.abc import Iterator

import shapely

from cosmos_gui.core.game import Award
from cosmos_gui.ink import bodies
from cosmos_gui.universe.referee import EXACT
from cosmos_gui.universe.rules import (
    Crossing,
    Each,
    Kind,
    Majority,
    Near,
    Neighbour,
    Orbit,
    Rules,
    Series,
    Span,
)
from cosmos_gui.universe.sheet import Placed, Sheet


def step(scale: tuple[int, ...], number: int) -> int:
    """The `number`th entry of a scale whose last entry repeats."""
    return scale[min(number, len(scale)) - 1]


def series_total(scoring: Series, count: int) -> int:
    return step(scoring.totals, count) + max(count - len(scoring.totals), 0) * scoring.further if count else 0


def most_among_rivals(rules: Rules, sheets: tuple[Sheet, ...], seat: int, kind: str) -> int:
    rivals = (len(sheet.all(kind)) for other, sheet in enumerate(sheets) if other != seat)
    solo = rules.solo
    return max(rivals, default=solo.rival_in_all.get(kind, 4 * solo.rival_in_each_quadrant.get(kind, 0)))


def at_neighbours(rules: Rules, sheets: tuple[Sheet, ...], seat: int, kind: str, quadrant: int) -> int:
    if len(sheets) == 1:
        return rules.solo.rival_in_each_quadrant.get(kind, 0)
    return sum(other.quadrant == quadrant for other in sheets[(seat + 1) % len(sheets)].all(kind))


@functools.lru_cache(maxsize=1024)
def _crosses(comet: Placed, other: Placed, allowance: float) -> bool:
    return bodies.shared(comet.trail, other.body, allowance) is not None


@functools.lru_cache(maxsize=1024)
def _is_near(first: Placed, second: Placed, within: float) -> bool:
    return bool(shapely.dwithin(first.body, second.body, within + EXACT))


def _alone(rules: Rules, sheets: tuple[Sheet, ...], seat: int, kind: Kind, placed: Placed) -> Award:
    rule, sheet = kind.scoring, sheets[seat]
    partners: list[Placed] = []
    match rule:
        case Each() | Majority():
            points = rule.points
        case Orbit():
            points = step(rule.by_orbit, placed.orbit)
        case Span():
            points = rule.points * int((placed.span + EXACT) // rule.per)
        case Crossing():
            others = [other for other in sheet.objects if other is not placed]
            partners = [other for other in others if _crosses(placed, other, rules.sheet.overlap_area)]
            points = min(rule.points + rule.bonus * len(partners), rule.most)
        case Near():
            others = [other for other in sheet.all(rule.of) if other is not placed]
            partners = [other for other in others if _is_near(placed, other, rule.within)]
            points = min(rule.points + rule.bonus * len(partners), rule.most)
        case Neighbour():
            theirs = at_neighbours(rules, sheets, seat, rule.of, placed.quadrant)
            points = min(rule.points + rule.bonus * theirs, rule.most)
        case Series():
            number = sheet.all(placed.kind).index(placed) + 1
            points = series_total(rule, number) - series_total(rule, number - 1)
    return Award(kind.category, points, (placed,), tuple(partners))


def awards(rules: Rules, sheets: tuple[Sheet, ...], seat: int) -> Iterator[Award]:
    sheet = sheets[seat]
    for name, objects in sheet.by_kind.items():
        kind = rules.objects[name]
        yield from (_alone(rules, sheets, seat, kind, placed) for placed in objects if not placed.declared)
        if isinstance(kind.scoring, Majority) and len(objects) >= most_among_rivals(
            rules, sheets, seat, name
        ):
            yield Award(kind.category, kind.scoring.bonus, (), objects)
    for planets in sheet.systems.values():
        if planets:
            kinds = len({planet.kind for planet in planets})
            yield Award(rules.variety.category, step(rules.variety.by_kinds, kinds), (), planets)
    for category, points in sheet.declared:
        yield Award(category, points)
