"""Dice with the Universe, as the shared pages see it."""

from collections.abc import Iterator, Mapping

from PySide6.QtCore import QRectF

from cosmos_gui.core.game import Player
from cosmos_gui.core.words import tr
from cosmos_gui.present import pace
from cosmos_gui.present.universe import guide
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
        return {"young": tr("Young astronomer"), "paper": tr("On paper")}

    def lay_out_options(self, form: Form, lines: Iterator[QRectF], rules: Rules) -> None:
        if rules.deals_key:
            keys = {"dealt": tr("Dealt for this game"), "familiar": tr("The familiar six")}
            about = tr("A dealt key has the comet, the belt and four others, so no two games are alike.")
            form.choice_line(next(lines), "key", tr("Objects"), keys, about)
        lengths = {
            "full": tr("Full"),
            "quick": tr("Quick: {count}\u00a0rounds", count=rules.length.quick_rounds),
            "fixed": tr("Fixed: {count}\u00a0rounds", count=rules.length.solo_rounds),
        }
        about = tr("Objectives end a full or quick game. A fixed game plays every round.")
        form.choice_line(next(lines), "length", tr("Length"), lengths, about)
        about = tr("More objectives make a longer game. Alone, the usual game ends with the first one.")
        extras = {0: tr("Usual"), 1: "+1", 2: "+2", 4: "+4"}
        form.choice_line(next(lines), "extra", tr("Objectives"), extras, about)
        about = tr("For each round. At zero, a drawing that has its place is played, and others pass.")
        form.choice_line(next(lines), "clock", tr("Clock"), pace.clock_choices(), about)
        about = tr("No curtain. Everyone's sheet, as it stood at the roll, stays in view.")
        form.switch_line(next(lines), "open_table", tr("Open table"), about)
        people, text = sum(not player.bot for player in form.plan.players), tr("Vote for the best-looking")
        if form.plan.vote and people < 3:
            text += " · " + (tr("with two people it hardly matters") if people == 2 else tr("too few people"))
        about = tr(
            "The best-looking universe gains {points} points. Bots stay off the ballot, so it takes three "
            "people for a real choice.",
            points=rules.play.vote_points,
        )
        form.switch_line(next(lines), "vote", text, about)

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

    def solo_contest(self, state: Universe) -> str:
        return f"{state.last_round}/{state.deal.fixed_length}"

    def solo_ranks(self, state: Universe) -> Mapping[str, int]:
        ranked = state.deal.fixed_length and state.last_round == state.rules.length.solo_rounds
        return state.rules.solo.ranks if ranked else {}
