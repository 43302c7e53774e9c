"""A mouse, a pen, fingers and a keyboard, as the events that Qt would send to the window."""

import math

from PySide6.QtCore import QEvent, QPointF, Qt
from PySide6.QtGui import QEnterEvent, QInputDevice, QMouseEvent, QPointingDevice, QTabletEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from cosmos_gui.host.game.score_pad import ScorePadHost
from cosmos_gui.ui.app.robot import Robot

Kind, Button = QEvent.Type, Qt.MouseButton
PLAIN = Qt.KeyboardModifier.NoModifier
_DEVICES = {}


def device(sort):
    if sort not in _DEVICES:
        kind = QInputDevice.DeviceType.TouchScreen if sort == "Finger" else QInputDevice.DeviceType.Stylus
        senses = QInputDevice.Capability.Position | QInputDevice.Capability.Pressure
        _DEVICES[sort] = QPointingDevice(
            sort, 90 + len(_DEVICES), kind, getattr(QPointingDevice.PointerType, sort), senses, 1, 3
        )
    return _DEVICES[sort]


def tablet(target, kind, at, pressure=0.5, button=None, buttons=None, sort="Pen", tilt=0):
    """Returns whether the event was accepted. `at` is on the screen."""
    button = (Button.NoButton if kind == Kind.TabletMove else Button.LeftButton) if button is None else button
    buttons = (
        (Button.NoButton if kind == Kind.TabletRelease else Button.LeftButton) if buttons is None else buttons
    )
    window = target.window().windowHandle()
    event = QTabletEvent(
        kind, device(sort), window.mapFromGlobal(at), at, pressure, tilt, 0, 0, 0, 0, PLAIN, button, buttons
    )
    event.setAccepted(False)
    QApplication.sendEvent(window, event)
    return event.isAccepted()


def mouse(target, kind, at, button=Button.LeftButton, buttons=Button.LeftButton, sort=None):
    source, window = (
        device(sort) if sort else QPointingDevice.primaryPointingDevice(),
        target.window().windowHandle(),
    )
    button = Button.NoButton if kind == Kind.MouseMove else button
    QApplication.sendEvent(
        window, QMouseEvent(kind, window.mapFromGlobal(at), at, button, buttons, PLAIN, source)
    )


def loop(x, y, radius, turns=1.0, wobble=0.0):
    angles = [step / 40 * turns * math.tau for step in range(41)]
    return [
        (
            x + (radius + wobble * math.sin(5 * a)) * math.cos(a),
            y + (radius + wobble * math.sin(5 * a)) * math.sin(a),
        )
        for a in angles
    ]


def pentagram(x, y, radius=5.7):
    return [
        (x + radius * math.sin(n * 0.4 * math.tau), y - radius * math.cos(n * 0.4 * math.tau))
        for n in range(6)
    ]


class Clock:
    """Stands still until a test moves it on."""

    seconds = 100.0

    def __call__(self):
        return self.seconds


class Backstage:
    """The host's own table, on which a test may play anything, to set up a position."""

    def __init__(self, host):
        self._host = host

    def __getattr__(self, name):
        return getattr(self._host._table, name)

    def play(self, *choices):
        for choice in choices:
            self._host._play(choice)
            self._host._tell()


class Tester(Robot):
    __test__ = False

    @property
    def table(self):
        host = self.window.host
        return self.window.open_game if isinstance(host, ScorePadHost) else Backstage(host)

    @property
    def hand(self):
        return self.screen.desk.hand

    def send(self, target, kind, at, held):
        mouse(target, kind, at, buttons=Button.LeftButton if held else Button.NoButton)

    def said(self, key="prompt"):
        return self.part(key).text()

    def type(self, *keys, modifier=PLAIN):
        for key in keys:
            for each in key if isinstance(key, str) else [key]:
                QTest.keyClick(self.window.focusWidget(), each, modifier)
                self.rest()

    def fill(self, key, text):
        self.press(key)
        self.part(key).setFocus()
        self.part(key).selectAll()
        self.type(text, Qt.Key.Key_Tab)

    def tab_to(self, key):
        wanted = self.part(key)
        for _ in range(150):
            if wanted.hasFocus():
                return
            self.type(Qt.Key.Key_Tab)
        raise AssertionError(f"Tab never reaches {key}")

    def point_at(self, key):
        at = self.middle(key)
        QApplication.sendEvent(self.part(key), QEnterEvent(QPointF(), QPointF(), at))
        self.rest()

    def hover(self, point):
        self.send(self.part("canvas"), Kind.MouseMove, self.on_sheet(point), False)

    def paint(self, *strokes, sort="Pen"):
        """In the studio, by pen. Each point is in millimetres, and may have pressure and tilt from 0 to 1."""
        surface = self.part("painting")
        for stroke in strokes:
            points = [(*point, 0.5, 0)[:4] if len(point) == 2 else (*point, 0)[:4] for point in stroke]
            kinds = Kind.TabletPress, *[Kind.TabletMove] * (len(points) - 1), Kind.TabletRelease
            for kind, (x, y, pressure, tilt) in zip(kinds, (*points, (*points[-1][:2], 0, 0))):
                at = surface.mapToGlobal(surface.frame.map(QPointF(x, y)))
                tablet(surface, kind, at, pressure, sort=sort, tilt=30 + 30 * tilt)
        self.rest()

    def painting(self):
        """The studio's picture, once it is up to date."""
        surface = self.part("painting")
        self.until(lambda: surface.up_to_date, "the painting")
        return surface.grab().toImage()

    def play_to_the_end(self, turn):
        step = 0
        while not self.state.over:
            turn(step % 3 == 0)
            step += 1
        if "go on" in self.screen.parts:
            self.press("go on")
        self.part("total:0")

    @property
    def totals(self):
        return [int(self.said(f"total:{seat}")) for seat in range(len(self.state.players))]


class PenTester(Tester):
    """Everything by pen. As in Qt, a tablet event that nobody accepts comes again as a mouse event."""

    def send(self, target, kind, at, held):
        kinds = {
            Kind.MouseButtonPress: Kind.TabletPress,
            Kind.MouseMove: Kind.TabletMove,
            Kind.MouseButtonRelease: Kind.TabletRelease,
        }
        buttons = Button.LeftButton if held else Button.NoButton
        if not tablet(target, kinds[kind], at, 0.6 * held, buttons=buttons):
            mouse(target, kind, at, buttons=buttons, sort="Pen")


class KeyTester(Tester):
    """Everything by Tab and Enter."""

    def press(self, *keys):
        for key in keys:
            self.tab_to(key)
            self.type(Qt.Key.Key_Return)
