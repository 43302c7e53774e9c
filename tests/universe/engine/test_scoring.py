import pytest

from tests.tools.play import box, drawn, orbited, universe

CORNERS = [(18, 18), (52, 52), (88, 18), (122, 52), (18, 88), (52, 122), (88, 88)]
ACROSS = ((6, 35), (66, 35))


def points(state, category, seat=0):
    return state.score(seat).points[category]


def with_many(state, kind, places, **how):
    for at in places:
        state = drawn(state, kind, at, **how)
    return state


def test_an_empty_sheet_lists_every_category():
    assert universe().score(0).points == dict.fromkeys(
        [
            "stars",
            "planets",
            "comets",
            "belts",
            "nebulae",
            "black_holes",
            "pulsars",
            "galaxies",
            "objectives",
            "vote",
        ],
        0,
    )


@pytest.mark.parametrize(
    ("kinds", "expected"),
    [
        ("rocky_planet", 2),
        ("gas_giant", 3),
        ("rocky_planet rocky_planet", 4),
        ("ice_planet", 2),
        ("ice_planet ice_planet ice_planet", 2 + 4 + 4),
        ("living_world living_world living_world living_world", 5 + 5 + 2 + 2),
        ("rocky_planet gas_giant rocky_planet", 7 + 1),
        ("living_world ice_planet gas_giant", 12 + 3),
        ("rocky_planet gas_giant ice_planet living_world", 11 + 6),
    ],
)
def test_planets_score_by_kind_orbit_and_variety(kinds, expected):
    state = drawn(universe(), "star", (62, 62))
    for orbit, kind in enumerate(kinds.split()):
        state = orbited(state, (62, 62), 12 + 10 * orbit, kind)
    assert points(state, "planets") == expected
    assert points(state, "stars") == 2


def test_each_star_has_its_own_orbits_and_variety():
    state = with_many(universe(), "star", [(35, 35), (105, 105)])
    state = orbited(orbited(state, (35, 35), 12, "gas_giant"), (105, 105), 12, "ice_planet")
    assert points(state, "planets") == 3 + 2


@pytest.mark.parametrize(("stars", "expected"), [(0, 1), (1, 2), (4, 5), (5, 5)])
def test_a_comet_counts_bodies_drawn_before_and_after_it(stars, expected):
    places = [(14 + 11 * n, 35) for n in range(stars)]
    state = drawn(with_many(universe(), "star", places[:2], scale=0.8), "comet", (4, 35), path=ACROSS)
    assert points(with_many(state, "star", places[2:], scale=0.8), "comets") == expected


def test_a_comet_counts_heads_planets_and_belts_but_no_ring_or_trail():
    state = drawn(
        drawn(universe(), "comet", (4, 35), path=ACROSS), "comet", (66, 35), path=((64, 35), (3, 60))
    )
    assert points(state, "comets") == 2 + 1
    state = drawn(state, "star", (30, 25))
    assert points(orbited(state, (30, 25), 12), "comets") == 3
    weaving = ((12, 20), (12, 38), (18, 38), (18, 10))
    assert points(drawn(state, "asteroid_belt", path=weaving), "comets") == 4


@pytest.mark.parametrize(("top", "expected"), [(36.3, 1), (36.2, 2)])
def test_a_trail_that_only_grazes_a_body_does_not_cross_it(top, expected):
    state = drawn(drawn(universe(), "comet", (4, 35), path=ACROSS), "star", strokes=[box(30, top, 39, 45)])
    assert points(state, "comets") == expected


@pytest.mark.parametrize(("end", "expected"), [(30, 2), (44.99, 2), (45, 3), (60, 4)])
def test_a_belt_scores_each_full_fifteen_millimetres(end, expected):
    assert points(drawn(universe(), "asteroid_belt", path=((5, 5), (end, 5))), "belts") == expected


@pytest.mark.parametrize(("left", "expected"), [(80.55, 4), (80.65, 3)])
def test_a_nebula_counts_stars_edge_to_edge_in_any_quadrant(left, expected):
    state = drawn(universe(), "nebula", strokes=[box(40, 20, 65, 45)])
    assert points(drawn(state, "star", strokes=[box(left, 28, left + 9, 37)]), "nebulae") == expected


def test_a_nebula_scores_six_at_most_and_shows_its_stars():
    state = with_many(drawn(universe(), "nebula", (35, 35)), "star", [(10, 35), (60, 35), (35, 12), (35, 58)])
    assert points(state, "nebulae") == 6
    assert state.score(0).pieces("nebulae") == set(state.sheets[0].objects)


@pytest.mark.parametrize(("stars", "expected"), [(0, 2), (1, 3), (4, 6), (5, 6)])
def test_a_black_hole_follows_the_next_seats_stars_in_its_quadrant(stars, expected):
    state = drawn(universe(3), "black_hole", (35, 35), seat=2)
    state = with_many(state, "star", [(8 + 13 * n, 8) for n in range(stars)] + [(100, 100)], seat=0)
    state = drawn(drawn(state, "star", (8, 8), seat=1), "star", (8, 8), seat=2)
    assert points(state, "black_holes", 2) == expected


@pytest.mark.parametrize(
    ("counts", "expected"),
    [
        ((0, 0), [0, 0]),
        ((1, 0), [8, 0]),
        ((2, 1, 2), [10, 2, 10]),
        ((2,), [4]),
        ((3,), [12]),
        ((4,), [14]),
    ],
)
def test_pulsars_reward_the_most_against_the_table_or_the_solo_rival(counts, expected):
    state = universe(len(counts))
    for seat, count in enumerate(counts):
        state = with_many(state, "pulsar", CORNERS[:count], seat=seat)
    assert [points(state, "pulsars", seat) for seat in state.seats] == expected


def test_the_solo_rival_has_one_star_in_each_quadrant():
    state = with_many(universe(), "star", [(80, 80), (95, 80)])
    assert points(drawn(state, "black_hole", (115, 115)), "black_holes") == 3


def test_galaxies_rise_with_their_number():
    state, totals = universe(), []
    for at in CORNERS:
        state = drawn(state, "spiral_galaxy", at)
        totals.append(points(state, "galaxies"))
    assert totals == [3, 7, 12, 18, 25, 30, 35]


def test_worth_is_what_the_move_then_brings():
    before = with_many(universe(), "star", [(8, 8), (22, 8), (36, 8)])
    after = drawn(before, "star", (50, 8))
    assert before.worth(0, after.sheets[0].objects[-1]) == after.score(0).total - before.score(0).total == 10
