"""Speed and memory, as ratios to a bare PySide6 window.

Run: python -m tests.benchmark [PART...] (needs Xvfb).
"""

import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from tests.benchmark import (
    editor,
    frames,
    heavy,
    kinds,
    library,
    moments,
    paint,
    phones,
    photos,
    released,
    sheets,
    strokes,
    verdicts,
)

RUNS = 7


def child(*arguments):
    command = [sys.executable, "-m", "tests.benchmark.windows", *map(str, arguments)]
    started = time.time()
    return json.loads(subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout) | {
        "started": started
    }


def ranked(values, share):
    return sorted(values)[int(share * (len(values) - 1))]


def window(folder):
    full, finished = sheets.write(folder)
    runs = [(child("bare", "ink"), child("cosmos", "ink", full)) for _ in range(RUNS)]
    for part, words in (
        ("early", "points 10 to 110"),
        ("late", "points 2,000 to 2,100"),
        ("busy", "while looking for room"),
    ):
        for name, share in (("median", 0.5), ("95th percentile", 0.95)):
            bare = ranked([t for run, _ in runs for t in run["early" if part == "busy" else part]], share)
            ours = ranked([t for _, run in runs for t in run[part]], share)
            if part == "busy":
                yield f"pointer to pixel {words}, {name} (ms)", 1000 / 60, ours, 1
            else:
                yield f"pointer to pixel, {words}, {name} (ms)", bare, ours, 2
    literal, ours, agreed, count = verdicts.compare(full)
    yield f"verdict after a stroke, mean of {count} (ms)", literal, ours, 1 / 3
    yield "verdicts that differ from the recipe's", count, count - agreed, 0
    play = child("cosmos", "play", full)
    yield "a frame while dragging, 95th percentile (ms)", 1000 / 60, ranked(play["drag"], 0.95), 1
    yield "a frame while dragging, longest (ms)", 1000 / 60, max(play["drag"]), 1
    yield "longest stall on a 2,000-point scribble (ms)", 100, play["stall"], 1
    yield "longest stall on a 19,000-point scribble (ms)", 500, play["long stall"], 1
    yield "repaints in 3 idle seconds", 1, play["repaints"], 0
    yield "CPU in 3 idle seconds (ms)", 3000, play["cpu"], 0.001
    launches = [(child("bare", "launch"), child("cosmos", "launch")) for _ in range(RUNS + 4)]
    bare, ours = (
        statistics.median(1000 * (run["painted"] - run["started"]) for run in side) for side in zip(*launches)
    )
    yield "launch to first paint, median (ms)", bare, ours, 1.75
    yield (
        "peak memory, finished game of six (MB)",
        runs[0][0]["memory"],
        child("cosmos", "memory", finished)["memory"],
        3,
    )


def studio(folder):
    """On a sheet with 2,000 painted strokes."""
    painted = paint.write(folder)
    runs = [(child("bare", "ink"), child("cosmos", "studio", painted)) for _ in range(3)]
    bare = statistics.median(t for run, _ in runs for t in run["early"])
    for brush in runs[0][1]["brushes"]:
        ours = statistics.median(t for _, run in runs for t in run["brushes"][brush])
        yield f"studio: pointer to pixel, {brush}, median (ms)", bare, ours, 1.25 if brush == "pen" else 2
    for what in runs[0][1]["stalls"]:
        longest = statistics.median(run["stalls"][what] for _, run in runs)
        yield f"studio: longest stall on {what} (ms)", 100, longest, 1


PARTS = {
    "window": window,
    "released": released.measure,
    "heavy": heavy.measure,
    "phones": phones.measure,
    "frames": frames.measure,
    "photos": photos.measure,
    "library": library.measure,
    "paint": paint.measure,
    "studio": studio,
    "phone-studio": frames.measure_painting,
    "moments": moments.measure,
    "kinds": kinds.measure,
    "editor": editor.measure,
    "strokes": strokes.measure,
}


def measure(folder):
    for name in sys.argv[1:] or PARTS:
        (folder / name).mkdir()
        os.environ["COSMOS_HOME"] = str(folder / name)
        yield from PARTS[name](folder / name)


def main():
    reading, writing = os.pipe()
    command = [
        "Xvfb",
        "-displayfd",
        str(writing),
        "-screen",
        "0",
        "1920x1080x24",
        "-nolisten",
        "tcp",
        "-noreset",
    ]
    missed = 0
    with tempfile.TemporaryDirectory() as folder, subprocess.Popen(command, pass_fds=[writing]) as screen:
        try:
            os.environ.update(DISPLAY=f":{os.read(reading, 8).decode().strip()}", QT_QPA_PLATFORM="xcb")
            # Both sides start from compiled bytecode, as an installed program does.
            os.environ.update(PYTHONDONTWRITEBYTECODE="", PYTHONPYCACHEPREFIX=folder)
            print("| Measure | Baseline | Cosmos | Ratio | At most |\n|---|---|---|---|---|")
            for name, baseline, ours, most in measure(Path(folder)):
                missed += ours / baseline > most
                note = " MISSED" * (ours / baseline > most)
                print(
                    f"| {name} | {baseline:.4g} | {ours:.4g} | {ours / baseline:.2f} | {most:.3g}{note} |",
                    flush=True,
                )
        finally:
            screen.terminate()
    return 1 if missed else 0


if __name__ == "__main__":
    raise SystemExit(main())
