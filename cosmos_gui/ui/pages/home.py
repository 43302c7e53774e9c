"""The start screen."""

import importlib
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QRectF, QTimer
from PySide6.QtGui import QImage, QPaintEvent

from cosmos_gui.art import covers
from cosmos_gui.art.easel import CENTRE, TOP, Easel, grid, inset
from cosmos_gui.core.words import tr
from cosmos_gui.ui import recent
from cosmos_gui.ui.kit import faces
from cosmos_gui.ui.kit.layout import centred, columns, rows
from cosmos_gui.ui.kit.screen import Screen
from cosmos_gui.ui.kit.tile import Tile
from cosmos_gui.ui.work import Errand

if TYPE_CHECKING:
    from cosmos_gui.ui.window import Window

_SHOWN = 4


class Home(Screen):
    def __init__(self, shell: "Window") -> None:
        super().__init__(shell)
        self._games = recent.games(shell.settings)[:_SHOWN]
        self._pictures: dict[Path, QImage] = {}
        self._errand = Errand(self)
        self._painted = False

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self._painted:
            self._painted = True
            QTimer.singleShot(60, self, self._load)

    def _load(self) -> None:
        """With the screen up, load the engines and then any thumbnail that is missing."""
        from cosmos_gui.ui import thumbnails

        def loaded(table: Any) -> None:
            self._pictures[kept_at] = thumbnails.make(table, self.shell.settings.theme, kept_at)
            self.refresh()
            self._load()

        for path in self._games:
            if self._picture(path).isNull():
                kept_at = recent.thumbnail_path(path, self.shell.settings["theme"])
                self._errand.run(partial(thumbnails.read, path), loaded)
                return

    def _picture(self, path: Path) -> QImage:
        kept_at = recent.thumbnail_path(path, self.shell.settings["theme"])
        if kept_at not in self._pictures:
            self._pictures[kept_at] = QImage(str(kept_at))
            self._painted = self._painted and not self._pictures[kept_at].isNull()
        return self._pictures[kept_at]

    def _launch(self, way: str, *arguments: object) -> None:
        getattr(importlib.import_module("cosmos_gui.ui.launch"), way)(self.shell, *arguments)

    def compose(self, head: QRectF, body: QRectF) -> None:
        shell, page = self.shell, centred(head.united(body), 1220, 760)
        top, games, label, latest = rows(page, 64, 0, 38, 112, gap=10)
        title, _, *links = columns(top, 200, 0, 150, 150, 150, 120)
        self.text("title", title, "Cosmos", 44, bold=True)
        unfinished = next((path for path in self._games if not self._picture(path).text("over")), None)
        for game, card in zip(("universe", "twinkle"), columns(games, 0, 0, gap=20)):
            self._game(game, card, "plain" if unfinished else "primary")
        words, *actions = columns(label, 0, 150, 110, 170)
        self.text("recent", words, tr("Recent games"), 18, bold=True)
        self.button("folder", actions[0], tr("Show the folder"), recent.show_folder, "quiet")
        self.button("open", actions[1], tr("Open…"), shell.browse)
        self.button(
            "continue",
            actions[2],
            tr("Continue"),
            lambda: shell.open_file(unfinished) if unfinished else None,
            "primary" if unfinished else "plain",
            about=unfinished.stem if unfinished else "",
            enabled=bool(unfinished),
        )
        for number, (path, cell) in enumerate(zip(self._games, grid(latest, _SHOWN, 1, 12))):
            painting = partial(_paint_recent, path, self._picture(path))
            self.tile(
                f"recent:{number}", cell, painting, path.stem, str(path), partial(shell.open_file, path)
            )
        if not self._games:
            self.card("nothing card", latest)
            self.text(
                "nothing",
                latest,
                tr("Every move is saved as you play. Your games will be here."),
                16,
                "muted",
                CENTRE,
            )
        pages = {
            "pages.help:Help": tr("How to play"),
            "pages.house_rules:HouseRules": tr("House rules"),
            "universe.scratch:Scratch": tr("Try your pen"),
            "pages.preferences:Preferences": tr("Settings"),
        }
        for cell, (name, text) in zip(links, pages.items()):
            self.button(name, inset(cell, 0, 11), text, partial(shell.visit, name), "quiet")

    def _game(self, game: str, card: QRectF, style: faces.Style) -> None:
        universe = game == "universe"
        self.card(f"{game} card", card)
        cover, title, blurb, first, second = rows(inset(card, 16), 0, 36, 26, 48, 40)
        self.picture(
            f"{game} cover", cover, covers.paint_universe if universe else covers.paint_twinkle, look=()
        )
        self.text(
            f"{game} title", title, tr("Dice with the Universe") if universe else tr("Twinkle"), 28, bold=True
        )
        words = (
            tr("Roll, choose, and draw a universe where room is scarce. 1 to 6 players.")
            if universe
            else tr("Draft dice into a branching constellation. 1 to 4 players.")
        )
        self.text(f"{game} blurb", blurb.translated(0, -6), words, 16, "muted")
        new, bot, learn = columns(first, 0, 0, 0)
        self.button(
            f"new:{game}",
            new,
            tr("New game"),
            partial(self.shell.visit, "pages.new_game:NewGame", game),
            style,
        )
        self.button(f"bot:{game}", bot, tr("Play a bot"), partial(self._launch, "against_a_bot", game))
        about = tr("A short guided game that teaches by doing.")
        self.button(
            f"learn:{game}", learn, tr("Learn to play"), partial(self._launch, "guided", game), about=about
        )
        daily, one, other = columns(second, 0, 0, 0)
        about = tr("Alone, with the same dice as everyone else today.")
        self.button(
            f"daily:{game}", daily, tr("Daily deal"), partial(self._launch, "daily", game), about=about
        )
        if universe:
            about = tr("A game of fixed length, alone, with ranks to beat.")
            self.button("solo", one, tr("Solo voyage"), partial(self._launch, "solo", game), about=about)
            blank = partial(self.shell.visit, "pages.posters:BlankSheets")
            self.button(
                "blank",
                other,
                tr("Blank sheets"),
                blank,
                about=tr("Print sheets for those who prefer a pencil."),
            )
        else:
            about = tr("A score pad for a game played with the real box.")
            self.button(
                "score pad", one, tr("Score our game"), partial(self._launch, "score_pad"), about=about
            )
            about = tr("Build any sky, with no turns, and watch it score.")
            self.button("editor", other, tr("Editor"), partial(self._launch, "editor"), about=about)


def _paint_recent(path: Path, picture: QImage, easel: Easel, box: QRectF, tile: Tile) -> None:
    faces.paint_card(easel, box, tile.lit)
    left, words = columns(inset(box, 10), box.height() - 20, 0, gap=10)
    easel.drawImage(left, picture)
    game, players, state = rows(words, 24, 0, 20, gap=2)
    easel.text(game, picture.text("game"), 15, bold=True)
    easel.text(players, picture.text("players") or path.stem, 14, None, TOP, wrap=True)
    easel.text(state, picture.text("state"), 13, easel.theme.muted)
