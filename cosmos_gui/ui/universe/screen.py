"""Dice with the Universe at one screen: the curtain, a turn, and the reveal."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QKeyEvent

from cosmos_gui.present.commands import Command
from cosmos_gui.present.screen import Screen, ThrownDie
from cosmos_gui.present.universe import curtain, vote
from cosmos_gui.ui.play.frame import Frame
from cosmos_gui.ui.play.game_page import PlayPage
from cosmos_gui.ui.play.open_game import LaptopClient
from cosmos_gui.ui.universe import ballot, centrepiece, gallery, standings
from cosmos_gui.ui.universe.desk import Desk
from cosmos_gui.ui.universe.flight import FlyingObjectives
from cosmos_gui.ui.universe.paper.end_form import end_form
from cosmos_gui.ui.universe.paper.seats import PaperSeats
from cosmos_gui.universe.engine.game import Universe

_IN_PLAY = ("draw", "roll")


class UniversePage(PlayPage[Universe]):
    def __init__(self, shell: Frame, client: LaptopClient[Universe]) -> None:
        super().__init__(shell, client)
        self.desk: Desk | None = None
        self._paper = PaperSeats(self)
        self._usual_tool = "drag" if shell.settings.tool == "drag" else "sketch"
        self._tools: dict[int, str] = {}
        self._hands = vote.RaisedHands()
        self._enlarged: int | None = None
        # Whether the last round's reveal is up, and the phase that it follows from.
        self._finale, self._phase = False, self.state.phase
        self._round, self._just_drawn = self.state.round, False  # An undo also leads to a reveal.
        self.follow()

    @property
    def lingers(self) -> bool:
        return self._finale or self._phase in _IN_PLAY

    @property
    def state(self) -> Universe:
        """As the laptop may know it."""
        return self.client.laptop.state

    @property
    def _due(self) -> list[int]:
        return curtain.due(self.client.laptop, self.prefs)

    def follow(self) -> None:
        client, due, phase = self.client, self._due, self.state.phase
        if phase != self._phase:
            self._finale = phase not in _IN_PLAY and (self._finale or self._phase in _IN_PLAY)
            self._just_drawn = self._phase == "draw" and self._round == self.state.round
            self._phase, self._round, self._enlarged = phase, self.state.round, None
        if self.desk and (self.desk.seat not in due or self.desk.prompt != client.of(self.desk.seat).prompt):
            self._clear_desk()
        if self.desk is None and due and not curtain.is_needed(client.laptop):
            self._sit(due[0])

    def _clear_desk(self) -> None:
        if self.desk:
            self._tools[self.desk.seat] = self.desk.favourite_tool
            self.desk.close()
        self.desk = self.client.viewer = None

    def _sit(self, seat: int) -> None:
        self.client.viewer = seat
        self.desk = Desk(self, seat, self._tools.get(seat, self._usual_tool))

    def do(self, command: Command) -> None:
        match command:
            case curtain.LiftCommand():
                self._sit(command.seat)
            case vote.RaiseHandCommand():
                self._hands = self.obey(self.client.laptop, self._hands, command)
            case vote.CountHandsCommand():
                for voter, cast in command.votes:
                    self.obey(self.client.of(voter), None, cast)
            case _:
                super().do(command)
        self.refresh()

    def homes(self, place: int, die: ThrownDie) -> tuple[str, ...]:
        return f"option:{die.home}", f"large:{die.home}", die.die

    def closing(self) -> None:
        self._clear_desk()
        super().closing()

    @property
    def can_undo(self) -> bool:
        return bool(self.desk and self.desk.can_undo) or super().can_undo

    @property
    def undo_repeats(self) -> bool:
        return bool(self.desk and self.desk.can_undo)

    @property
    def can_redo(self) -> bool:
        return bool(self.desk and self.desk.can_redo) or super().can_redo

    def undo(self) -> None:
        if self.desk and self.desk.can_undo:
            self.desk.undo()
        else:
            super().undo()

    def redo(self) -> None:
        if self.desk and self.desk.can_redo:
            self.desk.redo()
        else:
            super().redo()

    def take_back(self) -> None:
        """Whoever sits at the sheet gives way to the owner of the drawing that comes back."""
        super().take_back()
        if self.desk and [self.desk.seat] != self._due[:1]:
            self._clear_desk()
            self.follow()
            self.refresh()

    def key(self, event: QKeyEvent) -> bool:
        return bool(self.desk and self.desk.key(event))

    def compose(self, head: QRectF, body: QRectF) -> None:
        state, desk, laptop = self.state, self.desk, self.client.laptop
        screen = self.present(laptop, self._hands if state.phase == "vote" else None)
        status, line = screen.status, screen.line
        if self.client.guided:
            body = self.lesson(body, (self.present(self.client.shown, desk.turn) if desk else screen).lesson)
        if screen.kind != "paper table":
            body = self._paper.strip(body)
        if desk:
            line = desk.build(body)
        elif self._finale and screen.finale:
            status, line = screen.finale.status, screen.finale.why
            self.button("go on", self._reveal(body, screen), screen.finale.onward, self._go_on, "primary")
        elif screen.kind == "reveal":
            self.offer(self._reveal(body, screen), screen.actions[0])
        elif screen.kind == "hands":
            ballot.build(self, body, screen)
        elif screen.kind == "form":
            line = end_form(self, body)
        elif screen.kind == "paper table":
            line = self._paper.table(*self._beside_goals(body, screen))
        else:
            centrepiece.build(self, self._beside_goals(body, screen)[0], screen)
        self.bar(head, status, line, self._paper.entries(), desk.prompt_ink if desk else "text")

    def _beside_goals(self, body: QRectF, screen: Screen) -> tuple[QRectF, QRectF]:
        """Returns the room that is left, and the place for the main button."""
        assert screen.goals
        main, side = self.sides(body, 0, standings.width(screen.goals))
        return main, standings.column(self, side, screen.goals, self.players)

    def _enlarge(self, seat: int) -> None:
        self._enlarged = seat if self._enlarged is None else None
        self.refresh()

    def _go_on(self) -> None:
        self._finale = False
        if self.state.over:
            self.shell.show_game()
        else:
            self.refresh()

    def _reveal(self, body: QRectF, screen: Screen) -> QRectF:
        """Returns the place for the main button."""
        assert screen.goals
        action = gallery.reveal(self, body, self.client.laptop, screen, self._enlarged, self._enlarge)
        won, self._just_drawn = (
            [goal for goal in screen.goals.goals if goal.takers and self._just_drawn],
            False,
        )
        if won and self.shell.settings.motion:
            FlyingObjectives(self, won)
        return action
