"""The tools beside a sheet: a few in view, each with its name, and the rest in a menu."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF

from cosmos_gui.art.easel import CENTRE, Easel
from cosmos_gui.art.icons import paint_icon
from cosmos_gui.art.theme import INKS
from cosmos_gui.core.words import label, tr
from cosmos_gui.ui.universe.drawing.canvas import Canvas
from cosmos_gui.ui.widgets.layout import stack
from cosmos_gui.ui.widgets.panel import Entries, Panel
from cosmos_gui.ui.widgets.tile import Action, Tile

WIDTH = 72
_PLACES = 8


class Tool(NamedTuple):
    key: str
    icon: str
    name: str
    about: str
    press: Action
    on: bool | None = None
    urgent: bool = False


def build(panel: Panel, box: QRectF, canvas: Canvas, tools: Sequence[Tool], more: Entries = ()) -> None:
    """The urgent tools come last, so that the others never move."""
    hand = canvas.hand

    def dip(ink: str) -> None:
        hand.become(hand.turn.dip(ink))

    inks = {tr("Ink: {colour}", colour=label(ink).lower()): ink for ink in INKS}
    entries: Entries = [
        *more,
        (tr("Start this drawing again"), lambda: hand.become(hand.turn.clear())),
        (tr("Zoom in"), partial(canvas.zoom, 1.6)),
        (tr("Zoom out"), partial(canvas.zoom, 1 / 1.6)),
        (tr("Ink: the object's own colour"), partial(dip, "")),
        *((text, partial(dip, ink)) for text, ink in inks.items()),
    ]
    swatches = {text: panel.shell.settings.theme.ink(INKS[ink]) for text, ink in inks.items()}
    shown = [
        *(tool for tool in tools if not tool.urgent),
        Tool(
            "whole",
            "whole",
            tr("See all"),
            tr("Show the whole sheet. A card takes you back."),
            canvas.show_all,
        ),
        Tool(
            "tools",
            "more",
            tr("Tools"),
            tr("Ink, zoom, free space and the key."),
            partial(panel.pop_up, "tools", entries, swatches),
        ),
        *(tool for tool in tools if tool.urgent),
    ]
    for tool, cell in zip(shown, stack(box, _PLACES, 62, 4)):
        painting = partial(_paint, tool.icon, tool.name, tool.urgent)
        tile = panel.tile(
            tool.key, cell, painting, tool.name, tool.about, tool.press, look=(tool.name, tool.on)
        )
        tile.setCheckable(tool.on is not None)
        tile.setChecked(bool(tool.on))


def _paint(icon: str, name: str, urgent: bool, easel: Easel, box: QRectF, tile: Tile) -> None:
    theme, on = easel.theme, tile.isChecked()
    ink = theme.table if on else theme.accent if urgent else theme.text
    if on or urgent or tile.lit:
        easel.box(box, theme.text if on else theme.raised, None if on else ink if urgent else theme.muted)
    paint_icon(easel, icon, QPointF(box.center().x(), box.top() + box.height() * 0.36), 21, ink)
    easel.text(box.adjusted(2, box.height() * 0.6, -2, -3), name, 13, ink, CENTRE, bold=on)
