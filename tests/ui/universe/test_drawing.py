"""One turn of Dice with the Universe: sketching, dragging and the help on offer."""

import math

import numpy as np
import pytest
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication

from cosmos_gui.core.game import Player
from cosmos_gui.table import rulebook
from cosmos_gui.ui.memory.settings import Settings
from cosmos_gui.universe.drawing import handles
from cosmos_gui.universe.engine.moves import Draw, Roll, Stamp
from tests.tools.play import UNIVERSE, table
from tests.ui.hands import Kind, loop, pentagram

COMET, NEBULA = 1, 3
RED = Player("Red")


@pytest.fixture
def turn(app):
    """A solo turn with a star at (35, 35). On offer: a star in 2, a planet, blue in 1, a belt in 4."""

    def begun(blue=3, player=RED, rules=UNIVERSE):
        game = table("universe", [player], rules=rules, fixed_length=True)
        game.play(Draw(0, "star", stamp=Stamp((35, 35))))
        game.play(Roll(2, 1, (blue, 1), (2, 4)))
        app.window.play(game)
        app.rest()
        return app.hand

    return begun


def last_object(app):
    return app.state.sheets[0].objects[-1]


def pull(app, handle, to):
    unit = app.window.unit / app.part("canvas").camera.frame.m11()
    app.sketch([handles.handles_of(app.hand.turn, unit)[handle].at, to])


def test_picking_a_card_zooms_to_its_quadrant_and_one_press_shows_all(app, turn):
    turn()
    app.press("option:star")
    shown = app.part("canvas").camera.shown
    assert shown.contains(105, 35) and not shown.contains(35, 35)
    app.press("whole")
    assert app.part("canvas").camera.shown.width() > 140


def test_drawing_before_picking_says_what_to_do(app, turn):
    hand = turn()
    app.sketch(loop(100, 100, 6))
    assert hand.draft.empty
    assert "Pick a card" in app.said()


def test_a_half_finished_sketch_is_too_small_only_once_done_is_pressed(app, turn):
    hand = turn()
    app.press("option:star")
    app.sketch(pentagram(105, 35)[:2])
    assert hand.fault is None
    app.press("done")
    assert hand.fault.reason == "too_small"
    assert app.state.waiting == (0,)
    app.sketch(pentagram(105, 35)[1:])
    app.press("done")
    assert len(last_object(app).strokes) == 2


def test_a_refused_sketch_stays_and_can_be_moved(app, turn):
    hand = turn(NEBULA)
    app.press("option:blue")
    app.sketch(loop(25, 25, 14, wobble=1))
    assert hand.fault.reason == "overlap" and hand.fault.region.area > 0
    assert app.said() == hand.fault.message
    app.press("done", "tool:drag")
    app.sketch([(25, 25), (16, 16)])
    app.press("done")
    assert last_object(app).centre == pytest.approx((16, 16), abs=0.7)


def test_strokes_are_undone_and_redone_one_at_a_time(app, turn):
    hand = turn()
    app.press("option:star")
    app.sketch([(100, 30), (105, 35)], [(100, 35), (105, 30)])
    app.type("z", modifier=Qt.KeyboardModifier.ControlModifier)
    assert len(hand.draft.strokes) == 1
    app.press("redo")
    assert len(hand.draft.strokes) == 2


def test_trying_another_card_does_not_lose_a_sketch(app, turn):
    hand = turn()
    app.press("option:star")
    app.sketch(pentagram(105, 35))
    app.press("option:red")
    assert hand.draft.empty
    app.press("option:star")
    assert hand.ready


def test_a_sketched_planet_is_offered_a_ring(app, turn):
    turn()
    app.press("option:planet")
    app.sketch(loop(47, 35, 2.7))
    assert "ring" in app.said()
    app.press("done")
    assert last_object(app).orbit == 1


def test_holding_at_the_end_of_a_rough_ring_cleans_it(app, turn):
    hand = turn()
    app.press("option:planet")
    app.sketch(loop(47, 35, 2.7))
    canvas, points = app.part("canvas"), [app.on_sheet(point) for point in loop(35, 35, 12, wobble=0.8)]
    app.send(canvas, Kind.MouseButtonPress, points[0], True)
    for point in points:
        app.send(canvas, Kind.MouseMove, point, True)
    app.rest(0.8)
    app.send(canvas, Kind.MouseButtonRelease, point, False)
    assert np.ptp([math.dist(point, (35, 35)) for point in hand.draft.path]) < 0.4
    assert hand.ready


