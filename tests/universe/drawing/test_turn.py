import json
import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cosmos_gui.present.universe.drawing_words import line, tag
from cosmos_gui.table.scanner import MOST_POINTS
from cosmos_gui.universe.drawing import held
from cosmos_gui.universe.drawing.turn import Turn
from cosmos_gui.universe.engine.moves import Pass
from tests.tools.play import loop
from tests.tools.sketches import EDITIONS, STAR, turn_for

editions = pytest.mark.parametrize("rules", EDITIONS, ids=lambda rules: rules.name)


def accepted(turn):
    move = turn.finish().move
    return move is not None and turn.view.check(move) is None


def test_a_sketch_becomes_a_move_and_leaves_the_earlier_turn_as_it_was():
    start = turn_for("nebula")
    turn = start.sketch(loop((90, 30), 16))
    assert accepted(turn) and tag(turn).startswith("+") and "Done" in line(turn)
    assert start.move is None and start.draft.empty


def test_undo_and_redo_go_stroke_by_stroke():
    turn = turn_for("black_hole").sketch(loop((90, 30), 13)).sketch(loop((90, 30), 6))
    assert [len(t.draft.strokes) for t in (turn.undo(), turn.undo().undo(), turn.undo().redo())] == [1, 0, 2]
    assert not turn.undo().sketch(loop((90, 30), 4)).can_redo


def test_a_card_keeps_its_drawing_and_decoration_goes_with_every_card():
    turn = turn_for("nebula").sketch(loop((90, 30), 16)).doodle(loop((20, 100), 4))
    other = turn.pick("star")
    assert other.draft.empty and other.draft.decoration == turn.draft.decoration != ()
    assert other.pick("blue").move == turn.move


def test_what_was_set_aside_follows_from_card_to_card_and_outlasts_the_pad():
    turn = turn_for("nebula").sketch(loop((90, 30), 16)).sketch(loop((20, 100), 4))
    star = turn.pick("star").sketch_big(loop((50, 50), 30)).sketch_big(loop((50, 50), 9)).tuck()
    assert star.move.doodles == turn.move.doodles != () and len(star.move.strokes) == 2
    assert star.pick("blue").move == turn.move


def test_a_sketch_begun_on_the_sheet_goes_on_on_the_pad():
    turn = turn_for("black_hole").sketch(loop((90, 30), 13)).sketch_big(loop((50, 50), 15))
    assert accepted(turn) and len(turn.move.strokes) == 2 and math.dist(turn.draft.disc[0], (90, 30)) < 0.1


@editions
def test_the_pad_reads_a_comets_tail_and_a_belts_rocks(rules):
    comet, belt = turn_for("comet", rules), turn_for("asteroid_belt", rules)
    for stroke in (loop((20, 50), 8), *(((29, 50 + y / 4), (90, 50 + y)) for y in (-12, 0, 12))):
        comet = comet.sketch_big(stroke)
    for x in range(15, 90, 14):
        belt = belt.sketch_big(loop((x, 50), 4))
    comet, belt = comet.put((100, 20)), belt.put((95, 30))
    assert accepted(comet) and len(comet.move.path_ink) == 3
    assert accepted(belt) and len(belt.move.path_ink) == 6


def test_what_is_drawn_before_a_card_is_picked_is_read_for_that_card():
    turn = Turn.begin(turn_for("nebula").view, 0).sketch(loop((90, 30), 16))
    assert turn.move is None and "Pick a card" in line(turn)
    assert accepted(turn.pick("blue"))


def test_done_says_what_a_sketch_lacks_in_plain_words():
    turn = turn_for("nebula").sketch(loop((90, 30), 3))
    assert turn.fault is None
    assert "too small" in line(turn.finish()) and "mm" not in line(turn.finish())


def test_a_pass_keeps_the_decoration():
    turn = turn_for("nebula").doodle(loop((20, 100), 4))
    assert [doodle.free for doodle in turn.passing.doodles] == [True]
    assert Turn.begin(turn.view, 0, taken_back=turn.passing).passing == turn.passing != Pass(0)


def test_shading_is_cut_to_the_object_that_it_is_in():
    assert [doodle.free for doodle in turn_for("nebula").doodle(loop(STAR, 1)).draft.doodles] == [False]


def test_a_stamp_is_pulled_by_its_body():
    turn = turn_for("pulsar").put((90, 30)).pulled((90, 30), (92, 35), 0.1).dropped()
    assert turn.move.stamp.at == (92, 35)


