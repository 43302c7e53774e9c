"""Scoring that composes: what an object counts, where, and the sets that it makes."""

import functools
import itertools
from collections import Counter
from collections.abc import Sequence

import shapely

from cosmos_gui.ink import bodies
from cosmos_gui.universe.engine.referee import EXACT
from cosmos_gui.universe.engine.rules import Counted, Rules, Sets
from cosmos_gui.universe.engine.sheet import QUADRANTS, Placed, Sheet


@functools.lru_cache(maxsize=1024)
def crosses(comet: Placed, other: Placed, allowance: float, main: bool) -> bool:
    if bodies.apart(comet.trail_bounds, other.bounds):
        return False
    return bodies.shared(comet.trail, other.main if main else other.body, allowance) is not None


@functools.lru_cache(maxsize=1024)
def is_near(first: Placed, second: Placed, within: float, main: bool) -> bool:
    if bodies.apart(first.bounds, second.bounds, within + EXACT):
        return False
    shapes = (first.main, second.main) if main else (first.body, second.body)
    return bool(shapely.dwithin(*shapes, within + EXACT))


def neighbours_sheet(rules: Rules, sheets: tuple[Sheet, ...], seat: int) -> Sheet:
    """The left neighbour's. Alone, that is the fixed rival's."""
    if len(sheets) > 1:
        return sheets[(seat + 1) % len(sheets)]
    return _rival(tuple(rules.solo.rival_in_each_quadrant.items()), tuple(rules.solo.rival_in_all.items()))


@functools.lru_cache(maxsize=8)
def _rival(in_each: tuple[tuple[str, int], ...], in_all: tuple[tuple[str, int], ...]) -> Sheet:
    """What it has in all, and not in each quadrant, lies in none."""
    placed = [(kind, quadrant) for kind, count in in_each for quadrant in QUADRANTS * count]
    placed += [(kind, 0) for kind, count in in_all for _ in range(count - 4 * dict(in_each).get(kind, 0))]
    return Sheet(tuple(Placed(kind, "body", quadrant, shapely.Polygon()) for kind, quadrant in placed))


def counted(
    rules: Rules, sheets: tuple[Sheet, ...], seat: int, placed: Placed, rule: Counted
) -> list[Placed]:
    """The objects that one object counts."""
    sheet, kinds = sheets[seat], rules.kinds(rule.of)
    if rule.where.startswith("neighbour"):
        sheet = neighbours_sheet(rules, sheets, seat)
    others = sheet.objects[: sheet.objects.index(placed)] if rule.when_drawn else sheet.objects
    found = [p for p in others if p.kind in kinds and (p is not placed or rule.scores == "together")]
    match rule.where:
        case "quadrant" | "neighbour_quadrant":
            return [other for other in found if other.home == placed.home]
        case "other_quadrants":
            return [other for other in found if other.home != placed.home]
        case "near":
            return [other for other in found if is_near(placed, other, rule.within, True)]
        case "trail":
            return [other for other in found if crosses(placed, other, rules.sheet.overlap_area, True)]
        case "system":
            return [other for other in found if other.star is placed]
    return found


def amount(rule: Counted, objects: Sequence[Placed]) -> int:
    match rule.counts:
        case "kinds":
            return len({placed.kind for placed in objects})
        case "quadrants":
            return len({placed.home for placed in objects if placed.home})
    return len(objects)


def sets(rules: Rules, sheet: Sheet, name: str, rule: Sets) -> tuple[int, list[Placed]]:
    """The most sets that a sheet's objects make, and the objects that could be in one."""
    needs = Counter((name, *rule.partners))
    roles = {kind: role for role in needs for kind in rules.kinds([role])} | {role: role for role in needs}
    members = sheet.among(roles)
    have = Counter((roles[placed.kind], placed.home) for placed in members)

    def made(quadrants: Sequence[int]) -> int:
        return min(sum(have[role, q] for q in quadrants) // need for role, need in needs.items())

    def spreads(count: int) -> bool:
        """Hall's condition: a quadrant gives one object to each set at most."""
        return all(
            count * sum(needs[role] for role in some)
            <= sum(min(count, sum(have[role, q] for role in some)) for q in QUADRANTS)
            for size in range(1, len(needs) + 1)
            for some in itertools.combinations(needs, size)
        )

    if rule.where == "one_quadrant":
        whole = [quadrant for quadrant in QUADRANTS if made([quadrant])]
        return sum(made([quadrant]) for quadrant in whole), [p for p in members if p.home in whole]
    most = made(QUADRANTS)
    if rule.where == "different_quadrants":
        most = next(count for count in range(most, -1, -1) if spreads(count))
    return most, members
