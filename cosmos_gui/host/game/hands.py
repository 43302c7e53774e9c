"""What each seat has in hand. It is kept apart from the game's file, which players pass around."""

import contextlib
import hashlib
import os
import shutil
from collections.abc import Iterator
from pathlib import Path

import msgspec

from cosmos_gui.storage.files import BadFile, read_bytes, write_quickly
from cosmos_gui.storage.folders import user_folder
from cosmos_gui.table.record import Record

MOST_HELD = 2_000_000
_MOST_MEGABYTES = 64
_EARLIER_KEPT = 8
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


def _earlier(path: Path) -> list[Path]:
    return [path.with_suffix(f".{number}") for number in range(_EARLIER_KEPT)]


def _set_aside(path: Path) -> None:
    """In place of the oldest, and with its date."""
    with contextlib.suppress(OSError):
        shutil.copy2(path, min(_earlier(path), key=lambda slot: slot.stat().st_mtime if slot.exists() else 0))


class Hands:
    """Filed by deal and by path. So they follow a game that is moved, and a copy has its own.

    A copy starts with what the original had when it was copied, for which a few earlier versions are kept.
    """

    def __init__(self, record: Record, game: Path | None) -> None:
        setup, seats = record.table, 0 if record.pad else len(record.players)
        self._deal = digest((record.game, seats, setup.date, setup.deal_number, record.moves[:1]))
        self._held: dict[str, str] = {}
        self._saved_for: Path | None = None
        self._keep_earlier = True
        self.unsaved = False
        if game:
            with contextlib.suppress(OSError, ValueError):
                self._held = next((held for path in self._sources(game) if (held := _read(path))), {})
            if self._held.pop(_OWNER, None) == _owner(game):
                self._saved_for = game

    def _path(self, game: Path) -> Path:
        return user_folder("hands", f"{self._deal}-{digest(_owner(game))}.json")

    def _sources(self, game: Path) -> Iterator[Path]:
        """Its own file, which may have another name; the original's at copying; and release 1.1's."""
        yield (own := self._path(game))
        status = game.stat()
        others = sorted(own.parent.glob(f"{self._deal}-*"), key=os.path.getmtime, reverse=True)
        for other in (other for other in others if other.suffix == ".json"):
            if not os.path.lexists(bytes.fromhex((_read(other) or {}).get(_OWNER, ""))):
                yield other.replace(own)
        copied = max(status.st_mtime, status.st_ctime)
        yield from (other for other in others if other.stem != own.stem and other.stat().st_mtime <= copied)
        yield own.with_name(f"{self._deal}.json")

    def of(self, stage: str, seat: int | None) -> str:
        return self._held.get(f"{stage}/{seat}", "")

    def keep(self, stage: str, seat: int | None, held: str) -> None:
        if held != self.of(stage, seat):
            self._keep_earlier |= not held
            self._replace(
                {key: text for key, text in (self._held | {f"{stage}/{seat}": held}).items() if text}
            )

    def carry_over(self, stage: str, to: str) -> None:
        """All that one stage has is kept for the next too, and every other stage is dropped."""
        kept = {key: text for key, text in self._held.items() if key.startswith(f"{stage}/")}
        self._replace(kept | {to + key.removeprefix(stage): text for key, text in kept.items()})

    def clear(self, game: Path | None) -> None:
        """The game is over."""
        self._replace({})
        self._keep_earlier = False
        with contextlib.suppress(OSError):
            for earlier in _earlier(self._path(game)) if game else ():
                earlier.unlink(missing_ok=True)

    def _replace(self, held: dict[str, str]) -> None:
        self._held, self.unsaved = held, self.unsaved or held != self._held

    def save(self, game: Path | None) -> None:
        """A full disk is the saved game's to report. What failed is tried again at the next call."""
        if game and (self.unsaved or game != self._saved_for):
            self._saved_for = None
            with contextlib.suppress(OSError):
                if self._keep_earlier:
                    self._keep_earlier = False
                    _set_aside(self._path(game))
                if self._held:
                    write_quickly(self._path(game), msgspec.json.encode(self._held | {_OWNER: _owner(game)}))
                else:
                    self._path(game).unlink(missing_ok=True)
                self._saved_for = game
        self.unsaved = False