def test_a_comet_is_a_head_and_then_a_trail(app, turn):
    turn(COMET)
    app.press("option:blue")
    app.sketch(loop(4, 35, 2.7))
    assert "trail" in app.said()
    app.sketch([(7, 35), (35, 35), (67, 40)])
    app.press("done")
    assert app.state.score(0).points["comets"] == 2


def test_a_dragged_picture_can_be_resized_and_turned(app, turn):
    hand = turn()
    app.drag("option:star", lambda: app.on_sheet((105, 35)))
    pull(app, "size", (116, 46))
    pull(app, "turn", (125, 35))
    assert hand.draft.stamp.scale > 1.2
    assert hand.draft.stamp.turn == pytest.approx(45, abs=1)
    app.press("done")
    assert last_object(app).span > 14


def test_a_dragged_card_lands_where_it_is_let_go_and_the_view_holds_still(app, turn):
    turn()
    target = app.on_sheet((120, 20))
    app.drag("option:star", lambda: target)
    app.settle()
    assert app.on_sheet((120, 20)) == target
    app.press("done")
    assert last_object(app).centre == pytest.approx((120, 20), abs=0.2)


def test_the_picture_to_trace_follows_the_mouse_and_stays_where_a_stroke_begins(app, turn):
    hand = turn(NEBULA)
    app.press("option:star")
    app.until(lambda: len(hand.prospects) == 4)
    app.settle()

    def inked():
        """Around two places."""
        canvas = app.part("canvas")
        boxes = (canvas.camera.frame.mapRect(QRectF(x - 7, 24, 14, 12)).toRect() for x in (90, 120))
        return [canvas.grab(box).toImage() for box in boxes]

    bare = inked()
    for x, wanted in ((90, [True, False]), (120, [False, True])):
        app.hover((x, 20))
        assert [now != before for now, before in zip(inked(), bare)] == wanted
    app.sketch([(120, 20), (121, 22)])
    app.hover((90, 20))
    assert [now != before for now, before in zip(inked(), bare)] == [False, True]


def test_a_dragged_planet_brings_a_ring(app, turn):
    turn()
    app.drag("option:planet", lambda: app.on_sheet((35, 48)))
    app.press("done")
    assert last_object(app).star is app.state.sheets[0].objects[0]


def test_a_dragged_belt_has_end_handles(app, turn):
    turn()
    app.drag("option:red", lambda: app.on_sheet((105, 105)))
    pull(app, "start", (74, 74))
    pull(app, "end", (136, 136))
    pull(app, "bend", (115, 95))
    app.press("done")
    assert app.state.score(0).points["belts"] == 6


def test_a_dragged_comet_can_be_aimed(app, turn):
    hand = turn(COMET)
    app.drag("option:blue", lambda: app.on_sheet((4, 10)))
    assert hand.seen.worth == 1
    pull(app, "end", (67, 60))
    assert hand.seen.worth == 2


def test_click_move_click_has_a_live_verdict(app, turn):
    hand = turn()
    app.press("tool:drag", "option:star")
    app.hover((71, 35))
    assert hand.fault.reason == "outside_quadrant" and app.said() == hand.fault.message
    app.hover((100, 30))
    assert app.said().startswith("It fits")
    assert hand.ready and not app.part("done").isEnabled()
    app.sketch([(100, 30)])
    app.hover((120, 50))
    app.press("done")
    assert last_object(app).centre == pytest.approx((100, 30), abs=0.1)


@pytest.mark.parametrize("star", [pentagram(105, 35, 2), pentagram(73, 35)])
def test_the_wand_resizes_or_nudges_a_near_miss(app, turn, star):
    hand = turn()
    app.press("option:star")
    app.sketch(star)
    assert not hand.ready
    app.press("mend")
    app.until(lambda: hand.ready or hand.note)
    assert hand.ready and len(hand.draft.strokes) == 1


