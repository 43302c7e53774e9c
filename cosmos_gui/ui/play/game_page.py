"""What every screen of an open game shares: its top bar, fair undo and the dice."""

from collections.abc import Sequence
from functools import partial
from typing import Generic

from PySide6.QtCore import QRectF, QTimer
from PySide6.QtGui import QShowEvent

from cosmos_gui.art.easel import CENTRE, Easel, inset
from cosmos_gui.core.definition import S
from cosmos_gui.core.game import Move, Player, Refusal, Throw
from cosmos_gui.core.words import tr
from cosmos_gui.host.game import requests as asks
from cosmos_gui.host.game.snapshot import Snapshot
from cosmos_gui.ui.play import routes
from cosmos_gui.ui.play.dice_entry import DiceEntry
from cosmos_gui.ui.play.frame import Frame, Page
from cosmos_gui.ui.play.open_game import LaptopClient, OpenGame
from cosmos_gui.ui.widgets import faces
from cosmos_gui.ui.widgets.layout import columns, rows
from cosmos_gui.ui.widgets.panel import Entries
from cosmos_gui.ui.widgets.tile import Action
from cosmos_gui.ui.widgets.work import LatestJob


class GamePage(Page):
    """Follows what is open, and gives way to another screen when the game ends or reopens."""

    def __init__(self, shell: Frame, open_game: OpenGame) -> None:
        super().__init__(shell)
        self.open_game = open_game
        self._over = open_game.shown.state.over
        self._prompt_now = self._laptop_prompt()
        self._boards = open_game.shown.boards
        self._asked: tuple[int, ...] = ()
        self._closed = False
        self._prompt_box = QRectF()
        open_game.listeners.append(self._changed)
        shell.phones.listeners.append(self._changed)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        QTimer.singleShot(0, self, self._catch_up)

    def _catch_up(self) -> None:
        if self.open_game.shown.state.over != self._over:
            self._changed()

    def refresh(self) -> None:
        """A screen that is about to give way has nothing left to show."""
        if self.open_game.shown.state.over == self._over or self.lingers:
            super().refresh()

    def closing(self) -> None:
        self._closed = True
        self.open_game.listeners.remove(self._changed)
        self.shell.phones.listeners.remove(self._changed)

    def follow(self) -> None:
        """Bring what the screen keeps for itself into line with the game."""

    @property
    def lingers(self) -> bool:
        """Whether the screen has something to show of the game's end before the scores."""
        return False

    def _laptop_prompt(self) -> str:
        return self.open_game.laptop.prompt if isinstance(self.open_game, LaptopClient) else ""

    def _changed(self) -> None:
        if self._closed or self.open_game is not self.shell.open_game:
            return
        if self.open_game.shown.state.over != self._over and not self.lingers:
            # A game can end behind another page, which may hold unsaved work.
            if self.shell.screen_now is self:
                self.shell.show_game()
            return
        before, self._prompt_now = self._prompt_now, self._laptop_prompt()
        if self.question and self.question[1] and not (before and before == self._prompt_now):
            self.question = None
        self.follow()
        hidden, self._boards = (
            set(self._boards) - set(self.open_game.shown.boards),
            self.open_game.shown.boards,
        )
        while hidden and isinstance(top := self.shell.screen_now, Page) and top.shows_boards:
            self.shell.back()
        self._hear_pleas()
        self.refresh()

    def _pleas(self) -> Entries:
        if not isinstance(client := self.open_game, LaptopClient):
            return []
        return [
            (
                tr("Let {name} take their move back", name=self.name(seat)),
                partial(client.ask, client.laptop, asks.Consent, seat, True),
            )
            for seat in client.laptop.asking
            if seat not in client.seats
        ]

    def _hear_pleas(self) -> None:
        if not isinstance(client := self.open_game, LaptopClient):
            return
        asking = tuple(seat for seat in client.laptop.asking if seat not in client.seats)
        new, self._asked = [seat for seat in asking if seat not in self._asked], asking
        if new:

            def answer(agreed: bool) -> None:
                client.ask(client.laptop, asks.Consent, new[0], agreed)

            text = tr(
                "{name} has seen something new, and asks to take their move back. Does the table agree?",
                name=self.name(new[0]),
            )
            self.ask(text, (tr("We agree"), partial(answer, True)), (tr("No"), partial(answer, False)))

    @property
    def players(self) -> tuple[Player, ...]:
        return self.open_game.shown.players

    def name(self, seat: int) -> str:
        return self.players[seat].name

    @property
    def can_undo(self) -> bool:
        return self.open_game.can_undo

    @property
    def undo_repeats(self) -> bool:
        """Whether a quick second press undoes again. It never takes back a move."""
        return not isinstance(self.open_game, LaptopClient)

    @property
    def can_redo(self) -> bool:
        return self.open_game.can_redo

    def undo(self) -> None:
        open_game = self.open_game
        if not open_game.can_undo:
            return
        if open_game.undo_is_free:
            self.take_back()
            return
        seat = open_game.undoer if isinstance(open_game, LaptopClient) else None
        text = (
            tr("Does the table agree to go back on that?")
            if seat is None
            else tr(
                "Does the table agree to take back {name}'s move? The history will note it, and the same "
                "dice will come again.",
                name=self.name(seat),
            )
        )

        def agreed() -> None:
            if not isinstance(open_game, LaptopClient) or open_game.undoer == seat:
                self.take_back()
            else:
                self.undo()

        self.ask(text, (tr("We agree"), agreed))

    def take_back(self) -> None:
        self.open_game.undo()

    def redo(self) -> None:
        self.open_game.redo()

    def say(self, prompt: str, ink: str) -> None:
        """By itself, it changes the line without building the screen again."""
        self.text("prompt", self._prompt_box, prompt, 20, ink, CENTRE, bold=True)

    def bar(self, head: QRectF, status: str, prompt: str, more: Entries = (), ink: str = "text") -> None:
        """`prompt` is the one line that says who does what next."""
        shell = self.shell
        home, state, words, undo, redo, help, menu = columns(head, 44, 170, 0, 44, 44, 44, 44, gap=6)
        self.button("home", home, tr("Start screen"), shell.go_home, "quiet", icon="home")
        self.text("status", state, status, 16, "muted", bold=True)
        self._prompt_box = words
        self.say(prompt, ink)
        self.button(
            "undo",
            undo,
            tr("Undo"),
            self.undo,
            "quiet",
            icon="undo",
            enabled=self.can_undo,
            repeats=self.undo_repeats,
        )
        self.button(
            "redo", redo, tr("Redo"), self.redo, "quiet", icon="redo", enabled=self.can_redo, repeats=True
        )
        self.button(
            "help", help, tr("How to play"), partial(shell.visit, routes.Help()), "quiet", icon="help"
        )
        pages: list[tuple[str, routes.Route]] = []
        if not self.open_game.guided:
            pages.append((tr("Play on phones"), routes.PlayOnPhones()))
        if isinstance(self.open_game, LaptopClient):
            pages.append((tr("History"), routes.History()))
        pages += [(tr("Poster"), routes.Posters()), (tr("Settings"), routes.Preferences())]
        visits = [(text, partial(shell.visit, route)) for text, route in pages]
        self.menu("more", menu, tr("More"), [*self._pleas(), *more, *visits], icon="more")


