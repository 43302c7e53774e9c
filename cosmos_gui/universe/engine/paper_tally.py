"""Seats that draw on a printed sheet, and the form that scores them."""

import shapely

from cosmos_gui.core.game import Refused
from cosmos_gui.core.words import tr
from cosmos_gui.universe.engine.moves import Tally
from cosmos_gui.universe.engine.rules import Each, Majority, Neighbour, Rules, Series
from cosmos_gui.universe.engine.sheet import Placed, Sheet


def counted_kinds(rules: Rules) -> dict[str, int]:
    """The kinds that the app scores from a count, each with 4 if it needs the count by quadrant, else 1."""
    boxes: dict[str, int] = {}
    for name, kind in rules.objects.items():
        if isinstance(kind.scoring, Neighbour):
            boxes[kind.scoring.of] = boxes[name] = 4
        elif isinstance(kind.scoring, Majority | Series) or (
            isinstance(kind.scoring, Each) and kind.form != "planet"
        ):
            boxes.setdefault(name, 1)
    return boxes


def added_categories(rules: Rules) -> list[str]:
    """The categories that depend on the drawing, which a paper seat adds up itself."""
    kinds = rules.objects.items()
    return list(dict.fromkeys(kind.category for name, kind in kinds if not _scores_by_count(rules, name)))


def _scores_by_count(rules: Rules, name: str) -> bool:
    by_count = isinstance(rules.objects[name].scoring, Each | Neighbour | Majority | Series)
    return by_count and name in counted_kinds(rules)


def tallied(rules: Rules, tally: Tally) -> Sheet:
    boxes = counted_kinds(rules)
    strange = [name for name, counts in tally.counts.items() if len(counts) != boxes.get(name)]
    strange += [category for category in tally.points if category not in added_categories(rules)]
    if strange:
        raise Refused("not_available", tr("The form has no such line for '{name}'.", name=strange[0]))
    objects = (
        Placed(
            name,
            rules.objects[name].form,
            quadrant,
            shapely.Polygon(),
            declared=not _scores_by_count(rules, name),
        )
        for name, counts in tally.counts.items()
        for quadrant, count in enumerate(counts, 1)
        for _ in range(count)
    )
    return Sheet(tuple(objects), declared=tuple(tally.points.items()))
