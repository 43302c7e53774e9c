"""What phones read while they wait for a seat: the coming game's rules in a few pictured lines."""

from typing import Any

from cosmos_gui.present.how_to_play import how_to_play
from cosmos_gui.web.views.pictures import Pictures
from cosmos_gui.web.views.small_pictures import for_the_page


class LobbyView:
    def __init__(self, state: Any) -> None:
        """Of the state, only the rules and the options are told."""
        pictures = Pictures()
        self.rules: tuple[object, ...] = for_the_page(pictures, state.rules, how_to_play(state.rules, state))
        self.file = pictures.file
