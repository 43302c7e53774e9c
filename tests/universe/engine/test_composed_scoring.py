import functools
import itertools

import pytest
import shapely
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from cosmos_gui.core.game import Player
from cosmos_gui.simulation import matches
from cosmos_gui.storage.files import BadFile
from cosmos_gui.table import rulebook
from cosmos_gui.universe.engine import counting, scoring, wording
from cosmos_gui.universe.engine.moves import Amend, OnPaper, Pass, Tally, Took
from cosmos_gui.universe.engine.rules import Sets
from cosmos_gui.universe.engine.sheet import Placed, Sheet
from tests.tools.play import ANY_ROLL, all_pass, drawn, orbited, played, table, universe

RULES = rulebook.standard("universe")


@functools.cache
def house(text):
    return rulebook.read(f"game: universe\nedition: 3\n{text}", "Ours")


def nebula(rule):
    return house(f"objects: {{nebula: {{scoring: {{{rule}}}}}}}")


def card(rule):
    return house(f"objectives: {{ours: {{name: Ours, points: 7, {rule}}}}}")


def sheet(text):
    """From 'nebula 1, star 3': each object and its quadrant."""
    entries = (entry.split() for entry in text.split(",") if entry)
    return Sheet(
        tuple(Placed(kind, "body", int(quadrant), shapely.Polygon(), told=0) for kind, quadrant in entries)
    )


def points(rules, category, *sheets):
    return sum(
        a.points for a in scoring.awards(rules, tuple(map(sheet, sheets)), 0) if a.category == category
    )


MINE, THEIRS = "nebula 1, nebula 1, star 1, comet 1, star 2, star 2, pulsar 3", "star 1, star 4, star 4"
EACH = "table: [[1, 1]], repeats: yes"


@pytest.mark.parametrize(
    ("rule", "total", "words"),
    [
        (f"of: [star], where: sheet, {EACH}", 6, "1 for each star on your sheet"),
        (f"of: [any_object], where: quadrant, {EACH}", 6, "1 for each other object in its quadrant"),
        (
            f"of: [star, pulsar], where: other_quadrants, {EACH}",
            6,
            "1 for each star or pulsar outside its quadrant",
        ),
        (
            f"of: [star], where: neighbour_quadrant, {EACH}",
            2,
            "1 for each star your left neighbour has there",
        ),
        (f"of: [star], where: neighbour_sheet, {EACH}", 6, "1 for each star your left neighbour has"),
        (
            f"of: [any_blue_or_red], counts: kinds, where: sheet, {EACH}",
            6,
            "1 for each kind of blue or red object on your sheet",
        ),
        (
            f"of: [star], counts: quadrants, where: sheet, {EACH}",
            4,
            "1 for each quadrant with stars on your sheet",
        ),
        ("of: [star], where: sheet, table: [[2, 5]], repeats: yes", 10, "5 for every 2 stars on your sheet"),
        (
            "of: [star], where: sheet, table: [[0, 1], [3, 4], [5, 9]]",
            8,
            "1, 4, 9 for 0, 3, 5 or more stars on your sheet",
        ),
        (
            "of: [nebula], scores: together, where: quadrant, table: [[1, 2], [2, 9]]",
            9,
            "2, 9 for 1, 2 or more nebulae in its quadrant, once for each quadrant",
        ),
    ],
)
def test_what_is_counted_where_and_a_table(rule, total, words):
    rules = nebula(f"kind: count, {rule}")
    assert points(rules, "nebulae", MINE, THEIRS) == total
    assert wording.scoring(rules, rules.objects["nebula"]) == words


def test_alone_the_neighbour_is_the_fixed_rival():
    rules = nebula(f"kind: count, of: [star, pulsar], where: neighbour_sheet, {EACH}")
    assert points(rules, "nebulae", "nebula 1") == 4 + 3


@pytest.mark.parametrize(
    ("mine", "rivals", "prize"),
    [(3, (3, 1), 5), (1, (3, 3), 2), (2, (3, 2), 2), (1, (3, 2), 0), (0, (1, 0), 0)],
)
def test_second_place_in_a_majority(mine, rivals, prize):
    rules = house("objects: {pulsar: {scoring: {points: 0, bonus: 5, second: 2}}}")
    assert points(rules, "pulsars", *("pulsar 1," * count for count in (mine, *rivals))) == prize


