"""The window's colours, icons and sounds, as files for the page."""

import dataclasses
import re

import msgspec
from PySide6.QtCore import QBuffer, QIODevice
from PySide6.QtGui import QImage, QImageWriter

from cosmos_gui.art.icons import emblem
from cosmos_gui.art.theme import INKS, NIGHT, PAPER, Theme
from cosmos_gui.sound import synthesis
from cosmos_gui.storage.folders import resource
from cosmos_gui.web.views.files.solids import solids

THEMES = {"night": NIGHT, "paper": PAPER}
_SOUND_STEP = 128  # A quarter of the bytes, for noise that is 59 dB below full volume.


def public_files() -> dict[str, bytes]:
    icons = msgspec.json.decode(resource("assets", "icons.json").read_bytes(), type=dict[str, str])
    look = {
        "icons": {name: _path(commands) for name, commands in icons.items()},
        "seats": [shades(colour) for colour in INKS.values()],
    }
    styles = "\n".join(_style(name, theme) for name, theme in THEMES.items())
    return {
        "look.json": msgspec.json.encode(look),
        "solids.json": msgspec.json.encode(solids()),
        "themes.css": styles.encode(),
        "emblem.webp": _encoded(emblem(192), b"webp"),
        **{f"sounds/{name}.wav": synthesis.wav(name, _SOUND_STEP) for name in synthesis.NAMES},
    }


def png(image: QImage) -> bytes:
    return _encoded(image, b"png")


def _encoded(image: QImage, sort: bytes) -> bytes:
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    QImageWriter(buffer, sort).write(image)
    return bytes(buffer.data().data())


def shades(colour: str) -> dict[str, str]:
    """An ink in each theme."""
    return {name: theme.ink(colour).name() for name, theme in THEMES.items()}


def _style(name: str, theme: Theme) -> str:
    colours = (
        f"--{role.replace('_', '-')}:{colour};"
        for role, colour in dataclasses.asdict(theme).items()
        if isinstance(colour, str)
    )
    return f"[data-theme={name}]{{color-scheme:{'dark' if theme.dark else 'light'};{''.join(colours)}}}"


def _path(commands: str) -> str:
    """An icon's commands are SVG's, but for the circle."""

    def circle(found: re.Match[str]) -> str:
        x, y, radius = map(float, found.groups())
        arc = f"a{radius:g},{radius:g} 0 1 0"
        return f"M{x - radius:g},{y:g} {arc} {2 * radius:g},0 {arc} {-2 * radius:g},0"

    return re.sub(r"O([\d.]+),([\d.]+),([\d.]+)", circle, commands)
