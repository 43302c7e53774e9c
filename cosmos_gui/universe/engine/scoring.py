"""What the objects on a sheet are worth."""

import functools
import itertools
from collections.abc import Hashable, Iterator, Sequence

import shapely
from msgspec.structs import replace

from cosmos_gui.core.game import Award
from cosmos_gui.ink.strokes import Geometry, line, xy
from cosmos_gui.universe.engine import counting
from cosmos_gui.universe.engine.referee import EXACT
from cosmos_gui.universe.engine.rules import (
    Between,
    Company,
    Counted,
    Crossing,
    Each,
    Kind,
    Majority,
    Near,
    Neighbour,
    Orbit,
    Rules,
    Series,
    Sets,
    Span,
    Zone,
)
from cosmos_gui.universe.engine.sheet import QUADRANTS, Placed, Sheet


def step(scale: tuple[int, ...], number: int) -> int:
    """The `number`th entry of a scale whose last entry repeats."""
    return scale[min(number, len(scale)) - 1]


def series_total(scoring: Series, count: int) -> int:
    return step(scoring.totals, count) + max(count - len(scoring.totals), 0) * scoring.further if count else 0


def rivals_counts(rules: Rules, sheets: tuple[Sheet, ...], seat: int, kind: str) -> list[int]:
    rivals, solo = [len(sheet.all(kind)) for other, sheet in enumerate(sheets) if other != seat], rules.solo
    return rivals or [solo.rival_in_all.get(kind, 4 * solo.rival_in_each_quadrant.get(kind, 0))]


def most_among_rivals(rules: Rules, sheets: tuple[Sheet, ...], seat: int, kind: str) -> int:
    return max(rivals_counts(rules, sheets, seat, kind))


def prize(rule: Majority, count: int, rivals: Sequence[int]) -> int | None:
    """What a count wins in a majority, if it is placed. All who tie share a place."""
    ahead = len({theirs for theirs in rivals if theirs > count})
    if not count or ahead > bool(rule.second):
        return None
    return rule.second if ahead else rule.bonus


def follows_neighbour(kind: Kind) -> bool:
    rule = kind.scoring
    return isinstance(rule, Neighbour) or (isinstance(rule, Counted) and rule.where.startswith("neighbour"))


def at_neighbours(rules: Rules, sheets: tuple[Sheet, ...], seat: int, kind: str, quadrant: int) -> int:
    theirs = counting.neighbours_sheet(rules, sheets, seat).among(rules.kinds([kind]))
    return sum(other.quadrant == quadrant for other in theirs)


@functools.lru_cache(maxsize=256)
def open_pairs(
    objects: tuple[Placed, ...], quadrant: int, blocks: str
) -> dict[tuple[Placed, Placed], Geometry]:
    """The pairs of a quadrant's objects that a belt could be drawn between, with the line that joins each."""
    here = [p for p in objects if p.quadrant == quadrant and p.form != "planet" and not p.body.is_empty]

    def parts(belt: Placed, pair: tuple[Placed, Placed], join: Geometry) -> bool:
        if blocks == "band":
            return bool(join.intersects(belt.body))
        return here.index(belt) > here.index(pair[1]) and bool(join.intersects(line(xy(belt.path))))

    belts = [p for p in here if p.form == "belt"]
    pairs = itertools.combinations((p for p in here if p.form != "belt"), 2)
    lines = {pair: shapely.linestrings([pair[0].heart, pair[1].heart]) for pair in pairs}
    return {pair: join for pair, join in lines.items() if not any(parts(belt, pair, join) for belt in belts)}


@functools.lru_cache(maxsize=1024)
def _parted(belt: Placed, earlier: tuple[Placed, ...], blocks: str) -> tuple[Placed, ...]:
    path, pairs = line(xy(belt.path)), open_pairs(earlier, belt.quadrant, blocks)
    parted = {pair: join for pair, join in pairs.items() if join.intersects(path)}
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
            partners = _parted(placed, earlier, rule.blocks)
            return bool(partners), partners
        case Crossing():
            others, allowance = earlier if rule.when_drawn else earlier + later, rules.sheet.overlap_area
            partners = [
                other for other in others if counting.crosses(placed, other, allowance, rule.when_drawn)
            ]
        case Near():
            kinds, main = rules.kinds([rule.of]), not rules.sizes.dots_count
            others = tuple(other for other in earlier + later if other.kind in kinds)
            partners = [other for other in others if counting.is_near(placed, other, rule.within, main)]
        case Counted():
            partners = counting.counted(rules, (sheet,), 0, placed, rule)
            return counting.amount(rule, partners), partners
    return len(partners), partners


