"""Holds a turn for the window, and has its slow steps done off the interface thread."""

from functools import partial

from PySide6.QtCore import QObject, Signal

from cosmos_gui.core.game import Refusal
from cosmos_gui.ui.widgets.paint_priority import PAINTING
from cosmos_gui.ui.widgets.work import LatestJob
from cosmos_gui.universe.drawing.draft import Draft
from cosmos_gui.universe.drawing.turn import Turn
from cosmos_gui.universe.drawing.verdict import Prospect, Verdict
from cosmos_gui.universe.engine.game import Universe


class Hand(QObject):
    changed = Signal()
    stirred = Signal()  # The drawing is being moved, and only the sheet need follow.
    finished = Signal(object)

    def __init__(self, parent: QObject, turn: Turn) -> None:
        super().__init__(parent)
        self.turn = turn
        self._looking, self.helping = LatestJob(self), LatestJob(self)
        self._consider()

    def become(self, turn: Turn) -> None:
        self.turn = turn
        self._consider()
        self.changed.emit()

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
        elif turn.wants_hint and not turn.unlike and turn.draft is turn.kept:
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

        if due := [option for option in self.view.offers if option not in self.prospects]:
            self._looking.run(partial(self.turn.surveyed, due[:1], PAINTING.wait), found)

    def mend(self) -> None:
        self.helping.run(self.turn.mend, self._learn)

    def finish(self) -> None:
        def decided(turn: Turn) -> None:
            if move := turn.move:
                self.finished.emit(move)
            else:
                self._learn(turn)

        turn = self.turn if self.draft is self.kept else self.turn.trying(self.kept)
        if turn.seen and (turn.ready or not turn.young):
            decided(turn.finish())
        else:
            self.helping.run(turn.finish, decided)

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
