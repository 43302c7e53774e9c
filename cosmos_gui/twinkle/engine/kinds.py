"""How a colour scores: which dice are counted, where, and a table of points."""

import typing
from collections.abc import Iterator
from typing import Annotated, Literal

from msgspec import Meta

from cosmos_gui.core.schema import Points, Problem, Sourced
from cosmos_gui.core.words import tr

Colour = Literal["yellow", "blue", "black", "red", "green", "purple"]
COLOURS: tuple[Colour, ...] = typing.get_args(Colour)
SIDES = (4, 6, 8, 10, 12)

Counts = Literal["dice", "sum", "colours", "shapes", "values"]
Where = Literal["neighbours", "star", "line", "constellation", "sky"]
# "same", "other", "higher" and "lower" compare a die with the one that scores.
OfColour = Literal["any", "same", "other", Colour]
OfShape = Literal["any", "same", "other", "d4", "d6", "d8", "d10", "d12"]
OfParity = Literal["any", "even", "odd", "better", "same", "other"]
OfValue = Literal[
    "any", "same", "other", "higher", "lower", "1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "11", "12"
]
RELATIVE = ("same", "other", "higher", "lower")
# The places that do not overlap, so that the dice in one can score together.
SHARED: tuple[Where, ...] = ("star", "constellation", "sky")
MOST_ROWS = 20


class ColourScoring(Sourced, frozen=True, kw_only=True):
    scores: Literal["each", "together"] = "each"
    counts: Counts = "dice"
    colour: OfColour = "any"
    shape: OfShape = "any"
    parity: OfParity = "any"
    value: OfValue = "any"
    where: Where
    # Rows of (count, points). Each holds from its count up to the next row's.
    table: Annotated[tuple[tuple[Points, Points], ...], Meta(min_length=1, max_length=MOST_ROWS)]
    # Whether the table starts again past its last row, as with pairs, or with so much for each die.
    repeats: bool = False

    def paid(self, count: int) -> int:
        last, most = self.table[-1]
        if self.repeats and count >= last:
            sets, rest = divmod(count, last)
            return sets * most + (self.paid(rest) if rest else 0)
        return next((points for least, points in reversed(self.table) if count >= least), 0)

    def problems(self) -> Iterator[Problem]:
        counts = [count for count, _ in self.table]
        if counts != sorted(set(counts)):
            yield ("table",), tr("each row's count must be higher than the one before")
        if self.repeats and not counts[-1]:
            yield ("table",), tr("a table that repeats needs a row for a count above 0")
        if self.scores == "together":
            if self.where not in SHARED:
                yield ("where",), tr("dice score together on a star, in a constellation or in the sky")
            for key, test in (("shape", self.shape), ("parity", self.parity), ("value", self.value)):
                if test in RELATIVE:
                    yield (key,), tr("'{test}' compares with one die, so it needs 'scores: each'", test=test)
