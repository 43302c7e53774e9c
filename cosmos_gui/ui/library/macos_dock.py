"""Keeps a child process out of the Dock on macOS."""

import ctypes
from ctypes import c_char_p, c_uint32, c_void_p

_CORE_FOUNDATION = "/System/Library/Frameworks/CoreFoundation.framework/CoreFoundation"
_UTF_8 = 0x08000100


def stay_out() -> None:
    """Before Qt starts.

    The child runs the app's own program, and AppKit gives a Dock icon to whatever its Info.plist calls an
    app. It reads the copy in memory, so marking that one changes nothing for the window.
    """
    core = ctypes.CDLL(_CORE_FOUNDATION)
    for function in (
        core.CFBundleGetMainBundle,
        core.CFBundleGetInfoDictionary,
        core.CFStringCreateWithCString,
    ):
        function.restype = c_void_p
    core.CFBundleGetInfoDictionary.argtypes = [c_void_p]
    core.CFStringCreateWithCString.argtypes = [c_void_p, c_char_p, c_uint32]
    core.CFDictionarySetValue.argtypes = [c_void_p] * 3
    if (bundle := core.CFBundleGetMainBundle()) and (info := core.CFBundleGetInfoDictionary(bundle)):
        key, value = (
            core.CFStringCreateWithCString(None, text, _UTF_8) for text in (b"LSBackgroundOnly", b"1")
        )
        core.CFDictionarySetValue(info, key, value)
