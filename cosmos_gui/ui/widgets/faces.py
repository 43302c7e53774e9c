"""How the common controls look."""

from typing import Literal

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor

from cosmos_gui.art.easel import CENTRE, LEFT, Easel, inset
from cosmos_gui.art.icons import paint_icon
from cosmos_gui.art.theme import Theme, faded
from cosmos_gui.ui.widgets.image_cache import kept as kept
from cosmos_gui.ui.widgets.tile import Tile

Style = Literal["plain", "primary", "quiet", "switch", "menu"]


def paint_card(easel: Easel, box: QRectF, lit: bool = False, chosen: bool = False) -> None:
    theme = easel.theme
    line = theme.accent if chosen else theme.muted if lit else faded(theme.line, 0.7)
    easel.box(box, theme.raised if lit or chosen else theme.panel, line, 2.5 if chosen else 1)


def paint_button(easel: Easel, box: QRectF, tile: Tile, text: str, icon: str, style: Style) -> None:
    theme, on = easel.theme, tile.isChecked()
    ink = theme.text
    easel.setOpacity(1 if tile.isEnabled() else 0.38)
    box = inset(box, 1) if tile.isDown() else box
    if style == "primary" and tile.isEnabled():
        ink = theme.on_accent
        easel.box(box, QColor(theme.accent).lighter(110 if tile.lit else 100))
    elif on and style != "switch":
        ink = theme.table
        easel.box(box, theme.text)
    elif style != "quiet" or tile.lit:
        easel.box(box, theme.raised, theme.muted if tile.lit else theme.line)
    words, align = inset(box, min(10, box.width() / 10), 2), CENTRE
    if style == "switch":
        track = QRectF(box.right() - 54, box.center().y() - 11, 42, 22)
        easel.box(track, theme.good if on else theme.table, None if on else theme.muted, 1, 11)
        knob = QPointF(track.right() - 11 if on else track.left() + 11, track.center().y())
        easel.disc(knob, 8, theme.panel if on else theme.muted)
        if on:
            paint_icon(easel, "tick", QPointF(track.left() + 12, knob.y()), 14, theme.panel)
        words, align = box.adjusted(14, 2, -60, -2), LEFT
    elif style == "menu":
        paint_icon(easel, "down", QPointF(box.right() - 18, box.center().y()), 16, theme.muted)
        words, align = box.adjusted(12, 2, -32, -2), LEFT
    elif icon and text:
        paint_icon(easel, icon, QPointF(box.left() + 22, box.center().y()), 19, ink)
        words = box.adjusted(36, 2, -10, -2)
    elif icon:
        paint_icon(easel, icon, box.center(), min(22, box.height() * 0.6), ink)
    if text:
        size = 18 if style == "primary" else 15
        easel.text(
            words, text, size, ink, align, bold=style == "primary" or (on and style != "switch"), wrap=True
        )


def style_sheet(theme: Theme) -> str:
    """For the few stock widgets: menus, text fields, lists and the slider."""
    return f"""
    QMenuBar {{ background: {theme.table}; color: {theme.muted}; }}
    QMenuBar::item {{ background: transparent; padding: 3px 10px; }}
    QMenuBar::item:selected {{ background: {theme.raised}; color: {theme.text}; }}
    QMenu {{ background: {theme.panel}; color: {theme.text}; border: 1px solid {theme.line}; padding: 5px; }}
    QMenu::item {{ padding: 8px 22px; border-radius: 6px; }}
    QMenu::item:selected {{ background: {theme.text}; color: {theme.table}; }}
    QMenu::item:disabled {{ color: {theme.line}; }}
    QMenu::separator {{ background: {theme.line}; height: 1px; margin: 4px 8px; }}
    Field, Licence {{ background: {theme.sheet}; color: {theme.text}; border: 1px solid {theme.line};
        border-radius: 10px; padding: 0 8px; placeholder-text-color: {theme.muted};
        selection-background-color: {theme.accent}; selection-color: {theme.on_accent}; }}
    Field:focus, Licence:focus {{ border: 2px solid {theme.text}; }}
    Panel QScrollBar:vertical {{ background: transparent; width: 14px; margin: 8px 0; }}
    Panel QScrollBar::handle:vertical {{ background: {theme.muted}; border-radius: 7px; min-height: 40px; }}
    Panel QScrollBar::add-line, Panel QScrollBar::sub-line {{ height: 0; }}
    Panel QScrollBar::add-page, Panel QScrollBar::sub-page {{ background: transparent; }}
    GameList, RecordsTable, RecordsTable QHeaderView {{ background: transparent; border: none; outline: 0;
        color: {theme.text}; }}
    RecordsTable::item {{ border-bottom: 1px solid {theme.raised}; padding: 0 8px; }}
    RecordsTable::item:selected {{ background: {theme.text}; color: {theme.table}; }}
    RecordsTable QHeaderView::section {{ background: transparent; color: {theme.muted}; border: none;
        border-bottom: 1px solid {theme.line}; padding: 6px 8px; }}
    Scrubber::groove {{ background: {theme.line}; height: 8px; border-radius: 4px; }}
    Scrubber::handle {{ background: {theme.accent}; width: 28px; margin: -10px 0; border-radius: 14px; }}
    Scrubber::handle:focus {{ background: {theme.text}; }}
    """
