"""What the laptop may see while a round is drawn: the roll, its cards, and who is still at it."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF

from cosmos_gui.art.easel import Easel, grid, inset
from cosmos_gui.art.icons import paint_icon
from cosmos_gui.art.theme import faded
from cosmos_gui.core.words import listed, tr
from cosmos_gui.ui.play import routes
from cosmos_gui.ui.play.game_page import PlayPage
from cosmos_gui.ui.universe import cards
from cosmos_gui.ui.widgets import faces
from cosmos_gui.ui.widgets.layout import centred, columns, rows
from cosmos_gui.ui.widgets.tile import Tile
from cosmos_gui.universe.engine.game import Universe


def build(screen: PlayPage[Universe], box: QRectF, due: list[int], lift: Callable[[int], None]) -> str:
    """`due` are those who have yet to draw on this screen, behind its curtain. Returns who does what next."""
    state = screen.client.laptop.state
    away = [s for s in state.seats if screen.shell.phones.on_phone(s)]
    heights = [76] * bool(away) + [68] * bool(due) + [46] * (len(due) > 1)
    aid, options, *below = rows(centred(box, 1100, 700), 124, 0, *heights, gap=12)
    _, dice, fix = columns(aid, 0, 540, 0)
    cards.dice_aid(screen, dice, state)
    if screen.can_correct_roll:
        screen.button("correct", centred(fix, 170, 44), tr("Correct the roll"), screen.correct_roll)
    cards.large_options(screen, options, state)
    if away:
        line = below.pop(0)
        for seat, cell in zip(away, grid(centred(line, 250 * len(away), 76), len(away), 1)):
            _phone(screen, cell, seat, seat in state.waiting)
    if not due:
        people = [seat for seat in state.waiting if not state.players[seat].bot]
        return tr("Still drawing: {names}…", names=listed(map(screen.name, people or state.waiting)))
    first, *others = due
    text = tr("I am {name}. Show my sheet", name=screen.name(first))
    screen.button("lift", centred(below[0], 520, 68), text, partial(lift, first), "primary")
    for seat, cell in zip(others, grid(centred(below[-1], 190 * len(others), 46), max(len(others), 1), 1)):
        screen.button(
            f"lift:{seat}", cell, screen.name(seat), partial(lift, seat), about=tr("Go first instead.")
        )
    if away or any(player.paper for player in state.players):
        return tr("{name} draws next at the laptop.", name=screen.name(first))
    return tr("{name} draws next. Everyone else, look away!", name=screen.name(first))


def _phone(screen: PlayPage[Universe], cell: QRectF, seat: int, drawing: bool) -> None:
    name, lost = screen.name(seat), drawing and screen.shell.phones.cut_off(seat)
    doing = tr("Cut off") if lost else tr("Drawing…") if drawing else tr("Done")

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
        entries = [(tr("Move this seat…"), partial(screen.shell.visit, routes.PlayOnPhones()))]
        skip = [(tr("Skip {name} this round", name=name), partial(screen.skip, seat))] * drawing
        screen.pop_up(f"phone:{seat}", [*entries, *skip], {})

    about = tr("Press to move this seat to another device, or to skip it.")
    screen.tile(f"phone:{seat}", cell, painting, f"{name}: {doing}", about, choices, look=(name, doing))
