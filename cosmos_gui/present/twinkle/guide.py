"""The guide's words in the first game."""

from cosmos_gui.core.words import tr
from cosmos_gui.twinkle.engine import wording
from cosmos_gui.twinkle.engine.game import Twinkle


def lesson(state: Twinkle) -> str:
    if state.seat:
        return tr("Your rival drafts from the same dice, so what you leave may be gone next turn.")
    mission = state.rules.missions[state.missions[0]]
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
            "Last die! The mission {mission} ({goal}) pays whoever leads at the end, you or {rival}. A "
            "crowned number on a branch would win or lose it.",
            rival=state.players[1].name,
            mission=mission.title,
            goal=wording.goal(mission),
        ),
    )
