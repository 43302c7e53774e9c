"""Keeps one game's file up to date, and never writes over what somebody else wrote."""

import contextlib
import datetime
import hashlib
import os
import threading
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import filelock

from cosmos_gui.core.words import tr
from cosmos_gui.storage.files import BadFile, cause, file_name, read_bytes, unused_path, write_atomically
from cosmos_gui.storage.folders import user_folder
from cosmos_gui.table import record as records
from cosmos_gui.table.score_pad_table import AnyTable, table_for
from cosmos_gui.table.table import Progress, Table


def games_folder() -> Path:
    return user_folder("games")


@contextlib.contextmanager
def _turn_to_write() -> Iterator[None]:
    """One window at a time compares and writes. Where no lock can be had, saving still matters more."""
    with contextlib.ExitStack() as stack:
        with contextlib.suppress(OSError, NotImplementedError):
            user_folder().mkdir(parents=True, exist_ok=True)
            stack.enter_context(filelock.FileLock(user_folder("saving.lock"), timeout=2))
        yield


def _why_gone(path: Path) -> str:
    """The old place is never made again: its owner moved it, or it is on a drive that is unplugged."""
    if os.path.isdir(path.parent):  # noqa: PTH112
        return tr("its file was renamed, moved or deleted")
    return tr("its folder was renamed, moved or unplugged")


class Autosave:
    def __init__(self, table: AnyTable, path: Path | None = None, on_disk: bytes | None = None) -> None:
        self.table, self.path = table, path
        self.problem = ""  # Why the last save failed.
        self.forked = False  # Whether the last save had to go to a new file.
        # Where the game is kept for as long as its own file cannot be written.
        self.spare: Path | None = None
        self.spared = False  # Whether that holds every move.
        self._in_spare = b""
        self._claiming = False
        self.shared = False  # Whether another running Cosmos has this file. The next save goes to a new one.
        self._claim: filelock.BaseFileLock | None = None
        self._on_disk = on_disk
        self._notice = ""
        self._saving = threading.Lock()
        self._lines = records.Lines()
        self._lines.of(table.record.moves)  # A game is opened off the interface thread, and saved on it.

    @property
    def size(self) -> int:
        """Of the file as it was last read or written."""
        return len(self._on_disk or b"")

    @property
    def file(self) -> Path | None:
        """Where the game is kept just now, if that is in a file of its own."""
        return self.spare or (None if self.shared else self.path)

    def claim(self) -> None:
        """Until `release` or the program's end, any other Cosmos that opens this file leaves it alone."""
        self.release()
        self._claiming = True
        if self.path:
            name = hashlib.sha256(os.fsencode(os.path.realpath(self.path))).hexdigest()[:24]
            with contextlib.suppress(OSError, NotImplementedError):
                user_folder("locks").mkdir(parents=True, exist_ok=True)
                lock = filelock.FileLock(user_folder("locks", name), thread_local=False, is_singleton=True)
                try:
                    lock.acquire(blocking=False)
                    self._claim = lock
                except filelock.Timeout:
                    self.shared = True

    def release(self) -> None:
        if self._claim:
            self._claim.release()
        self._claim, self._claiming = None, False

    def save(self) -> None:
        """On any thread."""
        with self._saving, _turn_to_write():
            self.forked, was_shared = False, self.shared
            if self.path is None:
                self._write(unused_path(games_folder(), self._stem(), records.SUFFIX), make_folder=True)
            elif not os.path.exists(self.path):  # noqa: PTH110 - a dead drive raises nothing here
                self.problem = _why_gone(self.path)
            elif not (self.shared or self._changed_elsewhere(self.path)):
                self._write(self.path)
            elif self._write(unused_path(self.path.parent, self.path.stem, records.SUFFIX)):
                self.forked = True
                self._notice = (
                    tr("This game is open elsewhere too, so yours goes on as '{name}'.", name=self.path.name)
                    if was_shared
                    else tr(
                        "Another window changed this game, so yours goes on as '{name}'.", name=self.path.name
                    )
                )
            if self.problem:
                self._keep_a_spare()

    def save_as(self, path: Path) -> None:
        with self._saving, _turn_to_write():
            self.forked = False
            self._write(path, make_folder=True)

    def take_notice(self) -> str:
        """What the players have yet to be told. It waits for them, however many saves come after."""
        notice, self._notice = self._notice, ""
        return notice

    def _changed_elsewhere(self, path: Path) -> bool:
        try:
            return path.read_bytes() != self._on_disk
        except OSError:
            return False

    def _write(self, path: Path, make_folder: bool = False) -> bool:
        try:
            data = records.encode(self.table.record, self._lines)
            write_atomically(path, data, make_folder)
        except (OSError, BadFile) as error:
            self.problem = cause(error)
            return False
        if self.spare and self.spare.resolve() != path.resolve():
            with contextlib.suppress(OSError):
                self.spare.unlink()
        moved, self.spared = path != self.path, False
        self.path, self._on_disk, self.problem, self.spare = path, data, "", None
        if moved and self._claiming:
            self.claim()
        self.shared = False
        return True

    def _keep_a_spare(self) -> None:
        stem = self.path.stem if self.path else self._stem()
        spare = self.spare or unused_path(user_folder("rescued"), stem, records.SUFFIX)
        try:
            data = records.encode(self.table.record, self._lines)
            if data != self._in_spare or not spare.exists():
                write_atomically(spare, data)
        except (OSError, BadFile):
            self.spared = False
        else:
            self.spare, self.spared, self._in_spare = spare, True, data

    def _stem(self) -> str:
        record = self.table.record
        names = ", ".join(player.name[:16] for player in record.players)
        return file_name(f"{datetime.date.today()} {record.game.replace('_', ' ').title()} - {names}")


@dataclass(frozen=True)
class Opened:
    saver: Autosave
    # If set, only the sound moves were read, and they will be saved to a new file.
    damage: str = ""


def open_game(path: Path, progress: Progress | None = None) -> Opened:
    data = read_bytes(path, records.MOST_MEGABYTES)
    try:
        table, damage = (
            table_for(records.parse(data, lambda: progress(0) if progress else None), progress),
            "",
        )
    except records.Damaged as damaged:
        table, damage = table_for(damaged.sound, progress), str(damaged)
    if isinstance(table, Table):
        if table.refusal:
            damage = tr(
                "move {number} is refused: {problem}", number=len(table.moves), problem=table.refusal.message
            )
        if damage and not table.moves:
            raise BadFile(damage)
    return Opened(Autosave(table), damage) if damage else Opened(Autosave(table, path.resolve(), data))
