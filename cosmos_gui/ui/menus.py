"""The menu bar."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu

from cosmos_gui.art.easel import font
from cosmos_gui.core.words import tr
from cosmos_gui.ui import recent
from cosmos_gui.ui.kit.tile import Action

if TYPE_CHECKING:
    from cosmos_gui.ui.window import Window

Key = QKeySequence.StandardKey
Role = QAction.MenuRole


def _add(menu: QMenu, text: str, action: Action, *keys: Key | str, role: Role = Role.NoRole) -> None:
    entry = menu.addAction(text)
    entry.setMenuRole(role)
    bound = [
        b
        for key in keys
        for b in ([QKeySequence(key)] if isinstance(key, str) else QKeySequence.keyBindings(key))
    ]
    entry.setShortcuts([key for number, key in enumerate(bound) if key not in bound[:number]])
    entry.triggered.connect(lambda: action())


def build(window: "Window") -> None:
    def menu(title: str) -> QMenu:
        added = window.menuBar().addMenu(title)
        added.setFont(font(14))
        return added

    def page(name: str, *arguments: object) -> Action:
        return partial(window.visit, name, *arguments)

    def of_the_game(name: str) -> Action:
        return lambda: window.visit(name) if window.table else window.screen_now.ask(tr("Open a game first."))

    file = menu(tr("&File"))
    _add(file, tr("&New Dice with the Universe…"), page("pages.new_game:NewGame", "universe"), Key.New)
    _add(file, tr("New &Twinkle…"), page("pages.new_game:NewGame", "twinkle"), "Ctrl+Shift+N")
    _add(file, tr("&Open…"), window.browse, Key.Open)
    latest = file.addMenu(tr("Open &recent"))
    latest.aboutToShow.connect(lambda: _list_recent(window, latest))
    _add(file, tr("Save &as…"), window.save_as, Key.SaveAs, Key.Save)
    file.addSeparator()
    _add(file, tr("&Poster and print…"), of_the_game("pages.posters:Posters"), Key.Print)
    _add(file, tr("&Blank sheets…"), page("pages.posters:BlankSheets"))
    file.addSeparator()
    _add(file, tr("&Close the game"), window.go_home, Key.Close)
    _add(file, tr("&Quit"), window.close, "Ctrl+Q", role=Role.QuitRole)

    edit = menu(tr("&Edit"))
    _add(edit, tr("&Undo"), lambda: window.screen_now.undo(), Key.Undo)
    _add(edit, tr("&Redo"), lambda: window.screen_now.redo(), Key.Redo, "Ctrl+Shift+Z")
    edit.addSeparator()
    _add(edit, tr("&House rules…"), page("pages.house_rules:HouseRules"))
    _add(edit, tr("&Settings…"), page("pages.preferences:Preferences"), "Ctrl+,", role=Role.PreferencesRole)

    view = menu(tr("&View"))
    _add(view, tr("&History"), lambda: _history(window), "Ctrl+Shift+H")
    full = Qt.WindowState.WindowFullScreen
    _add(
        view,
        tr("&Full screen"),
        lambda: window.setWindowState(window.windowState() ^ full),
        Key.FullScreen,
        "F11",
    )

    help = menu(tr("&Help"))
    _add(help, tr("&How to play"), page("pages.help:Help"), Key.HelpContents)
    _add(help, tr("&Try your pen"), page("universe.scratch:Scratch"))
    _add(help, tr("&About Cosmos"), page("pages.about:About"), role=Role.AboutRole)


def _history(window: "Window") -> None:
    if getattr(window.table, "moves", None):
        window.visit("pages.history:History")
    else:
        window.screen_now.ask(tr("Open a game first."))


def _list_recent(window: "Window", menu: QMenu) -> None:
    menu.clear()
    for path in recent.games(window.settings):
        _add(menu, path.stem.replace("&", "&&"), partial(window.open_file, path))
    menu.addSeparator()
    _add(menu, tr("Show the folder"), recent.show_folder)
