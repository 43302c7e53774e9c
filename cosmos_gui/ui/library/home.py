"""The start screen."""

from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QRectF, QTimer
from PySide6.QtGui import QImage, QPaintEvent

from cosmos_gui.art.easel import CENTRE, TOP, Easel, grid, inset
from cosmos_gui.core.words import tr
from cosmos_gui.ui.kit import faces
from cosmos_gui.ui.kit.layout import centred, columns, rows
from cosmos_gui.ui.kit.tile import Tile
from cosmos_gui.ui.kit.work import Errand
from cosmos_gui.ui.memory import recent
from cosmos_gui.ui.play import routes
from cosmos_gui.ui.play.frame import Box, Frame, Page

_SHOWN = 4


class Home(Page):
    def __init__(self, shell: Frame) -> None:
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
        from cosmos_gui.ui.library import thumbnails

        def loaded(table: Any) -> None:
            self._pictures[kept_at] = thumbnails.make(table, self.shell.settings.theme, kept_at)
            self.refresh()
            self._load()

        for path in self._games:
            if self._picture(path).isNull():
                kept_at = recent.thumbnail_path(path, self.shell.settings.theme_name)
                self._errand.run(partial(thumbnails.read, path), loaded)
                return

    def _picture(self, path: Path) -> QImage:
        kept_at = recent.thumbnail_path(path, self.shell.settings.theme_name)
        if kept_at not in self._pictures:
            self._pictures[kept_at] = QImage(str(kept_at))
            self._painted = self._painted and not self._pictures[kept_at].isNull()
        return self._pictures[kept_at]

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
        unfinished = next((path for path in self._games if not self._picture(path).text("over")), None)
        for box, card in zip(shell.boxes.values(), grid(games, len(shell.boxes), 1, 20)):
            self._game(box, card, "plain" if unfinished else "primary")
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
        pages: dict[str, tuple[str, routes.Route]] = {
            "help": (tr("How to play"), routes.Help()),
            "house rules": (tr("House rules"), routes.HouseRules()),
            "try pen": (tr("Try your pen"), routes.TryPen()),
            "settings": (tr("Settings"), routes.Preferences()),
        }
        for cell, (key, (text, route)) in zip(links, pages.items()):
            self.button(key, inset(cell, 0, 11), text, partial(shell.visit, route), "quiet")

    def _game(self, box: Box, card: QRectF, style: faces.Style) -> None:
        game = box.name
        self.card(f"{game} card", card)
        cover, title, blurb, first, second = rows(inset(card, 16), 0, 36, 26, 48, 40)
        self.picture(f"{game} cover", cover, box.cover, look=())
        self.text(f"{game} title", title, box.title, 28, bold=True)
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


def _paint_recent(path: Path, picture: QImage, easel: Easel, box: QRectF, tile: Tile) -> None:
    faces.paint_card(easel, box, tile.lit)
    left, words = columns(inset(box, 10), box.height() - 20, 0, gap=10)
    easel.drawImage(left, picture)
    game, players, state = rows(words, 24, 0, 20, gap=2)
    easel.text(game, picture.text("game"), 15, bold=True)
    easel.text(players, picture.text("players") or path.stem, 14, None, TOP, wrap=True)
    easel.text(state, picture.text("state"), 13, easel.theme.muted)
