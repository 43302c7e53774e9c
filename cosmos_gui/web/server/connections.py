"""Keeps the number of open connections within its limits, at the cost of whoever is idle or stuck."""

import asyncio
import contextlib
import time
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from uvicorn.protocols.http.h11_impl import H11Protocol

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

    def protocol(self) -> type[asyncio.Protocol]:
        connections = self

        class Counted(H11Protocol):
            def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
                super().connection_made(transport)
                connections._admit(self.client or ("", 0), transport)

            def connection_lost(self, exc: Exception | None) -> None:
                connections._open.pop(self.client or ("", 0), None)
                super().connection_lost(exc)

        return Counted

    def _admit(self, peer: Peer, transport: asyncio.Transport) -> None:
        """Refusing the newest would let idle sockets lock a player out, so the least useful one goes."""
        self._open[peer] = _Open(transport, time.monotonic())
        address, count = Counter(address for address, _ in self._open).most_common(1)[0]
        if count > limits.MOST_CONNECTIONS_EACH or len(self._open) > limits.MOST_CONNECTIONS:
            theirs = {each: state for each, state in self._open.items() if each[0] == address}
            self._drop(
                min(theirs, key=lambda each: (theirs[each].busy, theirs[each].known, theirs[each].used))
            )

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
