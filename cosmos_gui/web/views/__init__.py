"""What a phone shows, and what its taps mean. A game is put on phones by listing its view here."""

from collections.abc import Callable

from cosmos_gui.host.game.score_pad import ScorePadSnapshot
from cosmos_gui.twinkle.definition import TWINKLE
from cosmos_gui.universe.definition import UNIVERSE
from cosmos_gui.web.seat_proxy import PhoneView, SeatProxy
from cosmos_gui.web.views.files.look import public_files
from cosmos_gui.web.views.twinkle import ScorePadView, TwinkleView
from cosmos_gui.web.views.universe import UniverseView

__all__ = ["VIEWS", "open_view", "public_files"]

VIEWS: dict[str, Callable[[SeatProxy], PhoneView]] = {UNIVERSE.name: UniverseView, TWINKLE.name: TwinkleView}


def open_view(proxy: SeatProxy) -> PhoneView:
    snapshot = proxy.snapshot()
    return (ScorePadView if isinstance(snapshot, ScorePadSnapshot) else VIEWS[snapshot.game.name])(proxy)
