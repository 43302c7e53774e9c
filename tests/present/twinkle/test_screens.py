import random

import pytest

from cosmos_gui.core.game import Player, Refused
from cosmos_gui.present import games
from cosmos_gui.present.commands import RollCommand, SuggestCommand
from cosmos_gui.present.screen import Prefs
from cosmos_gui.present.twinkle.diagrams import diagram
from cosmos_gui.present.twinkle.presenter import PickDie, PutDie
from cosmos_gui.table import rulebook
from cosmos_gui.table.games import SCORE_PAD
from cosmos_gui.table.score_pad_table import ScorePadTable
from cosmos_gui.twinkle.editor.score_pad import ScorePad
from cosmos_gui.twinkle.engine.kinds import COLOURS
from tests.tools import play
from tests.tools.hosting import Hosted
from tests.tools.phones import WiredPhone
from tests.twinkle.compositions import any_rules

RULES, PLAIN = rulebook.standard("twinkle"), Prefs()


def screen_after(hosted, seat, *commands, prefs=PLAIN):
    turn = games.begin(hosted.view(seat), prefs)
    for number, command in enumerate(commands):
        turn, request = games.act(hosted.view(seat), turn, command, prefs, f"{random.random()} {number}")
        assert request is None or hosted.send(seat, request) is None
    return games.present(hosted.view(seat), turn, prefs)


def test_a_turn_names_its_missions_as_the_results_do():
    hosted = Hosted(play.table("twinkle", missions=("highest_sum", "most_colours")))
    screen = screen_after(hosted, 0, PickDie("red d8"))
    assert [goal.name for goal in screen.goals.goals] == ["Blaze", "Rainbow"]
    assert "Blaze: +3 for you" in screen.body.sky.branches[0].about
    hosted.play_out()
    assert [line.name for line in screen_after(hosted, 0).results.lines if line.prize] == ["Blaze", "Rainbow"]


def test_only_the_mover_is_offered_a_roll_and_only_with_three_dice():
    hosted = Hosted(play.table("twinkle"))
    assert not screen_after(hosted, 0, PickDie("red d4"), PickDie("red d6")).action("roll").enabled
    with pytest.raises(Refused):
        screen_after(hosted, 0, RollCommand())
    assert screen_after(hosted, 0, PickDie("red d12")).action("roll").primary
    assert not any(map(screen_after(hosted, 1).action, ("roll", "hints")))
    with pytest.raises(Refused):
        screen_after(hosted, 1, PutDie("left"))


def test_a_phone_gets_the_coach_and_a_solo_rank():
    hosted, coached = Hosted(play.table("twinkle", [Player("Red")])), Prefs(coach=True)
    assert screen_after(hosted, 0).action("coach") is None
    picked = screen_after(hosted, 0, *map(PickDie, ("red d4", "red d6", "red d12")), prefs=coached)
    assert picked.action("coach") and picked.body.odds.startswith("One fits 100.0% of the time")
    assert "point" in screen_after(hosted, 0, SuggestCommand(), prefs=coached).line
    hosted.play_out()
    assert "Rank: " in WiredPhone(hosted).parts["results"]["headline"]


def test_phones_alone_are_asked_for_the_missions_finish_a_score_pad_and_get_results_and_posters(qapp):
    rules = rulebook.read("game: twinkle\nplay: {rounds: 1}", "Short")
    hosted = Hosted(ScorePadTable(SCORE_PAD, ScorePad.blank(rules, (Player("Red"), Player("Blue")))))
    red, blue = WiredPhone(hosted, 0), WiredPhone(hosted, 1)
    for phone, die, value in ((red, "black d8", 7), (blue, "yellow d4", 2)):
        phone.send("die", die=die)
        phone.send("die", die=die)
        phone.send("value", value=value)
    assert "Which missions" in blue.parts["table"]["line"]
    assert "No missions have been chosen" in red.parts["actions"][0]["ask"]["text"]
    blue.send("mission", id="lowest_sum", on=True)
    blue.send("mission", id="no such", on=True)
    assert red.parts["actions"][0]["ask"] is None and red.parts["goals"]["goals"][0]["name"] == "Faint Glow"
    red.send("finish")
    for phone in (red, blue):
        assert phone.parts["results"]["headline"] == "Blue wins, with 4 points!"
        assert not phone.parts["actions"] and "body/supply" not in phone.parts
    assert red.view.file("mine art night small.png")[0].startswith(b"\x89PNG")
    with pytest.raises(Refused, match="winner has been named"):
        blue.send("mission", id="lowest_sum", on=False)


def test_the_standard_colours_are_pictured_with_their_points():
    pictured = {c: [(len(example.dice), example.points) for example in diagram(RULES, c)] for c in COLOURS}
    assert pictured == {
        "yellow": [(1, 1), (2, 3), (3, 6)],
        "blue": [(1, 1), (2, 4)],
        "black": [(1, 1), (1, 3), (1, 5), (1, 7)],
        "red": [(2, 1), (3, 2)],
        "green": [(1, 1), (2, 2), (3, 3)],
        "purple": [(2, 1), (3, 3), (4, 4)],
    }
    assert [example.dice[0].face for example in diagram(RULES, "black")] == ["1+", "7+", "13+", "19+"]


def test_any_rule_is_pictured_with_its_own_colour_first_and_no_die_twice():
    chance = random.Random(2)
    examples = [
        (c, e) for _ in range(40) for r in [any_rules(chance)] for c in COLOURS for e in diagram(r, c)
    ]
    assert len(examples) > 200
    for colour, example in examples:
        assert example.dice[0].die.startswith(colour) and len(set(example.dice)) == len(example.dice) <= 4
