import plistlib
import re
import tomllib
from importlib import metadata

import pytest

import binaries
import bundle
import licences
import macos

QT = "PySide6/Qt"
CORE = f"{QT}/lib/QtCore.framework"
QUICK = f"{QT}/lib/QtQuick.framework"


@pytest.fixture
def trim(monkeypatch):
    """Trims made-up files: each is the list of what it links to, or None if it is no binary."""
    monkeypatch.setattr(binaries, "links", lambda file: file)
    return lambda files, system: set(bundle.trim(files, system))


def test_qt_that_nothing_uses_is_left_out(trim):
    used = {
        "PySide6/__init__.py": None,
        "PySide6/QtCore.pyd": ["Qt6Core.dll"],
        "PySide6/Qt6Core.dll": ["KERNEL32.dll", "MSVCP140.dll"],
        "PySide6/msvcp140.dll": [],
        "PySide6/plugins/platforms/qwindows.dll": ["Qt6Core.dll"],
        "cosmos_gui/_data/rules/twinkle.yaml": None,
    }
    unused = {
        "PySide6/QtQuick.pyd": ["Qt6Quick.dll"],
        "PySide6/Qt6Quick.dll": ["Qt6Core.dll"],
        "PySide6/opengl32sw.dll": [],
        "PySide6/plugins/imageformats/qpdf.dll": ["Qt6Pdf.dll"],
        "PySide6/translations/qt_de.qm": None,
    }
    assert trim(used | unused, "win32") == set(used)


def test_a_framework_is_kept_or_dropped_whole(trim):
    used = {
        "PySide6/QtCore.abi3.so": ["@rpath/QtCore.framework/Versions/A/QtCore", "/usr/lib/libc++.1.dylib"],
        f"{CORE}/Versions/A/QtCore": [],
        f"{CORE}/Versions/A/Resources/Info.plist": None,
        "Python.framework/Versions/3.13/Python": [],
    }
    unused = {f"{QUICK}/Versions/A/QtQuick": [], f"{QUICK}/Versions/A/Resources/Info.plist": None}
    assert trim(used | unused, "darwin") == set(used)


def test_linux_keeps_its_own_desktop_libraries(trim):
    used = {
        "shapely/lib.cpython-313-x86_64-linux-gnu.so": ["libstdc++.so.6"],
        f"{QT}/plugins/platforms/libqxcb.so": ["libxcb-cursor.so.0", "libglib-2.0.so.0"],
        "libxcb-cursor.so.0": [],
    }
    unused = {"libstdc++.so.6": [], "libglib-2.0.so.0": ["libpcre2-8.so.0"], "libpcre2-8.so.0": []}
    assert trim(used | unused, "linux") == set(used)


def test_a_missing_library_stops_the_build(trim):
    with pytest.raises(SystemExit, match=r"_core\.pyd needs VCRUNTIME140\.dll"):
        trim({"msgspec/_core.pyd": ["VCRUNTIME140.dll"]}, "win32")


def test_the_qt_modules_are_those_that_the_app_imports():
    assert {"QtGui", "QtSvg"} <= bundle.qt_modules()
    assert "QtQml" not in bundle.qt_modules()


def test_a_wheels_licence_covers_the_libraries_in_it():
    text = licences.of_wheel(metadata.distribution("shapely"))
    assert "GEOS" in text
    assert "LESSER GENERAL PUBLIC LICENSE" in text.upper()
    assert "Robin Stuart" in licences.of_wheel(metadata.distribution("zxing-cpp"))


def test_every_dependency_is_pinned():
    project = tomllib.loads((bundle.ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    pinned = set(re.findall(r"^([\w.-]+)==", (bundle.HERE / "pins.txt").read_text("utf-8").lower(), re.M))
    assert {re.match(r"[\w.-]+", line.lower())[0] for line in project["dependencies"]} <= pinned


def test_info_plist_claims_saved_games_and_the_newest_macos_that_is_needed(monkeypatch):
    monkeypatch.setattr(binaries, "links", lambda file: [] if file else None)
    monkeypatch.setattr(binaries, "lowest_macos", lambda file: file)
    info = plistlib.loads(plistlib.dumps(macos.info_plist([(11, 0), None, (14, 4), (9, 9)])))
    (opened,), (declared,) = info["CFBundleDocumentTypes"], info["UTExportedTypeDeclarations"]
    assert opened["LSItemContentTypes"] == [declared["UTTypeIdentifier"]]
    assert declared["UTTypeTagSpecification"] == {"public.filename-extension": ["cosmos"]}
    assert info["LSMinimumSystemVersion"] == "14.4"
    assert "phones" in info["NSLocalNetworkUsageDescription"]
    # Apple and Windows both refuse any other form.
    assert re.fullmatch(r"\d+\.\d+\.\d+", info["CFBundleVersion"])
