"""The ways to start an editor sheet or a score pad."""

from cosmos_gui.core.game import Player
from cosmos_gui.table.games import EDITOR, SCORE_PAD, TWINKLE
from cosmos_gui.table.pad_table import PadTable
from cosmos_gui.twinkle.game import Twinkle
from cosmos_gui.twinkle.pad import Pad
from cosmos_gui.ui.play import launch, plan
from cosmos_gui.ui.play.frame import Frame
from cosmos_gui.ui.play.sitting import Client


def editor(shell: Frame) -> None:
    rules = plan.remembered(shell.settings, TWINKLE.name).rule_set(TWINKLE.name)
    shell.play(PadTable(EDITOR, Pad.blank(rules, (launch.me(shell, TWINKLE.name),))))


def score_pad(shell: Frame) -> None:
    last = plan.remembered(shell.settings, TWINKLE.name)
    players = tuple(Player(player.name) for player in last.players)
    shell.play(PadTable(SCORE_PAD, Pad.blank(last.rule_set(TWINKLE.name), players)))


def what_if(shell: Frame, client: Client[Twinkle]) -> None:
    shell.play(PadTable(EDITOR, Pad.of_game(client.room.state, client.room.players)))


def next_pad(shell: Frame, table: PadTable) -> None:
    blank = Pad.blank(table.state.rules, launch.afresh(table.players))
    shell.play(PadTable(table.kind, blank.changed(twinkles_counted=table.state.layout.twinkles_counted)))
