"""Dice with the Universe, as the shared pages see it."""

from collections.abc import Iterator

from PySide6.QtCore import QRectF

from cosmos_gui.core.game import Player
from cosmos_gui.core.words import tr
from cosmos_gui.present.universe import guide, options
from cosmos_gui.table.table import Table
from cosmos_gui.ui.play import routes
from cosmos_gui.ui.play.frame import Form, Frame, Front, Page
from cosmos_gui.ui.play.open_game import LaptopClient
from cosmos_gui.ui.play.plan import Plan
from cosmos_gui.ui.universe import help
from cosmos_gui.ui.universe.paper.ledger import LedgerPage
from cosmos_gui.ui.universe.screen import UniversePage
from cosmos_gui.ui.widgets.page import BasePage
from cosmos_gui.ui.widgets.tile import Action
from cosmos_gui.universe.definition import UniverseOptions
from cosmos_gui.universe.engine.game import Universe
from cosmos_gui.universe.engine.rules import Rules


class UniverseFront(Front):
    def screen(self, shell: Frame) -> BasePage:
        assert isinstance(shell.open_game, LaptopClient)
        return UniversePage(shell, shell.open_game)

    def guided(self, player: Player) -> Table[Universe]:
        return guide.table(player)

    def sorts(self) -> dict[str, str]:
        return options.sorts_of_seat()

    def lay_out_options(self, form: Form, lines: Iterator[QRectF], rules: Rules) -> None:
        people = sum(not player.bot for player in form.plan.players)
        for option in options.lines(rules, people, form.plan.vote):
            if option.choices:
                form.choice_line(next(lines), option.name, option.text, option.choices, option.about)
            else:
                form.switch_line(next(lines), option.name, option.text, option.about)

    def options(self, plan: Plan, rules: Rules) -> UniverseOptions:
        return UniverseOptions.of_length(rules, plan.length, extra=plan.extra, vote=plan.vote, key=plan.key)

    def help_tabs(self) -> dict[str, str]:
        return {"universe": tr("Universe"), "key": tr("Object key"), "objectives": tr("Objectives")}

    def lay_out_help(self, page: Page, tab: str, body: QRectF, rules: Rules) -> None:
        {"key": help.key, "objectives": help.objectives}.get(tab, help.play)(page, body, rules)

    def shortcuts(self) -> list[tuple[str, str]]:
        return help.shortcuts()

    def afterwards(self, shell: Frame) -> dict[str, tuple[str, Action]]:
        client, actions = shell.open_game, dict[str, tuple[str, Action]]()
        assert isinstance(client, LaptopClient)
        if seats := client.laptop.state.tapping:
            actions["slip"] = (
                tr("Correct a card"),
                lambda: shell.push(LedgerPage(shell, client, seats[0])),
            )
        if any(player.paper for player in client.laptop.players):
            actions["photo"] = (tr("Add a photo"), lambda: shell.visit(routes.Photo()))
        return actions
