"""The page's own files, which anybody on the network may fetch. They hold nothing of a game."""

import gzip
import re
import zlib
from collections.abc import Mapping
from pathlib import PurePosixPath
from typing import NamedTuple

from cosmos_gui.core.words import language
from cosmos_gui.storage.folders import resource
from cosmos_gui.web.views.files import words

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


class PageFiles:
    """Every file by its name in an address. A request is looked up here, and never on the disk."""

    def __init__(self, generated: Mapping[str, bytes]) -> None:
        page = resource("assets", "page")
        paths = {path.relative_to(page).as_posix(): path for path in page.rglob("*")}
        paths |= {f"fonts/{path.name}": path for path in resource("assets", "fonts").glob("*")}
        stored = {name: path.read_bytes() for name, path in paths.items() if path.suffix in _TYPES}
        scripts = {name: _FOR_READERS.sub(b"", data) for name, data in stored.items() if name.endswith(".js")}
        # One request brings every style sheet: first `styles/`, then the screens' own, which override it.
        sheets = sorted((not name.startswith("styles/"), name) for name in stored if name.endswith(".css"))
        stored["page.css"] = b"".join(stored.pop(name) for _, name in sheets)
        self._files = {name: _file(name, data) for name, data in {**stored, **scripts, **generated}.items()}
        self._scripts = [script.decode() for script in scripts.values()]
        self._worded: dict[str, dict[str, File]] = {}

    def get(self, name: str) -> File | None:
        """In the language that is being spoken."""
        if language() not in self._worded:
            page = words.in_html(self._files["index.html"].data.decode()).encode()
            worded = {"index.html": page, "words.json": words.for_scripts(self._scripts)}
            self._worded[language()] = {name: _file(name, data) for name, data in worded.items()}
        return self._worded[language()].get(name) or self._files.get(name)


def _file(name: str, data: bytes) -> File:
    return File(data, gzip.compress(data), _TYPES[PurePosixPath(name).suffix], f'W/"{zlib.crc32(data):x}"')
