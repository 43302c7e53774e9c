"""The Linux download: the frozen folder, and a script that puts it in the desktop's menu."""

import tarfile
from pathlib import Path

from bundle import HERE, NAME, VERSION, WORK


def archive(app: Path, folder: Path, machine: str) -> Path:
    path = folder / f"{NAME}-{VERSION}-linux-{machine}.tar.xz"
    with tarfile.open(path, "w:xz") as tar:
        tar.add(app, NAME, filter=_ownerless)
        for extra in (HERE / "install.sh", HERE / "cosmos.desktop", HERE / "cosmos.xml", WORK / "cosmos.png"):
            tar.add(extra, f"{NAME}/{extra.name}", filter=_ownerless)
    return path


def _ownerless(member: tarfile.TarInfo) -> tarfile.TarInfo:
    member.uid = member.gid = 0
    member.uname = member.gname = ""
    return member
