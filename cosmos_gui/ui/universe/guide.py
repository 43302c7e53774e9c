"""The guided first game: short, with dice chosen to teach."""

from cosmos_gui.core.game import Player
from cosmos_gui.core.words import tr
from cosmos_gui.table import rulebook
from cosmos_gui.table.record import Setup
from cosmos_gui.table.table import Table
from cosmos_gui.universe.definition import UNIVERSE, UniverseOptions
from cosmos_gui.universe.game import Universe
from cosmos_gui.universe.moves import DICE

_ROLLS = ((2, 6, 5, 3, 2, 4), (4, 1, 3, 4, 6, 3), (3, 3, 4, 2, 1, 4))


def table(player: Player) -> Table[Universe]:
    faces = {f"{n}/{die}": face for n, roll in enumerate(_ROLLS, 1) for die, face in zip(DICE, roll)}
    rules, options = rulebook.standard(UNIVERSE.name), UniverseOptions(rounds=len(_ROLLS))
    return Table.new(UNIVERSE, rules, [player], Setup(1, seen_faces=faces), options)


def lesson(state: Universe, form: str | None, ready: bool) -> str:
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
