"""Whatever the host accepts is on disk, or everybody is told that it is not."""

import errno
import os
import shutil

import pytest

from cosmos_gui.host.game.requests import Hold
from cosmos_gui.present import saving
from cosmos_gui.table import record
from cosmos_gui.table.autosave import Autosave, open_game
from cosmos_gui.universe.engine.moves import Pass
from tests.host.game.test_requests import star
from tests.tools.hosting import Hosted
from tests.tools.phones import WiredPhone
from tests.tools.play import table
from tests.web.scripted import strokes_for


@pytest.fixture
def game():
    first = table("universe", 4)
    return Hosted(first, Autosave(first))


def saved(game):
    return len(record.read(game.host.saver.path).moves)


def opened(path):
    saver = open_game(path).saver
    return Hosted(saver.table, saver)


def holding(game, held):
    assert game.ask(0, Hold, held) is None
    game.scheduler.settle()
    return game


def test_a_move_made_during_a_large_write_is_saved_after_it(game, monkeypatch):
    monkeypatch.setattr("cosmos_gui.host.game.saving.LARGE", 100)
    writes = []
    monkeypatch.setattr(game.scheduler, "run", lambda job, deliver: writes.append((job(), deliver)))
    game.play(0, star(0)).play(1, star(1))
    assert saved(game) == 2
    outcome, deliver = writes.pop()
    deliver(outcome)
    assert saved(game) == 3


def test_a_phones_stroke_is_on_disk_when_it_is_acknowledged(game, qapp):
    WiredPhone(game).send("sketch", big=True, points=strokes_for("star")[0])
    assert game.view(0).held and game.restarted().view(0).held == game.view(0).held


def fill_the_disk(patch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    patch.setattr(os, "fsync", full)


def test_a_failed_save_is_tried_again_until_it_works_and_both_are_told(game, monkeypatch):
    told = []
    game.host.listeners.append(lambda: told.append(saving.warning(game.host.saver)))
    with monkeypatch.context() as patch:
        fill_the_disk(patch)
        game.play(0, star(0)).play(1, star(1))
        for _ in range(6):
            game.scheduler.step()
        assert saved(game) == 1 and len(game.scheduler.due) == 1
    assert len(told) == 2 and all("not saved: No space left" in words for words in told)
    game.scheduler.settle()
    assert (saved(game), told[2:]) == (3, [""])


def test_closing_tries_once_more(game, monkeypatch):
    with monkeypatch.context() as patch:
        fill_the_disk(patch)
        game.play(0, star(0))
    assert "lost" in saving.last_words(game.host.saver)
    game.host.close()
    assert (saved(game), saving.last_words(game.host.saver)) == (2, "")


def test_a_spare_that_has_fallen_behind_is_not_called_a_copy(game, monkeypatch):
    game.host.saver.path.unlink()
    game.host.save_if_gone()
    assert str(game.host.saver.spare) in saving.last_words(game.host.saver)
    fill_the_disk(monkeypatch)
    game.play(0, star(0))
    assert "lost" in saving.last_words(game.host.saver)


@pytest.mark.parametrize("first", [0, 1])
def test_a_copy_starts_with_the_drawing_in_hand_and_passing_in_one_leaves_the_others(game, tmp_path, first):
    original = holding(game, "half a star").host.saver.path
    files = [original, tmp_path / "copy.cosmos"]
    shutil.copyfile(*files)
    passed = opened(files[first]).play(0, Pass(0))
    assert (passed.view(0).held, opened(files[1 - first]).view(0).held) == ("", "half a star")
    holding(opened(files[1 - first]), "a whole star")
    assert [opened(files[at]).view(0).held for at in (first, 1 - first)] == ["", "a whole star"]


def test_a_copy_gets_nothing_that_was_drawn_after_it_was_made(game, tmp_path, home):
    shutil.copyfile(game.host.saver.path, copy := tmp_path / "copy.cosmos")
    holding(game, "half a star")
    for path in (home / "hands").iterdir():  # A file's date is coarser than this test is quick.
        os.utime(path, (later := copy.stat().st_ctime + 1, later))
    assert opened(copy).view(0).held == ""


def test_a_drawing_in_hand_follows_save_as_and_a_finished_game_leaves_none(game, tmp_path, home):
    holding(game, "half a star").host.save_as(tmp_path / "kept.cosmos")
    assert game.restarted().view(0).held == "half a star"
    short = table("universe", 1, rounds=1)
    before = set((home / "hands").iterdir())
    holding(Hosted(short, Autosave(short)), "a star").play_out()
    assert set((home / "hands").iterdir()) == before
