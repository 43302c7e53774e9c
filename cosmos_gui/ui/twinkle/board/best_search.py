"""The question of the best that some dice could have done, asked off the interface thread."""

import threading
from collections.abc import Callable

from cosmos_gui.core.words import points, tr
from cosmos_gui.twinkle.editor import best
from cosmos_gui.twinkle.editor.chart import Chart, Node, sky_of
from cosmos_gui.twinkle.editor.score_pad import ScorePad
from cosmos_gui.ui.widgets.work import LatestJob


class BestSearch:
    """For one sky of a pad as it stands. `chart` is the answer, if that is another arrangement."""

    def __init__(self, job: LatestJob, pad: ScorePad, seat: int, answered: Callable[[], None]) -> None:
        self.pad, self.seat = pad, seat
        self.chart: Chart | None = None
        self._job, self._answered, self._dropped = job, answered, threading.Event()
        # Loose dice are the player's too. Where each hangs now is nothing to the search.
        dice = sky_of(Node(node.id, node.die, node.value, "left") for node in pad.chart(seat).nodes)
        self._count = len(dice)
        if self._count > best.MOST_SEARCHED:
            self.words = tr(
                "The exact search takes {most} dice at most, as many as the longest game.",
                most=best.MOST_SEARCHED,
            )
            return
        self.words = tr("Trying every arrangement of these {count} dice…", count=self._count)
        skies, dropped = [*pad.skies[:seat], dice, *pad.skies[seat + 1 :]], self._dropped

        def search() -> best.Best | None:
            try:
                return best.best(pad.rules, pad.missions, skies, seat, lambda: not dropped.is_set())
            except best.Abandoned:
                return None

        job.run(search, self._found)

    def drop(self) -> None:
        self._dropped.set()
        self._job.cancel()

    def holds_for(self, pad: ScorePad) -> bool:
        """Rivals' skies matter only through missions."""
        was, seat = self.pad, self.seat
        if (pad.rules, pad.missions, len(pad.players)) != (was.rules, was.missions, len(was.players)):
            return False
        now, then = pad.layout.skies, was.layout.skies
        return now == then if pad.missions else now[seat] == then[seat]

    def _found(self, found: best.Best | None) -> None:
        pad, chart = self.pad, self.pad.chart(self.seat)
        now = best.total(pad.rules, pad.missions, pad.skies, self.seat)
        legal = not any(n.on is None or chart.objection(n.on, n.value, {n.id}) for n in chart.nodes)
        if found is None:
            self.words = tr("These dice fit no legal sky: too many of them show the same values.")
        elif legal and found.points == now:
            self.words = tr("No arrangement of these dice beats yours, at {points}.", points=points(now))
        else:
            self.chart = Chart(tuple(Node(s.id, s.die, s.value, s.on) for s in found.sky), chart.branches)
            words = "The best for these {count} dice is {best}, against your {now}."
            self.words = tr(words, count=self._count, best=points(found.points), now=now)
        self._answered()
