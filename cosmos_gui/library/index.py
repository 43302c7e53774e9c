"""An index of the saved files. It holds nothing that they do not, so after any fault it starts anew."""

import contextlib
import functools
import os
import sqlite3
import zlib
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, Literal, NamedTuple

from cosmos_gui import __version__
from cosmos_gui.core.names import search_key
from cosmos_gui.library.entry import FileVersion, LibraryEntry, Shelf, Summary
from cosmos_gui.storage.folders import user_folder

Order = Literal["latest", "oldest", "name"]
Stage = Literal["any", "unfinished", "finished"]

_SCHEMA = """
CREATE TABLE IF NOT EXISTS files (
    path BLOB PRIMARY KEY, changed INTEGER, size INTEGER, name TEXT, fresh INTEGER DEFAULT 0,
    shelf TEXT DEFAULT 'games', game TEXT DEFAULT '', over INTEGER DEFAULT 0, moves INTEGER DEFAULT 0,
    sitting TEXT DEFAULT '', words TEXT DEFAULT '', summary TEXT);
CREATE INDEX IF NOT EXISTS latest ON files (shelf, changed);
CREATE INDEX IF NOT EXISTS named ON files (shelf, name);
CREATE INDEX IF NOT EXISTS open ON files (over, changed);
CREATE INDEX IF NOT EXISTS unread ON files (fresh, changed);
CREATE INDEX IF NOT EXISTS copies ON files (sitting, moves);
"""
_VERSION = zlib.crc32(f"{__version__}{_SCHEMA}{Summary._fields}".encode()) >> 1
_OUTGROWN = """(NOT over AND fresh AND sitting != '' AND EXISTS (SELECT 1 FROM files AS later
    WHERE later.sitting = files.sitting AND later.moves > files.moves AND later.changed >= files.changed))"""
_ORDERS: dict[Order, str] = {"latest": "changed DESC", "oldest": "changed", "name": "name"}
_STAGES: dict[Stage, str] = {"any": "1", "unfinished": "NOT over AND game != ''", "finished": "over"}
_BATCH = 250
_MOST_WORDS = 20


class Query(NamedTuple):
    shelf: Shelf = "games"
    text: str = ""
    game: str = ""
    stage: Stage = "any"
    order: Order = "latest"


def _name(path: Path | str) -> str:
    return search_key(os.path.basename(path).rpartition(".")[0])  # noqa: PTH119 - asked of every file


def _connect(place: Path | str) -> sqlite3.Connection:
    # Another window holds the lock for a few milliseconds at most.
    store = sqlite3.connect(place, timeout=0.05)
    try:
        store.execute("PRAGMA synchronous = OFF")
        if store.execute("PRAGMA user_version").fetchone() != (_VERSION,):
            store.executescript(f"DROP TABLE IF EXISTS files; {_SCHEMA} PRAGMA user_version = {_VERSION};")
    except sqlite3.Error:
        store.close()
        raise
    return store


