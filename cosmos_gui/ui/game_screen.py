"""What every screen of an open game shares: its top bar, fair undo, the dice and the bots."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QRectF, QTimer
from PySide6.QtGui import QShowEvent

from cosmos_gui.art.easel import CENTRE, Easel, inset
from cosmos_gui.core.game import Advice, Move, Refused, Throw
from cosmos_gui.core.words import tr
from cosmos_gui.table.table import faces_of
from cosmos_gui.ui.kit import faces
from cosmos_gui.ui.kit.layout import columns, rows
from cosmos_gui.ui.kit.panel import Entries
from cosmos_gui.ui.kit.screen import Screen
from cosmos_gui.ui.kit.tile import Action
from cosmos_gui.ui.pages.dice_entry import DiceEntry
from cosmos_gui.ui.work import Errand

if TYPE_CHECKING:
    from cosmos_gui.ui.window import Window


class GameScreen(Screen):
    """Follows the window's table, and gives way to another screen when the game ends or reopens."""

    def __init__(self, shell: "Window") -> None:
        super().__init__(shell)
        self.table: Any = shell.table
        self.viewer: int | None = None  # Whose secrets are on show.
        self._over = self.table.state.over
        self.table.listeners.append(self._table_changed)

    def closing(self) -> None:
        self.table.listeners.remove(self._table_changed)

    def follow(self) -> None:
        """Bring what the screen keeps for itself into line with the table."""

    def _table_changed(self) -> None:
        if self.table.state.over != self._over:
            self.shell.show_game()
            return
        if self.question and self.question[1]:
            self.question = None
        self.follow()
        self.refresh()

    def name(self, seat: int) -> str:
        return self.table.players[seat].name

    @property
    def can_undo(self) -> bool:
        return self.table.can_undo

    @property
    def can_redo(self) -> bool:
        return self.table.can_redo

    def undo(self) -> None:
        if not self.table.can_undo:
            return
        if getattr(self.table, "undo_is_free", True):
            self.take_back()
        else:
            text = tr(
                "Something new has been seen. Does the table agree to go back? The history will note it, "
                "and the same dice will come again."
            )
            self.ask(text, (tr("We agree"), self.take_back))

    def take_back(self) -> None:
        self.table.undo()

    def redo(self) -> None:
        self.table.redo()

    def bar(self, head: QRectF, status: str, prompt: str, more: Entries = (), ink: str = "text") -> None:
        """`prompt` is the one line that says who does what next."""
        shell = self.shell
        home, state, words, undo, redo, help, menu = columns(head, 44, 170, 0, 44, 44, 44, 44, gap=6)
        self.button("home", home, tr("Start screen"), shell.go_home, "quiet", icon="home")
        self.text("status", state, status, 16, "muted", bold=True)
        self.text("prompt", words, prompt, 20, ink, CENTRE, bold=True)
        self.button("undo", undo, tr("Undo"), self.undo, "quiet", icon="undo", enabled=self.can_undo)
        self.button("redo", redo, tr("Redo"), self.redo, "quiet", icon="redo", enabled=self.can_redo)
        self.button(
            "help", help, tr("How to play"), partial(shell.visit, "pages.help:Help"), "quiet", icon="help"
        )
        pages = [(tr("History"), "pages.history:History")] if hasattr(self.table, "moves") else []
        pages += [(tr("Poster"), "pages.posters:Posters"), (tr("Settings"), "pages.preferences:Preferences")]
        entries: Entries = [*more, *((text, partial(shell.visit, page)) for text, page in pages)]
        self.menu("more", menu, tr("More"), entries, icon="more")


