import pytest
from msgspec.structs import replace

from cosmos_gui.core.game import Player, Throw
from cosmos_gui.present import review, scores
from cosmos_gui.present.tellers import teller_of
from cosmos_gui.table import rulebook
from cosmos_gui.table.table import Table
from cosmos_gui.twinkle.editor.score_pad import OwnMission, ScorePad
from cosmos_gui.twinkle.engine.moves import Place
from cosmos_gui.universe import race
from cosmos_gui.universe.engine.moves import Draw, LastRound, Pass, Roll, Stamp, Vote
from tests.tools.hosting import Hosted
from tests.tools.play import bot_game, people, table

CLASSIC = rulebook.edition("universe", 1)
PULSARS = Roll(2, 1, (5, 3), (5, 4))


def stamp(seat, option, *at):
    return Draw(seat, option, stamp=Stamp(at))


def classic(*moves, **options):
    game = table("universe", [Player("Red"), Player("Blue")], rules=CLASSIC, **options)
    game.play(stamp(0, "star", 35, 35), stamp(1, "star", 35, 35), *moves)
    return game


def test_the_reveal_says_who_took_a_lead_and_keeps_it_apart_from_the_new_object():
    game = classic(PULSARS, stamp(0, "blue", 35, 105), Pass(1))
    assert race.news(game.state) == ["Red took the lead in pulsars."]
    game.play(PULSARS, Pass(0), stamp(1, "blue", 35, 105))
    assert race.news(game.state) == ["Blue drew level in pulsars."]
    game.play(PULSARS, stamp(0, "star", 105, 35), stamp(1, "red", 105, 105))
    assert race.news(game.state) == ["Blue took the lead in pulsars."]
    assert [race.latest(game.state, seat).words for seat in (0, 1)] == ["Star +2", "Pulsar +2"]
    (majority,) = race.majorities(game.state)
    assert (majority.have, majority.leaders) == ((1, 2), (1,))


def test_a_black_hole_names_the_neighbour_that_feeds_it():
    game = classic(Roll(2, 1, (4, 2), (4, 2)), stamp(0, "blue", 105, 35), stamp(1, "star", 105, 35))
    assert race.news(game.state) == ["Blue's new star fed Red's black hole, for +1."]
    assert "star Red has there" in race.card_line(game.state, 1, CLASSIC.objects["black_hole"])


def test_an_objective_shows_how_near_everybody_is_and_who_took_it():
    game, told = classic(), []
    for x in (10, 25, 50):
        game.play(Roll(1, 1, (1, 1), (1, 1)), stamp(0, "star", x, 10), Pass(1))
        told.append((race.objectives(game.state)[0].have, race.news(game.state)))
    points = CLASSIC.objectives["stellar_nursery"].points
    assert told == [
        ((2, 1), []),
        ((3, 1), ["Red came within one of Stellar Nursery."]),
        ((4, 1), [f"Red won Stellar Nursery, for {points}."]),
    ]
    game.play(LastRound(3))
    assert [(line.name, line.points) for line in scores.lines(game.state)] == [
        ("Stars", (8, 2)),
        ("Stellar Nursery", (points, 0)),
    ]
    assert scores.by_round(Hosted(game).view().steps) == {0: (2, 2), 1: (4, 2), 2: (6, 2), 3: (8 + points, 2)}


def test_the_ending_says_why():
    assert "agreed" in race.ending(classic(PULSARS, Pass(0), Pass(1), LastRound(1)).state)
    assert "Round 1 was the last" in race.ending(classic(PULSARS, Pass(0), Pass(1), rounds=1).state)
    assert "2 objectives are left" in race.ending(bot_game("universe", ["hard"], 3, rules=CLASSIC).state)


@pytest.mark.parametrize("name", ["universe", "twinkle"])
def test_the_lines_and_the_chart_end_at_the_totals(name):
    game = bot_game(name, ["medium", "easy"])
    totals = tuple(game.state.score(seat).total for seat in range(2))
    assert tuple(map(sum, zip(*(line.points for line in scores.lines(game.state))))) == totals
    assert [*scores.by_round(Hosted(game).view().steps).values()][-1] == totals
    assert not {"objectives", "missions"} & {line.key for line in scores.lines(game.state)}


def test_the_chart_ends_with_the_vote():
    game = classic(PULSARS, Pass(0), Pass(1), Vote(0, 1), Vote(1, None), rounds=1, vote=True)
    assert scores.by_round(Hosted(game).view().steps) == {0: (2, 2), 1: (2, 12)}


def test_a_pads_own_mission_is_named_unless_the_line_is_overruled():
    pad = ScorePad.blank(rulebook.standard("twinkle"), people(2)).changed(
        own_missions=(OwnMission("Ours", 4, (1,)),)
    )
    assert [(line.name, line.points) for line in scores.lines(pad)] == [("Ours", (0, 4))]
    assert [line.name for line in scores.lines(pad.overruled(1, "missions", 2))] == ["Missions"]


def test_twinkles_history_says_who_rolled_and_what_was_kept_or_taken():
    game = table("twinkle", [Player("Red"), Player("Blue")])
    game.play(Place("red d8", "left"), Throw(("red d4", "red d6", "blue d4")), Place("red d6", "left"))
    teller, d8, faces = teller_of(game.state), game.states[1].board["red d8"], game.moves[2].faces
    told = [teller.told(game.states[n], game.moves[n], game.states[n + 1]) for n in (1, 2, 3)]
    assert told[0] == f"Red takes the red d8 ({d8}) from the board."
    assert told[1].startswith(f"Blue rolls red d4 ({faces['red d4']}), ")
    assert told[2] == f"Blue keeps the red d6 ({faces['red d6']})."


def summary(game):
    moments = review.review(Hosted(game).view(), 0).moments
    return [(m.round, m.played.outcome[:2], m.better and m.better.outcome[:2]) for m in moments]


@pytest.mark.parametrize(("name", "options"), [("universe", {"rounds": 6}), ("twinkle", {})])
def test_a_review_has_the_best_move_and_at_most_three_clearly_better_ones(name, options):
    best, *missed = summary(bot_game(name, ["easy", "easy"], 5, **options))
    assert best[2] is None and 1 <= len(missed) <= 3
    assert all(played[0] <= best[1][0] and better[0] >= played[0] + 2 for _, played, better in missed)


def test_a_review_knows_nothing_of_what_a_rival_drew_in_the_same_round():
    games = [
        classic(PULSARS, rival, stamp(0, "blue", 35, 105), rounds=1)
        for rival in (Pass(1), stamp(1, "red", 105, 105))
    ]
    passed = [Table(replace(game.record, moves=(*game.moves[:-1], Pass(0)))) for game in games]
    assert summary(games[0]) == summary(games[1]) == [(1, (8, "Pulsar"), None)]
    assert summary(passed[0]) == summary(passed[1]) and summary(passed[0])[1][2][0] >= 5
