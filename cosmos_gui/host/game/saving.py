"""When a game is saved: at once, unless its file is so large that writing it would hold everybody up."""

import os
from collections.abc import Callable
from pathlib import Path

from cosmos_gui.host.scheduler import Scheduler
from cosmos_gui.table.autosave import Autosave

LARGE = 4_000_000  # Bytes. A usual game has a twentieth of that.
RETRY_SECONDS = 2.0


class Saving:
    """A save that fails is tried again until it works."""

    def __init__(self, saver: Autosave, scheduler: Scheduler, tell: Callable[[], None]) -> None:
        self._saver, self._scheduler, self._tell = saver, scheduler, tell
        self._writing = self._owed = self._retrying = self._finished = False
        saver.claim()

    def save(self) -> None:
        if self._writing:
            self._owed = True
        elif self._saver.size > LARGE:
            self._write_behind()
        else:
            self._owed = False
            self._saver.save()
            self._retry_later()

    def save_as(self, path: Path) -> None:
        self._saver.save_as(path)
        self._retry_later()

    @property
    def gone(self) -> bool:
        """Whether the file has been taken away since it was saved."""
        path = self._saver.path
        return bool(path and not self._saver.problem and not os.path.exists(path))  # noqa: PTH110

    def flush(self) -> None:
        """Whatever is not on disk is written now."""
        if not self._finished and (self._writing or self._saver.problem):
            self._owed = False
            self._saver.save()

    def finish(self) -> None:
        self.flush()
        self._finished = True
        self._saver.release()

    def _retry_later(self) -> None:
        if self._saver.problem and not (self._retrying or self._finished):
            self._retrying = True
            self._scheduler.later(RETRY_SECONDS, self._retry)

    def _retry(self) -> None:
        """Off the host's thread, since a failing disk can be slow to say so."""
        self._retrying = False
        if self._saver.problem and not (self._writing or self._finished):
            self._write_behind()

    def _write_behind(self) -> None:
        self._writing, self._owed = True, False
        self._scheduler.run(self._write, self._written)

    def _write(self) -> bool:
        """Whether there is news: a problem has come or gone, or the game has a new file."""
        saver = self._saver
        before = saver.problem, saver.file, saver.spared
        saver.save()
        return before != (saver.problem, saver.file, saver.spared)

    def _written(self, news: bool) -> None:
        self._writing, news = False, news or self._owed
        if self._owed:
            self.save()
        self._retry_later()
        if news and not self._finished:
            self._tell()
