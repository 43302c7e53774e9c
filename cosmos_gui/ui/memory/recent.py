"""The games that were played lately."""

import contextlib
import os
from pathlib import Path

from PySide6 import QtCore, QtGui

from cosmos_gui.storage.folders import user_folder
from cosmos_gui.ui.memory.settings import Settings

_MOST = 10
_MOST_ELSEWHERE = 2000


def _listed(settings: Settings) -> list[str]:
    return [name for name in settings.stored(Settings.recent) if isinstance(name, str)]


def remember(settings: Settings, path: Path) -> None:
    """A file outside the games folder stays listed, since nothing else would lead the library to it."""
    names, folder = [*dict.fromkeys([str(path), *_listed(settings)])], str(user_folder("games").resolve())
    elsewhere = [name for name in names[_MOST:] if not name.startswith(folder + os.sep)]
    settings.recent = names[:_MOST] + elsewhere[:_MOST_ELSEWHERE]


def known(settings: Settings) -> list[Path]:
    """Latest first, whether or not they are still there."""
    return [Path(name) for name in _listed(settings)]


def games(settings: Settings) -> list[Path]:
    return [*filter(os.path.isfile, known(settings)[:_MOST])]


def show_folder(folder: str | Path = "games") -> None:
    """One of the app's own by its name, or any other by its whole path."""
    if isinstance(folder, str):
        folder = user_folder(folder)
        with contextlib.suppress(OSError):
            folder.mkdir(parents=True, exist_ok=True)
    QtGui.QDesktopServices.openUrl(QtCore.QUrl.fromLocalFile(folder))
