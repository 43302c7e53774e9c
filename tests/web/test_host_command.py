import json
import socket

import pytest

from cosmos_gui.cli import main
from cosmos_gui.table import record
from cosmos_gui.web.client import ScriptedPhone
from tests.host.game.test_score_pad import blank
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
    assert red.send({"do": "erase"})[1]["refusal"]["reason"] == "game_over"
    table.type("reopen")
    wait_for(lambda: not record.read(path).pad.finished)
    assert blue.send({"do": "finish"})[0] == 200 and record.read(path).pad.finished
