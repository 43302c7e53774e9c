"""The protocol that every game follows."""

from typing import Annotated, Any, Literal, Protocol, Self

from msgspec import Meta, Struct

from cosmos_gui.core.characters import CHARACTERS, Character, CharacterId, Leaning, usual_for
from cosmos_gui.core.painting import UNPAINTED, PlayerPaint

Level = Literal["easy", "medium", "hard"]
LEVELS: tuple[Level, ...] = ("easy", "medium", "hard")
Coordinate = Annotated[float, Meta(ge=-10_000, le=10_000)]
Shape = dict[str, tuple[Coordinate, Coordinate]]
Name = Annotated[str, Meta(max_length=1000)]
MOST_PHOTO = 410_000


class Player(Struct, frozen=True, omit_defaults=True):
    name: Name
    bot: Level | None = None
    paper: bool = False
    young: bool = False
    # What the player calls their picture, and where they dragged its stars.
    title: Name = ""
    shape: Shape = {}
    # A paper sheet's cleaned photo, in base64.
    photo: Annotated[str, Meta(max_length=MOST_PHOTO)] = ""
    # A table's and a snapshot's players have it. A state's never do, since some of it is secret.
    paint: PlayerPaint = UNPAINTED
    character: CharacterId | None = None  # Who a bot is.

    @classmethod
    def as_bot(cls, character: Character, level: Level) -> "Player":
        return cls(character.name, level, character=character.id)

    @property
    def temperament(self) -> Leaning | None:
        return CHARACTERS[self.character].temperament if self.bot and self.character else None

    def face(self, seat: int) -> CharacterId | None:
        """A bot's. One that is no character has the face of its name, or else of its seat."""
        named = (each.id for each in CHARACTERS.values() if self.name.startswith(each.name))
        return self.character or next(named, usual_for(seat).id) if self.bot else None


class Move(Struct, frozen=True, omit_defaults=True, tag_field="do"):
    @property
    def seat(self) -> int | None:
        """The seat that the move names as its maker, if it names one."""
        return None

    @property
    def faces(self) -> dict[str, int]:
        """What a roll showed. Nothing, for any other move."""
        return {}

    @property
    def ink_points(self) -> int:
        return 0


class Throw(Struct, frozen=True):
    """A request to roll some dice. The table turns it into a move, so nobody sees the faces first."""

    dice: tuple[str, ...]


class Advice(Struct, frozen=True):
    """A bot's choice, and its reason in a line."""

    choice: Move | Throw
    reason: str = ""


class Refusal(Struct, frozen=True):
    reason: str
    message: str
    region: Any = None


class Refused(Exception):
    def __init__(self, reason: str, message: str, region: Any = None) -> None:
        super().__init__(message)
        self.refusal = Refusal(reason, message, region)


class Award(Struct, frozen=True):
    """Points, with the pieces that earn them and the pieces that they score with."""

    category: str
    points: int
    earners: tuple[Any, ...] = ()
    partners: tuple[Any, ...] = ()


class Score(Struct, frozen=True):
    categories: tuple[str, ...]
    awards: tuple[Award, ...]

    @property
    def points(self) -> dict[str, int]:
        points = dict.fromkeys(self.categories, 0)
        for award in self.awards:
            points[award.category] += award.points
        return points

    @property
    def total(self) -> int:
        return sum(award.points for award in self.awards)

    def pieces(self, category: str) -> frozenset[Any]:
        """Everything that has a part in one line of the score sheet."""
        line = [award for award in self.awards if award.category == category]
        return frozenset(piece for award in line for piece in award.earners + award.partners)


class PlayerCounts(Protocol):
    @property
    def most_players(self) -> int: ...


class Ruled(Protocol):
    """What shared code may ask of any rule set."""

    @property
    def game(self) -> str: ...
    @property
    def name(self) -> str: ...
    @property
    def edition(self) -> int: ...
    @property
    def play(self) -> PlayerCounts: ...
    @property
    def categories(self) -> tuple[str, ...]: ...


class Scored(Protocol):
    """Anything with a score sheet: a game, or a sheet from the editor."""

    @property
    def rules(self) -> Ruled: ...
    @property
    def players(self) -> tuple[Player, ...]: ...
    @property
    def over(self) -> bool: ...
    def score(self, seat: int) -> Score: ...


class State(Scored, Protocol):
    """An immutable position."""

    @property
    def round(self) -> int: ...
    @property
    def throw(self) -> int:
        """The number of the next roll, on which its faces depend."""

    @property
    def waiting(self) -> tuple[int, ...]:
        """The seats that may move now. Empty while the dice are due, and at the end."""

    def play(self, move: Any) -> Self:
        """The next state, or `Refused`."""

    def check(self, move: Any) -> Refusal | None: ...


def verdict(state: State, move: Move) -> Refusal | None:
    try:
        state.play(move)
    except Refused as refused:
        return refused.refusal
    return None


def winners(state: Scored) -> list[int]:
    if not state.over:
        return []
    totals = [state.score(seat).total for seat in range(len(state.players))]
    return [seat for seat, total in enumerate(totals) if total == max(totals)]
