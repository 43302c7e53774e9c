"""Scoring that composes, in words."""

import itertools
from collections import Counter
from collections.abc import Sequence

from cosmos_gui.core.phrases import phrase, phrases_listed
from cosmos_gui.core.words import Phrase, tr
from cosmos_gui.universe.engine.rules import Counted, Kind, Rules, Sets


def groups() -> dict[str, tuple[Phrase, Phrase]]:
    """What one of each group is called, and several."""
    return {
        "any_object": (phrase("object", "object"), phrase("objects", "objects")),
        "any_planet": (phrase("object", "planet"), phrase("objects", "planets")),
        "any_but_planets": (phrase("object", "non-planet"), phrase("objects", "objects (not planets)")),
        "any_blue_or_red": (phrase("object", "blue or red object"), phrase("objects", "blue or red objects")),
    }


def things(rules: Rules, names: Sequence[str], many: bool, either: bool = False) -> Phrase:
    """Some objects or groups. A list that is all of a group is called by the group's name."""
    called = groups()
    if len(set(names)) > 1:
        names = [group for group in called if set(rules.kinds([group])) == set(names)][:1] or names
    called |= {name: (kind.one, kind.several) for name in names if (kind := rules.objects.get(name))}
    each = (called[name][many] for name in dict.fromkeys(names))
    return phrases_listed(each, "or" if either or not many else "and")


def amount(count: int, what: Phrase) -> Phrase:
    if count == 1:
        return phrase("object", "1 {thing}", thing=what)
    return phrase("objects", "{count} {things}", count=count, things=what)


def _reach(within: float) -> str:
    """By eye, where something at hand is that wide."""
    return {7.0: tr("a pencil's width"), 15.0: tr("a finger's width")}.get(within) or tr(
        "{mm:g} mm", mm=within
    )


def _one_counted(rules: Rules, rule: Counted) -> Phrase:
    thing = things(rules, rule.of, False)
    if rule.counts == "kinds":
        thing = phrase("object", "kind of {thing}", thing=thing)
    elif rule.counts == "quadrants":
        thing = phrase("object", "quadrant with {things}", things=things(rules, rule.of, True, True))
    return {
        "sheet": phrase("object", "{thing} on your sheet", thing=thing),
        # Translators: Here and below, "it" is the object that scores, of any gender. Say "the same quadrant".
        "quadrant": phrase("object", "{thing} in its quadrant", thing=thing),
        "other_quadrants": phrase("object", "{thing} outside its quadrant", thing=thing),
        # Translators: {reach} is "12 mm", "a pencil's width" or "a finger's width".
        "near": phrase("object", "{thing} within {reach}", thing=thing, reach=_reach(rule.within)),
        "trail": phrase("object", "{thing} on its trail", thing=thing),
        # Translators: In orbit around the star that scores.
        "system": phrase("object", "{thing} around it", thing=thing),
        # Translators: "There" is the same quadrant of the neighbour's sheet.
        "neighbour_quadrant": phrase("object", "{thing} your left neighbour has there", thing=thing),
        "neighbour_sheet": phrase("object", "{thing} your left neighbour has", thing=thing),
    }[rule.where]


def several_counted(rules: Rules, rule: Counted) -> Phrase:
    several = things(rules, rule.of, True, either=rule.counts == "quadrants")
    if rule.counts == "kinds":
        several = phrase("objects", "kinds of {thing}", thing=things(rules, rule.of, False))
    elif rule.counts == "quadrants":
        several = phrase("objects", "quadrants with {things}", things=several)
    return {
        "sheet": phrase("objects", "{things} on your sheet", things=several),
        "quadrant": phrase("objects", "{things} in its quadrant", things=several),
        "other_quadrants": phrase("objects", "{things} outside its quadrant", things=several),
        "near": phrase("objects", "{things} within {reach}", things=several, reach=_reach(rule.within)),
        "trail": phrase("objects", "{things} on its trail", things=several),
        "system": phrase("objects", "{things} around it", things=several),
        "neighbour_quadrant": phrase("objects", "{things} your left neighbour has there", things=several),
        "neighbour_sheet": phrase("objects", "{things} your left neighbour has", things=several),
    }[rule.where]


def counted(rules: Rules, kind: Kind, rule: Counted) -> str:
    text = _table(rules, kind, rule)
    if rule.scores == "each":
        return text
    if rule.where == "quadrant":
        return tr("{rule}, once for each quadrant", rule=text)
    return tr("{rule}, once in all", rule=text)


def _table(rules: Rules, kind: Kind, rule: Counted) -> str:
    paid = [rule.paid(count) for count in range(rule.table[-1][0] + 1)]
    rises = {after - before for before, after in itertools.pairwise(paid)}
    one, several = _one_counted(rules, rule), several_counted(rules, rule)
    itself = any(rules.objects[name] == kind for name in rules.kinds(rule.of))
    if itself and rule.scores == "each" and rule.counts == "objects" and rule.where in ("sheet", "quadrant"):
        # Translators: The object that scores is not counted. "{thing} (besides this one)" needs no forms.
        one = phrase("object", "other {thing}", thing=one)
        several = phrase("objects", "other {things}", things=several)
    if rule.repeats and len(rule.table) == 1:
        if len(paid) == 2:
            # Translators: On Universe's cards {points} is a bare number, as in "2 for each star".
            return tr("{points} for each {thing}", points=paid[-1], thing=one)
        return tr("{points} for every {count} {things}", points=paid[-1], count=len(paid) - 1, things=several)
    if len(rises) == 1 and len(paid) > 2 and not rule.repeats and (step := rises.pop()):
        said = {"points": paid[0], "step": abs(step), "thing": one, "last": paid[-1]}
        if step > 0:
            return tr("{points}, +{step} for each {thing}, up\u00a0to\u00a0{last}", **said)
        return tr("{points}, \u2212{step} for each {thing}, down\u00a0to\u00a0{last}", **said)
    counts, points = (", ".join(map(str, column)) for column in zip(*rule.table))
    if rule.repeats:
        # Translators: Two rows of numbers, as in "1, 4 for 1, 2 stars, and so on".
        return tr("{points} for {counts} {things}, and so on", points=points, counts=counts, things=several)
    # Translators: Two rows of numbers, as in "1, 4 for 1, 2 or more stars".
    return tr("{points} for {counts} or more {things}", points=points, counts=counts, things=several)


def sets(rules: Rules, kind: Kind, rule: Sets) -> str:
    if all(rules.objects[name] == kind for name in rule.partners):
        size = len(rule.partners) + 1
        # Translators: Of the object that scores. These four need only the form that follows "for each".
        what = phrase("set", "pair") if size == 2 else phrase("set", "set of {count}", count=size)
    elif len(rule.partners) == 1:
        # Translators: "One" is the object that scores, of any gender: "pair with a {thing} of its own".
        what = phrase("set", "one paired with its own {thing}", thing=things(rules, rule.partners, False))
    else:
        counts = Counter(rule.partners).items()
        partners = phrases_listed(amount(count, things(rules, [name], count > 1)) for name, count in counts)
        # Translators: {things} is a list such as "1 star and 2 comets".
        what = phrase("set", "set of one with {things}", things=partners)
    said = {"points": rule.points, "bonus": rule.bonus, "set": what}
    if rule.where == "one_quadrant":
        return tr("{points} each, +{bonus} for each {set} in one quadrant", **said)
    if rule.where == "different_quadrants":
        return tr("{points} each, +{bonus} for each {set} in different quadrants", **said)
    return tr("{points} each, +{bonus} for each {set}", **said)
