"""Launch and the library's first page, with 10,000 games against 10."""

import contextlib
import json
import os
import subprocess
import sys
import time

from tests.benchmark.pairs import middle_pair

RUNS = 15
FEW, MANY = 10, 10_000


def fill(home, count):
    """Copies of ten games. Each is read once, and the index is told that its copies hold the same."""
    from cosmos_gui.library import saved_files, summary
    from cosmos_gui.library.index import Index
    from cosmos_gui.table import record
    from tests.library.saves import FIXTURES, twinkle

    games = [record.encode(twinkle("Red", "Blue", deal=n, moves=n % 3 * 9 or None).record) for n in range(8)]
    games += [(FIXTURES / "universe.cosmos").read_bytes()] * 2
    (home / "games").mkdir(parents=True)
    for number in range(count):
        path = home / "games" / f"Game {number}.cosmos"
        path.write_bytes(games[number % FEW])
        os.utime(path, (1.7e9 + number,) * 2)
    before, os.environ["COSMOS_HOME"] = os.environ["COSMOS_HOME"], str(home)
    with contextlib.closing(Index()) as index:
        index.add(saved_files.survey().items())
        read = [summary.read(home / "games" / f"Game {number}.cosmos")[0] for number in range(FEW)]
        for entry in index.unread(count):
            index.note(entry, read[int(entry.path.stem.split()[1]) % FEW])
    os.environ["COSMOS_HOME"] = before


def child(home):
    started, command = time.time(), [sys.executable, "-m", "tests.benchmark.library"]
    done = subprocess.run(
        command, check=True, stdout=subprocess.PIPE, env=os.environ | {"COSMOS_HOME": str(home)}
    )
    run = json.loads(done.stdout)
    return run | {"launch": 1000 * (run["painted"] - started), "gone": 1000 * (time.time() - run["closed"])}


def measure(folder):
    homes = [folder / f"library of {count}" for count in (FEW, MANY)]
    for home, count in zip(homes, (FEW, MANY)):
        fill(home, count)
        child(home)  # Paints the thumbnails.

    def medians(runs, key):
        return middle_pair([[run[key] for run in pair] for pair in runs])

    def unindexed(home):
        (home / "library.sqlite").unlink()
        return child(home)

    warm = [[child(home) for home in homes] for _ in range(RUNS)]
    yield "launch, 10,000 games against 10 (ms)", *medians(warm, "launch"), 1.25
    yield "library's first page, 10,000 games against 10 (ms)", *medians(warm, "page"), 1.25
    cold = [[unindexed(home) for home in homes] for _ in range(7)]
    yield "launch with no index, 10,000 games against 10 (ms)", *medians(cold, "launch"), 1.25
    # Once, every file must be listed before anybody can say which are the latest.
    yield "launch to a full first page with no index, 10,000 against 10 (ms)", *medians(cold, "whole"), 2
    yield "longest stall while indexing 10,000 games (ms)", 100, max(run["stall"] for _, run in cold), 1
    yield "process gone after closing in mid-index (ms)", 1000, max(run["gone"] for _, run in cold), 1


def main():
    """Starts the real app, opens the library, and waits for every card in view."""
    started = time.perf_counter()
    from PySide6.QtCore import QTimer
    from PySide6.QtWidgets import QApplication

    from cosmos_gui import cli
    from cosmos_gui.ui.library.home import Home

    indexed = os.path.exists(f"{os.environ['COSMOS_HOME']}/library.sqlite")  # noqa: PTH110
    paint, figures = Home.paintEvent, {"stall": 0}

    def until(happened):
        while True:
            before = time.perf_counter()
            QApplication.processEvents()
            figures["stall"] = max(figures["stall"], 1000 * (time.perf_counter() - before))
            if happened():
                return
            assert before < started + 60
            time.sleep(0.001)

    def go(home):
        figures["painted"], window, catalogue = time.time(), home.window(), home.catalogue
        until(lambda: "recent:0" in home.parts and Home._engines_loaded)
        if indexed:
            until(lambda: catalogue.surveyed)
        ready = time.perf_counter()
        until(lambda: time.perf_counter() > ready + 0.1)
        pressed = time.perf_counter()
        QTimer.singleShot(0, home.parts["library"].click)
        until(lambda: window.screen_now is not home)
        game_list = window.screen_now.parts["game list"]

        def whole():
            model, view = game_list.entries, game_list.viewport().rect()
            seen = [
                e
                for n, e in enumerate(model.entries[: 2 * FEW])
                if game_list.visualRect(model.index(n)).intersects(view)
            ]
            return len(seen) >= FEW and all(
                e.summary and (not e.summary.pictured or catalogue.picture(e, True)) for e in seen
            )

        until(whole)
        window.repaint()
        window.screen().grabWindow(0, 0, 0, 1, 1)
        now = time.perf_counter()
        until(lambda: time.perf_counter() > now + 0.3)
        times = {"page": 1000 * (now - pressed), "whole": 1000 * (now - started), "closed": time.time()}
        print(json.dumps(figures | times), flush=True)
        window.close()

    def painted(self, event):
        paint(self, event)
        if "painted" not in figures:
            figures["painted"] = 0
            QTimer.singleShot(0, lambda: go(self))

    Home.paintEvent = painted
    cli.main([])


if __name__ == "__main__":
    main()
