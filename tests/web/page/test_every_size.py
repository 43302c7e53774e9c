"""Every screen can be read and used at every size, both ways up, and with enlarged text or page."""

import re
from pathlib import Path

import pytest
from msgspec.structs import replace
from playwright.sync_api import expect

from cosmos_gui.core.game import Player
from cosmos_gui.table import rulebook
from cosmos_gui.table.games import SCORE_PAD
from cosmos_gui.table.score_pad_table import ScorePadTable
from cosmos_gui.table.table import Table
from cosmos_gui.twinkle.editor.score_pad import ScorePad
from cosmos_gui.universe.engine.moves import OnPaper, Pass
from tests.tools import play
from tests.web import fingers
from tests.web.fingers import answered, area, button, cards
from tests.web.page.turns import second_round
from tests.web.served_table import ServedTable, played_on
from tests.web.tables import ROOT

# Width, height and the size of text. A page enlarged twice is a screen of half the size.
VIEWS = [
    *[(320, 568, ""), (820, 1180, ""), (568, 320, ""), (844, 390, ""), (1180, 820, "")],
    *[(360, 640, "115%"), (320, 568, "200%"), (844, 390, "200%"), (820, 1180, "200%"), (195, 422, "")],
    (390, 844, ""),
]
# A panel is one column, so the extremes are enough.
FOR_PANELS = [(320, 568, "200%"), (568, 320, ""), (195, 422, ""), (390, 844, "")]
LEGIBLE = Path(__file__).with_name("legible.js").read_text("utf-8")
RESIZED = """async (size) => {
  document.documentElement.style.fontSize = size;
  for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
}"""
QUIET = {"reduced_motion": "reduce"}


@pytest.fixture
def sweep():
    """Looks at what a page shows in every view. Each of `wanted` must be visible in all of them."""
    faults = []

    def look(page, screen, *wanted):
        answered(page)
        for width, height, text in FOR_PANELS if page.get_by_role("dialog").count() else VIEWS:
            page.set_viewport_size({"width": width, "height": height})
            page.evaluate(RESIZED, text)
            found = [f"{each} is hidden" for each in wanted if not each.is_visible()] + page.evaluate(LEGIBLE)
            faults.extend(f"{screen} at {width}x{height} {text}: {fault}" for fault in found)

    yield look
    assert not faults, "\n".join(faults)


def panel(sweep, page, *presses):
    for name in presses:
        button(page, name).last.tap()
    sweep(page, str(presses[-1]))
    button(page, "Close").tap()


def test_the_check_notices_each_kind_of_fault(sit):
    page = sit(second_round(), width=320, height=568, **QUIET)
    for selector, style, fault in [
        (".line", "max-height: 4px; min-height: 0; overflow: hidden", "is cut off"),
        (".actions", "margin-top: -40px", "lies on"),
        (".actions", "translate: 60px", "is cut off"),
        (".actions .primary", "flex: 0 0 10px; padding: 0", "too small"),
    ]:
        page.locator(selector).evaluate("(each, style) => each.style.cssText = style", style)
        assert any(fault in each for each in page.evaluate(LEGIBLE)), style
        page.locator(selector).evaluate("each => each.style.cssText = ''")


def test_joining_and_the_lobby(qapp, phone, sweep):
    served = ServedTable(play.table("universe", 3))
    try:
        served.do(served.party.announce, lambda: served.table.state)
        page = phone(served, device_scale_factor=1, **QUIET)
        button(page, "Join").wait_for()
        sweep(page, "join")
        page.get_by_role("textbox", name="Your name").fill("Red")
        button(page, "Join").tap()
        expect(page.get_by_role("list", name="At the table")).to_have_text("Red")
        page.locator(".how-to-play use").first.wait_for()
        sweep(
            page, "lobby", *(page.get_by_text(words) for words in ("are a race", "as soon as", "Auto-Lock"))
        )
        button(page, "Menu").tap()
        served.begin()
        expect(area(page)).to_be_attached()
        button(page, "How to play").tap()
        sweep(page, "rules", page.get_by_text("are a race"), page.get_by_text("as soon as"))
    finally:
        served.close()


