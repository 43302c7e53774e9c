"""The saved files themselves: finding, renaming and copying them."""

import contextlib
import errno
import os
import stat
from collections.abc import Iterable
from pathlib import Path

from cosmos_gui.core.checkpoint import Checkpoint, never_wait
from cosmos_gui.core.words import tr
from cosmos_gui.library.entry import FileVersion
from cosmos_gui.storage.files import clear_scratch, file_name, unused_path, with_suffix, write_atomically
from cosmos_gui.storage.folders import user_folder

SUFFIX = ".cosmos"


def folders() -> list[Path]:
    return [user_folder(name).resolve() for name in ("games", "rescued")]


def stamp_of(path: Path | str) -> FileVersion | None:
    with contextlib.suppress(OSError, ValueError):
        status = os.stat(path)  # noqa: PTH116 - ten thousand Paths would take longer than the calls
        if stat.S_ISREG(status.st_mode):
            return FileVersion(status.st_mtime_ns, status.st_size)
    return None


def survey(elsewhere: Iterable[Path] = (), checkpoint: Checkpoint = never_wait) -> dict[str, FileVersion]:
    """Every saved file in the app's folders, and those of `elsewhere` that are there. Latest first."""
    checkpoint()
    names = [os.path.realpath(path) for path in elsewhere if "\0" not in str(path)]
    names += _saved_in(map(str, folders()))
    found = []
    for name in names:
        checkpoint()
        if stamp := stamp_of(name):
            found.append((stamp, name))
    return {name: stamp for stamp, name in sorted(found, reverse=True)}


def _saved_in(roots: Iterable[str]) -> list[str]:
    """By their real paths, so that a link to a synced folder is followed, and a circle of links only once."""
    names, due, visited = [], list(roots), set[str]()
    while due:
        if (folder := os.path.realpath(due.pop())) in visited:
            continue
        visited.add(folder)
        with contextlib.suppress(OSError), os.scandir(folder) as entries:
            for entry in entries:
                name = entry.name
                if os.path.isdir(entry) if entry.is_symlink() else entry.is_dir():  # noqa: PTH112 - never raises
                    due += [] if name.startswith(".") else [entry.path]
                # macOS leaves a '._' twin beside each file on a foreign disk.
                elif name.lower().endswith(SUFFIX) and not name.startswith("._"):
                    names.append(os.path.realpath(entry) if entry.is_symlink() else entry.path)
    return names


def clear_litter() -> None:
    """Removes the scratch files that a kill left in the app's own folders."""
    for folder in (*folders(), *map(user_folder, ("", "rules", "hands", "thumbnails"))):
        clear_scratch(folder)


def rename(path: Path, name: str) -> Path:
    """Never over another file."""
    if not name.strip(" ."):
        raise OSError(errno.EINVAL, tr("A game needs a name"))
    new = with_suffix(path.with_name(file_name(name)), SUFFIX)
    # Where letter case does not count, a file may be renamed to itself.
    if os.path.lexists(new) and not (new.name.lower() == path.name.lower() and new.samefile(path)):
        raise FileExistsError(errno.EEXIST, tr("Another file has that name"))
    return path.rename(new)


def duplicate(path: Path) -> Path:
    """Beside the original, or in the games folder if that cannot be written to."""
    data, stem = path.read_bytes(), tr("{name} copy", name=file_name(path.stem))
    try:
        write_atomically(copy := unused_path(path.parent, stem, SUFFIX), data)
    except OSError:
        write_atomically(copy := unused_path(folders()[0], stem, SUFFIX), data)
    return copy
