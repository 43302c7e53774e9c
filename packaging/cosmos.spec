# PyInstaller's recipe, for every system. bundle.py says what goes in.
import sys
from pathlib import Path

sys.path.insert(0, SPECPATH)
import bundle
import licences
import macos
import windows
from PyInstaller.utils.hooks import collect_submodules

found = Analysis(
    [str(bundle.HERE / "entry.py")],
    pathex=[str(bundle.ROOT)],
    datas=[(str(source), place) for source, place in bundle.DATA.items()],
    # miniaudio imports cffi's backend from C.
    hiddenimports=[*collect_submodules("cosmos_gui", on_error="raise"), "_cffi_backend"],
    excludes=bundle.LEFT_OUT,
)

entries = [(Path(name).as_posix(), source, kind) for name, source, kind in found.binaries + found.datas]
kept = bundle.trim({name: Path(source) for name, source, kind in entries if kind != "SYMLINK"}, sys.platform)
units = {bundle.unit(name) for name in kept}
files = [
    entry
    for entry, (name, _, kind) in zip(found.binaries + found.datas, entries)
    if (bundle.unit(name) in units if kind == "SYMLINK" else name in kept)
]
for name, source in licences.collect([module for module, _, _ in found.pure], kept, bundle.WORK / "licences"):
    files.append((str(Path(bundle.LICENCES, name)), str(source), "DATA"))

code = PYZ(found.pure)


def program(name, **options):
    return EXE(code, found.scripts, exclude_binaries=True, name=name, upx=False, **options)


if sys.platform == "win32":
    # A Windows program either has a console or has none, so there are two, like python and pythonw.
    programs = [
        program(name, console=console, icon=str(bundle.WORK / "cosmos.ico"), version=windows.details(name))
        for name, console in (("cosmos", True), ("cosmosw", False))
    ]
elif sys.platform == "darwin":
    programs = [program("cosmos", console=False, **macos.signing())]
else:
    programs = [program("cosmos")]

folder = COLLECT(*programs, files, name=bundle.NAME, upx=False)

if sys.platform == "darwin":
    BUNDLE(
        folder,
        name=f"{bundle.NAME}.app",
        icon=str(bundle.WORK / "cosmos.icns"),
        bundle_identifier=macos.IDENTIFIER,
        info_plist=macos.info_plist(kept.values()),
    )
