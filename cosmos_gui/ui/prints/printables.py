"""The print-and-play kit of either game."""

from PySide6.QtCore import QRectF

from cosmos_gui.art.printables import parts
from cosmos_gui.core.dice import fresh_deal
from cosmos_gui.core.schema import RuleSet
from cosmos_gui.core.words import tr
from cosmos_gui.table import rulebook
from cosmos_gui.ui.play import rule_choice
from cosmos_gui.ui.play.frame import Frame
from cosmos_gui.ui.prints.page_viewer import Job, PageViewer
from cosmos_gui.universe.engine.rules import Rules

_WHOLE = -1


class PrintablesPage(PageViewer):
    def __init__(self, shell: Frame) -> None:
        super().__init__(shell)
        playing = shell.open_game.shown.state.rules if shell.open_game else None
        # The open game's own rules, until others are picked here.
        self._playing = playing if isinstance(playing, RuleSet) and parts.parts(playing) else None
        self._titles = {
            game: box.title for game, box in shell.boxes.items() if parts.parts(rulebook.standard(game))
        }
        self._game = self._playing.game if self._playing else next(iter(self._titles))
        self._part = _WHOLE
        self._deal: int | None = None  # Of a key that was dealt here.

    def _choose_game(self, game: str) -> None:
        self._game = game
        self._choose_part(_WHOLE)

    def _choose_part(self, part: int) -> None:
        self._part = part
        self.turn_to(0)

    def _rules_picked(self, rules: RuleSet) -> None:
        self._playing = None
        self.turn_to(0)

    def _choose_key(self, key: str) -> None:
        """Each press of "dealt" deals another."""
        self._deal = fresh_deal() if key == "dealt" else None
        self.refresh()

    def compose(self, head: QRectF, body: QRectF) -> None:
        self.heading(head, tr("Print and play"))
        game, titles = self._game, self._titles
        playing = self._playing if self._playing and self._playing.game == game else None
        rules = playing or rule_choice.in_use(self.shell.settings, game).rules
        dealing = not playing and isinstance(rules, Rules) and rules.deals_key
        if dealing and self._deal is not None:
            rules = rules.with_key(self._deal)
        offered = parts.parts(rules)
        names = {_WHOLE: tr("The whole kit")} | {number: part.name for number, part in enumerate(offered)}
        document = parts.document(offered if self._part == _WHOLE else [offered[self._part]])
        job = Job(document, f"{titles[game]} - {names[self._part]}", (rules, self._part))
        games, picker, key, which, note = self.show_job(body, job, 5)
        self.choices("game", games, titles, game, self._choose_game)
        rule_choice.picker(self, "rules", picker, game, self._rules_picked, playing)
        self.choices("part", which, names, self._part, self._choose_part)
        if dealing:
            keys = {"familiar": tr("The familiar six"), "dealt": tr("Deal a key")}
            self.choices("key", key, keys, "familiar" if self._deal is None else "dealt", self._choose_key)
        elif playing:
            self.text("key", key, tr("This is the kit of the game in hand."), 16, "accent", bold=True)
        advice = tr("Print at 100%, not 'fit to page', to keep the true size.")
        if dealing and self._deal is not None:
            advice += " " + tr("In New game, deal number {deal} gives this key.", deal=self._deal)
        self.text("about", note, advice, 16, "muted")
