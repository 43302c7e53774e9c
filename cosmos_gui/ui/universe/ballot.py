"""The vote for the best-looking universe: a show of hands for those at the laptop."""

from functools import partial

from PySide6.QtCore import QRectF

from cosmos_gui.art.easel import gallery
from cosmos_gui.core.words import listed, tr
from cosmos_gui.ui.play import routes
from cosmos_gui.ui.play.game_page import PlayPage
from cosmos_gui.ui.universe.gallery import paint_captioned
from cosmos_gui.ui.widgets.layout import centred, columns, rows, stack
from cosmos_gui.universe.engine.game import Universe
from cosmos_gui.universe.engine.moves import Vote


class Ballot:
    def __init__(self, screen: PlayPage[Universe]) -> None:
        self._screen = screen
        self._votes: dict[int, int | None] = {}

    def _vote(self, voter: int, choice: int | None) -> None:
        self._votes[voter] = choice
        self._screen.refresh()

    def _count(self, voters: list[int]) -> None:
        for voter in voters:
            self._screen.play(Vote(voter, self._votes.get(voter)))

    def _sheet(self, cell: QRectF, seat: int) -> None:
        screen = self._screen
        painting = partial(paint_captioned, screen.client.laptop.state, seat, player=screen.players[seat])
        player = screen.players[seat]
        photo = partial(screen.shell.visit, routes.Photo(seat)) if player.paper else None
        about = tr("Press to add a photo of the paper sheet.") if photo else ""
        screen.tile(f"sheet:{seat}", cell, painting, player.name, about, photo, look=("vote", player))

    def build(self, box: QRectF) -> str:
        """Returns who does what next."""
        screen, state = self._screen, self._screen.client.laptop.state
        voters, count = [seat for seat in state.waiting if seat in screen.client.seats], len(state.ballot)
        if not voters:
            for seat, cell in zip(state.ballot, gallery(box, count, 34)):
                self._sheet(cell, seat)
            return tr(
                "Whose universe looks best? Still voting: {names}",
                names=listed(map(screen.name, state.waiting)),
            )
        side = min((box.width() - 150) / count - 8, box.height() - len(voters) * 44 - 104)
        box = centred(box, 150 + count * (side + 8), side + len(voters) * 44 + 104)
        sheets, hands, foot = rows(box, side + 34, 0, 50)
        for seat, cell in zip(state.ballot, columns(sheets, 150, *[0] * count)[1:]):
            self._sheet(cell, seat)
        for voter, line in zip(voters, stack(hands, len(voters), 40, 4)):
            words, *answers = columns(line, 150, *[0] * count)
            screen.text(f"voter:{voter}", words, screen.name(voter), 16, bold=True)
            for seat, cell in zip(state.ballot, answers):
                if seat != voter:
                    self._hand(cell, voter, seat)
        text = tr("Count the votes") if len(voters) == len(state.waiting) else tr("Hand in our votes")
        screen.button("count", centred(foot, 280, 50), text, partial(self._count, voters), "primary")
        return tr("A show of hands: whose universe looks best?")

    def _hand(self, cell: QRectF, voter: int, seat: int) -> None:
        screen, on = self._screen, self._votes.get(voter) == seat
        about = tr(
            "{name} votes for {other}. Press again to abstain.",
            name=screen.name(voter),
            other=screen.name(seat),
        )
        press, text = partial(self._vote, voter, None if on else seat), tr("Voted") if on else tr("Vote")
        screen.button(f"vote:{voter}:{seat}", cell, text, press, about=about, on=on).setAccessibleName(about)
