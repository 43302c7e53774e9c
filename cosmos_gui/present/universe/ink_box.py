"""The brushes and colours of a turn. They change how a drawing looks, and never its verdict."""

import functools

from cosmos_gui.core.words import language, tr
from cosmos_gui.paint.brushes import palette, tool_names
from cosmos_gui.paint.inks import INK_TOOLS, TurnInk, read_ink
from cosmos_gui.paint.named_inks import NAMED_INKS
from cosmos_gui.present.screen import Action, ScreenPart
from cosmos_gui.present.studio.paint_box import Swatch, WidthChoice, width_choices
from cosmos_gui.present.studio.state import RECENT
from cosmos_gui.present.universe.drawing_commands import Dip
from cosmos_gui.universe.drawing.turn import Turn

# Midnight would hide a line on the night sky.
_TOO_DARK = "#070a1c"


class InkBox(ScreenPart, frozen=True):
    colour: str  # Of the line that would be drawn now.
    tools: tuple[Action, ...]
    widths: tuple[WidthChoice, ...]
    colours: tuple[Swatch, ...]
    own: Swatch  # The object's own colour.
    recent: tuple[Swatch, ...]
    any_colour: str  # Names the control that leads to `DipColour`.


def ink_box(turn: Turn) -> InkBox:
    own = NAMED_INKS["silver"] if turn.tool == "doodle" else turn.draft.kind.colour
    sheet = turn.draft.sheet
    inks = [*(doodle.ink for doodle in sheet.doodles), *(placed.ink for placed in sheet.objects), turn.ink]
    used = (read_ink(spelled).colour for spelled in reversed(inks))
    recent = [colour for colour in dict.fromkeys(used) if colour][:RECENT]
    return _box(read_ink(turn.ink), own, tuple(recent), language())


@functools.lru_cache(maxsize=64)
def _box(ink: TurnInk, own: str, recent: tuple[str, ...], spoken: str) -> InkBox:
    """It is wanted after every touch, and seldom changes."""
    names = {colour: tr("Ink: {colour}", colour=name) for colour, name in palette().items()} | _named()
    names.pop(_TOO_DARK)
    alone = palette() | {NAMED_INKS["silver"]: tr("Silver"), "": tr("Its own")}

    def swatch(key: str, colour: str, name: str) -> Swatch:
        dip = Dip(ink._replace(colour=colour).spelled())
        return Swatch(
            colour or own, alone.get(colour, colour), Action(key, name, dip, on=colour == ink.colour)
        )

    return InkBox(
        ink.colour or own,
        tuple(
            Action(
                f"brush:{tool}", name, Dip(ink._replace(tool=tool).spelled()), icon=tool, on=tool == ink.tool
            )
            for tool, name in tool_names().items()
            if tool in INK_TOOLS
        ),
        width_choices(ink.tool, ink.step, lambda step: Dip(ink._replace(step=step).spelled())),
        tuple(swatch(f"colour:{at}", *named) for at, named in enumerate(names.items())),
        swatch("own colour", "", tr("Ink: the object's own colour")),
        tuple(swatch(f"recent:{at}", colour, names.get(colour, colour)) for at, colour in enumerate(recent)),
        tr("Any colour"),
    )


def _named() -> dict[str, str]:
    return {
        NAMED_INKS["gold"]: tr("Ink: gold"),
        NAMED_INKS["rose"]: tr("Ink: rose"),
        NAMED_INKS["sky"]: tr("Ink: sky"),
        NAMED_INKS["mint"]: tr("Ink: mint"),
        NAMED_INKS["violet"]: tr("Ink: violet"),
        NAMED_INKS["silver"]: tr("Ink: silver"),
    }
