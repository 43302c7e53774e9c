"""The games that were played lately."""

import contextlib
import hashlib
from pathlib import Path

from PySide6.QtCore import QUrl
from PySide6.QtGui import QDesktopServices

from cosmos_gui.core.folders import user_folder
from cosmos_gui.ui.memory.settings import Settings

_MOST = 10


def _listed(settings: Settings) -> list[str]:
    return [name for name in settings.stored(Settings.recent) if isinstance(name, str)]


def remember(settings: Settings, path: Path) -> None:
    settings.recent = [*dict.fromkeys([str(path), *_listed(settings)])][:_MOST]


def games(settings: Settings) -> list[Path]:
    """Latest move first. The folder counts too, since a crash can come before the list is written."""
    changed = {}
    with contextlib.suppress(OSError):
        for path in [*map(Path, _listed(settings)), *user_folder("games").glob("*.cosmos")]:
            with contextlib.suppress(OSError, ValueError):
                changed[path.resolve()] = path.stat().st_mtime_ns
    return sorted(changed, key=changed.__getitem__, reverse=True)[:_MOST]


def thumbnail_path(path: Path, theme: str) -> Path:
    """A name that changes whenever the game does."""
    try:
        version = path.stat().st_mtime_ns
    except OSError:
        version = 0
    digest = hashlib.sha256(f"{path!r}/{version}/{theme}".encode()).hexdigest()
    return user_folder("thumbnails", f"{digest[:24]}.png")


def show_folder(name: str = "games") -> None:
    with contextlib.suppress(OSError):
        user_folder(name).mkdir(parents=True, exist_ok=True)
    QDesktopServices.openUrl(QUrl.fromLocalFile(user_folder(name)))
