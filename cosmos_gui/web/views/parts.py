"""The parts that every game's screens share. assets/page/parts.js describes them for the page."""

from msgspec import Struct

Box = tuple[float, float, float, float]  # Left, top, width and height.
Parts = dict[str, object]


class Header(Struct, frozen=True, rename="camel"):
    screen: str
    status: str
    line: str  # Who does what next.
    mine: bool = False  # Whether the table waits for this seat.
    prompt: str = ""
    seat: int = 0
    score: str = ""
    take_back: bool = False
    asking: bool = False


class Board(Struct, frozen=True):
    """A sheet or a sky, as pictures laid one on another. The first is the ground."""

    box: Box
    layers: tuple[str, ...]
    seat: int = 0
    name: str = ""
    title: str = ""
    score: str = ""
    words: tuple[str, ...] = ()
    halo: str = ""  # Round what is new.


class Goal(Struct, frozen=True):
    """An objective or a mission."""

    name: str
    text: str
    points: int
    mine: str = ""
    share: float = 0
    won: bool = False
    standing: str = ""


class Goals(Struct, frozen=True):
    title: str
    goals: list[Goal]
    warning: str = ""


class Finale(Struct, frozen=True):
    """The last reveal, which stays until the player goes on."""

    why: str
    onward: str


class KeyLine(Struct, frozen=True):
    """A line of the key, or of a score."""

    name: str
    text: str = ""
    picture: str = ""
    points: str = ""
