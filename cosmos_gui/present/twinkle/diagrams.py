"""How a colour scores, as a box would show it: a few dice, and the points that they make."""

import functools
import itertools
from typing import Literal, NamedTuple

from cosmos_gui.twinkle.engine import scoring, wording
from cosmos_gui.twinkle.engine.kinds import COLOURS, SIDES, ColourScoring
from cosmos_gui.twinkle.engine.rules import Rules
from cosmos_gui.twinkle.engine.sky import ROOTS, Star

_MOST_EXAMPLES, _MOST_DICE = 4, 4


class ShownDie(NamedTuple):
    die: str
    face: str = ""  # Empty where the value does not matter. For a sum it is a least value, such as "13+".


class Example(NamedTuple):
    dice: tuple[ShownDie, ...]  # The die that scores comes first.
    points: int
    # Lying together, along a line, on one star, each joined to the first, or joined by a twinkle.
    joined: Literal["loosely", "line", "star", "neighbours", "twinkle"] = "loosely"


Diagram = tuple[Example, ...]


def diagram(rules: Rules, category: str) -> Diagram:
    """Empty for a rule that no handful of dice can show."""
    if category in COLOURS:
        return _of_colour(category, rules.kinds[category])
    return (Example((ShownDie("blue d4"), ShownDie("yellow d12")), rules.twinkle.points, "twinkle"),)


@functools.lru_cache(maxsize=32)
def _of_colour(colour: str, kind: ColourScoring) -> Diagram:
    flat = [1, 2] if kind.where == "line" else [1, 2, 3]  # A line takes more room.
    counts = flat if wording.is_flat(kind) else [count for count, paid in kind.table if count or paid]
    examples = (_example(colour, kind, count) for count in counts)
    return tuple(itertools.islice(filter(None, examples), _MOST_EXAMPLES))


def _example(colour: str, kind: ColourScoring, count: int) -> Example | None:
    owner, partners = _cast(colour, kind)
    itself = kind.where != "neighbours" and scoring.is_counted(kind, owner, owner)
    if kind.counts == "sum":
        if not (itself or partners):
            return None
        face = str(count) if wording.is_flat(kind) else f"{count}+"
        summed = ShownDie(f"{(owner if itself else partners[0]).colour} d12", face)
        shown: tuple[ShownDie, ...] = (summed,) if itself else (ShownDie(owner.die), summed)
    else:
        dice = [owner] * itself
        for die in partners:
            if scoring.count(kind, dice) < scoring.count(kind, [*dice, die]) <= count and _goes_with(
                kind, dice, die
            ):
                dice.append(die)
        if scoring.count(kind, dice) != count or len(dice := dice if itself else [owner, *dice]) > _MOST_DICE:
            return None
        valued = (kind.parity, kind.value) != ("any", "any") or kind.counts == "values"
        shown = tuple(ShownDie(die.die, str(die.value) * valued) for die in dice)
    if kind.where == "line" or kind.where == "star" or kind.where == "neighbours":
        return Example(shown, kind.paid(count), kind.where)
    return Example(shown, kind.paid(count))


def _goes_with(kind: ColourScoring, dice: list[Star], die: Star) -> bool:
    """Each die of the box is there once, and values fall along a line."""
    return all(
        other.die != die.die
        and (kind.parity != "better" or other.value % 2 == die.value % 2)
        and (kind.where != "line" or kind.value != "any" or die.value < other.value)
        for other in dice
    )


def _cast(colour: str, kind: ColourScoring) -> tuple[Star, list[Star]]:
    """A die that scores, and all that could count for it: high values and other colours first."""
    by_value = kind.value in ("higher", "same")
    owner = Star.of(
        f"{colour} d6" if by_value or kind.where != "line" else f"{colour} d8", 3 if by_value else 6, ROOTS[0]
    )
    owner = owner._replace(value=8) if owner.sides == 8 else owner
    shades = sorted(COLOURS, key=lambda other: (other == colour, other == "black"))
    values = [*range(owner.value - 1, 0, -1), *range(owner.value, SIDES[-1] + 1)]
    faces = (
        Star.of(f"{shade} d{sides}", value, ROOTS[0])
        for value in values
        for sides in (8, 12, 10, 4, 6)
        for shade in shades
        if value <= sides
    )
    return owner, [die for die in faces if die.die != owner.die and scoring.is_counted(kind, owner, die)]
