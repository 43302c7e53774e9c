import json
import os
import shutil
import signal
import socket
import sys

import pytest

from cosmos_gui.cli import main
from cosmos_gui.host.party import seating
from cosmos_gui.table import record, rulebook
from cosmos_gui.table.autosave import open_game
from cosmos_gui.web.client import ScriptedPhone
from tests.host.game.test_score_pad import blank
from tests.tools.hosting import Hosted as InProcess
from tests.web.scripted import strokes_for
from tests.web.tables import wait_for


def joined(table, name):
    client = ScriptedPhone(table.direct)
    assert client.join(name)[0] == 200
    client.poll(wait=False)
    return client


def playing(client):
    wait_for(lambda: client.poll() and client.status["phase"] == "playing")


def says(table, words):
    wait_for(lambda: any(words in line for line in table.said))


def test_play_begins_once_all_have_joined_even_across_a_kill(hosted):
    table = hosted(" Universe", "--seats", "2", "--bots", "Easy")
    red = joined(table, "Red")
    assert red.status["phase"] == "lobby"
    table.restart()
    blue = joined(table, "Blue")
    playing(red), playing(blue)
    wait_for(lambda: red.poll(wait=False) and red.status["people"][:2] == ["Red", "Blue"])
    players = json.loads(table.file.read_bytes())["players"]
    assert [(each["name"], each.get("bot")) for each in players] == [
        ("Red", None),
        ("Blue", None),
        ("Rigel", "easy"),
    ]
    says(table, "█")


def test_the_terminal_gives_a_seat_skips_and_removes(hosted):
    table = hosted("twinkle", "--seats", "2")
    red, blue = joined(table, "Red"), joined(table, "Blue")
    playing(red)
    green = joined(table, "Green")
    says(table, "Green asks for a seat")
    table.type("yes nobody")
    says(table, "No seat is called 'nobody'")
    table.type(" YES  red\r")
    playing(green)
    assert red.poll()[0] == 401
    before = len(table.moves())
    table.type("skip Red")
    table.type("skip 2")
    wait_for(lambda: len(table.moves()) > before)
    table.type("remove blue")
    wait_for(lambda: blue.poll()[0] == 401)
    assert ScriptedPhone(table.direct).join("Blue")[0] == 403


@pytest.mark.parametrize(
    ("words", "problem"),
    [
        (["chess"], "there is no such file or game"),
        (["twinkle", "--seats", "4", "--bots", "easy,easy,easy"], "seats at most"),
        (["universe", "--rules", "absent.yaml"], "absent.yaml: cannot be opened"),
        (["twinkle", "--vote"], "--vote: that is an option of universe"),
        (["twinkle", "--clock", "0"], "--clock: that is an option of universe"),
        (["universe", "--missions", "1"], "--missions: that is an option of twinkle"),
        (["universe", "--seats", "1", "--vote"], "two people"),
        (["twinkle", "--missions", "9"], "3 at most"),
        (["twinkle", "--missions", "most_tipz"], "Did you mean 'most_tips'"),
        ([__file__, "--length", "quick"], "--length: a saved game keeps"),
    ],
)
def test_a_mistake_is_named_and_leaves_no_file(words, problem, capsys, home):
    assert main(["host", *words, "--address", "127.0.0.1", "--port", "0"]) == 2
    assert problem in capsys.readouterr().err
    assert not list(home.rglob("*.cosmos"))


def test_a_port_in_use_is_named(qapp, capsys, home):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert main(["host", "twinkle", "--address", "127.0.0.1", "--port", str(port)]) == 2
    assert f"Cannot listen on 127.0.0.1, port {port}" in capsys.readouterr().err
    assert not list(home.rglob("*.cosmos"))


def test_a_score_pad_is_finished_and_reopened_from_the_terminal(hosted, tmp_path):
    (path := tmp_path / "box.cosmos").write_bytes(record.encode(blank().record))
    table = hosted(str(path))
    red, blue = joined(table, "Red"), joined(table, "Blue")
    playing(red), playing(blue)
    red.send({"do": "die", "die": "red d12"})
    assert red.send({"do": "value", "value": 12})[0] == 200
    table.type("finish")
    says(table, "Type 'reopen'")
    assert record.read(path).pad.finished
    for phone in (red, blue):
        wait_for(lambda phone=phone: phone.poll(wait=False) and phone.parts["table"]["screen"] == "results")
    assert red.send({"do": "erase"})[1]["refusal"]["reason"] == "game_over"
    table.type("reopen")
    wait_for(lambda: not record.read(path).pad.finished)
    assert blue.send({"do": "finish"})[0] == 200 and record.read(path).pad.finished


