import pytest
from msgspec.structs import replace

from cosmos_gui.table import rulebook
from cosmos_gui.twinkle.engine import missions
from tests.tools.play import sky

TWINKLE = rulebook.standard("twinkle")

# For each mission: a sky, and one that it beats by the least margin.
CASES = {
    "lowest_sum": ("red d4 2 left, red d6 2 left", "red d6 5 left"),
    "highest_sum": ("red d6 5 left", "red d4 2 left, red d6 2 right"),
    "fewest_types": ("red d4 2 left, blue d4 2 right", "red d4 2 left, red d6 2 left"),
    "most_types": ("red d4 2 left, red d6 2 right", "red d4 2 left, blue d4 2 left, green d4 1 right"),
    "fewest_colours": ("red d4 2 left, red d6 2 right", "red d4 2 left, blue d4 2 left"),
    "most_colours": ("red d4 2 left, blue d4 2 right", "red d4 2 left, red d6 2 left, red d8 1 right"),
    "longest_line": ("red d4 2 right, red d6 1 red d4", "red d4 2 left, red d6 2 left, red d8 1 right"),
    "most_tips": ("red d4 2 left, red d6 2 left", "red d4 3 left, red d6 2 red d4, red d8 1 red d6"),
    "most_twinkles": ("red d4 2 left, red d6 1 red d4", "red d12 2 left, blue d12 1 red d12"),
    "most_even": ("red d4 2 left, red d6 2 right", "red d4 2 left, red d6 1 left, red d8 3 right"),
    "most_odd": ("red d4 1 left, red d6 3 right", "red d4 1 left, red d6 2 left, red d8 4 right"),
    "most_of_one_value": ("red d4 2 left, red d6 2 right", "red d4 1 left, red d6 2 left, red d8 4 right"),
    "most_d4s": ("red d4 1 left", "red d6 4 left, red d8 4 left"),
    "most_d12s": ("red d12 1 left", "red d10 10 left, red d8 4 left"),
    "most_of_one_colour": (
        "red d4 2 left, red d6 2 right",
        "red d4 2 left, blue d4 2 left, green d4 1 right",
    ),
    "most_top_faces": ("red d4 4 left, red d10 10 left", "red d6 6 left, red d12 11 left, red d8 4 right"),
    "most_steps": (
        "red d4 3 left, red d6 2 red d4, red d8 2 red d4",
        "red d4 4 left, red d6 3 red d4, red d8 1 red d6, blue d4 2 right",
    ),
    "most_heirs": (
        "red d4 3 left, red d6 2 red d4, blue d8 4 right, blue d4 1 blue d8",
        "red d4 4 left, blue d6 3 red d4, red d8 2 blue d6, red d6 1 red d8, red d10 5 left",
    ),
    "steepest_drop": ("red d6 6 left, red d4 2 red d6", "red d8 7 left, red d6 4 red d8, red d4 1 red d6"),
    "most_colours_on_a_line": (
        "red d4 3 left, blue d4 2 red d4, green d4 1 blue d4",
        "red d4 3 left, blue d4 2 red d4, green d4 2 red d4, red d6 1 blue d4",
    ),
}


def leaders(mission, skies):
    return missions.leaders(mission, skies, TWINKLE.contest)


@pytest.mark.parametrize("name", TWINKLE.missions)
def test_a_mission_goes_to_all_tied_for_best_and_never_to_an_empty_sky(name):
    mission, (better, worse), empty = TWINKLE.missions[name], map(sky, CASES[name]), sky("")
    assert leaders(mission, [worse, better, empty, better]) == [1, 3]
    assert leaders(mission, [empty, better]) == [1]
    assert leaders(mission, [empty, empty]) == leaders(mission, [empty]) == []


@pytest.mark.parametrize(("name", "won"), [("lowest_sum", [5, 6]), ("highest_sum", [4, 5])])
def test_a_solo_player_has_the_par_to_reach(name, won):
    alone = [sky("red d6 5 left")]
    assert [par for par in (4, 5, 6) if leaders(replace(TWINKLE.missions[name], par=par), alone)] == won


def test_the_deck_has_ten_easier_and_ten_harder_and_an_older_file_keeps_its_fourteen():
    deck, first = TWINKLE.missions, rulebook.edition("twinkle", 1).missions
    assert sorted(card.tier for card in deck.values()) == ["easier"] * 10 + ["harder"] * 10
    assert [deck[name].source for name in deck.keys() - first.keys()] == ["house"] * 6
    assert all(replace(deck[name], tier=card.tier) == card for name, card in first.items())
    for line, count in (("", 14), ("edition: 1", 14), ("edition: 2", 20)):
        assert len(rulebook.read(f"game: twinkle\n{line}", "Ours").missions) == count
