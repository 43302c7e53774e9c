"""Strokes and names come and go one by one."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from cosmos_gui.core import painting as limits
from cosmos_gui.core.game import Refused
from cosmos_gui.core.painting import UNPAINTED, Brush, GivenName, PaintStroke
from cosmos_gui.paint import feel, points
from cosmos_gui.paint.changes import PaintChange, between, changed


def dot(number, size=1):
    return PaintStroke(f"s{number}", Brush(), bytes(6 * size))


changes = st.builds(
    PaintChange,
    st.lists(st.integers(0, 6).map(dot), max_size=3).map(tuple),
    st.lists(
        st.builds(GivenName, st.sampled_from("xy"), st.sampled_from(["Io", "Rhea"]), st.just("1 star")),
        max_size=1,
    ).map(tuple),
    st.lists(st.sampled_from(["s7", "s8", "z"]), max_size=2).map(tuple),
)


@given(changes, changes)
def test_a_change_made_twice_counts_once_and_its_undo_puts_every_stroke_back_in_its_place(first, second):
    before = changed(changed(UNPAINTED, PaintChange((dot(7), dot(8)), (GivenName("z", "Spot"),))), first)
    after = changed(before, second)
    assert changed(after, second) == after
    undone = changed(after, between(after, before))
    assert undone.strokes == before.strokes and set(undone.names) == set(before.names)
    assert sum(name.on == "1 star" for name in after.names) <= 1


@pytest.mark.parametrize(
    ("count", "size"), [(limits.MOST_STROKES, 1), (limits.MOST_PAINT_POINTS // 4000, 4000)]
)
def test_a_full_sheet_refuses_paint_in_words_and_takes_it_again_after_erasing(count, size):
    full = changed(UNPAINTED, PaintChange(tuple(dot(n, size) for n in range(count))))
    with pytest.raises(Refused, match="10,000 painted strokes, or 500,000 points"):
        changed(full, PaintChange((dot("more"),)))
    assert changed(full, PaintChange((dot("more"),), remove=("s0",))).strokes[-1].id == "smore"


@pytest.mark.parametrize(
    "change",
    [
        PaintChange((replace(dot(1), brush=Brush(colour="red")),)),
        PaintChange((replace(dot(1), brush=Brush(width=float("nan"))),)),
        PaintChange((replace(dot(1), id="Upper Case"),)),
        PaintChange((dot(1, 4001),)),
        PaintChange(names=(GivenName("a", "x" * 61),)),
        PaintChange(names=(GivenName("a", "\ud800"),)),
    ],
)
def test_what_a_file_could_not_hold_is_refused(change):
    with pytest.raises(Refused):
        changed(UNPAINTED, change)


def test_points_keep_their_place_pressure_and_tilt_and_a_very_long_stroke_is_thinned_to_fit():
    table = points.rows([(1.234, -50, 0.3, 1), (2, 3, 0, 0), (119.99, 7, 0.9, 0.5)])
    assert table[1, 2] == pytest.approx(0.6)
    assert np.abs(points.unpacked(points.packed(table)) - table).max() < 0.011
    assert 100 < len(points.thinned(np.random.RandomState(1).random_sample((9000, 4)))) <= 4000


def test_the_pressure_curve_and_the_steadier_line():
    assert feel.curved(0.4, -1) > feel.curved(0.4, 0) == 0.4 > feel.curved(0.4, 1)
    assert (feel.curved(0, -1), feel.curved(1.2, 1)) == (0, 1)
    shaky = np.column_stack([np.arange(100) / 2, np.resize([0.3, -0.3], 100)])
    steady = feel.steadied(shaky, 3)
    assert np.abs(steady[10:-10, 1]).max() < 0.1 and (steady[[0, -1]] == shaky[[0, -1]]).all()
    assert np.allclose(feel.steadied(shaky[:60], 3)[:50], steady[:50])
