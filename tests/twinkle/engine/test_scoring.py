import pytest

from cosmos_gui.twinkle.engine import scoring, wording
from tests.tools.play import TWINKLE, sky


@pytest.mark.parametrize(
    ("category", "dice", "expected"),
    [
        ("yellow", "", 0),
        ("yellow", "yellow d4 1 left", 1),
        ("yellow", "yellow d4 1 left, yellow d6 1 right", 3),
        ("yellow", "yellow d4 1 left, yellow d6 1 right, yellow d8 1 left", 6),
        ("yellow", "yellow d4 1 left, yellow d6 1 right, yellow d8 1 left, yellow d10 1 right", 6),
        ("blue", "blue d4 1 left, blue d6 1 left", 4),
        ("blue", "blue d4 1 left, blue d6 1 right", 2),
        ("blue", "blue d4 4 left, blue d6 1 blue d4", 2),
        ("blue", "blue d4 4 left, blue d6 1 blue d4, blue d8 2 blue d4", 5),
        ("blue", "blue d4 4 left, blue d6 1 blue d4, blue d8 2 blue d4, blue d10 1 left", 8),
        ("black", "black d6 1 left", 1),
        ("black", "black d6 6 left", 1),
        ("black", "black d6 6 left, black d4 1 black d6", 3),
        ("black", "black d12 12 left", 3),
        ("black", "black d12 12 left, black d4 1 left", 5),
        ("black", "black d12 12 left, black d6 6 left", 5),
        ("black", "black d12 12 left, black d8 7 left", 7),
        ("black", "black d12 12 left, black d10 10 left, black d8 8 black d10", 7),
        ("black", "black d12 12 left, black d8 7 right, red d12 12 right", 6),
        ("red", "red d6 4 left, blue d4 2 left", 0),
        ("red", "red d6 4 left, red d4 2 red d6", 0),
        ("red", "blue d8 8 left, red d6 5 blue d8, green d4 4 red d6, black d4 1 green d4", 2),
        ("red", "red d6 5 left, green d4 4 red d6, black d4 2 red d6", 1),
        ("red", "red d8 8 left, blue d4 4 red d8, green d6 5 red d8, black d4 3 green d6", 2),
        ("red", "blue d8 8 left, red d6 5 blue d8, green d6 6 blue d8, black d4 4 green d6", 1),
        ("red", "red d8 8 left, blue d8 7 red d8, red d6 5 blue d8, green d4 3 red d6", 4),
        ("green", "green d6 1 left", 1),
        ("green", "green d6 1 left, red d6 1 right, red d8 1 left", 1),
        ("green", "green d6 1 left, red d6 5 left, blue d6 1 red d6", 3),
        ("green", "green d6 1 left, green d8 5 left, blue d8 1 green d8", 3),
        ("purple", "purple d6 6 left, red d4 1 left", 0),
        ("purple", "red d8 8 left, purple d6 6 red d8, red d4 1 red d8", 1),
        ("purple", "purple d6 6 left, red d4 1 purple d6, red d8 1 purple d6", 3),
        ("purple", "red d8 8 left, purple d6 6 red d8, red d4 1 purple d6, blue d4 1 purple d6", 4),
        ("purple", "purple d6 6 left, purple d4 2 purple d6", 2),
        ("twinkle", "red d12 6 left", 0),
        ("twinkle", "red d6 6 left, blue d6 2 red d6, blue d4 2 red d6", 0),
        ("twinkle", "red d4 4 left, blue d10 3 red d4, blue d12 2 blue d10, blue d6 1 blue d10", 4),
    ],
)
def test_each_colours_rule(category, dice, expected):
    assert sum(a.points for a in scoring.awards(TWINKLE, sky(dice)) if a.category == category) == expected


def test_an_award_names_the_dice_that_a_die_scores_with():
    (award,) = scoring.of_colour(
        "red", TWINKLE.red, sky("blue d8 7 left, red d6 5 blue d8, green d4 3 red d6, black d4 2 red d6")
    )
    assert (award.earners, award.partners) == (("red d6",), ("blue d8", "green d4"))


def test_the_help_states_the_numbers_in_force():
    assert "1 scores 1, 2 scores 3, 3+ scores 6" in wording.about_die(TWINKLE, "yellow d4").replace(
        "\u00a0", " "
    )
    for mission in TWINKLE.missions.values():
        assert f"reach {mission.par}" in wording.about_mission(mission, TWINKLE.contest)
