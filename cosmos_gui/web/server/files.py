"""The page's own files, which anybody on the network may fetch. They hold nothing of a game."""

import gzip
import re
import zlib
from collections.abc import Mapping
from pathlib import PurePosixPath
from typing import NamedTuple

from cosmos_gui.storage.folders import resource

# Python's own table asks the Windows registry, which can call JavaScript plain text.
_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".json": "application/json",
    ".webmanifest": "application/manifest+json",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".wav": "audio/wav",
    ".webp": "image/webp",
    ".ttf": "font/ttf",
    ".woff2": "font/woff2",
}
# A third of a script is its types, comments and indentation, which no phone needs.
_FOR_READERS = re.compile(rb"/\*\*.*?\*/|^ *//[^\n]*\n|^ +", re.DOTALL | re.MULTILINE)


class File(NamedTuple):
    data: bytes
    packed: bytes
    media_type: str
    tag: str


def gather(generated: Mapping[str, bytes]) -> dict[str, File]:
    """Every file by its name in an address. A request is looked up here, and never on the disk."""
    page = resource("assets", "page")
    paths = {path.relative_to(page).as_posix(): path for path in page.rglob("*")}
    paths |= {f"fonts/{path.name}": path for path in resource("assets", "fonts").glob("*")}
    stored = {name: path.read_bytes() for name, path in paths.items() if path.suffix in _TYPES}
    stored |= {name: _FOR_READERS.sub(b"", data) for name, data in stored.items() if name.endswith(".js")}
    # One request brings every style sheet: first `styles/`, then the screens' own, which override it.
    sheets = sorted((not name.startswith("styles/"), name) for name in stored if name.endswith(".css"))
    stored["page.css"] = b"".join(stored.pop(name) for _, name in sheets)
    return {
        name: File(data, gzip.compress(data), _TYPES[PurePosixPath(name).suffix], f'W/"{zlib.crc32(data):x}"')
        for name, data in {**stored, **generated}.items()
    }
