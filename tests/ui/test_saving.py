"""No game is lost, whatever happens to the app or the disk."""

import errno
import os
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QTimer, QUrl
from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import QApplication, QLineEdit, QMessageBox

from cosmos_gui.core.game import Player
from cosmos_gui.storage.folders import user_folder
from cosmos_gui.table import autosave, record
from cosmos_gui.ui.app import application
from cosmos_gui.ui.app.application import Rescue
from cosmos_gui.ui.memory.settings import Settings
from tests.host.game.test_saving import fill_the_disk
from tests.library.saves import FIXTURES, keep, twinkle
from tests.ui.hands import PLAIN, Button

KILLS = int(os.environ.get("COSMOS_KILLS", 4))


def place(app, die):
    app.press(die, "graph/+left")


@pytest.fixture
def full_disk(monkeypatch):
    write = autosave.write_atomically

    def refusing(path, *rest):
        if user_folder("games").resolve() in path.resolve().parents:
            raise OSError(errno.ENOSPC, "No space left on device")
        write(path, *rest)

    monkeypatch.setattr(autosave, "write_atomically", refusing)


def test_a_killed_app_resumes_with_every_finished_move(launch, tmp_path, monkeypatch):
    chance = random.Random(1)
    for number in range(KILLS):
        monkeypatch.setenv("COSMOS_HOME", str(tmp_path / str(number)))
        command = [sys.executable, "-m", "tests.ui.victim", ("universe", "twinkle")[number % 2]]
        with subprocess.Popen(
            command, stdout=subprocess.PIPE, text=True, cwd=Path(__file__).parents[2]
        ) as victim:
            told = victim.stdout.readline()
            time.sleep(chance.uniform(0, 0.9))
            victim.kill()
            finished = int((told + victim.stdout.read()).split()[-1])
        app = launch()
        app.press("recent:0")
        assert not app.screen.question
        assert finished <= len(app.table.moves) <= finished + 1
        app.window.hide()


def test_a_full_disk_warns_and_play_goes_on_until_save_as(app, seat, full_disk, tmp_path, monkeypatch):
    table = seat("twinkle", "Red")
    place(app, "red d8")
    assert "No space left" in app.said("warning")
    app.press("home")
    assert app.table.moves is table.moves
    assert not app.window.close()
    monkeypatch.setattr(app.window, "ask_for_path", lambda *_: tmp_path / "kept.cosmos")
    app.press("answer:0")
    place(app, "blue d8")
    assert "warning" not in app.screen.parts
    assert record.read(tmp_path / "kept.cosmos").moves == tuple(table.moves)


def test_two_windows_never_overwrite_each_other(app, seat, launch):
    seat("twinkle", "Red")
    other = launch()
    other.press("continue")
    place(app, "red d8")
    place(other, "blue d8")
    assert "Another window" in other.screen.question[0]
    assert [record.read(each.window.saver.path).moves[-1].die for each in (app, other)] == [
        "red d8",
        "blue d8",
    ]


def test_a_torn_save_is_left_alone_and_its_sound_moves_are_offered(app, seat):
    seat("twinkle", "Red")
    place(app, "red d8")
    place(app, "blue d8")
    path = app.window.saver.path
    torn = path.read_bytes()[:-15]
    path.write_bytes(torn)
    app.press("home", "continue", "answer:0")
    assert list(app.state.skies[0].stars) == ["red d8"]
    place(app, "green d8")
    assert path.read_bytes() == torn


def test_a_newer_format_says_so(app, tmp_path):
    (tmp_path / "new.cosmos").write_text('{"format": 99, "game": "chess"}')
    app.window.open_file(tmp_path / "new.cosmos")
    assert "newer Cosmos" in app.part("question").accessibleName()


def test_an_unexpected_exception_saves_logs_and_tells(app, seat):
    seat("twinkle", "Red")
    app.window.saver.table.players = (Player("Unsaved"),)
    Rescue(app.window)(ValueError, ValueError("the sky fell"), None)
    message = app.part("question").accessibleName()
    assert str(user_folder("errors.log")) in message and "saved" in message
    assert "the sky fell" in user_folder("errors.log").read_text()
    assert record.read(app.window.saver.path).players[0].name == "Unsaved"


def test_a_dropped_file_opens(app, seat):
    table = seat("twinkle", "Red")
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(app.window.saver.path)])
    app.press("home")
    app.window.dropEvent(QDropEvent(QPointF(), Qt.DropAction.CopyAction, data, Button.LeftButton, PLAIN))
    app.rest()
    assert app.table.record == table.record


def test_a_collision_on_the_last_move_is_announced(app, launch):
    path = keep(twinkle("Red", moves=-1), "ours")
    app.window.open_file(path)
    app.rest()
    path.write_bytes(path.read_bytes() + b"\n")
    app.play_to_the_end(app.twinkle_turn)
    assert "ours (2).cosmos" in app.part("question").accessibleName()


def test_a_folder_that_goes_in_mid_game_brings_a_warning_and_save_as(app, seat, tmp_path, monkeypatch):
    table = seat("twinkle", "Red")
    user_folder("games").rename(tmp_path / "renamed")
    place(app, "red d8")
    assert "folder was renamed" in app.said("warning") and not user_folder("games").exists()
    monkeypatch.setattr(app.window, "ask_for_path", lambda *_: tmp_path / "kept.cosmos")
    app.press("save as")
    assert "warning" not in app.screen.parts and not list(user_folder("rescued").iterdir())
    assert record.read(tmp_path / "kept.cosmos").moves == tuple(table.moves)


