"""A program written against a released Cosmos keeps working: its commands, flags, keys and statuses."""

import json
from pathlib import Path

import pytest

import cosmos_gui
from cosmos_gui.cli import main

RELEASED = Path(__file__).parent / "format-1"


def fits(value, shape):
    """A shape names the keys that a release printed, and the type of each value."""
    if isinstance(shape, dict):
        return isinstance(value, dict) and all(key in value and fits(value[key], shape[key]) for key in shape)
    if isinstance(shape, list):
        return isinstance(value, list) and all(fits(item, inner) for inner in shape for item in value)
    return type(value).__name__ in (("int", "float") if shape == "number" else (shape,))


def run(capsys, *words):
    try:
        status = main([str(word) for word in words])
    except SystemExit as exit:
        status = exit.code
    return status, capsys.readouterr().out


def test_the_version(capsys):
    assert run(capsys, "--version") == (0, f"Cosmos {cosmos_gui.__version__}\n")


@pytest.mark.parametrize("game", ["universe", "twinkle"])
def test_simulate_takes_its_flags_and_prints_its_keys(capsys, tmp_path, game):
    flags = ("--bots", "easy", "--games", 1, "--seed", 3, "--rules", RELEASED / f"{game}-house.yaml")
    status, printed = run(capsys, "simulate", game, *flags, "--save", tmp_path / "kept", "--json")
    shape = json.loads((RELEASED / "simulate.json").read_bytes())[game]
    assert status == 0 and fits(json.loads(printed), shape) and not fits({}, shape)
    assert run(capsys, "replay", tmp_path / "kept" / f"{game}-3-00000.cosmos")[0] == 0


def test_replay_prints_a_line_for_each_file_and_exits_with_the_worst(capsys, tmp_path):
    refused = tmp_path / "refused.cosmos"
    refused.write_text(
        '{"format": 1, "game": "twinkle", "players": [{"name": "A"}], "moves": [{"do": "pass"}]}'
    )
    sound = RELEASED / "universe-house.cosmos"
    assert [run(capsys, "replay", *files)[0] for files in ([sound], [sound, refused])] == [0, 1]
    status, printed = run(capsys, "replay", sound, refused, tmp_path / "absent", "--json")
    player = {"name": "str", "total": "number", "points": {"stars": "number", "vote": "number"}}
    shapes = [
        {
            "over": "bool",
            "winners": ["number"],
            "hints": [{"move": "number", "hint": "str"}],
            "players": [player],
        },
        {"refused": {"move": "number", "reason": "str", "message": "str"}},
        {"error": "str"},
    ]
    assert status == 2 and list(map(fits, map(json.loads, printed.splitlines()), shapes)) == [True] * 3


@pytest.mark.usefixtures("qapp")
@pytest.mark.parametrize(("suffix", "start"), [("pdf", b"%PDF"), ("svg", b"<?xml"), ("png", b"\x89PNG")])
@pytest.mark.parametrize("name", ["universe-vote-bot-and-paper", "score-pad"])
def test_export_takes_its_flags(capsys, tmp_path, name, suffix, start):
    out, flags = tmp_path / f"poster.{suffix}", ("--player", 1, "--paper", "letter", "--ink-saving")
    assert run(capsys, "export", RELEASED / f"{name}.cosmos", "--output", out, *flags)[0] == 0
    assert out.read_bytes().startswith(start)


def test_rules_check_and_the_self_test_are_still_commands(capsys, tmp_path):
    assert run(capsys, "rules", "check", RELEASED / "universe-house.yaml")[0] == 0
    assert run(capsys, "rules", "check", tmp_path / "absent.yaml")[0] == 2
    assert run(capsys, "self-test", "--help")[0] == 0
