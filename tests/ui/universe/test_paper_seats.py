"""Players with a pencil, at the window: their taps, corrections, end form and photos."""

import threading

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication

from cosmos_gui.core.game import Player
from cosmos_gui.host.game.requests import Hold, PlayRequest, Seat
from cosmos_gui.photo import scan
from cosmos_gui.table import record
from cosmos_gui.table.record import Setup
from cosmos_gui.ui.play import routes
from cosmos_gui.universe.engine.moves import Amend, OnPaper, Roll, Took
from tests.photo import camera, sheets

# The newest Qt prefers a constructor that the oldest lacks.
pytestmark = pytest.mark.filterwarnings("ignore:.*QDragEnterEvent")
RED, BLUE = Player("Red", paper=True), Player("Blue", paper=True)
ROLL = Roll(1, 1, (1, 1), (4, 2))  # A star in 1, a rocky planet, a comet in 1 and a black hole in 2.


def test_an_all_paper_table_taps_a_row_each_and_the_dice_follow(app, seat):
    table = seat("universe", RED, BLUE)
    app.press("paper:0:answer:3")
    assert "paper:0:change" in app.screen.parts
    app.press("paper:0:change", "paper:0:answer:2", "paper:1:pass")
    app.until(lambda: table.state.round == 1)
    assert app.part("paper:0:name").accessibleName() == "Red 2 Star in quadrant 2"
    app.press("paper:1:planet")  # Blue has no star for it.
    app.press("paper:0:planet")
    assert table.moves[-1] == Took(0, "planet", 0) and table.state.waiting == (1,)


def test_pencils_tap_while_a_screen_player_draws_and_the_sheet_stays_put(app, seat):
    table = seat("universe", "Green", RED, BLUE)
    sheet = app.part("canvas").geometry()
    app.press("paper:1:answer:1", "paper:2:answer:1")
    assert app.part("canvas").geometry() == sheet and table.state.waiting == (0,)
    app.universe_turn()
    table.play(ROLL)
    app.press("paper:1:blue")
    assert "cross" in app.said("paper:1:name")
    app.press("paper:2:red", "paper:1:back", "paper:1:blue", "paper:1:answer:1")
    assert table.moves[-2:] == [Took(2, "red"), Took(1, "blue", 1)] and "canvas" in app.screen.parts


def test_nobody_with_a_pencil_is_told_to_look_away(app, seat):
    seat("universe", "Green", "Gold", RED)
    assert "lift" in app.screen.parts and "look away" not in app.said()
    app.press("paper:2:answer:4")
    assert app.state.waiting == (0, 1)


def test_a_slip_is_corrected_rounds_later(app, seat):
    table = seat("universe", RED, setup=Setup(7), fixed_length=True)
    for round, key in enumerate(("answer:1", "planet", "pass"), 1):
        app.press(f"paper:0:{key}")
        app.until(lambda round=round: table.state.round == round)
    app.press("slip", "round:0", "instead:pass")
    assert "no star" in app.screen.question[0]
    app.press("answer:0", "round:2", "instead:star")
    assert (
        table.moves[-1] == Amend(0, 2, "star") and "Star in quadrant" in app.part("round:2").accessibleName()
    )
    app.press("back")
    assert table.state.score(0).points["stars"] == 4 and "paper:0:star" in app.screen.parts


def test_the_round_being_corrected_stays_put_while_the_game_goes_on(app, seat):
    table = seat("universe", RED, BLUE)
    app.press("paper:0:answer:1", "paper:1:answer:1")
    app.until(lambda: table.state.round == 1)
    app.press("slip")
    place, client = app.part("round:0").geometry(), app.window.open_game
    for number in (0, 1):
        client.ask(client.of(number), PlayRequest, Took(number, "star"))
    app.until(lambda: "round:1" in app.screen.parts)
    app.press("instead:answer:4")
    assert Amend(0, 0, "star", 4) in table.moves and app.part("round:0").geometry() == place


def numbers(app):
    return app.part("star:2").text(), app.part("planets:0").text()


def test_with_no_taps_the_form_keeps_its_numbers_through_home_and_undo(app, seat):
    table = seat("universe", RED, BLUE, rounds=1)
    app.press("no taps", "answer:0")
    app.until(lambda: table.state.round == 1)
    app.press("claim:1:expanse")
    path = app.window.saver.path
    app.press("home")
    app.window.open_file(path)
    app.rest()
    app.press("drawn", "go on")
    assert record.read(path).moves[-1] == OnPaper(1, ("expanse",))
    app.press("star:2:more", "star:2:more")
    app.fill("planets:0", "11")
    assert app.said("scored:star") == "= 4 points" and app.said("unit:planets") == "points"
    app.press("home")
    app.window.open_file(path)
    app.rest()
    assert numbers(app) == ("2", "11")
    app.press("tallied")
    assert numbers(app) == ("0", "0")
    app.fill("planets:0", "5")
    app.press("tallied")
    assert app.totals == [4 + 11, 5 + table.rules.objectives["expanse"].points]
    for kept in (("0", "5"), ("2", "11")):
        app.screen.undo()
        if app.screen.question:
            app.press("answer:0")
        assert numbers(app) == kept
    app.press("tallied")
    assert numbers(app) == ("0", "5")


