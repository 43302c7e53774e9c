"""A finger that draws gets ink, on a phone that is held in the other hand."""

import math

import pytest
from playwright.sync_api import expect

from tests.web import fingers
from tests.web.fingers import Hand, answered, area, button
from tests.web.page.turns import on_sheet, second_round

THUMB, FINGER, OTHER = range(3)


@pytest.fixture
def page(sit):
    """Drawing on the sheet. `page.strokes` gathers the points of each stroke that the laptop is sent."""
    page = sit(second_round())
    page.strokes = []

    def overhear(request):
        if request.url.endswith("/event") and (event := request.post_data_json["event"])["do"] == "sketch":
            page.strokes.append(event["points"])

    page.on("request", overhear)
    fingers.cards(page).first.tap()
    button(page, "On sheet").tap()
    answered(page)
    return page


def drawn(page):
    """How many points each stroke had, since this was last asked."""
    answered(page)
    counts = [len(points) for points in page.strokes]
    page.strokes.clear()
    return counts


def scale(page):
    return math.dist(*on_sheet(page, (0, 0), (1, 0)))


def test_size_alone_rejects_only_a_palm_until_a_pen_has_been_seen(page):
    hand, star = Hand(page), fingers.across(page, fingers.STAR)
    for radius in (12, 36, 64):
        hand.stroke(FINGER, star, radius)
        assert drawn(page) == [len(star)]
    hand.stroke(FINGER, star[:5], radius=115)
    assert drawn(page) == []

    hover = {"type": "mouseMoved", "pointerType": "pen", "x": 100, "y": 20}
    page.context.new_cdp_session(page).send("Input.dispatchMouseEvent", hover)
    page.wait_for_timeout(700)
    hand.stroke(FINGER, star[:5], radius=50)
    hand.stroke(FINGER, star[:6], radius=20)
    assert drawn(page) == [6]


def test_a_thumb_on_the_edge_leaves_no_ink_and_hinders_no_stroke_tap_or_pinch(page):
    hand, star, before = Hand(page), fingers.across(page, fingers.STAR)[:8], scale(page)
    x, y = fingers.middle(area(page))
    for edge in (3, 55, 370):
        hand.land(THUMB, (edge, y), radius=40)
        hand.move(THUMB, (edge + 3, y + 4))
        hand.stroke(FINGER, star, radius=45)
        hand.move(THUMB, (edge, y + 9))
        hand.stroke(FINGER, star)
        hand.lift(THUMB)
        assert drawn(page) == [8, 8]

    # It comes down just after the finger, and goes before it.
    hand.land(FINGER, star[0])
    hand.land(THUMB, (20, y), radius=40)
    hand.move(FINGER, *star[1:4])
    hand.lift(THUMB)
    hand.move(FINGER, *star[4:])
    hand.lift(FINGER)
    assert drawn(page) == [8]
    assert scale(page) == before

    hand.land(THUMB, (20, y), radius=40)
    page.wait_for_timeout(900)
    hand.stroke(FINGER, [fingers.middle(button(page, "Eraser"))])
    expect(button(page, "Eraser")).to_have_attribute("aria-pressed", "true")
    hand.land(FINGER, (x - 30, y))
    hand.land(OTHER, (x + 30, y))
    hand.move(OTHER, (x + 60, y), (x + 90, y))
    for each in (FINGER, OTHER, THUMB):
        hand.lift(each)
    assert drawn(page) == []
    assert scale(page) == pytest.approx(2 * before, rel=0.05)


def test_a_stroke_may_begin_at_the_edge_outlast_a_toolbar_and_be_cut_short(page):
    hand, (x, y) = Hand(page), fingers.middle(area(page))
    hand.stroke(FINGER, fingers.between((20, y), (x, y)))
    assert drawn(page) == [5]

    path = fingers.between((x - 90, y), (x + 90, y), steps=12)
    (corner,) = on_sheet(page, (0, 0))
    hand.land(FINGER, path[0])
    for step, height in ((1, 846), (4, 760), (7, 700), (10, 844)):
        page.set_viewport_size({"width": 390, "height": height})
        page.evaluate("() => new Promise((go) => requestAnimationFrame(() => requestAnimationFrame(go)))")
        hand.move(FINGER, *path[step : step + 3])
        assert on_sheet(page, (0, 0))[0] == pytest.approx(corner, abs=0.5)
    hand.lift(FINGER)
    answered(page)
    (points,) = page.strokes
    assert len(points) == len(path)
    assert max(y for _, y in points) - min(y for _, y in points) < 0.05

    hand.land(FINGER, path[0])
    hand.move(FINGER, *path[1:6])
    hand.cancel()
    assert drawn(page) == [len(path), 6]
