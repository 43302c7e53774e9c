"""What the laptop may see while a round is drawn: the roll, its cards, and who is still at it."""

from functools import partial

from PySide6.QtCore import QRectF

from cosmos_gui.art.easel import Easel, gallery, grid, inset
from cosmos_gui.art.icons import paint_icon
from cosmos_gui.art.theme import faded
from cosmos_gui.core.words import tr
from cosmos_gui.present.screen import Screen
from cosmos_gui.present.universe.curtain import Curtain, SeatStatus
from cosmos_gui.ui.play import names, routes
from cosmos_gui.ui.play.game_page import PlayPage
from cosmos_gui.ui.universe import cards
from cosmos_gui.ui.universe.gallery import sheet
from cosmos_gui.ui.widgets import faces
from cosmos_gui.ui.widgets.layout import centred, rows
from cosmos_gui.ui.widgets.tile import Tile
from cosmos_gui.universe.engine.game import Universe


def build(page: PlayPage[Universe], box: QRectF, screen: Screen) -> None:
    assert isinstance(screen.body, Curtain)
    if screen.body.open:
        _open_table(page, box, screen, screen.body)
        return
    state, seats, lifts = page.client.laptop.state, screen.body.seats, screen.actions
    heights = [76] * bool(seats) + [68] * bool(lifts) + [46] * (len(lifts) > 1)
    felt, options, *below = rows(
        centred(box, 1100, 700), 112 if seats and lifts else 150, 0, *heights, gap=10
    )
    cards.fallen_dice(page, felt, state)
    cards.large_options(page, options, state)
    if seats:
        for seat, cell in zip(seats, grid(centred(below.pop(0), 260 * len(seats), 76), len(seats), 1)):
            _seat(page, cell, seat)
    if lifts:
        first, *others = lifts
        page.offer(centred(below[0], 520, 68), first)
        for other, cell in zip(others, grid(centred(below[-1], 190 * len(others), 46), len(others) or 1, 1)):
            page.offer(cell, other)
    if correct := screen.action("correct"):
        page.offer(QRectF(felt.left() + 10, felt.top() + 4, 170, 30), correct).raise_()


def _open_table(page: PlayPage[Universe], box: QRectF, screen: Screen, table: Curtain) -> None:
    """The sheets as they stood at the roll."""
    laptop = page.client.laptop
    ways = page.sides(box, 256, 0), rows(box, 204, 0)
    roll, sheets = max(ways, key=lambda way: gallery(way[1], len(screen.captions), 54, 8)[0].width())
    cards.small_options(page, roll, laptop.state)
    for caption, cell in zip(screen.captions, gallery(sheets, len(screen.captions), 54, 8)):
        picture, below = rows(cell, cell.width(), 0, gap=4)
        sheet(page, picture, laptop, caption, "", None)
        _seat(page, below, table.seats[caption.seat])


def _seat(page: PlayPage[Universe], cell: QRectF, status: SeatStatus) -> None:
    key, name, doing = f"phone:{status.seat}", status.name, status.words
    lost, drawing, player = status.doing == "cut off", status.doing != "done", page.players[status.seat]

    def painting(easel: Easel, box: QRectF, tile: Tile) -> None:
        theme, high = easel.theme, box.height()
        ink = theme.bad if lost else theme.accent if drawing else theme.good
        if drawing:
            faces.paint_card(easel, box, tile.lit and status.on_phone)
        else:
            easel.box(box, faded(theme.good, 0.12), theme.good)
        words = names.paint_face(easel, inset(box, 10, high / 12), player, status.seat)
        top, bottom = rows(words, 0, high * 0.34, gap=0)
        easel.text(top, name, high * 0.38, names.colour(theme, status.seat), bold=True)
        mark = QRectF(bottom.x(), bottom.y(), bottom.height(), bottom.height())
        paint_icon(easel, "warning" if lost else "pen" if drawing else "tick", mark.center(), high / 4, ink)
        easel.text(bottom.adjusted(mark.width() + 3, 0, 0, 0), doing, max(high / 4, 15), ink)

    def choices() -> None:
        move = tr("Move this seat…"), partial(page.shell.visit, routes.PlayOnPhones())
        page.pop_up(key, [move, *page.entries([status.skip] if status.skip else [])])

    about = tr("Press to move this seat to another device, or to skip it.") if status.on_phone else ""
    page.tile(key, cell, painting, f"{name}: {doing}", about, choices if about else None, look=(name, doing))
