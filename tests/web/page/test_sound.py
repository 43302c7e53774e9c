from playwright.sync_api import expect

from tests.tools import play
from tests.web import fingers
from tests.web.fingers import button
from tests.web.page.turns import second_round
from tests.web.served_table import ServedTable

OVERHEAR = """() => {
    window.played = [];
    const start = AudioBufferSourceNode.prototype.start;
    AudioBufferSourceNode.prototype.start = function (when) {
        played.push(this.buffer.duration);
        start.call(this, when);
    };
}"""
# `heard` has each sound's name. `lookAway` empties it, and lets some seconds pass without a touch.
NAME_THEM = """() => {
    const [names, now, { arrayBuffer }] = [new Map(), performance.now.bind(performance), Response.prototype];
    const { decodeAudioData } = BaseAudioContext.prototype;
    let skipped = 0;
    window.heard = [];
    window.lookAway = () => ([heard, skipped] = [[], skipped + 5000]);
    performance.now = () => now() + skipped;
    const named = (thing, name) => names.set(thing, name) && thing;
    Response.prototype.arrayBuffer = async function () {
        return named(await arrayBuffer.call(this), this.url.match(/(\\w+).wav/)[1]);
    };
    BaseAudioContext.prototype.decodeAudioData = async function (data) {
        return named(await decodeAudioData.call(this, data), names.get(data));
    };
    AudioBufferSourceNode.prototype.start = function () {
        heard.push(names.get(this.buffer));
    };
}"""


def test_a_verdict_sounds_until_the_switch_is_off(sit):
    page = sit(second_round())
    page.evaluate(OVERHEAR)
    page.get_by_role("group", name="Cards").get_by_role("button").first.tap()
    fingers.sketch(page, fingers.STAR)
    fingers.place(page)
    page.wait_for_function("() => played.length === 1")
    assert 0.15 < page.evaluate("played[0]") < 0.3
    button(page, "Menu").tap()
    page.get_by_role("slider", name="Volume").fill("30")
    page.wait_for_function("() => played.length === 2")
    button(page, "Sound").tap()
    assert page.get_by_role("slider", name="Volume").is_disabled()
    assert page.evaluate("[localStorage['cosmos.sound'], localStorage['cosmos.volume']]") == ["off", "30"]


def test_one_phone_makes_the_tables_sounds_and_each_calls_only_its_owner(qapp, phone):
    served = ServedTable(play.table("universe", fixed_length=True))
    try:
        red, blue = pages = [phone(served, name, reduced_motion="reduce") for name in ("Red", "Blue")]
        for page in pages:
            page.evaluate(NAME_THEM)
        served.begin()
        fingers.pass_the_turn(red)
        blue.evaluate("lookAway()")
        button(red, "Nudge Blue").tap()
        expect(blue.get_by_role("alert")).to_have_text("A friendly nudge from Red: ready when you are, Blue.")
        expect(button(red, "Blue was nudged")).to_be_disabled()
        blue.wait_for_function("() => heard.includes('wanted')")
        fingers.pass_the_turn(blue)
        red.wait_for_function("() => heard.includes('reveal')")
        blue.evaluate("lookAway()")
        button(red, "Roll").tap()
        red.wait_for_function("() => heard.includes('dice')")
        expect(blue).to_have_title("Your turn · Cosmos")
        blue.wait_for_function("() => heard.length")
        assert blue.evaluate("heard") == ["wanted"]
    finally:
        served.close()
