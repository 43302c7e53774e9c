"""Paint stays with its object, and a figure with its stars."""

import numpy as np
import pytest
import shapely

from cosmos_gui.core.painting import UNPAINTED, Brush
from cosmos_gui.paint.changes import PaintChange, changed
from cosmos_gui.paint.grounds import SheetGround, SkyGround
from tests.tools import play


def ground_with(kind, at):
    return SheetGround(play.drawn(play.universe(), kind, at).sheets[0])


def area(ground, stroke):
    return shapely.make_valid(shapely.Polygon(ground.points(stroke)[:, :2])).area


def test_paint_waits_while_its_object_is_taken_back_and_follows_it_to_a_new_place():
    stroke = ground_with("star", (20, 20)).stroke("a", Brush(), [(20, 20), (60, 20)])
    assert stroke.on == "1 star"
    assert ground_with("nebula", (30, 30)).points(stroke) is None
    assert ground_with("star", (40, 45)).points(stroke)[0, :2] == pytest.approx((40, 45), abs=0.02)


def test_a_fill_takes_the_part_that_is_enclosed_and_never_the_open_sky():
    ground = ground_with("black_hole", (30, 30))
    whole = ground.body("1 black_hole").area
    core, rim = (area(ground, ground.fill("f", "#ff0000", at, UNPAINTED)) for at in ((30, 30), (42, 30)))
    assert core < rim and core + rim == pytest.approx(whole, rel=0.1)
    assert ground.fill("f", "#ff0000", (90, 90), UNPAINTED) is None
    nearly_closed = ground.stroke("loop", Brush(), play.loop((90, 90), 10, turns=0.99))
    paint = changed(UNPAINTED, PaintChange((nearly_closed,)))
    assert area(ground, ground.fill("f", "#ff0000", (90, 90), paint)) == pytest.approx(314, rel=0.04)
    assert [s.id for s in ground.touched(paint, [(80, 90)], 1)] == ["loop"]
    assert not ground.touched(paint, [(90, 90)], 1)


def test_a_figure_stays_on_its_stars_when_they_move_or_go():
    places = {"left": (-1, 0), "right": (1, 0), "red d6": (2, 1)}
    stroke = SkyGround(places).stroke("a", Brush(), [(-30, 0), (30, 0), (60, 30)])
    moved = SkyGround(places | {"red d6": (3, -1)}).points(stroke)[:, :2]
    assert np.allclose(moved, [(-30, 0), (30, 0), (90, -30)], atol=0.05)
    assert np.allclose(SkyGround({"left": (-1, 1), "right": (1, 1)}).points(stroke)[-1, :2], (60, 60))
    assert SkyGround(places).name("n", " Far  one ", (61, 29)).on == "red d6"
