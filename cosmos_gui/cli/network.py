"""How the window reaches the network, which it cannot import. The server loads when it is first asked for."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from cosmos_gui.host.party import Door, Party


def open_door(party: Party) -> Door:
    from cosmos_gui.web import door

    return door.Door(party)