def answer_dialogs(*answers):
    """Types each name into a save dialog, or presses each button of a question, as they come."""
    answers = list(answers)

    def answer():
        dialog = QApplication.activeModalWidget()
        if isinstance(dialog, QMessageBox):
            dialog.button(answers.pop(0)).click()
        elif dialog:
            dialog.findChild(QLineEdit, "fileNameEdit").setText(str(answers.pop(0)))
            dialog.accept()
        if answers:
            QTimer.singleShot(20, answer)

    QTimer.singleShot(20, answer)


def test_a_dialog_adds_its_suffix_to_a_name_with_a_dot_and_asks_before_replacing(app, tmp_path):
    no, yes = QMessageBox.StandardButton.No, QMessageBox.StandardButton.Yes
    (tmp_path / "taken 1.2.pdf").touch()
    for answers, saved in (
        ([tmp_path / "Party 24.12"], "Party 24.12.pdf"),
        ([tmp_path / "taken 1.2", no, tmp_path / "free"], "free.pdf"),
        ([tmp_path / "taken 1.2", yes], "taken 1.2.pdf"),
    ):
        answer_dialogs(*answers)
        assert app.window.ask_for_path("Save", "poster.pdf", "PDF") == tmp_path / saved


@pytest.mark.parametrize("encoding", ["utf-16", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("writable", [True, False])
def test_settings_saved_as_utf_16_keep_the_solo_bests(encoding, writable, monkeypatch, tmp_path):
    text, file = (FIXTURES / "settings.ini").read_text("utf-8"), user_folder("settings.ini")
    file.parent.mkdir(parents=True)
    file.write_bytes(text.replace("\n", "\r\n").encode(encoding))
    monkeypatch.setattr(os, "access", lambda path, _: writable or Path(path) != file.resolve())
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    Settings().hints = False
    assert (Settings().bests, Settings().theme_name) == ({"twinkle/Standard/2": 30}, "paper")


@pytest.mark.parametrize(
    "text",
    [
        b"\xff\x00[[",
        b'[General]\ntheme=7\nrecent="[1, null]"\nnew_twinkle="{\\"players\\": 3}"\nwindow="\\"x\\""',
    ],
)
def test_damaged_settings_read_as_the_defaults(launch, text):
    user_folder().mkdir(parents=True, exist_ok=True)
    user_folder("settings.ini").write_bytes(text)
    app = launch()
    app.press("new:twinkle", "start")
    assert app.window.settings.theme.dark and len(app.state.players) == 2


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff[General]\r\nTHEME = Paper \r\nMotion=False\r\ntext_size=120",
        '[general]\ntheme=\\"paper\\" # by day\nmotion=false ; calmer\ntext_size=120 # for the television',
    ],
)
def test_settings_typed_by_hand_read_like_the_apps_own(text):
    user_folder().mkdir(parents=True, exist_ok=True)
    user_folder("settings.ini").write_bytes(text.encode())
    settings = Settings()
    assert (settings.theme_name, settings.motion, settings.text_size) == ("paper", False, 120)
    settings.theme_name = "night"
    assert Settings().theme_name == "night"


def test_the_first_settings_format_keeps_opening(launch):
    user_folder().mkdir(parents=True, exist_ok=True)
    user_folder("settings.ini").write_bytes(
        (Path(__file__).parents[1] / "fixtures" / "settings.ini").read_bytes()
    )
    app = launch()
    assert not app.window.settings.theme.dark and app.window.settings.bests == {"twinkle/Standard/2": 30}
    app.press("new:universe", "start")
    assert [(player.name, player.bot) for player in app.state.players] == [("Grün", None), ("Vega", "hard")]
    assert app.state.last_round == app.state.rules.length.quick_rounds


def test_qt_is_given_the_real_arguments(monkeypatch):
    """On macOS it opens as a file every argument that it was not given."""

    class Started(Exception):
        pass

    def started(arguments):
        raise Started(arguments)

    monkeypatch.setattr(sys, "argv", ["/bin/cosmos", "ours.cosmos"])
    monkeypatch.setattr(application.signal, "signal", lambda *_: None)
    monkeypatch.setattr(application, "Application", started)
    with pytest.raises(Started) as given:
        application.run(Path("ours.cosmos"))
    assert given.value.args[0][1:] == sys.argv


def test_the_warning_goes_by_itself_once_the_disk_has_space(app, seat, monkeypatch):
    monkeypatch.setattr("cosmos_gui.host.game.saving.RETRY_SECONDS", 0.02)
    table = seat("twinkle", "Red")
    with monkeypatch.context() as patch:
        fill_the_disk(patch)
        place(app, "red d8")
        assert "not saved: No space left" in app.said("warning") and not app.window.close()
    app.until(lambda: "warning" not in app.screen.parts, "the retry")
    assert record.read(app.window.saver.path).moves == tuple(table.moves)


ENDED = """
import os, sys
from pathlib import Path
from PySide6.QtCore import QTimer
from cosmos_gui.ui.app import application, signals

def full(_):
    raise OSError(28, "No space left on device")

def save_first(window, really=signals.save_first):
    really(window)
    def spoil():
        if not window.open_game:
            return QTimer.singleShot(50, spoil)
        os.fsync = full
        window.open_game.restyle(0, "Unsaved")
        print(flush=True)
    spoil()

signals.save_first = save_first
application.run(Path(sys.argv[1]))
"""


@pytest.mark.skipif(os.name == "nt", reason="Windows cannot send a process Ctrl+C")
def test_a_signal_does_not_end_the_window_quietly_with_unsaved_moves():
    command = [sys.executable, "-c", ENDED, keep(twinkle("Red", moves=-1), "ours")]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as window:
        window.stdout.readline()
        window.terminate()
        try:
            errors = window.communicate(timeout=60)[1]
        finally:
            window.kill()
    assert window.returncode and "not saved" in errors
