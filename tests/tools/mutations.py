"""Damage on purpose: to the values of a save or a rules file, and to the code that guards secrets and moves.

`python -m tests.tools.mutations` applies each of `BREAKAGES` to a copy of the checkout. Its tests must fail.
"""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
_SECRECY, _SAVING = "tests/host/game/test_secrecy.py", "tests/host/game/test_saving.py"
# The file, what it says, what it says once broken, and the tests.
BREAKAGES = {
    "undone dice faces in a seat's snapshot": ("host/game/host.py", "seen_faces={}, ", "", _SECRECY),
    "rivals' paper claims in a seat's snapshot": (
        "universe/engine/secrecy.py",
        "claims=tuple(c for c in state.claims if c.player == seat)",
        "claims=state.claims",
        _SECRECY,
    ),
    "rivals' drawings in a seat's snapshot": (
        "universe/engine/secrecy.py",
        "else state.at_roll[s]",
        "else state.sheets[s]",
        _SECRECY,
    ),
    "a move made during a large write is left unsaved": (
        "host/game/saving.py",
        "self._owed = True\n",
        "pass\n",
        _SAVING,
    ),
    "a stroke is acknowledged before it is on disk": (
        "web/seat_proxy.py",
        "self._host.save_hands()",
        "pass",
        _SAVING,
    ),
}

ODDITIES = [
    None,
    True,
    -1,
    0,
    1,
    3,
    999,
    10**30,
    0.5,
    1e4,
    "",
    "left",
    "star",
    "\ud800",
    [],
    [[]],
    [0, 0],
    {},
]


def mutated(value, chance):
    """With one part, at any depth, replaced, dropped, doubled or swapped for its neighbour."""
    if not value or not isinstance(value, dict | list):
        return chance.choice(ODDITIES)
    copy, keys = value.copy(), list(value) if isinstance(value, dict) else range(len(value))
    key, luck = chance.choice(keys), chance.random()
    if luck < 0.06:
        del copy[key]
    elif luck < 0.12:
        copy[key] = value[chance.choice(keys)]
    elif luck < 0.18:
        copy[key] = chance.choice(ODDITIES)
    else:
        copy[key] = mutated(value[key], chance)
    return copy


def noticed(module, sound, broken, tests):
    """The tests that fail, in a copy with one piece of code broken."""
    with tempfile.TemporaryDirectory() as folder:
        for part in ("cosmos_gui", "tests", "rules", "assets"):
            shutil.copytree(ROOT / part, Path(folder, part))
        shutil.copy(ROOT / "pyproject.toml", folder)
        path = Path(folder, "cosmos_gui", module)
        source = path.read_text("utf-8")
        assert source.count(sound) == 1, f"{module} no longer says {sound!r} once"
        path.write_text(source.replace(sound, broken), "utf-8")
        command = [sys.executable, "-m", "pytest", "-q", "-x", "--tb=no", tests]
        environment = os.environ | {"PYTHONPATH": folder}
        run = subprocess.run(
            command, cwd=folder, env=environment, capture_output=True, text=True, check=False
        )
    return [line.split()[1] for line in run.stdout.splitlines() if line.startswith("FAILED")]


if __name__ == "__main__":
    missed = False
    for module, sound, _, tests in {breakage[-1]: breakage for breakage in BREAKAGES.values()}.values():
        assert not noticed(module, sound, sound, tests), f"{tests} fails unbroken"
    for name, breakage in BREAKAGES.items():
        failures = noticed(*breakage)
        missed |= not failures
        print(f"{name}: {failures[0] if failures else 'NOT NOTICED'}", flush=True)
    sys.exit(missed)
