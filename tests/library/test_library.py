import os
import shutil
import sqlite3
import subprocess
import sys
from pathlib import Path

import pytest

from cosmos_gui.core.game import Player, winners
from cosmos_gui.library import saved_files, summary
from cosmos_gui.library.careers import Careers
from cosmos_gui.library.entry import PlayerResult, Summary
from cosmos_gui.library.index import Index, Query
from cosmos_gui.table.autosave import games_folder
from cosmos_gui.table.games import EDITOR, SCORE_PAD
from cosmos_gui.table.score_pad_table import ScorePadTable
from cosmos_gui.twinkle.editor.score_pad import ScorePad
from cosmos_gui.universe.engine.moves import Draw, Pass, Stamp
from tests.library.saves import FIXTURES, keep, twinkle
from tests.tools.play import table


def indexed(*elsewhere):
    index = Index()
    list(index.reconcile(saved_files.survey(elsewhere)))
    for entry in index.unread(1000):
        index.note(entry, summary.read(entry.path)[0])
    return index


def names(entries):
    return [entry.path.stem for entry in entries]


def found(index, **search):
    return names(index.page(Query(**search), 0, 100))


@pytest.fixture
def evening():
    keep(twinkle("Zoë", "Blue", moves=4), "Party 24.12", 1)
    keep(twinkle("Red", "Blue", deal=2), "final", 2)
    keep(table("universe", [Player("Green")]), "voyage", 3)
    shutil.copy(FIXTURES / "editor.cosmos", games_folder() / "sheet.COSMOS")


def test_a_finished_game_has_its_players_totals_and_winner():
    game = twinkle("Red", "Blue")
    held, board = summary.read(keep(game, "a"))
    totals = [game.state.score(seat).total for seat in (0, 1)]
    assert [(seat.name, seat.total, seat.won) for seat in held.seats] == [
        (name, total, total == max(totals)) for name, total in zip(("Red", "Blue"), totals)
    ]
    assert held.over and totals[board.seat] == max(totals)


def test_a_closed_table_in_mid_round_shows_no_sheet_and_no_total():
    drew, passed = (table("universe", [Player("Red"), Player("Blue")], vote=False) for _ in range(2))
    drew.play(Draw(0, "star", stamp=Stamp((30, 30))))
    passed.play(Pass(0))
    (one, board), (other, _) = summary.read(keep(drew, "a")), summary.read(keep(passed, "b"))
    assert board is None and [seat.total for seat in one.seats] == [None, None]
    assert one._replace(log="") == other._replace(log="")


def test_search_filters_and_shelves(evening):
    index = indexed()
    assert found(index) == ["voyage", "final", "Party 24.12"]
    assert found(index, order="name") == ["final", "Party 24.12", "voyage"]
    assert found(index, shelf="pads") == ["sheet"]
    assert found(index, text="  ZOE blue") == found(index, text="24.12") == ["Party 24.12"]
    assert found(index, text="%") == found(index, text="'; --") == []
    assert found(index, game="universe") == ["voyage"]
    assert found(index, game="twinkle", stage="finished") == ["final"]
    assert found(index, stage="unfinished") == ["voyage", "Party 24.12"]


def test_the_index_follows_the_files(evening, tmp_path):
    indexed().close()
    (games_folder() / "voyage.cosmos").unlink()
    (games_folder() / "old").mkdir()
    (games_folder() / "final.cosmos").rename(games_folder() / "old" / "cup.cosmos")
    keep(twinkle("Zoë", "Blue"), "Party 24.12", 5)
    away = shutil.move(keep(twinkle("Red"), "away", 6), tmp_path)
    assert found(indexed(Path(away), tmp_path / "gone"), stage="finished") == ["away", "Party 24.12", "cup"]


@pytest.mark.parametrize("harm", ["deleted", "garbage", "torn", "a folder", "locked"])
def test_any_harm_to_the_index_loses_nothing(evening, home, harm):
    index, file = indexed(), home / "library.sqlite"
    before = index.page(Query(), 0, 9)
    index.close()
    data = file.read_bytes()
    if harm == "locked":
        rival = sqlite3.connect(file)
        rival.execute("BEGIN EXCLUSIVE")
    elif harm in ("garbage", "torn"):
        file.write_bytes(b"rubbish" * 999 if harm == "garbage" else data[:4096] + bytes(len(data) - 4096))
    else:
        file.unlink()
        if harm == "a folder":
            file.mkdir()
    assert indexed().page(Query(), 0, 9) == before


def test_continue_passes_over_pads_finished_games_and_rubbish(evening):
    for number in range(6):
        keep(twinkle("Red", deal=number), f"done {number}", 10 + number)
    (games_folder() / "rubbish.cosmos").write_text("{")
    assert indexed().to_continue().path.stem == "voyage"


def test_continue_passes_over_a_copy_that_the_game_has_outgrown():
    keep(twinkle("Red", deal=5, moves=3), "older game", 1)
    keep(twinkle("Red", moves=3), "autosave", 2)
    keep(twinkle("Red"), "saved as", 3)
    index = indexed()
    assert index.to_continue().path.stem == "older game"
    assert names(index.latest(4)) == ["saved as", "older game"]
    assert [entry.outgrown for entry in index.page(Query(), 0, 9)] == [False, True, False]


