import random

import pytest

from cosmos_gui.table.score_pad_table import ScorePadTable
from cosmos_gui.twinkle.editor.pencil import Pencil
from cosmos_gui.twinkle.editor.score_pad import ScorePad
from tests.tools.play import TWINKLE, people
from tests.tools.skies import line_by_line, random_sky

BLANK = Pencil(ScorePad.blank(TWINKLE, people(2)), 0)
NINE = BLANK.tap_die("black d10").tap_value(9)


def read(pencil):
    return {star.id: (star.value, star.on) for star in pencil.sky}


def test_any_sky_read_line_by_line_takes_at_most_18_taps():
    chance, counts = random.Random(1), []
    for _ in range(300):
        sky, pencil, taps = random_sky(chance), BLANK, 0
        for star in line_by_line(sky, chance):
            pencil, taps = pencil.tap_die(star.die).tap_value(star.value), taps + 2
            if pencil.subject.on != star.on:
                assert star.on in pencil.elsewhere
                pencil, taps = pencil.hang(star.on), taps + 1
        assert set(pencil.sky) == set(sky)
        counts.append(taps)
    assert max(counts) <= 18
    assert sum(counts) / len(counts) < 16.5


@pytest.mark.parametrize("start", [NINE, NINE.tap_star("black d10")])
def test_a_correction_goes_to_the_die_just_entered(start):
    pencil = start.tap_die("purple d6").tap_value(4).tap_value(5)
    assert read(pencil) == {"black d10": (9, "left"), "purple d6": (5, "black d10")}
    assert pencil.prompt == "The purple d6 now shows 5."


def test_a_corrected_value_is_guessed_again_but_a_chosen_parent_stays():
    assert read(NINE.tap_die("red d12").tap_value(1).tap_value(11))["red d12"] == (11, "left")
    chosen = NINE.tap_star("right").tap_die("red d12").tap_value(11).tap_value(1)
    assert read(chosen)["red d12"] == (1, "right")


def test_a_tapped_die_takes_the_value():
    pencil = NINE.tap_die("purple d6").tap_value(4).tap_star("black d10").tap_value(8)
    assert read(pencil) == {"black d10": (8, "left"), "purple d6": (4, "black d10")}


@pytest.mark.parametrize("twice", range(6))
def test_any_tap_may_come_twice(twice):
    taps = [
        ("die", "red d6"),
        ("value", 5),
        ("star", "right"),
        ("die", "red d4"),
        ("value", 2),
        ("star", "red d6"),
    ]
    pencil = NINE
    for kind, what in [*taps[: twice + 1], *taps[twice:], ("value", 4)]:
        pencil = getattr(pencil, f"tap_{kind}")(what)
    assert read(pencil) == {"black d10": (9, "left"), "red d6": (4, "black d10"), "red d4": (2, "right")}


def test_slips_are_answered_and_change_nothing():
    for slip in (BLANK.tap_value(3), BLANK.tap_die("red d4").tap_value(5), BLANK.tap_die("pink d4")):
        assert slip.note and slip.pad == BLANK.pad
    assert NINE.tap_die("red d4").erase() == NINE
    assert NINE.erase().pad == BLANK.pad


def test_two_players_enter_their_skies_at_once():
    pad, held = BLANK.pad, ["", "junk"]
    taps = [(0, "red d6"), (1, "blue d8"), (0, 6), (1, 7), (0, "red d4"), (1, 8), (0, 2)]
    for seat, tap in taps:
        pencil = Pencil.begin(pad, seat, held[seat])
        pencil = pencil.tap_value(tap) if isinstance(tap, int) else pencil.tap_die(tap)
        pad, held[seat] = pencil.pad, pencil.held
    assert [[(s.id, s.value) for s in sky] for sky in pad.skies] == [
        [("red d6", 6), ("red d4", 2)],
        [("blue d8", 8)],
    ]


def test_an_unfinished_or_impossible_pad_raises_doubts():
    pad = NINE.pad.added(1, "black d10", 3, "left")
    assert pad.tally(0) == "1 of 7"
    assert pad.doubts()[0].endswith(": 1 of 7 dice. The black d10 is used twice.")


def test_the_laptops_undo_leaves_a_phones_dice_alone():
    table = ScorePadTable("twinkle_score_pad", BLANK.pad)
    table.edit(table.state.added(0, "red d6", 6, "left"))
    table.edit_as(1, table.state.added(1, "blue d8", 7, "left"))
    table.undo()
    assert ([len(sky) for sky in table.state.skies], table.can_undo) == ([0, 1], False)
    table.edit_as(1, table.state.added(1, "blue d4", 2, "left"))
    table.redo()
    assert [len(sky) for sky in table.state.skies] == [1, 2]


def test_a_sky_read_ring_by_ring_is_guessed_that_way():
    pencil = NINE.tap_die("red d12").tap_value(11).tap_star("black d10").tap_die("red d6").tap_value(6)
    assert pencil.tap_die("red d4").tap_value(2).subject.on == "black d10"
