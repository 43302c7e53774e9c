"""The objects and groups that a rule can name."""

from collections.abc import Iterable

from cosmos_gui.core.words import tr
from cosmos_gui.ui.rules.forms import Ticks
from cosmos_gui.universe.engine.rules import Rules

NOT_PLANETS = ("star", "comet", "belt", "body")


def names(rules: Rules, *forms: str) -> dict[str, str]:
    return {name: kind.title for name, kind in rules.objects.items() if not forms or kind.form in forms}


def ticks(rules: Rules, planets_only: bool = False) -> Ticks:
    """A group gives way to an object that it covers, and the other way round."""
    groups = {
        "any_object": tr("Any object"),
        "any_but_planets": tr("Any object but planets"),
        "any_blue_or_red": tr("Any blue or red object"),
        "any_planet": tr("Any planet"),
    }
    if planets_only:
        groups = {"any_planet": groups["any_planet"]}
    options = groups | names(rules, *["planet"] * planets_only)
    kinds = {name: set(rules.kinds([name])) if name in groups else {name} for name in options}
    clashes = {name: [other for other in options if kinds[name] & kinds[other]] for name in options}
    return Ticks(options, least=1, clashes=clashes)


def without(gone: str, named: Iterable[str]) -> list[str]:
    return [name for name in named if name != gone]
