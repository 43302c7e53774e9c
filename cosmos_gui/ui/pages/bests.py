"""A solo player's personal bests, which the laptop keeps."""

from typing import Any

from cosmos_gui.host.game.snapshot import Snapshot
from cosmos_gui.present import games, results
from cosmos_gui.ui.memory.settings import Settings


def verdict(settings: Settings, snapshot: Snapshot[Any]) -> str:
    """Records a finished solo game, and says how it compares."""
    if not results.is_solo(snapshot.state):
        return ""
    name = results.bests_name(snapshot, games.presenter_of(snapshot).contest(snapshot.state))
    bests, total = settings.stored(Settings.bests), snapshot.state.score(0).total
    best = max(stored, total) if isinstance(stored := bests.get(name), int) else total
    settings.bests = bests | {name: best}
    return results.personal_best(total, best)
