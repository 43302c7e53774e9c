"""Freezes the app for this system, and wraps it as a download."""

import os
import platform
import sys

import bundle
import icons
import linux
import macos
import windows
from environment import must


def main() -> None:
    work = bundle.WORK
    icons.write(work)
    os.environ["PYINSTALLER_STRICT_BUNDLE_CODESIGN_ERROR"] = "1"
    options = [
        "--noconfirm",
        "--clean",
        "--log-level=WARN",
        f"--workpath={work}",
        f"--distpath={work / 'frozen'}",
    ]
    must(sys.executable, "-m", "PyInstaller", *options, bundle.HERE / "cosmos.spec")
    bundle.DIST.mkdir(exist_ok=True)
    wrap = {"win32": windows.installer, "darwin": macos.disk_image, "linux": linux.archive}[sys.platform]
    app = work / "frozen" / ("Cosmos.app" if sys.platform == "darwin" else "Cosmos")
    bundle.weigh(wrap(app, bundle.DIST, platform.machine()))


if __name__ == "__main__":
    main()
