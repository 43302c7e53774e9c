"""One measurement in a process of its own: `bare` or `cosmos`, then what to measure."""

import json
import os
import random
import sys
import time
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QEvent, QEventLoop, QObject, QPoint, QPointF, QRectF, Qt, QTimer
from PySide6.QtGui import QImage, QMouseEvent, QPainter, QPen
from PySide6.QtWidgets import QApplication, QWidget

PRESS, MOVE, RELEASE = QEvent.Type.MouseButtonPress, QEvent.Type.MouseMove, QEvent.Type.MouseButtonRelease


class Bare(QWidget):
    """The baseline: each new segment goes into a picture, and only its box is repainted."""

    def __init__(self):
        super().__init__()
        self.resize(1280, 720)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.picture = QImage(self.size(), QImage.Format.Format_RGB32)
        self.picture.fill("white")
        self.pen = QPen(Qt.GlobalColor.black, 4, c=Qt.PenCapStyle.RoundCap)

    def mousePressEvent(self, event):
        self.tip = event.position()

    def mouseMoveEvent(self, event):
        with QPainter(self.picture) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(self.pen)
            painter.drawLine(self.tip, event.position())
        self.update(QRectF(self.tip, event.position()).normalized().adjusted(-4, -4, 4, 4).toAlignedRect())
        self.tip = event.position()

    def paintEvent(self, event):
        with QPainter(self) as painter:
            painter.drawImage(0, 0, self.picture)


def report(**figures):
    status = dict(line.split(":") for line in Path("/proc/self/status").read_text().splitlines()[1:])
    print(json.dumps(figures | {"memory": int(status["VmHWM"].split()[0]) / 1024}), flush=True)
    os._exit(0)


def wait(milliseconds):
    loop = QEventLoop()
    QTimer.singleShot(milliseconds, loop.quit)
    loop.exec()


def send(widget, kind, x, y):
    left, none, at = Qt.MouseButton.LeftButton, Qt.MouseButton.NoButton, QPointF(x, y)
    buttons = (none if kind == MOVE else left, none if kind == RELEASE else left)
    QApplication.sendEvent(
        widget, QMouseEvent(kind, at, widget.mapToGlobal(at), *buttons, Qt.KeyboardModifier.NoModifier)
    )


def pixel(widget, x, y):
    """As the X server has it."""
    at = widget.mapToGlobal(QPoint(x, y))
    return widget.screen().grabWindow(0, at.x(), at.y(), 1, 1).toImage().pixel(0, 0)


