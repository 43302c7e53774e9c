"""A simulation's figures, held against what the game's rules are tuned for."""

from collections.abc import Iterator
from typing import Any

from cosmos_gui.core.game import Player
from cosmos_gui.simulation.estimates import Estimate
from cosmos_gui.simulation.matches import Match
from cosmos_gui.simulation.studies import study_of
from cosmos_gui.simulation.study import Target
from cosmos_gui.table.games import GAMES


class TargetResult(Estimate):
    label: str
    least: float | None
    most: float | None
    met: bool
    style: str


def targets_of(match: Match) -> list[Target]:
    """For its game and rules, whichever bots they are measured with."""
    targets = study_of(match.game).targets(GAMES[match.game].start(match.rules, (Player(""),)))
    return [target for target in targets if len(target.bots) <= match.rules.play.most_players]


def readings(match: Match, summary: dict[str, Any]) -> Iterator[TargetResult]:
    for target in targets_of(match):
        if target.bots != match.levels:
            continue
        found: Any = summary
        for key in target.figure:
            found = found[key]
        rows = {"": found} if "interval" in found else found
        for name, figure in rows.items():
            if name not in target.but and figure.get("offered") != 0:
                value = figure["value"]
                yield {
                    "label": f"{target.label}: {name}" if name else target.label,
                    "value": value,
                    "interval": figure["interval"],
                    "least": target.least,
                    "most": target.most,
                    "met": (target.least or 0) <= value and (target.most is None or value <= target.most),
                    "style": target.style,
                }
