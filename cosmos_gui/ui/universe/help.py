"""Lays out the help of Dice with the Universe, and lists its keyboard shortcuts."""

from functools import partial

from PySide6.QtCore import QRectF

from cosmos_gui.art import covers
from cosmos_gui.art.easel import CENTRE, RIGHT, TOP, Easel, grid, inset
from cosmos_gui.art.universe import objects
from cosmos_gui.core.words import tr, tr_in
from cosmos_gui.present.universe import help as words
from cosmos_gui.ui.play import help_parts
from cosmos_gui.ui.play.help_parts import HelpCard
from cosmos_gui.ui.widgets import faces
from cosmos_gui.ui.widgets.layout import rows
from cosmos_gui.ui.widgets.panel import Panel
from cosmos_gui.ui.widgets.tile import Tile
from cosmos_gui.universe.engine.rules import Rules


def play(page: Panel, body: QRectF, rules: Rules) -> None:
    right = help_parts.course_of_play(page, body, covers.paint_universe, words.course(rules))
    help_parts.steps(page, "drawing", right, words.drawing(rules))


def objectives(page: Panel, body: QRectF, rules: Rules) -> None:
    deck = [
        HelpCard(card.name, card.goal, card.points, card.source, partial(_paint_kinds, rules, card.objects))
        for card in words.objectives(rules)
    ]
    help_parts.cards(page, body, deck)


def key(page: Panel, box: QRectF, rules: Rules) -> None:
    kinds = words.key(rules)
    cells = grid(box, max(6, -(-(len(kinds) + 1) // 2)), 2, 8)
    # The scale of the whole sheet during a turn, unless the largest object would not fit its card.
    side = min(cells[0].width() - 12, cells[0].height() - 118)
    scale = min(box.height() / (rules.sheet.size + 3), side / max(card.kind.span for card in kinds))
    for number, (card, cell) in enumerate(zip(kinds, cells)):
        painting = partial(_paint_kind, rules, card, scale)
        page.tile(f"kind:{number}", cell, painting, f"{card.name} ({card.source})", card.about, look=())
    page.text("variety", inset(cells[len(kinds)], 10), words.under_the_key(rules), 15, "muted", CENTRE)


def shortcuts() -> list[tuple[str, str]]:
    return [
        ("1 2 3 4", tr("Pick a card")),
        ("S  B  P", tr("Sketch, Draw big, Place")),
        ("D  E", tr("Doodle, Eraser")),
        ("F", tr("Make it fit")),
        (tr_in("keyboard", "Space"), tr("Place the card's picture")),
        (tr("Arrows"), tr("Move the drawing. With Shift, finely")),
        (tr("Alt+arrows"), tr("Move the end of a trail or belt")),
        ("+ −", tr("Larger and smaller")),
        (", .", tr("Turn it")),
        (tr_in("keyboard", "Enter"), tr("Done, or Roll")),
    ]


def _paint_kinds(rules: Rules, names: tuple[str, ...], easel: Easel, box: QRectF) -> None:
    across = 1 if len(names) == 1 else 2
    for name, cell in zip(names, grid(box, across, across, 2)):
        objects.paint_picture(easel, rules, rules.objects[name], cell)


def _paint_kind(
    rules: Rules, card: words.KeyCard, scale: float, easel: Easel, box: QRectF, tile: Tile
) -> None:
    faces.paint_card(easel, box, tile.lit)
    picture, title, scoring, foot = rows(inset(box, 10, 6), 0, 24, 58, 18, gap=1)
    objects.paint_picture(easel, rules, card.kind, picture, scale)
    easel.text(title, card.name, 17, bold=True)
    easel.text(scoring, card.scoring, 14, None, TOP, wrap=True)
    easel.text(foot, card.size, 13, easel.theme.muted)
    easel.text(foot, card.source, 13, easel.theme.muted, RIGHT)
