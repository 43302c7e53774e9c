"""The page in a real browser, one gesture at a time."""

import pytest
from playwright.sync_api import expect

from cosmos_gui.core.game import Player
from cosmos_gui.table import rulebook
from cosmos_gui.table.games import SCORE_PAD
from cosmos_gui.table.score_pad_table import ScorePadTable
from cosmos_gui.twinkle.editor.score_pad import ScorePad
from cosmos_gui.universe.engine.moves import Pass
from tests.tools import play
from tests.web import fingers
from tests.web.fingers import answered, area, button, cards, line, touch
from tests.web.page.turns import around, done, inked, on_sheet, second_round
from tests.web.served_table import played_on

SIZES = [(320, 568), (390, 844), (820, 1180), (568, 320), (1180, 820)]


@pytest.mark.parametrize(("width", "height"), SIZES)
def test_a_star_place_it_a_tap_and_done_opens_before_any_verdict_is_back(sit, width, height):
    table = play.table("universe")
    page = sit(table, width=width, height=height)
    page.served.network.lost = (True, True)
    fingers.sketch(page)
    assert inked(page) > 500
    fingers.place(page)
    button(page, "Done").tap()
    assert table.state.waiting == (0, 1)
    page.served.network.lost = (False, False)
    page.reload()
    expect(line(page)).to_have_text("Still drawing: Blue…")
    assert table.state.score(0).total == 2


def test_a_drawing_is_dragged_above_the_finger_and_judged_where_it_lies(sit):
    table = second_round()
    page = sit(table)
    cards(page).first.tap()
    fingers.sketch(page)
    button(page, "Place it").tap()
    answered(page)
    touch(page, on_sheet(page, (31, 32)))
    expect(page.locator(".tag.bad")).to_contain_text("star")
    assert page.locator(".tag").inner_text() == line(page).inner_text()
    button(page, "Done").tap()
    answered(page)
    assert table.state.waiting == (0, 1)
    touch(page, fingers.between(*on_sheet(page, (31, 32), (13, 30))))
    expect(page.locator(".tag.good")).to_have_text("+2")
    x, y = done(page, table).centre
    assert x == pytest.approx(13, abs=1) and y < 20


def test_the_wand_mends_and_a_move_comes_back_to_the_hand(sit):
    table = second_round()
    page = sit(table)
    touch(page, fingers.between(fingers.middle(cards(page).first), fingers.middle(area(page)), steps=8))
    answered(page)
    for spot in ((50, 52), (33, 31)):
        touch(page, on_sheet(page, spot))
        answered(page)
    page.locator(".tag.bad").wait_for()
    button(page, "Make it fit").tap()
    page.locator(".tag.good").wait_for()
    first = done(page, table).centre
    button(page, "Take my move back").tap()
    expect(line(page)).to_contain_text("It fits")
    assert table.state.waiting == (0, 1)
    assert done(page, table).centre == first


def test_a_planet_and_its_ring_are_read_and_a_tap_corrects_the_reading(sit):
    table = second_round()
    page = sit(table, width=820, height=1180)
    cards(page).nth(1).tap()
    button(page, "On sheet").tap()
    radius = table.state.rules.objects[table.state.offers["planet"].kind].span / 2
    touch(page, on_sheet(page, *around(30, 30, 17)))
    touch(page, on_sheet(page, *around(47, 30, radius)))
    page.locator(".tag.good").wait_for()
    button(page, "Read as: Ring. Change").tap()
    expect(button(page, "Read as: Set aside. Change")).to_be_visible()
    button(page, "Undo").tap()
    expect(button(page, "Read as: Ring. Change")).to_be_visible()
    touch(page, on_sheet(page, (13, 30)))
    expect(button(page, "Read as: Set aside. Change")).to_be_visible()
    button(page, "Undo").tap()
    assert done(page, table).orbit == 1


