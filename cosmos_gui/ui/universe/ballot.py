"""The vote for the best-looking universe: a show of hands for those at the laptop."""

from functools import partial

from PySide6.QtCore import QRectF

from cosmos_gui.art.easel import gallery, grid
from cosmos_gui.core.words import tr
from cosmos_gui.present.screen import Screen
from cosmos_gui.present.universe.vote import ShowOfHands
from cosmos_gui.ui.play import routes
from cosmos_gui.ui.play.game_page import PlayPage
from cosmos_gui.ui.universe.gallery import paint_captioned
from cosmos_gui.ui.widgets.layout import centred, columns, rows, stack
from cosmos_gui.universe.engine.game import Universe


def build(page: PlayPage[Universe], box: QRectF, screen: Screen) -> None:
    assert isinstance(screen.body, ShowOfHands)
    running, voters = screen.body.running, screen.body.voters
    count = len(running)
    if not voters:
        sheets, foot = rows(box, 0, 50) if screen.actions else (box, box)
        for seat, cell in zip(running, gallery(sheets, count, 34)):
            _sheet(page, cell, seat)
        _actions(page, foot, screen)
        return
    side = min((box.width() - 150) / count - 8, box.height() - len(voters) * 44 - 104)
    box = centred(box, 150 + count * (side + 8), side + len(voters) * 44 + 104)
    sheets, hands, foot = rows(box, side + 34, 0, 50)
    for seat, cell in zip(running, columns(sheets, 150, *[0] * count)[1:]):
        _sheet(page, cell, seat)
    for voter, line in zip(voters, stack(hands, len(voters), 40, 4)):
        words, *answers = columns(line, 150, *[0] * count)
        page.text(f"voter:{voter.seat}", words, voter.name, 16, bold=True)
        for choice in voter.choices:
            page.offer(answers[running.index(choice.seat)], choice.vote).setAccessibleName(choice.vote.about)
    _actions(page, foot, screen)


def _actions(page: PlayPage[Universe], box: QRectF, screen: Screen) -> None:
    count = len(screen.actions)
    for action, cell in zip(screen.actions, grid(centred(box, 280 * count, 50), count or 1, 1)):
        page.offer(cell, action)


def _sheet(page: PlayPage[Universe], cell: QRectF, seat: int) -> None:
    player = page.players[seat]
    painting = partial(paint_captioned, page.client.laptop.state, seat, player=player)
    photo = partial(page.shell.visit, routes.Photo(seat)) if player.paper else None
    about = tr("Press to add a photo of the paper sheet.") if photo else ""
    page.tile(f"sheet:{seat}", cell, painting, player.name, about, photo, look=("vote", player))
