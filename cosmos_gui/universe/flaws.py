"""Rules that load but play badly: a key whose own picture is refused, an objective that nobody can meet."""

import math
from collections.abc import Iterator

from cosmos_gui.core.game import Refused
from cosmos_gui.core.schema import Problem
from cosmos_gui.core.words import language, tr
from cosmos_gui.universe.engine.moves import Draw, Stamp
from cosmos_gui.universe.engine.referee import judge
from cosmos_gui.universe.engine.rules import Rules
from cosmos_gui.universe.engine.sheet import Offer, Sheet

# A planet's ring and a comet's trail are no part of its picture, and are judged after it.
_PAST_THE_PICTURE = ("bad_ring", "bad_trail")
# The rules screen asks after every keystroke, and few of them change a picture.
_JUDGED: dict[object, str] = {}


def refusal_of_key(rules: Rules, name: str) -> str:
    """What the referee says of an object's picture, at the key's size in an empty quadrant, if it objects."""
    kind, middle = rules.objects[name], rules.sheet.size / 4
    if kind.form == "belt":
        reach = max(kind.span - rules.paths.belt_width, 0.1) / 2 / math.sqrt(2)
        move = Draw(0, "blue", path=((middle - reach,) * 2, (middle + reach,) * 2))
    else:
        move = Draw(0, "blue", stamp=Stamp((middle, middle)))
    try:
        judge(rules, Sheet(), Offer(move.option, name, 1), move, 1)
    except Refused as refused:
        return "" if refused.refusal.reason in _PAST_THE_PICTURE else refused.refusal.message
    return ""


def flaws(rules: Rules) -> Iterator[Problem]:
    for name, kind in rules.objects.items():
        matters = (language(), kind, rules.pictures[kind.picture], rules.sheet, rules.sizes, rules.paths)
        if matters not in _JUDGED:
            _JUDGED[matters] = refusal_of_key(rules, name)
        if message := _JUDGED[matters]:
            text = tr("the key's own {thing} would be refused. {why}", thing=kind.one, why=message)
            yield ("objects", name), text


def unmeetable(rules: Rules) -> Iterator[Problem]:
    """The objectives that no key of these rules allows."""
    for name, card in rules.objectives.items():
        if card.dealt != "never" and not rules.allows(card, rules.key.pool if rules.deals_key else ()):
            text = tr("{name} cannot be met with these dice, so it is not dealt.", name=card.title)
            yield ("objectives", name), text
