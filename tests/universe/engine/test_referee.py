import itertools

import numpy as np
import pytest
import shapely
from hypothesis import given
from hypothesis import strategies as st

from cosmos_gui.universe.engine.moves import Draw, Stamp
from tests.tools.play import (
    UNIVERSE,
    box,
    drawings,
    drawn,
    loop,
    offered,
    orbited,
    universe,
    verdict,
)

EMPTY = universe()
STAR = (35, 35)
ONE_STAR = drawn(EMPTY, "star", STAR)
SYSTEM = orbited(ONE_STAR, STAR, 20)
ACROSS = ((6, 35), (66, 35))
BODIES = ["star", "nebula", "black_hole", "pulsar", "spiral_galaxy"]


@pytest.mark.parametrize("kind", BODIES)
@pytest.mark.parametrize(
    ("scale", "expected"),
    [(0, "too_small"), (0.74, "too_small"), (0.75, None), (1, None), (1.5, None), (1.51, "too_large")],
)
def test_a_stamp_may_be_three_quarters_to_one_and_a_half_of_the_key(kind, scale, expected):
    assert verdict(EMPTY, kind, STAR, scale=scale, turn=40) == expected


@pytest.mark.parametrize("kind", BODIES)
def test_a_stamp_has_the_key_span_and_is_centred(kind):
    body = drawn(EMPTY, kind, STAR, turn=77).sheets[0].objects[0].body
    assert 2 * shapely.minimum_bounding_radius(body) == pytest.approx(UNIVERSE.objects[kind].span, abs=0.1)
    assert shapely.minimum_bounding_circle(body).centroid.coords[0] == pytest.approx(STAR, abs=0.1)


@pytest.mark.parametrize(
    ("radius", "expected"), [(4.19, "too_small"), (4.2, None), (8.7, None), (8.71, "too_large")]
)
def test_a_sketch_is_measured_with_the_width_of_the_pen(radius, expected):
    diamond = ((35 - radius, 35), (35, 31), (35 + radius, 35), (35, 39), (35 - radius, 35))
    assert verdict(EMPTY, "star", strokes=[diamond]) == expected


@pytest.mark.parametrize(
    "strokes",
    [
        [],
        [()],
        [((35, 35),)],
        [((35, 35), (35, 35), (35, 35))],
        [((20, 35), (50, 35))],
        [box(20, 32, 50, 39)],  # Enough area, but no room for the disc.
        [loop((25, 35), 4.5), ((25, 35), (52, 35))],  # Room for the disc, but too little area.
        [loop((25, 35), 9), ((55, 35),)],
    ],
)
def test_a_body_needs_substance(strokes):
    rolled, option = offered(EMPTY, "nebula")
    assert rolled.check(Draw(0, option, tuple(strokes))).reason == "too_small"


@pytest.mark.parametrize(
    ("square", "quadrant", "expected"),
    [
        (box(61, 20, 70.2, 29), 1, None),
        (box(61, 20, 70.21, 29), 1, "outside_quadrant"),
        (box(-0.2, -0.2, 9, 9), 1, None),
        (box(20, -0.21, 29, 9), 1, "outside_quadrant"),
        (box(131, 131, 140.2, 140.2), 4, None),
        (box(80, 20, 89, 29), 2, None),
        (box(80, 20, 89, 29), 3, "outside_quadrant"),
    ],
)
def test_a_body_stays_in_its_quadrant_give_or_take_half_a_millimetre(square, quadrant, expected):
    assert verdict(EMPTY, "star", strokes=[square], quadrant=quadrant) == expected


@pytest.mark.parametrize(("left", "expected"), [(29.6, None), (29.595, None), (29.57, "overlap")])
def test_bodies_may_share_a_tenth_of_a_square_millimetre(left, expected):
    first = drawn(EMPTY, "star", strokes=[box(20, 20, 29, 29)])
    assert verdict(first, "star", strokes=[box(left, 20, left + 9, 29)]) == expected


def test_an_overlap_comes_with_the_region_to_show():
    rolled, option = offered(ONE_STAR, "nebula")
    refusal = rolled.check(Draw(0, option, stamp=Stamp(STAR)))
    assert refusal.message == "The nebula overlaps your star in quadrant 1."
    assert refusal.region.area == pytest.approx(ONE_STAR.sheets[0].objects[0].body.area)


