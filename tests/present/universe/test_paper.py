"""A paper seat's phone, with the mishaps of an evening: late requests, reloads and restarts."""

import pytest

from cosmos_gui.core.game import Player, Refused
from cosmos_gui.host.game.requests import Skip, Undo
from cosmos_gui.table import rulebook
from cosmos_gui.table.autosave import Autosave
from cosmos_gui.universe.engine.moves import OnPaper, Pass, Roll, Took
from tests.tools import play
from tests.tools.hosting import Hosted
from tests.tools.phones import WiredPhone

pytestmark = pytest.mark.usefixtures("qapp")
PLAYERS = (Player("Red", paper=True), Player("Blue"))
ROLL = Roll(2, 1, (1, 1), (4, 2))  # A star in 2.


def in_round_one(opening=None, saver=None, **options):
    table = play.table("universe", PLAYERS, **options)
    table.play(opening or Took(0, "star", 1), Pass(1), ROLL)
    hosted = Hosted(table, saver and saver(table))
    return hosted, WiredPhone(hosted)


def quadrants(hosted):
    return [placed.quadrant for placed in hosted.table.state.sheets[0].objects]


def written(phone, command):
    """A command as the page would put it in its outbox now."""
    return command | {"prompt": phone.parts["table"]["prompt"]}


def test_a_correction_made_while_cut_off_is_applied_after_the_round_has_moved_on():
    hosted, red = in_round_one()
    red.send(**red.parts["body/cards"][0]["answers"][0]["command"])
    opening = red.parts["paper"]["ledger"]["rounds"][0]
    late = written(red, opening["instead"]["cards"][0]["answers"][3]["command"])
    hosted.play(1, Pass(1)).roll()
    red.send(**late)
    assert quadrants(hosted) == [4, 2]
    assert red.parts["paper"]["ledger"]["rounds"][0]["text"] == "Star in quadrant 4"


@pytest.mark.parametrize("moved_on", [False, True])
def test_a_tap_counts_even_if_its_player_was_skipped_meanwhile(moved_on):
    hosted, red = in_round_one()
    late = written(red, red.parts["body/cards"][0]["answers"][0]["command"])
    assert hosted.ask(None, Skip, 0) is None
    if moved_on:
        hosted.play(1, Pass(1)).roll()
    red.send(**late)
    assert quadrants(hosted) == [1, 2] and (0 in hosted.table.state.waiting) == moved_on


def test_a_late_tap_never_replaces_a_card_or_answers_another_round():
    hosted, red = in_round_one()
    late = written(red, red.parts["body/finish"]["command"])
    hosted.play(0, Took(0, "star")).play(1, Pass(1)).roll()
    with pytest.raises(Refused, match="moved on"):
        red.send(**late)
    assert quadrants(hosted) == [1, 2] and 0 in hosted.table.state.waiting


def ticked(phone):
    return [claim["objective"] for claim in phone.parts["body/claims"] if claim["tick"]["on"]]


def test_ticks_outlast_a_restart_and_a_move_that_is_taken_back(tmp_path):
    hosted, red = in_round_one(OnPaper(0), lambda table: Autosave(table))
    first, second, *_ = hosted.table.state.face_up
    for name, on in ((first, True), (second, True), (first, False), ("no such", True)):
        red.send("tick", objective=name, on=on)
    red = WiredPhone(hosted := hosted.restarted())
    assert ticked(red) == [second]
    red.send("claim")
    assert hosted.table.moves[-1] == OnPaper(0, (second,))
    red.send("take_back")
    assert ticked(red) == [second]
    red.send("tick", objective=second, on=False)
    assert ticked(WiredPhone(hosted)) == []


def test_a_seat_that_is_skipped_scores_what_it_had_ticked_and_typed():
    hosted, red = in_round_one(OnPaper(0), rounds=1)
    red.send("tick", objective="expanse", on=True)
    hosted.play(1, Pass(1)).ask(None, Skip, 0)
    red.send("count", counted=False, key="comets", place=0, number=3)
    hosted.ask(None, Skip, 0)
    assert hosted.table.state.score(0).total == 3 + hosted.table.rules.objectives["expanse"].points


@pytest.mark.parametrize("edition", [2, 3])
def test_nebulae_are_counted_and_the_form_shows_what_they_score(edition):
    rules = rulebook.edition("universe", edition)
    hosted, red = in_round_one(OnPaper(0), rules=rules, rounds=1, key="familiar")
    red.send("claim")
    hosted.play(1, Pass(1))
    red.send("count", counted=True, key="star", place=0, number=1)
    red.send("count", counted=True, key="nebula", place=0, number=2)
    red.send("count", counted=False, key="comets", place=0, number=3)
    nebulae = 2 * (rules.objects["nebula"].scoring.points + rules.objects["nebula"].scoring.bonus)
    counts = {line["key"]: line["after"] for line in red.parts["body/counts"]}
    assert counts["nebula"] == f"= {nebulae} points" and counts["star"] == "= 2 points"
    assert [line["key"] for line in red.parts["body/points"]] == ["planets", "comets", "belts"]
    assert red.parts["body/total"] == f"This sheet scores {nebulae + 5} points."
    red.send("hand_in")
    assert hosted.table.state.score(0).total == nebulae + 5
    assert hosted.ask(None, Undo) is None
    assert {line["key"]: line["after"] for line in red.parts["body/counts"]} == counts
