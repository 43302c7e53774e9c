"""Whole games, with requests shuffled, repeated, stale, dropped and sent by the wrong seat."""

import random
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from cosmos_gui.core.game import Player, Throw
from cosmos_gui.host.game.requests import Consent, Peek, PlayRequest, TakeBack
from cosmos_gui.table import record
from cosmos_gui.table.table import Table
from tests.tools.hosting import Hosted
from tests.tools.play import people, table


def command(game, seat, chance):
    """What an honest client might send now, from its own snapshot alone."""
    snapshot = game.view(seat)
    if seat is None:
        return snapshot.asking and game.request(None, Consent, snapshot.asking[0], chance.random() < 0.5)
    if chance.random() < 0.06:
        return game.request(seat, chance.choice([TakeBack, Peek]))
    if seat in snapshot.state.waiting:
        return game.request(
            seat, PlayRequest, snapshot.game.advise(snapshot.state, seat, "easy", chance).choice
        )
    return snapshot.can_roll and game.request(seat, PlayRequest, Throw(snapshot.game.common_dice))


def made_by(game, seat):
    moves = enumerate(game.table.moves)
    return [move for n, move in moves if game.table.mover(n) == seat]


@pytest.mark.parametrize(("name", "options"), [("universe", {"rounds": 3, "vote": True}), ("twinkle", {})])
@settings(max_examples=6)
@given(st.integers(0, 10**6))
def test_the_log_is_always_a_legal_game_and_no_move_is_lost_or_doubled(name, options, seed):
    chance, seats = random.Random(seed), (0, 1, 2, None)
    game = Hosted(table(name, [*people(3), Player("Bot", "easy")], seed, **options))
    on_the_way, sent, answers, met = [], [], {}, Counter()
    for _ in range(5000):
        if game.table.state.over:
            break
        if game.scheduler.due and chance.random() < 0.5:
            game.scheduler.step()
        if request := command(game, sender := chance.choice(seats), chance):
            on_the_way += [(sender, request, sender)] * chance.choice([0, 1, 1, 2, 3])
            on_the_way += [(chance.choice(seats), request, sender)] * (chance.random() < 0.2)
            sent.append((sender, replace(request, id=f"late {request.id}"), sender))
            on_the_way += [chance.choice(sent)] * (chance.random() < 0.4)
        if not on_the_way:
            continue
        sender, request, author = on_the_way.pop(chance.randrange(len(on_the_way)))
        log, own, prompt = (
            list(game.table.moves),
            [made_by(game, s) for s in seats[:3]],
            game.view(sender).prompt,
        )
        repeated, reason = (sender, request.id) in answers, game.send(sender, request)
        assert answers.setdefault((sender, request.id), reason) == reason
        met[reason, repeated] += 1
        if repeated or reason or isinstance(request, Peek):
            assert game.table.moves == log
            continue
        assert request.prompt == prompt
        if isinstance(request, PlayRequest):
            assert game.table.moves[:-1] == log
            if isinstance(request.choice, Throw):
                assert set(game.table.moves[-1].faces) == set(request.choice.dice)
            else:
                assert game.table.moves[-1] == request.choice
                assert game.table.mover(len(log)) == sender == author
        else:
            whose = request.seat if isinstance(request, Consent) else sender
            assert all(made_by(game, seat) == own[seat] for seat in seats[:3] if seat != whose)
            assert Table(game.table.record).refusal is None
    again = Table(record.parse(record.encode(game.table.record)))
    assert again.refusal is None and again.state.over
    assert [again.state.score(s).total for s in range(4)] == [
        game.table.state.score(s).total for s in range(4)
    ]
    assert met[None, True] and met["stale", False]