def test_another_players_sheet_is_no_obstacle():
    assert verdict(drawn(universe(2), "star", STAR), "star", STAR, seat=1) is None


@pytest.mark.parametrize("direction", [1, -1])
@pytest.mark.parametrize(
    ("turns", "expected"),
    [(0.4, "bad_ring"), (0.85, "bad_ring"), (0.88, None), (1, None), (1.02, None), (1.5, None), (3.3, None)],
)
def test_a_ring_is_closed_or_cut_at_one_turn(turns, direction, expected):
    path = loop(STAR, 12, turns * direction, start=0.1)
    assert verdict(ONE_STAR, "rocky_planet", path[9], path=path) == expected


def test_what_goes_past_one_turn_counts_for_nothing():
    two_stars = drawn(ONE_STAR, "star", (55, 55))
    flourish = (*loop(STAR, 12, 1.05), (55, 55), (400, 300))
    after = drawn(two_stars, "rocky_planet", (23, 35), path=flourish)
    assert after.sheets[0].objects[-1].ring.bounds == pytest.approx((22.7, 22.7, 47.3, 47.3), abs=0.05)
    assert verdict(two_stars, "rocky_planet", (62, 12), path=(*loop(STAR, 12, 1.05), (62, 12))) == "bad_ring"


def test_a_closed_loop_that_doubles_back_is_not_cut():
    # Seen from the star, the last lobe runs past the starting point and returns to it.
    path = (
        (45, 35),
        (45, 47),
        (23, 47),
        (23, 23),
        (64, 23),
        (64, 45),
        (58, 45),
        (58, 29),
        (45, 29),
        (45, 35),
    )
    assert drawn(ONE_STAR, "rocky_planet", (23, 35), path=path).sheets[0].objects[-1].path[:-1] == path


def test_the_joining_line_is_part_of_the_ring():
    state = drawn(ONE_STAR, "rocky_planet", (35 + 28.5, 35), path=loop(STAR, 30, 0.88, start=0.06))
    assert state.sheets[0].objects[-1].ring.contains(shapely.Point(35 + 30 * np.cos(0.06 * 2 * np.pi), 30))


@pytest.mark.parametrize(
    ("x", "expected"), [(53.2, None), (53.5, "bad_ring"), (46.8, None), (46.4, "bad_ring")]
)
def test_a_planet_touches_its_ring_from_either_side(x, expected):
    assert verdict(ONE_STAR, "rocky_planet", (x, 35), path=loop(STAR, 15)) == expected


@pytest.mark.parametrize("path", [(), ((47, 35),), ((47, 35), (23, 35)), ((47, 35),) * 5, loop((55, 35), 8)])
def test_a_planet_needs_a_ring_round_a_star(path):
    assert verdict(ONE_STAR, "rocky_planet", (47, 35), path=path) == "bad_ring"
    assert verdict(EMPTY, "rocky_planet", (47, 35), path=path) == "bad_ring"


@pytest.mark.parametrize(
    ("radius", "expected"),
    [(12, {"bad_ring"}), (20.2, {"overlap"}), (22, {"overlap", "bad_ring"}), (27, {None})],
)
def test_a_later_ring_goes_round_the_earlier_rings_and_planets(radius, expected):
    assert verdict(SYSTEM, "ice_planet", (35 - radius - 3, 35), path=loop(STAR, radius)) in expected


def test_a_ring_that_weaves_inside_an_earlier_planet_is_refused():
    state = drawn(ONE_STAR, "rocky_planet", (50, 35), path=loop(STAR, 12))
    assert verdict(state, "ice_planet", (35, 52), path=loop(STAR, 15)) in ("overlap", "bad_ring")


def test_a_planet_may_not_overlap_an_inner_ring():
    assert verdict(SYSTEM, "gas_giant", (11, 35), path=loop(STAR, 24)) == "overlap"


@pytest.mark.parametrize(
    ("kind", "how"),
    [
        ("star", {"at": (55, 35)}),
        ("asteroid_belt", {"path": ((55, 22), (55, 48))}),
        ("comet", {"at": (62, 35), "path": ((60, 35), (3, 35))}),
    ],
)
def test_a_ring_goes_round_no_other_body(kind, how):
    state = drawn(ONE_STAR, kind, **how)
    assert verdict(state, "rocky_planet", (35, 69), path=loop(STAR, 34)) == "bad_ring"


