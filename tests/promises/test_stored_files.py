"""Whatever a released Cosmos stored still opens whole. Each folder here was written by one release."""

import json
import shutil
from pathlib import Path

import pytest
from msgspec.structs import replace

from cosmos_gui.cli.report import report
from cosmos_gui.core.game import Player
from cosmos_gui.table import record, rulebook
from cosmos_gui.table.autosave import open_game
from cosmos_gui.table.table import Table
from cosmos_gui.ui.memory.settings import Settings
from cosmos_gui.ui.pages import bests
from cosmos_gui.ui.play import plan, rule_choice
from tests.tools.hosting import Hosted

HERE = Path(__file__).parent
FIRST = HERE / "format-1"
RELEASES = sorted(folder.name for folder in HERE.glob("format-*"))
RESULTS = {
    f"{release}/{name}": result
    for release in RELEASES
    for name, result in json.loads((HERE / release / "results.json").read_bytes()).items()
}


def result_of(path):
    return {
        key: value for key, value in report(path).items() if key in ("over", "winners", "players", "error")
    }


def holds(new, old):
    """Whether all that was written is written again."""
    if isinstance(old, dict):
        return all(key in new and holds(new[key], value) for key, value in old.items())
    if isinstance(old, list):
        return len(new) == len(old) and all(map(holds, new, old))
    return new == old


def test_every_game_has_its_result():
    assert sorted(RESULTS) == sorted(path.relative_to(HERE).as_posix() for path in HERE.glob("*/*.cosmos"))


@pytest.mark.parametrize("name", RESULTS)
def test_a_game_keeps_its_scores_and_is_saved_again_whole(name, tmp_path):
    assert result_of(HERE / name) == RESULTS[name]
    opened = open_game(copy := Path(shutil.copy(HERE / name, tmp_path)))
    opened.saver.save()
    assert not opened.damage and not opened.saver.problem and result_of(copy) == RESULTS[name]
    old, new = (json.loads(path.read_bytes()) for path in (HERE / name, copy))
    assert holds(new, {key: value for key, value in old.items() if key not in ("format", "rules")})


@pytest.mark.parametrize("name", [name for name in RESULTS if "mid" in name or "yet" in name])
def test_an_unfinished_game_can_be_played_to_its_end(name):
    game = Hosted(Table(record.read(HERE / name)))
    before = list(game.table.moves)
    assert not game.table.state.over and game.play_out().table.moves[: len(before)] == before


@pytest.mark.parametrize("release", RELEASES)
@pytest.mark.parametrize("game", ["universe", "twinkle"])
def test_a_rules_file_keeps_its_meaning(release, game, tmp_path):
    """The release played by this file. The same moves, under the file as it reads today, score alike."""
    played, rules = (
        record.read(HERE / release / f"{game}-house.cosmos"),
        rulebook.load(HERE / release / f"{game}-house.yaml"),
    )
    for ruled, alike in ((rules, True), (rulebook.edition(game, 1), False)):
        (tmp_path / "again.cosmos").write_bytes(record.encode(replace(played, rules=ruled)))
        assert (result_of(tmp_path / "again.cosmos") == RESULTS[f"{release}/{game}-house.cosmos"]) is alike


def test_settings_keep_their_values(home, qapp, monkeypatch):
    shutil.copytree(FIRST, home)
    monkeypatch.chdir(home)
    settings = Settings()
    assert (settings.theme_name, settings.text_size, settings.tool, settings.paper) == (
        "paper",
        120,
        "drag",
        "letter",
    )
    assert settings.left_handed and settings.coach and settings.ink_saving
    assert not (settings.motion or settings.hints) and settings.recent == ["games/ours.cosmos"]
    universe, twinkle = (plan.remembered(settings, game) for game in ("universe", "twinkle"))
    assert universe.players == [
        Player('Grün, "G"', young=True),
        Player("Vega", "hard"),
        Player("Blue", paper=True),
    ]
    assert (universe.length, universe.extra, universe.open_table) == ("quick", 1, True)
    assert (twinkle.missions, twinkle.fewer_colours, twinkle.catch_up) == (3, True, False)
    assert rule_choice.in_use(settings, "twinkle").rules.name == "Our box"


@pytest.mark.parametrize(("name", "best"), [("universe-solo-voyage", 96), ("twinkle-solo", 41)])
def test_a_solo_best_stays_with_its_edition(home, qapp, name, best):
    shutil.copytree(FIRST, home)
    played = record.read(FIRST / f"{name}.cosmos")

    def verdict(rules):
        return bests.verdict(Settings(), Hosted(Table(replace(played, rules=rules))).view())

    assert f"Your best is {best}." in verdict(played.rules)
    assert f"Your best is {best}." in verdict(
        replace(played.rules, name=rulebook.edition(played.game, 1).name)
    )
    assert "Your best so far." in verdict(replace(played.rules, edition=2))


def test_what_the_first_release_would_misjudge_has_a_later_format():
    assert json.loads(record.encode(record.read(FIRST / "twinkle-solo.cosmos")))["format"] > 1
