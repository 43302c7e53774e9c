"""What every screen says for as long as the game is unsaved."""

from cosmos_gui.core.words import tr
from cosmos_gui.table.autosave import Autosave


def warning(saver: Autosave | None) -> str:
    if not (saver and saver.problem):
        return ""
    if saver.spared:
        return tr(
            "This game cannot be saved: {problem}. A spare copy is in the library.", problem=saver.problem
        )
    return tr(
        "This game is not saved: {problem}. Cosmos keeps trying, and you can play on.", problem=saver.problem
    )


def last_words(saver: Autosave | None) -> str:
    """For the terminal, as the program ends."""
    if not (saver and saver.problem):
        return ""
    if saver.spared:
        return tr(
            "The game's own file is not up to date: {problem}. The whole game is in {spare}",
            problem=saver.problem,
            spare=saver.spare,
        )
    return tr("The latest moves are not saved, and are lost: {problem}.", problem=saver.problem)
