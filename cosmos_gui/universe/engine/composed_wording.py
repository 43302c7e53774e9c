"""Scoring that composes, in words."""

import itertools
from collections import Counter
from collections.abc import Sequence

from cosmos_gui.core.words import listed, tr
from cosmos_gui.universe.engine.rules import Counted, Kind, Rules, Sets


def groups() -> dict[str, tuple[str, str]]:
    """What one of each group is called, and several."""
    return {
        "any_object": (tr("object"), tr("objects")),
        "any_planet": (tr("planet"), tr("planets")),
        "any_but_planets": (tr("non-planet"), tr("objects (not planets)")),
        "any_blue_or_red": (tr("blue or red object"), tr("blue or red objects")),
    }


def things(rules: Rules, names: Sequence[str], many: bool, either: bool = False) -> str:
    """Some objects or groups. A list that is all of a group is called by the group's name."""
    called = groups() | {
        name: (tr(k.name).lower(), tr(k.plural).lower()) for name, k in rules.objects.items()
    }
    if len(set(names)) > 1:
        names = [group for group in groups() if set(rules.kinds([group])) == set(names)][:1] or names
    *most, last = (called[name][many] for name in dict.fromkeys(names))
    if most and (either or not many):
        return tr("{most} or {last}", most=", ".join(most), last=last)
    return listed([*most, last])


def _reach(within: float) -> str:
    """By eye, where something at hand is that wide."""
    return {7.0: tr("a pencil's width"), 15.0: tr("a finger's width")}.get(within) or tr(
        "{mm:g} mm", mm=within
    )


def what_and_where(rules: Rules, rule: Counted, many: bool) -> str:
    what = things(rules, rule.of, many and rule.counts == "objects")
    if rule.counts == "kinds":
        what = tr("kinds of {thing}", thing=what) if many else tr("kind of {thing}", thing=what)
    elif rule.counts == "quadrants":
        what = things(rules, rule.of, True, either=True)
        what = (
            tr("quadrants with {things}", things=what) if many else tr("quadrant with {things}", things=what)
        )
    places = {
        "sheet": tr("{what} on your sheet"),
        "quadrant": tr("{what} in its quadrant"),
        "other_quadrants": tr("{what} outside its quadrant"),
        "near": tr("{what} within {reach}"),
        "trail": tr("{what} on its trail"),
        "system": tr("{what} around it"),
        "neighbour_quadrant": tr("{what} your left neighbour has there"),
        "neighbour_sheet": tr("{what} your left neighbour has"),
    }
    return places[rule.where].format(what=what, reach=_reach(rule.within))


def counted(rules: Rules, kind: Kind, rule: Counted) -> str:
    text = _table(rules, kind, rule)
    if rule.scores == "each":
        return text
    together = tr("{rule}, once for each quadrant") if rule.where == "quadrant" else tr("{rule}, once in all")
    return together.format(rule=text)


def _table(rules: Rules, kind: Kind, rule: Counted) -> str:
    paid = [rule.paid(count) for count in range(rule.table[-1][0] + 1)]
    rises = {after - before for before, after in itertools.pairwise(paid)}
    one, several = (what_and_where(rules, rule, many) for many in (False, True))
    itself = any(rules.objects[name] == kind for name in rules.kinds(rule.of))
    if itself and rule.scores == "each" and rule.counts == "objects" and rule.where in ("sheet", "quadrant"):
        one, several = tr("other {thing}", thing=one), tr("other {things}", things=several)
    if rule.repeats and len(rule.table) == 1:
        text = tr("{points} for each {one}") if len(paid) == 2 else tr("{points} for every {count} {several}")
        return text.format(points=paid[-1], count=len(paid) - 1, one=one, several=several)
    if len(rises) == 1 and len(paid) > 2 and not rule.repeats and (step := rises.pop()):
        text = (
            tr("{points}, +{step} for each {one}, up\u00a0to\u00a0{last}")
            if step > 0
            else tr("{points}, \u2212{step} for each {one}, down\u00a0to\u00a0{last}")
        )
        return text.format(points=paid[0], step=abs(step), one=one, last=paid[-1])
    text = (
        tr("{points} for {counts} {several}, and so on")
        if rule.repeats
        else tr("{points} for {counts} or more {several}")
    )
    counts, points = (", ".join(map(str, column)) for column in zip(*rule.table))
    return text.format(points=points, counts=counts, several=several)


def sets(rules: Rules, kind: Kind, rule: Sets) -> str:
    if all(rules.objects[name] == kind for name in rule.partners):
        size = len(rule.partners) + 1
        what = tr("pair") if size == 2 else tr("set of {count}", count=size)
    else:
        partners = listed(
            tr("{count} {things}", count=count, things=things(rules, [name], count > 1))
            for name, count in Counter(rule.partners).items()
        )
        what = (
            tr("one paired with its own {partner}", partner=things(rules, rule.partners, False))
            if len(rule.partners) == 1
            else tr("set of one with {partners}", partners=partners)
        )
    texts = {
        "anywhere": tr("{points} each, +{bonus} for each {what}"),
        "one_quadrant": tr("{points} each, +{bonus} for each {what} in one quadrant"),
        "different_quadrants": tr("{points} each, +{bonus} for each {what} in different quadrants"),
    }
    return texts[rule.where].format(points=rule.points, bonus=rule.bonus, what=what)
