"""Whole games by touch: three phones of three sizes, and one person at the laptop's own window."""

import os
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from cosmos_gui.cli.report import report
from cosmos_gui.twinkle.engine.moves import Place
from cosmos_gui.ui.app.window import Window
from cosmos_gui.ui.memory.settings import Settings
from cosmos_gui.ui.play.phones import Phones
from cosmos_gui.universe.engine.moves import Draw
from cosmos_gui.web.server.phone_server import PhoneServer
from tests.tools import play
from tests.ui.hands import Tester
from tests.web import browsers, fingers
from tests.web.fingers import button
from tests.web.tables import INSECURE_NAME, Network

PHONES = {"Red": (320, 568), "Blue": (390, 844), "Green": (1180, 820)}
LAPTOP = 3


class Evening:
    """The window needs this thread, so the browser gets one of its own."""

    def __init__(self):
        self.app = Tester(Window(Phones(partial(PhoneServer, address="127.0.0.1", port=0))))
        self.app.window.choose(Settings.motion, False)
        self.app.window.resize(1280, 720)
        self.app.window.show()
        self.pages, self.errors, self.network = [], [], None
        self._thread, self._starting = ThreadPoolExecutor(1), browsers.chromium()

    def on_phones(self, action, *arguments):
        outcome = self._thread.submit(action, *arguments)
        while not outcome.done():
            self.app.rest(0.01)
        return outcome.result()

    def begin(self, game, **options):
        try:
            browser = self.on_phones(self._starting.__enter__)
        except browsers.NoBrowser as missing:
            (pytest.fail if os.environ.get("CI") else pytest.skip)(f"The page needs a browser: {missing}")
        party = self.app.window.phones.party
        party.open()
        party.gather(len(PHONES))
        url = party.address("127.0.0.1")
        self.network = Network(urlsplit(url).port)
        url = url.replace(urlsplit(url).netloc, f"{INSECURE_NAME}:{self.network.port}")

        def join(name, size):
            self.pages.append(page := browsers.handset(browser, *size, device_scale_factor=1))
            page.on("pageerror", lambda error: self.errors.append(error.stack))
            browsers.join(page, url, name)

        for name, size in PHONES.items():
            self.on_phones(join, name, size)
        self.app.window.play(play.table(game, 4, **options))
        assert self.app.client.seats == [LAPTOP]

    def assert_phones_and_file_agree(self):
        saved = report(self.app.window.saver.path)
        totals = [str(player["total"]) for player in saved["players"]]

        def read(page):
            button(page, "Count the scores").tap()
            button(page, "Skip the counting").tap()
            expect(page.get_by_role("row", name="Total").get_by_role("cell")).to_have_text(totals)

        assert saved["over"] and "0" not in totals
        for page in self.pages:
            self.on_phones(read, page)
        assert not self.errors

    def close(self):
        self.on_phones(self._starting.__exit__, None, None, None)
        self._thread.shutdown()
        if self.network:
            self.network.close()
        self.app.window.close()
        self.app.window.deleteLater()


@pytest.fixture
def evening(qapp):
    opened = Evening()
    yield opened
    opened.close()


def test_dice_with_the_universe(evening):
    evening.begin("universe", rounds=6, fixed_length=True)
    app = evening.app
    while not app.state.over:
        state = app.state
        if state.phase == "roll" and state.roller != LAPTOP:
            evening.on_phones(lambda page: button(page, "Roll").tap(), evening.pages[state.roller])
            app.until(lambda: app.state.phase == "draw", "the roll")
        elif state.phase == "roll" or LAPTOP in state.waiting:
            app.universe_turn()
        else:
            seat = state.waiting[0]
            evening.on_phones(fingers.play_universe_turn, evening.pages[seat], state.round + seat)
            assert seat not in app.state.waiting
    drawn = [
        move for move in app.table.moves if isinstance(move, Draw) and move.strokes and move.player != LAPTOP
    ]
    assert len(drawn) >= 15 and {move.option for move in drawn} == {"star", "planet", "blue", "red"}
    evening.assert_phones_and_file_agree()


def test_twinkle(evening):
    evening.begin("twinkle")
    app = evening.app
    while not (state := app.state).over:
        if state.seat == LAPTOP:
            app.twinkle_turn()
        else:
            evening.on_phones(fingers.play_twinkle_turn, evening.pages[state.seat], state.round % 2 == 0)
            app.until(lambda state=state: app.state.turn != state.turn or app.state.over, "the next turn")
    assert sum(isinstance(move, Place) for move in app.table.moves) >= 20
    evening.assert_phones_and_file_agree()
