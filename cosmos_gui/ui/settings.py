"""What the app remembers between runs."""

import contextlib
import json
from typing import Any

from PySide6.QtCore import QSettings

from cosmos_gui.art.theme import NIGHT, PAPER, Theme
from cosmos_gui.core.folders import user_folder

_DEFAULTS: dict[str, Any] = {
    "theme": "night",
    "text_size": 100,
    "motion": True,
    "left_handed": False,
    "hints": True,
    "coach": False,
    "tool": "sketch",
    "paper": "",
    "ink_saving": False,
    "window": "",
    "recent": [],
    "bests": {},
    "new_universe": {},
    "new_twinkle": {},
}


def _parsed(text: str) -> Any:
    """JSON as the app writes it, or one word as a person types it. A comment may follow."""
    word = text.partition("#")[0].strip().lower()
    for spelling in (text, word):
        with contextlib.suppress(ValueError, RecursionError):
            return json.JSONDecoder().raw_decode(spelling)[0]
    return word if word.isalpha() else None


class Settings:
    """Each value is JSON in an INI file. One that is missing or damaged reads as its default."""

    def __init__(self) -> None:
        self._file = QSettings(str(user_folder("settings.ini")), QSettings.Format.IniFormat)
        self._values = {name: self._read(name) for name in _DEFAULTS}

    def stored(self, name: str) -> Any:
        """Fresh from the file, which another window may have changed."""
        self._file.sync()
        return self._read(name)

    def _read(self, name: str) -> Any:
        default = _DEFAULTS[name]
        value = _parsed(str(self._file.value(self._key(name), "null")))
        return value if type(value) is type(default) else default

    def _key(self, name: str) -> str:
        return next((key for key in self._file.allKeys() if key.lower() == name), name)

    def __getitem__(self, name: str) -> Any:
        return self._values[name]

    def __setitem__(self, name: str, value: Any) -> None:
        self._values[name] = value
        self._file.setValue(self._key(name), json.dumps(value))
        self._file.sync()

    @property
    def theme(self) -> Theme:
        return PAPER if self["theme"] == "paper" else NIGHT

    @property
    def text_scale(self) -> float:
        return min(max(self["text_size"], 100), 150) / 100
