"""The form that scores a paper sheet at the end: what is counted on it, and what is added up."""

from collections.abc import Iterable
from typing import NamedTuple

import shapely

from cosmos_gui.core.game import Refused
from cosmos_gui.core.words import tr
from cosmos_gui.universe.engine.moves import Tally
from cosmos_gui.universe.engine.rules import (
    Company,
    Counted,
    Each,
    Kind,
    Majority,
    Neighbour,
    Rules,
    Series,
    Sets,
)
from cosmos_gui.universe.engine.scoring import follows_neighbour
from cosmos_gui.universe.engine.sheet import QUADRANTS, Placed, Sheet


class FormLayout(NamedTuple):
    boxes: dict[str, int]  # The kinds that are counted: 4 if by quadrant, else 1.
    scored: frozenset[str]  # Those that the app scores. The rest are counted for other objects' sake.
    added: tuple[str, ...]  # The categories whose points the player adds up.


class _Needs(NamedTuple):
    """The other objects that must be counted to score a kind, and whether the quadrant matters."""

    others: tuple[str, ...] = ()
    by_quadrant: bool = False


def _needs(rules: Rules, kind: Kind) -> _Needs | None:
    """None if no count can tell its points."""

    def in_play(names: Iterable[str]) -> tuple[str, ...]:
        return tuple(name for name in rules.kinds(names) if name in rules.in_play)

    match rule := kind.scoring:
        case Majority() | Series():
            return _Needs()
        case Each() if kind.form != "planet":
            return _Needs()
        case Company() | Neighbour():
            return _Needs(in_play([rule.of]), True)
        case Sets():
            return _Needs(in_play(rule.partners), rule.where != "anywhere")
        case Counted() if not rule.when_drawn and rule.where != "system":
            return _Needs(in_play(rule.of), "quadrant" in rule.where or rule.counts == "quadrants")
    return None


def layout(rules: Rules, form: int) -> FormLayout:
    if form == 1:
        return _first_layout(rules)
    needs = {name: found for name, kind in rules.in_play.items() if (found := _needs(rules, kind))}
    # Counting half the sheet again is more work than adding up. A neighbour's sheet leaves no choice.
    scored = {
        name: found
        for name, found in needs.items()
        if len(set(found.others) - set(needs)) <= 1 or follows_neighbour(rules.objects[name])
    }
    finals = (card for card in rules.objectives.values() if card.at_the_end and card.dealt != "never")
    boxes = {name: 1 for card in finals for name in rules.counted_by(card)}
    for name, (others, by_quadrant) in scored.items():
        for counted in (name, *others):
            boxes[counted] = len(QUADRANTS) if by_quadrant else boxes.get(counted, 1)
    added = [kind.category for name, kind in rules.in_play.items() if name not in scored]
    return FormLayout(
        {name: boxes[name] for name in rules.in_play if name in boxes},
        frozenset(scored),
        tuple(dict.fromkeys([*added, rules.variety.category])),
    )


def _first_layout(rules: Rules) -> FormLayout:
    """That of releases 1.0 and 1.1, on which their saved games rest."""
    boxes: dict[str, int] = {}
    for name, kind in rules.objects.items():
        if isinstance(kind.scoring, Neighbour):
            boxes[kind.scoring.of] = boxes[name] = 4
        elif isinstance(kind.scoring, Majority | Series) or (
            isinstance(kind.scoring, Each) and kind.form != "planet"
        ):
            boxes.setdefault(name, 1)
    scored = {
        name
        for name in boxes
        if isinstance(rules.objects[name].scoring, Each | Neighbour | Majority | Series)
    }
    added = (kind.category for name, kind in rules.objects.items() if name not in scored)
    return FormLayout(boxes, frozenset(scored), tuple(dict.fromkeys(added)))


def tallied(rules: Rules, tally: Tally) -> Sheet:
    boxes, scored, added = layout(rules, tally.form)
    strange = [name for name, counts in tally.counts.items() if len(counts) != boxes.get(name)]
    strange += [category for category in tally.points if category not in added]
    if strange:
        raise Refused("not_available", tr("The form has no such line for '{name}'.", name=strange[0]))
    objects = (
        Placed(name, rules.objects[name].form, quadrant, shapely.Polygon(), declared=name not in scored)
        for name, counts in tally.counts.items()
        for quadrant, count in enumerate(counts, 1)
        for _ in range(count)
    )
    return Sheet(tuple(objects), declared=tuple(tally.points.items()))
