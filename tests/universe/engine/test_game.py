import pytest
from msgspec.structs import replace

from cosmos_gui.core.game import Player, winners
from cosmos_gui.universe.engine import paper_tally
from cosmos_gui.universe.engine.game import Universe, dealt
from cosmos_gui.universe.engine.moves import (
    Deal,
    Doodle,
    Draw,
    LastRound,
    OnPaper,
    Pass,
    Roll,
    Stamp,
    Tally,
    Vote,
)
from tests.tools.play import (
    ANY_ROLL,
    FIXED,
    UNIVERSE,
    all_pass,
    drawn,
    people,
    played,
    reason,
    universe,
)

START = Universe.start(UNIVERSE, people(2))
DEAL = Deal((*FIXED, "dark_sky", "cloud_bank"))
OPENING = START.play(DEAL)


def star(seat, x=10, y=10):
    return Draw(seat, "star", stamp=Stamp((x, y)))


def three_stars_each(state):
    for x in (10, 25, 40):
        state = played(state, ANY_ROLL, *(star(seat, x) for seat in state.seats))
    return state


def after_last_round(players, **deal):
    return all_pass(universe(players, rounds=1, **deal).play(ANY_ROLL))


@pytest.mark.parametrize(
    "deal",
    [
        Deal((*FIXED, "dark_sky")),
        Deal((*FIXED, "dark_sky", "dark_sky")),
        Deal((*FIXED, "dark_sky", "cloud_bank", "expanse")),
        Deal((*FIXED, "dark_sky", "moonshot")),
        Deal(("expanse", "dark_sky", "cloud_bank", "local_group")),
        replace(DEAL, rounds=0),
        replace(DEAL, rounds=31),
    ],
)
def test_a_bad_deal_is_refused(deal):
    assert reason(START, deal) == "bad_deal"


@pytest.mark.parametrize("players", range(1, 7))
def test_the_apps_deal_is_legal_and_has_one_objective_for_each_player(players):
    deal = dealt(UNIVERSE, players, 99)
    assert len(deal.objectives) == players + 2
    assert reason(Universe.start(UNIVERSE, people(players)), deal) is None
    assert len(dealt(UNIVERSE, players, 99, extra=2).objectives) == players + 4


@pytest.mark.parametrize(
    ("state", "move", "expected"),
    [
        (START, ANY_ROLL, "out_of_turn"),
        (START, Pass(0), "out_of_turn"),
        (OPENING, DEAL, "out_of_turn"),
        (OPENING, Vote(0, 1), "out_of_turn"),
        (OPENING, Pass(2), "not_available"),
        (OPENING, Pass(-1), "not_available"),
        (OPENING, replace(star(0), option="blue"), "out_of_turn"),
        (OPENING, replace(star(0), option="green"), "not_available"),
        (OPENING, star(1, 100, 100), None),
        (OPENING, star(1, 70, 100), "outside_quadrant"),
        (OPENING.play(Pass(1)), star(1), "out_of_turn"),
        (OPENING.play(Pass(1)), ANY_ROLL, "out_of_turn"),
        (all_pass(OPENING), Pass(0), "out_of_turn"),
        (all_pass(OPENING), Roll(4, 6, (6, 4), (6, 4)), None),
        (all_pass(OPENING), Roll(5, 1, (1, 1), (1, 1)), "bad_roll"),
        (all_pass(OPENING), Roll(1, 0, (1, 1), (1, 1)), "bad_roll"),
        (all_pass(OPENING), Roll(1, 1, (1, 5), (1, 1)), "bad_roll"),
        (all_pass(OPENING), Roll(1, 1, (1, 1), (7, 1)), "bad_roll"),
        (all_pass(OPENING).play(ANY_ROLL), ANY_ROLL, "out_of_turn"),
        (after_last_round(2), ANY_ROLL, "game_over"),
        (after_last_round(2), Vote(0, 1), "game_over"),
    ],
)
def test_a_move_is_taken_only_in_its_turn(state, move, expected):
    assert reason(state, move) == expected


def test_a_roll_gives_four_options():
    offers = universe().play(Roll(2, 5, (3, 4), (6, 1))).offers
    assert [(offer.kind, offer.quadrant) for offer in offers.values()] == [
        ("star", 2),
        ("ice_planet", None),
        ("nebula", 4),
        ("spiral_galaxy", 1),
    ]


def test_the_dice_go_round_the_table_until_round_thirty():
    state, rollers = universe(4), []
    while not state.over:
        rollers.append(state.roller)
        state = all_pass(state.play(ANY_ROLL))
    assert rollers == ([0, 1, 2, 3] * 8)[:30]
    assert winners(state) == [0, 1, 2, 3]


