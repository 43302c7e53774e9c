"""Games with far too much ink: the window must never stall on them, nor outlive its closing."""

import json
import os
import subprocess
import sys
import time
from pathlib import Path

SIZES = (100_000, 770_000)


def write(path, points):
    """Six players' 30 rounds, each drawing gone over again and again by a trembling pen."""
    import numpy as np
    from msgspec.structs import replace

    from cosmos_gui.core.game import Throw
    from cosmos_gui.ink.strokes import as_stroke, resampled, xy
    from cosmos_gui.table import record
    from cosmos_gui.universe.engine.moves import Draw
    from tests.benchmark.sheets import classic

    table, chance, left = classic(6, 2), np.random.default_rng(1), points

    def traced(stroke, count):
        laps = np.vstack([xy(stroke)[:: -1 if lap % 2 else 1] for lap in range(1 + count // 150)])
        ink = resampled(laps, count) + chance.uniform(-0.07, 0.07, (count, 2))
        return as_stroke(np.column_stack([ink, 0.5 + 0.3 * np.sin(np.arange(count) / 25)]))

    while table.state.round < 29 or table.state.waiting:
        if not table.state.waiting:
            table.play(Throw(table.game.common_dice))
            continue
        move = table.thinker(table.state.waiting[0], "medium")().choice
        if isinstance(move, Draw) and move.strokes and left > 0:
            each = max(min(points // 110, left) // len(move.strokes), 2)
            dense = replace(move, strokes=tuple(traced(s, each) if len(s) > 1 else s for s in move.strokes))
            move = move if table.state.check(dense) else dense
        left -= move.ink_points
        table.play(move)
    path.write_bytes(record.encode(table.record))
    return points - left


def stalls(path):
    """In a process of its own: the longest gap between two beats of a timer, at each step."""
    from PySide6.QtCore import QTimer

    from cosmos_gui.ui.app.application import Application
    from cosmos_gui.ui.app.robot import Robot
    from cosmos_gui.ui.app.window import Window
    from tests.benchmark.windows import report, wait

    Application(["cosmos"])
    robot, longest, bars, last = Robot(Window()), {}, set(), [0.0, "start"]
    robot.window.show()
    wait(2000)

    def beat():
        now = time.perf_counter()
        longest[last[1]], last[0] = max(longest.get(last[1], 0), 1000 * (now - last[0])), now
        if bar := robot.screen.parts.get("progress"):
            bars.add(bar.text())

    timer = QTimer(interval=2)
    timer.timeout.connect(beat)
    timer.start()
    steps = {
        "open": lambda: robot.window.open_file(Path(path)) or robot.rest(),
        "history": lambda: robot.choose("more", "History") or wait(1500) or robot.press("back"),
        "undo": lambda: robot.press("undo", "answer:0"),
        "draw": lambda: robot.press("lift"),
        "move": lambda: robot.choose("more", "Skip"),
        "end": lambda: robot.choose("more", "End the game") or robot.press("answer:0", "go on"),
        "finale": lambda: wait(4000) or robot.press("skip"),
        "poster": lambda: robot.press("poster"),
    }
    for last[1], step in steps.items():
        last[0] = time.perf_counter()
        step()
        wait(3000)
    report(stalls=longest, bars=len(bars))


def closing(*arguments):
    """In a process of its own: the real command, whose window closes while the game is being read."""
    from PySide6.QtCore import QTimer

    from cosmos_gui import cli
    from cosmos_gui.ui.app.window import Window

    show = Window.show

    def shown(window):
        show(window)
        QTimer.singleShot(2500, lambda: (print(time.time(), flush=True), window.close()))

    Window.show = shown
    cli.main(list(arguments))


def _child(home, *arguments):
    """It has ended only when its own children have let go of its output too."""
    command = [sys.executable, "-m", "tests.benchmark.heavy", *map(str, arguments)]
    environment = os.environ | {"COSMOS_HOME": str(home), "OPENBLAS_NUM_THREADS": "1"}
    return json.loads(subprocess.run(command, check=True, stdout=subprocess.PIPE, env=environment).stdout)


def measure(folder):
    for size in SIZES:
        home = folder / f"heavy {size}"
        (home / "games").mkdir(parents=True)
        game = f"a game of {write(path := home / 'games' / 'heavy.cosmos', size):,} points"
        gone = max(-_child(home, "closing", *arguments) + time.time() for arguments in ((), (path,)))
        yield f"{game}: from closing until the process is gone (ms)", 1000, 1000 * gone, 1
        run = _child(folder / f"empty {size}", "stalls", path)
        step = max(run["stalls"], key=run["stalls"].get)
        yield f"{game}: longest stall, at '{step}' (ms)", 100, run["stalls"][step], 1
        yield f"{game}: openings with no moving progress bar", 1, int(run["bars"] < 2), 0


if __name__ == "__main__":
    {"stalls": stalls, "closing": closing}[sys.argv[1]](*sys.argv[2:])
