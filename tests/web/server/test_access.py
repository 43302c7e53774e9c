"""Who gets in, and what happens to those who ask for too much. Everything here is on loopback."""

import contextlib
import gzip
import json
import logging
import socket
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cosmos_gui.host.party import seating
from cosmos_gui.web import views
from cosmos_gui.web.self_test import STAR
from cosmos_gui.web.server import limits
from tests.web.serving import Notebook, Served, hosted
from tests.web.tables import wait_for


@pytest.fixture
def served(caplog, qapp):
    served = Served()
    yield served
    served.close()
    assert [line.getMessage() for line in caplog.get_records("call") if line.levelno >= logging.ERROR] == []


@pytest.fixture
def red_and_blue(served, monkeypatch):
    monkeypatch.setattr(views, "open_view", Notebook)
    monkeypatch.setattr(Notebook, "stuck", threading.Event())
    monkeypatch.setattr(Notebook, "released", threading.Event())
    return served.seat("Red", "Blue")


def reason(answer):
    return answer[0], answer[1]["refusal"]["reason"]


def connect(served):
    return socket.create_connection(("127.0.0.1", served.party.seating.port), timeout=30)


def is_closed(connection):
    connection.setblocking(False)
    try:
        return connection.recv(1) == b""
    except BlockingIOError:
        return False
    except OSError:
        return True


def test_nothing_listens_once_the_table_has_closed(served, red_and_blue):
    port = served.party.seating.port

    def keep_polling():
        with contextlib.suppress(OSError):
            while red_and_blue[0].poll()[0] == 200:
                pass

    with ThreadPoolExecutor() as pool:
        pool.submit(keep_polling)
        wait_for(lambda: served.party.server._sessions.phone(red_and_blue[0].token).feed._sleepers)
        served.do(served.party.close)
    assert red_and_blue[0].status["phase"] == "closed"
    with pytest.raises(ConnectionRefusedError):
        socket.create_connection(("127.0.0.1", port))


def test_the_page_comes_packed_and_under_a_strict_policy(served):
    with connect(served) as connection:
        connection.sendall(
            b"GET /base/net.js HTTP/1.1\r\nHost: 127.0.0.1\r\n"
            b"Accept-Encoding: gzip\r\nConnection: close\r\n\r\n"
        )
        head, _, body = connection.makefile("rb").read().partition(b"\r\n\r\n")
    assert b"export function connect" in gzip.decompress(body)
    assert b"content-security-policy: default-src 'none'; script-src 'self';" in head
    assert b"unsafe" not in head


@pytest.mark.parametrize(
    "path", ["/../key.json", "/%2e%2e/key.json", "/fonts/", "//base/net.js", "/api/poll"]
)
def test_only_the_pages_own_files_are_served(served, path):
    assert served.client().request("GET", path)[0] == 404


def test_the_invitation_is_needed_and_guessing_the_code_soon_stops(served):
    served.do(served.party.gather, 3)
    code, typist, guesser = served.party.seating.invitation.code, served.client(), served.client()
    typist.invitation = f" {code[:3]} {code[3:]}"
    assert typist.join("Red")[0] == 200
    for wrong in ["", "x" * 22, code[:5], code + "0", "٠" * 6]:
        guesser.invitation = wrong
        assert reason(guesser.join("Blue")) == (403, "not_invited")
    guesser.invitation = code
    assert reason(guesser.join("Blue")) == (429, "too_fast")
    assert served.client().join("Green")[0] == 200
    assert [guest.name for guest in served.party.seating.guests] == ["Red", "Green"]


@pytest.mark.parametrize(
    ("headers", "why"),
    [
        ({"Host": "elsewhere.test", "Origin": "http://elsewhere.test"}, "wrong_host"),
        ({"Host": "127.0.0.1.elsewhere.test:80"}, "wrong_host"),
        ({"Origin": "http://elsewhere.test"}, "wrong_origin"),
        ({"Origin": "http://127.0.0.1:1"}, "wrong_origin"),
        ({"Origin": "null"}, "wrong_origin"),
    ],
)
def test_host_and_origin_are_checked_even_with_a_token(red_and_blue, headers, why):
    for method, path in [("POST", "/api/poll"), ("GET", "/base/net.js")]:
        code, body = red_and_blue[0].request(method, path, b"{}", **headers)
        assert (code, json.loads(body)["refusal"]["reason"]) == (403, why)


def test_a_phone_gets_its_own_view_and_only_what_changed(red_and_blue):
    red, blue = red_and_blue
    answer = red.send("comet")[1]
    assert (answer["reply"], answer["update"]["parts"]) == (5, {"held": "comet"})
    assert blue.poll(wait=False)[1] == {"update": None}
    assert (blue.parts["seat"], blue.parts["held"]) == (1, "")
    blue.status = red.status
    assert reason(blue.send("as red")) == (422, "stale")


