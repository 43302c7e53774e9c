"""Paint at the host: the request that changes it, and whose a viewer gets."""

from msgspec.structs import replace

from cosmos_gui.core.definition import View
from cosmos_gui.core.game import Player, Shape, State
from cosmos_gui.core.painting import UNPAINTED
from cosmos_gui.host.game.requests import Request
from cosmos_gui.paint.changes import PaintChange, until


class Repaint(Request, frozen=True):
    """A seat adds or removes paint and names. Any prompt will do, also after the end."""

    change: PaintChange
    shape: Shape | None = None  # Where its stars are to stay, under the paint.


class StartTouches(Request, frozen=True):
    """Anybody puts off the vote for a few minutes of finishing touches."""


class FinishTouches(Request, frozen=True):
    """A seat is ready to vote, or the laptop says that the table is. Any prompt will do."""


class PaintSecrecy:
    """Paint is as secret as the drawing under it."""

    def __init__(self) -> None:
        self._round, self._at_roll = -1, tuple[Player, ...]()

    def before_change(self, players: tuple[Player, ...], round: int) -> None:
        """Remembered so that rivals do not see erasing either."""
        if round != self._round:
            self._round, self._at_roll = round, players

    def as_seen(
        self, players: tuple[Player, ...], view: View[State], viewer: int | None
    ) -> tuple[Player, ...]:
        round = view.state.round
        painted = self._at_roll if view.round_hidden and round == self._round else players

        def seen(seat: int, player: Player) -> Player:
            if seat == viewer or view.state.over or not (player.paint or painted[seat].paint):
                return player
            if seat not in view.boards:
                return replace(player, paint=UNPAINTED)
            # Each stroke knows its round, which keeps it secret after a restart or an undo.
            return replace(player, paint=until(painted[seat].paint, round - view.round_hidden))

        return tuple(seen(seat, player) for seat, player in enumerate(players))
