"""The games that the window offers. A third game is one more entry in `boxes`."""

from cosmos_gui.art import covers
from cosmos_gui.core.words import tr
from cosmos_gui.ui.play import routes
from cosmos_gui.ui.play.frame import Box, Frame, Front, StartButton


def _universe() -> Front:
    from cosmos_gui.ui.universe.front import UniverseFront

    return UniverseFront()


def _twinkle() -> Front:
    from cosmos_gui.ui.twinkle.front import TwinkleFront

    return TwinkleFront()


def _solo_voyage(shell: Frame) -> None:
    from cosmos_gui.ui.play import launch

    launch.solo(shell, "universe")


def _score_pad(shell: Frame) -> None:
    from cosmos_gui.ui.twinkle import score_pads

    score_pads.score_pad(shell)


def _editor(shell: Frame) -> None:
    from cosmos_gui.ui.twinkle import score_pads

    score_pads.editor(shell)


def boxes() -> list[Box]:
    return [
        Box(
            "universe",
            tr("Dice with the Universe"),
            tr("Roll, choose, and draw a universe where room is scarce. 1 to 6 players."),
            covers.paint_universe,
            _universe,
            in_new_game=(
                StartButton(
                    "solo", tr("Solo voyage"), _solo_voyage, tr("A game of fixed length, with ranks to beat.")
                ),
            ),
            on_card=(
                StartButton(
                    "blank",
                    tr("Print and play"),
                    lambda shell: shell.visit(routes.BlankSheets()),
                    tr("Sheets and cards, for those who prefer a pencil."),
                ),
            ),
            modules=(
                "ui.universe.drawing.canvas",
                "ui.universe.desk",
                "ui.universe.paper.seats",
                "ui.universe.screen",
            ),
        ),
        Box(
            "twinkle",
            tr("Twinkle"),
            tr("Draft dice into a branching constellation. 1 to 4 players."),
            covers.paint_twinkle,
            _twinkle,
            on_card=(
                StartButton(
                    "score pad", tr("Score our game"), _score_pad, tr("For a game played with the real box.")
                ),
            ),
            in_menu=(StartButton("editor", tr("Constellation editor"), _editor),),
            modules=("ui.twinkle.screen", "ui.twinkle.editor"),
        ),
    ]
