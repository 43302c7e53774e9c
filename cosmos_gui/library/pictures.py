"""Where the small pictures of saved games are kept. Any of them can be painted again."""

import contextlib
import os
import zlib
from pathlib import Path

from cosmos_gui import __version__
from cosmos_gui.library.entry import LibraryEntry
from cosmos_gui.storage.folders import user_folder

_MOST_KEPT = 400


def path_for(entry: LibraryEntry, theme: str) -> Path:
    """A name that changes whenever the game does."""
    place = zlib.crc32(f"{entry.path!a}/{__version__}".encode())
    return user_folder("thumbnails", f"{place:08x}-{entry.stamp.changed:x}-{entry.stamp.size:x}-{theme}.png")


def prune() -> None:
    with contextlib.suppress(OSError):
        for old in sorted(user_folder("thumbnails").glob("*.png"), key=os.path.getmtime)[:-_MOST_KEPT]:
            old.unlink()
