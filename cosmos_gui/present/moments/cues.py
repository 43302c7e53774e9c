"""Which sounds go with a screen. Each only underlines something that the screen also shows."""

import zlib
from collections.abc import Iterator
from typing import Any

from cosmos_gui.host.game.snapshot import Snapshot
from cosmos_gui.present.screen import Cue, Prefs, Screen

_AFTER_THE_REVEAL = 0.7  # Seconds.
_AFTER_THE_DICE = 0.6


def speaks_for_the_table(snapshot: Snapshot[Any], prefs: Prefs) -> bool:
    """One device does: the laptop's window, or without one the first person's phone."""
    people = [seat for seat, player in enumerate(snapshot.players) if not player.bot]
    return prefs.at_laptop or (not prefs.window_open and snapshot.seat in people[:1])


def of_the_table(screen: Screen, snapshot: Snapshot[Any]) -> Iterator[Cue]:
    """What happens to everybody, in any game."""
    if rolls := [step.move.faces for step in snapshot.steps if step.move.faces]:
        yield Cue("dice", f"{len(rolls)} {rolls[-1]}")
    if screen.kind == "reveal" or screen.finale:
        yield Cue("reveal", str(snapshot.state.round))
    if fresh := [goal.key for goal in (screen.goals.goals if screen.goals else ()) if goal.fresh]:
        yield Cue("objective", " ".join(fresh), _AFTER_THE_REVEAL)
    if screen.kind == "results":
        yield Cue("finale", screen.line, _AFTER_THE_REVEAL * (1 + bool(fresh)))


def of_the_viewer(screen: Screen, snapshot: Snapshot[Any], turn: Any, prefs: Prefs) -> Iterator[Cue]:
    """What concerns one player, and sounds on their own device."""
    if screen.mine and not prefs.at_laptop:
        yield Cue("wanted", snapshot.prompt, _AFTER_THE_DICE)
    if (nudged := snapshot.nudged) and nudged.seat not in prefs.on_phones:
        yield Cue("wanted", f"nudge {nudged.count}")
    if screen.tone and (held := getattr(turn, "held", "")):
        drawing = zlib.crc32(f"{snapshot.prompt} {held}".encode())
        yield Cue("fits" if screen.tone == "good" else "refused", f"{drawing:x}")
