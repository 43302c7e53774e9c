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
    # Bots neither vote nor stand for the vote.
    people_only: bool = False
    # Paper seats tap their cards, and the app scores them. Otherwise they fill in a form at the end.
    taps: bool = False


class Roll(Move, frozen=True, tag="roll"):
    white: int
    green: int
    blue: tuple[int, int]
    red: tuple[int, int]

    @property
    def dice(self) -> dict[str, int]:
        return dict(zip(DICE, (self.white, self.green, *self.blue, *self.red)))

    @property
    def faces(self) -> dict[str, int]:
        return self.dice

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
    free: bool = False  # Painted whole. Otherwise it is shading, cut to the player's objects.


class ByPlayer(Move, frozen=True):
    player: int

    @property
    def seat(self) -> int:
        return self.player


def _points_in(*strokes: Stroke) -> int:
    return sum(len(stroke) or 1 for stroke in strokes)


class Draw(ByPlayer, frozen=True, tag="draw"):
    option: str
    strokes: tuple[Stroke, ...] = ()
    stamp: Stamp | None = None
    path: Stroke = ()
    ink: str = ""
    doodles: tuple[Doodle, ...] = ()
    # The player's own rocks, dashes or fan, painted in place of the path. No rule looks at them.
    path_ink: tuple[Stroke, ...] = ()

    def __post_init__(self) -> None:
        if self.strokes and self.stamp:
            raise ValueError("a drawing has 'strokes' or a 'stamp', not both")

    @property
    def ink_points(self) -> int:
        doodles = (doodle.points for doodle in self.doodles)
        return _points_in(*self.strokes, *self.path_ink, *doodles) + len(self.path)


class Pass(ByPlayer, frozen=True, tag="pass"):
    doodles: tuple[Doodle, ...] = ()

    @property
    def ink_points(self) -> int:
        return _points_in(*(doodle.points for doodle in self.doodles))


class Vote(ByPlayer, frozen=True, tag="vote"):
    choice: int | None = field(name="for")


class LastRound(Move, frozen=True, tag="last_round"):
    round: int


class Took(ByPlayer, frozen=True, tag="took"):
    """The card that a paper seat drew, and its answer to that card's question."""

    option: str
    answer: Amount = 0


class Amend(ByPlayer, frozen=True, tag="amend"):
    """What a paper seat really drew in a round that it has told. With no option, it passed."""

    round: Amount
    option: str = ""
    answer: Amount = 0


class OnPaper(ByPlayer, frozen=True, tag="paper"):
    """A turn with no card told, and the objectives now met. From then on the seat is scored by the form."""

    objectives: tuple[str, ...] = ()


class Tally(ByPlayer, frozen=True, tag="tally"):
    """What a paper sheet holds at the end: counts (in all, or by quadrant) and other points."""

    counts: dict[str, Annotated[tuple[Amount, ...], Meta(max_length=4)]] = field(default_factory=dict)
    points: dict[str, Amount] = field(default_factory=dict)
    # The second form counts more kinds, and has lines only for the objects in play.
    form: Annotated[int, Meta(ge=1, le=2)] = 1


AnyMove = Deal | Roll | Draw | Pass | Vote | LastRound | Took | Amend | OnPaper | Tally
