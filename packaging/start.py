"""Sets up .venv, then opens the app or runs the tests.

python packaging/start.py [arguments for cosmos]
python packaging/start.py test [arguments for pytest]
"""

import sys

# Every Python can read this file, so an old one gets as far as the message.
if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit("Cosmos needs Python 3.11 or newer, and this is Python " + sys.version.split()[0] + ".")

import system
from environment import ROOT, prepare, run

if __name__ == "__main__":
    if sys.argv[1:2] == ["test"]:
        python = prepare(ROOT / ".venv", "test")
        system.provide_test_tools(python)
        # On every core, unless a later `-n` says otherwise.
        sys.exit(run(python, "-m", "pytest", "-n", "auto", *sys.argv[2:], cwd=ROOT))
    sys.exit(run(prepare(ROOT / ".venv"), "-m", "cosmos_gui", *sys.argv[1:]))
