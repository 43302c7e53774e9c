"""What a player can do while they draw, and the turn that each command leads to."""

import itertools
from typing import Annotated

from msgspec import Meta

from cosmos_gui.core.game import Coordinate, Move
from cosmos_gui.core.painting import Colour
from cosmos_gui.ink import pen
from cosmos_gui.ink.strokes import rounded
from cosmos_gui.paint.inks import read_ink
from cosmos_gui.present.commands import Command, PassCommand, Word, not_now
from cosmos_gui.universe.drawing import guides
from cosmos_gui.universe.drawing.held import MOST_INK, Tool
from cosmos_gui.universe.drawing.turn import Turn
from cosmos_gui.universe.engine.moves import Point

Spot = tuple[Coordinate, Coordinate]
Length = Annotated[float, Meta(ge=0.001, le=50)]
FINGER = 1.5  # A handle is this much larger for a finger than for a mouse.
USUAL_PIXEL = 0.2
_ON_INK = 7  # Pixels within which a tap is on a stroke, and no dot.
_MOST_SWEEPS = 24


class Touch(Command, frozen=True, kw_only=True):
    """A page does not wait for answers, so each of its commands says which `tool` it holds, and where."""

    tool: Tool | None = None
    big: bool | None = None
    pixel: Length = USUAL_PIXEL  # The size of one, in the units of the sheet or the big area.

    def answers(self, prompt: str) -> bool:
        """A restart forgets a prompt's count of take-backs, and must not cost the strokes on their way."""
        return self.prompt.rpartition("/")[0] == prompt.rpartition("/")[0]


class PickCard(Touch, frozen=True, tag="pick"):
    option: Word


class UseTool(Touch, frozen=True, tag="use"):
    pass


class AddStroke(Touch, frozen=True, tag="sketch"):
    points: Annotated[tuple[Point, ...], Meta(min_length=1, max_length=MOST_INK)]
    tap: bool = False


class EraseStrokes(Touch, frozen=True, tag="erase"):
    points: Annotated[tuple[Spot, ...], Meta(min_length=1, max_length=_MOST_SWEEPS)]
    reach: Length


class ShowSheet(Touch, frozen=True, tag="place_it"):
    pass


class PlaceDrawing(Touch, frozen=True, tag="place"):
    """The drawing goes somewhere, or with `handle` the handle that is there does."""

    at: Spot
    handle: Spot | None = None
    live: bool = False  # Still under the finger.
    dragged: bool = False  # And not tapped.


class Steer(Touch, frozen=True, tag="steer"):
    """From the keyboard. The first press puts the drawing, or the key's picture, in a snug place."""

    by: Spot = (0, 0)
    scale: Annotated[float, Meta(ge=0.5, le=2)] = 1
    degrees: Annotated[float, Meta(ge=-180, le=180)] = 0
    end: bool = False  # Moves only the end of a trail or a belt.


class Retag(Touch, frozen=True, tag="retag"):
    """Read the strokes of one `label`, or the one `at` a point, in the next way."""

    label: Annotated[int, Meta(ge=0, le=99)] = 0
    at: Spot | None = None
    reach: Length = 1


class Dip(Touch, frozen=True, tag="dip"):
    ink: Word  # See `paint.inks`.


class DipColour(Touch, frozen=True, tag="dip_colour"):
    colour: Colour


class Shade(Touch, frozen=True, tag="shade"):
    on: bool


class UndoStroke(Touch, frozen=True, tag="undo"):
    pass


class RedoStroke(Touch, frozen=True, tag="redo"):
    pass


class ClearDrawing(Touch, frozen=True, tag="clear"):
    pass


class MakeItFit(Touch, frozen=True, tag="mend"):
    pass


class TakeSuggestion(Touch, frozen=True, tag="take_suggestion"):
    pass


class Settle(Command, frozen=True, tag="settle"):
    """The player has paused, so there is time for one slow step."""


class FinishDrawing(Command, frozen=True, tag="done"):
    pass