def test_a_stroke_may_begin_on_the_preview_and_a_tap_opens_it(sit):
    page = sit(play.table("universe"))
    preview = button(page, "Move it on the sheet")
    touch(page, fingers.between(fingers.middle(preview), *fingers.across(page, fingers.STAR)))
    expect(button(page, "Undo")).to_be_enabled()
    expect(button(page, "Draw big")).to_have_attribute("aria-pressed", "true")
    preview.tap()
    expect(button(page, "Place")).to_have_attribute("aria-pressed", "true")
    touch(page, fingers.across(page, [(-0.5, -0.5)]))
    answered(page)
    button(page, "Zoom in").click()
    expect(button(page, "Show the whole sheet")).to_be_visible()


def test_a_belt_is_drawn_in_its_quadrant_in_a_chosen_ink(sit):
    table = second_round()
    page = sit(table)
    cards(page).nth(3).tap()
    button(page, "More").tap()
    button(page, "Mint").tap()
    button(page, "Close").tap()
    touch(page, fingers.between(*on_sheet(page, (68, 70), (110, 108)), steps=12))
    belt = done(page, table)
    assert (belt.form, belt.quadrant, belt.ink) == ("belt", 4, "mint")


def test_the_eraser_takes_one_stroke_from_the_pad_and_a_reload_keeps_the_rest(sit):
    table = play.table("universe")
    page = sit(table)
    fingers.sketch(page)
    fingers.sketch(page, share=0.08)
    button(page, "Eraser").tap()
    touch(page, fingers.across(page, [(0, -0.7), (0, -1), (0.1, -1.2)], 0.08))
    answered(page)
    page.reload()
    button(page, "Place it").wait_for()
    assert inked(page) > 500
    fingers.place(page)
    assert len(done(page, table).strokes) == 1


def test_two_fingers_zoom_and_leave_no_ink(sit):
    page = sit(second_round())
    button(page, "On sheet").tap()
    (left, _), (right, _) = on_sheet(page, (0, 0), (10, 0))
    x, y = fingers.middle(area(page))
    touch(page, fingers.between((x - 30, y), (x - 90, y)), fingers.between((x + 30, y), (x + 90, y)))
    (near_left, _), (near_right, _) = on_sheet(page, (0, 0), (10, 0))
    assert near_right - near_left == pytest.approx(3 * (right - left), rel=0.05)
    answered(page)
    expect(button(page, "Undo")).to_be_disabled()


def test_a_pen_has_pressure_and_its_palm_neither_draws_nor_presses(sit):
    table = play.table("universe")
    page = sit(table)
    pen, path = page.context.new_cdp_session(page), fingers.across(page, fingers.STAR)
    palms = {4: [fingers.middle(button(page, "Pass"))], 9: fingers.across(page, fingers.CIRCLE[:3])}

    def point(kind, step):
        event = {"type": kind, "pointerType": "pen", "button": "left", "buttons": 1, "force": 0.2 + step / 40}
        pen.send("Input.dispatchMouseEvent", event | dict(zip("xy", path[step])))

    page.evaluate("() => { const now = performance.now(); performance.now = () => now; }")
    point("mousePressed", 0)
    for step in range(len(path)):
        point("mouseMoved", step)
        if step in palms:
            touch(page, palms[step])
    point("mouseReleased", step)
    page.evaluate("() => { delete performance.now; }")
    page.wait_for_timeout(600)
    fingers.place(page)
    (stroke,) = done(page, table).strokes
    assert stroke[0][2] < 0.3 and stroke[-1][2] > 0.6


# However slow this machine is, the second tap comes at once, on the button that has just replaced the first.
SECOND_TAP = """([clientX, clientY]) => {
  const now = performance.now();
  performance.now = () => now;
  new MutationObserver((_, observer) => {
    const under = document.elementFromPoint(clientX, clientY);
    if (under.textContent !== "Roll") return;
    observer.disconnect();
    under.dispatchEvent(new MouseEvent("click", { bubbles: true, detail: 2, clientX, clientY }));
    delete performance.now;
    document.body.append(Object.assign(document.createElement("i"), { id: "tapped" }));
  }).observe(document.body, { subtree: true, childList: true });
}"""


