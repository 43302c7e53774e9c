import math

import pytest
import shapely
from hypothesis import given
from hypothesis import strategies as st

from cosmos_gui.ink import pen
from cosmos_gui.ink.strokes import line, xy

PIXEL = 0.13


def test_a_mouses_staircase_is_smoothed():
    stairs = tuple((n * PIXEL, n // 3 * PIXEL) for n in range(120))
    assert len(pen.tidied(stairs, PIXEL)) < 12


def test_a_corner_stays_sharp():
    corner = (*((n / 4, 0) for n in range(41)), *((10 - n / 4, n / 8) for n in range(1, 41)))
    assert line(xy(pen.tidied(corner, PIXEL))).distance(shapely.Point(10, 0)) < PIXEL


def test_a_quick_circle_is_round_between_its_points():
    twelve = tuple((10 * math.cos(n * math.tau / 12), 10 * math.sin(n * math.tau / 12)) for n in range(13))
    middles = xy(pen.tidied(twelve, PIXEL))[8:-8]
    assert line(middles).distance(shapely.Point(0, 0)) > 9.8


def test_open_ends_taper():
    widths = pen.profile(((0, 0), (20, 0)), 0.6)[1]
    assert (widths[0], widths.max(), widths[-1]) == pytest.approx((0.3, 0.6, 0.3))


@given(st.lists(st.tuples(st.floats(0, 140), st.floats(0, 140), st.floats(0, 1)), min_size=1, max_size=30))
def test_any_stroke_keeps_its_ends(raw):
    stroke = pen.tidied(tuple(raw), PIXEL)
    assert math.dist(stroke[0][:2], raw[0][:2]) < 0.002 and math.dist(stroke[-1][:2], raw[-1][:2]) < 0.002
    assert all(math.isfinite(value) for point in stroke for value in point)
