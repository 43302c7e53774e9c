"""The guided first game: short, with dice chosen to teach."""

from msgspec.structs import replace

from cosmos_gui.core.game import Player
from cosmos_gui.core.words import tr
from cosmos_gui.table import rulebook
from cosmos_gui.table.record import Setup
from cosmos_gui.table.table import Table
from cosmos_gui.twinkle.definition import TWINKLE, TwinkleOptions
from cosmos_gui.twinkle.engine import wording
from cosmos_gui.twinkle.engine.game import Twinkle
from cosmos_gui.ui.play.plan import bot_name

_ROUNDS = 4
_DEAL = 11


def table(player: Player) -> Table[Twinkle]:
    rules = rulebook.standard(TWINKLE.name)
    rules = replace(rules, play=replace(rules.play, rounds=_ROUNDS))
    players = [player, Player(bot_name(1), "easy")]
    return Table.new(TWINKLE, rules, players, Setup(_DEAL), TwinkleOptions(missions=("lowest_sum",)))


def lesson(state: Twinkle) -> str:
    if state.seat:
        return tr("Your rival drafts from the same dice, so what you leave may be gone next turn.")
    mission = wording.goal(state.rules.missions[state.missions[0]])
    if state.rolled:
        return tr(
            "Keep one of the three. A die must show less than the star it hangs from, so high values "
            "leave room to grow."
        )
    return {
        1: tr(
            "Welcome! The d8s show their values. Drag a high one to a glowing branch, or tap it and then "
            "the branch."
        ),
        2: tr(
            "Or take a chance: tap any three dice, and press Roll. A die with more sides than its parent "
            "twinkles for extra points."
        ),
        3: tr(
            "Each colour scores in its own way, and every branch shows what a die would bring there. A low "
            "die fits anywhere, but leaves little room to grow under it."
        ),
    }.get(
        state.round,
        tr(
            "Last die! The mission is a race against {rival}: '{mission}' pays whoever leads at the end. A "
            "number in brackets on a branch would win or lose it.",
            rival=state.players[1].name,
            mission=mission,
        ),
    )
