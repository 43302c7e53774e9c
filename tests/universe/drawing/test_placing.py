"""The player says where. The app nudges, and picks a spot only for the keyboard or a young player."""

import math
from dataclasses import replace

import pytest
import shapely
from hypothesis import given
from hypothesis import strategies as st
from msgspec import structs

from cosmos_gui.core.game import Player
from cosmos_gui.universe.drawing import guides, placing
from cosmos_gui.universe.drawing.turn import Turn
from cosmos_gui.universe.engine.moves import Draw, Stamp
from cosmos_gui.universe.engine.sheet import bounds_of
from tests.tools.play import loop, offered
from tests.tools.sketches import EDITIONS, STAR, opening, picture, turn_for

NEWEST = max(EDITIONS, key=lambda rules: rules.edition)
EVERY_OBJECT = [pytest.param(r, kind, id=f"{kind}-{r.edition}") for r in EDITIONS for kind in r.objects]
editions = pytest.mark.parametrize("rules", EDITIONS, ids=lambda rules: rules.name)


def drawn_big(turn):
    belt = turn.draft.kind.form == "belt"
    for stroke in [((5, 50), (50, 45), (95, 50))] if belt else picture(turn, (50, 50), 90):
        turn = turn.sketch_big(stroke)
    return turn


def placed(turn):
    return turn.view.play(turn.finish().move).sheets[0].objects[-1]


def crowded(kind, *stars):
    """With stars at these places, and a card for quadrant 2."""
    state = opening(NEWEST).play(Draw(0, "star", stamp=Stamp(STAR)))
    for at in stars:
        state, option = offered(state, "star", 2)
        state = state.play(Draw(0, option, stamp=Stamp(at)))
    state, option = offered(state, kind, 2)
    return Turn.begin(state, 0).pick(option)


@pytest.mark.parametrize(("rules", "kind"), EVERY_OBJECT)
def test_anything_drawn_big_has_no_place_until_a_tap_and_both_states_survive_a_restart(rules, kind):
    turn = drawn_big(turn_for(kind, rules))
    form, side = turn.draft.kind.form, rules.sheet.size / 2
    assert turn.kept.unplaced and turn.finish().move is None and turn.show_sheet().finish().move is None
    again = Turn.begin(turn.view, 0, turn.held)
    assert again.kept.unplaced and again.big_strokes == turn.big_strokes
    at = {"planet": (STAR[0] + 17, STAR[1]), "comet": (side + 5, 25)}.get(
        form, (1.5 * side + 2, side / 2 - 3)
    )
    turn = again.show_sheet().put(at)
    assert placed(turn).kind == kind and math.dist(turn.draft.disc[0], at) < 0.1
    assert Turn.begin(turn.view, 0, turn.held).move == turn.move
    assert Turn.begin(turn.view, 0, taken_back=turn.move).move == turn.move
    assert turn.undo().kept.unplaced


@editions
@given(st.tuples(st.floats(-0.2, 1.2), st.floats(-0.2, 1.2)) | st.just((0.5, 0.5)))
def test_a_star_drawn_big_and_a_tap_anywhere_is_an_opening_move(rules, shares):
    turn, size = drawn_big(Turn.begin(opening(rules), 0)), rules.sheet.size
    star = placed(turn.put((shares[0] * size, shares[1] * size)))
    for share, middle in zip(shares, star.centre):
        assert abs(min(max(share, 0), 1) * size - middle) <= star.span / 2 + 0.1


@given(st.floats(68, 112), st.floats(8, 52))
def test_a_nudge_is_small_and_a_drawing_that_cannot_be_nudged_stays_where_it_was_put(x, y):
    turn = drawn_big(crowded("star", (90, 30))).put((x, y))
    moved = math.dist(turn.draft.disc[0], (x, y))
    assert moved <= placing.NUDGE + 0.01 if turn.ready else moved < 0.01
    assert turn.ready or math.dist((x, y), (90, 30)) < 10


def test_a_tap_on_a_neighbour_or_in_another_quadrant_is_refused():
    turn = drawn_big(crowded("star", (90, 30)))
    assert turn.put((90, 30)).fault.reason == "overlap"
    assert turn.put((30, 90)).fault.reason == "outside_quadrant"
    assert turn.put((90, 39)).ready


