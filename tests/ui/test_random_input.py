"""Seeded, senseless input. pytest-qt fails a test on any exception or Qt warning that it causes."""

import os
import random

import pytest
from PySide6.QtCore import QPointF, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMenu

from cosmos_gui.core.game import Player
from cosmos_gui.table import record
from cosmos_gui.table.record import Setup
from cosmos_gui.ui.memory.settings import Settings
from cosmos_gui.ui.play.game_page import PlayPage
from cosmos_gui.ui.widgets.tile import Tile
from tests.ui.hands import Kind, loop

STEPS = int(os.environ.get("COSMOS_RANDOM_STEPS", 120))
OUTSIDE = ("print", "pdf", "svg", "png", "copy", "open", "folder", "delete", "home", "skip guide")
KEYS = [
    *"1234560+-.,rbkn ",
    *(
        getattr(Qt.Key, f"Key_{name}")
        for name in ("Left", "Up", "Right", "Tab", "Return", "Escape", "Delete")
    ),
]
STARTS = {
    "curtain": lambda app, seat: seat(
        "universe", "Red", Player("Blue", young=True), Player("Green", paper=True), vote=True, rounds=3
    ),
    "open": lambda app, seat: seat(
        "universe", "Red", Player("Vega", "easy"), "Blue", setup=Setup(3, open_table=True, real_dice=True)
    ),
    "solo": lambda app, seat: seat("universe", "Red", rounds=6),
    "twinkle": lambda app, seat: seat("twinkle", "Red", Player("Vega", "easy"), "Blue"),
    "pad": lambda app, seat: app.press("score pad"),
    "rules": lambda app, seat: app.choose("more", "House rules"),
}


def fumble(app, chance):
    def anywhere():
        return app.window.stage.mapToGlobal(QPointF(chance.uniform(0, 1280), chance.uniform(60, 680)))

    tiles = [
        t
        for t in app.screen.findChildren(Tile)
        if t.isVisible() and t.isEnabled() and t.objectName() not in OUTSIDE
    ]
    tile = chance.choice([t for t in tiles if t.press] if chance.random() < 0.8 else tiles)
    at, roll = tile.mapToGlobal(QPointF(tile.rect().center())), chance.random()
    if roll < 0.45:
        app.stroke([at])
    elif roll < 0.6:
        app.stroke([at, anywhere(), anywhere()])
    elif roll < 0.75 and "canvas" in app.screen.parts:
        middle = app.middle("canvas") + QPointF(chance.uniform(-150, 150), chance.uniform(-150, 150))
        app.send(app.part("canvas"), Kind.MouseMove, middle, False)
        app.stroke(
            [middle + QPointF(*point) for point in loop(0, 0, chance.uniform(0, 110), chance.uniform(0, 2))]
        )
    elif roll < 0.85 and isinstance(app.screen, PlayPage) and not app.screen.question:
        state = app.state
        if (
            state.waiting
            and getattr(state, "phase", "draw") == "draw"
            and not state.players[state.waiting[0]].paper
        ):
            app.table.play(app.table.thinker(state.waiting[0], "easy")().choice)
    elif focus := app.window.focusWidget():
        key = chance.choice(KEYS)
        if focus.objectName() not in OUTSIDE and not (
            key == Qt.Key.Key_Return and "print" in app.screen.parts
        ):
            QTest.keyClick(focus, key)
    if isinstance(menu := QApplication.activePopupWidget(), QMenu):
        assert menu.actions(), "An empty menu opened."
        if harmless := [action for action in menu.actions() if "folder" not in action.text()]:
            at = menu.actionGeometry(chance.choice(harmless)).center()
            QTest.mouseClick(menu, Qt.MouseButton.LeftButton, pos=at)
        menu.close()
    app.rest()


@pytest.mark.parametrize("start", STARTS)
def test_nothing_breaks_and_the_file_keeps_up(app, seat, start):
    app.window.choose(Settings.coach, True)
    app.window.choose(Settings.motion, True)
    STARTS[start](app, seat)
    chance = random.Random(f"{start}{os.environ.get('COSMOS_RANDOM_SEED', '')}")
    for _ in range(STEPS):
        fumble(app, chance)
    saver = app.window.saver
    assert app.screen.isVisible() and app.screen.parts
    assert not (saver and saver.path) or record.read(saver.path) == saver.table.record
