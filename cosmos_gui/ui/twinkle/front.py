"""Twinkle, as the shared pages see it."""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QRectF

from cosmos_gui.core.game import Move, Player
from cosmos_gui.core.words import tr
from cosmos_gui.present.twinkle import help as told
from cosmos_gui.table.table import Table
from cosmos_gui.twinkle.definition import TwinkleOptions
from cosmos_gui.twinkle.engine.game import Twinkle
from cosmos_gui.twinkle.engine.moves import Deal
from cosmos_gui.twinkle.engine.rules import Rules
from cosmos_gui.twinkle.engine.sky import BOARD_SIDES
from cosmos_gui.ui.play.frame import Form, Frame, Front, Page
from cosmos_gui.ui.play.open_game import LaptopClient, OpenScorePad
from cosmos_gui.ui.play.plan import Plan
from cosmos_gui.ui.twinkle import guide, help, score_pads
from cosmos_gui.ui.twinkle.editor import Editor
from cosmos_gui.ui.twinkle.missions import MissionsToPlay
from cosmos_gui.ui.twinkle.screen import TwinklePage
from cosmos_gui.ui.widgets.layout import columns
from cosmos_gui.ui.widgets.page import BasePage
from cosmos_gui.ui.widgets.tile import Action


def _chosen(plan: Plan, rules: Rules) -> tuple[str, ...]:
    known = dict.fromkeys(name for name in plan.chosen_missions if name in rules.missions)
    return tuple(known)[: rules.play.most_missions]


def _missions_line(form: Form, line: QRectF, rules: Rules) -> None:
    """So many at random, or these."""
    assert isinstance(form, Page)
    chosen, most = _chosen(form.plan, rules), rules.play.most_missions

    def draw(count: int | None) -> None:
        form.change("chosen_missions", [])
        form.change("missions", count)

    def keep(names: tuple[str, ...]) -> None:
        form.change("chosen_missions", list(names))

    def choose() -> None:
        form.shell.push(MissionsToPlay(form.shell, rules, chosen, keep))

    name, drawn = told.options(rules)["missions"]
    words, counts, button = columns(line, 140, 0, 120)
    form.text("label:missions", words, name, 16, "muted")
    options: dict[int | None, str] = {count: str(count) if count else tr("None") for count in range(most + 1)}
    now = None if chosen else min(form.plan.missions, most)
    form.choices("missions", counts, options, now, draw, drawn)
    text, about = told.chosen_missions(rules, chosen)
    form.button("choose missions", button, text, choose, about=about, on=bool(chosen), enabled=most > 0)


class TwinkleFront(Front):
    def screen(self, shell: Frame) -> BasePage:
        if isinstance(shell.open_game, OpenScorePad):
            return Editor(shell, shell.open_game)
        assert isinstance(shell.open_game, LaptopClient)
        return TwinklePage(shell, shell.open_game)

    def guided(self, player: Player) -> Table[Twinkle]:
        return guide.table(player)

    def lay_out_options(self, form: Form, lines: Iterator[QRectF], rules: Rules) -> None:
        _missions_line(form, next(lines), rules)
        words = told.options(rules)
        form.switch_line(next(lines), "fewer_colours", *words["fewer_colours"])
        catch_up = rules.options.catch_up if form.plan.catch_up is None else form.plan.catch_up
        form.switch_line(next(lines), "catch_up", *words["catch_up"], catch_up)

    def options(self, plan: Plan, rules: Rules) -> TwinkleOptions:
        return TwinkleOptions(
            missions=_chosen(plan, rules) or plan.missions,
            fewer_colours=plan.fewer_colours,
            catch_up=plan.catch_up,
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
        return told.shortcuts()

    def afterwards(self, shell: Frame) -> dict[str, tuple[str, Action]]:
        if isinstance(shell.open_game, OpenScorePad):
            pad = shell.open_game
            return {
                "edit": (tr("Back to the skies"), pad.reopen),
                "rematch": (tr("Next game"), partial(score_pads.next_pad, shell, pad)),
            }
        assert isinstance(shell.open_game, LaptopClient)
        return {"what if": (tr("What if?"), partial(score_pads.what_if, shell, shell.open_game))}