def test_a_torn_file_is_listed_as_far_as_it_is_sound():
    path = keep(twinkle("Red", "Blue"), "torn")
    path.write_bytes(path.read_bytes()[:-60])
    held, _ = summary.read(path)
    assert "stops short" in held.problem and not held.over and len(held.seats) == 2


def test_renaming_keeps_dots_and_never_replaces(evening):
    path = saved_files.rename(games_folder() / "final.cosmos", " Cup 1.2 a/b ")
    assert path == games_folder() / "Cup 1.2 a_b.cosmos"
    for name in ("voyage", " . "):
        with pytest.raises(OSError, match="name"):
            saved_files.rename(path, name)
    assert saved_files.duplicate(path).read_bytes() == path.read_bytes()
    assert len(found(indexed())) == 4


@pytest.mark.skipif(sys.platform != "linux", reason="other systems refuse such names")
def test_a_name_in_an_old_code_page_is_listed():
    path = keep(twinkle("Red", moves=2), "a").rename(games_folder() / os.fsdecode(b"Zo\xeb.cosmos"))
    assert indexed().to_continue().path == path


def test_records_count_wins_bests_and_head_to_head():
    def game(log, *seats):
        best = max(total for _, total in seats)
        standings = tuple(PlayerResult(name, "", total, total == best) for name, total in seats)
        return Summary(title="Twinkle", over=True, log=log, seats=standings)

    careers = Careers()
    for played in (
        game("a", ("Red", 30), ("Blue", 20), ("Green", 25)),
        game("a", ("Red", 30), ("Blue", 20), ("Green", 25)),
        game("b", ("red ", 10), ("Blue", 10)),
        game("c", ("Red", 50)),
        game("d", ("Red", 99), ("Blue", 1))._replace(over=False),
    ):
        careers.add(played)
    red, blue, _ = careers.ranked()
    assert (red.name, red.games, red.contests, red.wins) == ("Red", 3, 2, 2)
    assert red.best == {("Twinkle", False): 30, ("Twinkle", True): 50}
    assert blue.rivals == {("red", ""): {"behind": 1, "level": 1}, ("green", ""): {"behind": 1}}


def test_the_command_rebuilds_the_index_and_names_what_it_cannot_read(evening):
    (games_folder() / "rubbish.cosmos").write_text("{")
    command = [sys.executable, "-m", "cosmos_gui", "index"]
    done = subprocess.run(command, capture_output=True, text=True, cwd=FIXTURES.parents[1])
    assert (done.returncode, done.stdout) == (2, "Indexed 4 of 5 files.\n")
    assert "rubbish.cosmos" in done.stderr
    assert found(Index(), stage="finished") == ["final"]


@pytest.mark.parametrize(
    ("name", "typed"), [("O’Neil", "o'neil"), ("Łukasz", "lukasz"), ("Søren", "soren"), ("Işık", "isik")]
)
def test_a_player_or_a_file_is_found_by_what_a_plain_keyboard_types(name, typed):
    keep(twinkle(name, "Blue"), "by player", 1)
    keep(twinkle("Red", "Blue", deal=2), f"{name} won", 2)
    keep(twinkle("Red", "Blue", deal=3), "neither", 3)
    assert found(indexed(), text=typed) == [f"{name} won", "by player"]


def test_a_finished_score_pad_counts_once_in_the_records_and_an_editor_sheet_never():
    pad = ScorePad.of_game(twinkle("Red", "Blue").state, (Player("Red"), Player("Blue")))
    done = pad.changed(finished=True)
    for name, kind, state in (("a", SCORE_PAD, done), ("copy", SCORE_PAD, done), ("b", SCORE_PAD, pad)):
        keep(ScorePadTable(kind, state), name)
    keep(ScorePadTable(EDITOR, done.changed(twinkles_counted=True)), "sheet")
    careers = Careers()
    for game in indexed().finished():
        careers.add(game)
    assert {c.name: (c.games, c.wins, c.best) for c in careers.ranked()} == {
        name: (1, seat in winners(done), {("Twinkle", False): done.score(seat).total})
        for seat, name in enumerate(("Red", "Blue"))
    }


def test_one_player_has_one_record_whichever_keyboard_typed_the_name():
    careers = Careers()
    for deal, name in enumerate(("O’Neil", "o'neil"), 1):
        careers.add(summary.read(keep(twinkle(name, "Blue", deal=deal), f"game {deal}"))[0])
    assert {career.name: career.games for career in careers.ranked()} == {"O’Neil": 2, "Blue": 2}


@pytest.mark.skipif(sys.platform == "win32", reason="links need a privilege there")
def test_linked_folders_and_files_are_listed_once_and_circles_end(tmp_path):
    (synced := tmp_path / "synced").mkdir()
    game = keep(twinkle("Red", "Blue"), "shared").rename(synced / "shared.cosmos")
    links = {
        "cloud": synced,
        "again": synced,
        "short.cosmos": game,
        "gone": tmp_path / "gone",
        "self": "self",
    }
    for name, target in links.items():
        (games_folder() / name).symlink_to(target)
    (synced / "back").symlink_to(games_folder())
    assert found(indexed()) == ["shared"]
    assert found(indexed(games_folder() / "cloud" / game.name)) == ["shared"]
