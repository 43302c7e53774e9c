import pytest
from hypothesis import given
from hypothesis import strategies as st

from cosmos_gui.ink.likeness import SORTS, resembles
from cosmos_gui.table import rulebook
from cosmos_gui.universe.moves import Stamp
from cosmos_gui.universe.shapes import stamped
from tests.tools.play import box, drawings

RULES = rulebook.standard("universe")
MATCHING = {"star": "spiky", "cloud": "puffy", "donut": "ringed", "sun": "rayed", "circle": "round"}
UNRELATED = ["house", "cat", "square", "triangle", "zigzag", "line"]


def test_nine_in_ten_matching_drawings_get_no_hint(shared):
    alike = [resembles(d, sort) for name, sort in MATCHING.items() for d in drawings(shared, name, 30)]
    assert sum(alike) >= 0.9 * len(alike)


@pytest.mark.parametrize("sort", SORTS)
def test_eight_in_ten_unrelated_drawings_get_a_hint(shared, sort):
    alike = [resembles(d, sort) for name in UNRELATED for d in drawings(shared, name, 30)]
    assert sum(alike) <= 0.2 * len(alike)


@pytest.mark.parametrize("name", [name for name, kind in RULES.objects.items() if kind.looks != "anything"])
def test_the_keys_own_picture_gets_no_hint_at_any_angle_and_a_square_does(name):
    kind = RULES.objects[name]
    for turn in range(0, 360, 50):
        assert resembles(stamped(RULES, kind, Stamp((35, 35), turn)), kind.looks)
    assert not resembles([box(0, 0, kind.span, kind.span)], kind.looks)


points = st.tuples(st.integers(0, 9), st.integers(0, 9))


@given(st.lists(st.lists(points, min_size=1, max_size=6), min_size=1, max_size=4))
def test_any_scrawl_gets_an_answer(strokes):
    assert {resembles(strokes, sort) for sort in SORTS} <= {True, False}
