import math
import random

import numpy as np
import pytest
import shapely
from hypothesis import given
from hypothesis import strategies as st

from cosmos_gui.ink.strokes import as_stroke, xy
from cosmos_gui.table import rulebook
from cosmos_gui.universe.engine import curves, scoring, wording
from cosmos_gui.universe.engine.moves import Draw, Stamp
from cosmos_gui.universe.engine.sheet import Placed, Sheet
from cosmos_gui.universe.space import free_space
from cosmos_gui.universe.space.candidates import CandidateSearch
from tests.tools.play import (
    _attempt,
    bot_game,
    box,
    drawings,
    drawn,
    loop,
    offered,
    orbited,
    universe,
    verdict,
)

RULES, CLASSIC = rulebook.edition("universe", 2), rulebook.edition("universe", 1)
STAR = (50, 50)


def sheet_with(*things, rules=RULES):
    state = universe(rules=rules)
    for kind, at in things:
        state = drawn(state, kind, at)
    return state


def worth(state, number=-1):
    placed = state.sheets[0].objects[number]
    return next(award.points for award in state.score(0).awards if award.earners == (placed,))


def rule(kind):
    return RULES.objects[kind].scoring


def ring_verdict(path, rules=RULES):
    return verdict(sheet_with(("star", STAR), rules=rules), "rocky_planet", path[0][:2], path=path)


def oval(across, down):
    return as_stroke(xy(loop((0, 0), 1)) * (across, down) + STAR)


@pytest.mark.parametrize(
    ("path", "expected"),
    [
        (loop(STAR, 14), None),
        (oval(22, 15), None),
        (oval(30, 14), "bad_ring"),
        (box(35, 35, 65, 65), "bad_ring"),
        (((50, 15), (80, 70), (20, 70), (50, 15)), "bad_ring"),
        (as_stroke(xy(loop(STAR, 20 + 4 * np.sin(np.linspace(0, 10 * np.pi, 97))))), "bad_ring"),
        (as_stroke(xy(loop((0, 0), 11)) + (53, 50)), "bad_ring"),
    ],
    ids=["circle", "oval", "cigar", "square", "triangle", "flower", "grazing the star"],
)
def test_a_ring_is_round_and_keeps_its_distance_but_not_in_classic(path, expected):
    assert (ring_verdict(path), ring_verdict(path, CLASSIC)) == (expected, None)


def test_a_ring_keeps_its_distance_from_the_one_inside():
    state = orbited(sheet_with(("star", STAR)), STAR, 14)
    # Each leans far enough to go around the first planet, and leaves this gap on the other side.
    verdicts = [
        verdict(state, "rocky_planet", (53, 50 - 17 - gap), path=loop((53, 50), 17 + gap)) for gap in (2, 4)
    ]
    assert verdicts == ["bad_ring", None]


@pytest.mark.parametrize("span", [36, 60])
def test_real_peoples_circles_are_rings(shared, span):
    verdicts = [ring_verdict(max(strokes, key=len)) for strokes in drawings(shared, "circle", span, STAR)]
    assert verdicts.count(None) >= 0.95 * len(verdicts)


def test_real_peoples_triangles_are_not(shared):
    assert None not in [ring_verdict(sum(strokes, ())) for strokes in drawings(shared, "triangle", 70, STAR)]


def trail_verdict(path, rules=RULES):
    path = xy(path) + (0, 0)
    path[:, 0] = 7 + (path[:, 0] - 7) * (rules.sheet.size / 2 - 10) / 50
    return verdict(universe(rules=rules), "comet", (4.5, 30), path=as_stroke(path))


@pytest.mark.parametrize(
    ("path", "expected"),
    [
        (((7, 30), (57, 10)), None),
        (curves.arc((7, 30), (57, 30), 0.24), None),
        (curves.arc((7, 30), (57, 30), -0.24), None),
        (curves.arc((7, 30), (57, 30), 0.35), "bad_trail"),
        (((7, 30), (22, 20), (40, 40), (57, 30)), "bad_trail"),
        (((7, 30), (45, 30), (30, 30.5), (57, 30)), "bad_trail"),
        ([(7 + 2.5 * n, 30 + 2 * (n % 2)) for n in range(21)], "bad_trail"),
    ],
    ids=["straight", "bowed", "bowed back", "hoop", "zigzag", "doubling back", "saw"],
)
def test_a_trail_is_one_gentle_curve_but_not_in_classic(path, expected):
    assert (trail_verdict(path), trail_verdict(path, CLASSIC)) == (expected, None)


