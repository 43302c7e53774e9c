"""What the app remembers between runs."""

import contextlib
import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any, Generic, TypeVar, cast, overload

from PySide6.QtCore import QSettings

from cosmos_gui.art.theme import NIGHT, PAPER, Theme
from cosmos_gui.storage.files import decode, write_atomically
from cosmos_gui.storage.folders import user_folder

T = TypeVar("T")


def _parsed(text: str) -> Any:
    """JSON as the app writes it, or one word as a person types it. A comment may follow."""
    word = text.partition("#")[0].strip().lower()
    for spelling in (text, word):
        with contextlib.suppress(ValueError, RecursionError):
            return json.JSONDecoder().raw_decode(spelling)[0]
    return word if word.isalpha() else None


def _as_utf_8(path: Path) -> Path:
    """Qt would find no keys in UTF-16, and then write over them. A read-only file is read in a copy."""
    with contextlib.suppress(OSError):
        data = path.read_bytes()
        if data[:2] in (b"\xff\xfe", b"\xfe\xff") or data[:4].count(0) == 2:
            text = decode(data, "replace").encode()
            try:
                write_atomically(path, text)
            except OSError:
                import tempfile

                write_atomically(path := Path(tempfile.mkdtemp(prefix="cosmos"), path.name), text)
    return path


class Setting(Generic[T]):
    """One key of the file. A value of another type than its default reads as the default."""

    def __init__(self, key: str, default: T) -> None:
        self.key, self.default = key, default

    @overload
    def __get__(self, settings: None, owner: type) -> "Setting[T]": ...
    @overload
    def __get__(self, settings: "Settings", owner: type) -> T: ...
    def __get__(self, settings: "Settings | None", owner: type) -> "Setting[T] | T":
        return self if settings is None else settings.get(self)

    def __set__(self, settings: "Settings", value: T) -> None:
        settings.set(self, value)


class Settings:
    """Each value is JSON in an INI file. One that is missing or damaged reads as its default."""

    theme_name = Setting("theme", "night")
    language = Setting("language", "")  # Or else the system's.
    text_size = Setting("text_size", 100)
    motion = Setting("motion", True)
    sound = Setting("sound", True)
    volume = Setting("volume", 70)  # Per cent.
    left_handed = Setting("left_handed", False)
    hints = Setting("hints", True)
    coach = Setting("coach", False)
    firmness = Setting("pen_firmness", 0)  # From -5, for a light touch, to 5.
    steadiness = Setting("pen_steadiness", 0)  # From 0 to 10.
    tool = Setting("tool", "sketch")
    paper = Setting("paper", "")
    ink_saving = Setting("ink_saving", False)
    window = Setting("window", "")
    recent = Setting[Sequence[object]]("recent", [])
    bests = Setting[dict[str, object]]("bests", {})

    def __init__(self) -> None:
        self._file = QSettings(str(_as_utf_8(user_folder("settings.ini"))), QSettings.Format.IniFormat)
        self._values: dict[str, object] = {}

    @staticmethod
    def last_plan(game: str) -> Setting[dict[str, object]]:
        return Setting(f"new_{game}", {})

    def get(self, setting: Setting[T]) -> T:
        if setting.key not in self._values:
            self._values[setting.key] = self._read(setting)
        return cast(T, self._values[setting.key])

    def stored(self, setting: Setting[T]) -> T:
        """Fresh from the file, which another window may have changed."""
        self._sync()
        return self._read(setting)

    def set(self, setting: Setting[T], value: T) -> None:
        self._values[setting.key] = value
        self._file.setValue(self._key(setting.key), json.dumps(value))
        self._sync()

    def _sync(self) -> None:
        _as_utf_8(Path(self._file.fileName()))
        self._file.sync()

    def _read(self, setting: Setting[T]) -> T:
        value = _parsed(str(self._file.value(self._key(setting.key), "null")))
        return value if type(value) is type(setting.default) else setting.default

    def _key(self, name: str) -> str:
        return next((key for key in self._file.allKeys() if key.lower() == name), name)

    @property
    def theme(self) -> Theme:
        return PAPER if self.theme_name == "paper" else NIGHT

    @property
    def text_scale(self) -> float:
        return min(max(self.text_size, 100), 150) / 100
