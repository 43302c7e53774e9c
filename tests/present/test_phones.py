"""What the laptop offers and tells reaches a phone too."""

import dataclasses
from pathlib import Path

import pytest
from msgspec.structs import replace

from cosmos_gui.core.game import Player, Refused
from cosmos_gui.host.game.base import Aids
from cosmos_gui.host.game.requests import Consent
from cosmos_gui.present import games
from cosmos_gui.present.screen import Prefs
from cosmos_gui.table import record
from cosmos_gui.table.table import Table
from cosmos_gui.universe.engine.game import Achieved
from tests.tools import play
from tests.tools.hosting import Hosted
from tests.tools.phones import WiredPhone

pytestmark = pytest.mark.usefixtures("qapp")
RECORDED = Path(__file__).parents[1] / "promises" / "format-2"


def entry(phone, key, part="menu"):
    return next((action for action in phone.parts[part] if action["key"] == key), None)


def at_the_laptop(hosted):
    return games.present(hosted.view(), games.begin(hosted.view(), Prefs()), Prefs(at_laptop=True))


def test_hints_follow_the_laptop_until_the_phone_chooses():
    hosted = Hosted(play.table("universe", 1))
    phone = WiredPhone(hosted)
    assert entry(phone, "hints")["on"]
    hosted.host.allow(Aids(hints=False))
    assert not entry(phone, "hints")["on"]
    phone.send(**entry(phone, "hints")["command"])
    hosted.host.allow(Aids(hints=False, coach=True))
    assert entry(phone, "hints")["on"] and phone.view.prefs.hints


@pytest.mark.parametrize("game", ["universe", "twinkle"])
def test_the_coach_is_on_a_phone_only_if_the_laptop_allows_it(game):
    hosted = Hosted(play.table(game, 1))
    phone = WiredPhone(hosted)
    assert not entry(phone, "coach", "actions")
    with pytest.raises(Refused):
        phone.send("suggest")
    hosted.host.allow(Aids(coach=True))
    before = phone.parts["table"]["line"]
    phone.send(**entry(phone, "coach", "actions")["command"])
    assert phone.parts["table"]["line"] != before


def test_a_refused_take_back_says_so_until_the_round_is_over():
    hosted = Hosted(play.table("universe", 2))
    red, blue = WiredPhone(hosted), WiredPhone(hosted, 1)
    red.send("pass")
    red.send("look")
    with pytest.raises(Refused, match="must agree"):
        red.send("take_back")
    assert not red.parts["notices"] and not entry(red, "take_back")["enabled"]
    hosted.ask(None, Consent, 0, False)
    assert "said no" in red.parts["notices"][0]["text"] and not blue.parts["notices"]
    blue.send("pass")
    assert not red.parts["notices"]


@pytest.mark.parametrize("name", ["universe-solo-voyage", "twinkle-solo"])
def test_the_rank_and_the_last_button_are_the_same_on_both(name):
    hosted = Hosted(Table(record.read(RECORDED / f"{name}.cosmos")))
    parts, screen = WiredPhone(hosted).parts, at_the_laptop(hosted)
    assert parts["results"]["headline"] == screen.results.headline and " takes " in screen.results.headline
    assert parts["finale"]["onward"] == screen.finale.onward == "Count the scores"


def test_the_vote_says_what_it_is_worth():
    played = record.read(RECORDED / "universe-vote-bot-and-taps.cosmos")
    tables = (Table(replace(played, moves=played.moves[:count])) for count in range(1, len(played.moves)))
    hosted = Hosted(next(table for table in tables if table.state.phase == "vote"))
    worth = f"gains {played.rules.play.vote_points} points"
    assert worth in WiredPhone(hosted).parts["table"]["line"] and worth in at_the_laptop(hosted).line


@pytest.mark.parametrize(
    ("later", "seat", "fate"), [(0, 0, "lost"), (0, None, "lost"), (0, 1, "won"), (2, 0, "")]
)
def test_an_objective_that_a_rival_won_is_lost_unless_it_has_a_later_prize(later, seat, fate):
    snapshot = Hosted(play.table("universe", [Player("Red"), Player("Vega", "easy")])).view(seat)
    state, name = snapshot.state, snapshot.state.deal.objectives[0]
    cards = state.rules.objectives | {name: replace(state.rules.objectives[name], later=later)}
    state = replace(state, achieved={name: Achieved(0, (1,))}, rules=replace(state.rules, objectives=cards))
    goal = games.presenter_of(snapshot).goals(dataclasses.replace(snapshot, state=state)).goals[0]
    assert (goal.won, goal.lost, goal.standing) == (fate == "won", fate == "lost", "Won by Vega")
    assert fate or (goal.points == later and goal.mine)
