"""How the window reaches the network, which it cannot import. The server loads when it is first asked for."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from cosmos_gui.host.party.party import Party, Server


def open_server(party: Party) -> Server:
    from cosmos_gui.web.server import phone_server

    return phone_server.PhoneServer(party)
