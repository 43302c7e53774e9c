"""The guided first games: short, with dice chosen to teach."""

from msgspec.structs import replace

from cosmos_gui.core.game import Player
from cosmos_gui.core.words import tr
from cosmos_gui.table import rulebook
from cosmos_gui.table.games import TWINKLE, UNIVERSE
from cosmos_gui.table.record import Setup
from cosmos_gui.table.table import Table
from cosmos_gui.twinkle.game import Twinkle
from cosmos_gui.ui.plan import bot_name
from cosmos_gui.universe.game import Universe
from cosmos_gui.universe.moves import DICE

_UNIVERSE_ROLLS = ((2, 6, 5, 3, 2, 4), (4, 1, 3, 4, 6, 3), (3, 3, 4, 2, 1, 4))
_TWINKLE_ROUNDS = 4
_TWINKLE_DEAL = 11


def table(game: str, player: Player) -> Table:
    rules = rulebook.standard(game)
    if game == UNIVERSE.name:
        faces = {
            f"{n}/{die}": face for n, roll in enumerate(_UNIVERSE_ROLLS, 1) for die, face in zip(DICE, roll)
        }
        return Table.new(UNIVERSE, rules, [player], Setup(1, seen_faces=faces), rounds=len(_UNIVERSE_ROLLS))
    rules = replace(rules, play=replace(rules.play, rounds=_TWINKLE_ROUNDS))
    return Table.new(TWINKLE, rules, [player, Player(bot_name(1), "easy")], Setup(_TWINKLE_DEAL), missions=1)


def universe_lesson(state: Universe, form: str | None, ready: bool) -> str:
    """`form` is that of the picked card, and `ready` says that the drawing would be accepted."""
    if state.phase != "draw":
        return (
            tr("Each round, one roll offers everybody the same four things to draw. Press Roll."),
            tr(
                "Every object scores in its own way. Point at anything and the bottom line explains it. "
                "Roll again."
            ),
            tr(
                "The objective cards are a race: whoever meets one first scores it. In a full game they "
                "also bring the end. Roll once more."
            ),
        )[min(state.round, 2)]
    if ready:
        return tr("The dashed line is the shape that the referee sees. It overlaps nothing, so press Done.")
    if form is None:
        return {
            1: tr("Each card is one choice. Pick the green die's living world."),
            2: tr("You need not sketch. Press the nebula's card and pull it onto the sheet."),
        }.get(
            state.round,
            tr("Nothing may overlap, except a comet's trail. Pick the comet, or whatever you like."),
        )
    return {
        "star": tr(
            "Welcome! Sketch a star, about as large as the faint one. A wobbly star is as good as a neat one."
        ),
        "planet": tr(
            "Draw a small circle a little way from your star. A ring will be offered, or you can draw "
            "your own."
        ),
        "comet": tr(
            "Draw a small head in a lit strip, then a trail to the opposite strip. Crossing a body scores "
            "more."
        ),
    }.get(form, tr("Sketch it or drag it, inside the lit quadrant. If it will not fit, the wand helps."))


def twinkle_lesson(state: Twinkle) -> str:
    if state.seat:
        return tr("Your rival drafts from the same dice, so what you leave may be gone next turn.")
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
            "Each colour scores in its own way: see the list at the side. Every branch shows what a die "
            "would bring there."
        ),
    }.get(state.round, tr("Last die! The mission pays whoever is best at it when the game ends."))
