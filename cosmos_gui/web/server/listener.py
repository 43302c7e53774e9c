"""The listening socket, and uvicorn on a thread of its own."""

import asyncio
import logging
import socket
import sys
import threading
from collections.abc import Iterable

import uvicorn
from starlette.types import ASGIApp

from cosmos_gui.web.server import limits
from cosmos_gui.web.server.connections import Connections, CountingLoop

EVERY_ADDRESS = "0.0.0.0"
# The same port each time keeps the typed address the same, and lets a phone find its token again.
USUAL_PORTS = (*range(8420, 8430), 0)


def bind(address: str, ports: Iterable[int]) -> socket.socket:
    """On the first of the ports that is free."""
    problem = OSError("no port was given")
    for port in ports:
        # asyncio turns Nagle's delay off only for sockets that name their protocol.
        family = socket.AF_INET6 if ":" in address else socket.AF_INET
        listening = socket.socket(family, socket.SOCK_STREAM, socket.IPPROTO_TCP)
        try:
            if sys.platform == "win32":
                listening.setsockopt(socket.SOL_SOCKET, socket.SO_EXCLUSIVEADDRUSE, 1)
            else:
                listening.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
            listening.bind((address, port))
            listening.listen(limits.MOST_CONNECTIONS_EACH)
        except OSError as error:
            listening.close()
            problem = error
        else:
            return listening
    raise problem


class Listener:
    def __init__(self, listening: socket.socket, app: ASGIApp, connections: Connections) -> None:
        self.port: int = listening.getsockname()[1]
        self._socket, self._connections = listening, connections
        config = uvicorn.Config(
            app,
            http="h11",
            ws="none",
            lifespan="off",
            interface="asgi3",
            log_config=None,
            log_level=logging.ERROR,
            access_log=False,
            proxy_headers=False,
            server_header=False,
            backlog=limits.MOST_CONNECTIONS_EACH,
            timeout_keep_alive=int(limits.STUCK_SECONDS),
            h11_max_incomplete_event_size=limits.MOST_HEADER,
        )
        self._server, self._stopping = uvicorn.Server(config), False
        self._thread = threading.Thread(target=self._run, name="phones", daemon=True)
        self._thread.start()

    def _run(self) -> None:
        with asyncio.Runner(loop_factory=lambda: CountingLoop(self._connections)) as runner:
            runner.run(self._serve())

    async def _serve(self) -> None:
        serving = asyncio.create_task(self._server.serve([self._socket]))
        while not serving.done():
            await asyncio.wait([serving], timeout=0.05 if self._stopping else 0.1)
            self._connections.drop_stuck(0 if self._server.should_exit else limits.STUCK_SECONDS)
            # One turn of this loop lies between, in which the phones hear that the table has closed.
            self._server.should_exit = self._server.force_exit = self._stopping and self._server.started
        self._socket.close()

    def stop(self) -> None:
        self._stopping = True
        self._thread.join(0.6)