def test_an_objective_goes_to_all_who_meet_it_in_one_round_and_to_nobody_later():
    state = played(three_stars_each(universe(3)), ANY_ROLL, star(2, 55), star(0, 55))
    assert state.score(2).points["objectives"] == 0
    state = played(state, Pass(1), ANY_ROLL, star(1, 55), star(0, 10, 30), Pass(2))
    assert [state.score(seat).points["objectives"] for seat in state.seats] == [8, 0, 8]
    assert "stellar_nursery" not in state.face_up


@pytest.mark.parametrize(
    ("cards", "fixed_length", "over"),
    [(["dark_sky"], False, True), (["dark_sky", "cloud_bank"], False, False), (["dark_sky"], True, False)],
)
def test_the_game_ends_with_two_objectives_face_up(cards, fixed_length, over):
    state = played(three_stars_each(universe(1, cards, fixed_length=fixed_length)), ANY_ROLL, star(0, 55))
    assert (state.over, winners(state)) == (over, [0] * over)


def test_the_table_can_agree_on_an_earlier_last_round():
    drawing = universe(2).play(ANY_ROLL)
    assert not drawing.play(LastRound(1)).over
    assert all_pass(drawing.play(LastRound(1))).over
    assert all_pass(drawing).play(LastRound(1)).over
    assert not all_pass(drawing).play(LastRound(2)).over
    assert {reason(drawing, LastRound(number)) for number in (0, 31)} == {"out_of_turn"}


@pytest.mark.parametrize(
    ("choices", "expected"),
    [
        ((1, 0, 1), [0, 10, 0]),
        ((1, 2, 0), [10, 10, 10]),
        ((None, 2, None), [0, 0, 10]),
        ((None,) * 3, [0] * 3),
    ],
)
def test_everyone_tied_for_the_most_votes_gains_ten(choices, expected):
    state = played(after_last_round(3, vote=True), Vote(2, choices[2]), Vote(0, choices[0]))
    assert (winners(state), [state.score(seat).total for seat in state.seats]) == ([], [0, 0, 0])
    state = state.play(Vote(1, choices[1]))
    assert state.over
    assert [state.score(seat).points["vote"] for seat in state.seats] == expected


@pytest.mark.parametrize(
    ("move", "expected"),
    [
        (Vote(1, 1), "not_available"),
        (Vote(1, 2), "not_available"),
        (Vote(1, -1), "not_available"),
        (Vote(2, 0), "not_available"),
        (Vote(0, None), "out_of_turn"),
        (Pass(1), "out_of_turn"),
        (ANY_ROLL, "out_of_turn"),
    ],
)
def test_the_vote_takes_only_one_proper_vote_from_each(move, expected):
    assert reason(after_last_round(2, vote=True).play(Vote(0, 1)), move) == expected


def test_decoration_changes_no_verdict_or_score():
    plain = OPENING.play(star(0))
    fancy = OPENING.play(replace(star(0), ink="#ff0000", doodles=(Doodle(((0, 0), (140, 140))),)))
    assert fancy.score(0).points == plain.score(0).points
    assert reason(all_pass(fancy).play(ANY_ROLL), star(0, 35, 35)) is None


MIXED = (Player("Red"), Player("Blue", paper=True))


def test_a_paper_seat_ticks_objectives_and_draws_nothing():
    state = universe(MIXED).play(ANY_ROLL)
    assert reason(state, star(1)) == reason(state, OnPaper(0)) == "not_available"
    assert reason(state, OnPaper(1, ("dark_sky",))) == "not_available"
    state = state.play(OnPaper(1, ("expanse",)))
    assert state.play(Pass(0)).score(1).points["objectives"] == 8


def test_a_paper_sheets_form_scores_it_and_its_neighbour():
    state = drawn(drawn(universe(MIXED, rounds=3), "black_hole", (105, 35)), "pulsar", (35, 35))
    state = drawn(state, "star", (10, 10))
    assert (state.phase, state.waiting, winners(state)) == ("tally", (1,), [])
    counts = {"star": (1, 3, 0, 0), "black_hole": (1, 0, 0, 1), "pulsar": (2,), "spiral_galaxy": (3,)}
    assert {name: len(boxes) for name, boxes in counts.items()} == paper_tally.layout(UNIVERSE, 1).boxes
    state = state.play(Tally(1, counts, {"planets": 9}))
    assert [{name: n for name, n in state.score(seat).points.items() if n} for seat in (0, 1)] == [
        {"stars": 2, "black_holes": 5, "pulsars": 2},
        {"stars": 8, "planets": 9, "black_holes": 5, "pulsars": 10, "galaxies": 12},
    ]
    assert winners(state) == [1]


@pytest.mark.parametrize(
    "form", [Tally(1, {"star": (4,)}), Tally(1, {"moon": (1,)}), Tally(1, {}, {"stars": 4})]
)
def test_the_form_takes_only_its_own_lines(form):
    assert reason(after_last_round(MIXED), form) == "not_available"
