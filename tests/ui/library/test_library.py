"""The library and the start screen, in the window."""

import shutil
import sys

import pytest
from PySide6.QtCore import QFile, QPointF, QProcess, Qt
from PySide6.QtTest import QTest

from cosmos_gui.core.game import Player
from cosmos_gui.table.autosave import games_folder
from cosmos_gui.ui.library import screen
from cosmos_gui.ui.library.reader import Reader
from cosmos_gui.universe.engine.moves import Draw, Stamp
from tests.library.saves import FIXTURES, keep, twinkle
from tests.tools.play import table


def listed(app):
    return [entry.path.stem for entry in app.part("game list").entries.entries]


def read_everything(app):
    catalogue = app.window.catalogue
    app.until(lambda: catalogue.surveyed and not catalogue.unread, "the index")
    app.rest(0.1)


def card(app, name):
    game_list = app.part("game list")
    box = game_list.visualRect(game_list.entries.index(listed(app).index(name)))
    return game_list.viewport().mapToGlobal(QPointF(box.center()))


@pytest.fixture
def library(launch):
    keep(twinkle("Red", "Blue", moves=4), "Party", 1)
    keep(twinkle("Red", "Green", deal=2), "Final", 2)
    shutil.copy(FIXTURES / "editor.cosmos", games_folder() / "Sheet.cosmos")
    app = launch()
    app.press("library")
    read_everything(app)
    return app


def test_games_are_searched_filtered_and_opened(library):
    app, game_list = library, library.part("game list")
    assert listed(app) == ["Final", "Party"]
    assert "won with" in game_list.entries.index(0).data() and "In round" in game_list.entries.index(1).data()
    app.choose("stage", "Finished")
    app.press("tab:pads")
    assert listed(app) == ["Sheet"]
    app.press("tab:games")
    app.choose("stage", "Unfinished")
    assert listed(app) == ["Party"]
    app.choose("stage", "Finished or not")
    app.type("green")
    assert listed(app) == ["Final"]
    window = app.window.windowHandle()
    QTest.mouseDClick(
        window, Qt.MouseButton.LeftButton, pos=window.mapFromGlobal(card(app, "Final")).toPoint()
    )
    app.rest()
    assert app.window.saver.path.stem == "Final"


@pytest.mark.skipif(sys.platform != "linux", reason="only there can a test have a trash of its own")
def test_a_game_is_renamed_duplicated_and_trashed(library, tmp_path, monkeypatch):
    app = library
    app.stroke([card(app, "Party")])
    app.type(Qt.Key.Key_F2, "Final", Qt.Key.Key_Return)
    assert "Another file" in app.screen.question[0]
    app.press("answer:0")
    app.fill("name", "Party 24.12")
    app.press("renamed", "duplicate")
    assert listed(app) == ["Party 24.12 copy", "Final", "Party 24.12"]
    monkeypatch.setattr(screen, "QFile", lambda name: QFile(f"{name} on a drive that has gone"))
    app.press("delete", "answer:0")
    assert "not deleted" in app.screen.question[0]
    monkeypatch.setattr(screen, "QFile", QFile)
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    app.press("answer:0", "delete", "answer:0")
    assert not app.screen.question
    read_everything(app)
    assert listed(app) == ["Final", "Party 24.12"]
    assert (tmp_path / "Trash" / "files" / "Party 24.12 copy.cosmos").read_bytes() == (
        games_folder() / "Party 24.12.cosmos"
    ).read_bytes()


def test_the_players_tab_has_each_record(library):
    library.press("tab:players")
    library.until(lambda: "rivals" in library.part("players").parts)
    records, rivals = (library.part(f"players/{key}").cells.rows for key in ("players", "rivals"))
    assert [row[1:3] for row in records] == [["1", "1 of 1"], ["1", "0 of 1"]]
    assert rivals == [[records[1][0], "1", "0", "0"]]


def test_files_that_come_and_go_are_noticed_and_a_long_list_is_fetched_as_it_scrolls(library):
    for number in range(60):
        keep(twinkle("Red", moves=2), f"Game {number}", 10 + number)
    (games_folder() / "Final.cosmos").unlink()
    library.until(lambda: listed(library)[0] == "Game 59" and library.window.catalogue.surveyed)
    assert len(listed(library)) < 61
    library.part("game list").scrollToBottom()
    library.until(lambda: listed(library)[-1] == "Party")
    assert len(listed(library)) == 61


def test_the_open_game_cannot_be_deleted_from_under_the_window(app, seat):
    seat("twinkle", "Red")
    app.type(Qt.Key.Key_L, modifier=Qt.KeyboardModifier.ControlModifier)
    app.until(lambda: listed(app))
    app.stroke([card(app, app.window.saver.path.stem)])
    app.press("delete")
    assert "open in this window" in app.screen.question[0]


def test_a_card_has_a_picture_only_if_the_room_may_see_one(launch):
    for name, others in (("secret", [Player("Blue")]), ("alone", [])):
        game = table("universe", [Player("Red"), *others])
        game.play(Draw(0, "star", stamp=Stamp((30, 30))))
        keep(game, name)
    app = launch()
    read_everything(app)
    pictures = {
        e.path.stem: app.window.catalogue.picture(e, True) for e in app.window.catalogue.index.latest(4)
    }
    assert pictures["secret"] is None and pictures["alone"].width() > 100


def test_continue_finds_the_unfinished_game_behind_finished_ones_sheets_and_an_old_autosave(
    app, seat, tmp_path, monkeypatch
):
    wanted = keep(twinkle("Blue", deal=9, moves=3), "wanted", 1)
    for number in range(5):
        keep(twinkle("Red", deal=number), f"done {number}", 2 + number)
    app.window.open_file(keep(twinkle("Green", moves=-1), "autosave", 9))
    app.rest()
    monkeypatch.setattr(app.window, "ask_for_path", lambda *_: tmp_path / "ours.cosmos")
    app.window.save_as()
    app.play_to_the_end(app.twinkle_turn)
    shutil.copy(FIXTURES / "editor.cosmos", games_folder())
    app.press("home", "continue")
    assert app.window.saver.path == wanted.resolve()


def test_continue_works_even_if_the_reader_cannot_start(launch, monkeypatch, tmp_path):
    path = keep(twinkle("Red", moves=3), "ours")
    monkeypatch.setattr(sys, "executable", str(tmp_path / "no python"))
    app = launch()
    app.until(lambda: app.part("continue").isEnabled())
    app.press("continue")
    assert app.window.saver.path == path.resolve()


def test_the_reader_ends_with_the_window(launch):
    keep(twinkle("Red"), "ours")
    app = launch()
    app.until(lambda: app.window.findChild(QProcess))
    process = app.window.findChild(QProcess)
    app.window.close()
    assert process.state() == QProcess.ProcessState.NotRunning


def test_continue_does_not_wait_for_the_game_just_left_to_be_read(app, seat, monkeypatch):
    monkeypatch.setattr(Reader, "read", lambda *_: None)
    record = seat("twinkle", "Red").record
    app.press("home", "continue")
    assert app.table.record == record


def test_the_records_headers_grow_with_the_window_in_the_apps_typeface(library):
    library.window.resize(1920, 1080)
    library.press("tab:players")
    records = library.part("players")
    library.until(lambda: "players" in records.parts)
    table = records.parts["players"]
    head = table.model().headerData(0, Qt.Orientation.Horizontal, Qt.ItemDataRole.FontRole)
    assert head.family().startswith("Quicksand") and head.pixelSize() >= 0.8 * table.font().pixelSize()
