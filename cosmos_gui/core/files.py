"""Reading text as people save it, and writing it so that a crash loses nothing."""

import codecs
import contextlib
import os
import re
import secrets
import time
from pathlib import Path

MEGABYTE = 1024 * 1024
MOST_NESTING = 50
TOO_DEEP = f"past the limit of {MOST_NESTING} levels of nesting"


class BadFile(Exception):
    """A file that cannot be read. The message names the cause, for a player."""


def read_bytes(path: Path, megabytes: int) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(megabytes * MEGABYTE + 1)
    except OSError as error:
        raise BadFile(f"cannot be opened: {error.strerror or error}") from error
    if len(data) > megabytes * MEGABYTE:
        raise BadFile(f"the file is larger than the limit of {megabytes} MB")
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
        raise BadFile(f"line {line}: this is not {encoding[:6].upper()} text. Save it as UTF-8") from error
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def write_atomically(path: Path, data: bytes) -> None:
    """Afterwards `path` holds all of the old bytes or all of the new, whatever happens."""
    path = path.resolve()
    path.parent.mkdir(parents=True, exist_ok=True)
    scratch = path.with_name(f".{secrets.token_hex(6)}.tmp")
    try:
        with scratch.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        _replace(scratch, path)
    finally:
        with contextlib.suppress(OSError):
            scratch.unlink(missing_ok=True)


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


def unused_path(folder: Path, stem: str, suffix: str) -> Path:
    path, copy = folder / f"{stem}{suffix}", 1
    while os.path.lexists(path):
        copy += 1
        path = folder / f"{stem} ({copy}){suffix}"
    return path
