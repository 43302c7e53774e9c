"""The window against that of release 1.1, turn and turn about, since a machine's speed drifts."""

import io
import json
import os
import statistics
import subprocess
import sys
import tarfile
import time

from tests.benchmark.pairs import middle_pair
from tests.web.tables import ROOT

RELEASE = "f0c1b8f"  # Cosmos 1.1.
NOISE = 1.05
WRITE = "from tests.benchmark import sheets; sheets.write(Path(sys.argv[1]))"
JUDGE = "from tests.benchmark import verdicts; print(verdicts.compare(Path(sys.argv[1]))[1])"


class Side:
    """One tree, with games and settings of its own."""

    def __init__(self, tree, home):
        self._tree, self._home = tree, home
        home.mkdir()
        self.script(WRITE, home)

    def _run(self, *arguments):
        environment = os.environ | {"COSMOS_HOME": str(self._home), "PYTHONPATH": str(self._tree)}
        command = [sys.executable, *map(str, arguments)]
        return subprocess.check_output(command, cwd=self._tree, env=environment)

    def script(self, code, path):
        return self._run("-c", f"import sys; from pathlib import Path; {code}", path)

    def window(self, what, *game):
        started = time.time()
        files = (self._home / name for name in game)
        return json.loads(self._run("-m", "tests.benchmark.windows", "cosmos", what, *files)) | {
            "at": started
        }

    def launch(self):
        run = self.window("launch")
        return {"launch to first paint (ms)": 1000 * (run["painted"] - run["at"])}

    def ink(self):
        run = self.window("ink", "full.cosmos")
        times = run["early"] + run["late"]
        return {
            "pointer to pixel, median (ms)": statistics.median(times),
            "pointer to pixel, 95th percentile (ms)": statistics.quantiles(times, n=20)[-1],
        }

    def verdict(self):
        return {"verdict after a stroke (ms)": float(self.script(JUDGE, self._home / "full.cosmos"))}

    def play(self):
        run = self.window("play", "full.cosmos")
        return {
            "a frame while dragging, 95th percentile (ms)": statistics.quantiles(run["drag"], n=20)[-1],
            "longest stall on a 2,000-point scribble (ms)": run["stall"],
            "longest stall on a 19,000-point scribble (ms)": run["long stall"],
        }

    def memory(self):
        return {"peak memory (MB)": self.window("memory", "finished.cosmos")["memory"]}


def measure(folder):
    archive = subprocess.check_output(["git", "archive", RELEASE], cwd=ROOT)
    with tarfile.open(fileobj=io.BytesIO(archive)) as files:
        files.extractall(folder / "tree", filter="data")
    sides = Side(folder / "tree", folder / "then"), Side(ROOT, folder / "now")
    for job, count in (
        (Side.launch, 41),
        (Side.ink, 11),
        (Side.verdict, 5),
        (Side.play, 11),
        (Side.memory, 3),
    ):
        pairs = [[job(side) for side in sides] for _ in range(count)]
        for name in pairs[0][0]:
            middle = middle_pair([[run[name] for run in pair] for pair in pairs])
            yield f"against release 1.1: {name}", *middle, NOISE
