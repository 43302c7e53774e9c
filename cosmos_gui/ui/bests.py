"""A solo player's rank, and their personal bests."""

from typing import Any

from cosmos_gui.core.words import label, tr
from cosmos_gui.table.games import UNIVERSE
from cosmos_gui.table.table import Table
from cosmos_gui.ui.settings import Settings


def _contest(table: Table) -> str:
    """Games with the same name here can fairly be compared."""
    state = table.state
    length = (
        f"{state.last_round}/{state.deal.fixed_length}" if table.game is UNIVERSE else len(state.missions)
    )
    return f"{table.game.name}/{table.rules.name}/{length}" + ("/daily" if table.setup.daily else "")


def verdict(settings: Settings, table: Any) -> str:
    """Records a finished solo game, and says how good it was."""
    if not isinstance(table, Table) or len(table.players) > 1 or table.players[0].bot:
        return ""
    state, contest, bests = table.state, _contest(table), settings.stored("bests")
    total, best = state.score(0).total, bests.get(contest)
    words = []
    if table.game is not UNIVERSE or (
        state.deal.fixed_length and state.last_round == table.rules.length.solo_rounds
    ):
        ranks = sorted((least, name) for name, least in table.rules.solo.ranks.items())
        words += [tr("Rank: {rank}.", rank=label(name)) for least, name in ranks if least <= total][-1:]
        words += [
            tr("{rank} takes {least}.", rank=label(name), least=least)
            for least, name in ranks
            if least > total
        ][:1]
    if isinstance(best, int) and best > total:
        return " ".join([*words, tr("Your best is {best}.", best=best)])
    settings["bests"] = bests | {contest: total}
    return " ".join([*words, tr("Your best so far.")])
