"""The self-test's photo: the kit's own page is read back, from each sort of file."""

from cosmos_gui.art import export
from cosmos_gui.art.printables import parts
from cosmos_gui.photo import scan
from cosmos_gui.table import rulebook

_DPI = 110


def read_a_photo() -> None:
    """Raises `BadPhoto` if a download lacks the code reader or one of Qt's picture formats."""
    first = parts.whole(rulebook.standard("universe"))(export.page_of("a4").size())[0]
    page = export.image(first, "a4", _DPI)
    for sort in ("JPEG", "PNG", "WEBP"):
        scan.kept(scan.encoded(page, sort, 90))
    print("photo: found the sheet in a JPEG, a PNG and a WebP")
