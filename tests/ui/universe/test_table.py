"""Several people at one screen: what it shows and hides, and where its presses lead."""

import threading

import pytest
from PySide6.QtCore import QPoint, QPointF, Qt

from cosmos_gui.art.universe import objects
from cosmos_gui.core.game import Player, Throw
from cosmos_gui.host.game.requests import PlayRequest, Seat
from cosmos_gui.table.record import Setup
from cosmos_gui.ui.memory.settings import Settings
from cosmos_gui.universe.engine.moves import Draw, Pass, Roll, Stamp
from tests.ui.hands import Kind, loop


def star(app, at):
    app.drag("option:star", lambda: app.on_sheet(at))
    app.press("done")


def opened(table):
    for seat in table.state.waiting:
        table.play(Draw(seat, "star", stamp=Stamp((30, 30))))


def test_a_turn_is_one_press_to_lift_and_one_to_finish_and_the_last_goes_first(app, seat):
    seat("universe", "Red", "Blue", "Green")
    for name in ("Red", "Blue", "Green"):
        assert name in app.said() and "canvas" not in app.screen.parts
        app.press("lift")
        star(app, (30, 30))
    assert [app.part(f"sheet:{n}").accessibleName() for n in range(3)] == [
        "Red: Star +2",
        "Blue: Star +2",
        "Green: Star +2",
    ]
    app.press("roll")
    assert "Green draws next" in app.said()
    assert "sheet:0" not in app.screen.parts


def test_nothing_on_screen_betrays_what_the_last_player_drew(app, seat):
    pictures = []
    for move in (Pass(1), Draw(1, "star", stamp=Stamp((12, 72)))):
        table = seat("universe", "Red", "Blue")
        opened(table)
        table.play(Roll(3, 1, (4, 3), (4, 3)))
        table.play(Draw(0, "blue", stamp=Stamp((35, 95))))
        table.play(Pass(1))
        table.play(Roll(3, 1, (5, 2), (5, 2)))
        table.play(move)
        views = [app.window.grab().toImage()]
        app.press("lift")
        app.until(lambda: len(app.screen.desk.turn.prospects) == 4)
        views.append(app.window.grab().toImage())
        for page in ("History", "Poster"):
            app.choose("more", page)
            app.rest(0.02)
            views.append(app.window.grab().toImage())
            app.press("back")
        pictures.append(views)
    assert pictures[0] == pictures[1]


def test_history_covers_the_other_sheets_during_a_round(app, seat):
    pictures = []
    for at in ((20, 20), (100, 100)):
        table = seat("universe", "Red", "Blue")
        table.play(Draw(1, "star", stamp=Stamp(at)))
        table.play(Pass(0))
        app.press("roll", "lift")
        app.choose("more", "History")
        pictures.append(app.window.grab().toImage())
    assert pictures[0] == pictures[1]


@pytest.mark.parametrize("page", ["History", "Poster"])
def test_a_roll_from_elsewhere_closes_a_page_that_shows_the_sheets(app, seat, page):
    table = seat("universe", "Red", "Blue")
    opened(table)
    app.choose("more", page)
    table.play(Roll(1, 1, (1, 1), (1, 1)))
    assert "lift" in app.screen.parts


def test_a_game_that_ends_behind_another_page_waits_for_it(app, seat):
    table = seat("twinkle", "Red")
    app.press("help")
    while not table.state.over:
        table.play(table.thinker(0, "easy")().choice)
    app.press("back")
    assert app.totals == [table.state.score(0).total]


def test_real_dice_that_a_phone_rolled_are_asked_for_and_can_be_come_back_to(app, seat):
    table, host = seat("twinkle", "Red", setup=Setup(7, real_dice=True)), app.window.host
    host.handle(Seat(0), PlayRequest(host.view(Seat(0)).prompt, "x", Throw(("red d4", "red d6", "blue d4"))))
    app.press("back")
    app.choose("more", "Enter the roll")
    app.type("123")
    assert table.state.rolled == {"red d4": 1, "red d6": 2, "blue d4": 3}


def test_escape_puts_the_historys_slider_back(app, seat):
    opened(seat("universe", "Red", "Blue", "Green"))
    app.choose("more", "History")
    slider = app.part("scrubber")
    app.send(slider, Kind.MouseButtonPress, slider.mapToGlobal(QPointF(20, 10)), True)
    assert slider.value() == 1
    app.type(Qt.Key.Key_Escape)
    app.send(slider, Kind.MouseMove, app.middle("scrubber"), True)
    app.send(slider, Kind.MouseButtonRelease, app.middle("scrubber"), False)
    assert app.part("scrubber").value() == 4


