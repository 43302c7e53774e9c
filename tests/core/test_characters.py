"""A temperament shows in how a bot plays, in both games."""

import pytest

from cosmos_gui.core.characters import CHARACTERS
from cosmos_gui.core.game import Player, Throw
from cosmos_gui.table import record
from cosmos_gui.universe.bots import temperaments
from tests.tools import play


def played(game, character, level, deal):
    table = play.table(game, [Player.as_bot(CHARACTERS[character], level)], deal)
    while not table.state.over and table.state.round < 9:
        waiting = table.state.waiting
        table.play(table.thinker(0, level)().choice if waiting else Throw(table.game.common_dice))
    return table.state


@pytest.mark.parametrize("level", ["easy", "medium"])
def test_a_builder_draws_more_planets_than_a_collector(level):
    def planets(character):
        sheets = (played("universe", character, level, deal).sheets[0] for deal in range(6))
        return sum(placed.form == "planet" for sheet in sheets for placed in sheet.objects)

    assert planets("rigel") > planets("vega")


@pytest.mark.parametrize("level", ["easy", "medium"])
def test_a_builder_has_longer_lines_and_a_collector_fewer_colours(level):
    builder, collector = (
        [played("twinkle", character, level, deal).skies[0] for deal in range(20)]
        for character in ("rigel", "vega")
    )

    def depth(skies):
        return sum(len(line) for sky in skies for line in sky.lines.values())

    def colours(skies):
        return sum(len({star.colour for star in sky}) for sky in skies)

    assert depth(builder) > depth(collector) and colours(collector) < colours(builder)


def test_a_hard_bot_has_its_characters_temperament_and_the_file_keeps_it():
    table = play.table("universe", [Player.as_bot(each, "hard") for each in CHARACTERS.values()])
    had = [temperaments.of_seat(table.state, seat).name for seat in range(6)]
    assert had == [each.temperament for each in CHARACTERS.values()]
    assert b'"character": "deneb"' in record.encode(table.record).replace(b'":"', b'": "')


def test_an_older_games_bot_has_a_face_and_plays_as_before():
    assert [Player("Mira", "hard").face(0), Player("Bot 2 (hard)", "hard").face(1)] == ["mira", "vega"]
    assert (Player("Mira", "hard").temperament, Player("Mira").face(0)) == (None, None)
