"""When a game is saved: at once, unless its file is so large that writing it would hold everybody up."""

from collections.abc import Callable

from cosmos_gui.host.scheduler import Scheduler
from cosmos_gui.table.autosave import Autosave

LARGE = 4_000_000  # Bytes. A usual game has a twentieth of that.


class Saving:
    def __init__(self, saver: Autosave, scheduler: Scheduler, tell: Callable[[], None]) -> None:
        self._saver, self._scheduler, self._tell = saver, scheduler, tell
        self._writing = self._owed = False

    def save(self) -> None:
        if self._writing:
            self._owed = True
        elif self._saver.size > LARGE:
            self._writing, self._owed = True, False
            self._scheduler.run(self._write, self._written)
        else:
            self._owed = False
            self._saver.save()

    def finish(self) -> None:
        if self._writing:
            self._owed = False
            self._saver.save()

    def _write(self) -> bool:
        """Whether there is news: a problem has come or gone, or the game has a new file."""
        before = self._saver.problem, self._saver.path
        self._saver.save()
        return before != (self._saver.problem, self._saver.path)

    def _written(self, news: bool) -> None:
        self._writing = False
        if self._owed:
            self.save()
        if news:
            self._tell()
