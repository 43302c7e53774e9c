"""Which libraries a binary of any system links to, and which of those the system itself has."""

from fnmatch import fnmatchcase
from pathlib import Path

_SYSTEM_LIBRARIES = {
    # Windows 10. The Visual C++ runtime is no part of it.
    "win32": """
        api-ms-win-* advapi32.dll authz.dll bcrypt.dll comctl32.dll comdlg32.dll crypt32.dll d3d9.dll
        d3d11.dll d3d12.dll dwmapi.dll dwrite.dll dxgi.dll gdi32.dll icuuc.dll
        imm32.dll iphlpapi.dll kernel32.dll mpr.dll
        mscms.dll netapi32.dll ntdll.dll ole32.dll oleaut32.dll propsys.dll rpcrt4.dll setupapi.dll
        shell32.dll shlwapi.dll ucrtbase.dll uiautomationcore.dll user32.dll userenv.dll uxtheme.dll
        version.dll winmm.dll winspool.drv ws2_32.dll wtsapi32.dll
    """,
    "darwin": "/usr/lib/* /system/library/*",
    # Every desktop has these, and an older copy would clash with its drivers, fonts and settings.
    "linux": """
        ld-linux* libc.so.* libdl.so.* libm.so.* libpthread.so.* librt.so.* libutil.so.* libgcc_s.so.*
        libstdc++.so.* libz.so.* libzstd.so.* libexpat.so.* libegl.so.* libgl.so.* libx11.so.* libx11-xcb.so.*
        libxcb.so.* libxcb-randr.so.* libxcb-render.so.* libxcb-shm.so.* libxcb-sync.so.* libxcb-xfixes.so.*
        libwayland-* libfontconfig.so.* libfreetype.so.* libglib-2.0.so.* libgthread-2.0.so.* libdbus-1.so.*
        libcups.so.*
    """,
}


def part_of(system: str, library: str) -> bool:
    return any(fnmatchcase(library.lower(), pattern) for pattern in _SYSTEM_LIBRARIES[system].split())


def links(path: Path) -> list[str] | None:
    """None for a file that is no binary."""
    with path.open("rb") as file:
        magic = file.read(4)
    if magic == b"\x7fELF":
        return _elf_links(path)
    if magic.startswith(b"MZ"):
        return _pe_links(path)
    if magic in (b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe"):
        return _mach_o_links(path)
    return None


def _elf_links(path: Path) -> list[str]:
    from elftools.elf.elffile import ELFFile

    with path.open("rb") as file:
        dynamic = ELFFile(file).iter_sections("SHT_DYNAMIC")
        return [tag.needed for section in dynamic for tag in section.iter_tags("DT_NEEDED")]


def _pe_links(path: Path) -> list[str]:
    import pefile

    tables = ("IMPORT", "DELAY_IMPORT")
    with pefile.PE(data=path.read_bytes(), fast_load=True) as binary:
        numbers = [pefile.DIRECTORY_ENTRY[f"IMAGE_DIRECTORY_ENTRY_{table}"] for table in tables]
        binary.parse_data_directories(numbers, import_dllnames_only=True)
        entries = [entry for table in tables for entry in getattr(binary, f"DIRECTORY_ENTRY_{table}", [])]
        return [entry.dll.decode() for entry in entries]


def _mach_o_links(path: Path) -> list[str]:
    from macholib.MachO import MachO

    headers = MachO(str(path), allow_unknown_load_commands=True).headers
    return sorted({name for header in headers for _, _, name in header.walkRelocatables()})


def lowest_macos(path: Path) -> tuple[int, int]:
    """The oldest macOS that a Mach-O file was built to run on."""
    from macholib.MachO import MachO

    headers = MachO(str(path), allow_unknown_load_commands=True).headers
    commands = [command for header in headers for _, command, _ in header.commands]
    packed = max(getattr(command, "minos", 0) for command in commands)
    return packed >> 16, packed >> 8 & 0xFF
