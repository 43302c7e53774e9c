"""What every screen of an open game shares: its top bar, fair undo and the dice."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, Generic

from PySide6.QtCore import QRectF, QTimer
from PySide6.QtGui import QShowEvent

from cosmos_gui.art.easel import CENTRE, Easel, inset
from cosmos_gui.core.definition import S
from cosmos_gui.core.game import Move, Player, Refusal, Refused, Throw
from cosmos_gui.core.words import tr
from cosmos_gui.host.game import requests as asks
from cosmos_gui.host.game.snapshot import Snapshot
from cosmos_gui.present import commands, games, offers, pace
from cosmos_gui.present import screen as told
from cosmos_gui.present.studio import occasions
from cosmos_gui.present.studio.commands import OpenStudio
from cosmos_gui.ui.play import routes
from cosmos_gui.ui.play.dice_entry import DiceEntry
from cosmos_gui.ui.play.frame import Frame, Page
from cosmos_gui.ui.play.open_game import LaptopClient, OpenGame
from cosmos_gui.ui.play.tumble import TumblingDice
from cosmos_gui.ui.widgets import faces
from cosmos_gui.ui.widgets.layout import columns, rows
from cosmos_gui.ui.widgets.panel import Entries
from cosmos_gui.ui.widgets.tile import Action, Tile
from cosmos_gui.ui.widgets.work import LatestJob

Do = Callable[[commands.Command], object]
INKS = {"": "text", "good": "text", "bad": "bad"}  # For each tone of the line.


class GamePage(Page):
    """Follows what is open, and gives way to another screen when the game ends or reopens."""

    def __init__(self, shell: Frame, open_game: OpenGame) -> None:
        super().__init__(shell)
        self.open_game = open_game
        self._over = open_game.shown.state.over
        self._prompt_now = self._laptop_prompt()
        self._boards = open_game.shown.boards
        self._asked: set[str] = set()
        self._screens: defaultdict[int | None, games.Screens] = defaultdict(games.Screens)
        self._closed = False
        self._prompt_box = QRectF()
        open_game.listeners.append(self._changed)
        shell.phones.listeners.append(self._changed)
        self._clock_box = QRectF()
        if isinstance(open_game, LaptopClient):
            open_game.clock_listeners.append(self._show_clock)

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
        if isinstance(self.open_game, LaptopClient):
            self.open_game.clock_listeners.remove(self._show_clock)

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
        self._put_questions()
        self.refresh()

    @property
    def prefs(self) -> told.Prefs:
        settings, phones, client = self.shell.settings, self.shell.phones, self.open_game
        away = tuple(seat for seat in range(len(self.players)) if phones.on_phone(seat))
        return told.Prefs(
            hints=settings.hints,
            coach=settings.coach,
            guided=client.guided,
            at_laptop=True,
            on_phones=away,
            cut_off=tuple(filter(phones.cut_off, away)),
            next_at_laptop=client.next_seat if isinstance(client, LaptopClient) else 0,
        )

    def present(self, snapshot: Any, turn: Any = None) -> told.Screen:
        """The screen of the laptop, or of a seat that it shows."""
        screen = self._screens[snapshot.seat].present(snapshot, turn, self.prefs)
        self.open_game.sounds.follow(self.shell.settings, screen.cues)
        return screen

    def obey(self, snapshot: Snapshot[Any], turn: Any, command: commands.Command) -> Any:
        """Does a command as the snapshot's viewer, and returns the next turn. A refusal is shown."""
        assert isinstance(self.open_game, LaptopClient)
        try:
            after, request = games.act(snapshot, turn, command, self.prefs)
        except Refused as refused:
            self.tell(refused.refusal)
            return turn
        refusal = self.open_game.send(snapshot.seat, request) if request else None
        self.tell(refusal)
        return turn if refusal else after

    def do(self, command: commands.Command) -> None:
        """As the laptop."""
        assert isinstance(self.open_game, LaptopClient)
        if isinstance(command, OpenStudio):
            self.shell.visit(routes.ColourIn(command.seat))
        else:
            self.obey(self.open_game.laptop, None, command)

    def perform(self, action: told.Action, do: Do | None = None) -> None:
        """Asks first, if the action has a question. Without `do`, the command is the laptop's."""
        doing = partial(do or self.do, action.command)
        if action.ask:
            self.ask(action.ask.text, (action.ask.yes, doing))
        else:
            doing()

    def offer(self, box: QRectF, action: told.Action, do: Do | None = None) -> Tile:
        return self.button(
            action.key,
            box,
            action.text,
            partial(self.perform, action, do),
            "primary" if action.primary else "plain",
            icon=action.icon,
            about=action.about,
            on=action.on,
            enabled=action.enabled,
        )

    def entries(self, actions: Sequence[told.Action], do: Do | None = None) -> list[tuple[str, Action]]:
        return [(action.text, partial(self.perform, action, do)) for action in actions if action.enabled]

    def tell(self, refusal: Refusal | None) -> None:
        if refusal:
            self.ask(refusal.message)

    @property
    def table_menu(self) -> tuple[told.Action, ...]:
        """What the laptop offers, whichever seat it shows."""
        if not isinstance(client := self.open_game, LaptopClient):
            return ()
        return games.presenter_of(client.laptop).menu(client.laptop, self.prefs)

    def _put_questions(self) -> None:
        if not isinstance(client := self.open_game, LaptopClient):
            return
        questions = [notice for notice in offers.notices(client.laptop, self.prefs) if notice.answers]
        new = [notice for notice in questions if notice.key not in self._asked]
        self._asked = {notice.key for notice in questions}
        if new:
            self.ask(new[0].text, *self.entries(new[0].answers))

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
        assert isinstance(open_game, LaptopClient)
        seat = open_game.undoer
        question = offers.undo_question(open_game.laptop, seat)

        def agreed() -> None:
            if open_game.undoer == seat:
                self.take_back()
            else:
                self.undo()

        self.ask(question.text, (question.yes, agreed))

    def take_back(self) -> None:
        self.tell(self.open_game.undo())

    def redo(self) -> None:
        self.open_game.redo()

    def say(self, prompt: str, ink: str) -> None:
        """By itself, it changes the line without building the screen again."""
        self.text("prompt", self._prompt_box, prompt, 20, ink, CENTRE, bold=True)

    def _show_clock(self) -> None:
        """By itself, it changes the time without building the page again."""
        reading = self.open_game.clock if isinstance(self.open_game, LaptopClient) else None
        if reading and (face := pace.clock_face(reading)) and self._clock_box:
            action = pace.pause(reading)
            press, about = partial(self.perform, action), f"{face.about} {action.text}"
            tile = self.button(
                "clock",
                self._clock_box,
                face.text,
                press,
                icon=action.icon,
                about=about,
                on=face.urgent or None,
            )
            tile.setAccessibleName(action.text)

    def _offer_the_studio(self, words: QRectF, client: LaptopClient[Any]) -> QRectF:
        """Returns the room that is left."""
        if client.guided or not (ways := occasions.ways_in(client.laptop, self.prefs)):
            return words
        words, box = columns(words, 0, 164, gap=6)
        entries = self.entries(ways)
        press = partial(self.pop_up, "studio", entries) if ways[1:] else entries[0][1]
        text = occasions.invitation(client.laptop)
        self.button("studio", box, text, press, icon=ways[0].icon, about=ways[0].about)
        return words

    def bar(self, head: QRectF, status: str, prompt: str, more: Entries = (), ink: str = "text") -> None:
        """`prompt` is the one line that says who does what next."""
        shell = self.shell
        home, state, words, undo, redo, help, menu = columns(head, 44, 170, 0, 44, 44, 44, 44, gap=6)
        self.button("home", home, tr("Start screen"), shell.go_home, "quiet", icon="home")
        self.text("status", state, status, 16, "muted", bold=True)
        self._clock_box = QRectF()
        if isinstance(client := self.open_game, LaptopClient):
            words = self._offer_the_studio(words, client)
            if client.clock:
                words, self._clock_box = columns(words, 0, 104, gap=6)
                self._show_clock()
            for notice in pace.notices(client.laptop, self.prefs):
                prompt, ink = notice.text, "accent"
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
        self.menu("more", menu, tr("More"), [*self.entries(self.table_menu), *more, *visits], icon="more")


