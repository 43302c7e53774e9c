"""The studio on a phone: the presenter's screen, and the board as it is painted on."""

from cosmos_gui.present.screen import Action, ScreenPart
from cosmos_gui.present.studio.screen import StudioScreen
from cosmos_gui.web.views.parts import Board


class StudioBoard(ScreenPart, frozen=True):
    board: Board  # Its paint is at full strength, as on the poster.
    bodies: tuple[str, ...] = ()  # SVG paths. A stroke that starts in one stays inside it.


class StudioParts(ScreenPart, frozen=True):
    studio_ways: tuple[Action, ...]
    studio: StudioScreen | None


class StudioBoardParts(ScreenPart, frozen=True):
    studio_board: StudioBoard
