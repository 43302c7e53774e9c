"""The shape of a Universe rule set. Every value lives in rules/universe.yaml.

A field with a default came after the first edition, and its default is what that edition did.
"""

from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import Annotated, Literal

from msgspec import Meta
from msgspec.structs import replace

from cosmos_gui.core.dice import shuffled
from cosmos_gui.core.schema import (
    Count,
    Id,
    Key,
    Points,
    Problem,
    Rule,
    RuleSet,
    Scale,
    Sourced,
    Text,
    unknown,
)

Millimetres = Annotated[float, Meta(ge=1, le=500)]
Fine = Annotated[float, Meta(ge=0.05, le=10)]
Share = Annotated[float, Meta(ge=0.01, le=1)]
Rounds = Annotated[int, Meta(ge=1, le=99)]
OrbitNumber = Annotated[int, Meta(ge=1, le=20)]
Colour = Annotated[str, Meta(pattern="^#[0-9a-fA-F]{6}$", description='a colour such as "#ffd27a"')]
Faces = Annotated[tuple[Id, ...], Meta(min_length=6, max_length=6)]
Unit = Annotated[float, Meta(ge=-1000, le=1000)]
Line = Annotated[tuple[tuple[Unit, Unit], ...], Meta(min_length=1, max_length=500)]
Picture = Annotated[tuple[Line, ...], Meta(min_length=1, max_length=40)]
Form = Literal["star", "planet", "comet", "belt", "body"]
# Objects, or groups of them.
Names = Annotated[tuple[Id, ...], Meta(min_length=1)]
GROUPS = ("any_object", "any_planet", "any_but_planets", "any_blue_or_red")
Where = Literal[
    "sheet", "quadrant", "other_quadrants", "near", "trail", "system", "neighbour_quadrant", "neighbour_sheet"
]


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
            yield ("table",), "each row's count must be higher than the one before"
        if self.repeats and not counts[-1]:
            yield ("table",), "a table that repeats needs a row for a count above 0"
        if self.scores == "together" and self.where not in ("sheet", "quadrant"):
            yield ("where",), "objects score together on the sheet or in a quadrant"
        if form != (needs := PLACES.get(self.where, form)):
            yield ("where",), f"'{self.where}' needs 'form: {needs}'"
        if form == "planet" and self.when_drawn:
            yield ("where",), "a planet cannot count what is near it"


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


class Kind(Sourced, frozen=True):
    """One entry of the object key."""

    name: Text
    plural: Text
    picture: Id
    span: Annotated[float, Meta(ge=3, le=200)]
    category: Id
    scoring: Scoring
    form: Form = "body"
    looks: Literal[
        "anything", "round", "spiky", "puffy", "ringed", "rayed", "wound", "bursting", "intricate"
    ] = "anything"
    colour: Colour = "#c9d6ff"
    # Other objects, in whose place this one also counts.
    counts_as: tuple[Id, ...] = ()


Goal = Literal[
    "total",
    "in_one_quadrant",
    "in_every_quadrant",
    "quadrants",
    "around_one_star",
    "stars_with",
    "kinds",
    "span",
    "none",
]


class Condition(Rule, frozen=True):
    goal: Goal
    of: Names
    count: Count = 1


class Objective(Sourced, frozen=True, kw_only=True):
    name: Text
    goal: Goal
    of: Names
    points: Points
    count: Count = 1
    dealt: Literal["always", "sometimes", "never"] = "sometimes"
    also: Annotated[tuple[Condition, ...], Meta(max_length=3)] = ()
    later: Points = 0  # For all who get there after the first.
    # A duel ends with its second objective, so one or two players get slower ones than larger tables do.
    tables: Literal["any", "duel", "larger"] = "any"

    @property
    def conditions(self) -> tuple[Condition, ...]:
        return Condition(self.goal, self.of, self.count), *self.also

    @property
    def at_the_end(self) -> bool:
        """An empty sheet has none of anything, so a card that asks only that waits for the final sheets."""
        return all(condition.goal == "none" for condition in self.conditions)

    def suits(self, players: int) -> bool:
        return self.tables in ("any", "duel" if players <= 2 else "larger")


class Play(Sourced, frozen=True):
    most_players: Annotated[int, Meta(ge=1, le=6)]
    ends_with_face_up: Annotated[int, Meta(ge=0, le=12)]
    vote_points: Points


class Length(Sourced, frozen=True):
    rounds: Rounds
    quick_rounds: Rounds
    solo_rounds: Rounds


class Solo(Sourced, frozen=True):
    rival_in_all: dict[Id, Points]
    rival_in_each_quadrant: dict[Id, Points]
    ranks: dict[Id, Points]


class Paper(Sourced, frozen=True):
    size: Annotated[float, Meta(ge=60, le=200)]
    pen: Annotated[float, Meta(ge=0.3, le=2)]
    overlap_area: Fine
    edge_allowance: Annotated[float, Meta(ge=0, le=10)]


