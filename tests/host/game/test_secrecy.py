import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from cosmos_gui.core.game import Player
from cosmos_gui.host.game import wire
from cosmos_gui.host.game.requests import Hold, Peek, PlayRequest, Seat, TakeBack
from cosmos_gui.table.table import Table
from cosmos_gui.universe.engine.moves import Pass, Vote
from tests.host.game.test_requests import WITH_A_BOT, star
from tests.tools.hosting import Hosted
from tests.tools.play import bot_game, people, table


@settings(max_examples=8)
@given(st.integers(0, 10**6), st.integers(0, 4), st.booleans(), st.booleans())
def test_nothing_that_a_seat_gets_before_it_has_drawn_depends_on_this_rounds_drawings(
    deal, rounds, open_table, vote
):
    whole = bot_game("universe", ["easy"] * 4, deal, rounds=max(rounds, 1))
    start = next(n for n, state in enumerate(whole.states) if state.round == rounds and state.waiting)
    moves = (replace(whole.moves[0], vote=vote), *whole.moves[1:start])
    past = replace(
        whole.record, players=people(4), moves=moves, table=replace(whole.setup, open_table=open_table)
    )
    own = Table(past).thinker(0, "easy")().choice

    def received(chance):
        game, got, drawings = Hosted(Table(past)), [], []
        game.host.listeners.append(lambda: got.extend(wire.encode(game.view(seat)) for seat in (0, None)))
        for rival in (1, 2):
            view = game.view(rival).state
            drawn = chance and game.table.game.advise(view, rival, "medium", chance).choice
            drawings.append(drawn or Pass(rival))
            game.ask(rival, Hold, repr(drawings[-1]))
            game.play(rival, drawings[-1])
        game.ask(1, Peek)
        for request in ((Peek,), (PlayRequest, star(0, -50)), (PlayRequest, own), (TakeBack,)):
            got.append(wire.encode(game.host.handle(Seat(0), game.request(0, *request))))
        got += [wire.encode([step.state for step in game.view(seat).steps]) for seat in (0, None)]
        return got, drawings

    (quiet, passes), (busy, drawings) = received(None), received(random.Random(deal))
    assert passes != drawings and len(quiet) > 10
    assert quiet == busy


@pytest.mark.parametrize(
    ("players", "open_table", "seat", "boards"),
    [
        (people(3), False, None, ()),
        (people(3), False, 1, (1,)),
        (people(3), True, None, (0, 1, 2)),
        (WITH_A_BOT, False, None, (0,)),
        ((Player("Bot", "easy"),) * 2, False, None, (0, 1)),
    ],
)
def test_whose_sheets_may_be_shown_while_a_round_is_drawn(players, open_table, seat, boards):
    game = table("universe", players)
    game.setup = replace(game.setup, open_table=open_table)
    snapshot = Hosted(game).view(seat)
    assert snapshot.boards == snapshot.scores == boards


def voting(*choices):
    game = Hosted(table("universe", 3, vote=True, rounds=1))
    for seat in range(3):
        game.play(seat, star(seat))
    assert (game.view().boards, game.view().scores, game.view(2).scores) == ((0, 1, 2), (), (2,))
    game.roll()
    for seat in range(3):
        game.play(seat, Pass(seat))
    for seat, choice in enumerate(choices):
        game.play(seat, Vote(seat, choice))
    return game


def test_totals_are_secret_until_the_vote_is_in():
    assert voting(1, 0).view().scores == () and voting(1, 0, 0).view().scores == (0, 1, 2)


def test_a_vote_is_secret_while_it_is_cast_and_afterwards():
    assert wire.encode(voting(1).view(1)) == wire.encode(voting(2).view(1))
    assert wire.encode(voting(1, 2, 0).view()) == wire.encode(voting(2, 0, 1).view())
    assert voting(1, 0, 0).view().state.score(0).points["vote"] == 10
