"""The frames of each moment in the window, and what the living screen costs. Each size has a process."""

import json
import statistics
import subprocess
import sys
import time

from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QApplication

from tests.benchmark.phones import ninety_fifth
from tests.benchmark.windows import pixel, report, wait

SIZES = {(1280, 720): 1000 / 60, (1920, 1080): 1000 / 30}
RUNS = 3
WATCHED = 4000  # Milliseconds.


class _Repaints(QObject):
    count = 0

    def eventFilter(self, watched, event):
        self.count += event.type() == QEvent.Type.UpdateRequest
        return False


def frames(window, seconds):
    """Milliseconds for each turn of the event loop that repaints, until the X server has the picture."""
    repaints, times, until = _Repaints(), [], time.perf_counter() + seconds
    window.installEventFilter(repaints)
    while (started := time.perf_counter()) < until:
        before = repaints.count
        QApplication.processEvents()
        if repaints.count > before:
            pixel(window, 0, 0)
            times.append(1000 * (time.perf_counter() - started))
        time.sleep(0.001)
    window.removeEventFilter(repaints)
    assert len(times) > 10, "nothing moved"
    return ninety_fifth(times)


def busy():
    started = time.process_time()
    wait(WATCHED)
    return 1000 * (time.process_time() - started)


def watch(width, height):
    from cosmos_gui.core.game import Throw
    from cosmos_gui.table.record import Setup
    from cosmos_gui.ui.app.application import Application
    from cosmos_gui.ui.app.robot import Robot
    from cosmos_gui.ui.app.window import Window
    from cosmos_gui.ui.memory.settings import Settings
    from cosmos_gui.ui.play import routes
    from tests.tools.tours import SHORT, played
    from tests.ui.hands import Backstage

    Application(["cosmos"])
    robot, found, cpu = Robot(window := Window()), {}, {}
    window.choose(Settings.motion, True)
    window.resize(width, height)
    window.show()

    def open_before(game, wanted, **options):
        """A bots' game, taken back to just before the first move after which `wanted` is true."""
        table = played(game, SHORT, 99, Setup(12), **options)
        index = next(at for at, pair in enumerate(zip(table.states, table.states[1:])) if wanted(*pair))
        move = table.moves[index]
        table.go_back(index, noted=False)
        window.play(table)
        robot.rest(1)
        return lambda: Backstage(window.host).play(move)

    def won(state):
        return sum(state.score(seat).points.get("objectives", 0) for seat in state.seats)

    open_before("universe", lambda old, new: new.round > 9 and new.phase == "roll" and won(new) > won(old))()
    found["the reveal, with an objective won"] = frames(window, 3)
    wait(2000)
    cpu["in view"] = busy()
    window.visit(routes.About())
    wait(1000)
    cpu["hidden"] = busy()
    window.back()
    wait(500)
    Backstage(window.host).play(Throw(robot.client.game.common_dice))
    found["six dice"] = frames(window, 1.5)
    open_before("universe", lambda old, new: new.over)()
    robot.press("go on")
    found["the finale"] = frames(window, 16)

    def twinkles(state):
        return len(list(state.skies[0].twinkles()))

    open_before("twinkle", lambda old, new: new.round > 3 and twinkles(new) > twinkles(old))()
    found["a twinkle"] = frames(window, 1)
    window.choose(Settings.motion, False)
    open_before("universe", lambda old, new: new.round > 9 and new.phase == "roll")()
    wait(3000)
    cpu["with Motion off"] = busy()
    report(frames=found, cpu=cpu)


def measure(folder):
    for (width, height), frame in SIZES.items():
        command = [sys.executable, "-m", __name__, str(width), str(height)]
        runs = [json.loads(subprocess.check_output(command)) for _ in range(RUNS)]
        for moment in runs[0]["frames"]:
            figure = statistics.median(run["frames"][moment] for run in runs)
            yield f"{width}×{height}: a frame of {moment}, 95th percentile (ms)", frame, figure, 1
        for how in runs[0]["cpu"]:
            figure = statistics.median(run["cpu"][how] for run in runs)
            most = 0.2 if how == "in view" else 0.002
            yield f"{width}×{height}: the living screen {how} (CPU ms in 4 s)", WATCHED, figure, most


if __name__ == "__main__":
    watch(*map(int, sys.argv[1:]))