class PlayPage(GamePage, Generic[S]):
    """A game that is under way."""

    def __init__(self, shell: Frame, client: LaptopClient[S]) -> None:
        super().__init__(shell, client)
        self.client = client
        self.coach = LatestJob(self)
        self._entry: tuple[DiceEntry, str] | None = None
        self._tumble = games.presenter_of(client.laptop).tumble(client.laptop)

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
        self._follow_the_dice()
        QTimer.singleShot(0, self, self._touch_up)

    def _touch_up(self) -> None:
        """Finishing touches open the studio for each who plays at the laptop, in turn."""
        seats = [seat for seat in self.client.laptop.touching_up if seat in self.client.seats]
        if seats and self.shell.screen_now is self:
            self.shell.visit(routes.ColourIn(seats[0]))

    def homes(self, place: int, die: told.ThrownDie) -> Sequence[str]:
        """The keys of the tiles that a thrown die becomes."""
        return ()

    @property
    def floor(self) -> QRectF:
        """Where thrown dice land."""
        return self.area

    def _follow_the_dice(self) -> None:
        laptop = self.client.laptop
        before, self._tumble = self._tumble, games.presenter_of(laptop).tumble(laptop)
        if (before and before.occasion) == (self._tumble and self._tumble.occasion):
            return
        for dice in self.findChildren(TumblingDice):
            dice.tween.finish()
        if self._tumble and self.isVisible() and self.shell.settings.motion:
            TumblingDice(self, self._tumble, self.homes, self.floor)

    def _catch_up(self) -> None:
        super()._catch_up()
        self._ask_for_dice()
        self._touch_up()

    def _ask_for_dice(self) -> None:
        if (dice := self.client.laptop.dice_to_enter) and not self._entry and self.shell.screen_now is self:
            self.roll(dice, real=True)

    def do(self, command: commands.Command) -> None:
        match command:
            case commands.LaptopRollCommand():
                self.roll(command.dice, command.real)
            case commands.CorrectRollCommand():
                self.correct_roll()
            case _:
                super().do(command)

    def play(self, choice: Move | Throw) -> None:
        """As the seat whose move it is. Dice and the table's own moves are the laptop's."""
        client = self.client
        seat = None if isinstance(choice, Throw) else client.game.mover(client.laptop.state, choice)
        self.tell(client.ask(client.of(seat), asks.PlayRequest, choice))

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
