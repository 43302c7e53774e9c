"""Cosmos. The public surface is the `cosmos` command and its files; every submodule is private."""

__version__ = "1.2.0"
__all__ = ["__version__"]
