from tests.web import fingers
from tests.web.fingers import button
from tests.web.page.turns import second_round

OVERHEAR = """() => {
    window.played = [];
    const start = AudioBufferSourceNode.prototype.start;
    AudioBufferSourceNode.prototype.start = function (when) {
        played.push(this.buffer.duration);
        start.call(this, when);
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
