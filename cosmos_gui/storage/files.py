"""Reading text as people save it, and writing it so that a crash loses nothing."""

import codecs
import contextlib
import errno
import os
import re
import sys
import time
from collections.abc import Iterator
from pathlib import Path
from typing import BinaryIO

from cosmos_gui.core.words import tr
from cosmos_gui.storage import attributes

MEGABYTE = 1024 * 1024
MOST_NESTING = 50
_SCRATCH = re.compile(r"\.[0-9a-f]{12}\.tmp")
_LONGEST_WRITE = 60  # Seconds.
_CLEARED: set[Path] = set()


class BadFile(Exception):
    """A file that cannot be read. The message names the cause, for a player."""


class PastTheLimit(BadFile):
    pass


def too_deep() -> str:
    return tr("past the limit of {most} levels of nesting", most=MOST_NESTING)


def on_line(line: int, problem: str) -> str:
    # Translators: Where a file has a mistake. Words in 'single quotes' are the file's own: keep them.
    return tr("line {line}: {problem}", line=line, problem=problem)


def read_bytes(path: Path, megabytes: int) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(megabytes * MEGABYTE + 1)
    except OSError as error:
        raise BadFile(tr("cannot be opened: {problem}", problem=error.strerror or error)) from error
    if len(data) > megabytes * MEGABYTE:
        raise BadFile(tr("the file is larger than the limit of {most} MB", most=megabytes))
    return data


def decode(data: bytes, errors: str = "strict") -> str:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encoding = "utf-16"
    elif data[:4].count(0) == 2:
        encoding = "utf-16-be" if data[0] == 0 else "utf-16-le"
    else:
        encoding = "utf-8"
    try:
        text = data.decode(encoding, errors)
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise BadFile(
            on_line(line, tr("this is not {encoding} text. Save it as UTF-8", encoding=encoding[:6].upper()))
        ) from error
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def write_atomically(path: Path, data: bytes, make_folder: bool = True) -> None:
    """Afterwards `path` holds all of the old bytes or all of the new, whatever happens."""
    path = path.resolve()
    if make_folder:
        path.parent.mkdir(parents=True, exist_ok=True)
    # Replacing a file needs only the folder's permission, so the file's own is asked for here.
    if path.exists() and not os.access(path, os.W_OK):
        raise PermissionError(errno.EACCES, tr("The file is read-only"))
    with _replacing(path) as (scratch, file):
        if path.exists():
            attributes.carry_over(path, scratch)
        file.write(data)
        file.flush()
        os.fsync(file.fileno())


def write_quickly(path: Path, data: bytes) -> None:
    """For the app's own working files. It is safe from a kill, but not from a power cut."""
    if not path.parent.is_dir():
        path.parent.mkdir(parents=True, exist_ok=True)
    with _replacing(path) as (_, file):
        file.write(data)
        file.flush()


@contextlib.contextmanager
def _replacing(path: Path) -> Iterator[tuple[Path, BinaryIO]]:
    """A scratch file, which takes the place of `path` if all goes well."""
    if path.parent not in _CLEARED:
        clear_scratch(path.parent)
    scratch = path.with_name(f".{os.urandom(6).hex()}.tmp")
    try:
        with scratch.open("xb") as file:
            _claim(file)
            yield scratch, file
            if sys.platform == "win32":
                file.close()  # There an open file cannot be renamed.
            _replace(scratch, path)
    except BaseException:
        with contextlib.suppress(OSError):
            scratch.unlink(missing_ok=True)
        raise


def _claim(file: BinaryIO) -> bool:
    """Locks a scratch file until it is closed or its writer dies. False if that is not possible."""
    if sys.platform != "win32":
        import fcntl

        with contextlib.suppress(OSError):
            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
            return True
    return False


def clear_scratch(folder: Path) -> None:
    """Removes what killed writers left in a folder, and spares what another window is writing."""
    _CLEARED.add(folder)
    with contextlib.suppress(OSError):
        for name in filter(_SCRATCH.fullmatch, os.listdir(folder)):  # noqa: PTH208 - far quicker
            with contextlib.suppress(OSError):
                status = (folder / name).stat()
                with (folder / name).open("rb") as file:
                    # An empty one may be so new that its writer has yet to claim it.
                    abandoned = status.st_size > 0 and _claim(file)
                if abandoned or time.time() - status.st_mtime > _LONGEST_WRITE:
                    (folder / name).unlink()


def _replace(scratch: Path, path: Path) -> None:
    # Windows refuses while a virus scanner or an indexer has the file open.
    for pause in (0.02, 0.05, 0.15):
        try:
            scratch.replace(path)
        except PermissionError:
            time.sleep(pause)
        else:
            return
    scratch.replace(path)


def file_name(text: str) -> str:
    """Players' text as one file name that every system accepts."""
    name = re.sub(r'[<>:"/\\|?*\x00-\x1f]', "_", text)
    name = name.encode("utf-8", "replace")[:150].decode("utf-8", "ignore").strip(" .")
    reserved = re.fullmatch(r"(con|prn|aux|nul|com\d|lpt\d)(\..*)?", name, re.IGNORECASE)
    return f"_{name}" if reserved or not name else name


def readable(name: str) -> str:
    """A file's name as text, though the disk may hold it in some old code page."""
    return name.encode("utf-8", "replace").decode()


def unused_path(folder: Path, stem: str, suffix: str) -> Path:
    path, copy = folder / f"{stem}{suffix}", 1
    while os.path.lexists(path):
        copy += 1
        path = folder / f"{stem} ({copy}){suffix}"
    return path


def with_suffix(path: Path, suffix: str) -> Path:
    """Adds the suffix unless it is there. The end of 'Party 24.12' is no suffix."""
    if path.name.lower().endswith(suffix.lower()):
        return path
    return path.with_name(path.name.rstrip(". ") + suffix)


def cause(error: Exception) -> str:
    """Why a file could not be read or written, without its number and path."""
    return (error.strerror if isinstance(error, OSError) else None) or str(error)


def is_closed_pipe(error: OSError) -> bool:
    """Whether output's reader has gone. Windows says EINVAL, as it does for a bad name, but names no file."""
    return isinstance(error, BrokenPipeError) or (error.errno == errno.EINVAL and error.filename is None)
