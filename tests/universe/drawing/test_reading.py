import math

import numpy as np
import pytest
import shapely
from hypothesis import given, settings
from hypothesis import strategies as st

from cosmos_gui.ink.strokes import as_stroke, resampled
from cosmos_gui.present.universe import drawing_words
from cosmos_gui.universe.drawing import guides
from tests.tools import readings
from tests.tools.play import box, loop
from tests.tools.sketches import EDITIONS, STAR, picture, turn_for

pytestmark = pytest.mark.parametrize("rules", EDITIONS, ids=lambda rules: rules.name)
MIDDLE = (95, 30)
PLANET = loop((48, 30), 3, points=24)
DASHES = [loop(STAR, 18, 0.04, 0.05 + n / 15, 5) for n in range(14)]
HALVES = [loop(STAR, 18, 0.47, 0.02), loop(STAR, 18, -0.47, -0.02)]
ROCKET = [
    ((20, 100), (20, 88), (23, 83), (26, 88), (26, 100), (20, 100)),
    ((20, 97), (17, 103)),
    ((26, 97), (29, 103)),
]


def straight(*corners):
    return as_stroke(resampled(np.array(corners, dtype=float), 30))


def rocks(rules, count=7):
    left = rules.sheet.size / 2 + 8
    return [loop((left + 42 * n / (count - 1), 30 + n % 2), 1.8, points=12) for n in range(count)]


def comet(rules, *tips):
    """A head by the left side, and a line to each tip, which is given from the right side."""
    left, right = rules.sheet.size / 2, rules.sheet.size
    lines = [straight((left + 8, 30 + y / 5), (right - x, 30 + y)) for x, y in tips]
    return [loop((left + 5, 30), 3, points=24), *lines]


def drawn(rules, kind, strokes):
    turn = turn_for(kind, rules)
    for stroke in strokes:
        turn = turn.sketch(stroke)
    return turn.judged()


def roles(turn):
    return [line.role for line in turn.draft.lines]


def placed(turn):
    """As the game itself takes it."""
    return turn.view.play(turn.move).sheets[0].objects[-1]


def test_seven_rocks_in_a_row_are_a_belt_that_keeps_them(rules):
    turn = drawn(rules, "asteroid_belt", rocks(rules))
    assert roles(turn) == ["belt"] * 7 and not turn.seen.refitted
    assert placed(turn).path_ink == tuple(rocks(rules))


def test_rocks_round_a_corner_are_followed(rules):
    left = rules.sheet.size / 2 + 8
    spots = resampled(np.array([(left, 8), (left, 50), (left + 42, 50)]), 13)
    belt = placed(drawn(rules, "asteroid_belt", [loop(at, 1.5, points=10) for at in spots]))
    assert all(belt.body.distance(shapely.Point(at)) < 1 for at in spots)


def test_a_row_of_taps_is_a_belt_and_a_name_beside_it_is_not(rules):
    taps = [(rock[0],) for rock in rocks(rules)]
    turn = drawn(rules, "asteroid_belt", [*taps, box(85, 42, 90, 47), box(92, 42, 97, 47)])
    assert roles(turn) == ["belt"] * 7 + ["aside"] * 2 and turn.ready


def test_a_belt_may_be_drawn_right_up_to_the_edges(rules):
    size = rules.sheet.size
    assert placed(drawn(rules, "asteroid_belt", [straight((size / 2 + 1, 20), (size - 1, 30))])).span > 55


@pytest.mark.parametrize("kind", ["star", "nebula", "black_hole", "pulsar"])
def test_a_doodle_close_to_a_finished_object_is_no_part_of_it(rules, kind):
    body = picture(turn_for(kind, rules), (95, 22), rules.objects[kind].span)
    low = max(point[1] for stroke in body for point in stroke) + 0.17 * rules.objects[kind].span
    assert roles(drawn(rules, kind, [box(92, low, 97, low + 5), *body])) == ["aside"] + ["body"] * len(body)


def test_a_small_sun_is_found_beside_a_larger_doodle(rules):
    rays = [straight(*ends) for ends in zip(loop(MIDDLE, 6, 7 / 8, 0, 7), loop(MIDDLE, 12, 7 / 8, 0, 7))]
    name = straight((85, 54), (88, 48), (91, 54), (94, 48), (97, 54), (100, 48))
    assert roles(drawn(rules, "pulsar", [name, loop(MIDDLE, 3), *rays])) == ["aside"] + ["body"] * 9


