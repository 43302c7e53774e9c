"""What the laptop may see while a round is drawn: the roll, its cards, and who is still at it."""

from functools import partial

from PySide6.QtCore import QRectF

from cosmos_gui.art.easel import Easel, grid, inset
from cosmos_gui.art.icons import paint_icon
from cosmos_gui.art.theme import faded
from cosmos_gui.core.words import tr
from cosmos_gui.present.screen import Screen
from cosmos_gui.present.universe.curtain import Curtain, PhoneSeat
from cosmos_gui.ui.play import routes
from cosmos_gui.ui.play.game_page import PlayPage
from cosmos_gui.ui.universe import cards
from cosmos_gui.ui.widgets import faces
from cosmos_gui.ui.widgets.layout import centred, columns, rows
from cosmos_gui.ui.widgets.tile import Tile
from cosmos_gui.universe.engine.game import Universe


def build(page: PlayPage[Universe], box: QRectF, screen: Screen) -> None:
    assert isinstance(screen.body, Curtain)
    state, away, lifts = page.client.laptop.state, screen.body.phones, screen.actions
    heights = [76] * bool(away) + [68] * bool(lifts) + [46] * (len(lifts) > 1)
    aid, options, *below = rows(centred(box, 1100, 700), 124, 0, *heights, gap=12)
    _, dice, fix = columns(aid, 0, 540, 0)
    cards.dice_aid(page, dice, state)
    if correct := screen.action("correct"):
        page.offer(centred(fix, 170, 44), correct)
    cards.large_options(page, options, state)
    if away:
        line = below.pop(0)
        for phone, cell in zip(away, grid(centred(line, 250 * len(away), 76), len(away), 1)):
            _phone(page, cell, phone)
    if lifts:
        first, *others = lifts
        page.offer(centred(below[0], 520, 68), first)
        for other, cell in zip(others, grid(centred(below[-1], 190 * len(others), 46), len(others) or 1, 1)):
            page.offer(cell, other)


def _phone(page: PlayPage[Universe], cell: QRectF, phone: PhoneSeat) -> None:
    key, name, doing = f"phone:{phone.seat}", phone.name, phone.words
    lost, drawing = phone.doing == "cut off", phone.doing != "done"

    def painting(easel: Easel, box: QRectF, tile: Tile) -> None:
        theme = easel.theme
        ink = theme.bad if lost else theme.accent if drawing else theme.good
        if drawing:
            faces.paint_card(easel, box, tile.lit)
        else:
            easel.box(box, faded(theme.good, 0.12), theme.good)
        mark, words = columns(inset(box, 10, 6), 32, 0)
        paint_icon(easel, "warning" if lost else "pen" if drawing else "tick", mark.center(), 28, ink)
        top, bottom = rows(words, 0, 24, gap=0)
        easel.text(top, name, 26, bold=True)
        easel.text(bottom, doing, 18, ink)

    def choices() -> None:
        move = tr("Move this seat…"), partial(page.shell.visit, routes.PlayOnPhones())
        page.pop_up(key, [move, *page.entries([phone.skip] if phone.skip else [])], {})

    about = tr("Press to move this seat to another device, or to skip it.")
    page.tile(key, cell, painting, f"{name}: {doing}", about, choices, look=(name, doing))
