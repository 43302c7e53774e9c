import contextlib
import os
import queue
import secrets
from pathlib import Path
from types import SimpleNamespace

import pytest

from cosmos_gui.core.game import Player, Refused
from cosmos_gui.host.game.requests import EditScorePad
from cosmos_gui.host.party import advice, seating
from cosmos_gui.host.party import party as parties
from cosmos_gui.host.party.awake import StayAwake
from cosmos_gui.host.party.hosted import HostedTable
from cosmos_gui.host.party.lineup import Lineup
from cosmos_gui.host.party.party import Party, key_of
from cosmos_gui.host.scheduler import Loop
from cosmos_gui.table import rulebook
from cosmos_gui.table.autosave import Autosave
from cosmos_gui.table.games import SCORE_PAD
from cosmos_gui.table.score_pad_table import ScorePadTable
from cosmos_gui.twinkle.editor.score_pad import ScorePad
from tests.host.game.test_saving import fill_the_disk
from tests.tools.hosting import Hosted
from tests.web.serving import hosted


def new_party():
    return Party(Loop(), lambda party: SimpleNamespace(port=party.seating.port or 8421, close=lambda: None))


@pytest.fixture
def party():
    party = new_party()
    party.open()
    return party


def join(party, name):
    return key_of(party.join(name, secrets.token_hex(12)))


def seats(party):
    return {guest.name: "asking" if guest.asking else guest.seat for guest in party.seating.guests}


def playing(party, *phones, others=()):
    party.gather(len(phones))
    keys = [join(party, name) for name in phones]
    party.begin(hosted(party.scheduler, *others, *phones))
    return keys


def test_arrivals_get_in_while_there_is_room_and_names_stay_apart(party):
    party.gather(2)
    for name in ("  Red\n", "red", "Blue"):
        party.hear(party.connected | {join(party, name)})
    assert seats(party) == {"Red": None, "red 2": None, "Blue": "asking"}


def test_before_a_game_a_newcomer_takes_the_place_of_a_cut_off_guest_of_that_name(party):
    party.gather(2)
    old, blue = join(party, "Søren"), join(party, "Blue")
    party.hear(frozenset([blue]))
    new = join(party, " SØREN")
    assert [(guest.name, guest.key) for guest in party.seating.guests] == [("Søren", new), ("Blue", blue)]
    assert "another device" in party.farewells[old]
    party.begin(hosted(party.scheduler, "Søren", "Blue"))
    join(party, "Søren")
    assert party.guest_at(0).key == new and len(party.asking) == 1


def test_the_seats_are_written_once_the_disk_has_space_again(party, monkeypatch):
    with monkeypatch.context() as patch:
        fill_the_disk(patch)
        party.gather(1, file := Path(os.environ["COSMOS_HOME"]).with_name("ours.cosmos"))
        join(party, "Red")
    assert seating.read(file) is None
    party.keep()
    assert seating.read(file) == party.seating


def test_the_computer_is_kept_awake_only_while_that_is_wanted(monkeypatch):
    events = queue.SimpleQueue()

    @contextlib.contextmanager
    def presenting(on_fail):
        events.put("held")
        yield
        events.put("released")

    monkeypatch.setattr("wakepy.keep.presenting", presenting)
    awake = StayAwake()
    for wanted in (False, True, True):
        awake.hold(wanted)
    assert events.get(timeout=30) == "held" and events.empty()
    awake.hold(False)
    assert events.get(timeout=30) == "released"


def test_the_checklist_for_windows_names_public_networks_and_administrators():
    assert all(word in advice.firewall_check("win32") for word in ("Public", "administrator"))


@pytest.mark.parametrize("name", ["", " \t", "\u200b\u202e", "x" * 31])
def test_a_name_that_cannot_be_shown_is_refused(party, name):
    with pytest.raises(Refused, match="name"):
        join(party, name)


def test_a_name_keeps_its_script_and_loses_what_steers_a_terminal():
    assert parties.tidy_name("<b>赤\x1b[2J\u202e 👩‍🚀") == "<b>赤[2J 👩‍🚀"


