"""A real `cosmos host`, behind a network that can be cut and delayed."""

import contextlib
import json
import os
import socket
import subprocess
import sys
import threading
import time
from pathlib import Path
from urllib.parse import urlsplit

ROOT = Path(__file__).resolve().parents[2]
# The browser is told that this name is loopback. Unlike 127.0.0.1, it does not count as secure.
INSECURE_NAME = "table.test"


def wait_for(condition, seconds=30):
    deadline = time.monotonic() + seconds
    while not (found := condition()):
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.01)
    return found


class Network:
    """Relays a loopback port to the host's, and counts the bytes."""

    def __init__(self, port):
        self._server = socket.create_server(("127.0.0.1", 0))
        self.port, self._far = self._server.getsockname()[1], port
        self.seconds, self.bytes = 0, 0
        # Whether requests, and whether answers, vanish on the way.
        self.lost = (False, False)
        self._sockets = []
        threading.Thread(target=self._accept, daemon=True).start()

    def _accept(self):
        with contextlib.suppress(OSError):
            while True:
                near = self._server.accept()[0]
                try:
                    far = socket.create_connection(("127.0.0.1", self._far))
                except OSError:
                    near.close()
                    continue
                self._sockets += [near, far]
                for way, ends in enumerate([(near, far), (far, near)]):
                    ends[0].setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                    threading.Thread(target=self._carry, args=(way, *ends), daemon=True).start()

    def _carry(self, way, source, sink):
        broken = False
        with contextlib.suppress(OSError):
            while data := source.recv(1 << 16):
                self.bytes += len(data)
                time.sleep(self.seconds)
                if not (broken := broken or self.lost[way]):
                    # The host answers only to its own address.
                    sink.sendall(data if way else data.replace(f"{INSECURE_NAME}:".encode(), b"127.0.0.1:"))
        with contextlib.suppress(OSError):
            sink.shutdown(socket.SHUT_RDWR)
        source.close()

    def close(self):
        for each in [self._server, *self._sockets]:
            with contextlib.suppress(OSError):
                each.shutdown(socket.SHUT_RDWR)
            each.close()


class Hosted:
    """`url` is for a browser, through the network. `direct` is the host's own."""

    def __init__(self, *arguments, home=None, address="127.0.0.1"):
        self._address = address
        self._home = {"COSMOS_HOME": str(home)} if home else {}
        self.said, self.errors = [], []
        self._start(*arguments, "--port", "0")
        self.network = Network(self.port)
        self.url = self.through(self.network)

    def through(self, network):
        return self.direct.replace(f"127.0.0.1:{self.port}", f"{INSECURE_NAME}:{network.port}")

    def _start(self, *arguments):
        command = [
            sys.executable,
            "-m",
            "cosmos_gui",
            "host",
            *arguments,
            "--address",
            self._address,
            "--json",
        ]
        environment = os.environ | self._home | {"PYTHONUTF8": "1"}
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        self.process = subprocess.Popen(command, cwd=ROOT, env=environment, encoding="utf-8", **pipes)
        line = self.process.stdout.readline()
        assert line, self.process.stderr.read()
        first = json.loads(line)
        self.direct, self.file, self.port = first["url"], Path(first["file"]), urlsplit(first["url"]).port
        self._readers = [
            threading.Thread(target=lines.extend, args=(stream,), daemon=True)
            for lines, stream in ((self.said, self.process.stdout), (self.errors, self.process.stderr))
        ]
        for reader in self._readers:
            reader.start()

    def type(self, line):
        self.process.stdin.write(line + "\n")
        self.process.stdin.flush()

    def moves(self):
        return json.loads(self.file.read_bytes())["moves"]

    def kill(self):
        self.process.kill()
        self.process.wait()
        for reader in self._readers:
            reader.join()
        for stream in (self.process.stdin, self.process.stdout, self.process.stderr):
            stream.close()

    def restart(self):
        self.kill()
        self._start(str(self.file), "--port", str(self.port))

    def cut(self, only_answers=False):
        """Silently, as when a phone leaves the Wi-Fi's reach."""
        self.network.lost = (not only_answers, True)

    def mend(self):
        self.network.lost = (False, False)

    def delay(self, seconds):
        self.network.seconds = seconds

    def close(self):
        self.kill()
        self.network.close()