class Sizes(Sourced, frozen=True):
    largest: Annotated[float, Meta(ge=1, le=3)]
    smallest: Annotated[float, Meta(ge=0.25, le=1)]
    least_area: Share
    least_width: Share
    gaps_per_span: Annotated[float, Meta(ge=1, le=20)]
    least_fill: Annotated[float, Meta(ge=0, le=1)] = 0.0
    # The disc that every object also holds, as a share of its key picture's mean width.
    core: Annotated[float, Meta(ge=0, le=1)] = 0.0
    # Whether a detached dot can touch a ring, reach a side, be near something or add to a span.
    dots_count: bool = True


class Paths(Sourced, frozen=True):
    ring_gap: Share
    belt_width: Annotated[float, Meta(ge=1, le=20)]
    trail_width: Annotated[float, Meta(ge=0.5, le=20)]
    trail_start: Millimetres
    trail_length: Millimetres
    end_zone: Millimetres


class Curves(Sourced, frozen=True):
    """The shapes that rings and trails must have."""

    round_rings: bool = False
    ring_oval: Annotated[float, Meta(ge=0.1, le=0.95)] = 0.6
    ring_wobble: Share = 0.09
    ring_clearance: Annotated[float, Meta(ge=0, le=20)] = 0.0
    gentle_trails: bool = False
    trail_bow: Share = 0.25
    trail_wobble: Share = 0.05


class Dice(Sourced, frozen=True):
    white: Id
    green: Faces
    blue: Faces
    red: Faces


class ObjectKey(Sourced, frozen=True):
    """A game may deal others from the `pool` onto the faces that show one of the pool."""

    # The blue and red dice before any dealing. A rule set with other dice deals no key.
    familiar: Annotated[tuple[Id, ...], Meta(max_length=6)] = ()
    pool: tuple[Id, ...] = ()
    dealt: bool = False  # In a saved game whose dice show a dealt key.


class Variety(Sourced, frozen=True):
    category: Id
    by_kinds: Scale