COMMANDS = (
    PickCard
    | UseTool
    | AddStroke
    | EraseStrokes
    | ShowSheet
    | PlaceDrawing
    | Steer
    | Retag
    | Dip
    | DipColour
    | Shade
    | UndoStroke
    | RedoStroke
    | ClearDrawing
    | MakeItFit
    | TakeSuggestion
    | Settle
    | FinishDrawing
)


def act(turn: Turn, command: Command) -> tuple[Turn, Move | None]:
    match command:
        case PassCommand():
            return turn, turn.passing
        case FinishDrawing():
            turn = turn.finish()
            return turn, turn.move
        case Settle():
            return _settled(turn), None
        case Touch():
            return _touched(_holding_tool(turn, command), command), None
    raise not_now()


def unsurveyed(turn: Turn) -> list[str]:
    """The picked card first."""
    left = (option for option in turn.view.offers if option not in turn.prospects)
    return sorted(left, key=lambda option: option != turn.option)


def _settled(turn: Turn) -> Turn:
    if turn.wants_hint:
        return turn.hinted()
    return turn.surveyed(options[:1]) if (options := unsurveyed(turn)) else turn


def _holding_tool(turn: Turn, command: Touch) -> Turn:
    if isinstance(command, PickCard):
        turn = turn.pick(command.option)
    tool, big = command.tool or turn.tool, turn.big if command.big is None else command.big
    if command.tool is None and big and tool not in ("sketch", "erase"):
        tool = "sketch"
    changed = isinstance(command, UseTool) or (tool, big) != (turn.tool, turn.big)
    return turn.use(tool, big) if changed else turn


def _touched(turn: Turn, command: Touch) -> Turn:
    match command:
        case AddStroke():
            return _sketched(turn, command)
        case EraseStrokes():
            erase = Turn.erase_big if turn.drawing_big else Turn.erase
            erased = turn
            for start, end in itertools.pairwise((command.points[0], *command.points)):
                erased = erase(erased, start, end, command.reach)
            # One sweep is one step to undo.
            return turn.keep(erased.kept)
        case ShowSheet():
            return turn.show_sheet()
        case PlaceDrawing():
            return _placed(turn.show_sheet() if turn.big else turn, command)
        case Steer():
            return _steered(turn, command)
        case Retag():
            if command.at:
                return turn.tap(command.at, command.reach)
            labels = guides.labels(turn)
            return turn.retag_all(labels[command.label].lines) if command.label < len(labels) else turn
        case Dip():
            return turn.dip(command.ink)
        case DipColour():
            return turn.dip(read_ink(turn.ink)._replace(colour=command.colour).spelled())
        case Shade():
            return turn.shade(command.on)
        case UndoStroke():
            return turn.undo()
        case RedoStroke():
            return turn.redo()
        case ClearDrawing():
            return turn.clear()
        case MakeItFit():
            return turn.mend()
        case TakeSuggestion() if turn.ghost:
            return turn.take(turn.ghost.move)
    return turn


def _sketched(turn: Turn, command: AddStroke) -> Turn:
    stroke = rounded(pen.tidied(command.points, command.pixel))
    if turn.big:
        return turn.sketch_big(stroke)
    if turn.tool == "doodle":
        return turn.doodle(stroke)
    misread = turn.line_at(stroke[0], _ON_INK * command.pixel) if command.tap else None
    return turn.sketch(stroke) if misread is None else turn.retag(misread)


def _placed(turn: Turn, command: PlaceDrawing) -> Turn:
    if command.handle:
        turn = turn.pulled(command.handle, command.at, command.pixel * FINGER)
    elif command.live or command.dragged:
        turn = turn.carried(command.at)
    else:
        return turn.put(command.at)
    return turn if command.live else turn.dropped()


def _steered(turn: Turn, command: Steer) -> Turn:
    placed, turn = not turn.kept.empty, turn.show_sheet()
    if not placed:
        return turn.tuck()
    if command.end:
        return turn.move_end(*command.by)
    still = (command.by, command.scale, command.degrees) == ((0, 0), 1, 0)
    return turn if still else turn.adjust(*command.by, command.scale, command.degrees)
