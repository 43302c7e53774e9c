"""What an objective asks for, and what it pays."""

from typing import Annotated, Literal

from msgspec import Meta

from cosmos_gui.core.phrases import rule_name
from cosmos_gui.core.schema import (
    Count,
    Points,
    Rule,
    Sourced,
    Text,
)
from cosmos_gui.universe.engine.rules.values import (
    Names,
)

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
    def title(self) -> str:
        return rule_name("objective", self.name)

    @property
    def conditions(self) -> tuple[Condition, ...]:
        return Condition(self.goal, self.of, self.count), *self.also

    @property
    def at_the_end(self) -> bool:
        """An empty sheet has none of anything, so a card that asks only that waits for the final sheets."""
        return all(condition.goal == "none" for condition in self.conditions)

    def suits(self, players: int) -> bool:
        return self.tables in ("any", "duel" if players <= 2 else "larger")
