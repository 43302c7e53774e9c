"""The self-test's part on the network: a phone joins over loopback and plays one move."""

import math
from functools import partial

from cosmos_gui.core.game import Player
from cosmos_gui.host.game.host import Host
from cosmos_gui.host.game.requests import LAPTOP
from cosmos_gui.host.party.hosted import HostedTable
from cosmos_gui.host.party.party import Party
from cosmos_gui.host.scheduler import Loop
from cosmos_gui.table import rulebook
from cosmos_gui.table.games import UNIVERSE
from cosmos_gui.table.record import Setup
from cosmos_gui.table.table import Table
from cosmos_gui.web.client import ScriptedPhone
from cosmos_gui.web.server import addresses
from cosmos_gui.web.server.phone_server import PhoneServer

# In the page's big area, which is 100 wide.
STAR = [
    (50 + radius * math.sin(corner * math.tau / 10), 50 - radius * math.cos(corner * math.tau / 10))
    for corner, radius in enumerate([30, 13.5] * 5 + [30])
]


class TrialFailed(Exception):
    pass


def _play(url: str) -> None:
    phone = ScriptedPhone(url)

    def must(answer: tuple[int, object]) -> None:
        if answer[0] != 200:
            raise TrialFailed(f"the phone was answered {answer}")

    for path in ("/", "/base/net.js", "/fonts/Quicksand-Bold.woff2"):
        must(phone.request("GET", path))
    must(phone.join("Red"))
    for _ in range(10):
        if not phone.parts:
            must(phone.poll())
    sketch = {"do": "sketch", "big": True, "points": STAR}
    for event in (sketch, {"do": "place_it"}, {"do": "place", "at": (30, 30)}, {"do": "done"}):
        must(phone.send(event | {"prompt": phone.parts["table"]["prompt"]}))


def play_one_move() -> None:
    loop, ended = Loop(), list[None]()
    table = Table.new(UNIVERSE, rulebook.standard(UNIVERSE.name), [Player("Red"), Player("Blue")], Setup(7))
    host, party = Host(table, loop), Party(loop, partial(PhoneServer, address=addresses.LOOPBACK, port=0))
    party.begin(HostedTable(host))
    party.open()
    try:
        party.offer(0)
        url = party.address(addresses.LOOPBACK)
        if not (party.server and party.server.code(url) and addresses.of_this_computer()):
            raise TrialFailed("there is no invitation")
        loop.run(partial(_play, url), ended.append)
        while not ended:
            loop.turn()
    finally:
        party.close()
    if host.view(LAPTOP).state.waiting != (1,):
        raise TrialFailed("the phone's move did not reach the game")
    print("phones: joined over loopback and played a move")
