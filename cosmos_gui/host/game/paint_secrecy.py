"""Whose paint a viewer gets: it is as secret as the drawing under it."""

from msgspec.structs import replace

from cosmos_gui.core.definition import View
from cosmos_gui.core.game import Player, State
from cosmos_gui.core.painting import UNPAINTED
from cosmos_gui.paint.changes import until


def as_seen(players: tuple[Player, ...], view: View[State], viewer: int | None) -> tuple[Player, ...]:
    def seen(seat: int, player: Player) -> Player:
        if not player.paint or seat == viewer or view.state.over:
            return player
        if seat not in view.boards:
            return replace(player, paint=UNPAINTED)
        # Paint from a later round is left after an undo, and stays secret until that round comes again.
        return replace(player, paint=until(player.paint, view.state.round - view.round_hidden))

    return tuple(seen(seat, player) for seat, player in enumerate(players))
