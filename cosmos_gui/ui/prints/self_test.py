"""The self-test's pictures, which need codecs that a download could lack."""

from cosmos_gui.art import export
from cosmos_gui.art.poster import Poster
from cosmos_gui.art.printables import parts
from cosmos_gui.core.game import Player
from cosmos_gui.photo import scan
from cosmos_gui.table import rulebook
from cosmos_gui.table.games import TWINKLE
from cosmos_gui.table.record import Setup
from cosmos_gui.table.table import Table

_DPI = 110


def read_a_photo() -> None:
    """Raises `BadPhoto` if a download lacks the code reader or one of Qt's picture formats."""
    first = parts.whole(rulebook.standard("universe"))(export.page_of("a4").size())[0]
    page = export.image(first, "a4", _DPI)
    for sort in ("JPEG", "PNG", "WEBP"):
        scan.kept(scan.encoded(page, sort, 90))
    print("photo: found the sheet in a JPEG, a PNG and a WebP")


def make_a_time_lapse() -> None:
    from cosmos_gui.art.timelapse.encoding import encoded

    table = Table.new(TWINKLE, rulebook.standard(TWINKLE.name), [Player("Red")], Setup(1))
    poster = Poster.of(table, 0, False, "art")
    sizes = [len(encoded(poster, sort, lambda share: None, step=600)) for sort in ("gif", "webp")]
    print(f"time-lapse: a GIF of {sizes[0]} bytes, and a WebP of {sizes[1]}")
