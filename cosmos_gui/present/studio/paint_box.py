"""The brushes, widths and colours on offer, in the studio and in a turn."""

from collections.abc import Callable, Iterable

from cosmos_gui.core.painting import PaintTool
from cosmos_gui.core.words import tr
from cosmos_gui.paint.brushes import WIDTHS, palette
from cosmos_gui.present.commands import Command
from cosmos_gui.present.screen import Action, ScreenPart


class WidthChoice(ScreenPart, frozen=True):
    width: float  # Millimetres.
    choose: Action


class Swatch(ScreenPart, frozen=True):
    colour: str
    name: str  # Of the colour alone.
    choose: Action


def width_choices(
    tool: PaintTool, chosen: int, choosing: Callable[[int], Command]
) -> tuple[WidthChoice, ...]:
    # Translators: the four widths of a brush.
    names = tr("Fine"), tr("Medium"), tr("Broad"), tr("Widest")
    return tuple(
        WidthChoice(width, Action(f"width:{step}", name, choosing(step), on=step == chosen))
        for step, (name, width) in enumerate(zip(names, WIDTHS[tool]))
    )


def swatches(
    key: str, colours: Iterable[str], chosen: str, choosing: Callable[[str], Command]
) -> tuple[Swatch, ...]:
    names = palette()
    named = ((colour, names.get(colour, colour)) for colour in colours)
    return tuple(
        Swatch(colour, name, Action(f"{key}:{at}", name, choosing(colour), on=colour == chosen))
        for at, (colour, name) in enumerate(named)
    )
