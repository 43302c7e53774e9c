"""Paint at the host: the request that changes it, and whose a viewer gets."""

from msgspec.structs import replace

from cosmos_gui.core.definition import View
from cosmos_gui.core.game import Player, State
from cosmos_gui.core.painting import UNPAINTED
from cosmos_gui.host.game.requests import Request
from cosmos_gui.paint.changes import PaintChange, until


class Repaint(Request, frozen=True):
    """A seat adds or removes paint and names. Any prompt will do, also after the end."""

    change: PaintChange


def as_seen(players: tuple[Player, ...], view: View[State], viewer: int | None) -> tuple[Player, ...]:
    """Paint is as secret as the drawing under it."""

    def seen(seat: int, player: Player) -> Player:
        if not player.paint or seat == viewer or view.state.over:
            return player
        if seat not in view.boards:
            return replace(player, paint=UNPAINTED)
        # Paint from a later round is left after an undo, and stays secret until that round comes again.
        return replace(player, paint=until(player.paint, view.state.round - view.round_hidden))

    return tuple(seen(seat, player) for seat, player in enumerate(players))
