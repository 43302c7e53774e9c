"""Several people at one screen: secrecy, undo, real dice, paper seats and the end."""

from PySide6.QtCore import QPointF, Qt

from cosmos_gui.core.game import Player
from cosmos_gui.table.record import Setup
from cosmos_gui.universe.moves import Draw, Pass, Roll, Stamp


def star(app, at):
    app.drag("option:star", lambda: app.on_sheet(at))
    app.press("done")


def opened(table):
    for seat in table.state.waiting:
        table.play(Draw(seat, "star", stamp=Stamp((35, 35))))


def test_a_turn_is_one_press_to_lift_and_one_to_finish_and_the_last_goes_first(app, seat):
    seat("universe", "Red", "Blue", "Green")
    for name in ("Red", "Blue", "Green"):
        assert name in app.said() and "canvas" not in app.screen.parts
        app.press("lift")
        star(app, (35, 35))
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
    for move in (Pass(1), Draw(1, "star", stamp=Stamp((20, 100)))):
        table = seat("universe", "Red", "Blue")
        opened(table)
        table.play(Roll(3, 1, (4, 3), (4, 3)))
        table.play(Draw(0, "blue", stamp=Stamp((35, 105))))
        table.play(Pass(1))
        table.play(Roll(3, 1, (5, 2), (5, 2)))
        table.play(move)
        views = [app.window.grab().toImage()]
        app.press("lift")
        app.until(lambda: len(app.hand.prospects) == 4)
        views.append(app.window.grab().toImage())
        for page in ("History", "Poster"):
            app.choose("more", page)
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


def test_an_open_table_has_no_curtain_and_shows_sheets_as_they_stood(app, seat):
    seat("universe", "Red", "Blue", setup=Setup(7, open_table=True))
    star(app, (35, 35))
    assert app.hand.seat == 1 and "rival:0" in app.screen.parts
    assert not app.hand.view.sheets[0].objects


def test_undo_is_free_until_the_next_curtain_lifts(app, seat):
    table = seat("universe", "Red", "Blue")
    app.press("lift")
    star(app, (35, 35))
    app.press("undo")
    assert "Red draws next" in app.said() and not table.setup.takebacks
    app.press("lift")
    assert app.hand.ready
    app.press("done", "lift", "undo")
    assert table.state.waiting == (1,)
    app.press("answer:0")
    assert table.state.waiting == (0, 1)
    app.choose("more", "History")
    assert "agreed" in app.said("takebacks")


def test_going_back_over_a_roll_brings_the_same_dice_even_if_real(app, seat):
    table = seat("universe", "Red", setup=Setup(7, real_dice=True))
    app.press("pass", "roll")
    app.type("162534")
    assert table.state.roll is None
    app.type(Qt.Key.Key_Backspace, Qt.Key.Key_Backspace, "4", "31")
    assert table.state.roll is not None
    rolled = table.state.roll
    app.press("undo", "answer:0", "pass", "roll")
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
    assert "share the win" in app.said()
    app.press("undo")
    assert table.state.over and app.screen.question


def test_the_table_is_warned_when_the_next_objective_ends_the_game(app, seat):
    seat("universe", "Red")
    assert "next objective ends" in app.said("ending")


def test_the_vote_comes_before_any_score(app, seat):
    table = seat("universe", "Red", "Blue", Player("Vega", "easy"), vote=True, rounds=1)
    while table.state.phase != "vote":
        app.universe_turn(True)
    assert "vote:0:0" not in app.screen.parts and "total:0" not in app.screen.parts
    app.press("vote:0:1", "vote:1:0", "vote:1:0", "count")
    app.until(lambda: table.state.over)
    assert [table.state.score(n).points["vote"] for n in range(3)] == [0, 10, 0]


def test_pointing_at_a_line_of_the_score_sheet_lights_its_objects(app, seat):
    table = seat("universe", "Red", rounds=1)
    opened(table)
    table.play(Roll(1, 1, (3, 4), (3, 4)))
    table.play(Draw(0, "blue", stamp=Stamp((105, 105))))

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


def test_a_paper_seat_ticks_objectives_and_fills_in_a_form(app, seat):
    table = seat("universe", "Red", Player("Blue", paper=True), rounds=1)
    app.press("lift", "pass", "drawn")
    table.play(Roll(1, 1, (4, 2), (4, 2)))
    assert "large:blue" in app.screen.parts
    app.press("lift")
    app.drag("option:blue", lambda: app.on_sheet((105, 35)))
    app.press("done", "claim:1:expanse", "drawn", "star:2:more", "star:2:more", "pulsar:1:more")
    app.fill("planets:0", "11")
    app.press("tallied")
    assert app.totals == [2 + 2, 4 + 8 + 11 + table.rules.objectives["expanse"].points]


def test_a_table_all_on_paper_needs_one_press_a_round(app, seat):
    table = seat("universe", Player("Red", paper=True), Player("Blue", paper=True))
    app.press("drawn", "drawn", "drawn")
    assert table.state.round == 3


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
    app.press("solo")
    table = app.table
    opened(table)
    while not table.state.over:
        table.play(Pass(0) if table.state.waiting else Roll(1, 1, (1, 1), (1, 1)))
    assert table.state.round == 15 and "Rank" in app.said()
    app.press("rematch")
    table = app.table
    while not table.state.over:
        table.play(Pass(0) if table.state.waiting else Roll(1, 1, (1, 1), (1, 1)))
    assert "Your best is 2" in app.said()


def test_the_reveal_keeps_a_lost_majority_apart_from_the_new_object(app, seat):
    table = seat("universe", "Red", "Blue")
    opened(table)
    for move in (
        Roll(2, 1, (5, 3), (5, 4)),
        Draw(0, "blue", stamp=Stamp((35, 105))),
        Draw(1, "blue", stamp=Stamp((35, 105))),
        Roll(2, 1, (5, 3), (5, 4)),
        Draw(0, "star", stamp=Stamp((105, 35))),
        Draw(1, "red", stamp=Stamp((105, 105))),
    ):
        table.play(move)
    assert app.part("sheet:0").accessibleName() == "Red: Star +2 · -6 from the others' moves"
    sheet = app.part("sheet:0")
    app.stroke([sheet.mapToGlobal(QPointF(0.25, 0.75) * sheet.width())])
    assert app.part("explained").accessibleName().startswith("Pulsar")
