"""A phone's photo of a paper sheet. It is sent once to be shown, and again to be kept."""

import msgspec
from msgspec import Struct

from cosmos_gui.core.game import Refused

_Corner = tuple[float, float]


class PhotoUpload(Struct, frozen=True):
    """An upload's name, as JSON. The laptop remembers nothing between the two, so a restart loses nothing."""

    corners: tuple[_Corner, _Corner, _Corner, _Corner] | None = None  # If the player dragged them.
    keep: bool = False


def cleaned(name: str, photo: bytes) -> tuple[str, bool]:
    """The square as a game's file would hold it, and whether the player wants it kept."""
    from cosmos_gui.photo import reading, scan  # The code reader is loaded only by those who need it.

    upload = msgspec.json.decode(name, type=PhotoUpload)
    try:
        return scan.kept(photo, upload.corners), upload.keep
    except reading.BadPhoto as bad:
        raise Refused("no_sheet" if isinstance(bad, scan.NoSheet) else "bad_photo", str(bad)) from bad
