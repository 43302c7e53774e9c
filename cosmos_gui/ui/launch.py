"""The ways to start a game, and the screen that shows each."""

import datetime
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from msgspec.structs import replace

from cosmos_gui.core import dice
from cosmos_gui.core.game import Player
from cosmos_gui.table import rulebook
from cosmos_gui.table.games import EDITOR, GAMES, SCORE_PAD, TWINKLE, UNIVERSE
from cosmos_gui.table.pad_table import PadTable
from cosmos_gui.table.record import Record, Setup
from cosmos_gui.table.table import Table
from cosmos_gui.twinkle.pad import Pad
from cosmos_gui.twinkle.sky import BOARD_SIDES
from cosmos_gui.ui import guide, plan
from cosmos_gui.ui.kit.screen import Screen
from cosmos_gui.ui.pages.dice_entry import DiceEntry
from cosmos_gui.ui.pages.results import Results
from cosmos_gui.ui.twinkle.editor import Editor
from cosmos_gui.ui.twinkle.table import TwinkleScreen
from cosmos_gui.ui.universe.table import UniverseScreen

if TYPE_CHECKING:
    from cosmos_gui.ui.window import Window

_SCREENS = {UNIVERSE.name: UniverseScreen, TWINKLE.name: TwinkleScreen}


def screen_for(shell: "Window") -> Screen:
    table = shell.table
    if isinstance(table, Table) and not table.moves:
        table.deal()
    if table.state.over:
        return Results(shell)
    return Editor(shell) if isinstance(table, PadTable) else _SCREENS[table.game.name](shell)


def start(
    shell: "Window", game: str, rules: Any, players: Sequence[Player], setup: Setup, **options: Any
) -> None:
    table = Table.new(GAMES[game], rules, players, setup, **options)
    if not (setup.real_dice and game == TWINKLE.name):
        shell.play(table)
        return
    deal = table.state.deal

    def entered(faces: dict[str, int]) -> None:
        real = replace(deal, d8={die.split()[0]: face for die, face in faces.items()})
        shell.play(Table(Record(game, table.players, rules, (real,), table.setup)))

    shell.push(DiceEntry(shell, [f"{colour} d{BOARD_SIDES}" for colour in deal.d8], entered))


def _me(shell: "Window", game: str) -> Player:
    people = [player for player in plan.remembered(shell.settings, game).players if not player.bot]
    return replace(people[0], paper=False) if people else Player(plan.person_name(0))


def against_a_bot(shell: "Window", game: str) -> None:
    bots = [player.bot for player in plan.remembered(shell.settings, game).players if player.bot]
    level = bots[0] if bots else "medium"
    start(shell, game, rulebook.standard(game), [_me(shell, game), Player(plan.bot_name(1), level)], Setup())


def solo(shell: "Window", game: str, setup: Setup | None = None) -> None:
    rules = rulebook.standard(game)
    options = plan.Plan(length="fixed").options(game, rules)
    start(shell, game, rules, [_me(shell, game)], setup or Setup(), **options)


def daily(shell: "Window", game: str) -> None:
    solo(shell, game, Setup(dice.daily_deal(datetime.date.today()), daily=True))


def guided(shell: "Window", game: str) -> None:
    shell.play(guide.table(game, replace(_me(shell, game), young=False)), guided=True)


def editor(shell: "Window") -> None:
    shell.play(PadTable(EDITOR, Pad.blank(rulebook.standard(TWINKLE.name), (_me(shell, TWINKLE.name),))))


def score_pad(shell: "Window") -> None:
    last = plan.remembered(shell.settings, TWINKLE.name)
    players = tuple(Player(player.name) for player in last.players)
    shell.play(PadTable(SCORE_PAD, Pad.blank(last.rule_set(TWINKLE.name), players)))


def what_if(shell: "Window") -> None:
    shell.play(PadTable(EDITOR, Pad.of_game(shell.table.state, shell.table.players)))


def rematch(shell: "Window") -> None:
    table = shell.table
    players = tuple(replace(player, title="", shape={}) for player in table.players)
    if isinstance(table, PadTable):
        counted = table.state.layout.twinkles_counted
        shell.play(
            PadTable(table.kind, Pad.blank(table.state.rules, players).changed(twinkles_counted=counted))
        )
        return
    deal, rules = table.state.deal, table.rules
    options: dict[str, Any]
    if table.game is UNIVERSE:
        extra = len(deal.objectives) - len(rules.deck("always")) - len(players)
        options = {
            "extra": extra,
            "vote": deal.vote,
            "rounds": deal.rounds,
            "fixed_length": deal.fixed_length,
        }
    else:
        fewer = len(deal.d8) == len(players) + rules.options.spare_colours
        options = {"missions": len(deal.missions), "fewer_colours": fewer, "catch_up": deal.catch_up}
    setup = Setup(real_dice=table.setup.real_dice, open_table=table.setup.open_table)
    start(shell, table.game.name, rules, players, setup, **options)
