"""Where the app's own files and the player's files are."""

import os
from pathlib import Path


def resource(*parts: str) -> Path:
    """A file of `assets/` or `rules/`, in a checkout, a wheel or a frozen app."""
    package = Path(__file__).resolve().parent.parent
    bundled = package / "_data"
    return (bundled if bundled.is_dir() else package.parent).joinpath(*parts)


def user_folder(*parts: str) -> Path:
    home = os.environ.get("COSMOS_HOME")
    if not home:
        import platformdirs

        home = platformdirs.user_data_dir("Cosmos", appauthor=False, roaming=True)
    return Path(home).joinpath(*parts)
