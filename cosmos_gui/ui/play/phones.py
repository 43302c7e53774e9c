"""The window's end of the phones at this table."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from cosmos_gui.host.host import Host
    from cosmos_gui.host.pads import PadHost


class Phones:
    def __init__(self) -> None:
        self.listeners: list[Callable[[], None]] = []

    def on_phone(self, seat: int) -> bool:
        return False

    def cut_off(self, seat: int) -> bool:
        return False

    def sit(self, host: Host[Any] | PadHost, new: bool) -> None:
        """A game or pad has begun, or been opened."""

    def rise(self) -> None:
        """The table is left."""

    def close(self) -> None:
        """The window is closing."""