def test_decoration_is_saved_and_changes_no_score(app, turn):
    hand = turn()
    app.press("option:star")
    app.sketch(pentagram(105, 35))
    app.press("tools", "colour:3")
    app.press("tool:doodle", "whole")
    app.sketch([(5, 35), (135, 35)])
    assert hand.ready
    app.press("done")
    assert last_object(app).ink == "rose"
    assert len(app.state.sheets[0].doodles) == 1
    assert app.state.score(0).total == 4


@pytest.mark.parametrize("hints", [True, False])
def test_an_unlike_sketch_gets_a_hint_that_can_be_switched_off(app, turn, hints):
    app.window.choose(Settings.hints, hints)
    hand = turn()
    app.press("option:star")
    app.sketch([(100, 30), (109, 30), (109, 39), (100, 39), (100, 30)])
    app.until(lambda: not hand.helping.busy)
    assert ("unusual" in app.said()) == hints
    assert hand.ready


def test_a_card_with_no_room_says_so_and_passing_asks_first(app, seat):
    table = seat("universe", "Red")
    app.press("pass", "answer:0", "roll")
    app.until(lambda: len(app.hand.prospects) == 4)
    assert "No room" in app.part("option:planet").accessibleName()
    assert "No room" not in app.part("option:star").accessibleName()
    app.press("pass")
    assert table.state.waiting == (0,)
    app.press("answer:0")
    assert table.state.phase == "roll"


def test_where_it_fits_shades_the_free_space(app, turn):
    hand = turn(NEBULA)
    app.press("option:blue")
    app.until(lambda: hand.turn.prospect)
    canvas = app.part("canvas")
    before = canvas.grab().toImage()
    app.press("tools", "shade")
    after = canvas.grab().toImage()
    spots = [
        (canvas.mapFromGlobal(app.on_sheet(at)) * canvas.devicePixelRatioF()).toPoint()
        for at in ((14, 14), (35, 35))
    ]
    assert [before.pixel(spot) != after.pixel(spot) for spot in spots] == [True, False]


def test_a_young_astronomer_is_helped(app, turn):
    hand = turn(player=Player("Red", young=True))
    app.until(lambda: len(hand.prospects) == 4)
    assert "+2" in app.part("option:star").accessibleName()
    assert hand.turn.shading
    app.press("option:star")
    app.sketch([(85, 15), (125, 15), (125, 55), (85, 55), (85, 15)])
    assert hand.fault is None
    app.press("done")
    app.until(lambda: app.state.phase == "roll")
    assert last_object(app).span <= 18


def test_the_coach_shows_a_ghost_that_can_be_taken(app, turn):
    hand = turn()
    assert "coach" not in app.screen.parts
    app.window.choose(Settings.coach, True)
    app.press("coach")
    app.until(lambda: hand.turn.ghost)
    assert hand.draft.empty and "now" in app.said()
    app.press("coach")
    app.until(lambda: hand.seen)
    app.press("done")
    assert len(app.state.sheets[0].objects) == 2


def test_done_waits_for_the_verdict_on_a_long_scribble(app, turn):
    turn()
    app.press("option:star")
    app.sketch([(105 + 5.5 * math.cos(n * 2.4), 35 + 5.5 * math.sin(n * 2.4)) for n in range(900)])
    app.press("done")
    app.until(lambda: app.state.phase == "roll")
    assert len(last_object(app).strokes[0]) == 900


def test_a_double_click_on_done_does_not_roll(app, turn):
    turn()
    app.drag("option:star", lambda: app.on_sheet((105, 35)))
    at = app.middle("done")
    app.press("done")
    assert app.under(at) is app.part("roll")
    app.send(app.part("roll"), Kind.MouseButtonDblClick, at, True)
    app.send(app.part("roll"), Kind.MouseButtonRelease, at, False)
    assert app.state.phase == "roll"


def test_an_object_on_the_sheet_explains_itself(app, turn):
    turn()
    app.hover((35, 35))
    assert app.part("explained").accessibleName().endswith("This one has 2 points.")
    app.hover((90, 90))
    assert not app.part("explained").accessibleName()


def roles(hand):
    return [line.role for line in hand.draft.lines]


