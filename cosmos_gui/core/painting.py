"""What a player has painted, as it is stored. No rule looks at it. The `paint` package works on it."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

PaintTool = Literal["pen", "pencil", "glow", "stardust", "fill"]
PaintId = Annotated[str, Meta(pattern=r"^[0-9a-z_.-]{1,40}\Z")]
Colour = Annotated[str, Meta(pattern=r"^#[0-9a-f]{6}\Z")]
Width = Annotated[float, Meta(ge=0.1, le=30)]  # Millimetres.
Thing = Annotated[str, Meta(max_length=120)]
Count = Annotated[int, Meta(ge=0, le=1_000_000_000)]
Millimetres = Annotated[float, Meta(ge=-10_000, le=10_000)]
Pins = Annotated[tuple[tuple[Thing, Millimetres, Millimetres], ...], Meta(max_length=64)]

POINT_BYTES = 6
MOST_STROKE_POINTS = 4_000
MOST_STROKES = 10_000
MOST_PAINT_POINTS = 500_000
MOST_NAMES = 60
LONGEST_NAME = 60


class Brush(Struct, frozen=True):
    tool: PaintTool = "pen"
    colour: Colour = "#ffd76e"
    width: Width = 0.7


class PaintStroke(Struct, frozen=True, omit_defaults=True, cache_hash=True):
    id: PaintId
    brush: Brush
    points: bytes  # See `paint.points`.
    on: Thing = ""  # The object that it stays inside, from whose middle it is measured. Else it is loose.
    pins: Pins = ()  # The stars that it follows, and where they were.
    # The host sets these two. A stroke that is put back with its `order` returns to its place in the pile.
    order: Count = 0
    round: Count = 0

    def __post_init__(self) -> None:
        if not self.points or len(self.points) % POINT_BYTES:
            raise ValueError(f"a painted stroke has {POINT_BYTES} bytes for each point")

    @property
    def size(self) -> int:
        return len(self.points) // POINT_BYTES


class GivenName(Struct, frozen=True, omit_defaults=True):
    """Of an object or a star, or else of the spot `at`."""

    id: PaintId
    name: Annotated[str, Meta(min_length=1, max_length=LONGEST_NAME)]
    on: Thing = ""
    at: tuple[Millimetres, Millimetres] = (0, 0)
    round: Count = 0


class PlayerPaint(Struct, frozen=True, omit_defaults=True, cache_hash=True):
    strokes: tuple[PaintStroke, ...] = ()  # From the bottom of the pile.
    names: tuple[GivenName, ...] = ()

    def __bool__(self) -> bool:
        return bool(self.strokes or self.names)

    @property
    def size(self) -> int:
        return sum(len(stroke.points) for stroke in self.strokes) // POINT_BYTES


UNPAINTED = PlayerPaint()