def ink(widget, points, wanted=lambda: True, left=0, top=60):
    """Milliseconds from each move to its pixel, along a line that winds to and fro."""
    places = [
        (left + 70 + 6 * (n % 80 if n // 80 % 2 == 0 else 79 - n % 80), top + 18 * (n // 80))
        for n in range(points)
    ]
    send(widget, PRESS, *places[0])
    times, inked = [], None
    for x, y in places[1:]:
        if not wanted():
            break
        before, started = pixel(widget, x, y), time.perf_counter()
        send(widget, MOVE, x, y)
        QApplication.processEvents()
        if before == inked:  # Over a line of the same colour there is nothing to wait for.
            continue
        while (inked := pixel(widget, x, y)) == before:
            assert time.perf_counter() < started + 5, "the ink never showed"
            QApplication.processEvents()
        times.append(1000 * (time.perf_counter() - started))
    return times


def opened(path):
    from cosmos_gui.ui.app.application import Application
    from cosmos_gui.ui.app.robot import Robot
    from cosmos_gui.ui.app.window import Window

    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    Application(["cosmos"])
    robot = Robot(Window())
    robot.window.show()
    robot.window.open_file(Path(path))
    robot.rest()
    wait(1200)
    return robot


def stall(robot, points):
    """The longest that the window goes without answering, from a dense scribble's end to its verdict."""
    canvas, chance = robot.part("canvas"), random.Random(1)
    send(canvas, PRESS, 320, 300)
    for _ in range(points):
        send(canvas, MOVE, chance.uniform(280, 370), chance.uniform(255, 345))
    started = time.perf_counter()
    send(canvas, RELEASE, 320, 300)
    longest, settling = 0, 50
    while settling:
        QApplication.processEvents()
        longest = max(longest, time.perf_counter() - started)
        settling -= canvas.hand.seen is not None
        started = time.perf_counter()
        time.sleep(0.002)
    robot.press("undo")
    return 1000 * longest


def play(robot):
    canvas, frames = robot.part("canvas"), []
    robot.press("tool:drag")
    for option in canvas.hand.view.offers:
        robot.press(f"option:{option}")
        wait(500)
        send(canvas, PRESS, 100, 100)
        for step in range(100):
            started = time.perf_counter()
            send(canvas, MOVE, 100 + 4.4 * step, 100 + 4 * step)
            QApplication.processEvents()
            pixel(canvas, 0, 0)
            frames.append(1000 * (time.perf_counter() - started))
        send(canvas, RELEASE, 540, 500)
        robot.press("undo")
    robot.press("tool:sketch", "option:star")
    wait(500)
    stalls = {"stall": stall(robot, 2000), "long stall": stall(robot, 19000)}
    wait(1500)

    class Watch(QObject):
        repaints = 0

        def eventFilter(self, watched, event):
            self.repaints += event.type() == QEvent.Type.Paint
            return False

    watch, cpu = Watch(), time.process_time()
    QApplication.instance().installEventFilter(watch)
    wait(3000)
    report(drag=frames, repaints=watch.repaints, cpu=1000 * (time.process_time() - cpu), **stalls)


def longest_stall(action, done):
    """Milliseconds for which the window does not answer, from an action until its result shows."""
    started, longest = time.perf_counter(), 0
    action()
    while True:
        QApplication.processEvents()
        longest = max(longest, time.perf_counter() - started)
        if done():
            return 1000 * longest
        started = time.perf_counter()
        time.sleep(0.002)


def studio(robot):
    from cosmos_gui.present.studio.commands import ChooseColour

    robot.until(lambda: "studio" in robot.screen.parts)

    def done():
        return robot.screen.idle and robot.part("painting").up_to_date

    def tap(x, y):
        send(surface, PRESS, x, y)
        send(surface, RELEASE, x, y)

    stalls = {"opening the studio": longest_stall(robot.part("studio").click, done)}
    surface, figures, ends = robot.part("painting"), {}, []
    left = round(surface.frame.dx()) - 50
    spots = ((y, surface.frame.inverted()[0].map(QPointF(left + 70, y))) for y in range(60, 500, 6))
    # A stroke that began on an object would stay inside it.
    top = next(y for y, at in spots if not surface.subject.ground.thing_at((at.x(), at.y())))
    robot.screen.do(ChooseColour("#00ff00"))  # Unlike any that is there.
    for tool in ("pen", "pencil", "glow", "stardust"):
        robot.press(f"paint:{tool}")
        robot.until(done)
        figures[tool] = ink(surface, 401, left=left, top=top)[10:]
        ends.append(longest_stall(surface.pointer.lift, done))
        stalls["undo"] = max(longest_stall(robot.screen.undo, done), stalls.get("undo", 0))
    stalls["the end of a stroke"] = max(ends)
    for tool in ("fill", "eraser"):
        robot.press(f"paint:{tool}")
        stalls[f"the {tool}"] = longest_stall(lambda: tap(left + 300, 300), done)
    stalls["zooming"] = longest_stall(lambda: surface.zoom(2), done)
    report(brushes=figures, stalls=stalls)


def report_first_paint(kind):
    paint = kind.paintEvent

    def painted(self, event):
        paint(self, event)
        QTimer.singleShot(0, lambda: report(painted=time.time()))

    kind.paintEvent = painted


def bare(what):
    if what == "launch":
        report_first_paint(Bare)
    app, window = QApplication([]), Bare()
    window.show()
    if what == "launch":
        app.exec()
    wait(500)
    times = ink(window, 2101)
    report(early=times[10:110], late=times[2000:])


def cosmos(what, path=None):
    if what == "launch":
        from cosmos_gui import cli
        from cosmos_gui.ui.library.home import Home

        report_first_paint(Home)
        cli.main([])
    robot = opened(path)
    if what == "memory":
        robot.until(lambda: "history" in robot.screen.parts)
        for page in ("history", "poster"):
            robot.press(page)
            wait(500)
            robot.press("back")
        report()
    if what == "studio":
        studio(robot)
    if what == "play":
        play(robot)
    robot.press("option:star")
    wait(500)
    canvas = robot.part("canvas")
    times = ink(canvas, 2101)
    canvas.pointer.lift()
    robot.press("undo")
    wait(800)
    canvas.hand.turn = replace(canvas.hand.turn, prospects={})
    canvas.hand.look_for_room()
    report(
        early=times[10:110], late=times[2000:], busy=ink(canvas, 2101, lambda: len(canvas.hand.prospects) < 4)
    )


if __name__ == "__main__":
    {"bare": bare, "cosmos": cosmos}[sys.argv[1]](*sys.argv[2:])
