"""Paints sheets, skies and dice, for screen and poster alike."""

import builtins

import PySide6.QtCore  # noqa: F401 - it installs the hook that is removed below

# PySide reads and keeps the source of every module imported after it, to look for `__feature__` switches.
# Cosmos uses none, and without the hook it starts sooner and holds less memory.
builtins.__import__ = vars(builtins).get("__orig_import__", builtins.__import__)
