import numpy as np
import pytest
import shapely

from cosmos_gui.ink import bodies
from cosmos_gui.ink.strokes import xy
from tests.tools.play import drawings, loop


def body(*strokes, gap=4):
    return bodies.body([xy(stroke) for stroke in strokes], 0.6, gap)


def inked_slowly(paths, width):
    steps = [
        shapely.linestrings(np.stack([p[:-1], p[1:]], 1)) if len(p) > 1 else shapely.points(p) for p in paths
    ]
    return shapely.union_all(shapely.buffer(np.concatenate(steps), width / 2))


def test_a_dot_is_the_pens_disc():
    assert body([(5, 5)]).area == pytest.approx(np.pi * 0.3**2, rel=0.05)


def test_a_pentagram_and_a_bow_tie_are_filled():
    assert body(loop((0, 0), 20, turns=2, points=5), gap=1).contains(shapely.Point(0, 0))
    bow_tie = body([(0, 0), (30, 20), (30, 0), (0, 20), (0, 0)])
    assert bow_tie.contains(shapely.MultiPoint([(5, 10), (25, 10)]))


@pytest.mark.parametrize(("opening", "closed"), [(4.5, True), (4.7, False)])
def test_only_a_gap_narrower_than_the_limit_is_closed(opening, closed):
    outline = [(0, 0), (-10, 0), (-10, 20), (15, 20), (15, 0), (opening, 0)]
    assert body(outline).contains(shapely.Point(2, 10)) == closed


def test_a_body_may_have_several_parts():
    parts = body(loop((0, 0), 5), loop((20, 0), 2))
    assert len(parts.geoms) == 2
    assert bodies.largest_part(parts).contains(shapely.Point(0, 0))


@pytest.mark.parametrize(("points", "step"), [(2, 5), (7, 5), (500, 1), (900, 3)])
def test_a_band_drawn_in_pieces_leaves_out_no_step(points, step):
    path = np.cumsum(np.random.default_rng(points).normal(0, step, (points, 2)), axis=0)
    quick, slow = bodies.band([path], 2), inked_slowly([path], 2)
    assert slow.buffer(-0.03).difference(quick).is_empty
    assert quick.difference(slow.buffer(0.03)).is_empty


@pytest.mark.parametrize("name", ["star", "cloud", "sun", "hurricane", "zigzag"])
def test_the_quick_body_is_the_one_that_the_recipe_gives(shared, name):
    for strokes in drawings(shared, name, 30)[:5]:
        grown = inked_slowly([xy(stroke) for stroke in strokes], 0.6).buffer(5)
        literal = shapely.union_all([shapely.Polygon(p.exterior) for p in shapely.get_parts(grown)]).buffer(
            -5
        )
        assert body(*strokes, gap=10).symmetric_difference(literal).area < 0.02 * literal.length
