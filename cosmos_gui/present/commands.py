"""What a click or a POST asks for. These are every game's; each game's presenter adds its own."""

from typing import Annotated

from msgspec import Meta, Struct

from cosmos_gui.core.game import Refused
from cosmos_gui.core.words import tr

Word = Annotated[str, Meta(max_length=80)]


class Command(Struct, frozen=True, tag_field="do", kw_only=True, omit_defaults=True):
    """A page gives the `prompt` of the screen on which the command was made."""

    prompt: Annotated[str, Meta(max_length=200)] = ""

    def answers(self, prompt: str) -> bool:
        return self.prompt == prompt


class AnyTimeCommand(Command, frozen=True):
    """It is no answer to a decision, so it is never stale."""

    def answers(self, prompt: str) -> bool:
        return True


class RollCommand(Command, frozen=True, tag="roll"):
    pass


class PassCommand(Command, frozen=True, tag="pass"):
    pass


class TakeBackCommand(Command, frozen=True, tag="take_back"):
    pass


class PeekCommand(Command, frozen=True, tag="look"):
    pass


class SuggestCommand(Command, frozen=True, tag="suggest"):
    """Ask the coach. It is slow, so the window does the asking on another thread."""


class NudgeCommand(Command, frozen=True, tag="nudge"):
    pass


class HurryCommand(AnyTimeCommand, frozen=True, tag="hurry"):
    pass


class TitleCommand(AnyTimeCommand, frozen=True, tag="title"):
    title: Word


class ReviewCommand(AnyTimeCommand, frozen=True, tag="review"):
    pass


class HintsCommand(AnyTimeCommand, frozen=True, tag="hints"):
    """One phone's own choice, in place of the laptop's setting."""

    on: bool


SeatCommand = (
    RollCommand
    | PassCommand
    | TakeBackCommand
    | PeekCommand
    | SuggestCommand
    | NudgeCommand
    | HurryCommand
    | TitleCommand
    | ReviewCommand
    | HintsCommand
)


class SkipCommand(Command, frozen=True, tag="skip"):
    seat: int


class ConsentCommand(Command, frozen=True, tag="consent"):
    seat: int
    agreed: bool


class PauseClockCommand(Command, frozen=True, tag="pause_clock"):
    paused: bool


class LaptopRollCommand(Command, frozen=True, tag="laptop_roll"):
    """For `real` dice, the window first asks for their faces."""

    dice: tuple[str, ...]
    real: bool


class CorrectRollCommand(Command, frozen=True, tag="correct_roll"):
    """The window asks for the faces again."""


def not_now() -> Refused:
    return Refused("stale", tr("That cannot be done just now."))