@pytest.mark.parametrize(("name", "least", "most"), [("line", 0.9, 1), ("zigzag", 0, 0)])
def test_real_peoples_lines_are_trails_and_their_zigzags_are_not(shared, name, least, most):
    verdicts = []
    for strokes in drawings(shared, name):
        points = xy(max(strokes, key=len)) @ (1, 1j)
        points = (points - points[0]) / (points[-1] - points[0]) * 50 + (7 + 30j)
        verdicts.append(trail_verdict(np.column_stack([points.real, points.imag])))
    assert least <= verdicts.count(None) / len(verdicts) <= most


TWO_STARS = (("star", (14, 30)), ("star", (51, 30)))


def belt(x):
    return {"path": ((x, 6), (x, 54))}


def test_a_belt_gains_between_two_objects_and_not_along_an_edge_or_beside_another():
    plain, bonus = rule("asteroid_belt").points, rule("asteroid_belt").bonus
    stars = sheet_with(*TWO_STARS)
    between = drawn(stars, "asteroid_belt", **belt(27))
    assert worth(between) == plain + bonus > plain
    assert worth(drawn(stars, "asteroid_belt", path=((5, 5), (55, 5)))) == plain
    beside = drawn(between, "asteroid_belt", **belt(37.5))
    assert (worth(beside, -2), worth(beside)) == (plain + bonus, plain)


def test_a_longer_belt_is_worth_no_more():
    assert (
        worth(drawn(sheet_with(), "asteroid_belt", path=((5, 55), (5, 5), (55, 5))))
        == rule("asteroid_belt").points
    )


def test_bonuses_that_need_eyes_are_settled_when_drawn():
    state = drawn(
        drawn(sheet_with(), "asteroid_belt", **belt(27)), "comet", (4.5, 30), path=((7, 30), (57, 30))
    )
    before = worth(state, 0), worth(state, 1)
    for kind, at in (("star", (15.3, 30)), ("star", (51, 30))):
        state = drawn(state, kind, at)
    assert (
        (worth(state, 0), worth(state, 1))
        == before
        == (rule("asteroid_belt").points, rule("comet").points + 1)
    )


def test_a_nebula_counts_its_quadrants_stars_and_a_detached_dot_earns_nothing():
    state = sheet_with(("star", (8, 8)), ("star", (68, 38)))
    cloud = loop((38, 38), 18)
    plain, dotted = (drawn(state, "nebula", strokes=strokes) for strokes in ([cloud], [cloud, ((14, 14),)]))
    assert worth(plain) == worth(dotted) == rule("nebula").points + rule("nebula").bonus
    assert worth(drawn(plain, "star", (8, 50)), -2) == worth(plain) + rule("nebula").bonus


def test_a_trail_through_a_detached_dot_earns_nothing():
    state = drawn(sheet_with(), "nebula", strokes=[loop((39, 39), 17.5), ((17, 8),)])
    assert shapely.get_num_geometries(state.sheets[0].objects[0].body) == 2
    assert worth(drawn(state, "comet", (4.5, 8), path=((7, 8), (57, 8)))) == rule("comet").points


def test_a_sliver_that_classic_took_is_too_small():
    def sliver(rules):
        span = rules.objects["black_hole"].span
        return verdict(
            universe(rules=rules),
            "black_hole",
            strokes=[as_stroke(xy(loop((0, 0), span / 2)) * (1, 0.28) + 30)],
        )

    assert (sliver(RULES), sliver(CLASSIC)) == ("too_small", None)


@pytest.mark.parametrize(("name", "kind"), [("star", "star"), ("sun", "pulsar"), ("donut", "black_hole")])
def test_real_peoples_drawings_are_not_slivers(shared, name, kind):
    sketches = drawings(shared, name, RULES.objects[kind].span, 30)
    assert {verdict(sheet_with(), kind, strokes=strokes) for strokes in sketches} == {None}


def test_the_living_world_thrives_in_its_zone_which_is_shown_when_it_is_next():
    state, living, worths, shown = sheet_with(("star", STAR)), RULES.objects["living_world"], [], []
    for radius in (13, 20, 27):
        shown.append(len(free_space.zones(RULES, state.sheets[0], living)))
        state = orbited(state, STAR, radius * (-1) ** len(worths), "living_world")
        worths.append(worth(state))
    plain, bonus = living.scoring.points, living.scoring.bonus
    assert (worths, shown) == ([plain, plain + bonus, plain], [0, 1, 0])


