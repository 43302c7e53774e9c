"""What the library knows of a saved file. The start screen reads this, so it imports no engine."""

import json
import re
from pathlib import Path
from typing import Literal, NamedTuple

from cosmos_gui.storage.files import file_name

Shelf = Literal["games", "pads"]


class FileVersion(NamedTuple):
    """Changes whenever a file does."""

    changed: int  # Nanoseconds.
    size: int


class PlayerResult(NamedTuple):
    name: str
    bot: str = ""
    total: int | None = None  # None while the laptop may not see it.
    won: bool = False
    title: str = ""


class Summary(NamedTuple):
    """Only what the laptop may see."""

    shelf: Shelf = "games"
    game: str = ""  # Empty if the file cannot be read at all.
    title: str = ""
    date: str = ""
    round: int = 0
    moves: int = 0
    over: bool = False
    seats: tuple[PlayerResult, ...] = ()
    # Digests. Copies of one game share `sitting`, and `log` too until they are played apart.
    sitting: str = ""
    log: str = ""
    problem: str = ""
    pictured: bool = False  # Whether there is a sheet or sky that the laptop may see.

    def encoded(self) -> str:
        return json.dumps(self)

    @classmethod
    def decoded(cls, text: str | bytes) -> "Summary":
        summary = cls(*json.loads(text))
        return summary._replace(seats=tuple(PlayerResult(*seat) for seat in summary.seats))


class LibraryEntry(NamedTuple):
    path: Path
    stamp: FileVersion
    summary: Summary | None = None  # None until the file, as it is now, has been read.
    # An unfinished game that went further in a newer file, as after Save As.
    outgrown: bool = False

    @property
    def named_by_the_app(self) -> bool:
        """Then the name holds no more than the date, the game and the players."""
        names = ", ".join(seat.name[:16] for seat in self.summary.seats) if self.summary else ""
        tail = re.escape(file_name(f"- {names}"))
        return bool(re.fullmatch(rf"\d{{4}}-\d\d-\d\d [\w ]+ {tail}( \(\d+\))*", self.path.stem))
