import datetime
from collections import Counter

import pytest

from cosmos_gui.core import dice


@pytest.mark.parametrize("sides", [4, 6, 8, 10, 12])
def test_every_pair_of_faces_is_about_as_likely(sides):
    throws = 40 * sides**2
    pairs = Counter(
        (dice.face(5, throw, f"red d{sides}"), dice.face(5, throw, f"blue d{sides}"))
        for throw in range(throws)
    )
    assert set(pairs) == {(a, b) for a in range(1, sides + 1) for b in range(1, sides + 1)}
    freedom = sides**2 - 1
    assert sum((seen - 40) ** 2 / 40 for seen in pairs.values()) < freedom + 4 * (2 * freedom) ** 0.5


def test_a_deal_number_gives_the_same_dice_in_every_release():
    assert [dice.face(1234, throw, "red d12") for throw in range(8)] == [11, 8, 10, 4, 10, 1, 4, 7]
    assert dice.shuffled(1234, "abcde") == dice.shuffled(1234, "edcba") == list("dcbea")


def test_the_daily_deal_is_the_date():
    assert dice.daily_deal(datetime.date(2031, 2, 3)) == 20310203
