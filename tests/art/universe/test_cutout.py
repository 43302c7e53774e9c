import numpy as np
import pytest
from PySide6.QtGui import QImage

from cosmos_gui.art.easel import Easel
from cosmos_gui.art.theme import NIGHT, PAPER
from cosmos_gui.art.universe import hand, objects
from cosmos_gui.art.universe.cutout import Cutout
from cosmos_gui.universe.drawing.turn import Turn
from cosmos_gui.universe.engine.moves import Draw, Roll, Stamp
from tests.tools import play

SCALE = 4


def holding(option):
    table = play.table("universe", 1, fixed_length=True)
    table.play(Draw(0, "star", stamp=Stamp((35, 35))))
    table.play(Roll(2, 1, (5, 4), (6, 4)))
    return Turn.begin(table.state, 0).pick(option)


def pixels(turn, cutout=None, theme=NIGHT, density=1):
    image = QImage(560 * density, 560 * density, QImage.Format.Format_RGB32)
    image.setDevicePixelRatio(density)
    image.fill(theme.sheet)
    with Easel(image, theme) as easel:
        easel.scale(SCALE, SCALE)
        hand.paint_hand(easel, turn, 1 / SCALE, cutout)
    return np.frombuffer(image.constBits(), np.uint8).astype(int)


@pytest.mark.parametrize("density", [1, 2])
@pytest.mark.parametrize("option", ["star", "planet", "blue", "red"])
def test_a_dragged_body_is_painted_twice_and_looks_the_same_everywhere(qapp, monkeypatch, option, density):
    turn, cutout, lit = holding(option), Cutout(), []
    places = [turn.carried((40 + 15 * step, 50 + 11 * step)) for step in range(5)]
    direct = [pixels(place, density=density) for place in places]
    paint = objects.paint_light
    monkeypatch.setattr(objects, "paint_light", lambda *given: lit.append(paint(*given)))
    for place, wanted in zip(places, direct):
        assert (abs(pixels(place, cutout, density=density) - wanted) > 40).mean() < 1e-4
    assert len(lit) == 2


def test_a_cutout_follows_a_change_of_size_ink_or_theme(qapp):
    turn, cutout = holding("star").put((100, 35)), Cutout()
    for changed, theme in ((turn.adjust(scale=1.3), NIGHT), (turn.dip("rose"), NIGHT), (turn, PAPER)):
        pixels(turn, cutout), pixels(turn, cutout)
        assert (pixels(changed, cutout, theme) == pixels(changed, None, theme)).all()


@pytest.mark.parametrize("count", [0, 1, 500])
def test_a_polyline_has_exactly_its_points(count):
    points = np.random.default_rng(1).uniform(-200, 200, (count, 3))[::-1, :2]
    assert [[point.x(), point.y()] for point in objects.polyline(points)] == points.tolist()
