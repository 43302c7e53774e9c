"""What each seat has in hand. It is kept apart from the game's file, which players pass around."""

import contextlib
import hashlib
import os
from collections.abc import Iterator
from pathlib import Path

import msgspec

from cosmos_gui.storage.files import BadFile, read_bytes, write_quickly
from cosmos_gui.storage.folders import user_folder
from cosmos_gui.table.record import Record

MOST_HELD = 2_000_000
_MOST_MEGABYTES = 64
_OWNER = "file"  # The key under which the game's own path is kept, in hex.


def digest(value: object) -> str:
    return hashlib.sha256(msgspec.json.encode(value)).hexdigest()[:24]


def _read(path: Path) -> dict[str, str] | None:
    try:
        return msgspec.json.decode(read_bytes(path, _MOST_MEGABYTES), type=dict[str, str])
    except (BadFile, msgspec.MsgspecError, UnicodeError):
        return None


def _owner(game: Path) -> str:
    return os.fsencode(os.path.realpath(game)).hex()


class Hands:
    """Filed by deal and by path. So they follow a game that is moved, and a copy has its own."""

    def __init__(self, record: Record, game: Path | None) -> None:
        setup, seats = record.table, 0 if record.pad else len(record.players)
        self._deal = digest((record.game, seats, setup.date, setup.deal_number, record.moves[:1]))
        self._held: dict[str, str] = {}
        self._saved_for: Path | None = None
        self.unsaved = False
        if game:
            with contextlib.suppress(OSError, ValueError):
                self._held = next((held for path in self._sources(game) if (held := _read(path))), {})
            self._held.pop(_OWNER, None)

    def _path(self, game: Path) -> Path:
        return user_folder("hands", f"{self._deal}-{digest(_owner(game))}.json")

    def _sources(self, game: Path) -> Iterator[Path]:
        """Its own file, which may have another name; the original's at copying; and release 1.1's."""
        yield (own := self._path(game))
        status, originals = game.stat(), []
        for other in sorted(own.parent.glob(f"{self._deal}-*.json"), key=os.path.getmtime, reverse=True):
            if not os.path.lexists(bytes.fromhex((_read(other) or {}).get(_OWNER, ""))):
                yield other.replace(own)
            elif other.stat().st_mtime <= max(status.st_mtime, status.st_ctime):
                originals.append(other)
        yield from originals
        yield own.with_name(f"{self._deal}.json")

    def of(self, stage: str, seat: int | None) -> str:
        return self._held.get(f"{stage}/{seat}", "")

    def keep(self, stage: str, seat: int | None, held: str) -> None:
        if held != self.of(stage, seat):
            self._replace(
                {key: text for key, text in (self._held | {f"{stage}/{seat}": held}).items() if text}
            )

    def carry_over(self, stage: str, to: str) -> None:
        """All that one stage has is kept for the next too, and every other stage is dropped."""
        kept = {key: text for key, text in self._held.items() if key.startswith(f"{stage}/")}
        self._replace(kept | {to + key.removeprefix(stage): text for key, text in kept.items()})

    def clear(self) -> None:
        self._replace({})

    def _replace(self, held: dict[str, str]) -> None:
        self._held, self.unsaved = held, self.unsaved or held != self._held

    def save(self, game: Path | None) -> None:
        """A full disk is the saved game's to report. What failed is tried again at the next call."""
        if game and (self.unsaved or game != self._saved_for):
            self._saved_for = None
            with contextlib.suppress(OSError):
                if self._held:
                    write_quickly(self._path(game), msgspec.json.encode(self._held | {_OWNER: _owner(game)}))
                else:
                    self._path(game).unlink(missing_ok=True)
                self._saved_for = game
        self.unsaved = False
