"""The shape of a Twinkle rule set. Every value lives in rules/twinkle.yaml."""

from collections.abc import Iterator, Mapping
from typing import Annotated, Literal

from msgspec import Meta

from cosmos_gui.core.phrases import rule_name
from cosmos_gui.core.schema import Id, Points, Problem, RuleSet, Shorthand, Sourced, Text
from cosmos_gui.core.words import tr
from cosmos_gui.twinkle.engine.kinds import COLOURS as COLOURS
from cosmos_gui.twinkle.engine.kinds import SIDES as SIDES
from cosmos_gui.twinkle.engine.kinds import Colour as Colour
from cosmos_gui.twinkle.engine.kinds import ColourScoring
from cosmos_gui.twinkle.engine.shorthands import RELEASED

Ties = Literal["all", "split", "nobody"]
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
    "one_colour",
    "top_faces",
    "steps",
    "heirs",
    "drop",
    "line_colours",
]
Tier = Literal["easier", "harder", "ungraded"]


class Play(Sourced, frozen=True):
    most_players: Annotated[int, Meta(ge=1, le=4)]
    rounds: Annotated[int, Meta(ge=1, le=12)]
    branches: Annotated[int, Meta(ge=1, le=3)]
    most_missions: Annotated[int, Meta(ge=0, le=3)]


class OptionalRules(Sourced, frozen=True):
    catch_up: bool
    spare_colours: Annotated[int, Meta(ge=1, le=5)]


class Flat(Sourced, frozen=True):
    points: Points


class Contest(Sourced, frozen=True):
    """How missions are won. The defaults are those of games saved before there was a choice."""

    ties: Ties = "all"
    most_needs_one: bool = False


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
    tier: Tier = "ungraded"

    @property
    def title(self) -> str:
        return rule_name("mission", self.name)


class Solo(Sourced, frozen=True):
    ranks: dict[Id, Points]


class Rules(RuleSet, frozen=True):
    play: Play
    options: OptionalRules
    yellow: ColourScoring
    blue: ColourScoring
    black: ColourScoring
    red: ColourScoring
    green: ColourScoring
    purple: ColourScoring
    twinkle: Flat
    missions: dict[Id, Mission]
    solo: Solo
    contest: Contest = Contest(source="house")

    @classmethod
    def shorthands(cls) -> Mapping[str, Shorthand]:
        return RELEASED

    @property
    def kinds(self) -> dict[str, ColourScoring]:
        """How each colour scores."""
        return dict(zip(COLOURS, (self.yellow, self.blue, self.black, self.red, self.green, self.purple)))

    @property
    def categories(self) -> tuple[str, ...]:
        return (*COLOURS, "twinkle", "missions")

    def problems(self) -> Iterator[Problem]:
        for colour, kind in self.kinds.items():
            yield from (((colour, *key), problem) for key, problem in kind.problems())
        for players in range(1, self.play.most_players + 1):
            colours = players + self.options.spare_colours
            if colours > len(COLOURS):
                yield (
                    ("options", "spare_colours"),
                    tr("{players} players would need {colours} colours", players=players, colours=colours),
                )
            # The last turn still needs three dice to pick from.
            if players * self.play.rounds + 2 > colours * len(SIDES):
                yield (
                    ("play", "rounds"),
                    tr(
                        "{players} players with {colours} colours would run out of dice",
                        players=players,
                        colours=colours,
                    ),
                )
        for name, mission in self.missions.items():
            if not set(mission.sides) <= set(SIDES):
                yield ("missions", name, "sides"), tr("dice have 4, 6, 8, 10 or 12 sides")
