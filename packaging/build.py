"""Builds this system's download into dist/, from the pinned versions in an environment of its own.

python packaging/build.py
python packaging/build.py rehearse [--windows-python FOLDER]
"""

import sys

from environment import ROOT, prepare, run

if __name__ == "__main__":
    python = prepare(ROOT / "build" / "venv", "package", pins=ROOT / "packaging" / "pins.txt")
    if sys.argv[1:2] == ["rehearse"]:
        sys.exit(run(python, ROOT / "packaging" / "rehearse.py", *sys.argv[2:]))
    sys.exit(__doc__ if sys.argv[1:] else run(python, ROOT / "packaging" / "freeze.py"))
