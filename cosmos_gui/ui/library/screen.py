"""The library: every saved game, the pads and sheets, and the players' records."""

import errno
from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QFile, QRectF, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence

from cosmos_gui.art.easel import CENTRE, RIGHT, inset
from cosmos_gui.core.words import game_title, message, tr
from cosmos_gui.host.party import seating
from cosmos_gui.library import saved_files
from cosmos_gui.library.entry import LibraryEntry
from cosmos_gui.library.index import Order, Query, Stage
from cosmos_gui.storage.files import cause, readable
from cosmos_gui.ui.input import keyboard
from cosmos_gui.ui.library import cards
from cosmos_gui.ui.library.browsing import Browsing
from cosmos_gui.ui.library.game_list import Entries, GameList
from cosmos_gui.ui.library.players import Players
from cosmos_gui.ui.memory import recent
from cosmos_gui.ui.play import routes
from cosmos_gui.ui.play.frame import Frame
from cosmos_gui.ui.widgets.field import Field
from cosmos_gui.ui.widgets.layout import columns, rows
from cosmos_gui.ui.widgets.panel import Panel
from cosmos_gui.ui.widgets.tile import ENTER


class LibraryPage(Browsing):
    def __init__(self, shell: Frame) -> None:
        super().__init__(shell)
        self._tab, self._search = "games", Query()
        self._entries = Entries(self, self.catalogue)
        self._renaming: LibraryEntry | None = None
        self._new_name = self._game_title = ""

    @property
    def _game_list(self) -> GameList | None:
        game_list = self.parts.get("game list")
        return game_list if isinstance(game_list, GameList) else None

    @property
    def _chosen(self) -> LibraryEntry | None:
        return self._game_list.chosen if self._game_list else None

    def follow(self, choose: Path | None = None) -> None:
        if self._game_list:
            self._game_list.load(self._search, choose)
        self.refresh()

    def _look(self, search: Query) -> None:
        self._search, self._renaming = search, None
        self.follow()

    def _turn_to(self, tab: str) -> None:
        self._tab = tab
        self._look(Query("pads" if tab == "pads" else "games", self._search.text, order=self._search.order))

    def compose(self, head: QRectF, body: QRectF) -> None:
        reading, tabs = columns(self.heading(head, tr("Library")), 0, 480, gap=14)
        names = {"games": tr("Games"), "pads": tr("Pads and sheets"), "players": tr("Players")}
        self.choices("tab", inset(tabs, 0, 2), names, self._tab, self._turn_to)
        if (unread := self.catalogue.unread) > 1:
            self.text("reading", reading, tr("Reading {count:,} files…", count=unread), 14, "muted", RIGHT)
        if self._tab == "players":
            self.part("players", body.adjusted(0, 4, 0, 0), partial(Players, catalogue=self.catalogue))
            return
        filters, listing, actions = rows(body, 40, 0, 46, gap=6)
        self._filters(filters)
        self.part("game list", listing.adjusted(-5, 0, 0, 0), self._make_list, look=())
        if not self._entries.entries and self.catalogue.surveyed:
            self.text("nothing", listing, self._nothing(), 18, "muted", CENTRE)
        if self._renaming:
            self._rename_bar(actions)
        else:
            self._actions(actions)

    def _make_list(self, panel: Panel) -> GameList:
        game_list = GameList(panel, self._entries)
        game_list.setAccessibleName(tr("Saved games"))
        game_list.load(self._search)
        game_list.picked.connect(self._picked)
        game_list.doubleClicked.connect(self._open)
        return game_list

    def _picked(self) -> None:
        self._renaming = self.question = None
        self.explain(cards.about(self._chosen) if self._chosen else "")
        self.refresh()

    def _nothing(self) -> str:
        if self._search != Query(self._search.shelf, order=self._search.order):
            return tr("Nothing matches.")
        if self._tab == "pads":
            return tr("Score pads and editor sheets will be here.")
        return tr("Every move is saved as you play. Your games will be here.")

    def _filters(self, box: QRectF) -> None:
        search = self._search
        words, game, stage, order = columns(box, 0, 230, 170, 170)
        self.field(
            "search",
            words if self._tab == "games" else words.united(stage),
            tr("Search by name, player or date"),
            search.text,
            lambda text: self._look(self._search._replace(text=text)),
            live=True,
            most=100,
        )
        orders: dict[Order, str] = {
            "latest": tr("Latest first"),
            "oldest": tr("Oldest first"),
            "name": tr("By name"),
        }
        stages: dict[Stage, str] = {
            "any": tr("Finished or not"),
            "unfinished": tr("Unfinished"),
            "finished": tr("Finished"),
        }
        if self._tab == "games":
            shown = game_title(self._game_title) if search.game else tr("Every game")
            self.button("game", game, shown, self._offer_games, "menu")
            entries = [(text, partial(self._look, search._replace(stage=s))) for s, text in stages.items()]
            self.menu("stage", stage, stages[search.stage], entries)
        entries = [(text, partial(self._look, search._replace(order=o))) for o, text in orders.items()]
        self.menu("order", order, orders[search.order], entries)

    def _offer_games(self) -> None:
        def choose(game: str, title: str) -> None:
            self._game_title = title
            self._look(self._search._replace(game=game))

        titles = {"": message("Every game")} | self.catalogue.index.titles()
        self.pop_up(
            "game", [(game_title(title), partial(choose, game, title)) for game, title in titles.items()]
        )

    def _actions(self, box: QRectF) -> None:
        entry = self._chosen
        folder, _, studio, *cells = columns(box, 170, 0, 150, 130, 130, 160, 170)
        where: Path | str = entry.path.parent if entry else "games"
        self.button("folder", folder, tr("Show the folder"), partial(recent.show_folder, where), "quiet")
        if entry and (summary := entry.summary) and summary.over and summary.shelf == "games":
            paint = partial(self.shell.open_file, entry.path, routes.ColourIn())
            about = tr("Paint as long as you like. The result never changes.")
            self.button("studio", studio, tr("Paint"), paint, icon="brush", about=about)
        commands = (
            ("rename", tr("Rename"), self._start_renaming),
            ("duplicate", tr("Duplicate"), self._duplicate),
            ("delete", tr("Move to trash"), self._ask_to_delete),
            ("open", tr("Open"), self._open),
        )
        for cell, (key, text, press) in zip(cells, commands):
            self.button(key, cell, text, press, "primary" if key == "open" else "plain", enabled=bool(entry))

    def _rename_bar(self, box: QRectF) -> None:
        def typed(text: str) -> None:
            self._new_name = text

        name, cancel, done = columns(box, 0, 160, 170)
        self.field("name", name, tr("A new name"), self._new_name, typed, live=True, most=120)
        self.button("keep name", cancel, tr("Not now"), partial(self._look, self._search))
        self.button("renamed", done, tr("Rename"), self._rename, "primary")

    def _open(self) -> None:
        if self._chosen:
            self.shell.open_file(self._chosen.path)

    def _free(self) -> LibraryEntry | None:
        """The chosen file, unless this window is saving a game to it."""
        entry = self._chosen
        if entry and self.catalogue.in_use(entry.path):
            self.ask(tr("That game is open in this window. Close it first."))
            return None
        return entry

    def _start_renaming(self) -> None:
        if entry := self._free():
            self._renaming, self._new_name = entry, readable(entry.path.stem)
            self.refresh()
            self._type_in("name").selectAll()

    def _type_in(self, key: str) -> Field:
        field = self.parts[key]
        assert isinstance(field, Field)
        field.setFocus()
        return field

    def _rename(self) -> None:
        entry, problem = self._renaming, tr("It could not be renamed: {problem}.")
        if entry and self._new_name.strip() != entry.path.stem:
            self._change(entry, partial(saved_files.rename, name=self._new_name), problem)
        else:
            self._look(self._search)

    def _duplicate(self) -> None:
        if self._chosen:
            self._change(self._chosen, saved_files.duplicate, tr("It could not be copied: {problem}."))

    def _ask_to_delete(self) -> None:
        if entry := self._free():
            delete = partial(self._change, entry, _trash, tr("It was not deleted: {problem}."))
            self.ask(
                tr("Move '{name}' to the trash?", name=readable(entry.path.stem)), (tr("Move it"), delete)
            )

    def _change(self, entry: LibraryEntry, change: Callable[[Path], Path | None], problem: str) -> None:
        try:
            new = change(entry.path)
        except OSError as error:
            self.ask(problem.format(problem=cause(error)))
            return
        self._renaming = None
        if not entry.path.exists():
            _take_the_seats_along(entry.path, new)
        if new:
            recent.remember(self.shell.settings, new)
        self.catalogue.moved(entry, new)
        self.follow(new)
        self.parts["game list"].setFocus()
        self.explain(tr("Saved as {path}", path=readable(new.name)) if new else tr("It is in the trash."))

    def key(self, event: QKeyEvent) -> bool:
        key = event.key()
        if self._tab == "players":
            return False
        if self._renaming:
            if key == Qt.Key.Key_Escape:
                self._look(self._search)
            return key == Qt.Key.Key_Escape
        if key == Qt.Key.Key_F2:
            self._start_renaming()
        elif key in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace):
            self._ask_to_delete()
        elif event.matches(QKeySequence.StandardKey.Find):
            self._type_in("search").selectAll()
        elif keyboard.letter(event).strip():
            self._type_in("search").insert(event.text())
        elif key in (*ENTER, Qt.Key.Key_Down) and self._entries.entries and not self._chosen:
            self.follow(self._entries.entries[0].path)
            self.parts["game list"].setFocus()
        else:
            return False
        return True


def _take_the_seats_along(old: Path, new: Path | None) -> None:
    """So that phones still find their seats in a game that was renamed."""
    if new and (seats := seating.read(old)):
        seating.write(new, seats)
    seating.forget(old)


def _trash(path: Path) -> None:
    """Where there is no trash, as on some drives, the file stays."""
    file = QFile(str(path))
    if not file.moveToTrash():
        raise OSError(errno.EIO, tr("the system's trash would not take it ({why})", why=file.errorString()))
