"""Paper seats tap their cards, and the app does the arithmetic."""

import random

import pytest
from msgspec.structs import replace

from cosmos_gui.core.game import Player
from cosmos_gui.host.game.requests import Hold, PlayRequest, TakeBack, Undo
from cosmos_gui.present.universe.paper.cards import cards
from cosmos_gui.present.universe.paper.ledger import ledger
from cosmos_gui.table import record, rulebook
from cosmos_gui.table.table import Table
from cosmos_gui.universe.engine import scoring
from cosmos_gui.universe.engine.game import Universe
from cosmos_gui.universe.engine.moves import Amend, Deal, Draw, LastRound, OnPaper, Pass, Roll, Tally, Took
from cosmos_gui.universe.engine.rules import Counted, Majority, Objective, Sets
from cosmos_gui.universe.paper import end_form
from tests.tools import play
from tests.tools.hosting import Hosted
from tests.tools.play import FIXED, UNIVERSE, played, reason

PENCILS = tuple(replace(player, paper=True) for player in play.people(4))
STAR_IN_1 = Roll(1, 5, (1, 1), (4, 1))  # Also an ice planet, a comet and a black hole.


def opened(*moves, objectives=("dark_sky", "cloud_bank", "local_group")):
    deal = Deal((*FIXED, *objectives), taps=True)
    return played(Universe.start(UNIVERSE, PENCILS[:2]), deal, Took(0, "star", 1), Took(1, "star", 2), *moves)


def tap(seat, option, answer=0):
    return Took(seat, option, answer) if option else Pass(seat)


def rounds(*taps):
    """Each is what Red and Blue tap after the same roll."""
    return [move for red, blue in taps for move in (STAR_IN_1, tap(0, *red), tap(1, *blue))]


STAR, PASS, HOLE = ("star",), ("",), ("red",)


def test_cards_and_answers_make_the_score():
    state = opened(*rounds((("planet", 0), STAR), (("planet", 0), STAR), (("blue", 3), PASS), (HOLE, PASS)))
    # Ice planets score 2 and 4, the comet 1 + 3, and the black hole 2 + Blue's two stars in quadrant 1.
    assert {name: points for name, points in state.score(0).points.items() if points} == {
        "stars": 2,
        "planets": 6,
        "comets": 4,
        "black_holes": 4,
    }
    assert [entry.text for entry in ledger(state, 0).rounds][::3] == [
        "Star in quadrant 1",
        "Comet in quadrant 1, crossing 3",
    ]


def test_objectives_are_won_unasked_and_no_form_follows():
    state = opened(*rounds(*[(STAR, HOLE)] * 3), LastRound(3))
    assert {name: first.seats for name, first in state.achieved.items()} == {
        "stellar_nursery": (0,),
        "dark_sky": (1,),
    }
    assert state.over


def composing():
    """Every way of composing that no standard object uses."""
    rules = rulebook.standard("universe")
    table = ((0, 1), (1, 3), (3, 8))
    ways = {
        "nebula": Counted(("any_planet",), "other_quadrants", table, "kinds"),
        "black_hole": Counted(("comet", "star"), "neighbour_sheet", table, "quadrants"),
        "pulsar": Majority(2, 6, 3),
        "spiral_galaxy": Sets(2, 5, ("star", "asteroid_belt"), "one_quadrant"),
        "comet": Counted(("star", "nebula"), "trail", table),
        "star": Counted(("star",), "quadrant", table, scores="together"),
    }
    objects = {
        name: replace(kind, scoring=ways.get(name, kind.scoring)) for name, kind in rules.objects.items()
    }
    bare = Objective(name="Bare", goal="none", of=("ice_planet",), points=4, dealt="always")
    easy = Objective(
        name="Easy", goal="total", of=("any_object",), count=3, points=5, later=2, dealt="always"
    )
    return replace(rules, objects=objects, objectives=rules.objectives | {"bare": bare, "easy": easy})


