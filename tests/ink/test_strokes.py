import numpy as np
import pytest
import shapely
from hypothesis import given
from hypothesis import strategies as st

from cosmos_gui.ink.strokes import ellipse_through, enclosing, line, thinned, transformed, xy
from tests.tools.play import loop


@given(st.integers(0, 10_000), st.integers(1, 400), st.sampled_from([0.01, 0.1, 2]))
def test_thinning_stays_within_a_twentieth_of_a_millimetre(seed, count, step):
    chance = np.random.default_rng(seed)
    points = np.column_stack([np.cumsum(chance.normal(0, step, (count, 2)), axis=0), chance.random(count)])
    thin = xy(thinned(tuple(map(tuple, points.tolist()))))
    assert shapely.distance(shapely.points(points[:, :2]), line(thin)).max() <= 0.05
    assert thin[[0, -1]] == pytest.approx(points[[0, -1], :2], abs=0.001)


def test_thinning_drops_idle_points_and_keeps_a_change_of_pressure():
    assert len(thinned(tuple((n / 10, 0, 0.5) for n in range(100)))) == 2
    assert (5, 0, 0.9) in thinned(tuple((n / 10, 0, 0.9 if n >= 50 else 0.2) for n in range(100)))


def test_only_some_points_need_a_pressure():
    assert xy([(1, 2), (3, 4, 0.5)]).tolist() == [[1, 2], [3, 4]]


def test_a_turn_is_clockwise_on_the_sheet_and_keeps_pressure():
    assert transformed(((2, 1, 0.4),), (1, 1), (10, 10), 3, 90)[0] == pytest.approx((10, 13, 0.4))


def test_a_rough_loop_becomes_an_ellipse_and_a_line_does_not():
    rough = loop((30, 40), 12 + np.random.default_rng(1).normal(0, 0.3, 97))
    centre, radius = enclosing(line(xy(ellipse_through(rough))))
    assert (*centre, radius) == pytest.approx((30, 40, 12), abs=0.3)
    assert ellipse_through(tuple((n, n % 2) for n in range(20))) is None
    assert ellipse_through(((1, 1),) * 9) is None