@given(
    st.lists(st.tuples(st.sampled_from(["nebula", "comet"]), st.integers(1, 4)), max_size=7),
    st.lists(st.sampled_from(["nebula", "comet"]), min_size=1, max_size=2),
    st.sampled_from(["anywhere", "one_quadrant", "different_quadrants"]),
)
def test_sets_are_as_many_as_a_search_finds(objects, partners, where):
    members = sorted(["nebula", *partners])
    spread = {"anywhere": range(5), "one_quadrant": [1], "different_quadrants": [len(members)]}[where]

    def most(left):
        fits = (
            some
            for some in itertools.combinations(left, len(members))
            if sorted(objects[n][0] for n in some) == members and len({objects[n][1] for n in some}) in spread
        )
        return max((1 + most(left - set(some)) for some in fits), default=0)

    drawn = sheet(",".join(f"{kind} {quadrant}" for kind, quadrant in objects))
    made = counting.sets(RULES, drawn, "nebula", Sets(0, 1, tuple(partners), where))[0]
    assert made == most(set(range(len(objects))))


def test_wormholes_pay_in_pairs_across_quadrants():
    rule = RULES.objects["wormhole"].scoring
    assert points(RULES, "wormholes", "wormhole 1, wormhole 1") == 2 * rule.points
    assert points(RULES, "wormholes", "wormhole 1, wormhole 1, wormhole 4") == 3 * rule.points + rule.bonus


def test_a_supernova_dims_with_each_later_neighbour_but_not_with_planets():
    state = drawn(universe(rules=RULES), "supernova", (19, 19))
    alone, state = state.score(0).points["supernovae"], drawn(state, "star", (50, 50))
    assert state.score(0).points["supernovae"] < alone
    assert orbited(state, (50, 50), 12).score(0).points["supernovae"] == state.score(0).points["supernovae"]


def test_a_binary_star_is_a_star_that_gains_by_its_planets():
    state = drawn(drawn(universe(rules=RULES), "binary_star", (30, 30)), "star", (90, 90))
    bare = state.score(0).points["binary_stars"]
    assert orbited(state, (90, 90), 12).score(0).points["binary_stars"] == bare
    assert orbited(state, (30, 30), 17).score(0).points["binary_stars"] == bare + 1
    assert points(RULES, "nebulae", "nebula 1, binary_star 1") == points(RULES, "nebulae", "nebula 1, star 1")


def test_a_station_needs_a_living_world_of_its_own():
    rule, stations = RULES.objects["space_station"].scoring, "space_station 1, space_station 2"
    assert points(RULES, "space_stations", f"{stations}, living_world 4") == 2 * rule.points + rule.bonus


def test_a_saucer_counts_what_is_near_as_it_is_drawn():
    rule = RULES.objects["flying_saucer"].scoring
    state = drawn(drawn(universe(rules=RULES), "star", (8, 33)), "star", (100, 100))
    state = drawn(drawn(state, "flying_saucer", (30, 30)), "star", (52, 28))
    assert state.score(0).points["flying_saucers"] == rule.paid(1) > rule.paid(0)
    assert wording.question(RULES, RULES.objects["flying_saucer"]).most == rule.table[-1][0]


def objectives(state):
    return [state.score(seat).points["objectives"] for seat in state.seats]


def test_a_and_b_and_none_of():
    rules = card(
        "goal: total, of: [star], also: [{goal: total, of: [nebula]}, {goal: none, of: [pulsar, comet]}]"
    )
    assert wording.goal(rules, rules.objectives["ours"]) == "1 star, 1 nebula and no pulsars or comets"
    star = drawn(universe(1, ["ours"], rules), "star", (10, 10))
    assert objectives(star) == [0] and objectives(drawn(star, "nebula", (90, 90))) == [7]
    assert objectives(drawn(drawn(star, "pulsar", (90, 30)), "nebula", (90, 90))) == [0]