def with_key(*names):
    rules = rulebook.standard("universe")
    faces = ("comet", "asteroid_belt", *names)
    return replace(rules, dice=replace(rules.dice, blue=faces, red=faces))


RULES = {
    "first edition": lambda: rulebook.edition("universe", 1),
    "second edition": lambda: rulebook.edition("universe", 2),
    "new objects": lambda: with_key("wormhole", "supernova", "space_station", "flying_saucer"),
    "binary stars": lambda: with_key("binary_star", "binary_star", "black_hole", "nebula"),
    "composing": composing,
}


@pytest.fixture(scope="module", params=RULES)
def drawn(request):
    return play.bot_game("universe", ["easy"] * 3, rules=RULES[request.param](), rounds=12)


def test_the_form_of_what_bots_drew_gives_their_scores(drawn):
    end, state = drawn.state, Universe.start(drawn.rules, PENCILS[:3])
    for move, before in zip(drawn.moves, drawn.states):
        if isinstance(move, Draw | Pass):
            won = {
                name: dict.fromkeys(done.seats, done.round) | done.later
                for name, done in end.achieved.items()
            }
            ticks = [
                name
                for name in state.on_offer(move.player)
                if won.get(name, {}).get(move.player) == before.round
            ]
            move = OnPaper(move.player, tuple(ticks))
        state = state.play(move)
    state = played(state, *(end_form.from_sheet(end, seat) for seat in end.seats))
    assert [state.score(seat).points for seat in state.seats] == [end.score(s).points for s in end.seats]


def test_tapping_what_bots_drew_gives_their_scores(drawn):
    end, state = drawn.state, Universe.start(drawn.rules, PENCILS[:3])
    for move in drawn.moves:
        if isinstance(move, Draw):
            sheet = end.sheets[move.player]
            placed = next(p for p in sheet.objects if p.round == state.round)
            card = next(c for c in cards(state, move.player).cards if c.option == move.option)
            values = [answer.command.answer for answer in card.answers]
            seen = min(scoring._found(end.rules, sheet, placed)[0], max(values))
            answer = placed.star.round if placed.star else seen if state.round else placed.quadrant
            assert answer in values
            move = Took(move.player, move.option, int(answer))
        state = state.play(replace(move, taps=True) if isinstance(move, Deal) else move)
    assert [state.score(seat).points for seat in state.seats] == [end.score(s).points for s in end.seats]


def any_tap(chance, state, seat, round=None):
    card = chance.choice([card for card in cards(state, seat, round).cards if card.answers])
    return card.option, chance.choice(card.answers).command.answer


def tapped_out(deal):
    table, chance = Hosted(play.table("universe", PENCILS, deal)), random.Random(deal)
    while table.scheduler.settle() or not table.table.state.over:
        seat = chance.choice(table.view().state.waiting)
        table.play(seat, Took(seat, *any_tap(chance, table.view(seat).state, seat)))
    return table.table


def test_a_round_of_four_takes_about_six_taps():
    tapped = rounds_played = 0
    for table in map(tapped_out, range(4)):
        rounds_played += table.state.round + 1
        for state, move in zip(table.states, table.moves):
            if isinstance(move, Took):
                card = next(c for c in cards(state, move.player).cards if c.option == move.option)
                tapped += 1 + (len(card.answers) > 1 and state.round > 0)
    assert 4.5 < tapped / rounds_played <= 6


@pytest.mark.parametrize("deal", range(3))
def test_a_slip_and_its_correction_leave_no_trace(deal):
    table, chance, slips = tapped_out(deal), random.Random(deal), 0
    state = table.state
    for seat in state.seats:
        for entry in ledger(state, seat).rounds:
            slip = Amend(seat, entry.round, *any_tap(chance, state, seat, entry.round))
            if state.check(slip) is None:
                slips += state.play(slip).score(seat).points != state.score(seat).points
                right = next(
                    m for m, s in zip(table.moves, table.states) if (m.seat, s.round) == (seat, entry.round)
                )
                mended = played(state, slip, Amend(seat, entry.round, right.option, right.answer))
                assert mended.achieved == state.achieved
                assert all(mended.score(s).points == state.score(s).points for s in state.seats)
    assert slips > 10


