import pytest
from msgspec.structs import replace

from cosmos_gui.core.game import Player, Refused
from cosmos_gui.table import rulebook
from cosmos_gui.twinkle.engine import missions, outlook, wording
from cosmos_gui.twinkle.engine.game import Twinkle, dealt
from cosmos_gui.twinkle.engine.moves import Place
from cosmos_gui.twinkle.engine.rules import Contest
from tests.tools.play import TWINKLE, bot_game, sky

STANDARD = rulebook.standard("twinkle")
PLAYERS = (Player("Red"), Player("Blue"))


def paid(rules, mission, *skies):
    standing = missions.standing(rules, mission, [sky(dice) for dice in skies])
    return [standing.points(seat) for seat in range(len(skies))]


def test_most_needs_one_in_new_games_only():
    skies = ("red d6 3 left", "blue d6 3 left")
    assert paid(STANDARD, "most_d4s", *skies) == [0, 0]
    assert paid(TWINKLE, "most_d4s", *skies) == [3, 3]
    assert paid(STANDARD, "most_d4s", "red d4 3 left", skies[1]) == [3, 0]


@pytest.mark.parametrize(("ties", "each"), [("all", 3), ("split", 1), ("nobody", 0)])
def test_how_ties_pay(ties, each):
    rules = replace(STANDARD, contest=Contest(ties))
    assert paid(rules, "highest_sum", "red d6 3 left", "blue d6 3 left", "red d4 1 left") == [each, each, 0]
    assert paid(rules, "highest_sum", "red d6 4 left", "blue d6 3 left") == [3, 0]
    assert paid(rules, "fewest_types", "red d6 4 left, red d4 4 left") == [3]  # Par is no rival.


def test_a_table_chooses_its_missions():
    start = Twinkle.start(STANDARD, PLAYERS)
    assert start.play(dealt(STANDARD, 2, 1, missions=["most_odd", "most_tips"])).missions == (
        "most_odd",
        "most_tips",
    )
    with pytest.raises(Refused, match="no colour or mission 'nope'"):
        start.play(dealt(STANDARD, 2, 1, missions=["nope"]))


def test_a_preview_tells_of_a_mission_that_is_lost():
    game = Twinkle.start(STANDARD, PLAYERS).play(dealt(STANDARD, 2, 1, missions=["lowest_sum"]))
    game = replace(game, skies=(sky("yellow d4 2 left"), sky("red d6 5 left")), board={"yellow d8": 7})
    seen = outlook.preview(game, Place("yellow d8", "right"))
    assert (seen.badge, seen.total) == ("+2 (−3)", -1)
    assert seen.words == (
        "+2 in your sky. Faint Glow: \N{MINUS SIGN}3 for you, for now. Faint Glow: +3 for Blue, for now."
    )
    assert outlook.tally(game, 0) == (1, 3)


def test_previews_add_up_to_the_score_and_all_is_settled_at_the_end():
    game = bot_game("twinkle", ["easy"] * 3, 4, rules=STANDARD, missions=3)
    for before, move, after in zip(game.states, game.moves, game.states[1:]):
        if isinstance(move, Place):
            change = after.score(before.seat).total - before.score(before.seat).total
            assert outlook.preview(before, move).total == change
    assert [outlook.tally(game.state, seat) for seat in range(3)] == [
        (game.state.score(seat).total, 0) for seat in range(3)
    ]


def test_no_tooltip_names_a_source():
    for mission in STANDARD.missions.values():
        assert mission.source not in wording.about_mission(mission, STANDARD.contest).lower()