def tap(client, do, **fields):
    client.poll(wait=False)
    return client.send({"do": do, "prompt": client.parts["table"]["prompt"]} | fields)


def seated(table, *names):
    clients = [joined(table, name) for name in names]
    for client in clients:
        wait_for(lambda client=client: client.poll() and client.parts)
    return clients


def stopped(table, number=signal.SIGINT):
    """The exit status, and what was said of errors."""
    table.process.send_signal(number)
    status = table.process.wait(60)
    table.kill()
    return status, "".join(table.errors)


posix_only = pytest.mark.skipif(os.name == "nt", reason="Windows cannot send a process Ctrl+C")


def test_new_games_options_are_flags(hosted):
    flags = ("--vote", "--length", " Fixed", "--open-table", "--key", "familiar", "--clock", "2")
    table = hosted("universe", *flags)
    saved = record.read(table.file)
    deal = saved.moves[0]
    assert deal.vote and deal.fixed_length and deal.rounds == saved.rules.length.solo_rounds
    assert saved.table.open_table and saved.rules.dice == rulebook.standard("universe").dice
    red, _ = seated(table, "Red", "Blue")
    assert red.status["clock"]["text"] in ("0:02", "0:01")
    wait_for(lambda: red.poll() and red.parts["table"]["screen"] == "reveal")
    assert [move["do"] for move in table.moves()] == ["deal", "pass", "pass"]
    assert "Time ran out" in red.parts["notices"][0]["text"]
    twinkle = hosted("twinkle", "--missions", "Most tips, highest_sum")
    assert twinkle.moves()[0]["missions"] == ["most_tips", "highest_sum"]


def test_a_seat_that_was_left_needs_a_yes_even_after_a_restart(hosted):
    table = hosted("universe")
    red, _ = seated(table, "Red", "Blue")
    red.post("leave")
    says(table, "Red has left")
    stranger = joined(table, "Green")
    table.restart()
    again = joined(table, "Red")
    stranger.poll(wait=False)
    assert [each.status["phase"] for each in (stranger, again)] == ["asking"] * 2
    table.type("no")
    table.type("yes")
    playing(again)


@posix_only
def test_a_second_host_goes_on_in_a_copy_and_the_first_keeps_everything(hosted):
    first = hosted("universe")
    red, _ = seated(first, "Red", "Blue")
    tap(red, "sketch", big=True, points=strokes_for("star")[0])
    before = [path.read_bytes() for path in (first.file, seating.path_beside(first.file))]
    second = hosted(str(first.file))
    assert tap(seated(second, "Red", "Blue")[0], "pass")[0] == 200
    says(second, "open elsewhere")
    assert second.file != first.file and stopped(second) == (0, "")
    assert [path.read_bytes() for path in (first.file, seating.path_beside(first.file))] == before
    saver = open_game(first.file).saver
    assert InProcess(saver.table, saver).view(0).held
    assert tap(red, "pass")[0] == 200 and len(first.moves()) == 2


@posix_only
def test_when_the_folder_goes_the_spare_is_named_and_the_phones_return_to_it(hosted, home):
    table = hosted("universe")
    red, blue = seated(table, "Red", "Blue")
    shutil.rmtree(table.file.parent)
    assert tap(red, "pass")[0] == 200 and "spare copy" in red.status["unsaved"]
    (spare,) = (home / "rescued").glob("*.cosmos")
    says(table, str(spare))
    status, errors = stopped(table)
    assert status == 2 and str(spare) in errors
    table.file = spare
    table.restart()
    assert tap(blue, "pass")[0] == 200 and not blue.status["unsaved"] and len(table.moves()) == 3


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can limit another process's files")
def test_a_full_disk_is_told_to_everybody_retried_and_never_left_quietly(hosted):
    import resource

    def limit(size):
        resource.prlimit(table.process.pid, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))

    table = hosted("universe")
    red, blue = seated(table, "Red", "Blue")
    limit(0)
    assert tap(red, "pass")[0] == 200 and "not saved" in red.status["unsaved"]
    wait_for(lambda: blue.poll() and blue.status["unsaved"])
    says(table, "not saved")
    limit(resource.RLIM_INFINITY)
    wait_for(lambda: red.poll() and not red.status["unsaved"])
    says(table, "saved again")
    assert len(table.moves()) == 2
    limit(0)
    tap(blue, "pass")
    status, errors = stopped(table, signal.SIGTERM)
    assert status == 2 and "not saved" in errors
