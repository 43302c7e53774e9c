"""The print-and-play kit of either game."""

from PySide6.QtCore import QRectF

from cosmos_gui.art.printables import parts
from cosmos_gui.core.schema import RuleSet
from cosmos_gui.core.words import tr
from cosmos_gui.table import rulebook
from cosmos_gui.ui.play import rule_choice
from cosmos_gui.ui.play.frame import Frame
from cosmos_gui.ui.prints.page_viewer import Job, PageViewer

_WHOLE = -1


class PrintablesPage(PageViewer):
    def __init__(self, shell: Frame) -> None:
        super().__init__(shell)
        playing = shell.open_game.shown.state.rules if shell.open_game else None
        # The open game's own rules, until others are picked here.
        self._playing = playing if isinstance(playing, RuleSet) and parts.parts(playing) else None
        self._titles = {
            game: tr(box.title) for game, box in shell.boxes.items() if parts.parts(rulebook.standard(game))
        }
        self._game = self._playing.game if self._playing else next(iter(self._titles))
        self._part = _WHOLE

    def _choose_game(self, game: str) -> None:
        self._game = game
        self._choose_part(_WHOLE)

    def _choose_part(self, part: int) -> None:
        self._part = part
        self.turn_to(0)

    def _rules_picked(self, rules: RuleSet) -> None:
        self._playing = None
        self.turn_to(0)

    def compose(self, head: QRectF, body: QRectF) -> None:
        self.heading(head, tr("Print and play"))
        game, titles = self._game, self._titles
        playing = self._playing if self._playing and self._playing.game == game else None
        rules = playing or rule_choice.in_use(self.shell.settings, game).rules
        offered = parts.parts(rules)
        names = {_WHOLE: tr("The whole kit")} | {number: part.name for number, part in enumerate(offered)}
        document = parts.document(offered if self._part == _WHOLE else [offered[self._part]])
        job = Job(document, f"{titles[game]} - {names[self._part]}", (rules, self._part))
        games, picker, which, note = self.show_job(body, job)
        self.choices("game", games, titles, game, self._choose_game)
        rule_choice.picker(self, "rules", picker, game, self._rules_picked, playing)
        self.choices("part", which, names, self._part, self._choose_part)
        self.text("about", note, tr("Print at 100%, not 'fit to page', to keep the true size."), 16, "muted")
