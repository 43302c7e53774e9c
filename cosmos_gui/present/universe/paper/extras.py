"""What a paper seat's phone offers on every screen."""

from cosmos_gui.core.words import tr
from cosmos_gui.host.game.snapshot import Snapshot
from cosmos_gui.present.screen import ScreenPart
from cosmos_gui.present.universe.paper.ledger import Ledger, ledger
from cosmos_gui.universe.engine.game import Universe


class PaperExtras(ScreenPart, frozen=True):
    ledger: Ledger
    photo: str


class PaperParts(ScreenPart, frozen=True):
    paper: PaperExtras | None


def extras(snapshot: Snapshot[Universe], seat: int) -> PaperExtras | None:
    if not (player := snapshot.players[seat]).paper:
        return None
    return PaperExtras(
        ledger(snapshot.state, seat), tr("New photo") if player.photo else tr("Photo of my sheet")
    )
