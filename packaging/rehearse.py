"""Tries on Linux as much of the Windows and macOS builds as needs neither.

PyInstaller freezes only for the system that it runs on. So the Setup.exe made here has the real script
and libraries, but bare launchers with no program in them: it is for checking, not for playing.
"""

import argparse
import plistlib
import shutil
import sys
import tempfile
import tomllib
import zipfile
from importlib import metadata
from pathlib import Path

import binaries
import bundle
import icons
import licences
import macos
import windows
from environment import ROOT, must

PYTHON = "3.13"  # As in .github/workflows/release.yml.
LOWEST_MACOS = "14.0"  # As in docs/installing.md.
_MACOS = "macosx_" + LOWEST_MACOS.replace(".", "_")
# For each target: its system, and what pip would add there. Its markers see only this machine.
TARGETS = {
    "win_amd64": ("win32", ["colorama", "pywin32-ctypes"]),
    f"{_MACOS}_arm64": ("darwin", ["dmgbuild"]),
    f"{_MACOS}_x86_64": ("darwin", ["dmgbuild"]),
}


def fetch(target: str, requirements: list[str], folder: Path) -> None:
    """Unpacks the target's wheels into `folder`. Fails if anything has no wheel."""
    pip = [sys.executable, "-m", "pip", "download", "--quiet", "--disable-pip-version-check"]
    choice = ["--only-binary=:all:", f"--platform={target}", f"--python-version={PYTHON}"]
    with tempfile.TemporaryDirectory() as wheels:
        must(*pip, *choice, f"--dest={wheels}", "-c", bundle.HERE / "pins.txt", *requirements)
        for wheel in Path(wheels).glob("*.whl"):
            with zipfile.ZipFile(wheel) as archive:
                archive.extractall(folder)


def listing(folder: Path) -> dict[str, Path]:
    return {path.relative_to(folder).as_posix(): path for path in folder.rglob("*") if path.is_file()}


def frozen(site: Path) -> dict[str, Path]:
    """Without the modules that PyInstaller is told to leave out."""
    found = listing(site).items()
    return {
        name: path for name, path in found if name.partition(".")[0].replace("/", ".") not in bundle.LEFT_OUT
    }


def check_macos(site: Path) -> None:
    kept = bundle.trim(frozen(site), "darwin")
    info = plistlib.loads(plistlib.dumps(macos.info_plist(kept.values())))
    plistlib.loads((bundle.HERE / "entitlements.plist").read_bytes())
    declared = {kind["UTTypeIdentifier"] for kind in info["UTExportedTypeDeclarations"]}
    if declared != {name for kind in info["CFBundleDocumentTypes"] for name in kind["LSItemContentTypes"]}:
        sys.exit("Info.plist opens other types of document than it declares.")
    if info["LSMinimumSystemVersion"] != LOWEST_MACOS:
        sys.exit(f"The binaries need macOS {info['LSMinimumSystemVersion']}, not {LOWEST_MACOS}.")
    print(f"  Every linked library is bundled or part of macOS. Info.plist is sound, for {LOWEST_MACOS} on.")


def check_windows(site: Path, tools: Path, python: Path | None) -> None:
    files = {name: path for name, path in frozen(site).items() if "/tests/" not in name}
    if python:
        places = ("python3*.dll", "[vz]*.dll", "DLLs/*.pyd", "Library/bin/*.dll")
        runtime = [path for place in places for path in python.glob(place)]
        files |= {path.name: path for path in runtime if path.stem not in bundle.LEFT_OUT}
    for source, place in bundle.DATA.items():
        files |= {f"{place}/{name}": path for name, path in listing(source).items()}
    absent = [] if python else ["python3.dll", f"python{PYTHON.replace('.', '')}.dll"]
    launchers = tools / "PyInstaller" / "bootloader" / "Windows-64bit-intel"
    payload = {f"_internal/{name}": path for name, path in bundle.trim(files, "win32", absent).items()}
    payload |= {"cosmos.exe": launchers / "run.exe", "cosmosw.exe": launchers / "runw.exe"}

    app, unpacked = site.with_name("app"), site.with_name("unpacked")
    for name, path in payload.items():
        (app / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(path, app / name)
    icons.write(bundle.WORK)
    setup = windows.installer(app, site.parent, "AMD64")
    bundle.weigh(setup)

    must("7z", "x", "-bso0", "-bsp0", f"-o{unpacked}", setup)
    inside = listing(unpacked)
    if lost := [name for name, path in payload.items() if not _same(path, inside.get(name))]:
        sys.exit(f"Setup.exe lost {', '.join(lost)}.")
    links = {name: found for name in payload if (found := binaries.links(inside[name])) is not None}
    there = {bundle.unit(name) for name in [*links, *absent]}
    wanted = {library.lower() for found in links.values() for library in found}
    if unknown := sorted(name for name in wanted - there if not binaries.part_of("win32", name)):
        sys.exit(f"Neither in Setup.exe nor part of Windows: {', '.join(unknown)}.")
    note = f", apart from {' and '.join(absent)}" if absent else ""
    print(f"  Its {len(links)} binaries import only DLLs that are bundled or part of Windows{note}.")


def _same(path: Path, copy: Path | None) -> bool:
    return copy is not None and path.read_bytes() == copy.read_bytes()


def main() -> None:
    parser = argparse.ArgumentParser(prog="build.py rehearse", description=__doc__)
    parser.add_argument(
        "--windows-python", type=Path, metavar="FOLDER", help=f"Python {PYTHON} for Windows, to check it too"
    )
    python = parser.parse_args().windows_python
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    extras = project["optional-dependencies"]
    for target, (system, more) in TARGETS.items():
        with tempfile.TemporaryDirectory() as scratch:
            site, tools = Path(scratch, "site"), Path(scratch, "tools")
            fetch(target, project["dependencies"], site)
            fetch(target, [*extras["package"], *extras["test"], *more], tools)
            for wheel in metadata.distributions(path=[str(site)]):
                if wheel.name.lower() not in licences.QT_WHEELS:
                    licences.of_wheel(wheel)
            print(f"{target}: every dependency has a wheel.", flush=True)
            if system == "win32":
                check_windows(site, tools, python)
            else:
                check_macos(site)


if __name__ == "__main__":
    main()