@pytest.fixture(scope="module")
def game():
    return bot_game("universe", ("hard", "medium"), rounds=16, fixed_length=True)


def test_the_card_and_one_answer_score_a_sheet_as_geometry_does(game):
    sheets, rules = [], game.state.rules
    for seat, sheet in enumerate(game.state.sheets):
        partners = {a.earners[0]: len(a.partners) for a in game.state.score(seat).awards if a.earners}
        blind = {}
        for placed in sheet.objects:
            asked = wording.question(rules, rules.objects[placed.kind])
            told = min(partners[placed], asked.most) if asked and asked.answer != "star" else None
            star = blind.get(placed.star)
            blind[placed] = Placed(
                placed.kind,
                placed.form,
                placed.quadrant,
                shapely.Polygon(),
                star=star,
                orbit=placed.orbit,
                told=told,
            )
        sheets.append(Sheet(tuple(blind.values())))
    assert any(placed.told for sheet in sheets for placed in sheet.objects)
    for seat in (0, 1):
        told, seen = (scoring.awards(rules, tuple(s), seat) for s in (sheets, game.state.sheets))
        assert [award.points for award in told] == [award.points for award in seen]


def test_the_ideas_on_offer_are_legal_on_crowded_sheets(game):
    verdicts = []
    for state in (s for s in game.states if s.phase == "draw" and s.waiting == (0, 1)):
        search = CandidateSearch(RULES, state.sheets[0], random.Random(1), 3, snug=True)
        for offer in state.offers.values():
            candidates = search.candidates(offer, RULES.sizes.smallest)
            verdicts += [state.check(candidate.stamped(0)) for candidate in candidates[:3]]
            assert free_space.has_room(RULES, state.sheets[0], offer) or not candidates
    assert len(verdicts) > 100 and set(verdicts) == {None}


@given(st.floats(0, math.tau), st.floats(0, math.tau), st.floats(12.5, 18))
def test_the_ring_on_offer_is_legal_orbit_after_orbit(first, second, away):
    state = sheet_with(("star", STAR))
    for angle, far in ((first, away), (second, away + 7)):
        rolled, option = offered(state, "rocky_planet")
        at = (STAR[0] + far * math.cos(angle), STAR[1] + far * math.sin(angle))
        if state.sheets[0].objects[-1].body.distance(shapely.Point(at)) < 4.5:
            return
        path = free_space.ring_through(RULES, state.sheets[0], at)
        state = rolled.play(Draw(0, option, stamp=Stamp(at), path=path))
    assert state.sheets[0].objects[-1].orbit == 2


def test_a_ring_leans_or_flattens_where_a_circle_would_leave_the_sheet():
    state, at = sheet_with(("star", (14, 40))), (32, 40)
    assert verdict(state, "rocky_planet", at, path=loop((14, 40), 18)) == "off_sheet"
    assert (
        verdict(state, "rocky_planet", at, path=free_space.ring_through(RULES, state.sheets[0], at)) is None
    )


def test_no_card_needs_a_ruler_and_each_fits_a_line():
    lines = [wording.scoring(RULES, kind) for kind in RULES.objects.values()]
    lines += [wording.goal(RULES, card) for card in RULES.objectives.values()]
    assert max(map(len, lines)) <= 64
    assert [line for line in (*lines, *wording.drawing_rules(RULES).values()) if " mm" in line] == []


@pytest.mark.parametrize("rules", [RULES, CLASSIC], ids=["standard", "classic"])
def test_refusals_name_no_measurements_and_tooltips_no_source(rules):
    state = universe(rules=rules)
    attempts = [
        _attempt(state, "star", (30, 30), scale=2),
        _attempt(state, "star", (30, 30), scale=0.5),
        _attempt(state, "asteroid_belt", path=((10, 10), (15, 10))),
        _attempt(state, "comet", (4.5, 30), path=((7, 30), (55, 5), (5, 50), (57, 30))),
    ]
    assert not any(letter.isdigit() for rolled, move in attempts for letter in rolled.check(move).message)
    tips = [wording.about_kind(rules, kind) for kind in rules.objects.values()]
    tips += [wording.about_objective(rules, card) for card in rules.objectives.values()]
    assert not any("Source" in tip for tip in tips)
