"""Posters: one player's, the whole table's, or everyone's at once."""

from functools import partial

from PySide6.QtCore import QRectF

from cosmos_gui.art.easel import CENTRE
from cosmos_gui.art.poster import Poster
from cosmos_gui.core.words import tr
from cosmos_gui.ui.memory.settings import Settings
from cosmos_gui.ui.play import routes
from cosmos_gui.ui.play.frame import Frame
from cosmos_gui.ui.play.open_game import LaptopClient, OpenGame
from cosmos_gui.ui.prints.page_viewer import Job, PageViewer

Subjects = tuple[int | None, ...]  # A page for each seat, and for None one of the whole table.


class PostersPage(PageViewer):
    shows_boards = True

    def __init__(self, shell: Frame, open_game: OpenGame, seat: int | None = None) -> None:
        super().__init__(shell)
        self._open_game = open_game
        self._chosen: Subjects = (seat,) if seat is not None else ()
        open_game.listeners.append(self.refresh)

    def closing(self) -> None:
        self._open_game.listeners.remove(self.refresh)

    def _offered(self) -> dict[Subjects, str]:
        """People's own pictures come first: those at the laptop, and the best of them before the rest."""
        shown = self._open_game.shown
        players, visible = shown.players, [seat for seat in shown.boards if seat in shown.scores]
        here = self._open_game.seats if isinstance(self._open_game, LaptopClient) else visible
        visible.sort(key=lambda s: (bool(players[s].bot), s not in here, -shown.state.score(s).total))
        offered: dict[Subjects, str] = {(seat,): players[seat].name for seat in visible}
        if len(visible) == len(players) > 1:
            offered[None,] = tr("The whole table")
            people = [seat for seat in sorted(visible) if not players[seat].bot]
            offered[*(people or sorted(visible)), None] = tr("Everyone's, a page each")
        return offered

    def _choose(self, subjects: Subjects) -> None:
        self._chosen = subjects
        self.turn_to(0)

    def _retitle(self, seat: int, text: str) -> None:
        self._open_game.restyle(seat, title=text.strip())
        self.refresh()

    def _job(self, subjects: Subjects) -> Job:
        shown, saving = self._open_game.shown, self.shell.settings.ink_saving
        posters = [Poster.of(shown, seat, saving) for seat in subjects]
        names = tuple(tr("The whole table") if s is None else shown.players[s].name for s in subjects)
        name = posters[-1].title if subjects[-1] is None else f"{posters[0].title} - {names[0]}"
        look = tuple(poster.content for poster in posters)
        return Job(lambda _: [poster.paint for poster in posters], name, look, names)

    def compose(self, head: QRectF, body: QRectF) -> None:
        self.heading(head, tr("A poster for the fridge"))
        if not (offered := self._offered()):
            text = tr("A poster would give away a secret just now. Try after this round, or after the vote.")
            self.text("secret", body, text, 20, "muted", CENTRE)
            return
        subjects = self._chosen = self._chosen if self._chosen in offered else next(iter(offered))
        whose, looks, *lines = self.show_job(body, self._job(subjects))
        entries = [(name, partial(self._choose, choice)) for choice, name in offered.items()]
        self.menu("whose", whose, offered[subjects], entries)
        players, seat = self._open_game.shown.players, None if subjects[1:] else subjects[0]
        if seat is not None and not players[seat].bot:
            retitle = partial(self._retitle, seat)
            self.field(f"title:{seat}", lines.pop(0), tr("Give it a title"), players[seat].title, retitle)
        saving, choose = self.shell.settings.ink_saving, partial(self.shell.choose, Settings.ink_saving)
        self.choices("look", looks, {False: tr("Night"), True: tr("Ink-saving")}, saving, choose)
        if on_paper := [player for s, player in enumerate(players) if player.paper and seat in (s, None)]:
            text = (
                tr("Change the photo")
                if all(p.photo for p in on_paper)
                else tr("Add a photo of the paper sheet")
            )
            self.button("photo", lines[0], text, partial(self.shell.visit, routes.Photo(seat)))
