"""A solo player's rank, and their personal bests."""

from typing import cast

from cosmos_gui.core.schema import RuleSet
from cosmos_gui.core.words import label, tr
from cosmos_gui.host.game.snapshot import Shown
from cosmos_gui.table import rulebook
from cosmos_gui.ui.memory.settings import Settings
from cosmos_gui.ui.play.frame import Front


def _contest(front: Front, shown: Shown) -> str:
    """Games with the same name here can fairly be compared."""
    rules = shown.state.rules
    own = cast(RuleSet, rules)
    # The first release kept the first edition's bests under the name that the newest now has.
    name = (
        rulebook.standard(rules.game).name
        if rulebook.is_edition(own) or own.name == rulebook.base_of(own).name
        else rules.name
    )
    name += f" (edition {rules.edition})" * (rules.edition > 1)
    return f"{rules.game}/{name}/{front.solo_contest(shown.state)}" + "/daily" * shown.setup.daily


def verdict(settings: Settings, front: Front, shown: Shown) -> str:
    """Records a finished solo game, and says how good it was."""
    if len(shown.players) > 1 or shown.players[0].bot:
        return ""
    contest, bests = _contest(front, shown), settings.stored(Settings.bests)
    total, best = shown.state.score(0).total, bests.get(contest)
    ranks = sorted((least, name) for name, least in front.solo_ranks(shown.state).items())
    words = [tr("Rank: {rank}.", rank=label(name)) for least, name in ranks if least <= total][-1:]
    words += [tr("{rank} takes {least}.", rank=label(n), least=least) for least, n in ranks if least > total][
        :1
    ]
    if isinstance(best, int) and best > total:
        return " ".join([*words, tr("Your best is {best}.", best=best)])
    settings.bests = bests | {contest: total}
    return " ".join([*words, tr("Your best so far.")])
