"""The tools beside a sheet: a few in view, each with its name, and the rest in a menu."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRectF

from cosmos_gui.art.easel import CENTRE, Easel
from cosmos_gui.art.icons import paint_icon
from cosmos_gui.art.theme import INKS
from cosmos_gui.core.words import label, tr
from cosmos_gui.present.screen import Action
from cosmos_gui.present.universe.drawing_commands import Dip
from cosmos_gui.ui.universe.drawing.canvas import Canvas
from cosmos_gui.ui.widgets.layout import stack
from cosmos_gui.ui.widgets.panel import Entries, Panel
from cosmos_gui.ui.widgets.tile import Tile

WIDTH = 72
_PLACES = 8
LETTERS = {
    "tool:sketch": "s",
    "tool:pad": "b",
    "tool:drag": "p",
    "tool:doodle": "d",
    "tool:erase": "e",
    "mend": "f",
}


def build(
    panel: Panel,
    box: QRectF,
    canvas: Canvas,
    tools: Sequence[Action],
    more: Entries,
    urgent: Action | None = None,
) -> None:
    """The `urgent` tool comes last, so that the others never move."""
    do, cells = canvas.hand.do, iter(stack(box, _PLACES, 62, 4))
    inks = {tr("Ink: {colour}", colour=label(ink).lower()): ink for ink in INKS}
    entries: Entries = [
        *more,
        (tr("Zoom in"), partial(canvas.zoom, 1.6)),
        (tr("Zoom out"), partial(canvas.zoom, 1 / 1.6)),
        (tr("Ink: the object's own colour"), partial(do, Dip(""))),
        *((text, partial(do, Dip(ink))) for text, ink in inks.items()),
    ]
    swatches = {text: panel.shell.settings.theme.ink(INKS[ink]) for text, ink in inks.items()}

    def add(key: str, icon: str, name: str, about: str, press: Callable[[], object], on: bool | None) -> None:
        painting = partial(_paint, icon, name, bool(urgent and key == urgent.key))
        tile = panel.tile(key, next(cells), painting, name, about, press, look=(name, on))
        tile.setCheckable(on is not None)
        tile.setChecked(bool(on))

    def offer(tool: Action) -> None:
        about = tr("{about} Key: {letter}", about=tool.about, letter=LETTERS[tool.key].upper())
        add(tool.key, tool.icon, tool.text, about, partial(do, tool.command), tool.on)

    for tool in tools:
        offer(tool)
    add(
        "whole",
        "whole",
        tr("See all"),
        tr("Show the whole sheet. A card takes you back."),
        canvas.show_all,
        None,
    )
    menu = partial(panel.pop_up, "tools", entries, swatches)
    add("tools", "more", tr("Tools"), tr("Ink, zoom, free space and the key."), menu, None)
    if urgent:
        offer(urgent)


def _paint(icon: str, name: str, urgent: bool, easel: Easel, box: QRectF, tile: Tile) -> None:
    theme, on = easel.theme, tile.isChecked()
    ink = theme.table if on else theme.accent if urgent else theme.text
    if on or urgent or tile.lit:
        easel.box(box, theme.text if on else theme.raised, None if on else ink if urgent else theme.muted)
    paint_icon(easel, icon, QPointF(box.center().x(), box.top() + box.height() * 0.36), 21, ink)
    easel.text(box.adjusted(2, box.height() * 0.6, -2, -3), name, 13, ink, CENTRE, bold=on)
