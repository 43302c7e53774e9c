"""A party served in this process, whose host runs on a thread of its own."""

import threading
from functools import partial

import msgspec

from cosmos_gui.core.game import Player, Refusal
from cosmos_gui.host.game.host import Host
from cosmos_gui.host.game.requests import Hold
from cosmos_gui.host.party.hosted import HostedTable
from cosmos_gui.host.party.party import Party
from cosmos_gui.host.scheduler import Loop
from cosmos_gui.table import rulebook
from cosmos_gui.table.autosave import Autosave
from cosmos_gui.table.games import GAMES
from cosmos_gui.table.record import Setup
from cosmos_gui.table.table import Table
from cosmos_gui.web.client import ScriptedPhone
from cosmos_gui.web.seat_proxy import on_host_thread
from cosmos_gui.web.server.phone_server import PhoneServer
from tests.tools.play import chosen
from tests.web.tables import wait_for


def hosted(loop, *names, game="universe"):
    players = [name if isinstance(name, Player) else Player(name) for name in names]
    table = Table.new(GAMES[game], rulebook.standard(game), players, Setup(deal_number=7), chosen(game))
    return HostedTable(Host(table, loop, Autosave(table)))


class Notebook:
    """A view with no game in it: each event adds a word to what its seat holds."""

    stuck = threading.Event()
    released = threading.Event()

    def __init__(self, proxy):
        self.proxy = proxy

    def parts(self):
        return {"seat": self.proxy.seat, "held": self.proxy.snapshot().held, "large": "stars " * 2000}

    def handle(self, event, event_id):
        word, seen = msgspec.json.decode(event, type=str), self.proxy.snapshot()
        if word == "scribble":
            self.stuck.set()
            self.released.wait(60)
        answer = self.proxy.ask(Hold(seen.prompt, event_id, seen.held + word))
        return "refused" if isinstance(answer, Refusal) else len(seen.held + word)

    def file(self, name):
        return (b"picture", "image/png") if name == "poster" else None

    def upload(self, name, data):
        return len(data)


class Served:
    def __init__(self):
        self.loop, self._running = Loop(), True
        self.party = Party(self.loop, partial(PhoneServer, address="127.0.0.1", port=0))
        self._thread = threading.Thread(target=self._run, daemon=True)
        self._thread.start()
        self.do(self.party.open)

    def _run(self):
        while self._running:
            self.loop.turn(0.02)

    def do(self, action, *arguments):
        return on_host_thread(self.loop, partial(action, *arguments)).result(60)

    def client(self):
        return ScriptedPhone(self.party.address("127.0.0.1"))

    def seat(self, *names, game="universe"):
        """Starts a game, and returns a phone for each name."""
        self.do(self.party.gather, len(names))
        clients = [self.client() for _ in names]
        for client, name in zip(clients, names):
            assert client.join(name)[0] == 200
        self.do(lambda: self.party.begin(hosted(self.loop, *names, game=game)))
        for client in clients:
            wait_for(lambda client=client: client.poll() and client.parts)
        return clients

    def close(self):
        self.do(self.party.close)
        self._running = False
        self._thread.join()
