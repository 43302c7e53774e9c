"""Shared code asks a game and never tests its name, so a third needs one entry in each layer."""

import ast
import json
import re
from pathlib import Path

import pytest
from PySide6.QtGui import QImage

import cosmos_gui
from cosmos_gui.art.board import PAINTERS
from cosmos_gui.cli import main
from cosmos_gui.core.game import Player, Throw
from cosmos_gui.host.game.requests import PlayRequest, TakeBack
from cosmos_gui.table import rulebook
from cosmos_gui.table.autosave import Autosave
from cosmos_gui.table.games import GAMES
from cosmos_gui.ui.app import games
from tests.third_game import summit
from tests.tools.hosting import Hosted
from tests.tools.play import table
from tests.ui.conftest import launch  # noqa: F401


@pytest.fixture(autouse=True)
def registered(monkeypatch):
    boxes, standard = games.boxes, rulebook.standard
    monkeypatch.setitem(GAMES, "summit", summit.SummitGame())
    monkeypatch.setitem(PAINTERS, "summit", summit.Mountain())
    monkeypatch.setattr(games, "boxes", lambda: [*boxes(), summit.BOX])
    # In place of a rules/summit.yaml.
    monkeypatch.setattr(
        rulebook, "standard", lambda game: summit.RULES if game == "summit" else standard(game)
    )


def test_it_plays_through_the_host_saves_replays_and_prints(qapp, capsys, tmp_path):
    first = table("summit", [Player("Red"), Player("Bot", "hard")])
    game = Hosted(first, Autosave(first)).play(0, Throw((summit.DIE,)), summit.Go("rest"))
    assert game.ask(0, PlayRequest, summit.Go("rest")) == "not_yours" and game.ask(0, TakeBack) is None
    heights = game.play_out().view().state.heights
    assert game.view(0).state.heights == heights
    path = str(game.host.saver.path)
    assert main(["replay", path, "--json"]) == 0
    assert [player["total"] for player in json.loads(capsys.readouterr().out)["players"]] == list(heights)
    assert main(["export", path, "--player", "0", "-o", str(tmp_path / "poster.png")]) == 0
    poster = QImage(str(tmp_path / "poster.png"))
    assert "#00ff00" in {poster.pixelColor(poster.width() // 2, y).name() for y in range(poster.height())}


def test_it_simulates(capsys, monkeypatch):
    monkeypatch.setattr("cosmos_gui.simulation.matches.cores", lambda: 1)
    assert main(["simulate", "summit", "--bots", "hard,easy", "--games", "200", "--json"]) == 0
    hard, easy = json.loads(capsys.readouterr().out)["mean_score"]
    assert (hard, easy) == pytest.approx((8, 7), abs=0.45)


def test_it_plays_in_the_window(launch):  # noqa: F811
    app = launch()
    app.press("new:summit", "start", *["roll", "climb"] * 4)
    assert app.totals == list(app.state.heights) and min(app.totals) >= 2
    app.press("history", "back", "poster", "back", "rematch")
    assert app.state.heights == (0, 0)


def test_no_shared_file_compares_anything_with_a_game():
    named, found = (
        re.compile(r"""^(.*\| )?(UNIVERSE|TWINKLE|Universe|Twinkle)\b|^['"](universe|twinkle)['"]$"""),
        [],
    )
    package = Path(cosmos_gui.__file__).parent
    for path in package.rglob("*.py"):
        if re.search("universe|twinkle", str(path.relative_to(package))):
            continue
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            sides = [node.left, *node.comparators] if isinstance(node, ast.Compare) else []
            if isinstance(node, ast.Call) and ast.unparse(node.func) == "isinstance":
                sides = node.args[1:]
            found += [
                f"{path.relative_to(package)}:{node.lineno}"
                for side in sides
                if named.search(ast.unparse(side))
            ]
    assert not found
