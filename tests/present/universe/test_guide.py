"""The guide speaks of what the learner really drew."""

import pytest

from cosmos_gui.core.game import Player
from cosmos_gui.present.universe import guide
from cosmos_gui.universe.engine.moves import Draw, Pass, Stamp
from tests.tools.hosting import Hosted


def star(x, y):
    return Draw(0, "star", stamp=Stamp((x, y)))


def lessons(*moves):
    """What the learner is told before each of these moves, and after the last."""
    hosted, told = Hosted(guide.table(Player("Red"))), []
    for move in (*moves, None):
        told.append(guide.lesson(hosted.view(0).state, hosted.view(0).turn))
        if move:
            hosted.play(0, move).scheduler.settle()
            if hosted.table.state.phase == "roll":
                hosted.roll()
    return told


NEBULA = Draw(0, "blue", stamp=Stamp((90, 30)))
PULSAR = Draw(0, "blue", stamp=Stamp((30, 90)))


@pytest.mark.parametrize(
    ("opening", "first", "wins"),
    [(star(30, 30), star(10, 10), True), (star(30, 30), PULSAR, False), (star(30, 90), star(10, 10), False)],
)
def test_a_third_star_is_promised_only_when_it_would_win(opening, first, wins):
    *_, last_round, end = lessons(opening, first, Pass(0), Pass(0), star(9, 51))
    assert ("wins Stellar Nursery" in last_round) == wins == ("You won Stellar Nursery" in end)


@pytest.mark.parametrize(("second", "crowded"), [(NEBULA, True), (Pass(0), False)])
def test_the_second_quadrant_is_called_crowded_only_if_it_is(second, crowded):
    assert ("stands in their way" in lessons(star(30, 30), star(10, 10), second)[-1]) == crowded
