"""The ways in which an object can score."""

from collections.abc import Iterator
from typing import Annotated, Literal

from msgspec import Meta

from cosmos_gui.core.schema import (
    Id,
    Points,
    Problem,
    Rule,
    Scale,
)
from cosmos_gui.core.words import tr
from cosmos_gui.universe.engine.rules.values import (
    Form,
    Millimetres,
    Names,
    OrbitNumber,
    Where,
)


class _Scoring(Rule, frozen=True, tag_field="kind"):
    pass


class Each(_Scoring, frozen=True, tag="each"):
    points: Points


class Orbit(_Scoring, frozen=True, tag="orbit"):
    by_orbit: Scale


class Zone(_Scoring, frozen=True, tag="zone"):
    """A bonus in a star's orbits from `first` to `last`."""

    points: Points
    bonus: Points
    first: OrbitNumber
    last: OrbitNumber


class Crossing(_Scoring, frozen=True, tag="crossing"):
    points: Points
    bonus: Points
    most: Points
    # Settled as the trail is drawn, and by each body's main part alone.
    when_drawn: bool = False


class Between(_Scoring, frozen=True, tag="between"):
    """A bonus for a belt that is drawn between two of its quadrant's objects, which no belt yet parts."""

    points: Points
    bonus: Points
    # An earlier belt parts all that its band lies between, or only what it earned its own bonus by.
    blocks: Literal["band", "earned"] = "band"


class Company(_Scoring, frozen=True, tag="company"):
    """A bonus for each object of a kind in the same quadrant."""

    points: Points
    bonus: Points
    of: Id
    most: Points


class Span(_Scoring, frozen=True, tag="span"):
    points: Points
    per: Millimetres


class Near(_Scoring, frozen=True, tag="near"):
    points: Points
    bonus: Points
    of: Id
    within: Millimetres
    most: Points


class Neighbour(_Scoring, frozen=True, tag="neighbour"):
    points: Points
    bonus: Points
    of: Id
    most: Points


class Majority(_Scoring, frozen=True, tag="majority"):
    points: Points
    bonus: Points
    second: Points = 0  # For the next highest count.


class Series(_Scoring, frozen=True, tag="series"):
    totals: Scale
    further: Points


class Counted(_Scoring, frozen=True, tag="count"):
    """What is counted, where, and a table. An object that scores by itself is left out of its own count."""

    of: Names
    where: Where
    # Rows of (count, points). Each holds from its count up to the next row's.
    table: Annotated[tuple[tuple[Points, Points], ...], Meta(min_length=1, max_length=20)]
    counts: Literal["objects", "kinds", "quadrants"] = "objects"
    # Each one scores, or all on the sheet or in a quadrant score once between them.
    scores: Literal["each", "together"] = "each"
    # Whether the table starts again past its last row.
    repeats: bool = False
    within: Millimetres = 7  # For `where: near`.

    @property
    def when_drawn(self) -> bool:
        """What only eyes can count is settled as the object is drawn."""
        return self.where in ("near", "trail")

    def paid(self, count: int) -> int:
        last, most = self.table[-1]
        if self.repeats and count >= last:
            sets, rest = divmod(count, last)
            return sets * most + (self.paid(rest) if rest else 0)
        return next((points for least, points in reversed(self.table) if count >= least), 0)

    def problems(self, form: Form) -> Iterator[Problem]:
        counts = [count for count, _ in self.table]
        if counts != sorted(set(counts)):
            yield ("table",), tr("each row's count must be higher than the one before")
        if self.repeats and not counts[-1]:
            yield ("table",), tr("a table that repeats needs a row for a count above 0")
        if self.scores == "together" and self.where not in ("sheet", "quadrant"):
            yield ("where",), tr("objects score together on the sheet or in a quadrant")
        if form != (needs := PLACES.get(self.where, form)):
            yield ("where",), tr("'{where}' needs 'form: {needs}'", where=self.where, needs=needs)
        if form == "planet" and self.when_drawn:
            yield ("where",), tr("a planet cannot count what is near it")


class Sets(_Scoring, frozen=True, tag="sets"):
    """A bonus for each set of this object and its `partners`. No object is in two of them."""

    points: Points
    bonus: Points
    partners: Annotated[tuple[Id, ...], Meta(min_length=1, max_length=5)]
    where: Literal["anywhere", "one_quadrant", "different_quadrants"] = "anywhere"


Scoring = (
    Each | Orbit | Zone | Crossing | Span | Between | Near | Company | Neighbour | Majority | Series
    | Counted | Sets
)  # fmt: skip


FORMS: dict[type, Form] = {Orbit: "planet", Zone: "planet", Crossing: "comet", Between: "belt"}
PLACES: dict[str, Form] = {"trail": "comet", "system": "star"}