def fingerprint(rules: Rules, sheet: Sheet, placed: Placed) -> Hashable:
    """The same for two objects only if adding either to this sheet would score the same."""
    for other in sheet.by_kind:
        rule = rules.objects[other].scoring
        if (isinstance(rule, Near) and placed.kind in rules.kinds([rule.of])) or (
            isinstance(rule, Crossing) and not rule.when_drawn
        ):
            return placed
    rule = rules.objects[placed.kind].scoring
    geometric = isinstance(rule, Span | Between | Crossing | Near) or (
        isinstance(rule, Counted) and rule.when_drawn
    )
    found = _found(rules, sheet.adding(placed), placed)[0] if geometric else 0
    measured = placed.form == "belt" and any(
        part.goal == "span" for card in rules.objectives.values() for part in card.conditions
    )
    return placed.kind, placed.quadrant, placed.star, found, placed.span * measured


def _alone(rules: Rules, sheets: tuple[Sheet, ...], seat: int, kind: Kind, placed: Placed) -> Award:
    rule, sheet = kind.scoring, sheets[seat]
    partners: Sequence[Placed] = ()
    match rule:
        case Each() | Majority() | Sets():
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
            others = sheet.among(rules.kinds([rule.of]))
            partners = [p for p in others if p.quadrant == placed.quadrant and p is not placed]
            points = min(rule.points + rule.bonus * len(partners), rule.most)
        case Neighbour():
            theirs = at_neighbours(rules, sheets, seat, rule.of, placed.quadrant)
            points = min(rule.points + rule.bonus * theirs, rule.most)
        case Series():
            number = sheet.all(placed.kind).index(placed) + 1
            points = series_total(rule, number) - series_total(rule, number - 1)
        case Counted() if rule.when_drawn:
            found, partners = _found(rules, sheet, placed)
            points = rule.paid(found)
        case Counted():
            others = counting.counted(rules, sheets, seat, placed, rule)
            points = rule.paid(counting.amount(rule, others))
            partners = () if follows_neighbour(kind) else others
    return Award(kind.category, points, (placed,), tuple(partners))


def _of_kind(rules: Rules, sheets: tuple[Sheet, ...], seat: int, name: str) -> Iterator[Award]:
    kind, sheet = rules.objects[name], sheets[seat]
    rule, scorers = kind.scoring, [placed for placed in sheet.all(name) if not placed.declared]
    if isinstance(rule, Counted) and rule.scores == "together":
        for quadrant in QUADRANTS if rule.where == "quadrant" else (None,):
            if group := tuple(placed for placed in scorers if quadrant in (None, placed.home)):
                yield replace(_alone(rules, sheets, seat, kind, group[0]), earners=group)
        return
    yield from (_alone(rules, sheets, seat, kind, placed) for placed in scorers)
    if isinstance(rule, Majority):
        won = prize(rule, len(sheet.all(name)), rivals_counts(rules, sheets, seat, name))
        if won is not None:
            yield Award(kind.category, won, (), sheet.all(name))
    if isinstance(rule, Sets) and scorers:
        made, members = counting.sets(rules, sheet, name, rule)
        if made:
            yield Award(kind.category, rule.bonus * made, (), tuple(members))


def awards(rules: Rules, sheets: tuple[Sheet, ...], seat: int) -> Iterator[Award]:
    sheet = sheets[seat]
    for name in sheet.by_kind:
        yield from _of_kind(rules, sheets, seat, name)
    for planets in sheet.systems.values():
        if planets:
            kinds = len({planet.kind for planet in planets})
            yield Award(rules.variety.category, step(rules.variety.by_kinds, kinds), (), planets)
    for category, points in sheet.declared:
        yield Award(category, points)
