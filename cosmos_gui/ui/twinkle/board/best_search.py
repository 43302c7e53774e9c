"""The question of the best that some dice could have done, asked off the interface thread."""

import threading
from collections.abc import Callable

from PySide6.QtCore import QTimer

from cosmos_gui.present.twinkle.best import answer
from cosmos_gui.twinkle.editor.chart import Node, sky_of
from cosmos_gui.twinkle.editor.score_pad import ScorePad
from cosmos_gui.twinkle.editor.search import Finding, findings
from cosmos_gui.ui.widgets.work import LatestJob

_GLANCE = 500  # Milliseconds between looks at the best so far, so that the sky does not flicker.


class BestSearch:
    """For one sky of a pad as it stands. `chart` is the answer so far, if that is another arrangement."""

    def __init__(self, job: LatestJob, pad: ScorePad, seat: int, answered: Callable[[], None]) -> None:
        self.pad, self.seat = pad, seat
        self.words, self.chart = answer(pad, seat, None)
        self._job, self._answered, self._dropped = job, answered, threading.Event()
        self._newest: Finding | None = None  # The worker writes it.
        self._shown: Finding | None = None
        self._glance = QTimer(interval=_GLANCE)
        self._glance.timeout.connect(self._show)
        self._glance.start()
        # Loose dice are the player's too.
        dice = sky_of(Node(n.id, n.die, n.value, n.on or "left") for n in pad.chart(seat).nodes)
        skies = [*pad.skies[:seat], dice, *pad.skies[seat + 1 :]]

        def search() -> None:
            for finding in findings(pad.rules, pad.missions, skies, seat, lambda: not self._dropped.is_set()):
                self._newest = finding

        job.run(search, lambda _: self.stop())

    @property
    def can_stop(self) -> bool:
        """Whether it is still running, and has an answer to stop at."""
        return self._shown is not None and self._shown.standing == "so_far"

    def stop(self) -> None:
        """The best so far stays on show."""
        self.drop()
        if (last := self._newest) and last.standing == "so_far":
            last = last._replace(standing="unproven")
        self._show(last)

    def drop(self) -> None:
        self._dropped.set()
        self._glance.stop()
        self._job.cancel()

    def _show(self, last: Finding | None = None) -> None:
        if (finding := last or self._newest) is not self._shown:
            self._shown = finding
            self.words, self.chart = answer(self.pad, self.seat, finding)
            self._answered()

    def holds_for(self, pad: ScorePad) -> bool:
        """Rivals' skies matter only through missions."""
        was, seat = self.pad, self.seat
        if (pad.rules, pad.missions, len(pad.players)) != (was.rules, was.missions, len(was.players)):
            return False
        now, then = pad.layout.skies, was.layout.skies
        return now == then if pad.missions else now[seat] == then[seat]
