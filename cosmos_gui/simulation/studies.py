"""Each game's study. A game with measures of its own is one more entry here."""

from typing import Any

from cosmos_gui.simulation.study import Study
from cosmos_gui.simulation.twinkle_study import TwinkleStudy
from cosmos_gui.simulation.universe_study import UniverseStudy
from cosmos_gui.table.games import TWINKLE, UNIVERSE

STUDIES: dict[str, Study[Any]] = {UNIVERSE.name: UniverseStudy(), TWINKLE.name: TwinkleStudy()}


def study_of(game: str) -> Study[Any]:
    return STUDIES.get(game) or Study()
