"""Makes a virtual environment with the project in it, using the standard library alone."""

import hashlib
import importlib.util
import subprocess
import sys
from pathlib import Path

import system

ROOT = Path(__file__).resolve().parent.parent


def run(*command: str | Path, cwd: Path | None = None) -> int:
    try:
        return subprocess.call(command, cwd=cwd)
    except KeyboardInterrupt:
        return 130


def must(*command: str | Path) -> None:
    # The arguments stay out of the message, since one may be a password.
    if status := run(*command):
        sys.exit(f"{command[0]} failed with status {status}.")


def prepare(folder: Path, extra: str = "", pins: Path | None = None) -> Path:
    """The Python of `folder`, with the project and its `extra` installed."""
    python = folder / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
    stamp = folder / f"cosmos-{extra or 'app'}.stamp"
    # The install is editable, so it is stale once the checkout moves.
    recipe = bytes(ROOT) + (ROOT / "pyproject.toml").read_bytes() + (pins.read_bytes() if pins else b"")
    digest = hashlib.sha256(recipe).hexdigest().encode()
    if not (python.exists() and stamp.exists() and stamp.read_bytes() == digest):
        print(f"Setting up {folder}. The first time takes a minute or two.", file=sys.stderr)
        if not _has_pip(python):
            _create(folder, afresh=not python.exists())
        target = ["--editable", f".[{extra}]" if extra else ".", *(["-c", str(pins)] if pins else [])]
        pip = [str(python), "-m", "pip", "install", "--quiet", "--disable-pip-version-check", *target]
        if run(*pip, cwd=ROOT):
            sys.exit("pip could not install what Cosmos needs. Its reason is above.")
        for done in (stamp, folder / "cosmos-app.stamp"):
            done.write_bytes(digest)
    system.provide_qt_libraries()
    return python


def _has_pip(python: Path) -> bool:
    return (
        python.exists() and not subprocess.run([python, "-c", "import pip"], capture_output=True).returncode
    )


def _create(folder: Path, afresh: bool) -> None:
    # Debian and Ubuntu keep this part of Python in a package of its own.
    package = f"python3.{sys.version_info.minor}-venv"
    if not importlib.util.find_spec("ensurepip") and not system.install([package]):
        sys.exit(f"This Python cannot make a virtual environment. {system.advice([package])}")
    if run(sys.executable, "-m", "venv", *(["--clear"] if afresh else []), folder):
        sys.exit(f"Python could not make {folder}. Its reason is above.")
