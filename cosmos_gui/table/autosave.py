"""Keeps one game's file up to date, and never writes over what somebody else wrote."""

import contextlib
import datetime
import errno
import os
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import filelock

from cosmos_gui.core.files import BadFile, file_name, read_bytes, unused_path, write_atomically
from cosmos_gui.core.folders import user_folder
from cosmos_gui.table import record as records
from cosmos_gui.table.pad_table import AnyTable, table_for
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


class Autosave:
    def __init__(self, table: AnyTable, path: Path | None = None, on_disk: bytes | None = None) -> None:
        self.table, self.path = table, path
        self.problem = ""  # Why the last save failed.
        self.forked = False  # Whether the last save had to go to a new file.
        self._on_disk = on_disk

    def save(self) -> None:
        with _turn_to_write():
            self.forked = self.path is not None and self._changed_elsewhere(self.path)
            if self.path is None:
                self._write(unused_path(games_folder(), self._stem(), records.SUFFIX))
            else:
                self._write(
                    unused_path(self.path.parent, self.path.stem, records.SUFFIX)
                    if self.forked
                    else self.path
                )

    def save_as(self, path: Path) -> None:
        with _turn_to_write():
            self.forked = False
            self._write(path)

    def _changed_elsewhere(self, path: Path) -> bool:
        try:
            return path.read_bytes() != self._on_disk
        except OSError:
            return False

    def _write(self, path: Path) -> None:
        try:
            # Replacing a file needs only the folder's permission, so the file's own is asked for here.
            if path.exists() and not os.access(path, os.W_OK):
                raise PermissionError(errno.EACCES, "The file is read-only")
            data = records.encode(self.table.record)
            write_atomically(path, data)
        except (OSError, BadFile) as error:
            self.problem, self.forked = getattr(error, "strerror", None) or str(error), False
        else:
            self.path, self._on_disk, self.problem = path, data, ""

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
        table, damage = table_for(records.parse(data), progress), ""
    except records.Damaged as damaged:
        table, damage = table_for(damaged.sound, progress), str(damaged)
    if isinstance(table, Table):
        if table.refusal:
            damage = f"move {len(table.moves)} is refused: {table.refusal.message}"
        if damage and not table.moves:
            raise BadFile(damage)
    return Opened(Autosave(table), damage) if damage else Opened(Autosave(table, path.resolve(), data))
