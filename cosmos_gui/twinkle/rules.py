"""The shape of a Twinkle rule set. Every value lives in rules/twinkle.yaml."""

from collections.abc import Iterator
from typing import Annotated, Literal

from msgspec import Meta

from cosmos_gui.core.schema import Id, Points, Problem, RuleSet, Scale, Sourced, Text

Colour = Literal["yellow", "blue", "black", "red", "green", "purple"]
COLOURS: tuple[Colour, ...] = ("yellow", "blue", "black", "red", "green", "purple")
SIDES = (4, 6, 8, 10, 12)
Measure = Literal[
    "dice",
    "sum",
    "types",
    "colours",
    "longest_line",
    "tips",
    "twinkles",
    "even",
    "odd",
    "one_value",
    "values",
]


class Play(Sourced, frozen=True):
    most_players: Annotated[int, Meta(ge=1, le=4)]
    rounds: Annotated[int, Meta(ge=1, le=12)]
    branches: Annotated[int, Meta(ge=1, le=3)]
    most_missions: Annotated[int, Meta(ge=0, le=3)]


class Options(Sourced, frozen=True):
    catch_up: bool
    spare_colours: Annotated[int, Meta(ge=1, le=5)]


class ByCount(Sourced, frozen=True):
    by_count: Scale


class Pairs(Sourced, frozen=True):
    single: Points
    pair: Points


class BySum(Sourced, frozen=True):
    sums: Scale
    points: Scale


class Flat(Sourced, frozen=True):
    points: Points


class ByNeighbours(Sourced, frozen=True):
    by_neighbours: Scale


class Mission(Sourced, frozen=True):
    name: Text
    measure: Measure
    best: Literal["most", "least"]
    points: Points
    par: Points
    # Empty means that every die counts.
    colours: tuple[Colour, ...] = ()
    sides: tuple[Annotated[int, Meta(ge=4, le=12)], ...] = ()
    dealt: Literal["sometimes", "never"] = "sometimes"


class Solo(Sourced, frozen=True):
    ranks: dict[Id, Points]


class Rules(RuleSet, frozen=True):
    play: Play
    options: Options
    yellow: ByCount
    blue: Pairs
    black: BySum
    red: Flat
    green: Flat
    purple: ByNeighbours
    twinkle: Flat
    missions: dict[Id, Mission]
    solo: Solo

    @property
    def categories(self) -> tuple[str, ...]:
        return (*COLOURS, "twinkle", "missions")

    def problems(self) -> Iterator[Problem]:
        if len(self.black.sums) != len(self.black.points):
            yield ("black", "points"), f"needs one entry for each of the {len(self.black.sums)} sums"
        if list(self.black.sums) != sorted(set(self.black.sums)):
            yield ("black", "sums"), "each sum must be higher than the one before"
        for players in range(1, self.play.most_players + 1):
            colours = players + self.options.spare_colours
            if colours > len(COLOURS):
                yield ("options", "spare_colours"), f"{players} players would need {colours} colours"
            # The last turn still needs three dice to pick from.
            if players * self.play.rounds + 2 > colours * len(SIDES):
                yield ("play", "rounds"), f"{players} players with {colours} colours would run out of dice"
        for name, mission in self.missions.items():
            if not set(mission.sides) <= set(SIDES):
                yield ("missions", name, "sides"), "dice have 4, 6, 8, 10 or 12 sides"