@pytest.mark.parametrize("path", ["poll", "event", "file", "leave", "upload/photo"])
def test_every_request_needs_a_token_and_the_invitation_is_none(served, red_and_blue, path):
    stranger = served.client()
    for token in ("", stranger.invitation, served.party.guests[0].key):
        stranger.token = token
        assert reason(stranger.post(path)) == (401, "no_seat")


def test_no_token_is_on_disk_and_no_secret_in_the_game(served, red_and_blue, home):
    file, party = served.party.hosted.file, served.party
    everything = b"".join(path.read_bytes() for path in home.rglob("*") if path.is_file())
    assert party.guests[0].key.encode() in everything
    assert red_and_blue[0].token.encode() not in everything
    for secret in (party.guests[0].key, party.seating.invitation.secret):
        assert secret.encode() not in file.read_bytes()
    assert seating.read(file) == party.seating


def test_a_repeated_event_or_join_happens_once(served, red_and_blue):
    red, token = red_and_blue[0], red_and_blue[0].token
    assert [red.send("a", "one")[1]["reply"] for _ in range(3)] == [1, 1, 1]
    assert red.join("Red") == (200, {"token": token})
    assert (red.parts["held"], len(served.party.seating.guests)) == ("a", 2)


def test_an_occupied_seat_needs_a_yes_and_its_old_token_then_dies(served, red_and_blue):
    red, newcomer = red_and_blue[0], served.client()
    red.send("half a star")
    newcomer.join("Red")
    newcomer.poll()
    assert (newcomer.status["phase"], newcomer.status["people"], newcomer.parts) == ("asking", [], {})
    assert reason(newcomer.send("x")) == (422, "stale")
    served.do(served.party.give, served.party.asking[0].key, 0)
    newcomer.poll()
    assert newcomer.parts["held"] == "half a star"
    assert reason(red.poll()) == reason(red.send("x")) == (401, "no_seat")


def test_a_removed_phone_cannot_walk_back_in(served, red_and_blue):
    red, again = red_and_blue[0], served.client()
    served.do(served.party.remove, served.party.guests[0].key)
    served.do(served.party.offer, 0)
    assert "took you off" in red.poll()[1]["refusal"]["message"]
    assert reason(again.join("Red")) == (403, "not_invited")


def test_an_event_under_way_is_refused_once_the_laptop_has_the_seat(served, red_and_blue):
    with ThreadPoolExecutor() as pool:
        late = pool.submit(red_and_blue[0].send, "scribble")
        Notebook.stuck.wait(30)
        served.do(served.party.take_back, 0)
        Notebook.released.set()
        assert reason(late.result()) == (422, "stale")


def test_the_next_game_keeps_everyone_in_their_new_order(served, red_and_blue):
    red, blue = red_and_blue
    served.do(lambda: served.party.begin(hosted(served.loop, "Blue", "Green", "Red")))
    assert reason(red.send("late")) == (422, "stale")
    red.poll(), blue.poll()
    assert (red.parts["seat"], blue.parts["seat"], served.party.on_phone(1)) == (2, 0, False)


def test_the_newest_tab_has_the_seat(served, red_and_blue):
    red, second = red_and_blue[0], served.client()
    second.token = red.token
    assert second.poll(claim=True)[0] == 200
    assert reason(red.poll()) == reason(red.send("x")) == (409, "elsewhere")
    assert red.poll(wait=False, claim=True)[0] == 200


def test_a_silent_phone_is_cut_off_until_it_speaks(served, red_and_blue, monkeypatch):
    wait_for(lambda: not served.party.cut_off(0))
    with monkeypatch.context() as patch:
        patch.setattr(limits, "CUT_OFF_SECONDS", 0)
        wait_for(lambda: served.party.cut_off(0))
    red_and_blue[0].poll(wait=False)
    wait_for(lambda: not served.party.cut_off(0))


def test_one_phones_slow_work_holds_up_nobody_else(red_and_blue):
    red, blue = red_and_blue
    with ThreadPoolExecutor(limits.MOST_AT_ONCE + 3) as pool:
        slow = [pool.submit(red.send, "scribble", "same") for _ in range(limits.MOST_AT_ONCE + 3)]
        wait_for(lambda: sum(each.done() for each in slow) == 3)
        assert blue.send("quick")[1]["reply"] == 5
        Notebook.released.set()
    assert sorted(each.result()[0] for each in slow) == [200] * limits.MOST_AT_ONCE + [429] * 3


@pytest.mark.parametrize(
    ("path", "most"),
    [("join", limits.SMALL_BODY), ("event", limits.EVENT_BODY), ("upload/photo", limits.UPLOAD_BODY)],
)
def test_too_large_a_body_is_refused_before_it_is_sent(red_and_blue, path, most):
    assert red_and_blue[0].request("POST", f"/api/{path}", **{"Content-Length": str(most + 1)})[0] == 413


def test_a_body_of_no_stated_length_has_the_same_limit(served):
    assert served.client().request("POST", "/api/join", iter([b" " * (limits.SMALL_BODY + 1)]))[0] == 413


