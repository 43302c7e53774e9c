"""A poster to save on the phone."""

from PySide6.QtCore import QDate, QLocale

from cosmos_gui.art import export
from cosmos_gui.art.poster import Poster
from cosmos_gui.art.theme import NIGHT
from cosmos_gui.core.words import tr
from cosmos_gui.host.snapshot import Snapshot
from cosmos_gui.web.views.look import png

_DPI = 200


def poster(snapshot: Snapshot, name: str) -> tuple[bytes, str] | None:
    """This seat's own, or everybody's on one page. Only a finished game has no secrets."""
    seats = {"poster.png": snapshot.seat, "everyone.png": None}
    if name not in seats or not snapshot.state.over:
        return None
    day = QLocale().toString(QDate.fromString(snapshot.setup.date or "", "yyyy-MM-dd"), "d MMMM yyyy")
    page = Poster(snapshot.state, snapshot.players, tr(snapshot.game.title), day, seats[name], NIGHT)
    return png(export.image(page.paint, "a4", _DPI)), "image/png"