def test_only_a_free_seat_is_given_without_a_yes(party):
    playing(party, "Red", others=["Player 1", "Green", Player("Vega", "easy")])
    for seat in range(4):
        party.offer(seat)
    for name in ("green", "Blue", "Red"):
        join(party, name)
    assert [(guest.name, guest.seat) for guest in party.guests] == [("Red", 3), ("Green", 1), ("Blue", 0)]
    assert party.hosted.names == ("Blue", "Green", "Vega", "Red")
    party.give(party.asking[0].key, 2)
    assert [guest.name for guest in party.asking] == ["Red"]


def test_only_so_many_may_wait(party):
    for _ in range(parties.MOST_ASKING):
        join(party, "Red")
    with pytest.raises(Refused, match="Too many"):
        join(party, "Red")


def test_a_seat_moves_to_the_laptop_and_back(party):
    (red,) = playing(party, "Red")
    party.take_back(0)
    assert not party.on_phone(0)
    party.give(red, 0)
    assert party.cut_off(0)
    party.hear(frozenset([red]))
    assert party.on_phone(0) and not party.cut_off(0)


def test_an_opened_game_listens_again_on_its_port_with_its_seats(party):
    playing(party, "Red", others=["Green"])
    game, before = party.hosted, party.seating
    party.close()
    after = new_party()
    after.resume(game)
    assert (after.seating, after.server.port) == (before, 8421)


@pytest.mark.parametrize("why", ["dismissed", "old", "damaged"])
def test_otherwise_an_opened_game_does_not_listen(party, why):
    playing(party, "Red")
    game = party.hosted
    if why == "dismissed":
        party.dismiss()
    elif why == "old":
        os.utime(game.file, (0, 0))
    else:
        seating.path_beside(game.file).write_text('{"guests": [')
    after = new_party()
    after.resume(game)
    assert (after.server, after.on_phone(0)) == (None, False)


def test_a_name_alone_gives_no_seat_in_a_game_that_was_opened(party):
    playing(party, "Red")
    party.resume(hosted(party.scheduler, "Red"))
    assert seats(party) == {"Red": None}


def test_a_removed_phone_stays_out_of_an_earlier_game(party):
    red, _ = playing(party, "Red", "Blue")
    earlier = party.hosted
    party.rise()
    party.remove(red)
    party.resume(earlier)
    assert seats(party) == {"Blue": 1}


def test_the_seats_follow_a_game_that_is_saved_elsewhere(party, tmp_path):
    playing(party, "Red")
    before = party.hosted.file
    party.hosted.host.saver.save_as(tmp_path / "kept.cosmos")
    party.keep()
    assert (seating.read(before), seating.read(tmp_path / "kept.cosmos")) == (None, party.seating)


def test_the_door_closes_when_no_game_follows(party, monkeypatch):
    monkeypatch.setattr(parties, "_IDLE_SECONDS", 0)
    playing(party, "Red")
    party.rise()
    assert party.server
    for _ in range(5):
        party.scheduler.turn(0)
    assert not party.server


def test_a_pad_grows_a_sky_for_each_phone_and_follows_its_players(party):
    table = ScorePadTable(
        SCORE_PAD, ScorePad.blank(rulebook.standard("twinkle"), (Player("Green"), Player("Player 2")))
    )
    score_pad = Hosted(table, Autosave(table))
    party.begin(HostedTable(score_pad.host))
    for name in ("Red", "Blue", "Green"):
        join(party, name)
    assert seats(party) == {"Red": 1, "Blue": 2, "Green": "asking"}
    score_pad.ask(None, EditScorePad, table.state.restyled(2, name="Navy"))
    score_pad.ask(None, EditScorePad, table.state.seated((table.players[0], table.players[2])))
    assert seats(party) == {"Red": None, "Navy": 1, "Green": "asking"}


def test_arrivals_take_their_own_names_then_unnamed_seats_then_new_ones(party):
    players = [Player("Player 1", paper=True), Player("Player 2", young=True), Player("Green")]
    lineup = Lineup(party, players, most=4)
    party.gather(4)
    for name in ("green", "Red", "Blue", "Gold"):
        join(party, name)
        lineup.follow()
    assert players[1:] == [Player("Red", young=True), Player("Green"), Player("Blue")]
    assert [guest.name for guest in lineup.standing] == ["Gold"]
    lineup.remove(1)
    lineup.move(3, -1)
    party.begin(hosted(party.scheduler, *players))
    assert seats(party) == {"green": 1, "Gold": 2, "Blue": 3}