def test_a_ring_belongs_to_the_star_inside_it():
    state = orbited(drawn(ONE_STAR, "star", (105, 105)), (105, 105), 12)
    first, second, planet = state.sheets[0].objects
    assert state.sheets[0].systems == {first: (), second: (planet,)}


@pytest.mark.parametrize(("radius", "expected"), [(35.2, None), (35.21, "off_sheet")])
def test_a_ring_crosses_quadrant_lines_but_not_the_edge(radius, expected):
    assert verdict(ONE_STAR, "rocky_planet", (70, 35), path=loop(STAR, radius)) == expected


def test_a_planet_stays_on_the_sheet():
    assert verdict(ONE_STAR, "rocky_planet", (2, 35), path=loop(STAR, 33)) == "off_sheet"


@pytest.mark.parametrize(
    ("kind", "how", "expected"),
    [
        ("star", {"at": (35, 55)}, "overlap"),
        ("star", {"at": (35, 48.5), "scale": 0.8}, "inside_system"),
        ("asteroid_belt", {"path": ((22, 30), (27, 23), (43, 23), (48, 30))}, "inside_system"),
        ("asteroid_belt", {"path": loop(STAR, 29)}, None),
    ],
)
def test_nothing_later_lies_on_a_ring_or_inside_one(kind, how, expected):
    assert verdict(SYSTEM, kind, **how) == expected


def test_a_speck_of_a_body_inside_a_ring_is_enough():
    strokes = [box(31, 57, 39, 63), ((35, 51),)]
    assert verdict(SYSTEM, "star", strokes=strokes) == "inside_system"
    assert verdict(SYSTEM, "star", strokes=strokes[:1]) is None


@pytest.mark.parametrize(
    ("path", "expected"),
    [
        ((), "too_small"),
        (((35, 35),), "too_small"),
        (((10, 10), (34.99, 10)), "too_small"),
        (((10, 10), (35, 10)), None),
        (((10, 10), (25, 30)), None),
        (loop(STAR, 10), "too_small"),
        (((2, 2), (68, 68)), None),
        (((2, 2), (68.01, 68)), "outside_quadrant"),
    ],
)
def test_a_belt_is_a_band_of_thirty_millimetres_or_more(path, expected):
    assert verdict(EMPTY, "asteroid_belt", path=path) == expected


def test_a_belt_is_never_filled():
    assert verdict(drawn(EMPTY, "asteroid_belt", path=loop(STAR, 15)), "star", STAR) is None
    assert verdict(ONE_STAR, "asteroid_belt", path=loop(STAR, 15)) is None


def head(x, y=35):
    return [box(x - 2, y - 2, x + 2, y + 2)]


@pytest.mark.parametrize(
    ("strokes", "path", "expected"),
    [
        (head(8.3), ((10, 35), (64, 35)), None),
        (head(8.31), ((10, 35), (64, 35)), "bad_trail"),
        (head(8.3), ((10, 35), (63.99, 35)), "bad_trail"),
        (head(4), ((9.25, 35), (66, 35)), None),
        (head(4), ((9.35, 35), (66, 35)), "bad_trail"),
        (head(4), ACROSS[::-1], "bad_trail"),
        (head(4), (), "bad_trail"),
        (head(4), ((6, 35),), "bad_trail"),
        (head(4), ((6, 35), (35, 68)), "bad_trail"),
        (head(4), ((6, 35), (66, 35), (50, 35)), "bad_trail"),
        (head(4), ((6, 35), (70, 35)), None),
        (head(4), ((6, 35), (71, 35)), "bad_trail"),
        (head(4), ((6, 35), (35, 72), (66, 60)), "bad_trail"),
        (head(4), ((6, 35), (6, 60), (66, 60), (66, 40)), None),
        (head(4), ((6, 35), (6, 60), (66, 60), (66, 39.99)), "bad_trail"),
        (head(66), ((64, 35), (5, 10)), None),
        (head(35, 66), ((35, 64), (10, 5)), None),
        (head(4, 4), ((6, 6), (66, 30)), None),
        (head(4, 4), ((6, 6), (30, 66)), None),
    ],
)
def test_a_trail_runs_from_the_head_to_the_opposite_side(strokes, path, expected):
    assert verdict(EMPTY, "comet", strokes=strokes, path=path) == expected


