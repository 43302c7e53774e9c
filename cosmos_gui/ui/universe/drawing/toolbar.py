"""The tools beside a sheet: a few in view, each with its name, and a box that opens with the rest."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRectF

from cosmos_gui.art.easel import CENTRE, Easel, grid, inset
from cosmos_gui.art.icons import paint_icon
from cosmos_gui.core.words import tr
from cosmos_gui.present.screen import Action
from cosmos_gui.present.universe.drawing_commands import DipColour
from cosmos_gui.present.universe.ink_box import InkBox
from cosmos_gui.ui.painting import paint_box
from cosmos_gui.ui.universe.drawing.canvas import Canvas
from cosmos_gui.ui.widgets.layout import columns, rows, stack
from cosmos_gui.ui.widgets.panel import Panel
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
Press = Callable[[], object]


def build(
    panel: Panel,
    box: QRectF,
    canvas: Canvas,
    tools: Sequence[Action],
    opener: tuple[InkBox, bool, Press] | None = None,
    urgent: Action | None = None,
) -> None:
    """`opener` is the box, whether it is open, and what opens and shuts it.

    The `urgent` tool comes last, so that the others never move.
    """
    do, cells = canvas.hand.do, iter(stack(box, _PLACES, 62, 4))

    def add(key: str, icon: str, name: str, about: str, press: Press, on: bool | None, ink: str = "") -> None:
        painting = partial(_paint, icon, name, bool(urgent and key == urgent.key), ink)
        tile = panel.tile(key, next(cells), painting, name, about, press, look=(name, on, icon, ink))
        tile.setCheckable(on is not None)
        tile.setChecked(bool(on))

    def offer(tool: Action) -> None:
        about = tr("{about} Key: {letter}", about=tool.about, letter=LETTERS[tool.key].upper())
        add(tool.key, tool.icon, tool.text, about, partial(do, tool.command), tool.on)

    for tool in tools:
        offer(tool)
    about = tr("Show the whole sheet. A card takes you back.")
    add("whole", "whole", tr("See all"), about, canvas.show_all, None)
    if opener:
        inks, is_open, press = opener
        about = tr("Brushes, colours, zoom, free space and the key.")
        add("tools", "brush", tr("Tools"), about, press, is_open, inks.colour)
    if urgent:
        offer(urgent)


def build_box(
    panel: Panel, box: QRectF, canvas: Canvas, inks: InkBox, more: Mapping[str, tuple[str, Press]]
) -> None:
    do = canvas.hand.do
    panel.card("paint box", box)
    brushes, widths, colours, rest = rows(inset(box, 10), 126, 40, paint_box.COLOURS_HEIGHT, 0, gap=12)
    paint_box.tools(panel, grid(brushes, 2, 2, 6), inks.tools, inks.colour, do)
    paint_box.widths(panel, widths, inks.widths, inks.colour, do)
    own, other = paint_box.colours(panel, colours, inks.colours, inks.recent, do)
    paint_box.own_colour(panel, own, inks.own, do)
    paint_box.any_colour(panel, other, inks.any_colour, inks.colour, lambda colour: do(DipColour(colour)))
    zooms, *lines = stack(rest, len(more) + 1, 44, 5)
    closer, further = columns(zooms, 0, 0, gap=6)
    panel.button("zoom in", closer, tr("Zoom in"), partial(canvas.zoom, 1.6), repeats=True)
    panel.button("zoom out", further, tr("Zoom out"), partial(canvas.zoom, 1 / 1.6), repeats=True)
    for line, (key, (text, press)) in zip(lines, more.items()):
        panel.button(key, line, text, press)


def _paint(icon: str, name: str, urgent: bool, colour: str, easel: Easel, box: QRectF, tile: Tile) -> None:
    theme, on = easel.theme, tile.isChecked()
    ink = theme.table if on else theme.accent if urgent else theme.text
    if on or urgent or tile.lit:
        easel.box(box, theme.text if on else theme.raised, None if on else ink if urgent else theme.muted)
    at = QPointF(box.center().x(), box.top() + box.height() * 0.32)
    paint_icon(easel, icon, at, 21, ink)
    if colour:
        easel.disc(at + QPointF(15, 6), 5.5, theme.ink(colour), ink)
    easel.text(box.adjusted(2, box.height() * 0.54, -2, -1), name, 13, ink, CENTRE, bold=on, wrap=True)