def test_a_wavering_trail_is_taken_with_its_ink(rules):
    head, trail = comet(rules, (2, 0))
    wavy = tuple((x, round(y + 1.5 * math.sin(x / 2), 3)) for x, y in trail)
    comet_so = placed(drawn(rules, "comet", [head, wavy]))
    assert wavy in (*comet_so.path_ink, comet_so.path)


def test_a_belt_drawn_as_one_line_is_that_line(rules):
    stroke = straight((75, 10), (95, 30), (112, 25))
    move = drawn(rules, "asteroid_belt", [stroke]).move
    assert (move.path, move.path_ink) == (stroke, ())


@pytest.mark.parametrize(
    "ring",
    [
        DASHES,
        HALVES,
        [loop(STAR, 18)],
        [loop(STAR, 18, 0.8, 0.05)],
        [(at,) for at in loop(STAR, 18, 0.88, 0.06, 16)],
    ],
)
@pytest.mark.parametrize("ring_first", [False, True])
def test_a_ring_may_be_dashed_halved_whole_open_or_dotted_and_come_first(rules, ring, ring_first):
    turn = drawn(rules, "rocky_planet", [*ring, PLANET] if ring_first else [PLANET, *ring])
    assert turn.draft.strokes == (PLANET,) and roles(turn).count("ring") == len(ring)
    assert np.allclose([math.dist(point, STAR) for point in placed(turn).path], 18, atol=0.5)
    assert len(ring) == 1 or turn.move.path_ink == tuple(ring)


def test_half_a_ring_is_unfinished_and_no_fault_until_done(rules):
    turn = drawn(rules, "rocky_planet", [PLANET, HALVES[0]])
    assert roles(turn) == ["body", "ring"] and turn.move is None
    assert turn.fault is None and "left open" in drawing_words.line(turn.finish())


@pytest.mark.parametrize("radius", [2, 6])
def test_a_size_that_will_be_forgiven_is_never_blamed(rules, radius):
    turn = drawn(rules, "comet", [loop((rules.sheet.size / 2 + 7, 30), radius)])
    assert turn.fault is None and "trail" in drawing_words.line(turn.finish())


def test_the_markings_on_a_planet_are_no_part_of_its_ring(rules):
    bands = readings.put(picture(turn_for("gas_giant", rules), (0, 0), 9), (48, 30), 1, math.pi / 2)
    turn = drawn(rules, "gas_giant", [*bands, *DASHES[1:-1]])
    assert roles(turn) == ["body"] * len(bands) + ["ring"] * 12 and turn.ready


def test_a_ring_around_no_star_is_refused_as_a_ring(rules):
    turn = drawn(rules, "rocky_planet", [loop((95, 90), 3), loop((80, 90), 15)])
    assert roles(turn) == ["body", "ring"] and "around one of your stars" in drawing_words.line(turn.finish())


def test_a_planet_just_off_its_ring_is_put_on_it(rules):
    turn = drawn(rules, "rocky_planet", [loop((53, 30), 3), loop(STAR, 18)])
    assert math.dist(placed(turn).centre, (48, 30)) < 0.3


def test_a_fan_of_three_lines_is_one_trail_drawn_as_a_fan(rules):
    strokes = comet(rules, (12, -7), (2, 0), (15, 7))
    turn = drawn(rules, "comet", strokes)
    assert roles(turn) == ["body", "trail", "trail", "trail"]
    assert placed(turn).path_ink == tuple(strokes[1:]) and abs(placed(turn).path[-1][1] - 30) < 2


@pytest.mark.parametrize("short", [-4, 10])
def test_a_trail_that_overshoots_or_stops_a_little_short_is_taken(rules, short):
    turn = drawn(rules, "comet", comet(rules, (short, 5)))
    assert turn.seen.refitted and placed(turn).trail


def test_a_head_and_trail_may_be_drawn_without_lifting_the_pen(rules):
    head, trail = comet(rules, (2, 0))
    turn = drawn(rules, "comet", [head + trail])
    assert roles(turn) == ["body", "trail"] and turn.ready


def test_a_stray_tap_is_set_aside_and_kept(rules):
    cloud = picture(turn_for("nebula", rules), MIDDLE, rules.objects["nebula"].span)
    turn = drawn(rules, "nebula", [((118, 58),), *cloud])
    assert roles(turn) == ["aside"] + ["body"] * len(cloud) and not turn.seen.refitted
    assert [(doodle.points, doodle.free) for doodle in turn.move.doodles] == [(((118, 58),), True)]


