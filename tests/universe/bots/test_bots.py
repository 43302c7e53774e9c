import random

import pytest

from cosmos_gui.core.game import LEVELS
from cosmos_gui.table import rulebook
from cosmos_gui.universe.bots import levels, temperaments, thrifty
from cosmos_gui.universe.engine import wording
from cosmos_gui.universe.engine.hints import unlike_key
from cosmos_gui.universe.engine.moves import Draw, Pass, Roll, Stamp
from cosmos_gui.universe.engine.sheet import Offer
from cosmos_gui.universe.space import free_space
from cosmos_gui.universe.space.candidates import CandidateSearch
from tests.tools.play import UNIVERSE, bot_game, drawn, house_rules, loop, offered, universe, verdict


@pytest.fixture(scope="module")
def game():
    return bot_game("universe", LEVELS, rounds=14, fixed_length=True, vote=True)


def test_bots_of_every_level_fill_their_sheets_to_the_end(game):
    assert game.state.over
    assert all(len(sheet.objects) >= 13 for sheet in game.state.sheets)
    assert game.state.score(0).total < game.state.score(2).total


def test_bots_sketch_by_hand_and_earn_no_hint(game):
    draws = [move for move in game.moves if isinstance(move, Draw)]
    assert sum(bool(move.strokes) for move in draws) > len(draws) / 2
    assert [p.kind for sheet in game.state.sheets for p in sheet.objects if unlike_key(game.rules, p)] == []


@pytest.mark.parametrize("level", ["medium", "hard"])
def test_a_bot_completes_an_objective_when_it_can(level):
    state = universe()
    for x in (10, 25, 40):
        state = drawn(state, "star", (x, 10))
    advice = levels.advise(state.play(Roll(1, 1, (3, 2), (6, 3))), 0, level, random.Random(1))
    assert advice.choice.option == "star"
    assert ("10 points" in advice.reason) == (level == "hard")


def crowded():
    rows = [(x, y) for row, y in enumerate(range(3, 68, 8)) for x in ((3, 67), (67, 3))[row % 2]]
    return drawn(universe(), "asteroid_belt", path=rows)


@pytest.mark.parametrize("level", LEVELS)
def test_a_bot_passes_when_nothing_has_room(level):
    state = crowded().play(Roll(1, 1, (3, 1), (6, 1)))
    assert levels.advise(state, 0, level, random.Random(1)).choice == Pass(0)
    assert all(
        free_space.shaded(UNIVERSE, state.sheets[0], offer).is_empty for offer in state.offers.values()
    )


@pytest.mark.parametrize("kind", ["star", "pulsar", "nebula"])
def test_the_referee_accepts_a_stamp_wherever_it_is_said_to_fit(kind):
    state = drawn(drawn(universe(), "star", (15, 15)), "rocky_planet", (25, 15), path=loop((15, 15), 10))
    free = free_space.places(UNIVERSE, state.sheets[0], Offer("blue", kind, 1), 1)
    corners = free.exterior.coords
    assert {verdict(state, kind, at, turn=50 * n) for n, at in enumerate(corners)} == {None}


def test_the_ring_on_offer_is_accepted_for_orbit_after_orbit():
    state = drawn(universe(), "star", (35, 35))
    for at in ((45, 35), (35, 52), (12, 35)):
        rolled, option = offered(state, "rocky_planet")
        state = rolled.play(
            Draw(0, option, stamp=Stamp(at), path=free_space.ring_through(UNIVERSE, state.sheets[0], at))
        )
    assert [placed.orbit for placed in state.sheets[0].objects] == [0, 1, 2, 3]


def test_the_key_and_the_cards_state_the_numbers_in_force():
    for kind in UNIVERSE.objects.values():
        assert f"{kind.span:g} mm" in wording.about_kind(UNIVERSE, kind)
    for objective in UNIVERSE.objectives.values():
        assert str(objective.count) in wording.about_objective(UNIVERSE, objective)


def test_neighbouring_hard_bots_differ_in_temperament_and_keep_it(game):
    tastes = {tuple(temperaments.of_seat(state, seat) for seat in range(3)) for state in game.states[1:]}
    assert len(tastes) == 1 and set(*tastes) == set(temperaments.TEMPERAMENTS)


def test_a_careless_bot_takes_the_hard_bots_card_and_puts_it_elsewhere(game):
    states = [state for state in game.states if state.phase == "draw" and state.waiting == (2,)][:8]
    careful = [levels.advise(state, 2, "hard", random.Random(1)).choice for state in states]
    careless = [levels.advise_carelessly(state, 2, random.Random(1)).choice for state in states]
    assert [move.option for move in careful] == [move.option for move in careless]
    assert all(first != second for first, second in zip(careful, careless))


def test_a_thrifty_bot_finds_room_where_the_hard_one_sees_none():
    rules = rulebook.standard("universe")
    state = drawn(universe(rules=rules), "asteroid_belt", path=[(4.5, 38.5), (55.5, 38.5)]).play(
        Roll(1, 1, (3, 1), (3, 1))
    )
    search = CandidateSearch(rules, state.sheets[0], random.Random(1), 16, snug=True)
    moves = thrifty.drawings(search, 0, state.offers["blue"]).values()
    assert moves and all(state.check(move) is None for move in moves)
    assert not free_space.has_room(rules, state.sheets[0], state.offers["blue"])
    assert state.check(levels.advise_thriftily(state, 0, random.Random(1)).choice) is None


@pytest.mark.parametrize(
    "change",
    [
        "sheet: {size: 84, pen: 2}",
        "sheet: {size: 200}\ncurves: {ring_clearance: 20, ring_oval: 0.95, ring_wobble: 0.01}",
        "curves: {round_rings: no, ring_clearance: 0, trail_bow: 0.01, trail_wobble: 0.01}",
        "paths: {belt_width: 20, end_zone: 1, trail_start: 1, trail_length: 60}",
        "paths: {belt_width: 1, end_zone: 40}\nobjects: {asteroid_belt: {span: 3}, comet: {span: 30}}",
        "objects: {nebula: {scoring: {kind: near, points: 3, bonus: 1, of: comet, within: 9, most: 6}}}",
    ],
)
def test_bots_play_on_under_odd_house_rules(tmp_path, change):
    dice = "dice: {blue: [comet, comet, comet, nebula, asteroid_belt, asteroid_belt]}"
    rules = house_rules(tmp_path, f"game: universe\nedition: 2\n{dice}\n{change}")
    state = bot_game("universe", ("hard", "easy"), rules=rules, rounds=7, fixed_length=True).state
    assert all(len(sheet.objects) >= 6 for sheet in state.sheets)


def test_bots_play_classic_too():
    state = bot_game("universe", ("hard", "medium"), rules=UNIVERSE, rounds=10, fixed_length=True).state
    assert [len(sheet.objects) for sheet in state.sheets] == [11, 11]