def test_an_open_table_has_no_curtain_and_shows_sheets_as_they_stood(app, seat):
    seat("universe", "Red", "Blue", setup=Setup(7, open_table=True))
    star(app, (30, 30))
    assert app.screen.desk.seat == 1 and "rival:0" in app.screen.parts
    assert not app.state.sheets[0].objects


def test_undo_is_free_until_the_next_curtain_lifts(app, seat):
    table = seat("universe", "Red", "Blue")
    app.press("lift")
    star(app, (30, 30))
    app.press("undo")
    assert "Red draws next" in app.said() and not table.setup.takebacks
    app.press("lift")
    assert app.screen.desk.turn.ready
    app.press("done", "lift", "undo")
    assert table.state.waiting == (1,)
    app.press("answer:0")
    assert table.state.waiting == (0, 1)
    app.choose("more", "History")
    assert "agreed" in app.said("takebacks")


def test_after_the_reveal_undo_asks_the_table(app, seat):
    table = seat("universe", "Red", "Blue")
    opened(table)
    app.press("undo")
    assert table.state.phase == "roll" and "Blue's move" in app.screen.question[0]


def test_going_back_over_a_roll_brings_the_same_dice_even_if_real(app, seat):
    table = seat("universe", "Red", setup=Setup(7, real_dice=True))
    app.press("pass", "answer:0", "roll")
    app.type("162534")
    assert table.state.roll is None
    app.type(Qt.Key.Key_Backspace, Qt.Key.Key_Backspace, "4", "31")
    assert table.state.roll is not None
    rolled = table.state.roll
    app.press("undo", "answer:0", "pass", "answer:0", "roll")
    assert table.state.roll == rolled


def test_a_real_roll_is_six_keys_and_a_slip_can_be_corrected(app, seat):
    table = seat("universe", "Red", "Blue")
    opened(table)
    app.choose("more", "Enter real dice")
    app.type("162354")
    assert table.state.roll == Roll(1, 6, (2, 3), (5, 4))
    app.press("correct", "green d6:5", "done")
    assert table.state.roll.green == 5
    table.play(Pass(0))
    assert "correct" not in app.screen.parts


def test_skipping_and_a_last_round_end_the_evening(app, seat):
    table = seat("universe", "Red", "Blue")
    opened(table)
    app.press("roll")
    app.choose("more", "Make this the last")
    assert app.said("ending") == "This is the last round."
    app.choose("more", "Skip Red")
    app.choose("more", "Skip Blue")
    assert app.said() == "The table agreed to stop, so the game is over."
    assert app.said("status") == "After round 1" and app.part("sheet:1").accessibleName() == "Blue: Passed"
    app.press("go on")
    assert "share the win" in app.said()
    app.press("undo")
    assert table.state.over and app.screen.question


def test_the_table_is_warned_when_the_next_objective_ends_the_game(app, seat):
    seat("universe", "Red")
    assert "next objective ends" in app.said("ending")


def test_the_vote_comes_before_any_score_and_has_no_bot_on_its_ballot(app, seat):
    pictures = {}
    for vote in (False, True):
        table = seat("universe", "Red", "Blue", Player("Vega", "easy"), vote=vote, rounds=1)
        opened(table)
        pictures[vote] = app.part("caption:0").grab().toImage()
        app.choose("more", "Poster")
        assert ("preview" in app.screen.parts) is not vote
        app.press("back")
    assert pictures[True] != pictures[False]
    app.press("roll")
    table.play(Pass(0), Pass(1))
    app.press("go on")
    assert [key for key in app.screen.parts if key.startswith("vote:")] == ["vote:0:1", "vote:1:0"]
    app.press("vote:0:1", "vote:1:0", "vote:1:0", "count")
    assert app.part("vote:1").accessibleName() == "Blue, Vote: 10" and app.totals[:2] == [2, 12]


def test_pointing_at_a_line_of_the_score_sheet_lights_its_objects(app, seat):
    table = seat("universe", "Red", rounds=1)
    opened(table)
    table.play(Roll(1, 1, (3, 4), (3, 4)))
    table.play(Draw(0, "blue", stamp=Stamp((90, 90))))
    app.press("go on")

    def brightness():
        image = app.part("board").grab().toImage()
        return [
            image.pixelColor(int(image.width() * share), int(image.height() * share)).value()
            for share in (0.25, 0.75)
        ]

    app.point_at("stars:0")
    stars = brightness()
    app.point_at("nebulae:0")
    nebulae = brightness()
    assert stars[0] > nebulae[0] and stars[1] < nebulae[1]


