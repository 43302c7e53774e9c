"""Two games that differ only in a secret must look the same to everybody else, byte for byte."""

import hashlib
import json
import random
import secrets

import pytest
from msgspec.structs import replace

from cosmos_gui.core.game import Player
from cosmos_gui.host.game.host import Host
from cosmos_gui.host.game.requests import LAPTOP, Hold, Peek, PlayRequest, Seat
from cosmos_gui.host.party.hosted import HostedTable
from cosmos_gui.table.table import Table
from cosmos_gui.universe.drawing.turn import Turn
from cosmos_gui.universe.engine.moves import OnPaper, Pass, Roll, Took, Vote
from cosmos_gui.web.client import ScriptedPhone
from tests.host.game.test_requests import REAL, WITH_A_BOT, star
from tests.tools.hosting import Hosted
from tests.tools.play import bot_game, people, table
from tests.web.scripted import strokes_for
from tests.web.serving import Served

# More than a seat has been shown by then, so that pictures that no part names are asked for too.
PICTURES = 200


class Eavesdropped(ScriptedPhone):
    def __init__(self, url):
        super().__init__(url)
        self.received = []

    def request(self, *arguments, **headers):
        self.received.append(answer := super().request(*arguments, **headers))
        return answer

    def fetch(self, name):
        self.request("POST", "/api/file", json.dumps({"name": name}).encode())


class World:
    """Seat 0 is on a phone, over HTTP. The other seats speak to the host directly."""

    def __init__(self, table):
        self.served, self.snapshots = Served(), []
        party = self.served.party
        self.served.do(party.gather, 1)
        self.phone = Eavesdropped(party.address("127.0.0.1"))
        self.phone.join(table.players[0].name)
        self.phone.received.clear()
        self.host = self.served.do(Host, table, self.served.loop)
        self.served.do(party.begin, HostedTable(self.host))
        self.look()

    def look(self):
        self.phone.fetch("nothing")  # It is answered once the feed is up to date.
        self.phone.poll(wait=False)
        self.snapshots += [self.served.do(self.host.view, viewer) for viewer in (Seat(0), LAPTOP)]

    def rival(self, seat, kind, *arguments):
        request = kind(self.served.do(self.host.view, Seat(seat)).prompt, secrets.token_hex(8), *arguments)
        answer = self.served.do(self.host.handle, Seat(seat), request)
        assert not hasattr(answer, "reason"), answer
        self.look()

    def tap(self, do, **fields):
        self.phone.send({"do": do, "prompt": self.served.do(self.host.view, Seat(0)).prompt} | fields)
        self.look()

    def received(self):
        for first in range(0, PICTURES, 20):
            keys = "-".join(f"p0000{number:x}" for number in range(first, first + 20))
            self.phone.fetch(f"night-{keys}.svg")
        self.phone.fetch("everyone art night small.png")
        sitting = self.phone.status["sitting"].encode()
        return [(code, body.replace(sitting, b"")) for code, body in self.phone.received]


@pytest.fixture
def world(qapp, monkeypatch):
    """The short random names of feeds and pictures are all zeros."""
    token_hex, worlds = secrets.token_hex, []
    monkeypatch.setattr(secrets, "token_hex", lambda size: "00" * size if size <= 4 else token_hex(size))
    yield lambda table: worlds.append(World(table)) or worlds[-1]
    for each in worlds:
        each.served.close()


def digest(snapshot):
    return hashlib.sha256(repr((snapshot, [step.state for step in snapshot.steps])).encode()).hexdigest()


def assert_alike(one, other):
    bytes_of_one, bytes_of_other = one.received(), other.received()
    assert any(b"<path" in body for _, body in bytes_of_one) and one.phone.parts
    assert bytes_of_one == bytes_of_other
    # A phone's view could come to show anything that is in its snapshot.
    assert list(map(digest, one.snapshots)) == list(map(digest, other.snapshots))


def in_round(number, players, deal=7, **setup):
    """Bots played up to this round's roll, and people take over."""
    whole = bot_game("universe", ["easy"] * len(players), deal, rounds=number + 1)
    start = next(n for n, state in enumerate(whole.states) if state.round == number and state.waiting)
    return replace(
        whole.record, players=players, moves=whole.moves[:start], table=replace(whole.setup, **setup)
    )


