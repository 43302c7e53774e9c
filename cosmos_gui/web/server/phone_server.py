"""Serves a party's page on the home network."""

from cosmos_gui.host.party.party import Party
from cosmos_gui.web import views
from cosmos_gui.web.server import addresses, files, listener, qr, routes
from cosmos_gui.web.server.connections import Connections
from cosmos_gui.web.server.middleware import RequestChecks
from cosmos_gui.web.server.sessions import Sessions


class PhoneServer:
    def __init__(self, party: Party, address: str | None = None, port: int | None = None) -> None:
        """With no address, on all of them. With no port, on the one that the party's phones know."""
        self._address = None if address in ("", listener.EVERY_ADDRESS) else address
        known = [party.seating.port] if party.seating.port else []
        page = files.PageFiles(views.public_files())
        socket = listener.bind(
            self._address or listener.EVERY_ADDRESS,
            [*known, *listener.USUAL_PORTS] if port is None else [port],
        )
        self._sessions, connections = Sessions(party), Connections()
        names = ("localhost", *(name.lower() for name in self.addresses))
        app = routes.application(self._sessions, page)
        guarded = RequestChecks(
            app, names, connections, lambda token: self._sessions.phone(token) is not None
        )
        self._listener = listener.Listener(socket, guarded, connections)
        self.port = self._listener.port

    @property
    def addresses(self) -> list[str]:
        return [self._address] if self._address else addresses.of_this_computer()

    def code(self, text: str) -> tuple[tuple[bool, ...], ...]:
        return qr.modules(text)

    def close(self) -> None:
        self._sessions.close()
        self._listener.stop()
