"""Twinkle, as the shared pages see it."""

from collections.abc import Iterator, Mapping
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QRectF

from cosmos_gui.core.game import Move, Player
from cosmos_gui.core.words import tr
from cosmos_gui.table.table import Table
from cosmos_gui.twinkle.definition import TwinkleOptions
from cosmos_gui.twinkle.game import Twinkle
from cosmos_gui.twinkle.moves import Deal
from cosmos_gui.twinkle.rules import Rules
from cosmos_gui.twinkle.sky import BOARD_SIDES
from cosmos_gui.ui.kit.screen import Screen
from cosmos_gui.ui.kit.tile import Action
from cosmos_gui.ui.play.frame import Form, Frame, Front, Page
from cosmos_gui.ui.play.plan import Plan
from cosmos_gui.ui.play.sitting import Client, PadSitting
from cosmos_gui.ui.twinkle import guide, help, pads
from cosmos_gui.ui.twinkle.editor import Editor
from cosmos_gui.ui.twinkle.screen import TwinkleScreen


class TwinkleFront(Front):
    def screen(self, shell: Frame) -> Screen:
        if isinstance(shell.sitting, PadSitting):
            return Editor(shell, shell.sitting)
        assert isinstance(shell.sitting, Client)
        return TwinkleScreen(shell, shell.sitting)

    def guided(self, player: Player) -> Table[Twinkle]:
        return guide.table(player)

    def lay_out_options(self, form: Form, lines: Iterator[QRectF], rules: Rules) -> None:
        counts = {count: str(count) if count else tr("None") for count in range(rules.play.most_missions + 1)}
        form.choice_line(next(lines), "missions", tr("Missions"), counts)
        about = tr("Only {spare} more colours than players.", spare=rules.options.spare_colours)
        form.switch_line(next(lines), "fewer_colours", tr("Fewer colours"), about)
        about = tr("Whoever had to pass takes further turns at the end.")
        catch_up = rules.options.catch_up if form.plan.catch_up is None else form.plan.catch_up
        form.switch_line(next(lines), "catch_up", tr("Catch-up turns"), about, catch_up)

    def options(self, plan: Plan, rules: Rules) -> TwinkleOptions:
        return TwinkleOptions(
            missions=plan.missions, fewer_colours=plan.fewer_colours, catch_up=plan.catch_up
        )

    def dealt_dice(self, deal: Deal) -> list[str]:
        return [f"{colour} d{BOARD_SIDES}" for colour in deal.d8]

    def redealt(self, deal: Move, faces: dict[str, int]) -> Move:
        return replace(deal, d8={die.split()[0]: face for die, face in faces.items()})

    def help_tabs(self) -> dict[str, str]:
        return {"twinkle": tr("Twinkle"), "missions": tr("Missions")}

    def lay_out_help(self, page: Page, tab: str, body: QRectF, rules: Rules) -> None:
        (help.missions if tab == "missions" else help.play)(page, body, rules)

    def shortcuts(self) -> list[tuple[str, str]]:
        return help.shortcuts()

    def solo_contest(self, state: Twinkle) -> str:
        return str(len(state.missions))

    def solo_ranks(self, state: Twinkle) -> Mapping[str, int]:
        return state.rules.solo.ranks

    def afterwards(self, shell: Frame) -> dict[str, tuple[str, Action]]:
        if isinstance(shell.sitting, PadSitting):
            table = shell.sitting.table
            return {
                "edit": (tr("Back to the skies"), lambda: table.edit(table.state.changed(finished=False))),
                "rematch": (tr("Next game"), partial(pads.next_pad, shell, table)),
            }
        assert isinstance(shell.sitting, Client)
        return {"what if": (tr("What if?"), partial(pads.what_if, shell, shell.sitting))}
