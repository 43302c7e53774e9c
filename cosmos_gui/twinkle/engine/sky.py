"""A player's sky: two trees of dice."""

from collections.abc import Iterator
from typing import NamedTuple

from cosmos_gui.twinkle.engine.rules import COLOURS, SIDES

ROOTS = ("left", "right")
DICE = {f"{colour} d{sides}": (colour, sides) for colour in COLOURS for sides in SIDES}
BOARD_SIDES = 8
PICKED = 3


class Star(NamedTuple):
    """A placed die. In a game its id is the die's name; the editor can hold one die twice."""

    id: str
    colour: str
    sides: int
    value: int
    on: str

    @classmethod
    def of(cls, die: str, value: int, on: str) -> "Star":
        return cls(die, *DICE[die], value, on)

    @property
    def die(self) -> str:
        return f"{self.colour} d{self.sides}"


class Sky:
    """Immutable. `lines` holds, for each star, the dice from its starting star down to it."""

    __slots__ = ("__weakref__", "branches", "lines", "stars")

    def __init__(self, *stars: Star) -> None:
        self.stars = {star.id: star for star in stars}
        self.branches: dict[str, list[Star]] = {name: [] for name in (*ROOTS, *self.stars)}
        for star in stars:
            self.branches[star.on].append(star)
        self.lines: dict[str, tuple[Star, ...]] = dict.fromkeys(ROOTS, ())
        reached = list(ROOTS)
        for name in reached:
            for star in self.branches[name]:
                self.lines[star.id] = (*self.lines[name], star)
                reached.append(star.id)

    def __iter__(self) -> Iterator[Star]:
        return iter(self.stars.values())

    def __len__(self) -> int:
        return len(self.stars)

    def adding(self, star: Star) -> "Sky":
        return Sky(*self.stars.values(), star)

    def root(self, name: str) -> str:
        line = self.lines[name]
        return line[0].on if line else name

    def under(self, name: str) -> list[Star]:
        """All that grows from a star."""
        found = list(self.branches[name])
        for star in found:
            found += self.branches[star.id]
        return found

    def neighbours(self, name: str) -> list[Star]:
        """The dice joined directly to a die. A starting star is no die."""
        return [*self.lines[name][-2:-1], *self.branches[name]]

    def lines_through(self, name: str) -> list[tuple[Star, ...]]:
        """Every line, from starting star to tip, that a die lies on."""
        return [
            self.lines[end.id] for end in (self.stars[name], *self.under(name)) if not self.branches[end.id]
        ]

    def tips(self) -> list[Star]:
        return [star for star in self if not self.branches[star.id]]

    def twinkles(self) -> list[Star]:
        return [star for star in self if star.on in self.stars and star.sides > self.stars[star.on].sides]

    def openings(self, branches: int) -> dict[str, int]:
        """Each star with a free branch, and the highest value that it takes. A 1 takes none."""
        highest = {
            name: self.stars[name].value - 1 if name in self.stars else SIDES[-1]
            for name, taken in self.branches.items()
            if len(taken) < branches
        }
        return {name: most for name, most in highest.items() if most}
