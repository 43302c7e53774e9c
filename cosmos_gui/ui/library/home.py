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
from cosmos_gui.ui.widgets.panel import Entries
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

    def _guided(self, game: str) -> None:
        from cosmos_gui.ui.play import launch

        launch.guided(self.shell, game)

    def compose(self, head: QRectF, body: QRectF) -> None:
        shell, page = self.shell, centred(head.united(body), 1220, 760)
        top, games, label, latest = rows(page, 64, 0, 38, 112, gap=10)
        title, _, settings, more = columns(top, 200, 0, 120, 110)
        self.text("title", title, "Cosmos", 44, bold=True)
        unfinished, recent = self.catalogue.to_continue(), self.catalogue.index.latest(_SHOWN)
        for box, card in zip(shell.boxes.values(), grid(games, len(shell.boxes), 1, 20)):
            self._game(box, card, "plain" if unfinished else "primary")
        words, library, onwards = columns(label, 0, 130, 170)
        self.text("recent", words, tr("Recent games"), 18, bold=True)
        about = tr("Every game, score pad and sheet, and each player's record.")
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
        preferences = partial(shell.visit, routes.Preferences())
        self.button("settings", inset(settings, 0, 11), tr("Settings"), preferences, "quiet")
        self.menu("more", inset(more, 0, 11), tr("More"), self._more(), icon="more")

    def _more(self) -> Entries:
        shell = self.shell
        return [
            (tr("How to play"), partial(shell.visit, routes.Help())),
            (tr("House rules"), partial(shell.visit, routes.HouseRules())),
            *((way.text, partial(way.go, shell)) for box in shell.boxes.values() for way in box.in_menu),
            (tr("Open…"), shell.browse),
        ]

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
        cover, title, blurb, buttons = rows(inset(card, 16), 0, 38, 28, 54)
        self.picture(f"{game} cover", cover, box.cover, look=())
        self.text(f"{game} title", title, box.title, 28, bold=True)
        self.text(f"{game} blurb", blurb.translated(0, -6), box.blurb, 16, "muted")
        new, learn, *others = columns(buttons, 0, 0, *(0 for _ in box.on_card))
        self.button(
            f"new:{game}", new, tr("New game"), partial(self.shell.visit, routes.NewGame(game)), style
        )
        about = tr("A short guided game that teaches by doing.")
        self.button(f"learn:{game}", learn, tr("Learn to play"), partial(self._guided, game), about=about)
        for way, cell in zip(box.on_card, others):
            self.button(way.key, cell, way.text, partial(way.go, self.shell), about=way.about)
