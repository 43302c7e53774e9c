"""The ways to start an editor sheet or a score pad."""

from cosmos_gui.core.game import Player
from cosmos_gui.table.games import EDITOR, SCORE_PAD, TWINKLE
from cosmos_gui.table.score_pad_table import ScorePadTable
from cosmos_gui.twinkle.editor.score_pad import ScorePad
from cosmos_gui.twinkle.engine.game import Twinkle
from cosmos_gui.ui.play import launch, plan, rule_choice
from cosmos_gui.ui.play.frame import Frame
from cosmos_gui.ui.play.open_game import LaptopClient, OpenScorePad
from cosmos_gui.ui.twinkle.editor import Editor


def editor(shell: Frame) -> None:
    _begin(shell, EDITOR, [launch.me(shell, TWINKLE.name)])


def score_pad(shell: Frame) -> None:
    _begin(shell, SCORE_PAD, [Player(p.name) for p in plan.remembered(shell.settings, TWINKLE.name).players])


def _begin(shell: Frame, kind: str, players: list[Player]) -> None:
    rules = rule_choice.in_use(shell.settings, TWINKLE.name).rules
    shell.play(ScorePadTable(kind, ScorePad.blank(rules, tuple(players[: rules.play.most_players]))))
    if isinstance(screen := shell.screen_now, Editor):
        rule_choice.announce(screen, TWINKLE.name)


def what_if(shell: Frame, client: LaptopClient[Twinkle]) -> None:
    shell.play(ScorePadTable(EDITOR, ScorePad.of_game(client.laptop.state, client.laptop.players)))


def next_pad(shell: Frame, table: OpenScorePad) -> None:
    blank = ScorePad.blank(table.state.rules, launch.afresh(table.players))
    shell.play(ScorePadTable(table.kind, blank.changed(twinkles_counted=table.state.layout.twinkles_counted)))