def test_a_double_tap_on_done_does_not_roll(sit):
    table = second_round(1)
    page = sit(table)
    cards(page).first.tap()
    fingers.sketch(page)
    fingers.place(page, (0.7, 0.7))
    page.evaluate(SECOND_TAP, fingers.middle(button(page, "Done")))
    button(page, "Done").tap()
    page.locator("#tapped").wait_for(state="attached")
    answered(page)
    assert (table.state.phase, table.state.round) == ("roll", 1)
    button(page, "Roll").tap()
    expect(area(page)).to_be_visible()


def assert_tidy(page):
    """Nothing lies off the screen, and every control has a name."""
    assert not page.evaluate(
        """() => [...document.querySelectorAll("main > *, .actions button, .tools button, .cards button")]
          .map((each) => [each.className, each.getBoundingClientRect()])
          .filter(([, box]) => box.right > innerWidth + 1 || box.bottom > innerHeight + 1 || box.left < -1)"""
    )
    assert not [row for row in page.locator("main").aria_snapshot().splitlines() if row.strip() == "- button"]


def test_the_ending_fits_every_screen_and_names_stay_text(sit):
    names = ["<img src=x>&amp;", "Blue with a very long name", "Green"]
    table = play.table("universe", [Player(name) for name in names], rounds=2, vote=True)
    played_on(table, lambda state: state.round == 2)
    for seat in (1, 2):
        table.play(Pass(seat))
    page = sit(table)

    def tour():
        for width, height in SIZES:
            page.set_viewport_size({"width": width, "height": height})
            assert_tidy(page)

    tour()
    fingers.pass_the_turn(page)
    expect(line(page)).to_have_text("Round 2 was the last, so the game is over.")
    tour()
    button(page, f"{names[0]}: enlarge").tap()
    expect(page.get_by_role("dialog").get_by_role("heading")).to_have_text(names[0])
    button(page, "Close").tap()
    button(page, "On to the vote").tap()
    tour()
    button(page, "Vote for Green").tap()
    answered(page)
    page.served.skip(1, 2)
    expect(page.get_by_role("row", name="Vote")).to_contain_text(str(table.state.rules.play.vote_points))
    expect(line(page)).to_contain_text("Green wins")
    tour()
    button(page, "Review").tap()
    expect(page.get_by_role("dialog")).to_contain_text("the best move")
    button(page, "Close").tap()
    button(page, "My poster").tap()
    with page.expect_download() as saving:
        page.get_by_role("link", name="Save to this phone").tap()
    assert saving.value.path().read_bytes().startswith(b"\x89PNG")


def test_a_d8_is_dragged_to_a_branch_in_the_paper_theme(sit):
    table = play.table("twinkle")
    page = sit(table, width=320, height=568)
    button(page, "Menu").tap()
    button(page, "Paper").tap()
    button(page, "Close").tap()
    expect(page.locator("html")).to_have_css("background-color", "rgb(239, 230, 210)")
    assert_tidy(page)
    die = page.get_by_role("button", name="red d8")
    branch = button(page, "Branch from right starting star")
    touch(page, fingers.between(fingers.middle(die), fingers.middle(branch), steps=6))
    expect(line(page)).to_have_text("Blue is choosing…")
    assert [(star.die, star.on) for star in table.state.skies[0]] == [("red d8", "right")]


def test_a_sky_is_entered_on_the_score_pad_and_a_slip_goes_to_the_last_die(sit):
    table = ScorePadTable(SCORE_PAD, ScorePad.blank(rulebook.standard("twinkle"), play.people(2)))
    page = sit(table)
    for name in ("black d10", "9", "purple d6", "4", "5"):
        button(page, name).tap()
    expect(page.get_by_text("2 of 7")).to_be_visible()
    answered(page)
    assert [(star.die, star.value) for star in table.state.skies[0]] == [("black d10", 9), ("purple d6", 5)]
    button(page, "Move it to right starting star").tap()
    answered(page)
    assert [star.on for star in table.state.skies[0]] == ["left", "right"]
