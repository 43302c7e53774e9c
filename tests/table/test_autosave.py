import errno
import os
import random
import subprocess
import sys
import time

import pytest

from cosmos_gui.core.game import Player
from cosmos_gui.storage.files import BadFile
from cosmos_gui.table import record
from cosmos_gui.table.autosave import Autosave, games_folder, open_game
from cosmos_gui.twinkle.engine.moves import Place
from tests.tools.play import bot_game, table

RED, BLUE = Place("red d8", "left"), Place("blue d8", "left")


@pytest.fixture
def saver():
    saver = Autosave(table("twinkle", [Player("Zoë/星"), Player("<&>")]))
    saver.save()
    return saver


def play_and_save(saver, move):
    saver.table.play(move)
    saver.save()


def test_a_game_resumes_at_its_last_move(saver):
    play_and_save(saver, RED)
    opened = open_game(saver.path)
    assert (opened.damage, opened.saver.table.record) == ("", saver.table.record)
    assert list(games_folder().iterdir()) == [saver.path]


def test_two_new_games_with_the_same_players_get_their_own_files(saver):
    twin = Autosave(table("twinkle", saver.table.players))
    twin.save()
    assert twin.path != saver.path


def test_two_windows_never_overwrite_each_other(saver):
    other = open_game(saver.path).saver
    play_and_save(saver, RED)
    play_and_save(other, BLUE)
    assert other.forked and not saver.forked
    assert [record.read(each.path).moves[-1] for each in (saver, other)] == [RED, BLUE]
    play_and_save(other, RED)
    assert not other.forked and len(list(games_folder().iterdir())) == 2


def test_a_full_disk_is_reported_and_the_next_save_catches_up(saver, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        play_and_save(saver, RED)
    assert (saver.problem, len(record.read(saver.path).moves)) == ("No space left on device", 1)
    play_and_save(saver, BLUE)
    assert (saver.problem, saver.forked, len(record.read(saver.path).moves)) == ("", False, 3)


def test_a_home_that_cannot_be_made_is_reported_and_save_as_works(home, tmp_path):
    home.write_text("a file where the folder should be")
    saver = Autosave(table("twinkle"))
    saver.save()
    assert saver.problem and saver.path is None
    saver.save_as(tmp_path / "ゲーム" / "ours.cosmos")
    play_and_save(saver, RED)
    assert not saver.problem and record.read(tmp_path / "ゲーム" / "ours.cosmos").moves[-1] == RED


@pytest.mark.parametrize("whole_folder", [True, False])
def test_a_read_only_folder_or_file_is_reported_and_left_alone(saver, whole_folder):
    locked = saver.path.parent if whole_folder else saver.path
    locked.chmod(0o555)
    if os.access(locked, os.W_OK):
        locked.chmod(0o755)
        pytest.skip("permission bits do not bind this user here")
    play_and_save(saver, RED)
    locked.chmod(0o755)
    assert saver.problem and len(record.read(saver.path).moves) == 1


def test_a_game_that_would_not_open_again_is_not_written(saver):
    saver.table.players = (Player("Red", title="x" * 5000), Player("Blue"))
    saver.save()
    assert "too long" in saver.problem and record.read(saver.path).players[0].title == ""


@pytest.mark.parametrize(
    "spoil",
    [
        lambda start, end: start + end[:9],
        lambda start, end: start + b"\0" * len(end),
        lambda start, end: start + b"\xff" + end,
        lambda start, end: start + b'{"do": "place"},' + end,
        lambda start, end: start + b'{"do": "place", "die": "pink d4", "on": "left"},' + end,
    ],
)
def test_a_damaged_file_is_left_untouched_and_its_sound_moves_are_offered(tmp_path, spoil):
    game, path = bot_game("twinkle", ["easy"] * 2), tmp_path / "torn.cosmos"
    lines = record.encode(game.record).splitlines(keepends=True)
    damaged = spoil(b"".join(lines[:-4]), b"".join(lines[-4:]))
    path.write_bytes(damaged)
    opened = open_game(path)
    opened.saver.save()
    assert opened.damage and path.read_bytes() == damaged
    assert list(record.read(opened.saver.path).moves) == game.moves[:-3]


def test_a_newer_format_says_so(tmp_path):
    (tmp_path / "new.cosmos").write_text('{"format": 99, "game": "quasar", "moves": {"all": "different"}}')
    with pytest.raises(BadFile, match="newer Cosmos"):
        open_game(tmp_path / "new.cosmos")


PLAYING = """
import itertools
from cosmos_gui.core.game import Player
from cosmos_gui.table import autosave, games, record, rulebook, table
from cosmos_gui.simulation import matches

for deal in itertools.count():
    seats = [Player("Bot", "easy")] * 4
    game = table.Table.new(games.TWINKLE, rulebook.standard("twinkle"), seats, record.Setup(deal))
    saver = autosave.Autosave(game)
    game.listeners += [saver.save, lambda: print(len(game.moves), saver.path.name, flush=True)]
    matches.play_out(game)
"""


@pytest.mark.parametrize("moment", range(int(os.environ.get("COSMOS_KILLS", 4))))
def test_a_killed_process_loses_no_finished_move(moment):
    with subprocess.Popen([sys.executable, "-c", PLAYING], stdout=subprocess.PIPE, text=True) as process:
        first = process.stdout.readline()
        time.sleep(random.Random(moment).uniform(0, 0.1))
        process.kill()
        finished = (first + process.stdout.read()).rpartition("\n")[0].splitlines()
    moves, name = finished[-1].split(" ", 1)
    assert len(record.read(games_folder() / name).moves) >= int(moves)
    assert not any(open_game(path).damage for path in games_folder().glob("*.cosmos"))


def test_the_notice_of_a_copy_outlasts_later_saves(saver):
    other = open_game(saver.path).saver
    play_and_save(saver, RED)
    play_and_save(other, BLUE)
    other.save()
    assert other.path.name in other.take_notice()
    assert other.take_notice() == saver.take_notice() == ""


@pytest.mark.parametrize("what", ["folder", "file"])
def test_a_place_that_has_gone_is_not_made_again_and_no_move_is_lost(saver, tmp_path, what):
    place = saver.path.parent if what == "folder" else saver.path
    place.rename(tmp_path / "away")
    play_and_save(saver, RED)
    assert not place.exists() and f"its {what}" in saver.problem
    spare = saver.spare
    assert record.read(spare).moves[-1] == RED
    (tmp_path / "away").rename(place)
    play_and_save(saver, BLUE)
    assert (saver.problem, len(record.read(saver.path).moves), spare.exists()) == ("", 3, False)
