"""What the presenter offers and tells, in a real browser."""

from playwright.sync_api import expect

from cosmos_gui.host.game.base import Aids
from cosmos_gui.host.game.requests import LAPTOP, Consent
from tests.tools import play
from tests.web import fingers
from tests.web.fingers import button


def test_the_coach_a_refused_take_back_and_a_choice_of_hints_that_outlasts_the_laptops_memory(sit):
    page = sit(play.table("universe"))
    served = page.served
    expect(button(page, "Pass")).to_be_visible()
    expect(button(page, "Suggest a move")).to_have_count(0)
    served.do(served.host.allow, Aids(coach=True))
    expect(button(page, "Suggest a move")).to_be_visible()

    page.evaluate("localStorage.setItem('cosmos.hints', 'off')")
    page.reload()
    button(page, "Menu").tap()
    expect(button(page, "Hints")).to_have_attribute("aria-pressed", "false")
    button(page, "Hints").tap()
    expect(button(page, "Hints")).to_have_attribute("aria-pressed", "true")
    assert page.evaluate("localStorage.getItem('cosmos.hints')") == "on"
    button(page, "Close").tap()

    fingers.pass_the_turn(page)
    button(page, "See the others").tap()
    button(page, "Take my move back").tap()
    expect(button(page, "Asking the table…")).to_be_disabled()
    served.do(served.host.handle, LAPTOP, Consent(served.do(served.host.view, LAPTOP).prompt, "no", 0, False))
    expect(page.get_by_role("alert").filter(has_text="The table said no")).to_be_visible()