def test_a_phones_ticks_stay_off_the_laptop_and_its_numbers_are_never_lost_there(app, seat, monkeypatch):
    monkeypatch.setattr(type(app.window.phones), "on_phone", lambda phones, seat: seat == 1)
    table = seat("universe", RED, BLUE, rounds=1)
    client = app.window.open_game
    app.press("no taps", "answer:0")
    app.until(lambda: table.state.round == 1)
    assert "claim:0:expanse" in app.screen.parts and "claim:1:expanse" not in app.screen.parts
    app.press("drawn")
    assert table.state.waiting == (1,)
    client.ask(client.of(1), PlayRequest, OnPaper(1))
    app.press("go on", "tallied")
    typed = client.of(1).turn.with_number(False, "planets", 0, 9).held
    client._host.handle(Seat(1), Hold(client.of(1).prompt, "from the phone", typed))
    app.press("tallied")
    assert app.totals == [0, 9]


def test_the_kit_is_that_of_the_game_in_hand_or_of_a_key_dealt_there(app, seat, tmp_path, monkeypatch):
    def printed():
        monkeypatch.setattr(app.window, "ask_for_path", lambda title, name, sort: tmp_path / "page.svg")
        app.press("paper:a4", "part:0", "svg")
        return (tmp_path / "page.svg").read_text()

    app.window.visit(routes.BlankSheets())
    assert "THE FAMILIAR KEY" in printed()
    app.press("key:dealt")
    assert "DEALT KEY" in printed() and "deal number" in app.said("about")
    app.press("back")
    rules = seat("universe", RED, key="dealt", setup=Setup(11)).rules
    app.window.visit(routes.BlankSheets())
    text = printed()
    assert {name for name in rules.key.pool if rules.objects[name].name in text} == set(rules.dice.blue[2:])


def drop(app, path):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(str(path))])
    rest = (Qt.DropAction.CopyAction, data, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier)
    at = QPointF(400, 300)
    for event in (QDragEnterEvent(at.toPoint(), *rest), QDropEvent(at, *rest)):
        QApplication.sendEvent(app.window.windowHandle(), event)
    app.until(lambda: "advice" in app.screen.parts and "Reading" not in app.said("advice"))


def test_a_dropped_photo_is_read_off_the_interface_thread_and_saved_with_the_game(
    app, seat, tmp_path, monkeypatch
):
    table, threads, kept = seat("universe", "Green", RED, BLUE), [], scan.kept
    monkeypatch.setattr(
        scan, "kept", lambda *given: threads.append(threading.current_thread()) or kept(*given)
    )
    (tmp_path / "IMG 1.JPG").write_bytes(camera.saved(sheets.drawn(table.rules)[0]))
    (tmp_path / "IMG 2.HEIC").write_bytes(b"\0\0\0\x18ftypheic" + bytes(99))
    drop(app, tmp_path / "IMG 2.HEIC")
    assert "HEIC photo" in app.said("advice") and "keep" not in app.screen.parts
    drop(app, tmp_path / "IMG 1.JPG")
    app.press("whose:2", "keep")
    saved = record.read(app.window.saver.path).players
    assert [bool(player.photo) for player in saved] == [False, False, True]
    assert threads and threading.main_thread() not in threads
    (tmp_path / "blank.webp").write_bytes(camera.saved(sheets.blank(table.rules)[0], "WEBP"))
    app.press("whose:2")
    drop(app, tmp_path / "blank.webp")
    assert "stays until you keep" in app.said("advice") and table.players[2].photo == saved[2].photo
    drop(app, tmp_path / "IMG 2.HEIC")
    assert "result" in app.screen.parts and table.players[2].photo == saved[2].photo
    app.press("whose:2", "remove", "answer:0")
    assert not table.players[2].photo


def test_without_codes_the_corners_are_dragged(app, seat, tmp_path):
    table = seat("universe", RED)
    page, square = sheets.drawn(table.rules, covered=[0, 1, 2, 3])
    page = page.copy(0, 0, 1300, 1300)
    (tmp_path / "old.png").write_bytes(camera.saved(page, "PNG"))
    drop(app, tmp_path / "old.png")
    assert "mark the corners" in app.said("advice") and not app.part("keep").isEnabled()
    marker = app.part("corners")

    def at(x, y):
        frame = marker.frame
        return marker.mapToGlobal((frame.topLeft() + QPointF(x, y) * frame.width()) * app.window.unit)

    points = (square.topLeft(), square.topRight(), square.bottomRight(), square.bottomLeft())
    for start, end in zip(marker.quad, points):
        app.stroke([at(*start), at(0.5, 0.5), at(end.x() / 1300, end.y() / 1300)])
    placed = marker.quad
    app.send(marker, QDropEvent.Type.MouseButtonPress, at(0.3, 0.3), True)
    assert marker.quad != placed
    app.type(Qt.Key.Key_Escape)
    app.send(marker, QDropEvent.Type.MouseButtonRelease, at(0.3, 0.3), False)
    assert marker.quad == placed
    app.until(app.part("keep").isEnabled)
    app.press("keep")
    assert sheets.worst_dot(sheets.from_kept(table.players[0].photo), table.rules.sheet.size) < 1


@pytest.mark.parametrize("game", ["universe", "twinkle"])
def test_a_photo_at_a_table_with_no_paper_seat_is_explained(app, seat, tmp_path, game):
    seat(game, "Red")
    app.window.open_file(tmp_path / "photo.jpg")
    assert "On paper" in app.said("nobody")
