"""The Windows download: a Setup.exe, which NSIS compiles on any system."""

import os
import shutil
import sys
from pathlib import Path

from bundle import HERE, NAME, VERSION, WORK
from environment import must


def details(program: str) -> object:
    """What Explorer shows under Properties, and the name in Task Manager and 'Open with'."""
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*map(int, VERSION.split(".")), 0)
    words = {
        "ProductName": NAME,
        "FileDescription": NAME,
        "ProductVersion": VERSION,
        "FileVersion": VERSION,
        "OriginalFilename": f"{program}.exe",
    }
    # US English, in Unicode.
    table = info.StringTable("040904B0", [info.StringStruct(*pair) for pair in words.items()])
    language = info.VarFileInfo([info.VarStruct("Translation", [0x409, 0x4B0])])
    return info.VSVersionInfo(info.FixedFileInfo(numbers, numbers), [info.StringFileInfo([table]), language])


def installer(app: Path, folder: Path, machine: str) -> Path:
    if machine != "AMD64":
        sys.exit("Build with an x64 Python. Windows on Arm runs that build too.")
    usual = Path(os.environ.get("PROGRAMFILES(X86)", ""), "NSIS")
    makensis = shutil.which("makensis") or shutil.which("makensis", path=usual)
    if not makensis:
        sys.exit("Install NSIS 3 first: `winget install NSIS.NSIS`, or `apt-get install nsis`.")
    path = folder / f"{NAME}-{VERSION}-windows-x64-Setup.exe"
    values = {"VERSION": VERSION, "FILES": app / "*", "ICON": WORK / "cosmos.ico", "OUTPUT": path}
    must(
        makensis,
        "-V2",
        "-WX",
        "-INPUTCHARSET",
        "UTF8",
        *(f"-D{key}={value}" for key, value in values.items()),
        HERE / "installer.nsi",
    )
    return path
