"""What goes into a download, on every system."""

import re
import sys
from collections.abc import Collection, Mapping
from fnmatch import fnmatch
from pathlib import Path, PurePosixPath

import binaries
from cosmos_gui import __version__
from cosmos_gui.core.catalogue import languages
from environment import ROOT

NAME, VERSION = "Cosmos", __version__
HERE, WORK, DIST = ROOT / "packaging", ROOT / "build" / "work", ROOT / "dist"
MOST_MEGABYTES = 70

DATA = {ROOT / "assets": "cosmos_gui/_data/assets", ROOT / "rules": "cosmos_gui/_data/rules"}
LICENCES = "cosmos_gui/_data/assets/licences"

# Reached only by optional imports. Several bring a library with them, and readline's is under the GPL.
LEFT_OUT = """
    _hashlib bz2 _bz2 lzma _lzma _uuid curses _curses readline tkinter _tkinter
    doctest pdb pydoc_data setuptools numpy.f2py numpy.testing
    PIL._avif PIL._imagingcms PIL._imagingft PIL._imagingmorph PIL._imagingtk PIL.AvifImagePlugin
    PIL.ImageCms PIL.ImageQt PIL.ImageShow PIL.ImageTk
""".split()  # noqa: SIM905

QT_PLUGINS = [
    "iconengines/*",
    "imageformats/*qjpeg.*",
    "imageformats/*qsvg.*",
    "imageformats/*qwebp.*",
    "platforminputcontexts/libcompose*",
    "platforminputcontexts/libibus*",
    "platforms/*qcocoa.*",
    "platforms/*qoffscreen.*",
    "platforms/*qwayland-generic.*",
    "platforms/*qwayland.*",
    "platforms/*qwindows.*",
    "platforms/*qxcb.*",
    "platformthemes/*qxdgdesktopportal.*",
    "printsupport/*",
    "styles/*",
    "wayland-decoration-client/*",
    "wayland-shell-integration/libxdg-shell.*",
]


def qt_modules() -> set[str]:
    source = b"".join(path.read_bytes() for path in (ROOT / "cosmos_gui").rglob("*.py"))
    return {name.decode() for name in re.findall(rb"(?:from|import) PySide6(?:\.| import )(Qt\w+)", source)}


def unit(name: str) -> str:
    """What other binaries call this file. A macOS framework is kept or dropped as a whole."""
    path = PurePosixPath(name.lower())
    frameworks = (part.removesuffix(".framework") for part in path.parts if part.endswith(".framework"))
    return next(frameworks, path.name)


def trim(files: Mapping[str, Path], system: str, assumed: Collection[str] = ()) -> dict[str, Path]:
    """Drops the Qt that we do not use, and each library that nothing needs or that the system has."""
    links = {name: found for name, path in files.items() if (found := binaries.links(path)) is not None}
    modules = qt_modules() | {"QtCore", "QtGui", "QtWidgets"}
    kept = {name for name in links if _loaded_by_name(name, modules)}
    waiting, missing = sorted(kept), []
    while waiting:
        user = waiting.pop()
        for library in links[user]:
            if binaries.part_of(system, library) or library.lower() in assumed:
                continue
            copies = {name for name in links if unit(name) == unit(library)}
            if not copies:
                missing.append(f"{user} needs {library}, which is neither bundled nor part of the system.")
            waiting += copies - kept
            kept |= copies
    if missing:
        sys.exit("\n".join(sorted(missing)))
    units = {unit(name) for name in kept}
    kept |= {name for name in files.keys() - links if _is_wanted(name) or unit(name) in units}
    return {name: path for name, path in files.items() if name in kept}


def _loaded_by_name(name: str, qt_modules: set[str]) -> bool:
    """Python, its extension modules and Qt's plugins: no binary links to these."""
    path = PurePosixPath(name)
    if path.parts[0] == "PySide6":
        plugin = any(fnmatch(name, f"*/plugins/{pattern}") for pattern in QT_PLUGINS)
        return plugin or (len(path.parts) == 2 and path.name.partition(".")[0] in qt_modules)
    extension = re.search(r"\.(pyd|abi3\.so|cpython-[\w-]+\.so)$", name)
    return bool(extension) or unit(name).startswith(("python", "libpython"))


def _is_wanted(name: str) -> bool:
    """Not Qt's headers, QML and the like, nor what Qt and Babel have for languages that we lack."""
    path, spoken = (
        PurePosixPath(name),
        {part for code in languages() for part in (code, code.partition("_")[0])},
    )
    if name.startswith("babel/locale-data/") and path.suffix == ".dat":
        return path.stem in {"root", *spoken}
    if name.startswith(("PySide6/", "shiboken6/")):
        return path.suffix == ".py" or path.name in {f"qtbase_{code}.qm" for code in spoken}
    return True


def weigh(download: Path) -> None:
    megabytes = download.stat().st_size / 1e6
    print(f"{download}: {megabytes:.1f} MB")
    if megabytes >= MOST_MEGABYTES:
        sys.exit(f"A download must stay under {MOST_MEGABYTES} MB.")
