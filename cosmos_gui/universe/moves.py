"""The moves of Dice with the Universe, as a saved game holds them."""

from typing import Annotated

from msgspec import Meta, Struct, field

from cosmos_gui.core.game import Coordinate, Move

Point = Annotated[tuple[Coordinate, ...], Meta(min_length=2, max_length=3)]
Stroke = tuple[Point, ...]
Amount = Annotated[int, Meta(ge=0, le=999)]
OPTIONS = ("star", "planet", "blue", "red")
DICE = ("white d4", "green d6", "blue d6", "blue d4", "red d6", "red d4")


class Deal(Move, frozen=True, tag="deal"):
    objectives: tuple[str, ...]
    vote: bool = False
    rounds: int | None = None
    # Play every round, however many objectives are achieved.
    fixed_length: bool = False


class Roll(Move, frozen=True, tag="roll"):
    white: int
    green: int
    blue: tuple[int, int]
    red: tuple[int, int]

    @property
    def dice(self) -> dict[str, int]:
        return dict(zip(DICE, (self.white, self.green, *self.blue, *self.red)))

    @classmethod
    def showing(cls, dice: dict[str, int]) -> "Roll":
        faces = [dice[die] for die in DICE]
        return cls(faces[0], faces[1], (faces[2], faces[3]), (faces[4], faces[5]))


class Stamp(Struct, frozen=True, omit_defaults=True):
    at: tuple[Coordinate, Coordinate]
    turn: Annotated[float, Meta(ge=-1e6, le=1e6)] = 0.0
    scale: Annotated[float, Meta(ge=0, le=1000)] = 1.0


class Doodle(Struct, frozen=True, omit_defaults=True):
    """Decoration, which no rule ever looks at."""

    points: Stroke
    ink: str = ""


class Draw(Move, frozen=True, tag="draw"):
    player: int
    option: str
    strokes: tuple[Stroke, ...] = ()
    stamp: Stamp | None = None
    path: Stroke = ()
    ink: str = ""
    doodles: tuple[Doodle, ...] = ()

    def __post_init__(self) -> None:
        if self.strokes and self.stamp:
            raise ValueError("a drawing has 'strokes' or a 'stamp', not both")


class Pass(Move, frozen=True, tag="pass"):
    player: int
    doodles: tuple[Doodle, ...] = ()


class Vote(Move, frozen=True, tag="vote"):
    player: int
    choice: int | None = field(name="for")


class LastRound(Move, frozen=True, tag="last_round"):
    round: int


class OnPaper(Move, frozen=True, tag="paper"):
    """A paper seat's turn, with the objectives that its sheet now meets."""

    player: int
    objectives: tuple[str, ...] = ()


class Tally(Move, frozen=True, tag="tally"):
    """What a paper sheet holds at the end: counts (in all, or by quadrant) and other points."""

    player: int
    counts: dict[str, Annotated[tuple[Amount, ...], Meta(max_length=4)]] = field(default_factory=dict)
    points: dict[str, Amount] = field(default_factory=dict)


AnyMove = Deal | Roll | Draw | Pass | Vote | LastRound | OnPaper | Tally
