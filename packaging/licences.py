"""Gathers the licence of everything that was really bundled, as one text file for each."""

import platform
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable, Mapping
from importlib import metadata
from pathlib import Path

from bundle import HERE

NOTICES = HERE / "notices"
# Qt's wheels carry no open-source licence, so notices/ has it.
QT_WHEELS = {"pyside6_essentials", "shiboken6"}


def collect(modules: Iterable[str], files: Mapping[str, Path], folder: Path) -> list[tuple[str, Path]]:
    texts = {"Qt and PySide6": _qt(), "Python": _python()}
    tops = {re.split(r"[./]", name)[0] for name in (*modules, *files)} - {"cosmos_gui"}
    owners = metadata.packages_distributions()
    # PyInstaller's launcher is the program itself.
    for wheel in {wheel for top in tops for wheel in owners.get(top, [])} | {"pyinstaller"}:
        if wheel.lower() not in QT_WHEELS:
            texts[wheel] = of_wheel(metadata.distribution(wheel))
    if sys.platform == "linux":
        texts |= _system_libraries(files.values())
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    for name, text in texts.items():
        (folder / f"{name}.txt").write_text(text, encoding="utf-8")
    return [(path.name, path) for path in sorted(folder.iterdir())]


def of_wheel(wheel: metadata.Distribution) -> str:
    """A wheel's licence files cover the libraries inside it too: shapely's has GEOS, and numpy's OpenBLAS."""
    names = [name for name in wheel.files or [] if name.parts[0].endswith(".dist-info")]
    paths = [Path(name.locate()) for name in names if re.search("licen[cs]e|copying", str(name), re.I)]
    if not paths:
        sys.exit(f"{wheel.name} is bundled, but its wheel has no licence.")
    paths.sort(key=lambda path: len(path.parts))
    return _joined(f"{wheel.name} {wheel.version}", [*paths, *NOTICES.glob(f"{wheel.name}-third-party.txt")])


def _qt() -> str:
    names = ("Qt.txt", "LGPL-3.0.txt", "GPL-3.0.txt", "Qt-third-party.txt")
    return _joined(
        f"Qt and PySide6 {metadata.version('PySide6_Essentials')}", [NOTICES / name for name in names]
    )


def _python() -> str:
    folder = sys.base_prefix if sys.platform == "win32" else sysconfig.get_path("stdlib")
    paths = [Path(folder, "LICENSE.txt"), NOTICES / "Python-third-party.txt"]
    return _joined(f"Python {platform.python_version()}", paths)


def _system_libraries(files: Iterable[Path]) -> dict[str, str]:
    texts = {}
    for path in files:
        if re.match(r"(/usr)?/lib(64)?/(?!python)", str(path)):
            if not shutil.which("dpkg"):
                sys.exit(f"Build on Debian or Ubuntu: the licence of {path} comes from its package.")
            owner = subprocess.check_output(["dpkg", "--search", f"*/{path.resolve().name}"], text=True)
            package = owner.partition(":")[0]
            texts[package] = _joined(package, [Path("/usr/share/doc", package, "copyright")])
    return texts


def _joined(title: str, paths: Iterable[Path]) -> str:
    parts = (f"---- {path.name} ----\n\n{path.read_text('utf-8', 'replace').strip()}" for path in paths)
    return "\n\n".join([title, *parts]) + "\n"
