from playwright.sync_api import expect

from cosmos_gui.core.game import Player
from cosmos_gui.table import rulebook
from cosmos_gui.table.games import SCORE_PAD
from cosmos_gui.table.score_pad_table import ScorePadTable
from cosmos_gui.twinkle.editor.score_pad import ScorePad
from tests.tools import play
from tests.web.fingers import answered, button

SMALL = {"width": 320, "height": 568}


def test_a_small_phone_names_the_missions_and_pictures_the_colours(sit):
    page = sit(play.table("twinkle", missions=("lowest_sum", "most_steps", "most_of_one_colour")), **SMALL)
    for name in ("Faint Glow", "Staircase", "Star Cluster"):
        expect(page.get_by_text(name)).to_be_in_viewport(ratio=1)
    button(page, "Key").tap()
    expect(page.locator("dialog .diagram")).to_have_count(7)


def test_a_phone_takes_a_score_pad_through_double_taps_and_missions_to_its_poster(sit):
    rules = rulebook.read("game: twinkle\nedition: 2\nplay: {rounds: 3}", "Short")
    table = ScorePadTable(SCORE_PAD, ScorePad.blank(rules, (Player("Red"),)))
    page = sit(table, **SMALL)
    for name in ("black d10", "9", "purple d6", "purple d6", "4", "red d4", "2"):
        button(page, name).tap()
    answered(page)
    button(page, "Rub out").dblclick()
    answered(page)
    assert [star.value for star in table.state.skies[0]] == [9, 4]
    for name in ("red d4", "3"):
        button(page, name).tap()
    expect(page.get_by_text("Which missions were in play?")).to_be_visible()
    for name in ("Missions", "Faint Glow: Lowest sum of values", "That is all of them", "Who won?"):
        button(page, name).tap()
    expect(page.get_by_role("table")).to_contain_text("Faint Glow")
    expect(button(page, "purple d6")).to_have_count(0)
    button(page, "My poster").tap()
    expect(page.get_by_role("link", name="Save to this phone")).to_be_visible()