def test_a_drawing_turn(sit, sweep):
    page = sit(second_round(4, blue="black"), **QUIET)
    points = [card.locator(".worth, .scoring").filter(visible=True).first for card in cards(page).all()]
    sweep(page, "cards", *points)
    cards(page).nth(2).tap()
    sweep(page, "picked", *points, page.get_by_text("for each star").filter(visible=True).first)
    fingers.sketch(page, fingers.CIRCLE)
    fingers.place(page)
    sweep(page, "placed", *points)
    for opener in ("More", "Key", "Menu", re.compile("^Red, score")):
        panel(sweep, page, opener)
    fingers.pass_the_turn(page)
    expect(area(page)).to_be_hidden()
    sweep(page, "waiting")
    page.served.skip(1, 2, 3)
    expect(fingers.line(page)).to_contain_text("roll")
    sweep(page, "reveal")
    panel(sweep, page, "Blue: enlarge")


def test_the_end_of_a_game(sit, sweep):
    names = ["Red", "Blue with a very long name", "Green", "Gold", "Grey", "Pink"]
    table = play.table("universe", [Player(name) for name in names], rounds=2, vote=True)
    played_on(table, lambda state: state.round == 2)
    for seat in range(1, 6):
        table.play(Pass(seat))
    page = sit(table, **QUIET)
    cards(page).first.tap()
    sweep(page, "last round", page.get_by_text("This is the last round."))
    fingers.pass_the_turn(page)
    button(page, "On to the vote").tap()
    sweep(page, "vote")
    button(page, "Vote for Green").tap()
    answered(page)
    page.served.skip(1, 2, 3, 4, 5)
    page.get_by_role("table").wait_for()
    sweep(page, "results")
    panel(sweep, page, "My poster")


def test_a_small_phone_shows_the_whole_final_table_and_the_clock(sit, sweep):
    table = played_on(play.table("universe", rounds=12), lambda state: state.round == 12)
    table.play(Pass(1))
    page = sit(Table(replace(table.record, table=replace(table.record.table, clock=180))), **QUIET)
    sweep(page, "clock", page.get_by_role("timer"), page.get_by_text("This is the last round."))
    page.set_viewport_size({"width": 320, "height": 568})
    fingers.pass_the_turn(page)
    button(page, "Count the scores").tap()
    rows = page.get_by_role("row")
    expect(rows.last).to_be_in_viewport(ratio=0.99)
    assert rows.count() >= 8


def test_an_old_browser_is_told_what_it_needs(qapp, phone):
    served = ServedTable(play.table("universe"))
    try:
        page = phone(served)
        button(page, "Join").wait_for()
        expect(page.get_by_text("iOS 15.4")).to_be_hidden()
        page.add_init_script("delete window.HTMLDialogElement")
        page.reload()
        expect(page.get_by_text("iOS 15.4")).to_be_visible()
    finally:
        served.close()
    styles = (ROOT / "assets" / "page").rglob("*.css")
    assert [path.name for path in styles if "dvh" in path.read_text("utf-8")] == ["base.css"]


def test_a_paper_seat(sit, sweep):
    page = sit(play.table("universe", [Player("Red", paper=True), Player("Blue")]), **QUIET)
    sweep(page, "paper")
    cards(page).first.tap()
    sweep(page, "paper's question")


def test_a_form(sit, sweep):
    table = play.table("universe", [Player("Red", paper=True), Player("Blue")], rounds=1)
    table.play(OnPaper(0), Pass(1))
    played_on(table, lambda state: state.round == 1)
    table.play(Pass(1))
    page = sit(table, **QUIET)
    sweep(page, "ticks")
    button(page, "Done").tap()
    page.get_by_role("button", name=re.compile("^(Count|On to|Add)")).tap()
    page.get_by_role("textbox").first.fill("2")
    sweep(page, "form")


def test_twinkle(sit, sweep):
    page = sit(play.table("twinkle", 4), **QUIET)
    sweep(page, "twinkle")
    for die in ("black d10", "purple d6", "blue d12"):
        button(page, die).tap()
    button(page, "Roll").tap()
    sweep(page, "rolled")


def test_a_score_pad(sit, sweep):
    page = sit(
        ScorePadTable(SCORE_PAD, ScorePad.blank(rulebook.standard("twinkle"), play.people(2))), **QUIET
    )
    button(page, "black d10").tap()
    sweep(page, "score pad")
