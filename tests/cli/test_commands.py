import json
import os
import re
import struct
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest

from cosmos_gui.cli import main
from cosmos_gui.cli.report import report
from cosmos_gui.simulation import matches
from tests.tools.play import FIXED, loop, saved

FIXTURES = Path(__file__).parents[1] / "fixtures"
NAMES = ["<b>R&D</b> a/b", "星の子 Ζωή", "نجمة"]


def run(capsys, *words):
    status = main([str(word) for word in words])
    return status, *capsys.readouterr()


def apart(*words, first="", **environment):
    """The command in a process of its own, with no display."""
    script = f"import sys\n{first}\nfrom cosmos_gui.cli import main\nsys.exit(main())"
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    environment |= {name: value for name, value in os.environ.items() if name not in (*hidden, *environment)}
    return subprocess.run(
        [sys.executable, "-c", script, *map(str, words)], env=environment, capture_output=True, text=True
    )


def renamed(tmp_path, fixture):
    content = json.loads((FIXTURES / fixture).read_bytes())
    for player, name in zip(content["players"], NAMES):
        player["name"] = name
    (tmp_path / "jeu 星.cosmos").write_text(json.dumps(content))
    return tmp_path / "jeu 星.cosmos"


def test_replay_reports_each_file_in_order_and_exits_with_the_worst_status(capsys, tmp_path):
    sound, refused = FIXTURES / "twinkle.cosmos", saved(tmp_path, "twinkle", [{"do": "pass"}])
    assert run(capsys, "replay", sound)[0] == 0
    assert run(capsys, "replay", refused, sound)[0] == 1
    status, out, _ = run(capsys, "replay", tmp_path / "absent", tmp_path, refused, sound, "--json")
    assert status == 2
    assert [next(iter(json.loads(line))) for line in out.splitlines()] == [
        "error",
        "error",
        "refused",
        "over",
    ]


def test_replay_loads_no_qt_and_survives_a_console_that_knows_only_ascii(tmp_path):
    game = renamed(tmp_path, "universe.cosmos")
    done = apart("replay", game, first="sys.modules['PySide6'] = None", PYTHONIOENCODING="ascii")
    assert (done.returncode, done.stderr) == (0, "")
    assert "R&D" in done.stdout and "move 10 does not look much like the key" in done.stdout


def test_the_guides_example_game_is_legal(tmp_path):
    guide = (Path(__file__).parents[2] / "docs" / "files-and-commands.md").read_text(encoding="utf-8")
    (tmp_path / "example.cosmos").write_text(re.search(r"```json\n(.*?)```", guide, re.DOTALL)[1])
    assert report(tmp_path / "example.cosmos")["players"][0]["points"]["twinkle"] == 2


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces a cap on address space")
def test_scribbles_of_20000_points_get_their_verdicts_within_a_gigabyte(tmp_path):
    chance, count = np.random.default_rng(0), 20_000
    along = np.column_stack([np.linspace(6, 66, count), np.full(count, 35)])
    ring = loop((105, 105), chance.uniform(19, 21, count), points=count - 1)
    drawings = [
        (3, {"option": "blue", "strokes": [chance.uniform(20, 48, (count, 2)).tolist()]}),
        (2, {"option": "blue", "path": chance.uniform(3, 67, (count, 2)).tolist()}),
        (
            1,
            {
                "option": "blue",
                "stamp": {"at": [4, 35]},
                "path": (along + chance.normal(0, 1e-3, (count, 2))).tolist(),
            },
        ),
        (1, {"option": "planet", "stamp": {"at": [125, 105]}, "path": ring}),
        (1, {"option": "star", "strokes": [chance.uniform(-9000, 9000, (count, 2)).tolist()]}),
    ]
    files = []
    for number, (face, drawing) in enumerate(drawings):
        moves = [
            {"do": "deal", "objectives": [*FIXED, "dark_sky"]},
            {"do": "draw", "player": 0, "option": "star", "stamp": {"at": [105, 105]}},
            {"do": "roll", "white": 1, "green": 1, "blue": [face, 1], "red": [1, 1]},
            {"do": "draw", "player": 0, **drawing},
        ]
        files.append(saved(tmp_path, moves=moves, name=f"{number}.cosmos"))
    cap = "import resource; resource.setrlimit(resource.RLIMIT_AS, (2**30, 2**30))"
    *accepted, wild = map(json.loads, apart("replay", "--json", *files, first=cap).stdout.splitlines())
    assert [result["players"][0]["total"] - 2 for result in accepted] == [3, 6, 1, 2]
    assert wild["refused"]["reason"] == "too_large"


