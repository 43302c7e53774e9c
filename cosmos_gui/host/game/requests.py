"""Who speaks to the host, and what they may ask."""

from msgspec import Struct

from cosmos_gui.core.game import Move, Shape, Throw
from cosmos_gui.twinkle.editor.score_pad import ScorePad


class Seat(Struct, frozen=True, tag="seat"):
    number: int


class Laptop(Struct, frozen=True, tag="laptop"):
    """The laptop, which everybody can see, and which speaks for the whole table."""


LAPTOP = Laptop()
Viewer = Seat | Laptop


class Request(Struct, frozen=True):
    """`prompt` is that of the snapshot which it answers. A repeated `id` is answered as before.

    Requests that one event of a phone's leads to have that event's id, then a slash and a number.
    """

    prompt: str
    id: str


class PlayRequest(Request, frozen=True):
    """A seat's own move or throw. From the laptop, a throw of the app's dice or a move of the table's."""

    choice: Move | Throw


class TakeBack(Request, frozen=True):
    """A seat's own last move. If that needs consent, the laptop is asked for it."""


class Peek(Request, frozen=True):
    """A seat that has moved asks to see what its rivals have done so far."""


class Hold(Request, frozen=True):
    """Keep what is in hand, in secret, until this decision is made."""

    held: str


class Restyle(Request, frozen=True):
    """A seat changes what is no move. Any prompt will do."""

    title: str | None = None
    shape: Shape | None = None
    photo: str | None = None


class Redo(Request, frozen=True):
    """Play again what this sender last took back."""


class Hurry(Request, frozen=True):
    """No more pauses, until a person has to choose. Any prompt will do."""


class Nudge(Request, frozen=True):
    """Whoever waits reminds the last one to move."""


class PauseClock(Request, frozen=True):
    """The laptop stops the clock, or starts it again. Any prompt will do."""

    paused: bool


class EnterDice(Request, frozen=True):
    faces: dict[str, int]


class CorrectRoll(Request, frozen=True):
    faces: dict[str, int]


class Skip(Request, frozen=True):
    seat: int


class Undo(Request, frozen=True):
    """The table has agreed to drop the last choice, whoever made it, and all that followed."""


class Consent(Request, frozen=True):
    """The table's answer to a seat that wants its move back."""

    seat: int
    agreed: bool


class EditSky(Request, frozen=True):
    """A seat's own sky becomes what it is on `pad`, and `held` is what its pencil then has in hand."""

    pad: ScorePad
    held: str = ""


class EditScorePad(Request, frozen=True):
    """The laptop may change anything on a score pad."""

    pad: ScorePad


class ChooseMissions(Request, frozen=True):
    """Anybody at a score pad says which missions were in play."""

    missions: tuple[str, ...]


class Finish(Request, frozen=True):
    """Anybody at a score pad asks who won. It then takes no more dice."""


class Reopen(Request, frozen=True):
    """The laptop goes back to the skies of a finished score pad."""


class Accepted(Struct, frozen=True):
    pass
