"""A screen as a phone gets it: in named parts, of which only those that changed are sent.

Each field of a struct whose name ends in `Parts` is one part. So is each field of the body, as `body/FIELD`,
and each board, as `board/SEAT`. `.ci/page/make_types.py` makes the page's types from these structs.
"""

from typing import Any

from msgspec import Struct, field
from msgspec.structs import replace

from cosmos_gui.present.screen import (
    Action,
    BoardCaption,
    Cue,
    Finale,
    Goals,
    KeyLine,
    Notice,
    Picture,
    Results,
    ScoreChart,
    ScreenPart,
    Tone,
    Tumble,
)

Box = tuple[float, float, float, float]  # Left, top, width and height.
Parts = dict[str, object]  # By name. Each is a field of one of the structs.


class Header(ScreenPart, frozen=True):
    screen: str
    status: str
    line: str
    mine: bool = False
    prompt: str = ""  # Names the decision that is due.
    seat: int = 0
    score: str = ""
    tone: Tone = ""


class TracedLine(ScreenPart, frozen=True):
    path: str
    start: float  # Shares of all the object's ink: how much comes before it, and how much it is.
    share: float


class NewestObject(ScreenPart, frozen=True):
    """What a page needs, for it to draw itself."""

    number: int  # On its sheet.
    picture: str
    colour: dict[str, str]
    pen: float
    lines: tuple[TracedLine, ...]


class Pile(ScreenPart, frozen=True):
    """Paint, which lies `above` so many of a board's pictures."""

    name: str  # The page keeps one image for each, and adds to it.
    runs: tuple[str, ...]
    box: Box  # As far as it shows.
    above: int = 0
    unit: float = 1  # A millimetre, in the board's units.
    subdued: bool = False


class Board(ScreenPart, frozen=True):
    """A sheet or a sky, as pictures laid one on another. The first is the ground."""

    box: Box
    layers: tuple[str, ...]
    piles: tuple[Pile, ...] = ()  # The loose paint, and then any on objects.
    seat: int = 0
    name: str = ""
    title: str = ""
    score: str = ""
    words: tuple[str, ...] = ()
    gain: str = ""
    face: Picture | None = None
    halo: str = ""  # Round what is new.
    newest: NewestObject | None = None  # At a reveal.
    twinkles: dict[str, tuple[int, int]] = field(default_factory=dict)  # By the star that made each.

    def captioned(self, caption: BoardCaption) -> "Board":
        return replace(self, **fields(caption))


class ScreenParts(ScreenPart, frozen=True, kw_only=True):
    table: Header
    actions: tuple[Action, ...]
    menu: tuple[Action, ...]
    notices: tuple[Notice, ...]
    news: tuple[str, ...]
    goals: Goals | None
    key: tuple[KeyLine, ...]
    rules: tuple[KeyLine, ...]
    earned: tuple[KeyLine, ...]
    earned_title: str
    finale: Finale | None
    results: Results | None
    cues: tuple[Cue, ...]
    tumble: Tumble | None


class ResultsParts(ScreenPart, frozen=True):
    lit: list[list[tuple[str, ...]]]  # For each line of the results and each seat, what earned it.
    chart: ScoreChart | None


def fields(struct: Struct | None, prefix: str = "") -> dict[str, Any]:
    """By the names that the page knows them by."""
    if struct is None:
        return {}
    names = zip(struct.__struct_encode_fields__, struct.__struct_fields__)
    return {prefix + sent: getattr(struct, name) for sent, name in names}