def test_none_of_by_itself_waits_for_the_end():
    state = drawn(
        universe(2, ["ours", "dark_sky"], card("goal: none, of: [pulsar]"), rounds=2), "star", (9, 9)
    )
    assert objectives(state) == [0, 0] and not state.over
    assert objectives(drawn(state, "pulsar", (90, 90), seat=1)) == [7, 0]


LATER = "goal: total, of: [star], later: 3"


def test_those_who_come_later_get_the_smaller_prize_once():
    state = drawn(universe(3, ["ours", "dark_sky", "orrery"], card(LATER)), "star", (9, 9))
    after = drawn(state, "star", (9, 9), seat=1)
    assert objectives(after) == [7, 3, 0] and "ours" not in after.face_up
    assert state.worth(1, after.sheets[1].objects[0]) == 2 + 3
    assert objectives(drawn(drawn(after, "star", (40, 40), seat=1), "star", (40, 40))) == [7, 3, 0]


def test_paper_seats_come_later_too_and_a_correction_reorders_them():
    players = (Player("Red", paper=True), Player("Blue", paper=True))
    state = universe(players, ["ours", "dark_sky"], card(LATER), taps=True, rounds=3)
    state = played(state, ANY_ROLL, Took(0, "star"), Pass(1), ANY_ROLL, Pass(0), OnPaper(1, ("ours",)))
    assert objectives(state) == [7, 3]
    state = state.play(Amend(0, 1))
    assert objectives(state) == [0, 7]
    assert objectives(all_pass(state.play(ANY_ROLL)).play(Tally(1))) == [0, 7]


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        (f"kind: count, of: [any_planets], where: sheet, {EACH}", "Did you mean 'any_planet'"),
        (f"kind: count, of: [star], where: trail, {EACH}", "needs 'form: comet'"),
        ("kind: count, of: [star], where: sheet, table: [[2, 1], [1, 2]]", "higher than the one before"),
        (
            "kind: sets, points: 1, bonus: 2, partners: [star, star, star, star], where: different_quadrants",
            "four",
        ),
    ],
)
def test_a_mistake_names_its_line(text, problem):
    with pytest.raises(BadFile, match=f"line 3: objects.nebula.scoring.*{problem}"):
        nebula(text)


EVERY_FORM = """
objects:
  nebula: {scoring: {kind: count, of: [any_object], counts: kinds, where: near, table: [[1, 4], [2, 7]]}}
  comet: {scoring: {kind: count, of: [star], where: trail, table: [[1, 3]], repeats: yes}}
  pulsar: {scoring: {second: 3}}
  black_hole: {scoring: {kind: sets, points: 2, bonus: 6, partners: [star, comet], where: one_quadrant}}
  spiral_galaxy: {scoring: {kind: count, of: [spiral_galaxy], scores: together, where: sheet, table: [[1, 4], [2, 11]]}}
objectives:
  pure: {name: Pure, dealt: always, goal: none, of: [asteroid_belt], points: 40}
  both: {name: Both, dealt: always, goal: total, of: [star], count: 2, also: [{goal: total, of: [any_planet], count: 2}], points: 30, later: 20}
"""  # noqa: E501


def test_the_hard_bot_plays_for_every_form():
    players = [Player(level, level) for level in ("hard", "hard", "medium")]
    game = table("universe", players, rules=house(EVERY_FORM), rounds=8, fixed_length=True)
    matches.play_out(game)
    pure, both = game.state.achieved["pure"], game.state.achieved["both"]
    assert {0, 1} <= set(pure.seats) and {0, 1} <= {*both.seats, *both.later}


def test_the_bots_draw_every_new_object():
    new = tuple(name for name in RULES.objects if name not in RULES.in_play)
    rules = replace(RULES, dice=replace(RULES.dice, blue=(*new, new[0]), red=(new[-1], *new)))
    game = table("universe", [Player(level, level) for level in ("hard", "easy")], rules=rules, rounds=14)
    matches.play_out(game)
    sketched = {p.kind for sheet in game.state.sheets for p in sheet.objects}
    assert set(new) <= sketched
    assert not any(game.game.hint(move, after) for move, after in zip(game.moves, game.states[1:]))