class PlayPage(GamePage, Generic[S]):
    """A game that is under way."""

    def __init__(self, shell: Frame, client: LaptopClient[S]) -> None:
        super().__init__(shell, client)
        self.client = client
        self.coach = LatestJob(self)
        self._entry: tuple[DiceEntry, str] | None = None

    def _changed(self) -> None:
        laptop = self.client.laptop
        if laptop.prompt != self._prompt_now:
            self.coach.cancel()
        if self._entry and self._entry[1] != laptop.prompt:
            if self.shell.screen_now is self._entry[0]:
                self.shell.back()
            self._entry = None
        super()._changed()
        self._ask_for_dice()

    def _catch_up(self) -> None:
        super()._catch_up()
        self._ask_for_dice()

    def _pleas(self) -> Entries:
        dice = self.client.laptop.dice_to_enter
        return [*super()._pleas(), *[(tr("Enter the roll"), partial(self.roll, dice, True))] * bool(dice)]

    def _ask_for_dice(self) -> None:
        if (dice := self.client.laptop.dice_to_enter) and not self._entry and self.shell.screen_now is self:
            self.roll(dice, real=True)

    def tell(self, refusal: Refusal | None) -> None:
        if refusal:
            self.ask(refusal.message)

    def play(self, choice: Move | Throw) -> None:
        """As the seat whose move it is. Dice and the table's own moves are the laptop's."""
        client = self.client
        seat = None if isinstance(choice, Throw) else client.game.mover(client.laptop.state, choice)
        self.tell(client.ask(client.of(seat), asks.PlayRequest, choice))

    def skip(self, seat: int) -> None:
        self.tell(self.client.ask(self.client.laptop, asks.Skip, seat))

    def hurry(self) -> None:
        self.client.ask(self.client.laptop, asks.Hurry)

    def _enter(
        self, laptop: Snapshot[S], dice: Sequence[str], known: dict[str, int], correcting: bool
    ) -> None:
        def entered(faces: dict[str, int]) -> None:
            self.tell(self.client.ask(laptop, asks.CorrectRoll if correcting else asks.EnterDice, faces))

        self._entry = DiceEntry(self.shell, dice, entered, known), laptop.prompt
        self.shell.push(self._entry[0])

    def roll(self, dice: Sequence[str], real: bool) -> None:
        laptop = self.client.laptop
        known = {die: face for die, face in laptop.known_faces.items() if die in dice}
        if real and len(known) < len(dice):
            self._enter(laptop, dice, known, correcting=False)
        else:
            self.play(Throw(tuple(dice)))

    def usual_roll(self, dice: Sequence[str]) -> tuple[str, Action]:
        real = self.client.laptop.setup.real_dice
        return tr("Enter the roll") if real else tr("Roll"), partial(self.roll, dice, real)

    def other_roll(self, dice: Sequence[str]) -> tuple[str, Action]:
        """Real dice for once at a table that uses the app's, or the other way round."""
        real = not self.client.laptop.setup.real_dice
        text = tr("Enter real dice for this roll") if real else tr("Let the app roll this once")
        return text, partial(self.roll, dice, real)

    @property
    def can_correct_roll(self) -> bool:
        return bool(self.client.laptop.correctable)

    def correct_roll(self) -> None:
        laptop = self.client.laptop
        self._enter(laptop, list(laptop.correctable), laptop.correctable, correcting=True)

    def lesson(self, body: QRectF, text: str) -> QRectF:
        """In a guided game, the guide's words above the table. Returns the room that is left."""
        if not self.client.guided:
            return body
        band, rest = rows(body, 62, 0)
        words, skip = columns(inset(band, 16, 6), 0, 140, gap=16)

        def painting(easel: Easel, box: QRectF) -> None:
            faces.paint_card(easel, box, chosen=True)

        self.picture("lesson card", band, painting, look=()).lower()
        self.text("lesson", words, text, 17)
        self.button("skip guide", inset(skip, 0, 5), tr("Skip the guide"), self.shell.go_home)
        return rest