@pytest.mark.parametrize(("kind", "share"), [("spiral_galaxy", 0.6), ("star", 2.2), ("rocky_planet", 1.9)])
def test_a_wrong_size_is_shown_and_taken_at_the_nearest_legal_one(rules, kind, share):
    key, sizes = rules.objects[kind].span, rules.sizes
    turn = drawn(
        rules, kind, picture(turn_for(kind, rules), (50, 30) if "planet" in kind else MIDDLE, key * share)
    )
    assert turn.seen.refitted == ("larger" if share < 1 else "smaller") and "Done" in drawing_words.line(turn)
    assert placed(turn).span / key == pytest.approx(sizes.smallest if share < 1 else sizes.largest, abs=0.03)
    assert 2 * turn.draft.disc[1] == pytest.approx(key * share, abs=0.1)


def test_a_rocket_in_empty_space_is_kept_and_takes_no_room(rules):
    star = picture(turn_for("star", rules), MIDDLE, 12)
    turn = drawn(rules, "star", [*ROCKET, *star])
    assert [label.role for label in guides.labels(turn)] == ["body", "aside"]
    sheet = turn.view.play(turn.move).sheets[0]
    assert [doodle.points for doodle in sheet.doodles] == ROCKET and sheet.objects[-1].span < 15


def test_of_two_things_in_the_quadrant_the_likelier_is_the_object(rules):
    star = picture(turn_for("star", rules), MIDDLE, 15)
    assert roles(drawn(rules, "star", [box(75, 45, 84, 53), *star])) == ["aside"] + ["body"] * len(star)


def test_a_tap_corrects_a_reading_and_later_strokes_leave_it_so(rules):
    turn = drawn(rules, "black_hole", [loop(MIDDLE, 13), loop(MIDDLE, 6)]).tap((89, 30), 1)
    assert roles(turn.sketch(loop(MIDDLE, 2))) == ["body", "aside", "body"]
    assert roles(turn.tap((89, 30), 1)) == roles(turn.undo()) == ["body", "body"]
    assert turn.tap((104, 30), 1) is turn.tap((101, 30), 1) is turn


def test_erasing_one_rock_reads_the_rest_again(rules):
    last = rocks(rules)[-1][0]
    turn = drawn(rules, "asteroid_belt", rocks(rules))
    less = turn.erase(last, last, 0.5)
    assert len(less.draft.path_ink) == 6 and less.draft.disc[1] < turn.draft.disc[1] - 2


def test_a_moved_belt_takes_its_rocks_along(rules):
    move = drawn(rules, "asteroid_belt", rocks(rules)).adjust(0, 10).move
    assert np.allclose(move.path_ink, np.array(rocks(rules)) + (0, 10), atol=0.01)


def sketches(rules):
    sun = picture(turn_for("pulsar", rules), MIDDLE, 22)
    return [
        ("asteroid_belt", rocks(rules)),
        ("asteroid_belt", [straight((75, 10), (95, 30), (112, 25))]),
        ("rocky_planet", [PLANET, *DASHES]),
        ("rocky_planet", [PLANET, *HALVES]),
        ("rocky_planet", [PLANET, loop(STAR, 18)]),
        ("comet", comet(rules, (12, -7), (2, 0), (15, 7))),
        ("comet", comet(rules, (2, 9))),
        ("pulsar", [*sun, ((118, 58),)]),
        ("star", picture(turn_for("star", rules), MIDDLE, 12)),
    ]


@pytest.mark.parametrize("number", range(9))
@settings(max_examples=settings.default.max_examples // 5)
@given(st.randoms(use_true_random=True))
def test_shuffling_reversing_and_splitting_strokes_change_nothing(rules, number, chance):
    kind, strokes = sketches(rules)[number]
    whole = readings.sketched(rules, kind, [*strokes, *ROCKET])
    meant = [(line.points, line.role) for line in whole.draft.lines]
    for _ in range(chance.randint(0, 6)):
        stroke, role = meant.pop(chance.randrange(len(meant)))
        cut = chance.randint(1, len(stroke) - 2) if len(stroke) > 2 else 0
        meant += [(stroke[: cut + 1], role), (stroke[cut:], role)] if cut else [(stroke, role)]
    meant = [(stroke[:: chance.choice([1, -1])], role) for stroke, role in meant]
    chance.shuffle(meant)
    turn = readings.sketched(rules, kind, [stroke for stroke, _ in meant])
    assert readings.as_meant(turn, meant)
    assert placed(turn).footprint.hausdorff_distance(placed(whole).footprint) < 0.3


def test_real_peoples_strokes_are_read_as_meant(rules, shared):
    found = [
        (
            readings.as_meant(turn := readings.sketched(rules, kind, [s for s, _ in meant]), meant),
            bool(turn.move),
        )
        for _, kind, meant in readings.cases(shared, rules, 100)
    ]
    assert len(found) > 200 and np.mean(found, axis=0).min() >= 0.95
