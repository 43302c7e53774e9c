"""What a user has set on a file, carried over to the file that replaces it."""

import contextlib
import os
import shutil
import sys
from pathlib import Path


def carry_over(old: Path, new: Path) -> None:
    """Owner, permissions, access lists and tags, as far as the disk and the user's rights allow."""
    with contextlib.suppress(OSError):
        _carry_own(old, new)
    with contextlib.suppress(OSError):
        shutil.copystat(old, new)
    with contextlib.suppress(OSError):
        os.utime(new)


if sys.platform == "win32":

    def _carry_own(old: Path, new: Path) -> None:
        import ctypes

        windows, access_list, size = ctypes.windll, 4, ctypes.c_ulong()
        windows.kernel32.SetFileAttributesW(str(new), old.stat().st_file_attributes)
        windows.advapi32.GetFileSecurityW(str(old), access_list, None, 0, ctypes.byref(size))
        rights = ctypes.create_string_buffer(size.value)
        if windows.advapi32.GetFileSecurityW(str(old), access_list, rights, size, ctypes.byref(size)):
            windows.advapi32.SetFileSecurityW(str(new), access_list, rights)

else:

    def _carry_own(old: Path, new: Path) -> None:
        if sys.platform == "darwin":
            import ctypes

            access_list, tags = 1, 4
            ctypes.CDLL(None).copyfile(bytes(old), bytes(new), None, access_list | tags)
        was = old.stat()
        os.chown(new, -1, was.st_gid)
        os.chown(new, was.st_uid, -1)
