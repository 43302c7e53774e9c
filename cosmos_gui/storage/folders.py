"""Where the app's own files and the player's files are."""

import os
from pathlib import Path

from cosmos_gui.core.resources import resource

__all__ = ["resource", "user_folder"]


def user_folder(*parts: str) -> Path:
    home = os.environ.get("COSMOS_HOME")
    if not home:
        import platformdirs

        home = platformdirs.user_data_dir("Cosmos", appauthor=False, roaming=True)
    return Path(home).joinpath(*parts)