def test_a_trail_is_judged_by_the_sides_of_its_own_quadrant():
    assert verdict(EMPTY, "comet", strokes=head(105, 74), path=((105, 76), (100, 135))) is None


def test_a_trail_crosses_anything_and_anything_crosses_a_trail():
    assert verdict(SYSTEM, "comet", (4, 35), path=ACROSS) is None
    comet = drawn(EMPTY, "comet", (4, 35), path=ACROSS)
    assert verdict(comet, "nebula", STAR) is None
    assert verdict(comet, "comet", (66, 35), path=ACROSS[::-1]) is None
    assert verdict(drawn(comet, "star", STAR), "rocky_planet", (47, 35), path=loop(STAR, 12)) is None
    assert verdict(comet, "star", (8, 35)) == "overlap"


def test_nineteen_in_twenty_real_drawings_are_accepted(shared):
    stand_ins = {
        "star": "star",
        "cloud": "nebula",
        "donut": "black_hole",
        "sun": "pulsar",
        "hurricane": "spiral_galaxy",
    }
    verdicts = [
        verdict(EMPTY, kind, strokes=strokes)
        for name, kind in stand_ins.items()
        for strokes in drawings(shared, name, UNIVERSE.objects[kind].span, 35)
    ]
    verdicts += [
        verdict(ONE_STAR, "rocky_planet", strokes=strokes, path=loop(STAR, 20))
        for strokes in drawings(shared, "circle", 6, (55, 35))
    ]
    assert verdicts.count(None) >= 0.95 * len(verdicts)


def test_real_circles_serve_as_rings(shared):
    rings = [strokes[0] for strokes in drawings(shared, "circle", 40, 35) if len(strokes) == 1]
    verdicts = [verdict(ONE_STAR, "rocky_planet", ring[len(ring) // 2], path=ring) for ring in rings]
    assert verdicts.count(None) >= 0.9 * len(verdicts)


places = st.tuples(st.floats(5, 65), st.floats(5, 65))


@given(
    st.lists(
        st.tuples(st.sampled_from([*UNIVERSE.objects, "star"]), places, places), min_size=15, max_size=28
    )
)
def test_no_accepted_moves_leave_two_bodies_overlapping(attempts):
    state = drawn(universe(fixed_length=True), "star", (50, 50))
    for kind, at, other in attempts:
        how, form = (
            {"at": at, "turn": other[0] * 6, "scale": 0.75 + other[1] / 200},
            UNIVERSE.objects[kind].form,
        )
        if form == "planet":
            stars = list(state.sheets[0].systems)
            centre, radius = stars[int(at[0]) % len(stars)].centre, 8 + at[1] / 5
            ring = loop(centre, radius, start=other[0] / 60, points=32)
            how |= {"at": ring[0], "path": ring}
        elif form == "belt":
            how = {"path": (at, other)}
        elif form == "comet":
            how |= {"at": (4, at[1]), "path": ((5, at[1]), (66, other[1]))}
        if verdict(state, kind, **how) is None:
            state = drawn(state, kind, **how)
    for first, second in itertools.permutations(state.sheets[0].objects, 2):
        assert first.body.intersection(second.body).area <= 0.1
        if first.ring is not None:
            assert first.ring.intersection(second.body).area <= 0.1
            assert second.ring is None or first.ring.intersection(second.ring).area <= 0.1
            assert first.star in (second, second.star) or first.system.intersection(second.body).area <= 0.1


scrawls = st.lists(st.tuples(st.integers(20, 50), st.integers(20, 50)), max_size=8).map(tuple)


@given(st.sampled_from(list(UNIVERSE.objects)), st.lists(scrawls, max_size=4), scrawls)
def test_any_scrawl_gets_a_verdict(kind, strokes, path):
    rolled, option = offered(drawn(EMPTY, "star", (10, 10)), kind)
    refusal = rolled.check(Draw(0, option, tuple(strokes), path=path))
    assert refusal is None or refusal.reason in ("too_small", "too_large", "bad_ring", "bad_trail")
