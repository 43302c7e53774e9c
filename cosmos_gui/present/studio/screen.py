"""What a painter is told and offered."""

from typing import Any

from cosmos_gui.core.painting import LONGEST_NAME, Brush, PaintTool
from cosmos_gui.core.words import tr
from cosmos_gui.host.game.snapshot import Snapshot
from cosmos_gui.paint.brushes import WIDTHS, palette, tool_names
from cosmos_gui.paint.inks import INK_TOOLS
from cosmos_gui.present.screen import Action, Screen, ScreenPart
from cosmos_gui.present.studio import commands
from cosmos_gui.present.studio.commands import Spot, StudioTool
from cosmos_gui.present.studio.crafts import CRAFTS, CraftWords
from cosmos_gui.present.studio.occasions import ground_of, occasion_of
from cosmos_gui.present.studio.paint_box import Swatch, WidthChoice, swatches, width_choices
from cosmos_gui.present.studio.state import Studio, name_at
from cosmos_gui.present.studio.touches import about_touches

# Once a move is due, a front end leaves when the hand has rested for so many seconds, and no name is open.
LEAVE_AFTER = 2.0


class NameTag(ScreenPart, frozen=True):
    name: str
    at: Spot


class Naming(ScreenPart, frozen=True):
    """The question that `GiveName` answers."""

    question: str
    name: str
    at: Spot
    longest: int


class BrushWidths(ScreenPart, frozen=True):
    widths: tuple[float, ...]
    step: int  # Which is chosen.


class StudioScreen(ScreenPart, frozen=True, kw_only=True):
    title: str
    line: str  # What the game is doing meanwhile.
    tip: str  # How the tool in hand is used.
    due: bool  # The table waits for this seat's move.
    pressing: bool  # The line matters more than the tip, where there is room for only one.
    leave_after: float = LEAVE_AFTER
    actions: tuple[Action, ...]  # The last one leaves. Any other is the game's own, such as Roll.
    tool: StudioTool
    colour: str
    brush: Brush | None
    # Of each tool that draws a line, so that a page can paint before the laptop has answered.
    brushes: dict[PaintTool, BrushWidths]
    tools: tuple[Action, ...]
    widths: tuple[WidthChoice, ...]
    colours: tuple[Swatch, ...]
    recent: tuple[Swatch, ...]
    any_colour: str  # Names the control that leads to `ChooseColour`.
    undo: Action
    redo: Action
    names: tuple[NameTag, ...]
    naming: Naming | None


def studio_screen(snapshot: Snapshot[Any], studio: Studio, screen: Screen) -> StudioScreen | None:
    """`screen` is the same seat's."""
    seat, brush = snapshot.seat, studio.brush
    if seat is None or not studio.open:
        return None
    paint, ground = snapshot.players[seat].paint, ground_of(snapshot, seat)
    occasion, words = occasion_of(snapshot, seat), CRAFTS[snapshot.game.name].words()
    title, line, leave = words.title, screen.line, tr("Back to the game")
    if occasion == "touches":
        title, line, leave = tr("Finishing touches"), about_touches(), tr("Ready to vote")
    elif occasion == "finished":
        line, leave = tr("Paint as long as you like. The result never changes."), tr("Done")
    elif not occasion:
        line = tr("It is your move. Finish your stroke: all your paint is kept.")
    rolls = tuple(a for a in screen.actions if a.key == "roll" and occasion == "waiting" and screen.mine)
    naming = None
    if studio.naming:
        old = name_at(ground, paint, studio.naming)
        question = (
            tr("What is it called?") if ground.thing_at(studio.naming) else tr("Name this part of the sky")
        )
        naming = Naming(question, old.name if old else "", studio.naming, LONGEST_NAME)
    names, tips = _names(), _tips(words)
    return StudioScreen(
        title=title,
        line=line,
        tip=tips[studio.tool],
        due=not occasion,
        pressing=not occasion or (not studio.undos if occasion == "touches" else screen.mine),
        actions=(
            *rolls,
            Action("leave studio", leave, commands.LeaveStudio(), primary=occasion != "waiting"),
        ),
        tool=studio.tool,
        colour=studio.colour,
        brush=brush,
        brushes={tool: BrushWidths(WIDTHS[tool], studio.step_of(tool)) for tool in INK_TOOLS},
        tools=tuple(
            Action(
                f"paint:{tool}",
                name,
                commands.ChooseTool(tool),
                about=tips[tool],
                icon=tool,
                on=tool == studio.tool,
            )
            for tool, name in names.items()
        ),
        widths=width_choices(brush.tool, studio.step_of(brush.tool), commands.ChooseWidth) if brush else (),
        colours=swatches("colour", palette(), studio.colour, commands.ChooseColour),
        recent=swatches("recent", studio.recent, studio.colour, commands.ChooseColour),
        any_colour=tr("Any colour"),
        undo=Action("paint undo", tr("Undo"), commands.UndoPaint(), enabled=bool(studio.undos), icon="undo"),
        redo=Action("paint redo", tr("Redo"), commands.RedoPaint(), enabled=bool(studio.redos), icon="redo"),
        names=tuple(NameTag(name.name, (round(x, 1), round(y, 1))) for name, (x, y) in ground.named(paint)),
        naming=naming,
    )


def _names() -> dict[StudioTool, str]:
    names: dict[StudioTool, str] = dict(tool_names().items())
    # Translators: "Name" is the tool that gives something a name.
    return names | {"eraser": tr("Eraser"), "name": tr("Name")}


def _tips(words: CraftWords) -> dict[StudioTool, str]:
    return {
        "pen": words.pen_tip,
        "pencil": tr("A line with grain. Tilt a pen to shade."),
        "glow": tr("Soft light. Go over it again to make it brighter."),
        "stardust": tr("Scatter small stars."),
        "fill": tr("Tap a part that lines enclose."),
        "eraser": tr("Cross strokes to remove them, or tap the one on top. Only paint is erased."),
        "name": words.name_tip,
    }
