import json
import random

import pytest

from cosmos_gui.cli import main
from cosmos_gui.core.game import Player
from cosmos_gui.simulation import estimates, figures, matches, studies
from cosmos_gui.simulation.study import Share
from cosmos_gui.table import rulebook
from cosmos_gui.universe.engine.moves import Draw, LastRound, Pass, Roll, Stamp
from tests.tools.play import table


def test_the_measures_of_a_game_counted_by_hand():
    game = table("universe", [Player("Red"), Player("Blue")], rules=rulebook.edition("universe", 1))
    maze = tuple((x, y) for row, y in enumerate(range(3, 68, 8)) for x in ((3, 67), (67, 3))[row % 2])
    game.play(Pass(0), Pass(1), LastRound(3))
    game.play(Roll(2, 1, (2, 1), (2, 1)), Draw(0, "blue", path=maze), Draw(1, "red", path=((5, 5), (45, 5))))
    game.play(Roll(1, 1, (3, 1), (6, 1)), Pass(0), Pass(1))
    game.play(Roll(2, 1, (3, 2), (3, 1)), Pass(0), Draw(1, "star", stamp=Stamp((100, 30))))
    notes = studies.study_of("universe").notes(game, ("", ""))
    taken = {kind: share for kind, share in notes.taken.items() if share.out_of}
    assert taken == {
        "star": (1, 6),
        "rocky_planet": (0, 6),
        "asteroid_belt": (2, 2),
        "nebula": (0, 4),
        "spiral_galaxy": (0, 2),
    }
    # No planet ever has a star, and four more of Red's cards fall in the quadrant that the maze fills.
    assert notes.shares == {
        "no_room": (10, 24),
        "nothing_fits": (1, 6),
        "same_object": (1, 3),
        "long_enough": (0, 1),
    }
    assert notes.covered[1] == pytest.approx((40 * 5 + 19.6 + 50) / 140**2, rel=0.05)


def test_an_interval_is_as_wide_as_the_games_differ():
    alike, apart = (estimates.pooled([Share(n, 100) for n in pair * 20]) for pair in ((49, 51), (0, 100)))
    assert alike["value"] == apart["value"] == 0.5
    assert alike["interval"][0] > 0.48 and apart["interval"] == pytest.approx([0.35, 0.65], abs=0.01)


def test_intervals_hold_the_truth_about_19_times_in_20():
    chance, held = random.Random(1), []
    for _ in range(300):
        leanings = [chance.uniform(0.1, 0.5) for _ in range(40)]
        games = [Share(sum(chance.random() < leaning for _ in range(20)), 20) for leaning in leanings]
        pairs = (estimates.pooled(games), estimates.median(leanings, 40))
        held.append([figure["interval"][0] <= 0.3 <= figure["interval"][1] for figure in pairs])
    assert all(0.92 <= sum(column) / 300 <= 0.995 for column in zip(*held))


def test_a_game_with_no_study_still_gets_wins_and_scores(monkeypatch):
    monkeypatch.delitem(studies.STUDIES, "twinkle")
    match = matches.Match("twinkle", rulebook.standard("twinkle"), ("medium", "easy"), 1)
    summary = figures.summary(match, [matches.one_game(match, number) for number in range(3)])
    assert sum(summary["win_rate"]) == pytest.approx(1) and summary["targets"] == []
    assert "wins" in figures.as_text(summary) and "Options" not in figures.as_text(summary)


def test_simulate_reads_every_target_and_says_which_are_missed(capsys, monkeypatch, tmp_path):
    monkeypatch.setattr(matches, "cores", lambda: 1)
    (tmp_path / "short.yaml").write_text("edition: 2\nlength: {rounds: 2, quick_rounds: 2, solo_rounds: 2}")
    words = ["simulate", "universe", "--targets", "--games", "1", "--rules", str(tmp_path / "short.yaml")]
    assert main([*words, "--json"]) == 0
    met = {target["label"]: target["met"] for target in json.loads(capsys.readouterr().out)["targets"]}
    assert {"hard beats careless", "hard beats medium", "taken when offered: star"} <= set(met)
    assert [met[f"median rounds, {count} players"] for count in range(2, 7)] == [False] * 5
    assert met["turns on which nothing fits"] and not met["median sheet covered"]
    assert sum(label.startswith("achieved") for label in met) == 4
