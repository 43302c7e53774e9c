"""The start screen."""

import importlib
from functools import partial

from PySide6.QtCore import QRectF, QTimer
from PySide6.QtGui import QHideEvent, QPaintEvent

from cosmos_gui.art.easel import CENTRE, Easel, grid, inset
from cosmos_gui.core.words import tr
from cosmos_gui.library.entry import LibraryEntry
from cosmos_gui.storage.files import readable
from cosmos_gui.ui.library import cards
from cosmos_gui.ui.library.browsing import Browsing
from cosmos_gui.ui.play import routes
from cosmos_gui.ui.play.frame import Box, Frame
from cosmos_gui.ui.widgets import faces
from cosmos_gui.ui.widgets.layout import centred, columns, rows
from cosmos_gui.ui.widgets.tile import Tile
from cosmos_gui.ui.widgets.work import LatestJob

_SHOWN = 4


def _load_engines(games: list[str]) -> None:
    """On a thread of its own, and so nothing of Qt, whose classes are set up as they are first named."""
    from cosmos_gui.table import rulebook

    for module in ("host.game.host", "table.soundness"):
        importlib.import_module(f"cosmos_gui.{module}")
    for game in games:
        rulebook.standard(game)


class Home(Browsing):
    _engines_loaded = False

    def __init__(self, shell: Frame) -> None:
        super().__init__(shell)
        self._job = LatestJob(self)
        self._painted = self.continuing = False

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not (self._painted or Home._engines_loaded):
            self._painted = True
            loading = partial(_load_engines, list(self.shell.boxes))
            QTimer.singleShot(60, self, lambda: self._job.run(loading, self._loaded))

    def _loaded(self, _: None) -> None:
        Home._engines_loaded = True
        self.refresh()
        QTimer.singleShot(0, self, lambda: importlib.import_module("cosmos_gui.ui.library.screen"))

    def follow(self) -> None:
        """Continue waits, if it must, until it is certain which game was played last."""
        entry = self.catalogue.to_continue() if self.continuing and self.catalogue.surveyed else None
        if self.continuing and self.catalogue.surveyed and (entry is None or entry.summary):
            self.continuing = False
            if entry:
                self.shell.open_file(entry.path)
            else:
                self.ask(tr("There is no unfinished game to continue."))
        self.refresh()

    def _continue(self) -> None:
        self.continuing = True
        self.follow()

    def hideEvent(self, event: QHideEvent) -> None:
        self.continuing = False
        super().hideEvent(event)

    def _against_a_bot(self, game: str) -> None:
        from cosmos_gui.ui.play import launch

        launch.against_a_bot(self.shell, game)

    def _guided(self, game: str) -> None:
        from cosmos_gui.ui.play import launch

        launch.guided(self.shell, game)

    def _daily(self, game: str) -> None:
        from cosmos_gui.ui.play import launch

        launch.daily(self.shell, game)

    def compose(self, head: QRectF, body: QRectF) -> None:
        shell, page = self.shell, centred(head.united(body), 1220, 760)
        top, games, label, latest = rows(page, 64, 0, 38, 112, gap=10)
        title, _, *links = columns(top, 200, 0, 150, 150, 150, 120)
        self.text("title", title, "Cosmos", 44, bold=True)
        unfinished, recent = self.catalogue.to_continue(), self.catalogue.index.latest(_SHOWN)
        for box, card in zip(shell.boxes.values(), grid(games, len(shell.boxes), 1, 20)):
            self._game(box, card, "plain" if unfinished else "primary")
        words, browse, library, onwards = columns(label, 0, 110, 130, 170)
        self.text("recent", words, tr("Recent games"), 18, bold=True)
        self.button("open", browse, tr("Open…"), shell.browse, "quiet")
        about = tr("Every game, pad and sheet, and each player's record.")
        self.button("library", library, tr("Library"), partial(shell.visit, routes.Library()), about=about)
        self.button(
            "continue",
            onwards,
            tr("Looking…") if self.continuing else tr("Continue"),
            self._continue,
            "primary" if unfinished else "plain",
            about=readable(unfinished.path.stem) if unfinished and unfinished.summary else "",
            enabled=bool(unfinished),
        )
        for number, (entry, cell) in enumerate(zip(recent, grid(latest, _SHOWN, 1, 12))):
            self._recent(f"recent:{number}", cell, entry)
        if not recent:
            self.card("nothing card", latest)
            words_of_welcome = tr("Every move is saved as you play. Your games will be here.")
            self.text("nothing", latest, words_of_welcome, 16, "muted", CENTRE)
        pages: dict[str, tuple[str, routes.Route]] = {
            "help": (tr("How to play"), routes.Help()),
            "house rules": (tr("House rules"), routes.HouseRules()),
            "try pen": (tr("Try your pen"), routes.TryPen()),
            "settings": (tr("Settings"), routes.Preferences()),
        }
        for cell, (key, (text, route)) in zip(links, pages.items()):
            self.button(key, inset(cell, 0, 11), text, partial(shell.visit, route), "quiet")

    def _recent(self, key: str, cell: QRectF, entry: LibraryEntry) -> None:
        words = cards.caption(entry, self.catalogue.has_failed(entry))
        picture = self.catalogue.picture(entry, self.shell.settings.theme.dark)

        def painting(easel: Easel, box: QRectF, tile: Tile) -> None:
            cards.paint(easel, box, entry, words, picture, tile.lit)

        opening = partial(self.shell.open_file, entry.path)
        self.tile(
            key,
            cell,
            painting,
            words.spoken,
            cards.about(entry),
            opening,
            look=(entry, words, picture is None),
        )

    def _game(self, box: Box, card: QRectF, style: faces.Style) -> None:
        game = box.name
        self.card(f"{game} card", card)
        cover, title, blurb, first, second = rows(inset(card, 16), 0, 36, 26, 48, 40)
        self.picture(f"{game} cover", cover, box.cover, look=())
        title, rules = columns(title, 0, 220)
        self.text(f"{game} title", title, box.title, 28, bold=True)
        if Home._engines_loaded:
            from cosmos_gui.ui.play import rule_choice

            rule_choice.picker(self, f"rules:{game}", rules.translated(0, -1), game)
        self.text(f"{game} blurb", blurb.translated(0, -6), box.blurb, 16, "muted")
        new, bot, learn = columns(first, 0, 0, 0)
        self.button(
            f"new:{game}",
            new,
            tr("New game"),
            partial(self.shell.visit, routes.NewGame(game)),
            style,
        )
        self.button(f"bot:{game}", bot, tr("Play a bot"), partial(self._against_a_bot, game))
        about = tr("A short guided game that teaches by doing.")
        self.button(f"learn:{game}", learn, tr("Learn to play"), partial(self._guided, game), about=about)
        daily, *others = columns(second, 0, 0, 0)
        about = tr("Alone, with the same dice as everyone else today.")
        self.button(f"daily:{game}", daily, tr("Daily deal"), partial(self._daily, game), about=about)
        for way, cell in zip(box.ways, others):
            self.button(way.key, cell, way.text, partial(way.go, self.shell), about=way.about)
