"""What pip cannot install on Linux: Debian's and Ubuntu's own packages."""

import ctypes
import os
import shutil
import subprocess
import sys
from pathlib import Path

# What Qt's libraries and its xcb and offscreen plugins link to, and the package that has each.
QT_LIBRARIES = {
    "libEGL.so.1": "libegl1",
    "libGL.so.1": "libgl1",
    "libX11-xcb.so.1": "libx11-xcb1",
    "libX11.so.6": "libx11-6",
    "libdbus-1.so.3": "libdbus-1-3",
    "libfontconfig.so.1": "libfontconfig1",
    "libfreetype.so.6": "libfreetype6",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libgthread-2.0.so.0": "libglib2.0-0",
    "libxcb-cursor.so.0": "libxcb-cursor0",
    "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-image.so.0": "libxcb-image0",
    "libxcb-keysyms.so.1": "libxcb-keysyms1",
    "libxcb-randr.so.0": "libxcb-randr0",
    "libxcb-render-util.so.0": "libxcb-render-util0",
    "libxcb-render.so.0": "libxcb-render0",
    "libxcb-shape.so.0": "libxcb-shape0",
    "libxcb-shm.so.0": "libxcb-shm0",
    "libxcb-sync.so.1": "libxcb-sync1",
    "libxcb-util.so.1": "libxcb-util1",
    "libxcb-xfixes.so.0": "libxcb-xfixes0",
    "libxcb-xkb.so.1": "libxcb-xkb1",
    "libxcb.so.1": "libxcb1",
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
    "libxkbcommon.so.0": "libxkbcommon0",
    "libzstd.so.1": "libzstd1",
}


def provide_qt_libraries() -> None:
    """Only warns if it fails: the commands that open no window may run all the same."""
    missing = [name for name in QT_LIBRARIES if not _loads(name)] if sys.platform == "linux" else []
    packages = sorted({QT_LIBRARIES[name] for name in missing})
    if missing and not install(packages):
        print(f"Qt needs {', '.join(missing)}. {advice(packages)}\n", file=sys.stderr)


def browser() -> str | None:
    """A Chromium on the path. Playwright finds Chrome and Edge where Windows and macOS keep them."""
    names = ("chromium", "google-chrome", "microsoft-edge", "chromium-browser")
    paths = (path for name in names if (path := shutil.which(name)))
    # Ubuntu's package is a script that asks for a snap, which may not be there.
    return next((path for path in paths if _runs(path, "--version")), None)


def provide_test_tools(python: Path) -> None:
    """Only warns if it fails: the tests that need them skip, and say why."""
    if sys.platform != "linux":
        return
    if not shutil.which("pdftoppm") and not install(["poppler-utils"]):
        print(f"The tests of printing need Poppler. {advice(['poppler-utils'])}\n", file=sys.stderr)
    if browser() or (install(["chromium"]) and browser()):
        return
    # Ubuntu has Chromium only as a snap, which a container cannot run. Playwright has a build of its own.
    fetch = [str(python), "-m", "playwright", "install", "--only-shell", "chromium"]
    if not shutil.which("apt-get") or subprocess.call([*fetch, *["--with-deps"] * (os.geteuid() == 0)]):
        print(f"The tests of the phone's page need Chromium. {advice(['chromium'])}\n", file=sys.stderr)


def _runs(*command: str) -> bool:
    try:
        return not subprocess.run(command, capture_output=True, timeout=60).returncode
    except (OSError, subprocess.TimeoutExpired):
        return False


def _loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def advice(packages: list[str]) -> str:
    line = f"sudo apt-get update && sudo apt-get install -y {' '.join(packages)}"
    return f"On Debian or Ubuntu, run:\n\n    {line}"


def install(packages: list[str]) -> bool:
    if sys.platform == "win32" or not shutil.which("apt-get"):
        return False
    sudo = []
    if os.geteuid() != 0:
        # With nobody at the keyboard, sudo must not wait for a password.
        sudo = ["sudo"] if os.isatty(0) else ["sudo", "-n"]
        prompt = "--prompt=Password for %p, to install system packages (Ctrl+D skips this): "
        if not shutil.which("sudo") or subprocess.call([*sudo, prompt, "true"]):
            return False
    print(f"Installing {' '.join(packages)} with apt-get.", file=sys.stderr)
    apt = [*sudo, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
    subprocess.call([*apt, "update"], stdout=sys.stderr)
    return not subprocess.call([*apt, "install", "--no-install-recommends", *packages], stdout=sys.stderr)