class Index:
    def __init__(self) -> None:
        self._file = user_folder("library.sqlite")
        self.restarts = 0  # After each, the index is empty until it is reconciled.
        try:
            self._file.parent.mkdir(parents=True, exist_ok=True)
            self._store = _connect(self._file)
        except (OSError, sqlite3.Error) as error:
            self._store = self._anew(error)

    def close(self) -> None:
        self._store.close()

    def _anew(self, error: Exception) -> sqlite3.Connection:
        """A new file for a damaged one. Memory serves where the disk is full, read-only or taken."""
        self.restarts += 1
        if not _is_busy(error) and self.restarts == 1:
            with contextlib.suppress(OSError, sqlite3.Error):
                self._file.unlink(missing_ok=True)
                return _connect(self._file)
        return _connect(":memory:")

    def _run(self, statement: str, *rows: Sequence[object]) -> list[Any]:
        def run() -> list[Any]:
            with self._store as store:
                return [found for row in rows for found in store.execute(statement, row)]

        for _ in range(2):
            try:
                return run()
            except sqlite3.DatabaseError as error:
                if _is_busy(error):
                    with contextlib.suppress(sqlite3.DatabaseError):
                        return run()
                self._store.close()
                self._store = self._anew(error)
        return run()

    def _entries(self, condition: str, *values: object) -> list[LibraryEntry]:
        statement = f"SELECT path, changed, size, fresh, summary, {_OUTGROWN} FROM files WHERE {condition}"
        entries = []
        for path, changed, size, fresh, text, outgrown in self._run(statement, values):
            summary = _decoded(text) if fresh else None
            entries.append(
                LibraryEntry(Path(os.fsdecode(path)), FileVersion(changed, size), summary, bool(outgrown))
            )
        return entries

    def reconcile(self, found: Mapping[str, FileVersion]) -> Iterator[bool]:
        """Brings the index in line with a survey, in short steps. Each says whether it changed anything."""
        known: dict[str, tuple[int, int]] = {}
        last = b""
        statement = f"SELECT path, changed, size FROM files WHERE path > ? ORDER BY path LIMIT {8 * _BATCH}"
        while rows := self._run(statement, (last,)):
            known |= {os.fsdecode(path): (changed, size) for path, changed, size in rows}
            last = rows[-1][0]
            yield False
        gone = [name for name in known if name not in found]
        new = [(name, stamp) for name, stamp in found.items() if known.get(name) != stamp]
        for start in range(0, len(gone), _BATCH):
            self.forget(*gone[start : start + _BATCH])
            yield True
        for start in range(0, len(new), _BATCH):
            self.add(new[start : start + _BATCH])
            yield True

    def add(self, files: Iterable[tuple[Path | str, FileVersion]]) -> None:
        """As yet unread."""
        self._run(
            """INSERT INTO files (path, changed, size, name) VALUES (?, ?, ?, ?) ON CONFLICT (path)
            DO UPDATE SET fresh = fresh AND changed = excluded.changed AND size = excluded.size,
            changed = excluded.changed, size = excluded.size""",
            *((os.fsencode(path), *stamp, _name(path)) for path, stamp in files),
        )

    def forget(self, *paths: Path | str) -> None:
        self._run("DELETE FROM files WHERE path = ?", *((os.fsencode(path),) for path in paths))

    def clear(self) -> list[Path]:
        """Returns the files that it listed."""
        listed = [Path(os.fsdecode(path)) for (path,) in self._run("SELECT path FROM files", ())]
        self._run("DELETE FROM files", ())
        return listed

    def note(self, entry: LibraryEntry, summary: Summary) -> None:
        """What a file held. It is dropped if the file has changed since."""
        people = (f"{seat.name} {seat.title}" for seat in summary.seats)
        words = search_key(" ".join((summary.title, summary.date, *people)))
        columns = (summary.shelf, summary.game, summary.over, summary.moves, summary.sitting, words)
        self._run(
            """UPDATE files SET fresh = 1, shelf = ?, game = ?, over = ?, moves = ?, sitting = ?, words = ?,
            summary = ? WHERE path = ? AND changed = ? AND size = ?""",
            (*columns, summary.encoded(), os.fsencode(entry.path), *entry.stamp),
        )

    def page(self, search: Query, start: int, count: int) -> list[LibraryEntry]:
        words = search_key(search.text).replace("\0", " ").split()[:_MOST_WORDS]
        terms = ["shelf = ?", _STAGES[search.stage], "? IN ('', game)"]
        terms += ["instr(name || ' ' || words, ?)"] * len(words)
        condition = f"{' AND '.join(terms)} ORDER BY {_ORDERS[search.order]} LIMIT ? OFFSET ?"
        return self._entries(condition, search.shelf, search.game, *words, count, start)

    def latest(self, count: int) -> list[LibraryEntry]:
        """Games, without the copies that they have outgrown."""
        return self._entries(f"shelf = 'games' AND NOT {_OUTGROWN} ORDER BY changed DESC LIMIT ?", count)

    def to_continue(self) -> LibraryEntry | None:
        """The latest unfinished game. If the entry is unread, it may yet prove to be something else."""
        unfinished = f"over = 0 AND fresh AND +shelf = 'games' AND game != '' AND NOT {_OUTGROWN}"
        found = self._entries(f"{unfinished} ORDER BY changed DESC LIMIT 1") + self.unread(1)
        return max(found, key=lambda entry: entry.stamp, default=None)

    def titles(self) -> dict[str, str]:
        """Of the games that there are files of, by id."""
        statement = "SELECT game, summary FROM files WHERE shelf = 'games' AND game != '' GROUP BY game"
        return {game: _decoded(text).title for game, text in self._run(statement, ())}

    def unread(self, count: int) -> list[LibraryEntry]:
        return self._entries("fresh = 0 ORDER BY changed DESC LIMIT ?", count)

    def count_unread(self) -> int:
        return self._run("SELECT count(*) FROM files WHERE fresh = 0", ())[0][0]

    def finished(self) -> Iterator[Summary]:
        """Read in short steps, so the index may be used meanwhile."""
        statement = f"""SELECT rowid, summary FROM files WHERE rowid > ? AND +over AND +fresh
            ORDER BY rowid LIMIT {_BATCH}"""
        last = 0
        while rows := self._run(statement, (last,)):
            last = rows[-1][0]
            yield from (_decoded(text) for _, text in rows)


def _is_busy(error: Exception) -> bool:
    return isinstance(error, sqlite3.OperationalError) and "locked" in str(error)


@functools.lru_cache(maxsize=2000)
def _decoded(text: str) -> Summary:
    try:
        return Summary.decoded(text)
    except (ValueError, TypeError):
        return Summary(problem="the library's index is damaged. Run: cosmos index")
