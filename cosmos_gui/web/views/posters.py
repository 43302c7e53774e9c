"""A poster to save on the phone."""

from cosmos_gui.art import export
from cosmos_gui.art.poster import Poster
from cosmos_gui.host.game.snapshot import Snapshot
from cosmos_gui.web.views.look import png

_DPI = 200


def poster(snapshot: Snapshot, name: str) -> tuple[bytes, str] | None:
    """This seat's own, or everybody's on one page. Only a finished game has no secrets."""
    seats = {"poster.png": snapshot.seat, "everyone.png": None}
    if name not in seats or not snapshot.state.over:
        return None
    page = Poster.of(snapshot, seats[name], ink_saving=False)
    return png(export.image(page.paint, "a4", _DPI)), "image/png"
