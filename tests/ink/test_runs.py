from hypothesis import given
from hypothesis import strategies as st

from cosmos_gui.ink.runs import Run, groups

point = st.tuples(st.floats(-30, 30), st.floats(-30, 30))
short = st.builds(lambda at, way: (at, (at[0] + way[0] / 8, at[1] + way[1] / 8)), point, point)


@given(st.lists(short | st.tuples(point), min_size=8, max_size=40), st.sampled_from([0.3, 2.1, 6.7, 19.3]))
def test_groups_are_those_that_comparing_every_pair_gives(strokes, gap):
    parts, wanted = [Run(stroke, (n,)) for n, stroke in enumerate(strokes)], []
    for part in parts:
        near = [group for group in wanted if any(part.line.distance(other.line) <= gap for other in group)]
        wanted = [group for group in wanted if group not in near] + [{part}.union(*near)]
    assert set(map(frozenset, groups(parts, gap))) == set(map(frozenset, wanted))
