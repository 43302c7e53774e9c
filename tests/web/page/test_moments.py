"""Dice, reveals, sparks and the finale, in a real browser."""

import time

import pytest
from msgspec.structs import replace
from playwright.sync_api import expect

from cosmos_gui.core.game import Player
from cosmos_gui.host.game.requests import PlayRequest, Seat
from cosmos_gui.present.twinkle.pieces import called
from cosmos_gui.table.table import Table
from cosmos_gui.universe.engine.moves import Draw, Pass, Stamp
from tests.tools import play
from tests.web import fingers
from tests.web.fingers import button, cards
from tests.web.served_table import played_on

# Time stands still for each moment, until a test moves it on. `begun` has the name of each.
FREEZE = """
window.begun = [];
const [animate, wait] = [Element.prototype.animate, setTimeout];
Element.prototype.animate = function (...how) {
    const animation = animate.apply(this, how);
    animation.pause();
    return animation;
};
window.setTimeout = (act, delay, ...rest) =>
    wait(act, /moments\\//.test(Error().stack) && delay != 400 ? 1e6 : delay, ...rest);
window.seek = (time) =>
    document.getAnimations().forEach((each) => { each.pause(); each.currentTime = time; });
new MutationObserver((changes) => {
    for (const node of changes.flatMap((change) => [...change.addedNodes])) {
        if (node.matches?.(".moment-layer")) begun.push(node.classList[1]);
        if (node.matches?.(".spark")) seek(300);
    }
}).observe(document, { childList: true, subtree: true });
"""
PAINTED = """(box) => {
    const canvas = document.querySelector(".tumble canvas");
    const { data } = canvas.getContext("2d").getImageData(box.x, box.y, box.width, box.height);
    return data.filter((value, index) => index % 4 == 3 && value == 255).length > 400;
}"""


@pytest.fixture
def watch(sit):
    def watching(table, **options):
        page = sit(table, **options)
        page.add_init_script(FREEZE)
        page.reload()
        button(page, "Menu").wait_for()
        if "reduced_motion" not in options:
            page.wait_for_function("() => performance.getEntriesByName(`${origin}/solids.json`).length")
        return page

    return watching


def move(page, seat, choice):
    host = page.served.host
    prompt = page.served.do(host.view, Seat(seat)).prompt
    page.served.do(host.handle, Seat(seat), PlayRequest(prompt, f"{seat} {prompt}", choice))


def without_the_last_move(table):
    return Table(replace(table.record, moves=table.record.moves[:-1]))


def opened():
    table = play.table("universe", 2, fixed_length=True)
    table.play(Draw(0, "star", stamp=Stamp((30, 30))))
    return table


def roll(page):
    button(page, "Roll").tap()
    cards(page).first.wait_for()


def test_new_objects_draw_themselves_and_dice_become_the_cards_but_neither_after_a_reload(watch):
    page = watch(opened())
    move(page, 1, Draw(1, "star", stamp=Stamp((50, 40))))
    expect(page.locator(".tracing")).to_have_count(2)
    page.evaluate("seek(600)")
    line = page.locator('[data-seat="1"] .traces path').first
    assert 0.2 < line.evaluate("path => parseFloat(getComputedStyle(path).strokeDashoffset)") < 0.8
    assert line.evaluate("path => path.getBBox().x < 50 && path.getBBox().x > 40")
    expect(page.locator('[data-seat="1"] .newest')).to_have_css("opacity", "0")
    page.reload()
    expect(page.locator(".newest")).to_have_count(2)
    page.wait_for_function("() => performance.getEntriesByName(`${origin}/solids.json`).length")
    assert page.evaluate("begun") == []

    roll(page)
    picture = cards(page).first.locator(".picture")
    expect(picture).to_have_css("opacity", "0")
    page.evaluate("seek(1400)")
    page.wait_for_function(PAINTED, arg=cards(page).first.bounding_box())
    cards(page).first.tap()
    expect(cards(page).first).to_have_attribute("aria-pressed", "true")
    expect(page.locator(".moment-layer")).to_have_count(0)
    expect(picture).to_have_css("opacity", "1")
    assert page.evaluate("begun") == ["tumble"]
    page.reload()
    cards(page).first.wait_for()
    assert page.evaluate("begun") == []


def test_nothing_plays_or_is_fetched_with_reduced_motion(watch):
    page = watch(opened(), reduced_motion="reduce")
    move(page, 1, Pass(1))
    roll(page)
    assert page.evaluate("begun") == []
    fetched = page.evaluate("performance.getEntriesByType('resource').map((entry) => entry.name)")
    assert [name.rpartition("/")[2] for name in fetched if "moments/" in name or "solids" in name] == [
        "moments.js"
    ]


