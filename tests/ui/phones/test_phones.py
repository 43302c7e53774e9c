"""Play on phones in the window, with scripted phones on loopback."""

import threading
from functools import partial

import numpy as np
import pytest
import zxingcpp
from PySide6.QtGui import QImage

from cosmos_gui.core.game import Player, Refused
from cosmos_gui.host.game.requests import Finish, PlayRequest
from cosmos_gui.host.party import advice
from cosmos_gui.table import record, rulebook
from cosmos_gui.table.games import SCORE_PAD
from cosmos_gui.table.score_pad_table import ScorePadTable
from cosmos_gui.table.table import Table
from cosmos_gui.twinkle.editor.score_pad import ScorePad
from cosmos_gui.ui.app.window import Window
from cosmos_gui.ui.memory.settings import Settings
from cosmos_gui.ui.play import routes
from cosmos_gui.ui.play.phones import Phones
from cosmos_gui.universe.engine.moves import Pass
from cosmos_gui.web.client import ScriptedPhone
from cosmos_gui.web.self_test import STAR
from cosmos_gui.web.server.phone_server import PhoneServer
from tests.ui.hands import Tester


@pytest.fixture
def launch(qtbot, monkeypatch):
    monkeypatch.setattr(advice, "firewall_warning", lambda: "")
    windows = []

    def opened():
        windows.append(window := Window(Phones(partial(PhoneServer, address="127.0.0.1"))))
        window.choose(Settings.motion, False)
        window.resize(1280, 720)
        window.show()
        return Tester(window)

    monkeypatch.setattr("cosmos_gui.web.server.listener.USUAL_PORTS", (0,))
    yield opened
    for window in windows:
        window.close()
        window.deleteLater()


def meanwhile(app, request, *arguments):
    """A phone's request waits for the window's thread, so it is made on another."""
    answers = []
    threading.Thread(target=lambda: answers.append(request(*arguments)), daemon=True).start()
    app.until(lambda: answers, "an answer")
    return answers[0]


def scan(app):
    image = app.window.grab().toImage().convertToFormat(QImage.Format.Format_Grayscale8)
    shades = np.array(image.constBits()).reshape(image.height(), image.bytesPerLine())
    return zxingcpp.read_barcode(shades).text


def join(app, url, name):
    phone = ScriptedPhone(url)
    assert meanwhile(app, phone.join, name)[0] == 200
    return phone


def phase(app, phone, wanted):
    for _ in range(5):
        meanwhile(app, phone.poll, phone.status.get("phase") != wanted)
        if phone.status["phase"] == wanted:
            return True
    return False


def act(app, phone, **event):
    assert meanwhile(app, phone.send, event | {"prompt": phone.parts["table"]["prompt"]})[0] == 200


def text(app, key):
    return app.part(key).text()


@pytest.fixture
def red_on_a_phone(app):
    """Red, in seat 1 on a phone, against Player 2 on the laptop."""
    app.press("new:universe", "phones")
    red = join(app, scan(app), "Red")
    app.press("go on")
    assert phase(app, red, "playing")
    return red


def test_nothing_listens_until_it_is_asked_to(app):
    app.press("new:universe", "start")
    assert app.window.phones.party.server is None


def test_the_lobby_has_the_rules_of_the_game_that_is_being_set_up(app):
    app.press("new:universe")
    app.screen.change("vote", True)
    app.press("phones")
    red = join(app, scan(app), "Red")
    assert phase(app, red, "lobby")
    names = " ".join(line["name"] for line in red.status["rules"])
    assert "race" in names and "vote" in names


def test_names_appear_are_put_in_order_and_stay_for_the_next_game(app):
    app.press("new:universe", "phones")
    url = scan(app)
    red, blue, green = (join(app, url, name) for name in ("Red", "<b>Blue", "Green"))
    assert [text(app, f"name:{line}") for line in range(3)] == ["Red", "<b>Blue", "Green"]
    app.press("later:0")
    assert text(app, "name:1") == "Red"
    app.press("remove:2", "add", "back", "start")
    assert [player.name for player in app.state.players] == ["<b>Blue", "Red", "Laptop"]
    assert app.client.seats == [2]
    assert meanwhile(app, green.poll)[0] == 401
    assert phase(app, red, "playing") and red.parts["table"]["seat"] == 1
    app.press("home")
    assert phase(app, blue, "lobby")
    app.press("new:twinkle", "start")
    assert phase(app, blue, "playing") and blue.parts["table"]["screen"] == "turn"


def test_a_seat_moves_to_the_laptop_and_back_with_its_drawing(app, red_on_a_phone):
    red = red_on_a_phone
    act(app, red, do="sketch", big=True, points=STAR)
    app.window.visit(routes.PlayOnPhones())
    app.press("here:0")
    assert app.client.seats == [0, 1]
    assert app.client.of(0).turn.put((30, 30)).move.strokes
    assert phase(app, red, "lobby")
    app.choose("give:2", "Red's seat")
    assert phase(app, red, "playing")
    act(app, red, do="place", at=(30, 30), tool="drag", big=False)
    act(app, red, do="done")
    assert app.state.waiting == (1,)


