"""What each seat has in hand. It is kept apart from the game's file, which players pass around."""

import contextlib
import hashlib
from pathlib import Path

import msgspec

from cosmos_gui.storage.files import BadFile, read_bytes, write_quickly
from cosmos_gui.storage.folders import user_folder
from cosmos_gui.table.record import Record

MOST_HELD = 2_000_000
_MOST_MEGABYTES = 64


def file_for(record: Record) -> Path:
    """Named after the deal, so that it follows a game that is renamed or moved."""
    deal = (record.game, len(record.players), record.table.date, record.table.deal_number, record.moves[:1])
    return user_folder("hands", f"{hashlib.sha256(msgspec.json.encode(deal)).hexdigest()[:24]}.json")


class Hands:
    def __init__(self, path: Path | None) -> None:
        """With no path, as in a guided game, nothing outlasts the host."""
        self._path, self._held, self.unsaved = path, dict[str, str](), False
        if path:
            with contextlib.suppress(BadFile, msgspec.MsgspecError, UnicodeError):
                self._held = msgspec.json.decode(read_bytes(path, _MOST_MEGABYTES), type=dict[str, str])

    def of(self, stage: str, seat: int | None) -> str:
        return self._held.get(f"{stage}/{seat}", "")

    def by(self, stage: str, seat: int | None) -> str:
        return self._held.get(f"{stage}/{seat}/by", "")

    def keep(self, stage: str, seat: int | None, held: str, by: str = "") -> None:
        """`by` names the request that asked for this."""
        if held != self.of(stage, seat) or (not by and self.by(stage, seat)):
            news = {f"{stage}/{seat}": held, f"{stage}/{seat}/by": by}
            self._held = {key: text for key, text in (self._held | news).items() if text}
            self.unsaved = True

    def clear(self) -> None:
        self._held, self.unsaved = {}, self.unsaved or bool(self._held)

    def save(self) -> None:
        """A full disk is the saved game's to report."""
        if self._path and self.unsaved:
            with contextlib.suppress(OSError):
                if self._held:
                    write_quickly(self._path, msgspec.json.encode(self._held))
                else:
                    self._path.unlink(missing_ok=True)
        self.unsaved = False
