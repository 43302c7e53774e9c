"""Holds a turn for the window, and has its slow steps done off the interface thread."""

from functools import partial

from PySide6.QtCore import QObject, Signal

from cosmos_gui.core.game import Move, Refusal
from cosmos_gui.core.painting import UNPAINTED, PlayerPaint
from cosmos_gui.present.commands import Command
from cosmos_gui.present.universe import drawing_commands
from cosmos_gui.ui.widgets.paint_priority import PAINTING
from cosmos_gui.ui.widgets.work import LatestJob
from cosmos_gui.universe.drawing.draft import Draft
from cosmos_gui.universe.drawing.prospects import Prospect
from cosmos_gui.universe.drawing.turn import Turn
from cosmos_gui.universe.drawing.verdict import Verdict
from cosmos_gui.universe.engine.game import Universe


class Hand(QObject):
    changed = Signal()
    stirred = Signal()  # The drawing is being moved, and only the sheet need follow.
    finished = Signal(object)

    def __init__(self, parent: QObject, turn: Turn, paint: PlayerPaint = UNPAINTED) -> None:
        super().__init__(parent)
        self.turn, self.paint = turn, paint
        self._looking, self.helping = LatestJob(self), LatestJob(self)
        self._consider()

    def become(self, turn: Turn) -> None:
        self.turn = turn
        self._consider()
        self.changed.emit()

    def do(self, command: Command) -> None:
        turn = self.turn.at_rest()

        def obeyed(outcome: tuple[Turn, Move | None]) -> None:
            if outcome[1]:
                self.finished.emit(outcome[1])
            else:
                self._learn(outcome[0])

        work = partial(drawing_commands.act, turn, command)
        quick = turn.seen is not None and (turn.ready or not turn.young)
        finishing = isinstance(command, drawing_commands.FinishDrawing)
        if isinstance(command, drawing_commands.MakeItFit) or (finishing and not quick):
            self.helping.run(work, obeyed)
        else:
            obeyed(work())

    def try_out(self, draft: Draft) -> None:
        self.turn = self.turn.trying(draft)
        self._consider()
        self.stirred.emit()

    def revert(self) -> None:
        self.become(self.turn.trying(self.turn.kept))

    def _consider(self) -> None:
        turn = self.turn
        if turn.seen is None:
            self.helping.run(turn.judged, self._learn)
        elif turn.wants_hint and turn.draft is turn.kept:
            self.helping.run(turn.hinted, self._hinted)
        else:
            self.helping.cancel()

    def _learn(self, turn: Turn) -> None:
        """Any change to the drawing cancels the job, so only rooms can have been found since."""
        self.become(turn.knowing(self.turn.prospects))

    def _hinted(self, turn: Turn) -> None:
        if turn.unlike:
            self._learn(turn)

    def look_for_room(self) -> None:
        def found(turn: Turn) -> None:
            self.turn = self.turn.knowing(turn.prospects)
            self.look_for_room()
            self.changed.emit()

        if due := drawing_commands.unsurveyed(self.turn):
            self._looking.run(partial(self.turn.surveyed, due[:1], PAINTING.wait), found)

    @property
    def view(self) -> Universe:
        return self.turn.view

    @property
    def seat(self) -> int:
        return self.turn.seat

    @property
    def draft(self) -> Draft:
        return self.turn.draft

    @property
    def kept(self) -> Draft:
        return self.turn.kept

    @property
    def seen(self) -> Verdict | None:
        return self.turn.seen

    @property
    def prospects(self) -> dict[str, Prospect]:
        return self.turn.prospects

    @property
    def ready(self) -> bool:
        return self.turn.ready

    @property
    def fault(self) -> Refusal | None:
        return self.turn.fault

    @property
    def note(self) -> str:
        return self.turn.note
