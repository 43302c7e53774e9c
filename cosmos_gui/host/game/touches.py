"""Finishing touches: a few minutes of painting, for which a vote waits."""

from collections.abc import Callable, Iterable

from cosmos_gui.host.game.pace import ClockReading, RoundClock
from cosmos_gui.host.scheduler import Scheduler

TOUCH_SECONDS = 180


class FinishingTouches:
    """Once for each vote. They end when every painter is ready, or with the time."""

    def __init__(self, scheduler: Scheduler, ticked: Callable[[bool], None]) -> None:
        """`ticked` is told whether the time is up."""
        self.painters: tuple[int, ...] = ()
        self.used, self._ticked = False, ticked
        self._clock = RoundClock(TOUCH_SECONDS, scheduler, lambda: False, self._tick)

    @property
    def reading(self) -> ClockReading | None:
        return self._clock.reading

    def start(self, painters: Iterable[int]) -> None:
        self.painters, self.used = tuple(painters), True
        self._clock.follow("touches", wanted=True)

    def pause(self, paused: bool) -> None:
        self._clock.pause(paused)

    def finish(self, seat: int | None = None) -> None:
        """For one seat, or for all."""
        self.painters = tuple(painter for painter in self.painters if seat not in (None, painter))
        if not self.painters:
            self._clock.follow("", wanted=False)
            self._clock.pause(False)

    def forget(self) -> None:
        self.finish()
        self.used = False

    def _tick(self) -> None:
        if up := not (self.reading and self.reading.seconds):
            self.finish()
        self._ticked(up)
