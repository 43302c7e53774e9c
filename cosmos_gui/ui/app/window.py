"""The one window: its screens, and the game that is open in it.

What the start screen does not need is imported on first use, so that it is up before shapely loads.
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

from PySide6.QtCore import QByteArray, QEvent, QObject, QSize, QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QShowEvent
from PySide6.QtWidgets import QApplication, QMainWindow, QWidget

from cosmos_gui.art.easel import font
from cosmos_gui.core.words import tr
from cosmos_gui.storage.files import BadFile
from cosmos_gui.ui.app import games, languages, menus, wiring
from cosmos_gui.ui.app.opening import Opening
from cosmos_gui.ui.input.gestures import Gestures
from cosmos_gui.ui.input.input_filter import InputFilter, PenAware
from cosmos_gui.ui.library.catalogue import Catalogue
from cosmos_gui.ui.library.home import Home
from cosmos_gui.ui.memory import recent
from cosmos_gui.ui.memory.settings import Setting, Settings
from cosmos_gui.ui.play import routes
from cosmos_gui.ui.play.phones import Phones
from cosmos_gui.ui.widgets import faces
from cosmos_gui.ui.widgets.field import Field
from cosmos_gui.ui.widgets.page import BasePage
from cosmos_gui.ui.widgets.tile import Action

if TYPE_CHECKING:
    from cosmos_gui.host.game.host import Host
    from cosmos_gui.host.game.score_pad import ScorePadHost
    from cosmos_gui.table.autosave import Autosave, Opened
    from cosmos_gui.table.score_pad_table import AnyTable
    from cosmos_gui.ui.play.open_game import OpenGame

T = TypeVar("T")
_DESIGN = QSize(1280, 696)
# With its frame and a taskbar, this fits 1366 by 768 at 150%.
_LEAST = QSize(740, 400)
_PHOTOS = (".jpg", ".jpeg", ".jfif", ".png", ".heic", ".heif", ".webp", ".tif", ".tiff")


class Window(QMainWindow):
    def __init__(self, phones: Phones | None = None, system_languages: Sequence[str] = ()) -> None:
        super().__init__()
        self.settings = Settings()
        self._system_languages = system_languages
        languages.speak((self.settings.language, *system_languages))
        self.stage = QWidget(self)
        self.screens: list[BasePage] = []
        self.boxes = {box.name: box for box in games.boxes()}
        self.phones = phones or Phones()
        self.phones.ask = lambda text, answers: self.screen_now.ask(text, *answers)
        self.phones.show = lambda: self.visit(routes.PlayOnPhones())
        self.host: Host[Any] | ScorePadHost | None = None
        self.open_game: OpenGame | None = None
        self._saved_at: Path | None = None
        self._warned = ""
        self.gestures = Gestures()
        self._input_filter = InputFilter(self, self.gestures)
        if isinstance(application := QApplication.instance(), PenAware):
            application.pen_near.connect(self._input_filter.pen_ranged)
        self.catalogue = Catalogue(self.stage, partial(recent.known, self.settings), self._is_saving_to)
        self.setWindowTitle("Cosmos")
        self.setCentralWidget(self.stage)
        self.setMinimumSize(_LEAST)
        self.setAcceptDrops(True)
        self.resize(QSize(1280, 720).boundedTo(self.screen().availableSize()))
        self.restoreGeometry(QByteArray.fromBase64(self.settings.window.encode("ascii", "ignore")))
        menus.build(self, self, lambda: self.screen_now)
        self.restyle()
        self.stage.installEventFilter(self)
        self.go_home()

    @property
    def screen_now(self) -> BasePage:
        return self.screens[-1]

    @property
    def unit(self) -> float:
        """Pixels to a design unit."""
        return max(min(self.stage.width() / _DESIGN.width(), self.stage.height() / _DESIGN.height()), 0.3)

    @property
    def saver(self) -> Autosave | None:
        return self.host.saver if self.host else None

    @property
    def warning(self) -> str:
        if not self.saver:
            return ""
        from cosmos_gui.present import saving

        return saving.warning(self.saver)

    def _is_saving_to(self, path: Path) -> bool:
        files = (self.saver.path, self.saver.spare) if self.saver else ()
        return any(file and file.resolve() == path for file in files)

    def showEvent(self, event: QShowEvent) -> None:
        self._input_filter.attach()

    def lasting(self, milliseconds: int) -> int:
        return milliseconds if self.settings.motion else 0

    def explain(self, text: str) -> None:
        if self.screens:
            self.screen_now.explain(text)

    def choose(self, setting: Setting[T], value: T) -> None:
        self.settings.set(setting, value)
        self._share_aids()
        if languages.speak((self.settings.language, *self._system_languages)):
            self._reword()
        self.restyle()

    def _reword(self) -> None:
        """Screens keep words, so they are made afresh. One with unsaved work stays as it is."""
        self.boxes |= {box.name: box for box in games.boxes()}
        menus.build(self, self, lambda: self.screen_now)
        if not any(screen.unsaved for screen in self.screens):
            in_settings = len(self.screens) > 1
            self.replace(wiring.game_screen(self, self.open_game) if self.open_game else Home(self))
            if in_settings:
                self.visit(routes.Preferences())

    def _share_aids(self) -> None:
        if self.host:
            from cosmos_gui.host.game.base import Aids

            self.host.allow(Aids(self.settings.hints, self.settings.coach, window_open=True))

    def restyle(self) -> None:
        self.menuBar().setFont(font(13))
        self.setStyleSheet(faces.style_sheet(self.settings.theme))
        if self.screens:
            self.screen_now.refresh()
            self.screen_now.update()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize and self.screens:
            self.screen_now.setGeometry(self.stage.rect())
        return False

    def push(self, screen: BasePage) -> None:
        if self.screens:
            self._finish_input()
            self.screen_now.hide()
        self.screens.append(screen)
        self._show_top()

    def visit(self, route: routes.Route) -> None:
        """Lay another screen over this one."""
        screen = wiring.screen_at(self, route)
        if screen is None:
            unpaintable = isinstance(route, routes.ColourIn) and self.open_game
            self.screen_now.ask(
                tr("Nobody at the laptop has a picture to paint.")
                if unpaintable
                else tr("Open a game first.")
            )
            return
        if type(self.screen_now) is type(screen):
            if self.screen_now.unsaved:
                screen.closing()
                screen.deleteLater()
                return
            self.back()
        self.push(screen)

    def back(self) -> None:
        if len(self.screens) > 1:
            self._close_top()
            self._show_top()

    def replace(self, screen: BasePage) -> None:
        while self.screens:
            self._close_top()
        self.push(screen)

    def _finish_input(self) -> None:
        self.gestures.settle()
        if isinstance(field := self.focusWidget(), Field):
            field.commit()

    def _close_top(self) -> None:
        self._finish_input()
        screen = self.screen_now
        self.stage.setFocus()
        screen.closing()
        screen.hide()
        self.screens.remove(screen)
        screen.deleteLater()

    def _show_top(self) -> None:
        screen = self.screen_now
        screen.setGeometry(self.stage.rect())
        screen.explain("")
        screen.show()
        screen.setFocus()

    def _leaving(self, action: Action) -> None:
        """Do something that closes this game, but never lose one without asking."""
        self._finish_input()
        if any(screen.unsaved for screen in self.screens):
            while not self.screen_now.unsaved:
                self.back()
            self.screen_now.leaving(lambda: self._leaving(action))
            return
        if self.host:
            self.host.flush()
        if self.saver and self.saver.problem:
            spared = tr("This game is saved only as a spare copy, in the library.")
            text = spared if self.saver.spared else tr("This game is not saved.")
            self.screen_now.ask(text, (tr("Save as…"), self.save_as), (tr("Leave it"), action))
        else:
            action()

    def go_home(self) -> None:
        def go() -> None:
            self._rise()
            self.phones.rise()
            self.replace(Home(self))

        self._leaving(go)

    def _rise(self) -> None:
        self._finish_input()
        if self.host:
            self.host.close()
        if self.saver:
            from cosmos_gui.table.table import Table

            table = self.saver.table
            self.catalogue.left(
                self.saver.spare or self.saver.path, isinstance(table, Table) and not table.state.over
            )
        self.host = self.open_game = self._saved_at = None

    def play(self, table: AnyTable, saver: Autosave | None = None, guided: bool = False) -> None:
        from cosmos_gui.table.autosave import Autosave

        def go() -> None:
            self._rise()
            self.host, self.open_game = wiring.sit_at(
                self, table, None if guided else saver or Autosave(table)
            )
            self._share_aids()
            self.host.listeners.append(self._follow_the_file)
            if guided:
                self.phones.rise()
            else:
                self.phones.sit(self.host, new=saver is None)
            self.show_game()
            self._follow_the_file()

        self._leaving(go)

    def show_game(self) -> None:
        if self.open_game:
            self.replace(wiring.game_screen(self, self.open_game))

    def _follow_the_file(self) -> None:
        """Once the screens have followed the move, so that a notice lands on the one that stays."""
        saver = self.saver
        if saver and saver.path and saver.path != self._saved_at:
            self._saved_at = saver.path
            recent.remember(self.settings, saver.path)
        if (warning := self.warning) != self._warned:
            self._warned = warning
            QTimer.singleShot(0, self, lambda: self.screen_now.refresh())
        if saver and (notice := saver.take_notice()):
            QTimer.singleShot(0, self, lambda: self.screen_now.ask(notice))

    def save_as(self) -> None:
        if not self.saver:
            self.screen_now.ask(tr("There is no game to save here. A game saves itself at every move."))
            return
        name = self.saver.path.name if self.saver.path else tr("Our game") + ".cosmos"
        path = self.ask_for_path(tr("Save the game as"), name, tr("Cosmos games"))
        if path and self.host:
            self.host.save_as(path)
            if self.warning:
                self.screen_now.ask(tr("It cannot be saved there: {problem}.", problem=self.saver.problem))
        self.screen_now.refresh()

    def ask_for_path(self, title: str, name: str, sort: str) -> Path | None:
        from cosmos_gui.ui.app import dialogs

        return dialogs.to_save(self, title, name, sort)

    def browse(self) -> None:
        from cosmos_gui.ui.app import dialogs

        if path := dialogs.to_open(self):
            self.open_file(path)

    def open_file(self, path: Path, then: routes.Route | None = None) -> None:
        self._finish_input()
        if path.suffix.lower() in _PHOTOS:
            self.visit(routes.Photo(path=path))
            return
        if isinstance(self.screen_now, Opening):
            self.back()
        self.push(Opening(self, path, partial(self._opened, path, then)))

    def _opened(self, path: Path, then: routes.Route | None, opened: Opened | BadFile) -> None:
        if isinstance(opened, BadFile):
            self.screen_now.ask(f"{path.name}: {opened}")
            return
        table = opened.saver.table
        if opened.damage:
            text = tr(
                "{name} is damaged ({damage}). It stays as it is, and its {count} sound moves can go on "
                "in a copy.",
                name=path.name,
                damage=opened.damage,
                count=len(table.record.moves),
            )
            self.screen_now.ask(text, (tr("Open a copy"), lambda: self.play(table, opened.saver)))
        else:
            self.play(table, opened.saver)
            if then and self.saver is opened.saver:
                self.visit(then)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        self.open_file(Path(next(url.toLocalFile() for url in event.mimeData().urls() if url.isLocalFile())))

    def closeEvent(self, event: QCloseEvent) -> None:
        def discard() -> None:
            self._rise()
            QTimer.singleShot(0, self, self.close)

        self._finish_input()
        self.settings.window = bytes(self.saveGeometry().toBase64().data()).decode()
        if self.host:
            self.host.flush()
        if (self.saver and self.saver.problem) or any(screen.unsaved for screen in self.screens):
            event.ignore()
            self._leaving(discard)
        else:
            self.phones.close()
            if self.host:
                self.host.close()
