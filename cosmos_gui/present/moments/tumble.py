"""Which dice are seen to tumble, and for how long."""

from collections.abc import Mapping
from typing import Any

from cosmos_gui.host.game.snapshot import Snapshot
from cosmos_gui.present.screen import ThrownDie, Tumble

_SECONDS, _A_BOTS_SECONDS = 1.6, 1.15  # A bot does not wait for its dice.


def tumble(snapshot: Snapshot[Any], homes: Mapping[str, str]) -> Tumble | None:
    """Only the app's own throw, while it is the last thing that happened. `homes` has each die's card."""
    if not snapshot.thrown_at or not (faces := snapshot.steps[-1].move.faces):
        return None

    def thrown(die: str) -> ThrownDie:
        home = homes.get(die, die)
        sharing = [other for other in faces if homes.get(other, other) == home]
        return ThrownDie(die, faces[die], home, sharing.index(die) - (len(sharing) - 1) / 2)

    dice = tuple(map(thrown, faces))
    hurried = snapshot.bots_to_move and not snapshot.game.simultaneous
    turn = sum(faces.values()) + snapshot.thrown_at
    return Tumble(str(snapshot.thrown_at), dice, _A_BOTS_SECONDS if hurried else _SECONDS, bool(turn % 2))
