"""The objects that a dealt key may bring are drawn like any other."""

import random

import numpy as np
import pytest
import shapely

from cosmos_gui.ink.strokes import as_stroke, length, resampled, xy
from tests.tools.play import loop
from tests.tools.sketches import EDITIONS, picture, turn_for

NEWEST, OLDEST = (pick(EDITIONS, key=lambda rules: rules.edition) for pick in (max, min))
NEW = [kind for kind in NEWEST.objects if kind not in OLDEST.objects]


def sloppy(turn, at, span, chance):
    """The key's picture by a wobbling hand, each line in up to three pieces, in any order and direction."""
    pieces = []
    for stroke in picture(turn, at, span):
        points = resampled(xy(stroke), 9 + int(30 * length(xy(stroke)) / span))
        points += span * (0.02 * np.sin(points[:, ::-1] * 14 / span + chance.uniform(0, 6)))
        points += [chance.uniform(-0.02, 0.02) * span for _ in "xy"]
        pieces += (
            as_stroke(piece)[:: chance.choice((1, -1))]
            for piece in np.array_split(points, chance.randint(1, 3))
        )
    chance.shuffle(pieces)
    return pieces


@pytest.mark.parametrize("kind", NEW)
@pytest.mark.parametrize("seed", range(4))
def test_a_sloppy_sketch_in_pieces_is_read_whole_on_the_sheet_and_when_drawn_big(kind, seed):
    small = big = turn_for(kind, NEWEST)
    chance = random.Random(seed)
    for stroke in sloppy(small, (92, 30), small.draft.kind.span * chance.uniform(0.8, 1.3), chance):
        small = small.sketch(stroke)
    for stroke in sloppy(big, (50, 50), 70, chance):
        big = big.sketch_big(stroke)
    for turn in (small, big.put((92, 30))):
        assert turn.finish().move and not turn.move.doodles


@pytest.mark.parametrize("kind", NEW)
def test_a_card_is_dragged_to_the_sheet(kind):
    assert turn_for(kind, NEWEST).carried((92, 30)).dropped().move.stamp.at == (92, 30)


def test_the_dashed_outline_has_the_round_core_even_when_the_drawing_is_refused():
    slab = ((-15, -7), (15, -7), (15, 7), (-15, 7), (-15, -7))
    for y, ready in ((30, True), (8, False)):
        turn = turn_for("black_hole", NEWEST).sketch(tuple((90 + dx, y + dy) for dx, dy in slab))
        assert turn.ready == ready and turn.seen.solid.area > 1.2 * turn.seen.body.area


@pytest.mark.parametrize("radii", [(4, 4), (5, 2.5)])
def test_two_stars_with_space_between_are_a_binary_star(radii):
    turn = turn_for("binary_star", NEWEST)
    for x, radius in zip((82, 98), radii):
        turn = turn.sketch(loop((x, 30), radius))
    assert turn.finish().move and not turn.move.doodles
    assert turn.seen.solid.contains(shapely.Point(90, 30).buffer(7))


def test_two_lines_with_space_between_are_nothing():
    turn = turn_for("binary_star", NEWEST).sketch(((82, 24), (82, 36))).sketch(((98, 24), (98, 36)))
    assert turn.retag_all((0, 1), "body").finish().move is None


def test_three_small_marks_far_apart_are_no_nebula():
    turn = turn_for("nebula", NEWEST)
    for at in ((74, 20), (106, 20), (90, 48)):
        turn = turn.sketch(loop(at, 2))
    assert turn.retag_all((0, 1, 2), "body").finish().move is None


def test_a_detached_dot_makes_no_object_large_enough():
    blob = turn_for("nebula", NEWEST).sketch(loop((78, 30), 5))
    assert blob.sketch(((112, 30),)).retag_all((0, 1), "body").finish().move is None
