"""Brushes, widths and colours, each shown as the mark that it makes."""

from collections.abc import Callable, Sequence
from functools import partial

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QConicalGradient
from PySide6.QtWidgets import QColorDialog

from cosmos_gui.art.easel import CENTRE, Easel, grid, inset
from cosmos_gui.art.icons import paint_icon
from cosmos_gui.art.paint.brushes import paint_brush, shade_of
from cosmos_gui.core.painting import Brush, PaintTool
from cosmos_gui.present.commands import Command
from cosmos_gui.present.screen import Action
from cosmos_gui.present.studio.paint_box import Swatch, WidthChoice
from cosmos_gui.ui.widgets.layout import rows
from cosmos_gui.ui.widgets.panel import Panel
from cosmos_gui.ui.widgets.tile import Tile

Do = Callable[[Command], object]
# The width of each brush's sample, in a box 30 wide.
_SAMPLES: dict[PaintTool, float] = {"pen": 1.0, "pencil": 1.2, "glow": 6.5, "stardust": 5.0}
_ACROSS = 6
COLOURS_HEIGHT = 168


def _offer(
    panel: Panel, box: QRectF, action: Action, do: Do, face: Callable[..., None], *look: object
) -> Tile:
    painting, press = partial(face, *look), partial(do, action.command)
    about = action.about or action.text
    tile = panel.tile(action.key, box, painting, action.text, about, press, look=(look, action.on))
    tile.setCheckable(action.on is not None)
    tile.setChecked(bool(action.on))
    return tile


def tools(panel: Panel, cells: Sequence[QRectF], offered: Sequence[Action], colour: str, do: Do) -> None:
    for action, cell in zip(offered, cells):
        _offer(panel, cell, action, do, paint_tool, action.icon, action.text, colour)


def widths(panel: Panel, box: QRectF, offered: Sequence[WidthChoice], colour: str, do: Do) -> None:
    for step, (choice, cell) in enumerate(zip(offered, grid(box, 4, 1, 6))):
        _offer(panel, cell, choice.choose, do, _paint_width, step, colour)


def colours(
    panel: Panel, box: QRectF, palette: Sequence[Swatch], recent: Sequence[Swatch], do: Do
) -> list[QRectF]:
    """Returns the two places after the recent colours."""
    above, below = rows(box, 0, (box.height() - 12) / 4, gap=12)
    last = grid(below, _ACROSS, 1, 0)
    for swatch, cell in (*zip(palette, grid(above, _ACROSS, 3, 0)), *zip(recent, last)):
        _offer(panel, cell, swatch.choose, do, _paint_swatch, swatch.colour, "").radius = cell.height() / 2
    return last[-2:]


def own_colour(panel: Panel, box: QRectF, swatch: Swatch, do: Do) -> None:
    _offer(panel, box, swatch.choose, do, _paint_swatch, swatch.colour, "stardust")


def any_colour(panel: Panel, box: QRectF, name: str, now: str, chosen: Callable[[str], object]) -> None:
    def ask() -> None:
        dialog = QColorDialog(QColor(now), panel)
        dialog.setWindowTitle(name)
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.colorSelected.connect(lambda colour: chosen(colour.name()))
        dialog.open()

    panel.tile("any colour", box, _paint_wheel, name, name, ask, look=())


def paint_sample(easel: Easel, box: QRectF, tool: PaintTool, colour: str) -> None:
    along = np.linspace(0, 1, 24)
    pressure, tilt = 0.15 + 0.8 * np.sin(along * np.pi), along**2 * 0.7
    table = np.column_stack([along * 22 - 11, np.sin(along * 6.3) * 1.7, pressure, tilt])
    easel.save()
    easel.translate(box.center())
    easel.scale(box.width() / 30, box.width() / 30)
    for coat in range(2 if tool in ("glow", "stardust") else 1):
        paint_brush(easel, Brush(tool, colour, _SAMPLES[tool]), table, 7 + 90 * coat)
    easel.restore()


def _paint_ground(easel: Easel, box: QRectF, tile: Tile) -> None:
    theme, on = easel.theme, tile.isChecked()
    easel.box(box, theme.sheet, theme.accent if on else theme.muted if tile.lit else None, 1 + 1.5 * on, 10)


def paint_tool(icon: str, name: str, colour: str, easel: Easel, box: QRectF, tile: Tile) -> None:
    _paint_ground(easel, box, tile)
    mark, words = rows(inset(box, 6, 3), 0, 18, gap=0)
    if tool := next((tool for tool in _SAMPLES if tool == icon), None):
        paint_sample(easel, mark, tool, colour)
    else:
        ink = shade_of(easel.theme, colour) if icon == "fill" else QColor(easel.theme.text)
        paint_icon(easel, icon, mark.center() + QPointF(0, 2), 24, ink)
    easel.text(words, name, 13, None, CENTRE, bold=tile.isChecked())


def _paint_width(step: int, colour: str, easel: Easel, box: QRectF, tile: Tile) -> None:
    _paint_ground(easel, box, tile)
    easel.disc(box.center(), (2, 4, 7.5, 12)[step], shade_of(easel.theme, colour), easel.theme.muted, 0.5)


def _paint_swatch(colour: str, icon: str, easel: Easel, box: QRectF, tile: Tile) -> None:
    theme, radius = easel.theme, min(box.width(), box.height()) / 2
    if tile.isChecked() or tile.lit:
        easel.disc(box.center(), radius - 1.5, None, theme.text if tile.isChecked() else theme.muted, 2.2)
    easel.disc(box.center(), radius - 5, shade_of(theme, colour), theme.line)
    if icon:
        paint_icon(easel, icon, box.center(), radius, theme.sheet)


def _paint_wheel(easel: Easel, box: QRectF, tile: Tile) -> None:
    hues, radius = QConicalGradient(box.center(), 90), min(box.width(), box.height()) / 2 - 4 + 2 * tile.lit
    for step in range(7):
        hues.setColorAt(step / 6, QColor.fromHsvF(step % 6 / 6, 0.65, 1))
    easel.style(QBrush(hues))
    easel.drawEllipse(box.center(), radius, radius)
    easel.disc(box.center(), radius * 0.55, easel.theme.panel)
    paint_icon(easel, "plus", box.center(), radius * 0.85, easel.theme.text)