@pytest.mark.parametrize("way", ["sketch", "sketch_big", "doodle"])
def test_after_a_restart_one_undo_removes_one_stroke_and_redo_brings_it_back(way):
    turns = [turn_for("black_hole").use("doodle" if way == "doodle" else "sketch")]
    for radius in (13, 9, 5):
        turns.append(getattr(turns[-1], way)(loop((90, 30), radius)))
    again = Turn.begin(turns[0].view, 0, turns[-1].held)
    for earlier in reversed(turns[:-1]):
        again = again.undo()
        assert again.held == earlier.held
    assert not again.can_undo and again.redo().redo().redo().held == turns[-1].held


def test_no_stroke_changes_the_tool():
    turn = turn_for("asteroid_belt")
    for x in range(78, 120, 7):
        turn = turn.sketch(loop((x, 30), 2))
        assert turn.tool == "sketch"
    assert len(turn.move.path_ink) == 6


def test_a_large_drawing_is_judged_only_when_asked():
    turn = turn_for("nebula").sketch(loop((90, 30), 16, points=600))
    assert turn.seen is None and turn.judged().ready and accepted(turn)


def test_too_much_ink_is_refused_and_nothing_is_lost():
    turn = turn_for("nebula").sketch(loop((90, 30), 16))
    flooded = turn.sketch(loop((90, 30), 9, points=MOST_POINTS))
    assert "more ink" in line(flooded) and flooded.move == turn.move
    full = turn.sketch(loop((90, 30), 9, points=held.MOST_INK - 200))
    assert len(full.draft.strokes) == 2 and len(full.held) < held.MOST_HELD


def test_what_was_held_for_another_card_or_round_is_dropped():
    turn = turn_for("nebula").sketch(loop((90, 30), 16))
    assert Turn.begin(turn_for("pulsar").view, 0, turn.held).draft.blank
    assert Turn.begin(turn.view, 0, json.dumps(json.loads(turn.held) | {"round": 9})).draft.blank


@pytest.mark.parametrize(
    "damage",
    [
        {"lines": [{"points": []}]},
        {"lines": [{"points": [[1, 2]], "role": "ring"}]},
        {"lines": [{"points": [[1e99, 2]]}]},
        {"stamp": {"at": [1, 2]}},
        {"option": "green"},
        {"tool": "axe"},
    ],
)
def test_damaged_text_gives_a_fresh_turn(damage):
    turn = turn_for("nebula").sketch(loop((90, 30), 16))
    for text in (json.dumps(json.loads(turn.held) | damage), turn.held[:-9], "[" * 9999, "\ud800"):
        assert Turn.begin(turn.view, 0, text).draft.blank


value = st.floats(-20, 160) | st.sampled_from([math.nan, math.inf, 1e30, 30.0])
point = st.tuples(value, value)
stroke = st.lists(point, max_size=5).map(tuple) | st.builds(loop, st.just((40, 30)), st.floats(0, 30))
EVENTS = {
    Turn.pick: [st.sampled_from(["star", "planet", "blue", "red", "other"])],
    Turn.sketch: [stroke],
    Turn.sketch_big: [stroke],
    Turn.doodle: [stroke],
    Turn.erase: [point, point, value],
    Turn.erase_big: [point, point, value],
    Turn.put: [point],
    Turn.move_end: [value, value],
    (lambda turn, at: turn.carried(at).dropped()): [point],
    Turn.adjust: [value] * 4,
    (lambda turn, start, at: turn.pulled(start, at, 1).dropped()): [point, point],
    Turn.tap: [point, value],
    Turn.retag: [st.integers(-1, 3), st.sampled_from([None, "body", "ring", "trail", "belt", "aside"])],
    **dict.fromkeys([Turn.undo, Turn.redo, Turn.clear, Turn.finish, Turn.show_sheet, Turn.tuck], ()),
}
event = st.one_of([st.tuples(st.just(name), *arguments) for name, arguments in EVENTS.items()])


@pytest.mark.parametrize("kind", ["gas_giant", "comet", "asteroid_belt", "pulsar"])
@given(st.sampled_from(EDITIONS), st.lists(event | st.tuples(st.just(Turn.sketch), stroke), max_size=10))
def test_after_any_events_the_move_is_legal_and_the_held_text_gives_it_back(kind, rules, events):
    turn = turn_for(kind, rules)
    for name, *arguments in events:
        turn = name(turn, *arguments)
        assert line(turn)
    assert turn.move is None or turn.view.check(turn.move) is None
    again = Turn.begin(turn.view, 0, turn.held)
    assert (again.move, again.passing, again.kept.unplaced) == (turn.move, turn.passing, turn.kept.unplaced)
