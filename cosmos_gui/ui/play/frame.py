"""All that a page knows of the window, and all that shared pages know of a game.

The engines appear here only as types, so that the start screen is up before they load.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol, TypeVar

from PySide6.QtCore import QRectF

from cosmos_gui.ui.memory.settings import Setting
from cosmos_gui.ui.play.phones import Phones
from cosmos_gui.ui.play.routes import Route
from cosmos_gui.ui.widgets.page import BasePage
from cosmos_gui.ui.widgets.shell import Shell
from cosmos_gui.ui.widgets.tile import Action, Painting

if TYPE_CHECKING:
    from cosmos_gui.core.definition import Options
    from cosmos_gui.core.game import Move, Player
    from cosmos_gui.table.autosave import Autosave
    from cosmos_gui.table.score_pad_table import AnyTable
    from cosmos_gui.table.table import Table
    from cosmos_gui.ui.play.open_game import OpenGame
    from cosmos_gui.ui.play.plan import Plan

T = TypeVar("T")


class Frame(Shell, Protocol):
    @property
    def boxes(self) -> Mapping[str, Box]: ...
    @property
    def open_game(self) -> OpenGame | None:
        """The game or pad that is open."""

    @property
    def screen_now(self) -> BasePage: ...
    @property
    def phones(self) -> Phones: ...
    def choose(self, setting: Setting[T], value: T) -> None: ...
    def push(self, screen: BasePage) -> None: ...
    def visit(self, route: Route) -> None: ...
    def go_home(self) -> None: ...
    def play(self, table: AnyTable, saver: Autosave | None = None, guided: bool = False) -> None: ...
    def show_game(self) -> None: ...
    def open_file(self, path: Path, then: Route | None = None) -> None: ...
    def browse(self) -> None: ...
    def ask_for_path(self, title: str, name: str, sort: str) -> Path | None: ...


class Page(BasePage):
    """A screen that can lead to others."""

    shell: Frame
    # Such a page is closed when one of the pictures that it could show becomes secret.
    shows_boards = False

    def __init__(self, shell: Frame) -> None:
        super().__init__(shell)


class Form(Protocol):
    """The options card of New game, on which a game lays out its own lines."""

    @property
    def plan(self) -> Plan: ...
    def change(self, name: str, value: object) -> None: ...
    def choice_line(
        self, line: QRectF, name: str, text: str, options: dict[Any, str], about: str = ""
    ) -> None: ...
    def switch_line(self, line: QRectF, name: str, text: str, about: str, on: bool | None = None) -> None: ...


class Front(ABC):
    """One game's side of the window. `rules` and `state` are of that game's own types."""

    @abstractmethod
    def screen(self, shell: Frame) -> BasePage:
        """For the open game or pad, while it is under way."""

    def guided(self, player: Player) -> Table[Any] | None:
        return None

    def sorts(self) -> dict[str, str]:
        """Sorts of people's seats besides the usual one."""
        return {}

    def lay_out_options(self, form: Form, lines: Iterator[QRectF], rules: Any) -> None:
        return

    def options(self, plan: Plan, rules: Any) -> Options | None:
        return None

    def dealt_dice(self, deal: Any) -> list[str]:
        """Dice that are rolled in setting up."""
        return []

    def redealt(self, deal: Move, faces: dict[str, int]) -> Move:
        """The deal, with what real `dealt_dice` showed."""
        return deal

    def help_tabs(self) -> dict[str, str]:
        return {}

    def lay_out_help(self, page: Page, tab: str, body: QRectF, rules: Any) -> None:
        return

    def shortcuts(self) -> list[tuple[str, str]]:
        return []

    def afterwards(self, shell: Frame) -> dict[str, tuple[str, Action]]:
        """Buttons of its own beside the final scores."""
        return {}


class StartButton(NamedTuple):
    """Another way in than New game."""

    key: str
    text: str
    go: Callable[[Frame], object]
    about: str = ""


class Box(NamedTuple):
    """A game on the start screen. Nothing of its engine is loaded until `front` is called."""

    name: str
    title: str
    blurb: str
    cover: Painting
    front: Callable[[], Front]
    # Where each of its other ways in stands: on its card, in the start screen's menu, or in New game.
    on_card: tuple[StartButton, ...] = ()
    in_menu: tuple[StartButton, ...] = ()
    in_new_game: tuple[StartButton, ...] = ()
    # The front's largest modules, which an opening game loads one at a time.
    modules: tuple[str, ...] = ()