def test_history_steps_scrubs_and_replays(app, seat):
    table = seat("universe", "Red", rounds=2)
    app.play_to_the_end(app.universe_turn)
    app.press("history", "earlier")
    last = len(table.moves)
    assert app.said("where").startswith(f"Move {last - 1} of {last}")
    app.press("scrubber")
    assert app.part("scrubber").value() in (last // 2, last // 2 + 1)
    app.press("play")
    app.until(lambda: app.part("scrubber").value() == last)
    assert app.part("roll:2").accessibleName().startswith(f"white d4: {table.state.roll.white}")


def test_a_solo_voyage_has_a_rank_and_keeps_a_best(app):
    def finish():
        while not app.state.over:
            app.table.play(Pass(0) if app.state.waiting else Roll(1, 1, (1, 1), (1, 1)))
        app.press("go on")

    app.press("new:universe", "solo")
    opened(app.table)
    finish()
    assert app.state.round == app.state.rules.length.solo_rounds and "Rank" in app.said()
    app.press("rematch")
    finish()
    assert "Your best is 2" in app.said()


def test_the_reveal_tells_the_race_and_enlarges_a_sheet(app, seat):
    table = seat("universe", "Red", "Blue")
    opened(table)
    table.play(Roll(1, 1, (5, 3), (5, 4)), Draw(0, "star", stamp=Stamp((10, 10))))
    assert not any(key.startswith("majority") for key in app.screen.parts)
    table.play(Draw(1, "red", stamp=Stamp((90, 90))))
    assert app.said("news:0").startswith("Blue took the lead in pulsars.")
    assert app.part("majority:pulsar").accessibleName() == "Most pulsars: In the lead: Blue"
    assert "Red: 2/" in app.part("objective:stellar_nursery").accessibleName()
    small = app.part("sheet:1").width()
    app.press("sheet:1")
    sheet = app.part("sheet:1")
    assert sheet.width() > small and "sheet:0" not in app.screen.parts
    app.send(sheet, Kind.MouseMove, sheet.mapToGlobal(QPointF(0.75, 0.75) * sheet.width()), False)
    assert app.part("explained").accessibleName().startswith("Pulsar")


def test_a_black_holes_card_names_the_neighbour(app, seat):
    pictures = []
    for neighbour in ("Blue", "Green"):
        table = seat("universe", "Red", neighbour)
        opened(table)
        table.play(Roll(1, 1, (4, 3), (5, 4)))
        app.press("lift")
        pictures.append([app.part(f"option:{option}").grab().toImage() for option in ("blue", "red")])
    assert pictures[0][0] != pictures[1][0] and pictures[0][1] == pictures[1][1]


def test_the_finale_is_skipped_and_the_scores_are_charted_and_reviewed(app, seat):
    table = seat("universe", "Red", rounds=2)
    opened(table)
    table.play(Roll(1, 1, (3, 4), (3, 4)), Draw(0, "blue", stamp=Stamp((90, 90))))
    table.play(Roll(1, 1, (6, 2), (6, 3)), Pass(0))
    total = table.state.score(0).total
    app.window.choose(Settings.motion, True)
    app.press("go on")
    assert app.said("spotlight words") == f"Final score: Red, {total}"
    app.press("skip")
    assert app.totals == [total]
    app.press("view:True")
    assert app.said("chart") == f"Red: 2, {total}, {total}"
    app.press("review")
    assert app.part("moment:0").accessibleName() == f"Round 1: the best move. Nebula +{total - 2}"
    app.press("moment:1")
    assert app.said("choice:0") == "Played: A pass +0" and app.said("choice:1").startswith("The coach: ")


def test_a_sheet_with_very_much_ink_is_painted_off_the_interface_thread(app, seat, monkeypatch):
    threads, paint = set(), objects.paint_object
    monkeypatch.setattr(
        objects, "paint_object", lambda *a: (threads.add(threading.current_thread()), paint(*a))
    )
    table = seat("universe", "Red")
    table.play(Draw(0, "star", (tuple(loop(30, 30, 6.5, 30)) * 90,)))
    for key in ("sheet:0", "canvas"):
        app.rest(0.05)
        image = app.part(key).grab().toImage()
        spot = app.on_sheet((30, 30)) if key == "canvas" else None
        at = app.part(key).mapFromGlobal(spot).toPoint() if spot else QPoint(*[image.width() // 4] * 2)
        assert image.pixelColor(at).red() > 100
        if key == "sheet:0":
            app.press("roll")
    assert threads and threading.main_thread() not in threads
