import json
import random

import pytest
from msgspec.structs import replace

from cosmos_gui.core.game import winners
from cosmos_gui.storage import rules_file
from cosmos_gui.storage.files import BadFile
from cosmos_gui.storage.folders import resource
from cosmos_gui.table import rulebook
from cosmos_gui.twinkle.bots import odds
from cosmos_gui.twinkle.bots.gains import FACES, gains
from cosmos_gui.twinkle.engine import scoring, wording
from cosmos_gui.twinkle.engine.kinds import COLOURS, ColourScoring
from cosmos_gui.twinkle.engine.rules import Rules
from cosmos_gui.twinkle.engine.sky import Star
from tests.tools.play import TWINKLE, bot_game, house_rules, sky
from tests.twinkle.compositions import any_rules, any_sky

SKY = sky(
    "black d8 7 left, red d12 5 black d8, yellow d4 3 red d12, purple d6 4 black d8, green d6 2 left, "
    "blue d10 9 right, red d4 2 blue d10, blue d6 5 blue d10"
)
EACH = {"table": ((1, 1),), "repeats": True}


@pytest.mark.parametrize(
    ("kind", "expected"),
    [
        ({"where": "neighbours"}, [2, 1]),
        ({"where": "star"}, [2, 2]),
        ({"where": "line"}, [3, 2]),
        ({"where": "constellation"}, [5, 3]),
        ({"where": "sky"}, [8, 8]),
        ({"where": "sky", "colour": "blue"}, [2, 2]),
        ({"where": "constellation", "colour": "other"}, [4, 2]),
        ({"where": "sky", "shape": "same"}, [1, 2]),
        ({"where": "sky", "shape": "other"}, [7, 6]),
        ({"where": "sky", "shape": "d6", "parity": "even"}, [2, 2]),
        ({"where": "sky", "parity": "same"}, [5, 3]),
        ({"where": "sky", "parity": "other"}, [3, 5]),
        ({"where": "constellation", "parity": "better"}, [3, 2]),
        ({"where": "sky", "value": "higher"}, [2, 6]),
        ({"where": "sky", "value": "lower"}, [4, 0]),
        ({"where": "sky", "value": "same"}, [2, 2]),
        ({"where": "line", "value": "9"}, [0, 1]),
        ({"where": "line", "counts": "sum"}, [15, 11]),
        ({"where": "constellation", "counts": "colours"}, [5, 2]),
        ({"where": "constellation", "counts": "shapes"}, [4, 3]),
        ({"where": "sky", "counts": "values", "scores": "together"}, [6]),
        ({"where": "constellation", "colour": "blue", "scores": "together"}, [0, 2]),
    ],
)
def test_what_two_red_dice_count(kind, expected):
    assert [
        award.points for award in scoring.of_colour("red", ColourScoring(**kind, **EACH), SKY)
    ] == expected


def test_a_table_holds_or_starts_again_past_its_last_row():
    kind = ColourScoring(where="sky", table=((0, 9), (1, 1), (3, 5)))
    assert [kind.paid(count) for count in range(8)] == [9, 1, 1, 5, 5, 5, 5, 5]
    assert [replace(kind, repeats=True).paid(count) for count in range(8)] == [9, 1, 1, 5, 6, 6, 10, 11]


@pytest.mark.parametrize("seed", range(30))
def test_gains_are_what_scoring_gives_under_any_composition(seed):
    chance = random.Random(seed)
    rules = any_rules(chance) if seed else TWINKLE
    for dice in (0, 3, 6, 9):
        before = any_sky(chance, dice, rules.play.branches)
        openings, now = before.openings(rules.play.branches), scoring.total(rules, before)
        parents, table = gains(rules, before)
        assert parents == list(openings)
        for row, on in enumerate(parents):
            for face in chance.sample(range(len(FACES)), 25):
                die, value = FACES[face]
                assert odds.fits(table[row, face]) == (value <= openings[on])
                if value <= openings[on]:
                    after = before.adding(Star.of(die, value, on)._replace(id="new"))
                    assert table[row, face] == scoring.total(rules, after) - now


def test_bots_follow_any_composition():
    games = [bot_game("twinkle", ["easy", "medium"], n, rules=any_rules(random.Random(n))) for n in range(10)]
    assert sum(winners(game.state) == [1] for game in games) >= 9


def test_a_die_that_shows_1_offers_no_branch():
    assert sky("red d6 1 left, blue d6 2 left").openings(2) == {"right": 12, "blue d6": 1}


def test_the_standard_colours_are_the_released_ones():
    assert rulebook.standard("twinkle").kinds == TWINKLE.kinds


RELEASED = """game: twinkle
yellow: {by_count: [5, 2]}
blue: {pair: 7}
black: {sums: [0, 8], points: [2, 9], source: published}
red: {points: 2}
green: {points: 3}
purple: {by_neighbours: [1, 6]}
"""
SCORED = {"yellow": 5, "blue": 2, "black": 2, "red": 6, "green": 6, "purple": 6}


def points(rules):
    return {c: sum(a.points for a in scoring.awards(rules, SKY) if a.category == c) for c in COLOURS}


def test_a_released_rules_file_keeps_its_meaning(tmp_path):
    rules = house_rules(tmp_path, RELEASED)
    assert points(rules) == SCORED
    assert (rules.red.source, rules.black.source) == ("custom", "published")
    assert house_rules(tmp_path, "game: twinkle\nred: {points: 1}").red.source == "house"
    assert house_rules(tmp_path, "game: twinkle\nred: {points: 2, where: sky}").red.paid(3) == 6


def test_a_released_save_keeps_its_meaning():
    saved = json.loads(resource("rules", "format-1", "twinkle.json").read_bytes())
    saved["blue"]["pair"], saved["red"]["points"] = 7, 2
    rules = rules_file.restore(saved, Rules)
    assert (rules.blue.paid(3), points(rules)["red"], rules.contest.most_needs_one) == (8, 6, False)
    assert rules_file.restore(rules_file.plain(rules), Rules) == rules


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("red: {scores: together}", "red.where: dice score together on a star"),
        ("yellow: {shape: same}", "yellow.shape: .*scores: each"),
        ("purple: {table: [[2, 1], [1, 3]]}", "higher than"),
        ("green: {table: [[0, 1]]}", "count above 0"),
        ("red: {pionts: 1}", "Did you mean 'points'"),
    ],
)
def test_an_impossible_kind_is_refused(tmp_path, text, message):
    with pytest.raises(BadFile, match=f"line 2: .*{message}"):
        house_rules(tmp_path, f"game: twinkle\n{text}")


def test_rules_read_as_sentences_and_tables():
    assert wording.rule(TWINKLE, "black") == "Add up the black dice in each constellation"
    assert wording.table(TWINKLE, "black") == ("Sum", (("1–6", 1), ("7–12", 3), ("13–18", 5), ("19+", 7)))
    assert wording.scoring(TWINKLE, "green") == (
        "1 point for each die of its shape in its constellation, itself included"
    )


def test_each_award_says_why():
    said = [wording.why(TWINKLE, SKY, award) for award in scoring.awards(TWINKLE, SKY)]
    assert "2 points for 2 odd non-red dice on its best line" in said
    assert "3 points for a sum of 7 on the black die in its constellation" in said
    assert "2 points for a twinkle, a d12 on a d8" in said
    for rules in (any_rules(random.Random(seed)) for seed in range(20)):
        assert all(wording.why(rules, SKY, a).startswith(str(a.points)) for a in scoring.awards(rules, SKY))