def test_rules_check_passes_a_sound_file_and_points_at_a_mistake(capsys, tmp_path):
    assert run(capsys, "rules", "check", FIXTURES / "house.yaml")[0] == 0
    (tmp_path / "typo.yaml").write_text("game: twinkle\nyelow: {by_count: [1]}")
    status, _, error = run(capsys, "rules", "check", tmp_path / "typo.yaml")
    assert status == 2 and "line 2: yelow" in error and "'yellow'" in error


@pytest.mark.parametrize("game", ["twinkle", "universe"])
def test_simulate_gives_the_same_figures_on_any_number_of_cores(capsys, monkeypatch, tmp_path, game):
    (tmp_path / "short.yaml").write_text("length: {rounds: 3}" if game == "universe" else "name: Plain")
    outputs = []
    for cores, seed in ((1, 5), (2, 5), (1, 6)):
        monkeypatch.setattr(matches, "cores", lambda cores=cores: cores)
        flags = ["--bots", "medium,easy", "--games", 4, "--seed", seed, "--rules", tmp_path / "short.yaml"]
        outputs.append(run(capsys, "simulate", game, *flags, "--json")[1])
    assert outputs[0] == outputs[1] != outputs[2]


def test_simulates_figures_are_those_of_its_saved_games(capsys, monkeypatch, tmp_path):
    monkeypatch.setattr(matches, "cores", lambda: 1)
    words = ["simulate", "twinkle", "--bots", "easy,medium,easy", "--games", 9, "--save", tmp_path / "games"]
    figures = json.loads(run(capsys, *words, "--json")[1])
    wins, totals, first_seats = np.zeros(3), np.zeros(3), []
    for result in map(report, sorted((tmp_path / "games").iterdir())):
        bots = [int(player["name"].split()[1]) - 1 for player in result["players"]]
        totals[bots] += [player["total"] for player in result["players"]]
        wins[[bots[seat] for seat in result["winners"]]] += 1 / len(result["winners"])
        first_seats.append(bots[0])
    assert sorted(first_seats) == [0, 0, 0, 1, 1, 1, 2, 2, 2]
    assert (figures["win_rate"], figures["mean_score"]) == (
        pytest.approx(wins / 9),
        pytest.approx(totals / 9),
    )
    low, high = figures["wins_by_bot"][1]["interval"]
    assert 0 < low < figures["win_rate"][1] <= high <= 1
    assert "Wins by seat" in run(capsys, *words)[1]


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--bots", "easy,easy,easy,easy,easy"], "4 seats at most"),
        (["--bots", "easy", "--rules", FIXTURES / "house.yaml"], "for universe, not twinkle"),
        (["--bots", "easy", "--games", 1, "--save", FIXTURES / "house.yaml"], "house.yaml"),
    ],
)
def test_simulate_says_what_it_cannot_do(capsys, flags, cause):
    status, _, error = run(capsys, "simulate", "twinkle", *flags)
    assert status == 2 and cause in error


@pytest.mark.parametrize(
    "words", ["replay", "rules", "simulate twinkle --bots clever", "simulate twinkle --bots easy --games 0"]
)
def test_a_wrong_command_line_exits_with_2(words):
    with pytest.raises(SystemExit, match="2"):
        main(words.split())


