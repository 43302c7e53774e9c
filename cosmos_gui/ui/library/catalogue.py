"""Keeps the library's index and pictures up to date while a screen shows them."""

import time
from collections import OrderedDict
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QEvent, QFileSystemWatcher, QObject, QTimer, Signal
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QWidget

from cosmos_gui.library import pictures, saved_files
from cosmos_gui.library.entry import FileVersion, LibraryEntry, Summary
from cosmos_gui.library.index import Index
from cosmos_gui.ui.library.reader import Reader
from cosmos_gui.ui.widgets.paint_priority import PAINTING
from cosmos_gui.ui.widgets.work import LatestJob

T = TypeVar("T")
_MOST_PICTURES = 60
_LARGE = 1_000_000  # Bytes. Such a game waits for the small ones beside it.
_SLICE = 0.008  # Seconds.
_AFTER_THE_FIRST_PAINT = 60  # Milliseconds.


class SlicedWork(QObject):
    """Long work on the interface's thread, a few milliseconds at a time."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._steps: Iterator[object] = iter(())
        self._timer = QTimer(self, interval=1)
        self._timer.timeout.connect(self._go_on)

    def run(self, steps: Iterator[object]) -> None:
        """In place of any that are left."""
        self._steps = steps
        self._timer.start()

    def _go_on(self) -> None:
        until, steps = time.monotonic() + _SLICE, self._steps
        for _ in steps:
            if time.monotonic() > until:
                return
        if steps is self._steps:
            self._timer.stop()


class Catalogue(QObject):
    changed = Signal()

    def __init__(
        self, stage: QWidget, elsewhere: Callable[[], list[Path]], in_use: Callable[[Path], bool]
    ) -> None:
        super().__init__(stage)
        self.in_use = in_use  # Whether this window is saving a game to a file.
        self.index = Index()
        self.surveyed = False  # Whether the index lists the files as they are now.
        self._elsewhere = elsewhere
        self._awake = self._dark = self._tidied = False
        self._restarts = self.index.restarts
        self._pictures: OrderedDict[Path, QImage] = OrderedDict()
        self._wanted: OrderedDict[Path, LibraryEntry] = OrderedDict()
        self._painting: Path | None = None
        self._failed: set[tuple[Path, FileVersion]] = set()
        self._unfinished: tuple[Path, FileVersion | None] | None = None
        self._job, self._steps, self._reader = LatestJob(self), SlicedWork(self), Reader(self)
        self._reader.done.connect(self._take)
        self._soon = self._timer(_AFTER_THE_FIRST_PAINT, self._survey)
        self._news = self._timer(0, self._tell)
        self._next = self._timer(0, self._read_on)
        self._later = self._timer(300, lambda: self.look_again() if self.surveyed else self._stirred())
        self._drowse = self._timer(0, self._sleep)
        self._watcher = QFileSystemWatcher(self)
        self._watcher.directoryChanged.connect(self._stirred)
        stage.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Hide and not event.spontaneous():  # The window has closed.
            self._sleep()
            self._reader.stop()
        elif event.type() == QEvent.Type.WindowActivate and self.surveyed:
            self.look_again()
        return False

    def _timer(self, milliseconds: int, action: Callable[[], None]) -> QTimer:
        timer = QTimer(self, singleShot=True, interval=milliseconds)
        timer.timeout.connect(action)
        return timer

    def wake(self) -> None:
        self._drowse.stop()
        if self._awake:
            self._stirred()
        else:
            self._awake = True
            self._failed.clear()
            self.look_again()

    def sleep(self) -> None:
        """Unless the next page wakes it at once."""
        self._drowse.start()

    def _sleep(self) -> None:
        """Play comes first. Only the file in hand is finished, since it may be a long one."""
        self._awake = False
        self._wanted.clear()
        self._halt()
        # On Windows a watched folder cannot be renamed or unplugged.
        if watched := self._watcher.directories():
            self._watcher.removePaths(watched)

    def _halt(self) -> None:
        self.surveyed = False
        self._soon.stop()
        self._job.cancel()
        self._steps.run(iter(()))

    def look_again(self) -> None:
        if self._awake and not self._soon.isActive():
            self._halt()
            self._soon.start()

    def _stirred(self) -> None:
        """Another window may save many times a second, and a survey must still get to its end."""
        if self._awake and not self._later.isActive():
            self._later.start()

    def _survey(self) -> None:
        games = saved_files.folders()[0]
        if not self._watcher.directories() and games.is_dir():
            self._watcher.addPath(str(games))
        job, self._tidied = partial(_survey, self._elsewhere(), not self._tidied), True
        self._job.run(job, lambda found: self._steps.run(self._reconciled(found)))

    def _reconciled(self, found: dict[str, FileVersion]) -> Iterator[None]:
        first = True
        for changed in self.index.reconcile(found):
            if changed:
                self._announce(soon=first)
                first = False
            yield
        self.surveyed = True
        self._announce()

    def _announce(self, soon: bool = True) -> None:
        """News of files that nobody is looking at is gathered up, since each telling repaints a page."""
        self._next.start()
        wait = 15 if soon else 250
        if not self._news.isActive() or self._news.remainingTime() > wait:
            self._news.start(wait)

    def _tell(self) -> None:
        if self._restarts != self.index.restarts:
            self._restarts = self.index.restarts
            self.look_again()
        self.changed.emit()

    def has_failed(self, entry: LibraryEntry) -> bool:
        return (entry.path, entry.stamp) in self._failed

    def to_continue(self) -> LibraryEntry | None:
        """A file that the reader could not manage is offered all the same, and opening it says why."""
        entry = self.index.to_continue()
        if entry and not entry.summary and (self.has_failed(entry) or entry[:2] == self._unfinished):
            return entry._replace(summary=Summary())
        return entry

    @property
    def unread(self) -> int:
        return max(self.index.count_unread() - len(self._failed), 0)

    def picture(self, entry: LibraryEntry, dark: bool) -> QImage | None:
        """If it is to hand. If not, it is sent for, and `changed` says when it has come."""
        if entry.summary and not entry.summary.pictured:
            return None
        if dark != self._dark:
            self._dark = dark
            self._wanted.clear()
        kept_at = pictures.path_for(entry, "night" if dark else "paper")
        if kept_at not in self._pictures and kept_at not in self._wanted:
            picture = QImage(str(kept_at)) if entry.summary else QImage()
            if not picture.isNull():
                _keep(self._pictures, kept_at, picture)
            elif self._awake and kept_at != self._painting and not self.has_failed(entry):
                _keep(self._wanted, kept_at, entry)
                self._next.start()
        for kept in (self._pictures, self._wanted):
            if kept_at in kept:
                kept.move_to_end(kept_at)
        return self._pictures.get(kept_at)

    def forget_requests(self) -> None:
        """The view has scrolled or changed. What it still shows is asked for again as it is painted."""
        self._wanted.clear()

    def _read_on(self) -> None:
        if not self._awake or self._reader.entry:
            return
        if self._wanted:
            self._painting = min(self._wanted, key=lambda at: self._wanted[at].stamp.size // _LARGE)
            self._reader.read(self._wanted.pop(self._painting), self._painting, self._dark)
            return
        unread = (e for e in self.index.unread(len(self._failed) + 1) if not self.has_failed(e))
        if entry := next(unread, None):
            self._reader.read(entry, None, self._dark)

    def _take(self, entry: LibraryEntry, summary: Summary | None, picture: QImage) -> None:
        kept_at, self._painting = self._painting, None
        if summary:
            self.index.note(entry, summary)
        if summary is None or (kept_at and summary.pictured and picture.isNull()):
            self._failed.add((entry.path, entry.stamp))
        elif kept_at and summary.pictured and self._awake:
            _keep(self._pictures, kept_at, picture)
        self._announce(soon=kept_at is not None or not self.unread)

    def left(self, path: Path | None, unfinished: bool) -> None:
        """This window has closed a file, so Continue need not wait for it to be read."""
        self._unfinished = (path.resolve(), saved_files.stamp_of(path)) if path and unfinished else None
        self.moved(None, path)

    def moved(self, old: LibraryEntry | None, new: Path | None) -> None:
        """This window has saved, renamed, copied or deleted a file. Show that now, and not after a survey."""
        if new and (stamp := saved_files.stamp_of(new := new.resolve())):
            self.index.add([(new, stamp)])
            if old and old.summary and old.stamp.size == stamp.size:
                self.index.note(LibraryEntry(new, stamp), old.summary)
        if old and old.path != new and (not old.path.exists() or (new and new.samefile(old.path))):
            self.index.forget(old.path)
        self._halt()
        self.look_again()


def _survey(elsewhere: list[Path], tidy: bool) -> dict[str, FileVersion]:
    if tidy:
        saved_files.clear_litter()
    return saved_files.survey(elsewhere, PAINTING.wait)


def _keep(kept: OrderedDict[Path, T], key: Path, value: T) -> None:
    kept[key] = value
    if len(kept) > _MOST_PICTURES:
        kept.popitem(last=False)
