"""Dice with the Universe at one screen: the curtain, a turn, and the reveal."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QKeyEvent

from cosmos_gui.core.words import tr
from cosmos_gui.ui.play.frame import Frame
from cosmos_gui.ui.play.game_page import PlayPage
from cosmos_gui.ui.play.open_game import LaptopClient
from cosmos_gui.ui.universe import cards, centrepiece, gallery, guide, standings
from cosmos_gui.ui.universe.ballot import Ballot
from cosmos_gui.ui.universe.desk import Desk
from cosmos_gui.ui.universe.paper.end_form import end_form
from cosmos_gui.ui.universe.paper.seats import PaperSeats
from cosmos_gui.universe import race
from cosmos_gui.universe.engine.game import Universe
from cosmos_gui.universe.engine.moves import DICE

_IN_PLAY = ("draw", "roll")


class UniversePage(PlayPage[Universe]):
    def __init__(self, shell: Frame, client: LaptopClient[Universe]) -> None:
        super().__init__(shell, client)
        self.desk: Desk | None = None
        self._paper = PaperSeats(self)
        self._usual_tool = "drag" if shell.settings.tool == "drag" else "sketch"
        self._tools: dict[int, str] = {}
        self._ballot = Ballot(self)
        self._enlarged: int | None = None
        # Whether the last round's reveal is up, and the phase that it follows from.
        self._finale, self._phase = False, self.state.phase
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
        """Those who have yet to draw on this screen. Whoever drew last has the pen, and so comes first."""
        client, state, players = self.client, self.state, self.players
        seats = [
            s for s in state.waiting if state.phase == "draw" and s in client.seats and not players[s].paper
        ]
        first = next((s for s in seats if client.of(s).taken_back), client.last_mover or 0)
        return sorted(seats, key=lambda seat: (seat - first) % len(players))

    def follow(self) -> None:
        client, due, phase = self.client, self._due, self.state.phase
        if phase != self._phase:
            self._finale = phase not in _IN_PLAY and (self._finale or self._phase in _IN_PLAY)
            self._phase, self._enlarged = phase, None
        if self.desk and (self.desk.seat not in due or self.desk.prompt != client.of(self.desk.seat).prompt):
            self._clear_desk()
        # Beside phones, even one player has the curtain, since the laptop is then in everybody's view.
        alone = sum(not (player.bot or player.paper) for player in self.players) == 1
        if self.desk is None and due and (client.laptop.setup.open_table or alone):
            self._sit(due[0])

    def _clear_desk(self) -> None:
        if self.desk:
            self._tools[self.desk.seat] = self.desk.favourite_tool
            self.desk.close()
        self.desk = self.client.viewer = None

    def _sit(self, seat: int) -> None:
        self.client.viewer = seat
        self.desk = Desk(self, seat, self._tools.get(seat, self._usual_tool))

    def _lift_curtain(self, seat: int) -> None:
        self._sit(seat)
        self.refresh()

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
        state, desk = self.state, self.desk
        if self.client.guided:
            body = self.lesson(
                body, guide.lesson(state, desk.form if desk else None, bool(desk and desk.ready))
            )
        if not self._paper.have_the_screen:
            body = self._paper.strip(body)
        if self.desk:
            prompt = self.desk.build(body)
        elif state.phase == "roll" or self._finale:
            prompt = self._reveal(body)
        elif state.phase == "vote":
            prompt = self._ballot.build(body)
        elif state.phase == "tally":
            prompt = end_form(self, body)
        elif self._paper.have_the_screen:
            # A table that is all on paper has no reveal, so its race is shown here.
            racing = len(self.client.laptop.scores) == len(self.players)
            main, side = self.sides(body, 0, standings.WIDTH if racing else 264)
            prompt = self._paper.table(main, cards.objectives_column(self, side, state, None, racing))
        else:
            main, side = self.sides(body, 0, 264)
            cards.objectives_column(self, side, state, None)
            prompt = centrepiece.build(self, main, self._due, self._lift_curtain)
        self.bar(head, race.status(state), prompt, self._paper.entries(), desk.prompt_ink if desk else "text")

    def _enlarge(self, seat: int) -> None:
        self._enlarged = seat if self._enlarged is None else None
        self.refresh()

    def _go_on(self) -> None:
        self._finale = False
        if self.state.over:
            self.shell.show_game()
        else:
            self.refresh()

    def _reveal(self, body: QRectF) -> str:
        state, (main, side) = self.state, self.sides(body, 0, standings.WIDTH)
        action = cards.objectives_column(self, side, state, None, between_rounds=True)
        gallery.reveal(self, main, self.client.laptop, self._enlarged, self._enlarge)
        if self._finale:
            text = tr("On to the vote") if state.phase == "vote" else tr("Count the scores")
            self.button("go on", action, text, self._go_on, "primary")
            return race.ending(state)
        on_phone = self.shell.phones.on_phone(state.roller) and not self.client.laptop.setup.real_dice
        self.button("roll", action, *self.usual_roll(DICE), "plain" if on_phone else "primary")
        return tr("{name} rolls next.", name=self.name(state.roller))
