"""What keeps a table moving, and what holds it for a moment: the clock, nudges, and a look at the reveal."""

import itertools
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Literal, Protocol

from cosmos_gui.host.scheduler import Scheduler

LOOK_SECONDS = 4.0
NUDGE_SHOWN_SECONDS = 6.0
NUDGE_EVERY_SECONDS = 20.0
_SECONDS_AFTER_A_TAKE_BACK = 15


class Presence(Protocol):
    def on_phone(self, seat: int) -> bool: ...
    def cut_off(self, seat: int) -> bool: ...


class NoPhones:
    def on_phone(self, seat: int) -> bool:
        return False

    def cut_off(self, seat: int) -> bool:
        return False


@dataclass(frozen=True)
class ClockReading:
    seconds: int
    stopped: Literal["", "paused", "cut_off"] = ""


class RoundClock:
    """It counts its own ticks and never reads the time, so it stands still while the laptop sleeps."""

    def __init__(
        self, seconds: int, scheduler: Scheduler, held_up: Callable[[], bool], ticked: Callable[[], None]
    ) -> None:
        self._seconds, self._scheduler, self._held_up, self._ticked = seconds, scheduler, held_up, ticked
        self._stage, self._left = "", seconds
        self._wanted = self._paused = False
        self._run = 0  # A tick cannot be called off, so each carries the number of its run.

    @property
    def reading(self) -> ClockReading | None:
        if not self._wanted:
            return None
        return ClockReading(self._left, "paused" if self._paused else "cut_off" if self._held_up() else "")

    def follow(self, stage: str, wanted: bool) -> None:
        """A new stage has the whole time. It is `wanted` while it has somebody to hurry."""
        wanted = wanted and self._seconds > 0
        if (stage, wanted) != (self._stage, self._wanted):
            self._left = self._left if stage == self._stage else self._seconds
            if wanted and not self._left:
                self._left = min(self._seconds, _SECONDS_AFTER_A_TAKE_BACK)
            self._stage, self._wanted = stage, wanted
            self._restart()

    def pause(self, paused: bool) -> None:
        if paused != self._paused:
            self._paused = paused
            self._restart()

    def _restart(self) -> None:
        self._run += 1
        if self._wanted and not self._paused:
            self._scheduler.later(1, partial(self._tick, self._run))

    def _tick(self, run: int) -> None:
        if run == self._run:
            self._left -= bool(self._left) and not self._held_up()
            if self._left:
                self._scheduler.later(1, partial(self._tick, run))
            self._ticked()


@dataclass(frozen=True)
class Nudged:
    seat: int
    by: int | None  # None for the laptop.
    count: int  # Tells it from the one before.


class Nudges:
    """One at a time for each seat, whoever gives it."""

    def __init__(self, scheduler: Scheduler, tell: Callable[[], None]) -> None:
        self._scheduler, self._tell = scheduler, tell
        self._counts = itertools.count()
        self.shown: Nudged | None = None
        self.resting: set[int] = set()

    def give(self, seat: int, by: int | None) -> None:
        nudged = self.shown = Nudged(seat, by, next(self._counts))
        self.resting.add(nudged.seat)
        self._scheduler.later(NUDGE_SHOWN_SECONDS, partial(self._fade, nudged))
        self._scheduler.later(NUDGE_EVERY_SECONDS, partial(self._rested, nudged.seat))

    def _fade(self, nudged: Nudged) -> None:
        if self.shown is nudged:
            self.shown = None
            self._tell()

    def _rested(self, seat: int) -> None:
        self.resting.discard(seat)
        self._tell()


class RevealPause:
    """A roll that comes in the first moments of a reveal waits for the end of them."""

    def __init__(self, scheduler: Scheduler, ended: Callable[[bool], None]) -> None:
        """`ended` is told whether a roll waits."""
        self._scheduler, self._ended = scheduler, ended
        self.looking = self.rolling = False
        self._reveal = 0

    def begin(self) -> None:
        self.end()
        self.looking = True
        self._scheduler.later(LOOK_SECONDS, partial(self._over, self._reveal))

    def end(self) -> None:
        self._reveal += 1
        self.looking = self.rolling = False

    def holds_back(self) -> bool:
        """Whether a roll must wait. A second one does not."""
        self.rolling = self.looking and not self.rolling
        return self.rolling

    def _over(self, reveal: int) -> None:
        if reveal == self._reveal:
            rolling = self.rolling
            self.end()
            self._ended(rolling)