def test_what_happened_while_a_phone_was_cut_off_is_not_played(watch):
    page = watch(opened())
    page.context.set_offline(True)
    expect(page.get_by_text("Cut off from the laptop")).to_be_visible()
    move(page, 1, Pass(1))
    page.context.set_offline(False)
    expect(page.locator(".newest")).to_have_count(1)
    assert page.evaluate("begun") == []


@pytest.mark.parametrize("winner", [0, 1])
def test_an_objective_flies_to_its_winner_and_looks_lost_to_the_other(watch, winner):
    table = play.table("universe", 2)
    while not table.state.achieved:
        state = table.state
        if state.waiting:
            table.play(
                table.thinker(winner, "medium")().choice if winner in state.waiting else Pass(1 - winner)
            )
        else:
            played_on(table, lambda state: state.waiting)
    page = watch(without_the_last_move(table))
    move(page, 1 - winner, Pass(1 - winner))
    prize, name = page.locator(".prize").first, table.players[winner].name
    expect(prize).to_contain_text(f"Won by {name}")
    expect(prize).to_have_class("prize lost" if winner else "prize mine")
    expect(page.locator(".goal-list .goal.won")).to_have_count(0 if winner else len(table.state.achieved))
    expect(page.locator(".goal-list .goal.lost")).to_have_count(len(table.state.achieved) if winner else 0)
    page.evaluate("seek(2900)")
    assert fingers.middle(prize) == pytest.approx(
        fingers.middle(page.locator(f'[data-seat="{winner}"] .points')), abs=20
    )


def test_twinkles_dice_fly_to_the_tray_and_the_die_in_hand_shows_its_rule(watch):
    page = watch(play.table("twinkle"))
    for die in ("black d10", "purple d6", "blue d12"):
        button(page, die).tap()
        expect(page.get_by_role("img", name=f"{die.split()[0].title()}:")).to_be_visible()
    button(page, "Roll").tap()
    page.locator(".tumble canvas").wait_for()
    page.evaluate("seek(1400)")
    for die in fingers.dice(page, "Tray").all():
        page.wait_for_function(PAINTED, arg=die.bounding_box())


def test_a_twinkle_sparks_on_its_link(watch):
    table = played_on(play.table("twinkle"), lambda state: state.skies[0].twinkles())
    page, (star,) = watch(without_the_last_move(table)), table.state.skies[0].twinkles()
    move(page, 0, table.moves[-1])
    page.locator(".spark .flash").wait_for()
    names = (called(table.state.skies[0], name) for name in (star.id, star.on))
    (x, y), (other_x, other_y) = (
        fingers.middle(page.locator(f'.night [aria-label="{name}"]')) for name in names
    )
    assert fingers.middle(page.locator(".flash")) == pytest.approx(
        ((x + other_x) / 2, (y + other_y) / 2), abs=3
    )


def finished():
    players = [Player("Red"), Player("Vega", "easy"), Player("Lyra", "hard")]
    return played_on(play.table("universe", players, rounds=4), lambda state: state.over)


def test_each_universe_has_its_turn_before_the_winners_and_a_bot_has_its_face(watch):
    page = watch(table := finished())
    expect(page.locator(".caption .face use")).to_have_count(2)
    button(page, "Count the scores").tap()
    order = sorted(table.state.seats, key=lambda seat: table.state.score(seat).total)
    for seat in order:
        expect(page.get_by_role("heading")).to_have_text(table.players[seat].name)
        expect(page.locator(".face")).to_have_count(int(seat > 0))
        expect(page.get_by_text("The winner")).to_have_count(int(seat == order[-1]))
        assert page.locator(".board").bounding_box()["width"] > 300
        if seat != order[-1]:
            button(page, "Next").tap()
    page.reload()
    expect(page.get_by_role("table")).to_be_visible()


def test_the_finale_counts_up_and_ends_by_itself(sit):
    page = sit(table := played_on(play.table("universe", 1, rounds=3), lambda state: state.over))
    page.clock.install()
    page.clock.pause_at(time.time() + 5)
    button(page, "Count the scores").tap()
    total = page.locator(".tally > .points")
    expect(total).to_have_text("0")
    page.clock.run_for(4000)
    expect(total).to_have_text(str(table.state.score(0).total))
    page.clock.run_for(2500)
    expect(page.get_by_role("table")).to_be_visible()


def test_without_the_finales_script_the_scores_still_come(sit):
    page = sit(finished())
    page.route("**/finale.js", lambda route: route.abort())
    button(page, "Count the scores").tap()
    expect(page.get_by_role("table")).to_be_visible()