class Rules(RuleSet, frozen=True, dict=True):
    play: Play
    length: Length
    sheet: Paper
    sizes: Sizes
    paths: Paths
    dice: Dice
    objects: dict[Id, Kind]
    variety: Variety
    objectives: dict[Id, Objective]
    solo: Solo
    pictures: dict[Id, Picture]
    curves: Curves = Curves(source="house")
    key: ObjectKey = ObjectKey(source="house")

    @property
    def deals_key(self) -> bool:
        familiar = self.dice.blue == self.dice.red == self.key.familiar
        return bool(self.key.pool) and (familiar or self.key.dealt)

    def with_key(self, deal_number: int) -> "Rules":
        """With a deal's key on the blue and red dice, if these rules deal one."""
        if not self.deals_key:
            return self
        familiar, pool = self.key.familiar, list(dict.fromkeys(self.key.pool))
        changing = [name for name in pool if name in familiar]
        drawn = sorted(shuffled(deal_number, pool)[: len(changing)], key=pool.index)
        instead = dict(zip(changing, drawn))
        return self._showing(tuple(instead.get(name, name) for name in familiar), dealt=True)

    def undealt(self) -> "Rules":
        return self._showing(self.key.familiar, dealt=False) if self.key.dealt else self

    def _showing(self, faces: tuple[str, ...], dealt: bool) -> "Rules":
        return replace(
            self, dice=replace(self.dice, blue=faces, red=faces), key=replace(self.key, dealt=dealt)
        )

    @cached_property
    def in_play(self) -> dict[str, Kind]:
        """The objects that are on a die."""
        faces = {self.dice.white, *self.dice.green, *self.dice.blue, *self.dice.red}
        return {name: kind for name, kind in self.objects.items() if name in faces}

    @cached_property
    def _members(self) -> dict[str, tuple[str, ...]]:
        planets = tuple(name for name, kind in self.objects.items() if kind.form == "planet")
        others = tuple(name for name in self.objects if name not in planets)
        coloured = tuple(name for name in others if name != self.dice.white)
        return dict(zip(GROUPS, (tuple(self.objects), planets, others, coloured))) | {
            name: (name, *(other for other, kind in self.objects.items() if name in kind.counts_as))
            for name in self.objects
        }

    def kinds(self, names: Iterable[str]) -> tuple[str, ...]:
        """Every object that counts for some objects or groups."""
        return tuple(dict.fromkeys(kind for name in names for kind in self._members[name]))

    def counted_by(self, objective: Objective) -> tuple[str, ...]:
        """The objects in play that bear on an objective."""
        names = (name for condition in objective.conditions for name in condition.of)
        return tuple(kind for kind in self.kinds(names) if kind in self.in_play)

    def _lines(self, kinds: Iterable[Kind]) -> tuple[str, ...]:
        names = [kind.category for kind in kinds]
        return tuple(dict.fromkeys([*names, self.variety.category, "objectives", "vote"]))

    @cached_property
    def all_categories(self) -> tuple[str, ...]:
        return self._lines(self.objects.values())

    @property
    def categories(self) -> tuple[str, ...]:
        """The lines of this game's score sheet."""
        return self._lines(self.in_play.values()) if self.key.pool else self.all_categories

    def allows(self, objective: Objective, dealable: Iterable[str] = ()) -> bool:
        """Whether the dice, or those `dealable` objects, offer all that an objective speaks of."""
        offered = {*self.in_play, *dealable}
        return all(
            len(offered.intersection(self.kinds(part.of))) >= (part.count if part.goal == "kinds" else 1)
            for part in objective.conditions
        )

    def deck(self, dealt: str) -> list[str]:
        """Those that the key allows."""
        return [name for name, card in self.objectives.items() if card.dealt == dealt and self.allows(card)]

    def problems(self) -> Iterator[Problem]:
        yield from self._object_problems()
        yield from self._dice_problems()
        yield from self._key_problems()
        for name, objective in self.objectives.items():
            for number, condition in enumerate(objective.conditions):
                key = ("objectives", name, "also", number) if number else ("objectives", name)
                yield from self._condition_problems(key, condition)
        if sum(card.dealt == "sometimes" for card in self.objectives.values()) < self.play.most_players:
            yield ("objectives",), f"{self.play.most_players} players need as many that are dealt 'sometimes'"
        for table in ("rival_in_all", "rival_in_each_quadrant"):
            for kind in getattr(self.solo, table):
                yield from unknown(("solo", table, kind), kind, self.objects)

    def _condition_problems(self, key: Key, condition: Condition) -> Iterator[Problem]:
        for place, name in enumerate(condition.of, 1):
            yield from unknown((*key, "of", place), name, self._members)
        kinds = self.kinds(name for name in condition.of if name in self._members)
        most = {"quadrants": 4, "kinds": len(kinds)}.get(condition.goal, condition.count)
        if condition.count > most:
            yield (*key, "count"), f"nobody could reach more than {most}"
        orbiting = condition.goal in ("around_one_star", "stars_with")
        if orbiting and any(self.objects[kind].form != "planet" for kind in kinds):
            yield (*key, "of"), "this goal counts planets only"

    def _scoring_problems(self, kind: Kind) -> Iterator[Problem]:
        match rule := kind.scoring:
            case Near() | Company() | Neighbour():
                yield from unknown(("of",), rule.of, self.objects)
            case Zone() if rule.last < rule.first:
                yield ("last",), "the zone ends before its first orbit"
            case Counted():
                for place, name in enumerate(rule.of, 1):
                    yield from unknown(("of", place), name, self._members)
                yield from rule.problems(kind.form)
            case Sets():
                for place, name in enumerate(rule.partners, 1):
                    yield from unknown(("partners", place), name, self.objects)
                if rule.where == "different_quadrants" and len(rule.partners) > 3:
                    yield ("partners",), "a set in different quadrants has four objects at most"

    def _key_problems(self) -> Iterator[Problem]:
        for part, names in (("familiar", self.key.familiar), ("pool", self.key.pool)):
            for place, name in enumerate(names, 1):
                yield from unknown(("key", part, place), name, self.objects)
                if name in self.objects and self.objects[name].form == "planet":
                    yield ("key", part, place), "planets go on the green die, and nothing else does"
        if (self.key.pool or self.key.dealt) and len(self.key.familiar) != 6:
            yield ("key", "familiar"), "a key that is dealt starts from six familiar faces"

    def _object_problems(self) -> Iterator[Problem]:
        for name, picture in self.pictures.items():
            points = [point for stroke in picture for point in stroke]
            if max(max(axis) - min(axis) for axis in zip(*points)) < 0.01:
                yield ("pictures", name), "a picture needs more than one point"
        for name, kind in self.objects.items():
            key = ("objects", name)
            yield from unknown((*key, "picture"), kind.picture, self.pictures)
            yield from (((*key, "scoring", *inner), text) for inner, text in self._scoring_problems(kind))
            for place, other in enumerate(kind.counts_as, 1):
                yield from unknown((*key, "counts_as", place), other, self.objects)
            if kind.span * self.sizes.smallest > self.sheet.size / 2:
                yield (*key, "span"), f"it could never fit a quadrant of {self.sheet.size / 2:g} mm"
            if kind.span * self.sizes.smallest <= self.sheet.pen:
                yield (*key, "span"), "it is no wider than the pen"
            if kind.category in ("objectives", "vote"):
                yield (*key, "category"), f"'{kind.category}' is not for objects"
            needs = FORMS.get(type(kind.scoring), kind.form)
            if kind.form != needs:
                yield (*key, "scoring"), f"this kind of scoring needs 'form: {needs}'"
            if kind.form == "comet" and self.paths.trail_length < self.sheet.size / 2 - self.paths.end_zone:
                yield ("paths", "trail_length"), "a trail this short cannot span a quadrant"

    def _dice_problems(self) -> Iterator[Problem]:
        yield from unknown(("dice", "white"), self.dice.white, self.objects)
        if self.objects[self.dice.white].form != "star":
            yield ("dice", "white"), "the white die needs an object with 'form: star'"
        for die in ("green", "blue", "red"):
            for face, name in enumerate(getattr(self.dice, die), 1):
                yield from unknown(("dice", die, face), name, self.objects)
                if (self.objects[name].form == "planet") != (die == "green"):
                    yield ("dice", die, face), "planets go on the green die, and nothing else does"
