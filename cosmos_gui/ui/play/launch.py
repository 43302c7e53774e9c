"""The ways to start a game."""

import datetime
from collections.abc import Sequence

from msgspec.structs import replace

from cosmos_gui.core import dice
from cosmos_gui.core.characters import usual_for
from cosmos_gui.core.definition import Options
from cosmos_gui.core.game import Player, Ruled
from cosmos_gui.core.painting import UNPAINTED
from cosmos_gui.core.phrases import rule_name
from cosmos_gui.core.words import tr
from cosmos_gui.table import rulebook
from cosmos_gui.table.games import GAMES
from cosmos_gui.table.record import Setup
from cosmos_gui.table.table import Table
from cosmos_gui.ui.play import plan, rule_choice
from cosmos_gui.ui.play.dice_entry import DiceEntry
from cosmos_gui.ui.play.frame import Frame
from cosmos_gui.ui.play.open_game import LaptopClient


def start(
    shell: Frame, rules: Ruled, players: Sequence[Player], setup: Setup, options: Options | None
) -> None:
    if len(players) > rules.play.most_players:
        text = tr(
            "'{name}' is for {most} at most. Choose other rules.",
            name=rule_name("rules", rules.name),
            most=rules.play.most_players,
        )
        shell.screen_now.ask(text)
        return
    table, front = (
        Table.new(GAMES[rules.game], rules, players, setup, options),
        shell.boxes[rules.game].front(),
    )
    deal = table.moves[0]

    def entered(faces: dict[str, int]) -> None:
        shell.play(Table(replace(table.record, moves=(front.redealt(deal, faces),))))

    if setup.real_dice and front.dealt_dice(deal):
        shell.push(DiceEntry(shell, front.dealt_dice(deal), entered))
    else:
        shell.play(table)


def me(shell: Frame, game: str) -> Player:
    people = [player for player in plan.remembered(shell.settings, game).players if not player.bot]
    return replace(people[0], paper=False) if people else Player(plan.person_name(0))


def against_a_bot(shell: Frame, game: str) -> None:
    last = plan.remembered(shell.settings, game)
    bot = next((player for player in last.players if player.bot), Player.as_bot(usual_for(1), "medium"))
    start(
        shell,
        rule_choice.in_use(shell.settings, game).rules,
        [me(shell, game), bot],
        Setup(),
        None,
    )
    rule_choice.announce(shell.screen_now, game)


def solo(shell: Frame, game: str) -> None:
    rules = rule_choice.in_use(shell.settings, game).rules
    start(shell, rules, [me(shell, game)], Setup(), GAMES[game].solo_options(rules))
    rule_choice.announce(shell.screen_now, game)


def daily(shell: Frame, game: str) -> None:
    """By the standard rules, so that it is the same game for everybody."""
    rules, setup = rulebook.standard(game), Setup(dice.daily_deal(datetime.date.today()), daily=True)
    start(shell, rules, [me(shell, game)], setup, GAMES[game].solo_options(rules))


def guided(shell: Frame, game: str) -> None:
    if table := shell.boxes[game].front().guided(replace(me(shell, game), young=False)):
        shell.play(table, guided=True)


def afresh(players: Sequence[Player]) -> tuple[Player, ...]:
    return tuple(replace(player, title="", shape={}, photo="", paint=UNPAINTED) for player in players)


def rematch(shell: Frame, client: LaptopClient) -> None:
    snapshot = client.laptop
    setup = Setup(
        real_dice=snapshot.setup.real_dice, open_table=snapshot.setup.open_table, clock=snapshot.setup.clock
    )
    start(
        shell, snapshot.state.rules, afresh(snapshot.players), setup, client.game.same_options(snapshot.state)
    )