class PlayScreen(GameScreen):
    """A game that is under way."""

    bot_pace = 0  # Milliseconds for which a bot's move is held back, so that it can be followed.

    def __init__(self, shell: "Window") -> None:
        super().__init__(shell)
        self.guided = shell.saver is None
        self.hurried = self._typed_roll = False
        self.coach = Errand(self)
        self._bot = Errand(self)
        self._pause = QTimer(self, singleShot=True)
        self._pause.timeout.connect(self._play_held)
        self._held: tuple[Any, Move | Throw] | None = None

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.drive()

    def closing(self) -> None:
        super().closing()
        self._bot.cancel()
        self._pause.stop()

    def _table_changed(self) -> None:
        self.coach.cancel()
        super()._table_changed()
        self.drive()

    def play(self, choice: Move | Throw) -> None:
        try:
            self.table.play(choice)
        except Refused as refused:
            self.ask(refused.refusal.message)

    def roll(self, dice: Sequence[str], real: bool) -> None:
        seen = self.table.seen_faces(dice)
        self._typed_roll = real and len(seen) < len(dice)
        if self._typed_roll:
            roll = self.table.game.roll
            self.shell.push(DiceEntry(self.shell, dice, lambda shown: self.play(roll(shown | seen)), seen))
        else:
            self.play(Throw(tuple(dice)))

    def usual_roll(self, dice: Sequence[str]) -> tuple[str, Action]:
        real = self.table.setup.real_dice
        return tr("Enter the roll") if real else tr("Roll"), partial(self.roll, dice, real)

    def other_roll(self, dice: Sequence[str]) -> tuple[str, Action]:
        """Real dice for once at a table that uses the app's, or the other way round."""
        real = not self.table.setup.real_dice
        text = tr("Enter real dice for this roll") if real else tr("Let the app roll this once")
        return text, partial(self.roll, dice, real)

    @property
    def can_correct_roll(self) -> bool:
        """Only a roll that was typed in, since the app's own dice do not slip."""
        return self.table.can_correct_roll and (self.table.setup.real_dice or self._typed_roll)

    def correct_roll(self) -> None:
        shown = faces_of(self.table.moves[-1])
        self.shell.push(DiceEntry(self.shell, list(shown), self.table.correct_roll, shown))

    @property
    def bot_to_move(self) -> int | None:
        """Bots move once no person is waiting, so they never stand in the way of an undo or a correction."""
        waiting = self.table.state.waiting
        return waiting[0] if waiting and all(self.table.players[seat].bot for seat in waiting) else None

    def drive(self) -> None:
        """Make the next move, if it is nobody's to choose."""
        state, seat = self.table.state, self.bot_to_move
        if self._held and self._held[0] is not state:
            self._held = None
        if seat is None:
            self.hurried = False
            self._bot.cancel()
        elif self.isVisible() and not self._held:

            def thought(advice: Advice) -> None:
                if self.table.state is state:
                    self.hold(advice.choice, self.bot_pace)

            self._bot.run(self.table.thinker(seat, self.table.players[seat].bot), thought)

    def hold(self, choice: Move | Throw, milliseconds: int) -> None:
        """Play a move after a pause, unless the game has moved on."""
        self._held = (self.table.state, choice)
        self._pause.start(0 if self.hurried else milliseconds)

    def hurry(self) -> None:
        self.hurried = True
        if self._held:
            self._pause.start(0)

    def _play_held(self) -> None:
        held, self._held = self._held, None
        if held and held[0] is self.table.state and self.isVisible():
            self.play(held[1])

    def lesson(self, body: QRectF, text: str) -> QRectF:
        """In a guided game, the guide's words above the table. Returns the room that is left."""
        if not self.guided:
            return body
        band, rest = rows(body, 62, 0)
        words, skip = columns(inset(band, 16, 6), 0, 140, gap=16)

        def painting(easel: Easel, box: QRectF) -> None:
            faces.paint_card(easel, box, chosen=True)

        self.picture("lesson card", band, painting, look=()).lower()
        self.text("lesson", words, text, 17)
        self.button("skip guide", inset(skip, 0, 5), tr("Skip the guide"), self.shell.go_home)
        return rest
