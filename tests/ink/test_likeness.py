import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cosmos_gui.ink.likeness import SORTS, resembles
from cosmos_gui.table import record, rulebook
from cosmos_gui.table.table import Table
from cosmos_gui.universe.engine.hints import unlike_key
from cosmos_gui.universe.engine.moves import Stamp
from cosmos_gui.universe.engine.shapes import stamped
from tests.tools.likenesses import MATCHING, UNRELATED, hinted
from tests.tools.play import box

RULES = rulebook.standard("universe")
# For objects that people draw in many ways. They take in other sorts on purpose.
BROAD = {"bursting", "intricate"}


@pytest.mark.parametrize("part", [0, 1], ids=["tuned on", "held out"])
def test_right_drawings_seldom_get_a_hint_and_wrong_ones_do_in_every_pair(shared, part):
    right = drawn = 0
    for name in (*MATCHING, *UNRELATED):
        shares, count = hinted(shared, name, part)
        if name in MATCHING:
            right, drawn = right + shares.pop(MATCHING[name]) * count, drawn + count
        assert {sort: share for sort, share in shares.items() if share < 0.8}.keys() <= BROAD, name
    assert right <= 0.1 * drawn


def test_a_star_drawn_for_a_galaxy_gets_its_hint(shared):
    [galaxy] = Table(record.read(shared / "inputs" / "star-as-galaxy.cosmos")).state.sheets[0].objects
    assert unlike_key(RULES, galaxy)


def test_no_picture_on_the_key_passes_for_one_of_another_sort():
    kinds = [kind for kind in RULES.objects.values() if kind.looks not in ("anything", *BROAD)]
    for kind in kinds:
        passed = [sort for sort in SORTS if resembles(stamped(RULES, kind, Stamp((35, 35))), sort)]
        # A planet with a crater near its middle is as good a black hole as any.
        assert set(passed) - BROAD - ({"ringed"} if kind.form == "planet" else set()) == {kind.looks}


@pytest.mark.parametrize("name", [name for name, kind in RULES.objects.items() if kind.looks != "anything"])
def test_the_keys_own_picture_gets_no_hint_at_any_angle_and_a_square_does(name):
    kind = RULES.objects[name]
    for turn in range(0, 360, 50):
        assert resembles(stamped(RULES, kind, Stamp((35, 35), turn)), kind.looks)
    assert not resembles([box(0, 0, kind.span, kind.span)], kind.looks)


@pytest.mark.parametrize(
    ("sort", "right", "wrong"),
    [
        ("bursting", ["star", "sun"], ["circle", "square", "donut"]),
        ("intricate", ["car", "umbrella"], ["circle", "square"]),
    ],
)
def test_a_broad_sort_takes_what_people_draw_and_no_bare_blob(shared, sort, right, wrong):
    for name in (*right, *wrong):
        lines = (shared / "sketches" / f"{name}.jsonl").read_text(encoding="utf-8").splitlines()[:20]
        passed = sum(resembles([tuple(map(tuple, s)) for s in json.loads(line)], sort) for line in lines)
        assert passed >= 18 if name in right else passed <= 3, name


points = st.tuples(st.integers(0, 9), st.integers(0, 9))


@given(st.lists(st.lists(points, min_size=1, max_size=6), min_size=1, max_size=4))
def test_any_scrawl_gets_an_answer(strokes):
    assert {resembles(strokes, sort) for sort in SORTS} <= {True, False}
