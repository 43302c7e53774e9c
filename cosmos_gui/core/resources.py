"""Where the app's own files are."""

from pathlib import Path


def resource(*parts: str) -> Path:
    """A file of `assets/` or `rules/`, in a checkout, a wheel or a frozen app."""
    package = Path(__file__).resolve().parent.parent
    bundled = package / "_data"
    return (bundled if bundled.is_dir() else package.parent).joinpath(*parts)
