"""Where the small pictures of saved games are kept. Any of them can be painted again."""

import contextlib
import hashlib
import os
from pathlib import Path

from cosmos_gui import __version__
from cosmos_gui.core.folders import user_folder
from cosmos_gui.library.entry import Entry

_MOST_KEPT = 400


def path_for(entry: Entry, theme: str) -> Path:
    """A name that changes whenever the game does."""
    digest = hashlib.sha256(f"{entry.path!a}/{entry.stamp}/{theme}/{__version__}".encode()).hexdigest()
    return user_folder("thumbnails", f"{digest[:24]}.png")


def prune() -> None:
    with contextlib.suppress(OSError):
        for old in sorted(user_folder("thumbnails").glob("*.png"), key=os.path.getmtime)[:-_MOST_KEPT]:
            old.unlink()