def test_more_strokes_in_the_big_area_leave_a_placed_drawing_where_it_is():
    turn = drawn_big(turn_for("star", NEWEST)).put((90, 40)).sketch_big(loop((50, 50), 5))
    assert turn.ready and math.dist(turn.draft.disc[0], (90, 40)) < 0.1
    assert len(turn.erase_big((55, 50), (55, 50), 1).draft.strokes) == len(turn.draft.strokes) - 1


def test_a_drawing_with_no_place_waits_while_another_card_is_tried_and_is_not_left_by_a_pass():
    turn = drawn_big(turn_for("nebula", NEWEST))
    back = turn.pick("star").doodle(loop((20, 100), 4)).pick(turn.option)
    assert back.big_strokes == turn.big_strokes and back.wants_sheet and len(back.passing.doodles) == 1


@pytest.mark.parametrize(("at", "star", "wide"), [((30, 46), 0, 16), ((30, 52), 0, 22), ((108, 30), 1, 18)])
def test_a_tap_says_which_star_and_how_wide_the_orbit(at, star, wide):
    turn = drawn_big(crowded("gas_giant", (90, 30))).put(at)
    planet = placed(turn)
    assert planet.star is turn.draft.sheet.objects[star]
    assert math.sqrt(planet.system.area / math.pi) == pytest.approx(wide, abs=1)


@editions
def test_a_tap_on_a_star_gives_its_tightest_orbit(rules):
    planet = placed(drawn_big(turn_for("gas_giant", rules)).put((STAR[0] + 1, STAR[1])))
    assert planet.centre[0] > STAR[0] + 8 and math.dist(planet.centre, STAR) < 16


@pytest.mark.parametrize("tail", [(), (((62, 50), (95, 50)),)])
def test_a_comets_line_goes_through_the_tap_and_a_tap_on_the_far_side_aims_it(tail):
    turn = turn_for("comet", NEWEST)
    for stroke in (loop((50, 50), 10), *tail):
        turn = turn.sketch_big(stroke)
    turn = turn.put((100, 14))
    assert placed(turn).trail.contains(shapely.Point(100, 14))
    aimed = turn.put((75, 58))
    assert aimed.draft.disc == turn.draft.disc and aimed.move.path[-1] == pytest.approx((75, 57), abs=0.1)
    assert aimed.move.strokes == turn.move.strokes and len(aimed.draft.lines) == 1 + len(tail)


@pytest.mark.parametrize("kind", ["star", "nebula", "pulsar"])
@pytest.mark.parametrize("big", [False, True])
def test_the_keyboard_starts_in_a_corner(kind, big):
    turn = turn_for(kind, NEWEST)
    body = placed((drawn_big(turn) if big else turn).tuck())
    left, top, right, bottom = bounds_of(NEWEST, 2)
    x, y = body.centre
    assert max(min(x - left, right - x), min(y - top, bottom - y)) < body.span / 2 + 0.5


@pytest.mark.parametrize("kind", ["gas_giant", "comet", "asteroid_belt", "black_hole"])
def test_a_young_astronomers_drawing_is_tucked_in_by_place_it_or_by_done(kind):
    state = structs.replace(turn_for(kind, NEWEST).view, players=(Player("Red", young=True),))
    turn = drawn_big(Turn.begin(state, 0).pick(turn_for(kind, NEWEST).option))
    assert turn.show_sheet().ready and turn.show_sheet().kept.big_strokes
    astray = turn.put((20, 100))
    assert not astray.ready and astray.finish().move


def test_the_picture_to_trace_begins_under_the_pen():
    turn = turn_for("nebula", NEWEST)
    for pen in ((80, 20), (100, 33)):
        assert guides.tracing(turn, pen)[0][0] == pytest.approx(pen)
    assert not guides.tracing(replace(turn, tool="doodle"), pen)


def test_a_belts_guide_lies_across_nothing_so_tracing_it_is_legal():
    turn, shown = crowded("asteroid_belt", (90, 30), (75, 12)), 0
    for pen in ((x, y) for x in range(64, 120, 9) for y in range(4, 60, 9)):
        for outline in guides.tracing(turn, pen):
            band, shown = shapely.Polygon(outline), shown + 1
            assert not any(band.intersects(other.footprint) for other in turn.draft.sheet.objects)
            end = (2 * band.centroid.x - pen[0], 2 * band.centroid.y - pen[1])
            assert turn.sketch((pen, end)).ready
    assert shown > 5
