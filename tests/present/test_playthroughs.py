"""What every viewer is told in recorded games is what tests/present/screens says."""

import pytest

from cosmos_gui.present.games import PRESENTERS
from cosmos_gui.present.twinkle.score_pad import ScorePadPresenter
from tests.present.playthroughs import GAMES, SCREENS, screens, text

AFRESH = "If the change is meant, run: python -m tests.present.playthroughs"


@pytest.mark.parametrize("name", GAMES)
def test_the_screens_of_a_recorded_game(name):
    assert text(screens(name)) == (SCREENS / f"{name}.txt").read_text("utf-8"), AFRESH


@pytest.mark.parametrize(("name", "presenter"), [*PRESENTERS.items(), ("score-pad", ScorePadPresenter())])
def test_every_kind_of_screen_has_a_snapshot(name, presenter):
    """A presenter can give no kind but those that it lists."""
    lines = [line for file in SCREENS.glob(f"{name}*.txt") for line in file.read_text("utf-8").splitlines()]
    assert {line.removeprefix("kind: ") for line in lines if line.startswith("kind: ")} == set(
        presenter.kinds
    )
