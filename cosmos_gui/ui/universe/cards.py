"""The dice aid and the option cards."""

import random
from functools import partial

from PySide6.QtCore import QPointF, QRectF

from cosmos_gui.art.dice import COLOURS, paint_die, paint_symbol
from cosmos_gui.art.easel import CENTRE, TOP, Easel, grid, inset, square
from cosmos_gui.art.solids.painting import paint_resting
from cosmos_gui.art.theme import faded, mixed
from cosmos_gui.art.universe import objects
from cosmos_gui.core.phrases import die_showing
from cosmos_gui.present.universe import cards
from cosmos_gui.present.universe.cards import Card
from cosmos_gui.ui.widgets import faces
from cosmos_gui.ui.widgets.layout import centred, columns, rows, stack
from cosmos_gui.ui.widgets.panel import Panel
from cosmos_gui.ui.widgets.tile import Tile
from cosmos_gui.universe.engine.game import Universe
from cosmos_gui.universe.engine.moves import DICE
from cosmos_gui.universe.engine.rules import Rules
from cosmos_gui.universe.engine.sheet import QUADRANTS

_DIE_OF = {"star": "white", "planet": "green", "blue": "blue", "red": "red"}


def dice_aid(panel: Panel, box: QRectF, state: Universe) -> None:
    panel.card("aid", box)
    words, spots = rows(inset(box, 8, 6), 22, 0, gap=2)
    panel.text("roller", words, cards.whose_roll(state), 14, "muted", CENTRE)
    for die, spot in zip(DICE, grid(spots, 6, 1, 1)):
        face = state.roll.dice[die] if state.roll else None
        name = die_showing(die, face)
        panel.tile(
            die,
            spot,
            partial(_paint_spot, die, face),
            name,
            cards.about_die(die),
            look=face or 0,
        )


def _paint_spot(die: str, face: int | None, easel: Easel, box: QRectF, tile: Tile) -> None:
    size = min(box.width(), box.height())
    easel.disc(box.center(), size / 2, faded(easel.theme.table, 0.8))
    easel.setOpacity(1 if face else 0.35)
    paint_die(easel, box.center(), size * 0.96, die, face)


def fallen_dice(panel: Panel, box: QRectF, state: Universe) -> None:
    """On a cloth, each above the large card that it makes."""
    panel.picture("cloth", box, _paint_cloth, look=()).lower()
    words, cloth = rows(inset(box, 0, 6), 24, 0, gap=0)
    panel.text("roller", words if state.roll else box, cards.whose_roll(state), 18, "muted", CENTRE)
    for colour, above in zip(_DIE_OF.values(), grid(cloth, 4, 1, 12) if state.roll else ()):
        own = [die for die in DICE if die.startswith(colour)]
        for die, spot in zip(own, grid(centred(above, 116 * len(own), above.height()), len(own), 1, 0)):
            face = state.roll.dice[die] if state.roll else 0
            fall = random.Random(f"{state.round} {die} {face}").uniform
            painting = partial(_paint_fallen, die, face, fall(-26, 26), QPointF(fall(-1, 1), fall(-1, 1)))
            panel.tile(
                die, spot, painting, die_showing(die, face), cards.about_die(die), look=(state.round, face)
            )


def _paint_cloth(easel: Easel, box: QRectF) -> None:
    theme = easel.theme
    easel.box(box, mixed(theme.table, "#1f5c78", 0.3), mixed(theme.line, theme.accent, 0.3), 2, 22)


def _paint_fallen(
    die: str, face: int, turn: float, off: QPointF, easel: Easel, box: QRectF, tile: Tile
) -> None:
    size = min(box.width(), box.height()) * 0.62
    paint_resting(easel, box.center() + (off * 0.07 - QPointF(0.04, 0.06)) * size, size, die, face, turn)


def _paint_where(easel: Easel, box: QRectF, card: Card, size: float) -> None:
    """The die's symbol, a map of the quadrants, and the place in words."""
    theme, colour = easel.theme, _DIE_OF[card.option]
    symbol, plan, words = columns(box, size * 1.3, size * 1.2, 0, gap=6)
    easel.disc(symbol.center(), size * 0.65, COLOURS[colour][0], theme.line)
    paint_symbol(easel, symbol.center(), size * 0.36, colour, COLOURS[colour][1])
    for quadrant, cell in zip(QUADRANTS, grid(square(plan.center(), size * 1.2), 2, 2, 1.5)):
        easel.box(cell, theme.accent if quadrant == card.quadrant else None, theme.muted, 0.8, 1.5)
    easel.text(words, card.where, size)


def paint_option(rules: Rules, card: Card, easel: Easel, box: QRectF, tile: Tile) -> None:
    theme, kind = easel.theme, rules.objects[card.kind]
    faces.paint_card(easel, box, tile.lit, tile.isChecked())
    picture, words = columns(inset(box, 9), 74, 0, gap=10)
    words = centred(words, words.width(), 92 * easel.text_scale)
    easel.setOpacity(0.4 if card.full else 1)
    objects.paint_picture(easel, rules, kind, picture)
    easel.setOpacity(1)
    title, place, scoring = rows(words, 24, 20, 0, gap=3)
    easel.text(title, card.name, 18, bold=True)
    _paint_where(easel, place, card, 14)
    easel.text(scoring, card.scoring, 13, theme.muted, TOP, wrap=True)
    if note := card.note or card.now:
        at = QPointF(picture.center().x(), picture.bottom() - 10)
        easel.tag(at, note, theme.bad if card.full else theme.good, box, 13)


def small_options(panel: Panel, box: QRectF, state: Universe) -> None:
    """The dice and the cards in a column or a band, only to be read."""
    aid, listing = rows(box, 84, 0)
    dice_aid(panel, centred(aid, 400, 84), state)
    cells = grid(listing, 4, 1) if box.width() > box.height() else stack(listing, 4, 170)
    for card, cell in zip(cards.cards(state, None), cells):
        painting = partial(paint_option, state.rules, card)
        panel.tile(f"large:{card.option}", cell, painting, card.label, card.about, look=card)


def large_options(panel: Panel, box: QRectF, state: Universe) -> None:
    """The roll, to be read from across the table."""
    cells = grid(box, 4, 1, 12)
    cells = cells if state.roll else [cells[1].translated(cells[1].width() / 2 + 6, 0)]
    for card, cell in zip(cards.cards(state, None), cells):
        painting = partial(_paint_large_option, state.rules, card)
        panel.tile(f"large:{card.option}", cell, painting, card.label, card.about, look=card)


def _paint_large_option(rules: Rules, card: Card, easel: Easel, box: QRectF, tile: Tile) -> None:
    faces.paint_card(easel, box, tile.lit)
    picture, title, place, scoring = rows(inset(box, 16, 12), 0, 34, 28, 62, gap=4)
    objects.paint_picture(easel, rules, rules.objects[card.kind], inset(picture, 6))
    easel.text(title, card.name, 26, bold=True)
    _paint_where(easel, place, card, 20)
    easel.text(scoring, card.scoring, 16, easel.theme.muted, TOP, wrap=True)