def test_a_correction_moves_objectives_and_neighbours_scores():
    state = opened(*rounds((STAR, HOLE), (PASS, STAR), (STAR, STAR), (PASS, STAR), (PASS, STAR)))
    assert state.achieved["stellar_nursery"].seats == (1,)
    mended = state.play(Amend(0, 2, "star"))
    assert (mended.achieved["stellar_nursery"].round, mended.achieved["stellar_nursery"].seats) == (3, (0,))
    assert mended.score(1).points["black_holes"] == state.score(1).points["black_holes"] + 1


def test_a_correction_can_end_the_game():
    state = opened(*rounds((STAR, HOLE), (STAR, HOLE), (STAR, PASS)), objectives=("dark_sky", "cloud_bank"))
    assert not state.over and state.play(Amend(1, 3, "red")).over


def test_what_cannot_be_is_refused():
    state = opened(*rounds((("planet", 0), PASS)), STAR_IN_1)
    assert "round 1 would have no star" in state.check(Amend(0, 0)).message
    assert reason(state, Amend(0, 2, "star")) == reason(state, Amend(0, 0, "red")) == "out_of_turn"
    for move in (Took(0, "planet", 1), Took(0, "blue", 5), Took(0, "red", 1), Took(0, "x"), Amend(7, 0)):
        assert reason(state, move) == "not_available"
    assert reason(state, Amend(0, 0, "star", 5)) == "not_available"


def test_a_released_paper_game_takes_no_cards_and_ends_with_the_form():
    state = played(Universe.start(UNIVERSE, PENCILS[:1]), Deal((*FIXED, "dark_sky"), rounds=1))
    assert reason(state, Took(0, "star", 1)) == "not_available"
    assert played(state, Pass(0), STAR_IN_1, Pass(0)).phase == "tally"


def test_a_claim_on_the_form_outlasts_a_rivals_slip():
    moves = [*rounds((STAR, PASS), (STAR, PASS), (PASS, PASS)), STAR_IN_1, Pass(0)]
    state = opened(*moves, OnPaper(1, ("stellar_nursery",)))
    slipped = state.play(Amend(0, 3, "star"))
    assert slipped.achieved["stellar_nursery"].seats == (0,)
    assert slipped.play(Amend(0, 3)).achieved == state.achieved


def test_a_card_is_secret_until_the_reveal_and_can_be_taken_back():
    table = Hosted(play.table("universe", (PENCILS[0], Player("Blue"))))
    table.play(0, Took(0, "star", 3))
    assert not table.view(1).state.sheets[0].objects and not table.view().state.sheets[0].objects
    assert table.ask(1, PlayRequest, Amend(0, 0)) == "not_yours"
    assert table.ask(0, TakeBack) is None and not table.view(0).state.sheets[0].objects


def test_cards_and_corrections_are_saved(tmp_path):
    table = tapped_out(1)
    table.play(Amend(2, table.state.round))
    (tmp_path / "game.cosmos").write_bytes(record.encode(table.record))
    again = Table(record.read(tmp_path / "game.cosmos"))
    assert again.moves == table.moves and again.state.score(2).points == table.state.score(2).points


def test_the_form_starts_from_the_cards_tapped_and_keeps_its_numbers():
    table = Hosted(play.table("universe", PENCILS[:1], rounds=1)).play(0, Took(0, "star", 3))
    table.scheduler.settle()
    form = table.play(0, OnPaper(0)).view(0).turn
    assert form.move.counts["star"] == (0, 0, 1, 0)
    form = form.with_number(False, "comets", 0, 7).with_number(True, "no such", 0, 1)
    table.ask(0, Hold, form.held)
    assert table.view(0).turn.move == form.move
    assert table.play(0, form.move).view().state.score(0).points["comets"] == 7
    table.ask(None, Undo)
    assert isinstance(table.view(0).turn.move, Tally) and table.view(0).turn.move == form.move
