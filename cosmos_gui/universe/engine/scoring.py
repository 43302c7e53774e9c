"""What the objects on a sheet are worth."""

import functools
import itertools
from collections.abc import Hashable, Iterator, Sequence

import shapely

from cosmos_gui.core.game import Award
from cosmos_gui.ink import bodies
from cosmos_gui.ink.strokes import Geometry, line, xy
from cosmos_gui.universe.engine.referee import EXACT
from cosmos_gui.universe.engine.rules import (
    Between,
    Company,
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
    Zone,
)
from cosmos_gui.universe.engine.sheet import Placed, Sheet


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
def _crosses(comet: Placed, other: Placed, allowance: float, core: bool) -> bool:
    if bodies.apart(comet.trail_bounds, other.bounds):
        return False
    return bodies.shared(comet.trail, other.core if core else other.body, allowance) is not None


@functools.lru_cache(maxsize=1024)
def _is_near(first: Placed, second: Placed, within: float) -> bool:
    return bool(shapely.dwithin(first.body, second.body, within + EXACT))


@functools.lru_cache(maxsize=256)
def open_pairs(objects: tuple[Placed, ...], quadrant: int) -> dict[tuple[Placed, Placed], Geometry]:
    """The pairs of a quadrant's objects that a belt could be drawn between, with the line that joins each."""
    here = [p for p in objects if p.quadrant == quadrant and p.form != "planet" and not p.body.is_empty]
    belts = [p.body for p in here if p.form == "belt"]
    pairs = itertools.combinations((p for p in here if p.form != "belt"), 2)
    lines = {pair: shapely.linestrings([pair[0].heart, pair[1].heart]) for pair in pairs}
    return {pair: join for pair, join in lines.items() if not any(map(join.intersects, belts))}


@functools.lru_cache(maxsize=1024)
def _parted(belt: Placed, earlier: tuple[Placed, ...]) -> tuple[Placed, ...]:
    path = line(xy(belt.path))
    parted = {
        pair: join for pair, join in open_pairs(earlier, belt.quadrant).items() if join.intersects(path)
    }
    return min(parted, key=lambda pair: parted[pair].length, default=())


def in_zone(rule: Zone, orbit: int) -> bool:
    return rule.first <= orbit <= rule.last


def _found(rules: Rules, sheet: Sheet, placed: Placed) -> tuple[int, Sequence[Placed]]:
    """What only geometry or eyes can count for an object, and the objects that it counts."""
    if placed.told is not None:
        return placed.told, ()
    rule, place = rules.objects[placed.kind].scoring, sheet.objects.index(placed)
    earlier, later = sheet.objects[:place], sheet.objects[place + 1 :]
    partners: Sequence[Placed] = ()
    match rule:
        case Span():
            return int((placed.span + EXACT) // rule.per), ()
        case Between():
            partners = _parted(placed, earlier)
            return bool(partners), partners
        case Crossing():
            others, allowance = earlier if rule.when_drawn else earlier + later, rules.sheet.overlap_area
            partners = [other for other in others if _crosses(placed, other, allowance, rule.when_drawn)]
        case Near():
            partners = [p for p in earlier + later if p.kind == rule.of and _is_near(placed, p, rule.within)]
    return len(partners), partners


def fingerprint(rules: Rules, sheet: Sheet, placed: Placed) -> Hashable:
    """The same for two objects only if adding either to this sheet would score the same."""
    for other in sheet.by_kind:
        rule = rules.objects[other].scoring
        if (isinstance(rule, Near) and rule.of == placed.kind) or (
            isinstance(rule, Crossing) and not rule.when_drawn
        ):
            return placed
    geometric = isinstance(rules.objects[placed.kind].scoring, Span | Between | Crossing | Near)
    found = _found(rules, sheet.adding(placed), placed)[0] if geometric else 0
    measured = placed.form == "belt" and any(card.goal == "span" for card in rules.objectives.values())
    return placed.kind, placed.quadrant, placed.star, found, placed.span * measured


def _alone(rules: Rules, sheets: tuple[Sheet, ...], seat: int, kind: Kind, placed: Placed) -> Award:
    rule, sheet = kind.scoring, sheets[seat]
    partners: Sequence[Placed] = ()
    match rule:
        case Each() | Majority():
            points = rule.points
        case Orbit():
            points = step(rule.by_orbit, placed.orbit)
        case Zone():
            points = rule.points + rule.bonus * in_zone(rule, placed.orbit)
        case Span():
            points = rule.points * _found(rules, sheet, placed)[0]
        case Between():
            found, partners = _found(rules, sheet, placed)
            points = rule.points + rule.bonus * bool(found)
        case Crossing() | Near():
            found, partners = _found(rules, sheet, placed)
            points = min(rule.points + rule.bonus * found, rule.most)
        case Company():
            partners = [p for p in sheet.all(rule.of) if p.quadrant == placed.quadrant and p is not placed]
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
