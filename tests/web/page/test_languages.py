"""Each phone has its own language."""

import re

import pytest
from playwright.sync_api import expect

from cosmos_gui.core.words import language, speaking, tr
from tests.languages import pseudo
from tests.tools import play
from tests.web import fingers
from tests.web.fingers import answered, button
from tests.web.page.test_every_size import LEGIBLE, QUIET, RESIZED
from tests.web.served_table import ServedTable, played_on

SAID = """() => [...document.querySelectorAll("main, main *, dialog[open], dialog[open] *")]
  .filter((each) => !each.closest("[translate=no]"))
  .flatMap((each) => [
    each.getAttribute("aria-label"), each.title,
    ...[...each.childNodes].filter((node) => node instanceof Text).map((node) => node.data),
  ]).filter(Boolean)"""


def join(phone, served, name, locale):
    page = phone(served, device_scale_factor=1, locale=locale, **QUIET)
    page.locator("input[name=name]").fill(name)
    page.locator("button.primary").tap()
    page.locator("main.lobby").wait_for()
    return page


@pytest.fixture
def serve(qapp):
    tables = []
    yield lambda table: tables.append(ServedTable(table)) or tables[-1]
    for served in tables:
        served.close()


class Reader:
    """A phone in the pseudo-language, and what is wrong on the screens that it has been through."""

    def __init__(self, phone, served):
        self.page, self.served, self.faults = join(phone, served, "Red", pseudo.CODE), served, {}
        self.look("lobby")
        served.begin()
        self.page.locator("header.bar").wait_for()

    def press(self, *names):
        for name in names:
            with speaking(pseudo.CODE):
                button(self.page, tr(name)).last.tap()

    def look(self, screen):
        answered(self.page)
        for width, height in ((568, 320), (390, 844), (320, 568)):
            self.page.set_viewport_size({"width": width, "height": height})
            self.page.evaluate(RESIZED, "")
            self.faults = dict.fromkeys(self.page.evaluate(LEGIBLE), f"{screen} at {width}") | self.faults
        english = (text for text in self.page.evaluate(SAID) if pseudo.is_untranslated(text, ("Red", "Blue")))
        self.faults = dict.fromkeys((f"untranslated: {text}" for text in english), screen) | self.faults

    def panel(self, *names):
        self.press(*names)
        self.look(names[-1])
        self.press("Close")

    def to_the_results(self):
        self.press("Count the scores")
        self.page.get_by_role("table").wait_for()
        self.look("results")
        self.press("My poster")
        self.page.locator(".poster-styles").wait_for()
        self.look("posters")
        assert not self.faults, "\n".join(f"{screen}: {fault}" for fault, screen in self.faults.items())


def play_on(served, until):
    """Bots move for everybody, behind the host's back."""
    served.do(lambda: (played_on(served.table, until), served.host._tell()))


def test_dice_with_the_universe_in_a_longer_language(pseudo_language, phone, serve):
    table = played_on(play.table("universe", rounds=3), lambda state: state.round == 2)
    reader = Reader(phone, served := serve(table))
    page = reader.page
    reader.look("cards")
    page.locator(".cards button").first.tap()
    surface = page.get_by_role("application").bounding_box()
    x, y = surface["x"] + surface["width"] / 2, surface["y"] + surface["height"] / 2
    fingers.touch(page, [(x + 50 * across, y + 50 * down) for across, down in fingers.STAR])
    reader.look("drawn")
    reader.press("Place it")
    fingers.touch(page, [(x, y)])
    reader.look("placed")
    for names in (["More"], ["Key"], ["Menu"], ["Menu", "How to play"]):
        reader.panel(*names)
    reader.press("Pass")
    reader.look("question")
    reader.press("Pass")
    page.locator("main.between").wait_for()
    reader.look("waiting")
    reader.press("Colour in")
    page.locator("main.studio").wait_for()
    reader.look("studio")
    reader.press("Back to the game")
    play_on(served, lambda state: state.phase == "roll")
    page.locator(".goal-list").wait_for(state="attached")
    reader.look("reveal")
    play_on(served, lambda state: state.over)
    reader.to_the_results()


def test_twinkle_in_a_longer_language(pseudo_language, phone, serve):
    reader = Reader(phone, served := serve(play.table("twinkle")))
    reader.look("supply")
    for number in (3, 9, 14):
        reader.page.locator(".supply button").nth(number).tap()
    reader.press("Roll")
    answered(reader.page)
    reader.page.locator(".tray.rolled .die:not(.gone)").first.tap()
    reader.look("rolled")
    reader.panel("Key")
    fingers.branches(reader.page).first.tap()
    reader.look("waiting")
    play_on(served, lambda state: state.over)
    reader.to_the_results()


def test_one_table_mixes_languages_and_a_phone_downloads_only_its_own(phone, serve):
    served = serve(played_on(play.table("universe"), lambda state: state.round == 2))
    german, english = join(phone, served, "Red", "de-AT"), join(phone, served, "Blue", "it")
    expect(german.locator("h2")).to_have_text("Willkommen, Red")
    heard = []
    served.begin()
    served.do(served.host.listeners.append, lambda: heard.append(language()))
    expect(german.locator(".status")).to_contain_text("Runde 2")
    expect(english.locator(".status")).to_contain_text("Round 2")
    assert german.locator("html").get_attribute("lang") == "de"
    words = german.evaluate("fetch('/words.json').then((answer) => answer.text())")
    assert "Menü" in words and "Menú" not in words and len(words) < 12_000

    # Only the host can refuse this, on its own thread.
    german.evaluate("import('/seat.js').then(({ send }) => send({ do: 'look' }))")
    with speaking("de"):
        refusal = tr("Make your own move before you look at the others'.")
    expect(german.get_by_role("alert")).to_have_text(refusal)
    assert "your" not in refusal
    german.evaluate("import('/seat.js').then(({ send }) => send({ do: 'pass' }))")
    assert set(heard) == {"en"}

    button(english, "Menu").tap()
    button(english, "Français").tap()
    expect(english.locator(".status")).to_contain_text(re.compile(r"(Manche|Tour)\s2"))
    english.reload()
    expect(english.locator(".status")).to_contain_text(re.compile(r"(Manche|Tour)\s2"))
    expect(german.locator(".status")).to_contain_text("Runde 2")