def test_a_flood_is_refused_and_the_players_go_on(monkeypatch):
    monkeypatch.setattr(limits, "STRANGER_REQUESTS", (10, 0.001))
    monkeypatch.setattr(limits, "PHONE_REQUESTS", (10, 0.001))
    monkeypatch.setattr(views, "open_view", Notebook)
    with contextlib.closing(Served()) as served:
        red, blue = served.seat("Red", "Blue")
        for flooder in (served.client(), red):
            assert [flooder.request("GET", "/base/net.js")[0] for _ in range(11)][::10] == [200, 429]
        assert blue.send("on")[0] == 200


def test_idle_connections_make_way_for_players(served, red_and_blue, monkeypatch):
    monkeypatch.setattr(limits, "MOST_CONNECTIONS_EACH", 8)
    with contextlib.ExitStack() as stack:
        idle = [stack.enter_context(connect(served)) for _ in range(20)]
        assert red_and_blue[0].send("on")[0] == 200
        wait_for(lambda: sum(map(is_closed, idle)) >= 12)
        assert not is_closed(idle[-1])
        idle[-1].sendall(b"POST /api/join HT")
        monkeypatch.setattr(limits, "STUCK_SECONDS", 0.2)
        wait_for(lambda: all(map(is_closed, idle)))


_KEYS = st.sampled_from(["id", "sitting", "event", "mark", "name", "nonce", "invitation", "do", "type"])
_JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(st.characters(), max_size=8),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(_KEYS, inner, max_size=4),
    max_leaves=8,
)
_BODIES = st.one_of(
    st.binary(max_size=40),
    _JSON.map(lambda value: json.dumps(value).encode()),
    st.sampled_from([b"[" * 2000, b'{"x":' + b"[" * 1500, b'{"name": "\xff"}', b'{"name": "\\ud800"}']),
)


@pytest.mark.parametrize("game", ["universe", "twinkle"])
def test_malformed_requests_are_refused_and_change_nothing(served, game):
    red = served.seat("Red", "Blue", game=game)[0]
    saved = served.party.hosted.file.read_bytes()

    @settings(max_examples=120)
    @given(st.sampled_from(["join", "event", "file", "upload/photo", "nothing"]), _BODIES, st.booleans())
    def check(path, body, wrapped):
        if wrapped and path == "event":
            sitting, number = red.status["sitting"].encode(), abs(hash(body))
            body = b'{"id": "%d", "sitting": "%s", "event": %s}' % (number, sitting, body)
        code, answer = red.request("POST", f"/api/{path}", body)
        answer = json.loads(answer)
        assert code < 500
        assert (answer.get("reply") or answer)["refusal"]["reason"] != "fault"

    check()
    assert served.party.hosted.file.read_bytes() == saved
    assert len(served.party.seating.guests) == 2


_ODD = st.sampled_from(
    [None, True, -1, 0, 10**30, 1e-320, 1e300, -9999.0, "", "left", "star", "\x00", "x" * 99, [], {}, [[]]]
) | st.lists(st.lists(st.sampled_from([0, 50, 50.001, 1e4, -1e4]), min_size=1, max_size=4), max_size=5)
_COMMANDS = (
    "pick use sketch erase place retag dip undo redo mend settle done roll look vote tap lift put title"
)
_FIELDS = "option tool pixel points big reach at handle live role ink choice die star title"


@pytest.mark.parametrize("game", ["universe", "twinkle"])
def test_events_with_odd_values_never_cause_a_fault(served, game):
    red = served.seat("Red", game=game)[0]
    usual = {"points": STAR, "at": [30, 30], "reach": 1, "option": "star", "die": "red d6", "star": "left"}

    @settings(max_examples=150)
    @given(
        st.sampled_from(_COMMANDS.split()),
        st.dictionaries(st.sampled_from(_FIELDS.split()), _ODD, max_size=2),
    )
    def check(command, odd):
        code, answer = red.send({"do": command, "prompt": red.parts["table"]["prompt"]} | usual | odd)
        assert code == 200 or answer["refusal"]["reason"] != "fault"
        red.poll(wait=False)

    check()


def test_a_mangled_request_is_refused(served):
    start = b"POST /api/join HTTP/1.1\r\nHost: 127.0.0.1\r\nOrigin: http://127.0.0.1\r\n"
    whole = start + b"Content-Length: 2\r\nAuthorization: Bearer 1\r\n\r\n{}"

    @settings(max_examples=120)
    @given(st.integers(0, len(whole)), st.integers(0, 3), st.binary(max_size=6))
    def check(at, dropped, noise):
        with connect(served) as connection:
            # The blank lines complete whatever the damage left open.
            connection.sendall(whole[:at] + noise + whole[at + dropped :] + b" " * 999 + b"\r\n\r\n")
            assert connection.recv(10) == b"HTTP/1.1 4"

    check()
