"""Draw big, Place it, and say where: the page's half."""

import math

import pytest
from playwright.sync_api import expect

from tests.tools import play
from tests.web import fingers
from tests.web.fingers import answered, area, button, cards, line, touch
from tests.web.page.turns import around, done, on_sheet, second_round


def test_a_drawing_waits_for_its_place_through_a_reload_and_goes_where_it_is_tapped(sit):
    table = play.table("universe")
    page = sit(table, width=320, height=568)
    expect(button(page, "Done")).to_be_disabled()
    fingers.sketch(page)
    expect(button(page, "Done")).to_have_count(0)
    answered(page)
    page.reload()
    button(page, "Pass").tap()
    expect(page.get_by_role("dialog")).to_contain_text("throws your drawing away")
    button(page, "Cancel").tap()
    button(page, "Place it").tap()
    expect(line(page)).to_contain_text("Tap where")
    page.reload()
    expect(button(page, "Done")).to_be_disabled()
    expect(button(page, "Make it fit")).to_have_count(0)
    touch(page, on_sheet(page, (95, 20)))
    assert done(page, table).centre == pytest.approx((95, 20), abs=0.6)


def test_a_dragged_card_lands_above_the_finger_and_nothing_moves_on_the_way(sit):
    table = second_round()
    page = sit(table)
    before, (target,) = area(page).bounding_box(), on_sheet(page, (92, 60))
    path = fingers.between(fingers.middle(cards(page).nth(2)), target, steps=10)
    session = touch(page, path, lift=False)
    page.locator(".tag").wait_for()
    assert area(page).bounding_box() == pytest.approx(before, abs=1)
    assert on_sheet(page, (92, 60))[0] == pytest.approx(target, abs=1)
    session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    x, y = done(page, table).centre
    assert x == pytest.approx(92, abs=1) and 22 < y < 40


def test_six_rocks_of_a_belt_all_draw(sit):
    table = second_round()
    page = sit(table)
    cards(page).nth(3).tap()
    for x in range(70, 116, 9):
        touch(page, on_sheet(page, *around(x, 90, 2)))
        answered(page)
    expect(button(page, "On sheet")).to_have_attribute("aria-pressed", "true")
    assert len(done(page, table).path_ink) == 6


def test_the_keyboard_alone_takes_a_turn(sit):
    table = second_round()
    page = sit(table)
    cards(page).nth(2).tap()
    area(page).press("Space")
    page.locator(".tag.good").wait_for()
    assert math.dist(done(page, table).centre, (90, 30)) > 10
