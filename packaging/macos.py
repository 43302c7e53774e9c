"""The macOS download: Cosmos.app in a disk image, signed and notarized if there are credentials."""

import os
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import binaries
from bundle import HERE, NAME, VERSION, WORK
from cosmos_gui.core.catalogue import languages
from environment import must

IDENTIFIER = "cosmos-gui.Cosmos"
_SAVED_GAME = f"{IDENTIFIER}.game"
_NOTARY = {"--apple-id": "APPLE_ID", "--team-id": "APPLE_TEAM_ID", "--password": "APPLE_APP_PASSWORD"}


def info_plist(files: Iterable[Path]) -> dict[str, Any]:
    """Added to the keys that PyInstaller writes."""
    lowest = max(binaries.lowest_macos(path) for path in files if binaries.links(path) is not None)
    return {
        "CFBundleShortVersionString": VERSION,
        "CFBundleVersion": VERSION,
        # Without these, macOS shows its own dialogs and menu entries in English.
        "CFBundleDevelopmentRegion": "en",
        "CFBundleLocalizations": list(languages()),
        "LSApplicationCategoryType": "public.app-category.dice-games",
        "LSMinimumSystemVersion": "{}.{}".format(*lowest),
        "NSHighResolutionCapable": True,
        "NSLocalNetworkUsageDescription": "Cosmos lets the phones on your Wi-Fi join the game as seats.",
        "NSPrincipalClass": "NSApplication",
        "CFBundleDocumentTypes": [
            {
                "CFBundleTypeName": "Cosmos saved game",
                "CFBundleTypeIconFile": "cosmos.icns",
                "CFBundleTypeRole": "Editor",
                "LSHandlerRank": "Owner",
                "LSItemContentTypes": [_SAVED_GAME],
            }
        ],
        "UTExportedTypeDeclarations": [
            {
                "UTTypeIdentifier": _SAVED_GAME,
                "UTTypeDescription": "Cosmos saved game",
                "UTTypeConformsTo": ["public.data", "public.content"],
                "UTTypeTagSpecification": {"public.filename-extension": ["cosmos"]},
            }
        ],
    }


def signing() -> dict[str, str]:
    """With no identity, PyInstaller signs ad hoc."""
    identity = os.environ.get("APPLE_SIGNING_IDENTITY")
    entitlements = str(HERE / "entitlements.plist")
    return {"codesign_identity": identity, "entitlements_file": entitlements} if identity else {}


def disk_image(app: Path, folder: Path, machine: str) -> Path:
    import dmgbuild

    must("plutil", "-lint", app / "Contents" / "Info.plist")
    must("codesign", "--verify", "--deep", "--strict", app)
    path = folder / f"{NAME}-{VERSION}-macos-{machine}.dmg"
    settings = {
        "format": "ULMO",
        "files": [str(app)],
        "symlinks": {"Applications": "/Applications"},
        "icon": str(WORK / "cosmos.icns"),
        "background": "builtin-arrow",
        "window_rect": ((100, 100), (640, 280)),
        "icon_locations": {app.name: (140, 120), "Applications": (500, 120)},
    }
    dmgbuild.build_dmg(str(path), NAME, settings=settings)
    if identity := signing().get("codesign_identity"):
        must("codesign", "--sign", identity, "--timestamp", path)
        _notarize(path)
    return path


def _notarize(image: Path) -> None:
    if absent := [name for name in _NOTARY.values() if not os.environ.get(name)]:
        print(f"Signed, but not notarized: {', '.join(absent)} not set.")
        return
    account = [word for option, name in _NOTARY.items() for word in (option, os.environ[name])]
    must("xcrun", "notarytool", "submit", image, "--wait", *account)
    # A rejected image has no ticket, so this fails even where notarytool does not.
    must("xcrun", "stapler", "staple", image)
