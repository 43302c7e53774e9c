"""The dice in the window."""

import pytest
from PySide6.QtCore import QEvent, QObject

from cosmos_gui.art.dice import COLOURS
from cosmos_gui.art.solids import throws
from cosmos_gui.ui.memory.settings import Settings
from cosmos_gui.ui.play.tumble import TumblingDice
from cosmos_gui.universe.engine.moves import Draw, Stamp


def tumbling(app):
    return [dice for dice in app.screen.findChildren(TumblingDice) if dice.isVisible()]


@pytest.fixture
def rolled(app, seat):
    """Presses Roll, with Motion on or off."""

    def roll(motion=True):
        seat("universe", "Red", fixed_length=True).play(Draw(0, "star", stamp=Stamp((35, 35))))
        app.window.choose(Settings.motion, motion)
        app.window.lasting = lambda milliseconds: milliseconds * 1000 * motion  # Only the test moves it on.
        app.press("roll")
        return tumbling(app)

    return roll


def test_dice_land_in_their_colours_and_become_the_cards_and_then_nothing_repaints(app, rolled):
    (dice,) = rolled()
    assert {die.die: die.face for die in dice.tumble.dice} == app.state.roll.dice
    dice.tween.setCurrentTime(round(dice.tween.duration() * throws.LANDED))
    assert app.part("option:star").graphicsEffect().opacity() == 0
    x, y, *_ = throws.pose(1, throws.LANDED, dice.tumble.mirrored)
    middle = dice.rect().center()
    seen = (
        app.screen.grab().toImage().pixelColor(middle.x() + round(x * 104) - 28, middle.y() + round(y * 104))
    )
    assert abs(seen.hue() - type(seen)(COLOURS["green"][0]).hue()) < 12
    dice.tween.setCurrentTime(dice.tween.duration())
    assert not tumbling(app) and app.part("option:star").graphicsEffect() is None

    class Painted(QObject):
        count = 0

        def eventFilter(self, watched, event):
            self.count += event.type() == QEvent.Type.Paint
            return False

    app.rest(0.3)
    app.screen.installEventFilter(painted := Painted())
    app.rest(0.2)
    assert painted.count == 0


def test_a_press_ends_the_tumble_and_is_still_obeyed(app, rolled):
    assert rolled()
    app.press("option:blue")
    assert not tumbling(app) and app.part("option:blue").isChecked()


def test_with_motion_off_the_cards_are_there_at_once(app, rolled):
    assert not rolled(motion=False) and app.part("option:star").graphicsEffect() is None


def test_twinkles_dice_fly_to_the_tray(app, seat):
    seat("twinkle", "Red")
    app.press("red d12", "blue d10", "green d4")
    app.window.choose(Settings.motion, True)
    app.window.lasting = lambda milliseconds: milliseconds * 1000
    app.press("roll")
    (dice,) = tumbling(app)
    assert {die.die: die.face for die in dice.tumble.dice} == app.state.rolled
    assert all(app.part(f"tray:{place}").graphicsEffect() for place in range(3))
