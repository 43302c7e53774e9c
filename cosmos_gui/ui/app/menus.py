"""The menu bar."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMainWindow, QMenu

from cosmos_gui.art.easel import font
from cosmos_gui.core.words import tr
from cosmos_gui.storage.files import readable
from cosmos_gui.ui.memory import recent
from cosmos_gui.ui.play import routes
from cosmos_gui.ui.play.frame import Frame
from cosmos_gui.ui.widgets.page import BasePage
from cosmos_gui.ui.widgets.tile import Action

Key = QKeySequence.StandardKey
Role = QAction.MenuRole


def _add(
    menu: QMenu, shell: Frame, text: str, action: Action, *keys: Key | str, role: Role = Role.NoRole
) -> None:
    def command() -> None:
        shell.gestures.settle()
        action()

    entry = menu.addAction(text)
    entry.setMenuRole(role)
    entry.setAutoRepeat(False)  # A held Ctrl+Z would run on from the strokes into the moves.
    bound = [
        b
        for key in keys
        for b in ([QKeySequence(key)] if isinstance(key, str) else QKeySequence.keyBindings(key))
    ]
    entry.setShortcuts([key for number, key in enumerate(bound) if key not in bound[:number]])
    entry.triggered.connect(command)


def build(window: QMainWindow, shell: Frame, screen_now: Callable[[], BasePage]) -> None:
    def menu(title: str) -> QMenu:
        added = window.menuBar().addMenu(title)
        added.setFont(font(14))
        added.aboutToShow.connect(shell.gestures.settle)
        return added

    def page(route: routes.Route) -> Action:
        return partial(shell.visit, route)

    for old in window.menuBar().findChildren(QMenu):
        old.clear()  # Or else its shortcuts would clash with the new ones.
        old.deleteLater()
    window.menuBar().clear()
    file = menu(tr("&File"))
    keys: list[Key | str] = [Key.New, "Ctrl+Shift+N"]
    for number, box in enumerate(shell.boxes.values()):
        _add(
            file,
            shell,
            tr("New {game}…", game=box.title),
            page(routes.NewGame(box.name)),
            *keys[number : number + 1],
        )
    _add(file, shell, tr("&Open…"), shell.browse, Key.Open)
    _add(file, shell, tr("L&ibrary"), page(routes.Library()), "Ctrl+L")
    latest = file.addMenu(tr("Open &recent"))
    latest.aboutToShow.connect(lambda: _list_recent(shell, latest))
    _add(file, shell, tr("Save &as…"), shell.save_as, Key.SaveAs, Key.Save)
    file.addSeparator()
    _add(file, shell, tr("Play on p&hones…"), page(routes.PlayOnPhones()))
    _add(file, shell, tr("&Poster and print…"), page(routes.Posters()), Key.Print)
    _add(file, shell, tr("Print and p&lay…"), page(routes.BlankSheets()))
    file.addSeparator()
    _add(file, shell, tr("&Close the game"), shell.go_home, Key.Close)
    _add(file, shell, tr("&Quit"), window.close, "Ctrl+Q", role=Role.QuitRole)

    edit = menu(tr("&Edit"))
    _add(edit, shell, tr("&Undo"), lambda: screen_now().undo(), Key.Undo)
    _add(edit, shell, tr("&Redo"), lambda: screen_now().redo(), Key.Redo, "Ctrl+Shift+Z")
    edit.addSeparator()
    _add(edit, shell, tr("&House rules…"), page(routes.HouseRules()))
    _add(edit, shell, tr("&Settings…"), page(routes.Preferences()), "Ctrl+,", role=Role.PreferencesRole)

    view = menu(tr("&View"))
    _add(view, shell, tr("&History"), page(routes.History()), "Ctrl+Shift+H")
    full = Qt.WindowState.WindowFullScreen
    _add(
        view,
        shell,
        tr("&Full screen"),
        lambda: window.setWindowState(window.windowState() ^ full),
        Key.FullScreen,
        "F11",
    )

    help = menu(tr("&Help"))
    _add(help, shell, tr("&How to play"), page(routes.Help()), Key.HelpContents)
    _add(help, shell, tr("&Try your pen"), page(routes.TryPen()))
    _add(help, shell, tr("&About Cosmos"), page(routes.About()), role=Role.AboutRole)


def _list_recent(shell: Frame, menu: QMenu) -> None:
    menu.clear()
    for path in recent.games(shell.settings):
        _add(menu, shell, readable(path.stem).replace("&", "&&"), partial(shell.open_file, path))
    menu.addSeparator()
    _add(menu, shell, tr("Show the folder"), recent.show_folder)
