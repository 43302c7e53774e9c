"""The shape of a Universe rule set. Every value lives in rules/universe.yaml.

A field with a default came after the first edition, and its default is what that edition did.
"""

from collections.abc import Iterator
from typing import Annotated, Literal

from msgspec import Meta

from cosmos_gui.core.schema import Count, Id, Points, Problem, Rule, RuleSet, Scale, Sourced, Text, unknown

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


class Series(_Scoring, frozen=True, tag="series"):
    totals: Scale
    further: Points


Scoring = Each | Orbit | Zone | Crossing | Span | Between | Near | Company | Neighbour | Majority | Series


FORMS: dict[type, Form] = {Orbit: "planet", Zone: "planet", Crossing: "comet", Between: "belt"}


class Kind(Sourced, frozen=True):
    """One entry of the object key."""

    name: Text
    plural: Text
    picture: Id
    span: Annotated[float, Meta(ge=3, le=200)]
    category: Id
    scoring: Scoring
    form: Form = "body"
    looks: Literal["anything", "round", "spiky", "puffy", "ringed", "rayed", "wound"] = "anything"
    colour: Colour = "#c9d6ff"


Goal = Literal[
    "total",
    "in_one_quadrant",
    "in_every_quadrant",
    "quadrants",
    "around_one_star",
    "stars_with",
    "kinds",
    "span",
]


class Objective(Sourced, frozen=True):
    name: Text
    goal: Goal
    of: Annotated[tuple[Id, ...], Meta(min_length=1)]
    count: Count
    points: Points
    dealt: Literal["always", "sometimes", "never"] = "sometimes"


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


class Variety(Sourced, frozen=True):
    category: Id
    by_kinds: Scale


class Rules(RuleSet, frozen=True):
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

    @property
    def categories(self) -> tuple[str, ...]:
        names = [kind.category for kind in self.objects.values()]
        return tuple(dict.fromkeys([*names, self.variety.category, "objectives", "vote"]))

    def deck(self, dealt: str) -> list[str]:
        return [name for name, objective in self.objectives.items() if objective.dealt == dealt]

    def problems(self) -> Iterator[Problem]:
        yield from self._object_problems()
        yield from self._dice_problems()
        for name, objective in self.objectives.items():
            for place, kind in enumerate(objective.of, 1):
                yield from unknown(("objectives", name, "of", place), kind, self.objects)
            most = {"quadrants": 4, "kinds": len(set(objective.of))}.get(objective.goal, objective.count)
            if objective.count > most:
                yield ("objectives", name, "count"), f"nobody could reach more than {most}"
            orbiting = objective.goal in ("around_one_star", "stars_with")
            if orbiting and any(self.objects[kind].form != "planet" for kind in objective.of):
                yield ("objectives", name, "of"), "this goal counts planets only"
        if len(self.deck("sometimes")) < self.play.most_players:
            yield ("objectives",), f"{self.play.most_players} players need as many that are dealt 'sometimes'"
        for table in ("rival_in_all", "rival_in_each_quadrant"):
            for kind in getattr(self.solo, table):
                yield from unknown(("solo", table, kind), kind, self.objects)

    def _object_problems(self) -> Iterator[Problem]:
        for name, picture in self.pictures.items():
            points = [point for stroke in picture for point in stroke]
            if max(max(axis) - min(axis) for axis in zip(*points)) < 0.01:
                yield ("pictures", name), "a picture needs more than one point"
        for name, kind in self.objects.items():
            key = ("objects", name)
            yield from unknown((*key, "picture"), kind.picture, self.pictures)
            if isinstance(kind.scoring, Near | Company | Neighbour):
                yield from unknown((*key, "scoring", "of"), kind.scoring.of, self.objects)
            if kind.span * self.sizes.smallest > self.sheet.size / 2:
                yield (*key, "span"), f"it could never fit a quadrant of {self.sheet.size / 2:g} mm"
            if kind.span * self.sizes.smallest <= self.sheet.pen:
                yield (*key, "span"), "it is no wider than the pen"
            if kind.category in ("objectives", "vote"):
                yield (*key, "category"), f"'{kind.category}' is not for objects"
            if isinstance(kind.scoring, Zone) and kind.scoring.last < kind.scoring.first:
                yield (*key, "scoring", "last"), "the zone ends before its first orbit"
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