def test_an_occupied_seat_is_asked_for_beside_the_game(app, red_on_a_phone):
    other = join(app, app.window.phones.party.address("127.0.0.1"), "red")
    assert phase(app, other, "asking")
    assert "asks for red's seat" in app.part("question").accessibleName()
    app.press("answer:0")
    assert phase(app, other, "playing")
    assert meanwhile(app, red_on_a_phone.poll)[0] == 401


def test_a_freed_seat_goes_to_the_next_phone_which_names_it(app, red_on_a_phone):
    app.window.visit(routes.PlayOnPhones())
    app.press("offer:1")
    assert phase(app, join(app, scan(app), "Blue"), "playing")
    app.press("go on")
    assert ([player.name for player in app.state.players], app.client.seats) == (["Red", "Blue"], [])


def test_a_phone_comes_back_when_the_game_is_opened_again(app, launch, red_on_a_phone):
    act(app, red_on_a_phone, do="sketch", big=True, points=STAR)
    path = app.window.saver.path
    app.window.close()
    again = launch()
    again.window.open_file(path)
    again.until(lambda: again.window.open_game, "the game")
    act(again, red_on_a_phone, do="place", at=(30, 30), tool="drag", big=False)
    act(again, red_on_a_phone, do="done")
    assert again.state.waiting == (1,)


def test_stopping_gives_the_laptop_every_seat(app, red_on_a_phone):
    app.window.visit(routes.PlayOnPhones())
    app.press("stop", "answer:0")
    assert app.client.seats == [0, 1]
    with pytest.raises(ConnectionRefusedError):
        red_on_a_phone.poll()


def test_the_firewall_is_explained_first_and_a_checklist_follows_silence(app, monkeypatch):
    monkeypatch.setattr(advice, "firewall_warning", lambda: "Choose Allow.")
    monkeypatch.setattr(advice, "PATIENCE_SECONDS", 0.05)
    app.press("new:twinkle", "phones")
    assert (text(app, "why"), app.window.phones.party.server) == ("Choose Allow.", None)
    app.press("listen")
    app.until(lambda: "check:5" in app.screen.parts, "the checklist")
    assert "hotspot" in text(app, "check:5")
    join(app, scan(app), "Red")
    app.until(lambda: "name:0" in app.screen.parts, "the seats")


def test_a_phone_joins_an_open_score_pad(app):
    app.window.play(
        ScorePadTable(SCORE_PAD, ScorePad.blank(rulebook.standard("twinkle"), (Player("Green"),)))
    )
    app.window.visit(routes.PlayOnPhones())
    red = join(app, scan(app), "Red")
    app.press("go on")
    assert phase(app, red, "playing") and red.parts["table"]["seat"] == 1
    assert [player.name for player in record.read(app.window.saver.path).players] == ["Green", "Red"]


def test_the_clock_runs_on_both_screens_the_laptop_pauses_it_and_nudges_go_both_ways(app):
    app.press("new:universe", "clock:90", "phones")
    red = join(app, scan(app), "Red")
    app.press("go on")
    assert phase(app, red, "playing")
    app.until(lambda: app.client.clock.seconds < 90, "a tick")
    assert "1:2" in app.part("clock").accessibleDescription()
    app.press("clock")
    meanwhile(app, red.poll, False)
    assert (
        red.status["clock"]["stopped"]
        and red.status["clock"]["text"] in app.part("clock").accessibleDescription()
    )
    act(app, red, do="pass")
    act(app, red, do="nudge")
    assert "nudge from Red" in text(app, "prompt")
    act(app, red, do="take_back")
    app.client.ask(app.client.of(1), PlayRequest, Pass(1))
    app.choose("more", "Nudge Red")
    app.until(lambda: meanwhile(app, red.poll, False) and red.parts["notices"], "the nudge")
    assert "the table is ready" in red.parts["notices"][0]["text"]


def test_a_take_back_that_the_table_refuses_is_told(app, red_on_a_phone):
    red = red_on_a_phone
    act(app, red, do="pass")
    act(app, red, do="look")
    meanwhile(app, red.send, {"do": "take_back", "prompt": red.parts["table"]["prompt"]})
    app.press("answer:1")
    app.until(lambda: meanwhile(app, red.poll, False) and red.parts["notices"], "the answer")
    assert "said no" in red.parts["notices"][0]["text"] and app.state.waiting == (1,)


def test_the_first_phone_at_a_new_score_pad_gets_the_result(app):
    app.window.play(
        ScorePadTable(SCORE_PAD, ScorePad.blank(rulebook.standard("twinkle"), (Player("Green"),)))
    )
    app.window.visit(routes.PlayOnPhones())
    red = join(app, scan(app), "Red")
    app.press("go on")
    assert phase(app, red, "playing")
    app.window.open_game.ask(Finish)
    app.until(
        lambda: meanwhile(app, red.poll, False) and red.parts["table"]["screen"] == "results", "the result"
    )


def test_an_undo_that_is_refused_is_told_at_the_laptop(app, monkeypatch):
    def refuse(*_):
        raise Refused("out_of_turn", "A later move rests on it.")

    app.press("new:universe", "start")
    app.client.ask(app.client.of(0), PlayRequest, Pass(0))
    monkeypatch.setattr(Table, "withdraw", refuse)
    app.press("undo")
    assert "A later move" in app.screen.question[0]