@pytest.mark.parametrize(("deal", "number", "open_table"), [(7, 3, False), (11, 2, True)])
def test_what_rivals_draw_and_hold_is_secret_until_one_has_moved_and_looks(world, deal, number, open_table):
    past = in_round(number, people(4), deal, open_table=open_table)

    def played(busy):
        game = world(Table(past))
        for rival in (1, 2):
            state = game.served.do(game.host.view, Seat(rival)).state
            drawn = game.host.game.advise(state, rival, "medium", random.Random(deal)).choice
            game.rival(rival, Hold, Turn.begin(state, rival).take(drawn).held if busy else "")
            game.rival(rival, PlayRequest, drawn if busy else Pass(rival))
        game.rival(1, Peek)
        game.tap("look")
        game.tap("pick", option="star")
        game.tap("sketch", big=True, points=strokes_for("star")[0])
        for do in ("done", "pass", "take_back", "pass"):
            game.tap(do)
        return game

    quiet, busy = played(False), played(True)
    assert_alike(quiet, busy)
    for game in (quiet, busy):
        game.tap("look")
    assert quiet.received() != busy.received()


def with_paper(taps):
    game = table("universe", [Player("Red"), Player("Blue", paper=True), Player("Green")])
    game.play(Pass(0), Pass(1) if taps else OnPaper(1), Pass(2), REAL)
    return game


def test_a_paper_seats_claim_is_secret_until_the_reveal(world):
    modest, claiming = world(with_paper(False)), world(with_paper(False))
    modest.rival(1, PlayRequest, OnPaper(1))
    claiming.rival(1, PlayRequest, OnPaper(1, ("expanse",)))
    assert_alike(modest, claiming)


def test_a_paper_seats_card_is_secret_until_the_reveal(world):
    passing, taking = world(with_paper(True)), world(with_paper(True))
    passing.rival(1, PlayRequest, Pass(1))
    taking.rival(1, PlayRequest, Took(1, "star"))
    assert_alike(passing, taking)


def test_neither_the_deal_number_nor_a_roll_that_was_undone_tells_the_dice_to_come(world):
    def undone(deal, roll):
        game = table("universe")
        game.setup = replace(game.setup, deal_number=deal)
        game.play(Pass(0), Pass(1), roll)
        game.go_back(3, noted=True)
        assert game.seen_faces() == roll.dice
        found = world(game)
        del found.snapshots[1]  # The laptop is told them, so that nobody types them in again.
        return found

    assert_alike(undone(7, REAL), undone(918273, Roll(1, 1, (1, 1), (1, 1))))


def at_the_vote():
    game = table("universe", 4, vote=True, rounds=1)
    game.play(*map(star, range(4)), REAL, *map(Pass, range(4)))
    return game


def test_a_vote_is_secret_while_it_is_cast_and_afterwards(world):
    one, other = world(at_the_vote()), world(at_the_vote())
    for game, choices in ((one, (2, 3, 1)), (other, (3, 1, 2))):
        for seat, choice in enumerate(choices, 1):
            game.rival(seat, PlayRequest, Vote(seat, choice))
        game.rival(0, PlayRequest, Vote(0, 1))
    assert one.snapshots[-1].state.score(1).points["vote"] == 10
    assert_alike(one, other)


@pytest.mark.parametrize(
    ("players", "open_table", "seat", "boards"),
    [
        (people(3), False, None, ()),
        (people(3), False, 1, (1,)),
        (people(3), True, None, (0, 1, 2)),
        (WITH_A_BOT, False, None, (0,)),
        ((Player("Bot", "easy"),) * 2, False, None, (0, 1)),
    ],
)
def test_whose_sheets_may_be_shown_while_a_round_is_drawn(players, open_table, seat, boards):
    game = table("universe", players)
    game.setup = replace(game.setup, open_table=open_table)
    snapshot = Hosted(game).view(seat)
    assert snapshot.boards == snapshot.scores == boards


def voting(*choices):
    game = Hosted(table("universe", 3, vote=True, rounds=1))
    for seat in range(3):
        game.play(seat, star(seat))
    assert (game.view().boards, game.view().scores, game.view(2).scores) == ((0, 1, 2), (), (2,))
    game.roll()
    for seat in range(3):
        game.play(seat, Pass(seat))
    for seat, choice in enumerate(choices):
        game.play(seat, Vote(seat, choice))
    return game


def test_totals_are_secret_until_the_vote_is_in():
    assert voting(1, 0).view().scores == () and voting(1, 0, 0).view().scores == (0, 1, 2)
