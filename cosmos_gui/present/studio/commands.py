"""What a painter asks for. None is ever stale, so a new roll costs no stroke. Places are in millimetres."""

from typing import Annotated, Literal

from msgspec import Meta

from cosmos_gui.core.painting import Brush, Colour, Millimetres, PaintId, PaintTool, Width
from cosmos_gui.present.commands import AnyTimeCommand

StudioTool = PaintTool | Literal["eraser", "name"]
Spot = tuple[Millimetres, Millimetres]
# Each is x and y, then perhaps pressure and tilt from 0 to 1.
Touches = Annotated[
    tuple[Annotated[tuple[Millimetres, ...], Meta(min_length=2, max_length=4)], ...],
    Meta(min_length=1, max_length=20_000),
]


class OpenStudio(AnyTimeCommand, frozen=True, tag="open_studio"):
    seat: int  # Tells the window whose. A phone has only its own.


class LeaveStudio(AnyTimeCommand, frozen=True, tag="leave_studio"):
    """During finishing touches it also says that the seat is ready to vote."""


class ChooseTool(AnyTimeCommand, frozen=True, tag="paint_tool"):
    tool: StudioTool


class ChooseWidth(AnyTimeCommand, frozen=True, tag="paint_width"):
    step: Annotated[int, Meta(ge=0, le=3)]


class ChooseColour(AnyTimeCommand, frozen=True, tag="paint_colour"):
    colour: Colour


class PaintLine(AnyTimeCommand, frozen=True, tag="paint_line"):
    """It stays inside the object on which it starts. Its `id` seeds its grain."""

    id: PaintId
    brush: Brush
    points: Touches


class FillPart(AnyTimeCommand, frozen=True, tag="paint_fill"):
    id: PaintId
    colour: Colour
    at: Spot


class ErasePaint(AnyTimeCommand, frozen=True, tag="paint_rub"):
    """A single point takes only the uppermost stroke."""

    points: Touches
    reach: Width = 1.0


class PickToName(AnyTimeCommand, frozen=True, tag="paint_pick"):
    """Asks for `StudioScreen.naming`. With no place, it puts the question away."""

    at: Spot | None = None


class GiveName(AnyTimeCommand, frozen=True, tag="paint_name"):
    """An empty name removes the one that is there."""

    at: Spot
    name: Annotated[str, Meta(max_length=1000)]


class UndoPaint(AnyTimeCommand, frozen=True, tag="paint_undo"):
    pass


class RedoPaint(AnyTimeCommand, frozen=True, tag="paint_redo"):
    pass


StudioCommand = (
    OpenStudio
    | LeaveStudio
    | ChooseTool
    | ChooseWidth
    | ChooseColour
    | PaintLine
    | FillPart
    | ErasePaint
    | PickToName
    | GiveName
    | UndoPaint
    | RedoPaint
)
