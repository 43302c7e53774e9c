"""Which screen each route is. Each is imported when it is first visited, so that launching stays quick."""

from __future__ import annotations

import importlib
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any

from cosmos_gui.ui.play import routes
from cosmos_gui.ui.play.frame import Frame
from cosmos_gui.ui.widgets.page import BasePage
from cosmos_gui.ui.widgets.work import scheduler

if TYPE_CHECKING:
    from cosmos_gui.host.game.host import Host
    from cosmos_gui.host.game.score_pad import ScorePadHost
    from cosmos_gui.table.autosave import Autosave
    from cosmos_gui.table.score_pad_table import AnyTable
    from cosmos_gui.ui.play.open_game import OpenGame


def sit_at(
    shell: Frame, table: AnyTable, saver: Autosave | None
) -> tuple[Host[Any] | ScorePadHost, OpenGame]:
    """A host for the table, and the window's end of it. Only a guided game has no saver."""
    from cosmos_gui.host.game.host import Host
    from cosmos_gui.host.game.score_pad import ScorePadHost
    from cosmos_gui.table.table import Table
    from cosmos_gui.ui.play.open_game import LaptopClient, OpenScorePad

    if isinstance(table, Table):
        host = Host(table, scheduler(), saver)
        return host, LaptopClient(host, shell.phones.on_phone)
    pad = ScorePadHost(table, scheduler(), saver)
    return pad, OpenScorePad(pad)


def preparations(shell: Frame, game: str) -> list[Callable[[], object]]:
    """What showing a game must load, in steps that are each short. Qt's classes load on its own thread."""
    modules = (
        "host.party.party",
        "art.board",
        "ui.play.game_page",
        "ui.pages.results",
        *shell.boxes[game].modules,
    )
    return [
        *(partial(importlib.import_module, f"cosmos_gui.{name}") for name in modules),
        shell.boxes[game].front,
    ]


def game_screen(shell: Frame, open_game: OpenGame) -> BasePage:
    from cosmos_gui.ui.pages.results import ResultsPage

    state = open_game.shown.state
    just_ended, open_game.finale_is_due = open_game.finale_is_due, not state.over
    if state.over:
        return ResultsPage(shell, open_game, just_ended)
    return shell.boxes[state.rules.game].front().screen(shell)


def screen_at(shell: Frame, route: routes.Route) -> BasePage | None:
    """None for a page of a game, when none is open."""
    match route:
        case routes.NewGame(game):
            from cosmos_gui.ui.pages.new_game import NewGamePage

            return NewGamePage(shell, game)
        case routes.Help(tab):
            from cosmos_gui.ui.pages.help import HelpPage

            return HelpPage(shell, tab)
        case routes.Posters(seat):
            from cosmos_gui.ui.prints.posters import PostersPage

            return PostersPage(shell, shell.open_game, seat) if shell.open_game else None
        case routes.ColourIn(seat):
            from cosmos_gui.ui.studio.page import studio_for

            return studio_for(shell, seat)
        case routes.History():
            from cosmos_gui.ui.pages.history import HistoryPage
            from cosmos_gui.ui.play.open_game import LaptopClient

            return (
                HistoryPage(shell, shell.open_game.shown)
                if isinstance(shell.open_game, LaptopClient)
                else None
            )
        case routes.BlankSheets():
            from cosmos_gui.ui.prints.printables import PrintablesPage

            return PrintablesPage(shell)
        case routes.Photo(seat, path):
            from cosmos_gui.ui.play.open_game import LaptopClient
            from cosmos_gui.ui.prints.photo import PhotoPage

            return (
                PhotoPage(shell, shell.open_game, seat, path)
                if isinstance(shell.open_game, LaptopClient)
                else None
            )
        case routes.Library():
            from cosmos_gui.ui.library.screen import LibraryPage

            return LibraryPage(shell)
        case routes.PlayOnPhones():
            from cosmos_gui.ui.phones.screen import PhonesPage

            return PhonesPage(shell)
        case routes.Review():
            from cosmos_gui.ui.pages.review import ReviewPage
            from cosmos_gui.ui.play.open_game import LaptopClient

            return (
                ReviewPage(shell, shell.open_game.laptop)
                if isinstance(shell.open_game, LaptopClient)
                else None
            )
        case routes.HouseRules(game):
            from cosmos_gui.ui.rules.screen import HouseRulesPage

            return HouseRulesPage(shell, game)
        case routes.Preferences():
            from cosmos_gui.ui.pages.preferences import PreferencesPage

            return PreferencesPage(shell)
        case routes.TryPen():
            from cosmos_gui.ui.universe.drawing.scratch import Scratch

            return Scratch(shell)
        case routes.About():
            from cosmos_gui.ui.pages.about import AboutPage

            return AboutPage(shell)
    return None
