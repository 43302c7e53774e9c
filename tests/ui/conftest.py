import pytest
from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication

from cosmos_gui.core.game import Player
from cosmos_gui.sound.speaker import SPEAKER
from cosmos_gui.table import rulebook
from cosmos_gui.table.games import GAMES
from cosmos_gui.table.record import Setup
from cosmos_gui.table.table import Table
from cosmos_gui.ui.app.window import Window
from cosmos_gui.ui.input import gestures
from cosmos_gui.ui.memory.settings import Settings
from cosmos_gui.universe.engine.moves import Draw, Roll, Stamp
from tests.tools.play import chosen
from tests.ui.hands import Clock, Tester


@pytest.fixture
def launch(qtbot):
    """Opens a window, as often as a test asks."""
    windows = []

    def opened():
        window = Window()
        windows.append(window)
        window.choose(Settings.motion, False)
        window.resize(1280, 720)
        window.show()
        window.activateWindow()
        qtbot.waitUntil(lambda: window.isActiveWindow() and window.catalogue.surveyed, timeout=20_000)
        window.screen_now.refresh()
        return Tester(window)

    yield opened
    for window in windows:
        if window.host:
            window.host.close()
        window.hide()
        window.deleteLater()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


@pytest.fixture
def app(launch):
    return launch()


@pytest.fixture
def clock(monkeypatch):
    clock = Clock()
    monkeypatch.setattr(gestures, "_clock", clock)
    return clock


@pytest.fixture
def seat(app):
    """Opens a new game for these players, and returns its table."""

    def seated(game, *players, setup=None, **options):
        players = [Player(p) if isinstance(p, str) else p for p in players]
        table = Table.new(
            GAMES[game], rulebook.standard(game), players, setup or Setup(7), chosen(game, **options)
        )
        app.window.play(table)
        return app.table

    return seated


@pytest.fixture
def turn(app, seat):
    """A solo turn with a star at (35, 35). On offer: a star in 2, a planet, blue in 1, a belt in 4."""

    def begun(blue=3, player="Red"):
        table = seat("universe", player, fixed_length=True)
        table.play(Draw(0, "star", stamp=Stamp((35, 35))))
        table.play(Roll(2, 1, (blue, 1), (2, 4)))
        app.rest()
        return app.hand

    return begun


@pytest.fixture(autouse=True)
def heard(monkeypatch):
    """The laptop's sounds, each with its volume. No test makes a noise."""
    sounds = []
    monkeypatch.setattr(SPEAKER, "play", lambda *sound: sounds.append(sound))
    return sounds
