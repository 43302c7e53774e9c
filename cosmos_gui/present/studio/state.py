"""One painter's tools and undo, and what each command does to them."""

import math
import secrets
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from cosmos_gui.core.game import Refused
from cosmos_gui.core.painting import Brush, GivenName, PaintStroke, PaintTool, PlayerPaint
from cosmos_gui.core.words import tr
from cosmos_gui.host.game.paint import FinishTouches, Repaint
from cosmos_gui.host.game.requests import Request
from cosmos_gui.host.game.snapshot import Snapshot
from cosmos_gui.paint.brushes import WIDTHS
from cosmos_gui.paint.changes import PaintChange, between, changed
from cosmos_gui.paint.grounds import Ground
from cosmos_gui.present.commands import not_now
from cosmos_gui.present.studio import commands
from cosmos_gui.present.studio.commands import Spot, StudioCommand, StudioTool
from cosmos_gui.present.studio.crafts import CRAFTS
from cosmos_gui.present.studio.occasions import Occasion, ground_of, occasion_of

RECENT = 4
_MOST_UNDONE = 200
_NAME_REACH = 5  # Millimetres.


class Studio(Struct, frozen=True, kw_only=True):
    open: bool = False
    tool: StudioTool = "pen"
    colour: str = Brush().colour
    steps: dict[PaintTool, int] = {}  # Each brush keeps its own width.
    recent: tuple[str, ...] = ()  # The colours last painted with, the latest first.
    naming: Spot | None = None
    undos: tuple[PaintChange, ...] = ()
    redos: tuple[PaintChange, ...] = ()
    occasion: Occasion = ""

    @property
    def brush(self) -> Brush | None:
        """None for a tool that draws no line."""
        if self.tool in ("fill", "eraser", "name"):
            return None
        return Brush(self.tool, self.colour, WIDTHS[self.tool][self.step_of(self.tool)])

    def step_of(self, tool: PaintTool) -> int:
        return self.steps.get(tool, 1)


def new_id() -> str:
    return secrets.token_hex(5)


def following(studio: Studio, snapshot: Snapshot[Any]) -> Studio:
    """Finishing touches open the studio by themselves."""
    occasion = "" if snapshot.seat is None else occasion_of(snapshot, snapshot.seat)
    if occasion == studio.occasion:
        return studio
    return replace(studio, occasion=occasion, open=studio.open or occasion == "touches")


def act(
    snapshot: Snapshot[Any], studio: Studio, command: StudioCommand, request_id: str = ""
) -> tuple[Studio, Request | None]:
    """Keep the new studio only if the host accepts the request. Raises `Refused`."""
    seat, studio = snapshot.seat, following(studio, snapshot)
    if seat is None or (isinstance(command, commands.OpenStudio) and not studio.occasion):
        raise not_now()
    match command:
        case commands.OpenStudio():
            return replace(studio, open=True), None
        case commands.LeaveStudio():
            ready = FinishTouches(snapshot.prompt, request_id) if studio.occasion == "touches" else None
            return replace(studio, open=False, naming=None), ready
        case commands.ChooseTool():
            return replace(studio, tool=command.tool, naming=None), None
        case commands.ChooseWidth():
            step = {studio.brush.tool: command.step} if studio.brush else {}
            return replace(studio, steps=studio.steps | step), None
        case commands.ChooseColour():
            tool = "pen" if studio.tool in ("eraser", "name") else studio.tool
            return replace(studio, colour=command.colour, tool=tool, naming=None), None
        case commands.PickToName():
            return replace(studio, naming=command.at), None
    paint = snapshot.players[seat].paint
    studio, change = _repainted(studio, command, ground_of(snapshot, seat), paint)
    shape = CRAFTS[snapshot.game.name].held_still(snapshot, seat) if change.strokes else None
    return studio, None if change == PaintChange() else Repaint(snapshot.prompt, request_id, change, shape)


def _repainted(
    studio: Studio, command: StudioCommand, ground: Ground, paint: PlayerPaint
) -> tuple[Studio, PaintChange]:
    undos, redos = studio.undos, studio.redos
    if isinstance(command, commands.UndoPaint) and undos:
        return replace(studio, undos=undos[:-1], redos=(*redos, _undoing(paint, undos[-1]))), undos[-1]
    if isinstance(command, commands.RedoPaint) and redos:
        return replace(studio, redos=redos[:-1], undos=(*undos, _undoing(paint, redos[-1]))), redos[-1]
    change = _change(command, ground, paint)
    undo, studio = _undoing(paint, change), replace(studio, naming=None)
    if undo == PaintChange():
        return studio, undo
    recent = tuple(dict.fromkeys((*(stroke.brush.colour for stroke in change.strokes), *studio.recent)))
    return replace(studio, undos=(*undos, undo)[-_MOST_UNDONE:], redos=(), recent=recent[:RECENT]), change


def _undoing(paint: PlayerPaint, change: PaintChange) -> PaintChange:
    return between(changed(paint, change), paint)


def _change(command: StudioCommand, ground: Ground, paint: PlayerPaint) -> PaintChange:
    match command:
        case commands.PaintLine():
            return PaintChange((ground.stroke(command.id, command.brush, command.points),))
        case commands.FillPart():
            if (filled := ground.fill(command.id, command.colour, command.at, paint)) is None:
                raise Refused("not_available", tr("That part is open. Close it with the pen, then fill it."))
            return PaintChange((filled,))
        case commands.ErasePaint():
            return PaintChange(remove=tuple(stroke.id for stroke in _rubbed(command, ground, paint)))
        case commands.GiveName():
            old = name_at(ground, paint, command.at)
            if not command.name.strip():
                return PaintChange(remove=(old.id,) if old else ())
            new = ground.name(new_id(), command.name, command.at)
            return PaintChange(names=(replace(old, name=new.name) if old else new,))
    return PaintChange()


def _rubbed(command: commands.ErasePaint, ground: Ground, paint: PlayerPaint) -> list[PaintStroke]:
    """A wash under a line is spared, unless it is all that the eraser meets."""
    met = ground.touched(paint, [(point[0], point[1]) for point in command.points], command.reach)
    if len(command.points) == 1:
        return met[:1]
    return [stroke for stroke in met if stroke.brush.tool not in ("fill", "glow")] or met


def name_at(ground: Ground, paint: PlayerPaint, at: Spot) -> GivenName | None:
    if thing := ground.thing_at(at):
        return next((name for name in paint.names if name.on == thing), None)
    near = (name for name in paint.names if not name.on and math.dist(name.at, at) <= _NAME_REACH)
    return min(near, key=lambda name: math.dist(name.at, at), default=None)