def test_a_tap_on_a_stroke_or_its_label_changes_how_it_is_read(app, turn):
    hand = turn()
    app.press("option:star")
    app.sketch(pentagram(105, 35), [(80, 55), (85, 50), (90, 55)], [(80, 57), (90, 57)])
    assert roles(hand) == ["body", "aside", "aside"] and "tap a stroke" in app.said()
    app.sketch([(85, 57)])
    assert roles(hand)[2] == "body" and len(hand.draft.lines) == 3
    app.press("undo")
    app.part("canvas").grab()
    app.stroke([app.on_sheet((80, 57)) + QPointF(0, 24 * app.window.unit)])
    assert roles(hand)[1:] == ["body", "body"]


def test_the_big_pad_shrinks_a_drawing_and_stays_the_players_choice(app, turn):
    hand = turn(rules=rulebook.standard("universe"))
    app.press("tool:pad", "option:star")
    app.stroke([app.middle("big-pad") + QPointF(x, y) for x, y in pentagram(0, 0, 200)])
    assert hand.kept.unplaced and "done" not in app.screen.parts and "mend" not in app.screen.parts
    app.press("place")
    assert "big-pad" not in app.screen.parts and not app.part("done").isEnabled()
    app.hover((80, 40))
    assert hand.draft.disc[0] == pytest.approx((80, 40), abs=0.3) and hand.kept.unplaced
    app.sketch([(100, 20)])
    app.press("done")
    assert last_object(app).centre == pytest.approx((100, 20), abs=0.3)
    assert last_object(app).span == pytest.approx(app.state.rules.objects["star"].span, abs=0.1)
    app.press("roll", "option:star")
    assert "big-pad" in app.screen.parts


def half_a_stroke(app):
    canvas = app.part("canvas")
    app.send(canvas, Kind.MouseButtonPress, app.on_sheet((100, 35)), True)
    app.send(canvas, Kind.MouseMove, app.on_sheet((105, 30)), True)
    return lambda: app.send(canvas, Kind.MouseButtonRelease, app.on_sheet((110, 30)), False)


def test_undo_in_mid_stroke_takes_that_stroke_and_redo_brings_it_back(app, turn):
    hand = turn()
    app.press("option:star")
    app.sketch([(100, 30), (105, 35)])
    first, release = hand.draft.strokes, half_a_stroke(app)
    app.type("z", modifier=Qt.KeyboardModifier.ControlModifier)
    release()
    assert hand.draft.strokes == first
    app.press("redo")
    assert len(hand.draft.strokes) == 2


def test_another_card_in_mid_stroke_leaves_the_stroke_with_its_own_card(app, turn):
    hand = turn()
    app.press("option:star")
    release = half_a_stroke(app)
    app.type("3")
    release()
    assert hand.turn.option == "blue" and hand.draft.blank
    app.type("1")
    assert len(hand.draft.strokes) == 1


def test_escape_drops_a_stroke_and_puts_back_a_pulled_picture_or_a_carried_card(app, turn):
    hand = turn()
    app.drag("option:star", lambda: app.on_sheet((102, 33)))
    before, release = hand.turn.move, half_a_stroke(app)
    assert hand.turn.move != before
    app.type(Qt.Key.Key_Escape)
    release()
    assert hand.turn.move == before
    card = app.part("option:blue")
    app.send(card, Kind.MouseButtonPress, app.middle("option:blue"), True)
    app.send(card, Kind.MouseMove, app.middle("canvas"), True)
    assert hand.turn.option == "blue"
    app.type(Qt.Key.Key_Escape)
    app.send(card, Kind.MouseButtonRelease, app.middle("canvas"), False)
    assert hand.turn.move == before


def test_a_tools_letter_works_on_a_russian_keyboard(app, turn):
    hand = turn()
    QApplication.sendEvent(
        app.screen, QKeyEvent(Kind.KeyPress, 0x423, Qt.KeyboardModifier.NoModifier, "\u0443")
    )
    assert hand.turn.tool == "erase"


def test_the_host_has_the_drawing_in_hand_after_every_stroke(app, turn):
    hand = turn()
    app.press("option:star")
    app.sketch(pentagram(105, 35))
    assert app.client.of(0).turn.move == hand.turn.move is not None