@pytest.mark.usefixtures("qapp")
@pytest.mark.parametrize("fixture", ["universe.cosmos", "twinkle.cosmos", "score-pad.cosmos"])
def test_a_poster_has_the_names_as_typed(capsys, tmp_path, fixture):
    def words(*flags):
        assert run(capsys, "export", renamed(tmp_path, fixture), "-o", tmp_path / "星.svg", *flags)[0] == 0
        texts = ElementTree.parse(tmp_path / "星.svg").iterfind(".//{*}text")
        return "".join("".join(text.itertext()) for text in texts)

    everyone, one = words(), words("--player", 1, "--ink-saving")
    assert NAMES[0] in everyone and NAMES[1] in everyone
    assert NAMES[0] not in one and NAMES[1] in one


@pytest.mark.usefixtures("qapp")
@pytest.mark.parametrize(("paper", "inches"), [("a4", (8.27, 11.69)), ("letter", (8.5, 11))])
def test_a_poster_is_the_size_of_its_paper(capsys, tmp_path, paper, inches):
    for name in ("poster.png", "poster.PDF"):
        run(capsys, "export", renamed(tmp_path, "universe.cosmos"), "-o", tmp_path / name, "--paper", paper)
    pixels = struct.unpack(">II", (tmp_path / "poster.png").read_bytes()[16:24])
    points = re.search(rb"/MediaBox \[0 0 (\S+) (\S+)\]", (tmp_path / "poster.PDF").read_bytes()).groups()
    assert np.divide(pixels, 300) == pytest.approx(inches, abs=0.02)
    assert [float(side) / 72 for side in points] == pytest.approx(inches, abs=0.02)


def test_export_needs_no_display(tmp_path):
    done = apart("export", FIXTURES / "editor.cosmos", "-o", tmp_path / "poster.pdf")
    assert done.returncode == 0, done.stderr
    assert (tmp_path / "poster.pdf").read_bytes().startswith(b"%PDF")


@pytest.mark.usefixtures("qapp")
def test_export_writes_nothing_when_it_cannot_do_as_asked(capsys, tmp_path):
    sound, out = FIXTURES / "twinkle.cosmos", tmp_path / "out"
    assert run(capsys, "export", sound, "-o", out / "a.bmp")[0] == 2
    assert run(capsys, "export", sound, "-o", out / "a.pdf", "--player", 2)[0] == 2
    assert run(capsys, "export", tmp_path / "absent", "-o", out / "a.pdf")[0] == 2
    assert run(capsys, "export", saved(tmp_path, "twinkle", [{"do": "pass"}]), "-o", out / "a.pdf")[0] == 1
    assert not out.exists()


def test_language_changes_a_posters_words_and_neither_names_nor_json(capsys, qapp, tmp_path):
    game = Path(__file__).parents[1] / "fixtures" / "universe.cosmos"
    before, posters = run(capsys, "replay", game, "--json")[1], []
    for flags in (["--language", " DE-at"], []):
        assert run(capsys, "export", game, "-o", tmp_path / "poster.svg", "--style", "chart", *flags)[0] == 0
        posters.append((tmp_path / "poster.svg").read_text("utf-8"))
        assert run(capsys, "replay", game, "--json")[1] == before
    assert ">Legende<" in posters[0] and ">Legend<" in posters[1]
    assert all(player["name"] in posters[0] for player in json.loads(before)["players"])


@pytest.mark.parametrize("command", [["sheet", "-o", "a.pdf"], ["host", "twinkle"]])
def test_a_language_that_does_not_ship_is_named(capsys, command):
    with pytest.raises(SystemExit) as stop:
        run(capsys, *command, "--language", "tlh")
    assert stop.value.code == 2 and "no 'tlh'. Use one of: en, de, es, fr" in capsys.readouterr().err
