"""Nothing closes under a finger, and a refusal is always read."""

from playwright.sync_api import expect

from cosmos_gui.core.game import Throw
from cosmos_gui.host.game.requests import LAPTOP, PlayRequest, Skip
from tests.web.fingers import Hand, answered, area, button, cards, middle
from tests.web.page.turns import second_round


def heading(page):
    return page.get_by_role("dialog").get_by_role("heading", level=2)


def test_back_closes_the_top_panel_and_never_leaves_the_game(sit):
    page = sit(second_round())
    for _ in range(2):
        button(page, "Menu").tap()
        button(page, "Leave the table").tap()
        expect(heading(page)).to_have_text("Leave the table?")
        page.evaluate("history.back()")
        expect(heading(page)).to_have_text("Menu")
        page.evaluate("history.back()")
        expect(page.get_by_role("dialog")).to_be_hidden()
        button(page, "Key").tap()
        page.keyboard.press("Escape")
        expect(page.get_by_role("dialog")).to_be_hidden()
    expect(area(page)).to_be_visible()


def test_panels_outlast_the_others_moves_and_a_late_press_is_told_so(sit):
    table = second_round()
    page = sit(table)
    served = page.served

    def roll():
        prompt = served.do(served.host.view, LAPTOP).prompt
        served.do(served.host.handle, LAPTOP, PlayRequest(prompt, prompt, Throw(table.game.common_dice)))

    button(page, "More").tap()
    served.skip(0, 1)
    expect(page.get_by_role("dialog")).to_contain_text("The game has moved on")
    expect(button(page, "Mint")).to_be_hidden()
    button(page, "Close").tap()

    button(page, "Blue: enlarge").tap()
    pieces = page.get_by_role("dialog").locator(".pieces use")
    expect(pieces).to_have_count(1)
    roll()
    expect(area(page)).to_be_attached()
    expect(heading(page)).to_have_text("Blue")
    expect(pieces).to_have_count(1)
    button(page, "Close").tap()

    page.context.set_offline(True)
    cards(page).first.tap()
    button(page, "Menu").tap()
    expect(page.get_by_role("dialog").get_by_role("alert")).to_contain_text("Cut off")
    for seat in (0, 1):
        prompt = served.do(served.host.view, LAPTOP).prompt
        served.do(served.host.handle, LAPTOP, Skip(prompt, f"again {seat}", seat))
    page.context.set_offline(False)
    answered(page)
    expect(page.get_by_role("dialog")).to_contain_text("The game has moved on since then.")


def test_a_press_does_not_fall_on_the_button_that_replaced_its_own(sit):
    page = sit(second_round())
    hand = Hand(page)
    hand.land(0, middle(button(page, "Pass")))
    page.served.skip(0)
    button(page, "Take my move back").wait_for()
    sent = []
    page.on("request", lambda request: request.url.endswith("/event") and sent.append(request.post_data))
    hand.lift(0)
    page.wait_for_timeout(500)
    assert not sent
