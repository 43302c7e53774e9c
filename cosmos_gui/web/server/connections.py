"""Keeps the number of open connections within its limits, at the cost of whoever is idle or stuck."""

import asyncio
import contextlib
import time
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any, cast

from cosmos_gui.web.server import limits

Peer = tuple[str, int]


@dataclass
class _Open:
    transport: asyncio.Transport
    used: float
    # Whether it has carried a seat's token, and whether it does so now.
    known: bool = False
    busy: bool = False


class Connections:
    def __init__(self) -> None:
        self._open: dict[Peer, _Open] = {}

    def admit(self, peer: Peer, transport: asyncio.Transport) -> None:
        """Refusing the newest would let idle sockets lock a player out, so the least useful one goes."""
        self._open[peer] = _Open(transport, time.monotonic())
        address, count = Counter(address for address, _ in self._open).most_common(1)[0]
        if count > limits.MOST_CONNECTIONS_EACH or len(self._open) > limits.MOST_CONNECTIONS:
            theirs = {each: state for each, state in self._open.items() if each[0] == address}
            self._drop(
                min(theirs, key=lambda each: (theirs[each].busy, theirs[each].known, theirs[each].used))
            )

    def forget(self, peer: Peer) -> None:
        self._open.pop(peer, None)

    def _drop(self, peer: Peer) -> None:
        self._open.pop(peer).transport.abort()

    @contextlib.contextmanager
    def serving(self, peer: Peer, known: bool) -> Iterator[None]:
        state = self._open.get(peer)
        if state:
            state.used, state.known, state.busy = time.monotonic(), known, known
        try:
            yield
        finally:
            if state:
                state.busy = False

    def drop_stuck(self, seconds: float) -> None:
        """Those that have begun no request for so long."""
        for peer, state in tuple(self._open.items()):
            if time.monotonic() - state.used >= seconds:
                self._drop(peer)


class CountingLoop(asyncio.SelectorEventLoop):
    """Tells `connections` of all that its servers accept, through asyncio's own interface.

    A selector loop on every system: Windows' usual one closes a listening socket after any failed accept.
    """

    def __init__(self, connections: Connections) -> None:
        super().__init__()
        self._connections = connections

    async def create_server(  # type: ignore[override]
        self, protocol_factory: Callable[[], asyncio.Protocol], *where: Any, **options: Any
    ) -> asyncio.Server:
        return await super().create_server(
            lambda: _Counted(protocol_factory(), self._connections), *where, **options
        )


class _Counted(asyncio.Protocol):
    def __init__(self, http: asyncio.Protocol, connections: Connections) -> None:
        self._http, self._connections = http, connections

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._peer: Peer = (transport.get_extra_info("peername") or ("", 0))[:2]
        self._http.connection_made(transport)
        self._connections.admit(self._peer, cast(asyncio.Transport, transport))

    def connection_lost(self, exc: Exception | None) -> None:
        self._connections.forget(self._peer)
        self._http.connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        self._http.data_received(data)

    def eof_received(self) -> bool | None:
        return self._http.eof_received()

    def pause_writing(self) -> None:
        self._http.pause_writing()

    def resume_writing(self) -> None:
        self._http.resume_writing()
