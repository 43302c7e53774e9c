"""The real page, on a network that fails and a host that dies."""

import sys

import pytest
from playwright.sync_api import expect

from tests.tools import kills
from tests.web import browsers
from tests.web.fingers import answered, area, button, open_with_a_star, place, sketch
from tests.web.tables import wait_for


@pytest.fixture
def table(hosted):
    return hosted("universe", "--seats", "2")


@pytest.fixture
def red_and_blue(table, phone):
    pages = phone(table, "Red"), phone(table, "Blue")
    for page in pages:
        expect(area(page)).to_be_visible()
    return pages


def cut_off(page):
    return page.get_by_role("alert").filter(has_text="Cut off")


def drawn(table):
    return sorted(move["player"] for move in table.moves() if move["do"] == "draw")


def finish(page):
    place(page)
    button(page, "Done").tap()
    expect(area(page)).to_be_hidden()


def test_a_reload_and_a_kill_keep_the_seat_and_the_drawing_in_hand(table, red_and_blue):
    red, blue = red_and_blue
    open_with_a_star(blue)
    sketch(red)
    answered(red)
    table.kill()
    expect(cut_off(red)).to_be_visible()
    table.restart()
    expect(cut_off(red)).to_be_hidden()
    red.reload()
    finish(red)
    assert drawn(table) == [0, 1]
    expect(blue.get_by_text("Still drawing")).to_be_hidden()


def test_what_is_drawn_while_the_host_is_dead_arrives_when_it_is_back(table, red_and_blue):
    red = red_and_blue[0]
    table.kill()
    sketch(red)
    place(red)
    button(red, "Done").tap()
    table.restart()
    expect(area(red)).to_be_hidden()
    assert drawn(table) == [0]


def test_a_silent_cut_is_noticed_and_a_move_whose_answer_was_lost_counts_once(table, red_and_blue):
    red = red_and_blue[0]
    sketch(red)
    place(red)
    answered(red)

    def cut_at_done(route):
        if route.request.post_data_json["event"]["do"] == "done" and not drawn(table):
            table.cut(only_answers=True)
        route.continue_()

    red.route("**/api/event", cut_at_done)
    button(red, "Done").tap()
    expect(cut_off(red)).to_be_visible()
    assert drawn(table) == [0]
    table.mend()
    expect(cut_off(red)).to_be_hidden()
    expect(area(red)).to_be_hidden()
    answered(red)
    assert drawn(table) == [0]


def test_a_stroke_that_never_left_the_phone_survives_a_reload(table, red_and_blue):
    red = red_and_blue[0]
    red.route("**/api/event", lambda route: route.abort())
    sketch(red)
    red.reload()
    red.unroute("**/api/event")
    finish(red)
    assert drawn(table) == [0]


def test_a_slow_network_keeps_events_in_order(table, red_and_blue):
    table.delay(0.4)
    for page in red_and_blue:
        sketch(page)
        place(page)
        button(page, "Done").tap()
    wait_for(lambda: drawn(table) == [0, 1])


def test_a_second_tab_takes_the_seat_and_the_first_can_take_it_back(table, red_and_blue):
    first = red_and_blue[0]
    second = first.context.new_page()
    second.goto(table.url)
    expect(area(second)).to_be_visible()
    sketch(second)
    answered(second)
    button(first, "Play here").tap()
    expect(second.get_by_text("another tab")).to_be_visible()
    finish(first)
    assert drawn(table) == [0]


def test_the_typed_address_gets_in_and_a_name_stays_text(hosted, phone):
    table = hosted("twinkle", "--seats", "3")
    code = wait_for(lambda: [line for line in table.said if "or type" in line])[0].strip().rpartition("/")[2]
    bare, name = table.url.partition("?")[0], "<img src=x onerror=alert(1)>"
    red = phone(table, name, url=bare + code)
    blue = phone(table, url=bare)
    blue.get_by_role("textbox", name="Your name").fill("Blue")
    for typed in (code[:5], code):
        blue.get_by_role("textbox", name="Code").fill(typed)
        button(blue, "Join").tap()
        if typed != code:
            expect(blue.get_by_text("not this table's code")).to_be_visible()
    for page in (red, blue):
        expect(page.get_by_role("list", name="At the table").get_by_role("listitem")).to_have_text(
            [name, "Blue"]
        )


def test_a_removed_phone_is_told_and_can_come_back_with_the_new_invitation(table, red_and_blue):
    red = red_and_blue[0]
    table.type("remove red")
    expect(red.get_by_text("took you off the table")).to_be_visible()
    wait_for(lambda: sum("?i=" in line for line in table.said) == 2)
    table.direct = [line.strip() for line in table.said if "?i=" in line][-1]
    browsers.join(red, table.through(table.network), "Red")
    open_with_a_star(red)
    assert drawn(table) == [0]


@pytest.mark.skipif(sys.platform != "linux", reason="the hosts are forked")
@pytest.mark.parametrize("game", ["universe", "twinkle"])
def test_kills_at_random_moments_lose_nothing(game):
    tally = kills.run(5, games=[game])
    assert tally["moves"] > 20
    assert {name: tally[name] for name in kills.FAULTS if tally[name]} == {}
