"""The print-and-play kit of either game."""

from PySide6.QtCore import QRectF

from cosmos_gui.art.kit import parts
from cosmos_gui.core.words import tr
from cosmos_gui.ui.play import plan
from cosmos_gui.ui.play.frame import Frame
from cosmos_gui.ui.prints.printable import Job, Printable

_WHOLE = -1


class Kit(Printable):
    def __init__(self, shell: Frame) -> None:
        super().__init__(shell)
        in_force = {game: plan.remembered(shell.settings, game).rule_set(game) for game in shell.boxes}
        playing = shell.sitting.shown.state.rules if shell.sitting else None
        in_force |= {playing.game: playing} if playing else {}
        self._rules = {game: rules for game, rules in in_force.items() if parts.parts(rules)}
        self._game = playing.game if playing and playing.game in self._rules else next(iter(self._rules))
        self._part = _WHOLE

    def _choose_game(self, game: str) -> None:
        self._game = game
        self._choose_part(_WHOLE)

    def _choose_part(self, part: int) -> None:
        self._part = part
        self.turn_to(0)

    def compose(self, head: QRectF, body: QRectF) -> None:
        self.heading(head, tr("Print and play"))
        rules, titles = (
            self._rules[self._game],
            {game: tr(self.shell.boxes[game].title) for game in self._rules},
        )
        offered = parts.parts(rules)
        names = {_WHOLE: tr("The whole kit")} | {number: part.name for number, part in enumerate(offered)}
        document = parts.document(offered if self._part == _WHOLE else [offered[self._part]])
        job = Job(document, f"{titles[self._game]} - {names[self._part]}", (self._game, self._part))
        games, which, *about = self.show_job(body, job)
        self.choices("game", games, titles, self._game, self._choose_game)
        self.choices("part", which, names, self._part, self._choose_part)
        words = tr(
            "All that you need with the laptop shut, by the rules '{name}'. Print at 100%, "
            "not 'fit to page'.",
            name=rules.name,
        )
        self.text("about", about[0].united(about[1]), words, 16, "muted")
