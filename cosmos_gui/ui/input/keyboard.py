"""Which shortcut a key press is, on any layout."""

import sys

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

Key, Held = Qt.Key, Qt.KeyboardModifier
_COMMAND = Held.ControlModifier | Held.AltModifier | Held.MetaModifier
_ALT_GR = Held.ControlModifier | Held.AltModifier  # As Windows reports it.
_ROWS = ("1234567890-=", "qwertyuiop[]", "asdfghjkl;'", "zxcvbnm,./")
_BY_SCAN_CODE = {
    first + step: mark for first, row in zip((2, 16, 30, 44), _ROWS) for step, mark in enumerate(row)
}
_BY_MAC_CODE = dict(enumerate("asdfhgzxcv bqweryt123465=97-80]ou[ip lj'k;\\,/nm."))
# Remote desktops and on-screen keyboards send a letter with no position.
_BY_CYRILLIC = dict(zip("йцукенгшщзхъфывапролджэячсмитьбюії", "qwertyuiop[]asdfghjkl;'zxcvbnm,.s]"))
_STEPS = (Key.Key_Left, Key.Key_Right, Key.Key_Up, Key.Key_Down, Key.Key_Tab, Key.Key_Backtab)
_MODIFIERS = (Key.Key_Control, Key.Key_Shift, Key.Key_Alt, Key.Key_AltGr, Key.Key_Meta, Key.Key_CapsLock)
_PAGES = (Key.Key_PageUp, Key.Key_PageDown)


def _by_position(event: QKeyEvent) -> str:
    """What a US keyboard has in this key's place."""
    if sys.platform == "darwin":
        return _BY_MAC_CODE.get(event.nativeVirtualKey(), "").strip() if event.spontaneous() else ""
    return _BY_SCAN_CODE.get(event.nativeScanCode() - (0 if sys.platform == "win32" else 8), "")


def _is_command(event: QKeyEvent) -> bool:
    held = event.modifiers() & _COMMAND
    return bool(held) and not (held == _ALT_GR and event.text().strip() and event.text().isprintable())


def latin(event: QKeyEvent) -> str:
    """The key's own mark where that is Latin, and else the one in its place on a US keyboard."""
    text = event.text()
    if not (text and text.isprintable()):
        text = chr(event.key()) if Key.Key_Space <= event.key() <= sys.maxunicode else ""
    if text.isascii():
        return text.lower()
    return _by_position(event) or _BY_CYRILLIC.get(text.lower(), "")


def letter(event: QKeyEvent) -> str:
    """A plain key's letter or sign, in lower case. Nothing for a command such as Ctrl+R."""
    return "" if _is_command(event) else latin(event)


def digit(event: QKeyEvent) -> int | None:
    """Also from a top row that needs Shift for its digits, as in France."""
    if _is_command(event):
        return None
    if event.text().isdecimal():
        return int(event.text())
    place = "" if event.modifiers() & Held.ShiftModifier else _by_position(event)
    return int(place) if place.isdecimal() else None


def is_modifier(event: QKeyEvent) -> bool:
    return event.key() in _MODIFIERS


def is_stray_repeat(event: QKeyEvent) -> bool:
    """A held key may go on nudging or stepping. Any other would act on whatever its first press brought."""
    steps = event.key() in _STEPS + _PAGES or letter(event) in tuple("+-=[],.")
    return event.isAutoRepeat() and not steps
