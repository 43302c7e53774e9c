import pytest

from cosmos_gui.core.characters import CHARACTERS
from cosmos_gui.core.game import Player
from cosmos_gui.present import results
from cosmos_gui.present.screen import Picture
from cosmos_gui.universe.engine.moves import LastRound, Pass, Roll
from tests.tools.play import bot_game, table


@pytest.mark.parametrize("game", ["universe", "twinkle"])
def test_everybody_has_one_turn_from_last_place_to_the_winner_and_its_lines_add_up(game):
    state = bot_game(game, ["easy", "medium", "easy"]).state
    told = results.results(state, {})
    turns = told.spotlights
    assert sorted(turn.seat for turn in turns) == [0, 1, 2]
    assert [turn.total for turn in turns] == sorted(state.score(seat).total for seat in range(3))
    assert all(sum(int(line.points) for line in turn.lines) == turn.total for turn in turns)
    assert turns[-1].wins and {turn.seat for turn in turns if turn.wins} == set(told.winners)


def test_equal_totals_share_a_place_and_only_a_bot_has_a_face():
    game = table("universe", [Player("Red"), Player.as_bot(CHARACTERS["mira"], "easy")])
    game.play(LastRound(1), Pass(0), Pass(1), Roll(2, 1, (5, 3), (5, 4)), Pass(0), Pass(1))
    turns = results.results(game.state, {}).spotlights
    assert [(turn.place, turn.place_name, turn.face) for turn in turns] == [
        (1, "Joint winner", None),
        (1, "Joint winner", Picture("bot", "mira")),
    ]
