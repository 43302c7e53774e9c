"""Everything that one viewer is told and offered at one moment. The page's types are made from these."""

from typing import Literal

from msgspec import Struct

from cosmos_gui.present.commands import Command

Tone = Literal["", "good", "bad"]


class Prefs(Struct, frozen=True, kw_only=True):
    """What a viewer's own device knows, and the host does not."""

    hints: bool = True
    coach: bool = False
    guided: bool = False
    # Whether the screen is the laptop's, which also shows seats, one at a time.
    at_laptop: bool = False
    window_open: bool = False  # For a phone: whether the laptop shows the game too.
    # The laptop's alone.
    on_phones: tuple[int, ...] = ()
    cut_off: tuple[int, ...] = ()
    next_at_laptop: int = 0  # The seat that has the pen, and so goes first.


class Picture:
    """Names a small picture, such as Picture("die", "white", 3). A page gets a key to fetch it by."""

    __slots__ = ("subject",)

    def __init__(self, *subject: str | int | None) -> None:
        self.subject = subject

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Picture) and self.subject == other.subject

    def __hash__(self) -> int:
        return hash(self.subject)

    def __repr__(self) -> str:
        return f"<{' '.join(str(word) for word in self.subject if word is not None)}>"


class ScreenPart(Struct, frozen=True, rename="camel"):
    """Any piece of a screen."""


class Confirmation(ScreenPart, frozen=True):
    """Asked before an action is done."""

    text: str
    yes: str


class Action(ScreenPart, frozen=True):
    """A button, or an entry of a menu."""

    key: str
    text: str
    command: Command
    primary: bool = False
    enabled: bool = True
    about: str = ""
    icon: str = ""
    on: bool | None = None  # For a toggle.
    ask: Confirmation | None = None


class Notice(ScreenPart, frozen=True):
    """It stays in view for as long as it is true. The window shows one with answers as a question."""

    key: str
    text: str
    tone: Tone = ""
    answers: tuple[Action, ...] = ()


class SeatProgress(ScreenPart, frozen=True):
    """How near one seat is to a goal."""

    seat: int
    text: str
    share: float
    leads: bool


class Goal(ScreenPart, frozen=True):
    """An objective, a mission or a majority."""

    name: str
    text: str
    points: int
    mine: str = ""  # The viewer's own progress, which `share` measures from 0 to 1.
    share: float = 0
    won: bool = False  # By this viewer. The laptop speaks for the table, so there by anybody.
    standing: str = ""
    lost: bool = False  # Somebody else has won it.
    key: str = ""
    about: str = ""
    race: tuple[SeatProgress, ...] = ()  # Only when everybody's progress may be told.
    fresh: bool = False  # Decided in the round that is being revealed.
    takers: tuple[int, ...] = ()  # The seats that won it in that round, to whom it flies.


class Goals(ScreenPart, frozen=True):
    title: str
    goals: tuple[Goal, ...] = ()
    warning: str = ""  # That the end is near.


class KeyLine(ScreenPart, frozen=True):
    """A line of the key, of a score or of the rules in brief."""

    name: str
    text: str = ""
    picture: Picture | None = None
    points: str = ""
    diagram: Picture | None = None  # A wide picture of the rule, above its words.
    about: str = ""


class BoardCaption(ScreenPart, frozen=True):
    """What goes with a sheet or a sky that the viewer may see."""

    seat: int
    name: str
    title: str = ""
    score: str = ""
    words: tuple[str, ...] = ()
    gain: str = ""  # What the newest piece earned. With it, that piece is marked out.
    face: Picture | None = None  # A bot's.


class Finale(ScreenPart, frozen=True):
    """The last reveal, which stays in front of the screen until the viewer goes on."""

    status: str
    why: str
    onward: str


class ResultLine(ScreenPart, frozen=True):
    key: str
    name: str
    points: tuple[int, ...]  # By seat.
    about: str = ""
    prize: bool = False  # An objective or a mission, and no whole category.


class Spotlight(ScreenPart, frozen=True):
    """One player's turn on the whole screen, while their lines are counted up to their total."""

    seat: int
    name: str
    face: Picture | None
    place: int  # From 1.
    place_name: str
    total: int
    lines: tuple[KeyLine, ...]
    wins: bool
    seconds: float


class Results(ScreenPart, frozen=True):
    headline: str
    winners: tuple[int, ...]
    lines: tuple[ResultLine, ...]
    counting: str  # The line while the scores are counted up.
    skip: str
    total: str
    reviewing: str  # The line while the coach works.
    spotlights: tuple[Spotlight, ...] = ()  # In the order in which they are shown: the winner's is last.


class ScoreChart(ScreenPart, frozen=True):
    title: str
    rounds: tuple[int, ...]
    totals: tuple[tuple[int, ...], ...]  # By seat, then by round.
    last: str  # Names the last round.
    described: str


class Cue(ScreenPart, frozen=True):
    """A sound. A front end plays it once, when it first meets this occasion."""

    sound: str
    occasion: str
    delay: float = 0  # Seconds.


class ThrownDie(ScreenPart, frozen=True):
    die: str
    face: int
    home: str  # The option of the card that it becomes, or else its own name.
    aside: float = 0  # In widths of a die from the middle of its card, which it may share.


class Tumble(ScreenPart, frozen=True):
    """A throw. A front end plays it when the occasion changes, but not on its first screen."""

    occasion: str
    dice: tuple[ThrownDie, ...]
    seconds: float
    mirrored: bool  # Thrown from the right.


class Screen(ScreenPart, frozen=True, kw_only=True):
    kind: str  # Which screen it is, and so of which type `body` is.
    status: str = ""  # Where the game stands.
    line: str = ""  # Who does what next.
    tone: Tone = ""
    mine: bool = False  # Whether the table waits for this viewer.
    score: str = ""
    actions: tuple[Action, ...] = ()
    menu: tuple[Action, ...] = ()
    studio: tuple[Action, ...] = ()  # The ways into it.
    notices: tuple[Notice, ...] = ()
    lesson: str = ""  # In a guided game.
    news: tuple[str, ...] = ()
    goals: Goals | None = None
    key: tuple[KeyLine, ...] = ()
    rules: tuple[KeyLine, ...] = ()  # How to play, in brief.
    earned: tuple[KeyLine, ...] = ()  # The viewer's score, line by line.
    earned_title: str = ""
    captions: tuple[BoardCaption, ...] = ()
    finale: Finale | None = None
    results: Results | None = None
    cues: tuple[Cue, ...] = ()
    tumble: Tumble | None = None
    body: ScreenPart | None = None

    def action(self, key: str) -> Action | None:
        return next((action for action in (*self.actions, *self.menu) if action.key == key), None)
