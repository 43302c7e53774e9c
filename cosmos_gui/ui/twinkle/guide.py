"""The guided first game: short, with dice chosen to teach."""

from msgspec.structs import replace

from cosmos_gui.core.characters import usual_for
from cosmos_gui.core.game import Player
from cosmos_gui.table import rulebook
from cosmos_gui.table.record import Setup
from cosmos_gui.table.table import Table
from cosmos_gui.twinkle.definition import TWINKLE, TwinkleOptions
from cosmos_gui.twinkle.engine.game import Twinkle

_ROUNDS = 4
_DEAL = 11


def table(player: Player) -> Table[Twinkle]:
    rules = rulebook.standard(TWINKLE.name)
    rules = replace(rules, play=replace(rules.play, rounds=_ROUNDS))
    players = [player, Player(usual_for(1).name, "easy")]
    return Table.new(TWINKLE, rules, players, Setup(_DEAL), TwinkleOptions(missions=("lowest_sum",)))
