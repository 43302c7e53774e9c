"""What the dice in a sky are worth, by each colour's kind of scoring."""

from collections.abc import Iterable, Iterator, Sequence

from cosmos_gui.core.game import Award
from cosmos_gui.twinkle.engine.kinds import ColourScoring
from cosmos_gui.twinkle.engine.rules import Rules
from cosmos_gui.twinkle.engine.sky import Sky, Star


def _ids(stars: Iterable[Star]) -> tuple[str, ...]:
    return tuple(star.id for star in stars)


def _agrees(test: str, mine: object, theirs: object, name: str) -> bool:
    return test in ("any", "better", name, "same" if mine == theirs else "other")


def is_counted(kind: ColourScoring, owner: Star, die: Star) -> bool:
    """Whether a die in the right place counts for the one that scores."""
    side = "higher" if die.value > owner.value else "lower" if die.value < owner.value else ""
    return (
        _agrees(kind.colour, owner.colour, die.colour, die.colour)
        and _agrees(kind.shape, owner.sides, die.sides, f"d{die.sides}")
        and _agrees(kind.parity, owner.value % 2, die.value % 2, "odd" if die.value % 2 else "even")
        and (kind.value == side or _agrees(kind.value, owner.value, die.value, str(die.value)))
    )


def count(kind: ColourScoring, dice: Sequence[Star]) -> int:
    """The number that is looked up in the table."""
    match kind.counts:
        case "dice":
            return len(dice)
        case "sum":
            return sum(die.value for die in dice)
        case "colours":
            return len({die.colour for die in dice})
        case "shapes":
            return len({die.sides for die in dice})
        case "values":
            return len({die.value for die in dice})


def places(kind: ColourScoring, sky: Sky, owner: Star) -> Sequence[Sequence[Star]]:
    """Where a die looks. Only with lines is there more than one, and it takes the best."""
    match kind.where:
        case "neighbours":
            return [sky.neighbours(owner.id)]
        case "star":
            return [sky.branches[owner.on]]
        case "line":
            return sky.lines_through(owner.id)
        case "constellation":
            return [sky.under(sky.root(owner.id))]
        case "sky":
            return [list(sky)]


def counted(kind: ColourScoring, owner: Star, among: Iterable[Iterable[Star]]) -> list[Star]:
    """The dice that a die scores with, in the best of some places."""
    choices = [[die for die in place if is_counted(kind, owner, die)] for place in among]
    if kind.parity == "better":
        choices = [[die for die in dice if die.value % 2 == odd] for dice in choices for odd in (0, 1)]
    if len(choices) == 1:
        return choices[0]
    return max(choices, key=lambda dice: (kind.paid(count(kind, dice)), len(dice)))


def of_colour(colour: str, kind: ColourScoring, sky: Sky) -> Iterator[Award]:
    paid: set[str] = set()
    for owner in sky:
        if owner.colour == colour and owner.id not in paid:
            among = places(kind, sky, owner)
            earners = (
                [die for die in among[0] if die.colour == colour] if kind.scores == "together" else [owner]
            )
            paid.update(_ids(earners))
            dice = counted(kind, owner, among)
            yield Award(colour, kind.paid(count(kind, dice)), _ids(earners), _ids(dice))


def awards(rules: Rules, sky: Sky) -> list[Award]:
    """Each award's `earners` are the dice that are paid, and its `partners` those that were counted."""
    found = [award for colour, kind in rules.kinds.items() for award in of_colour(colour, kind, sky)]
    return found + [Award("twinkle", rules.twinkle.points, (die.id,), (die.on,)) for die in sky.twinkles()]


def total(rules: Rules, sky: Sky) -> int:
    """A sky's points, missions aside."""
    return sum(award.points for award in awards(rules, sky))
