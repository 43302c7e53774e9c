"""Plays the app through input events, for the self-test, the tests and the screenshots."""

import random
import time
from collections.abc import Callable, Iterable
from typing import Any

from PySide6.QtCore import QEvent, QPointF, Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMenu, QWidget

from cosmos_gui.core.game import Move, Throw
from cosmos_gui.ink.strokes import Point
from cosmos_gui.twinkle.engine.layout import bud
from cosmos_gui.twinkle.engine.moves import Place
from cosmos_gui.ui.app.opening import Opening
from cosmos_gui.ui.app.window import Window
from cosmos_gui.ui.library.home import Home
from cosmos_gui.ui.play.open_game import LaptopClient
from cosmos_gui.ui.widgets.image_cache import IMAGE_CACHE
from cosmos_gui.universe.engine.moves import Draw

_PATIENCE = 20


class Stuck(Exception):
    """The app did not do what a player would expect."""


class Robot:
    def __init__(self, window: Window) -> None:
        self.window = window

    @property
    def screen(self) -> Any:
        return self.window.screen_now

    @property
    def client(self) -> LaptopClient[Any]:
        assert isinstance(self.window.open_game, LaptopClient)
        return self.window.open_game

    @property
    def state(self) -> Any:
        assert self.window.open_game
        return self.window.open_game.shown.state

    def choice(self, seat: int) -> Move | Throw:
        """What a bot would do in a person's place."""
        state = self.client.of(seat).state
        return self.client.game.advise(state, seat, "medium", random.Random(state.throw * 7 + seat)).choice

    def until(self, happened: Callable[[], object], what: str = "") -> None:
        deadline = time.monotonic() + _PATIENCE
        while not happened():
            if time.monotonic() > deadline:
                raise Stuck(
                    f"waited in vain for {what or happened}; the screen has {list(self.screen.parts)}"
                )
            self.rest(0.003)

    def rest(self, seconds: float = 0) -> None:
        deadline = time.monotonic() + seconds
        while True:
            QApplication.processEvents()
            QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
            opening = isinstance(self.screen, Opening) or (
                isinstance(self.screen, Home) and self.screen.continuing
            )
            if time.monotonic() >= deadline and not (opening or IMAGE_CACHE.busy):
                return
            if time.monotonic() > deadline + 3 * _PATIENCE:
                raise Stuck(f"{self.screen} never opened the game")
            time.sleep(0.002)  # Unlike QTest.qWait, this lets worker threads run.

    def part(self, key: str) -> Any:
        """A control of the screen by its key. 'graph/left' is a star of the graph."""
        self.until(lambda: key.split("/")[0] in self.screen.parts, key)
        found = self.screen
        for name in key.split("/"):
            found = found.parts[name]
        return found

    def middle(self, key: str) -> QPointF:
        part = self.part(key)
        return part.mapToGlobal(QPointF(part.width(), part.height()) / 2)

    def under(self, at: QPointF) -> QWidget:
        return self.window.childAt(self.window.mapFromGlobal(at).toPoint()) or self.window

    def send(self, target: QWidget, kind: QEvent.Type, at: QPointF, held: bool) -> None:
        left, none = Qt.MouseButton.LeftButton, Qt.MouseButton.NoButton
        button = none if kind == QEvent.Type.MouseMove else left
        event = QMouseEvent(
            kind, target.mapFromGlobal(at), at, button, left if held else none, Qt.KeyboardModifier.NoModifier
        )
        QApplication.sendEvent(target, event)

    def stroke(self, points: Iterable[QPointF]) -> None:
        """Press, move and release, on whatever lies under the first point."""
        first, *rest = points
        target = self.under(first)
        self.send(target, QEvent.Type.MouseButtonPress, first, True)
        for point in rest:
            self.send(target, QEvent.Type.MouseMove, point, True)
        self.send(target, QEvent.Type.MouseButtonRelease, [first, *rest][-1], False)
        self.rest()

    def press(self, *keys: str) -> None:
        for key in keys:
            at = self.middle(key)
            if self.under(at) is not self.part(key) or not self.part(key).isEnabled():
                raise Stuck(f"'{key}' is covered or disabled")
            self.stroke([at])

    def choose(self, key: str, text: str) -> None:
        """Pick from the menu that a button opens."""
        self.press(key)
        menu = next(menu for menu in self.screen.findChildren(QMenu) if menu.isVisible())
        action = next(action for action in menu.actions() if action.text().startswith(text))
        QTest.mouseClick(menu, Qt.MouseButton.LeftButton, pos=menu.actionGeometry(action).center())
        self.rest()

    def drag(self, key: str, to: Callable[[], QPointF]) -> None:
        """`to` is asked once the drag has begun, since the view may move."""
        start, target = self.middle(key), self.part(key)
        self.send(target, QEvent.Type.MouseButtonPress, start, True)
        self.send(
            target, QEvent.Type.MouseMove, self.window.mapToGlobal(QPointF(self.window.width() / 2, 30)), True
        )
        self.settle()
        self.send(target, QEvent.Type.MouseMove, to(), True)
        self.send(target, QEvent.Type.MouseButtonRelease, to(), False)
        self.rest()

    def settle(self) -> None:
        canvas = self.screen.parts.get("canvas")
        self.until(lambda: not (canvas and canvas.camera.moving), "the sheet to come to rest")

    def on_sheet(self, point: Point) -> QPointF:
        canvas = self.part("canvas")
        return canvas.mapToGlobal(canvas.camera.frame.map(QPointF(*point[:2])))

    def sketch(self, *strokes: Iterable[Point]) -> None:
        self.settle()
        for stroke in strokes:
            self.stroke([self.on_sheet(point) for point in stroke])

    def universe_turn(self, dragging: bool = False) -> None:
        """Whatever is due: lift the curtain and draw what a bot would, or roll."""
        parts = self.screen.parts
        if "go on" in parts:
            self.press("go on")
            return
        if self.state.phase == "roll":
            self.press("roll")
            return
        if "lift" in parts:
            self.press("lift")
        elif "canvas" not in parts:
            before = self.client.laptop
            self.until(lambda: self.client.laptop is not before, "a bot")
            return
        hand = self.screen.desk.hand
        move = self.choice(hand.seat)
        if isinstance(move, Draw):
            if dragging:
                at = hand.turn.holding(move).disc[0]
                self.drag(f"option:{move.option}", lambda: self.on_sheet(at))
            else:
                self.press(f"option:{move.option}", "whole")
                self.sketch(*(stroke for stroke in (*move.strokes, move.path) if stroke))
            self.until(lambda: hand.seen, "the verdict")
            if not hand.ready and not hand.draft.empty:
                self.press("mend")
                self.until(lambda: hand.ready or hand.note, "the wand")
        self.press("done" if hand.ready else "pass")
        if self.screen.question:
            self.press("answer:0")

    def twinkle_turn(self, dragging: bool = True) -> None:
        before = self.state
        if self.client.laptop.bots_to_move:
            self.press("hurry")
            self.until(lambda: self.state is not before, "a bot")
            return
        move = self.choice(before.seat)
        if isinstance(move, Throw):
            self.press(*move.dice, "roll")
        elif not isinstance(move, Place):
            self.press("pass")
        else:
            die = f"tray:{list(before.rolled).index(move.die)}" if before.rolled else move.die
            if dragging:
                self.drag(die, lambda: self.middle(f"graph/{bud(move.on)}"))
            else:
                self.press(die, f"graph/{bud(move.on)}")
        if self.state is before:
            raise Stuck(f"{move} was not played")
