"""The round's clock, and leaving the table, in a real browser."""

import re

from msgspec.structs import replace
from playwright.sync_api import expect

from cosmos_gui.host.game.requests import LAPTOP, PauseClock
from cosmos_gui.table.table import Table
from tests.tools import play
from tests.web.fingers import button


def timed(seconds):
    record = play.table("universe").record
    return Table(replace(record, table=replace(record.table, clock=seconds)))


def test_the_clock_runs_and_says_when_the_laptop_pauses_it(sit):
    page = sit(timed(600))
    clock = page.get_by_role("timer")
    expect(clock).to_have_accessible_name(re.compile(r"9:\d\d left in this round."))
    page.served.do(page.served.host.handle, LAPTOP, PauseClock("", "pause", True))
    expect(clock).to_have_accessible_name(re.compile("The clock is paused"))
    expect(clock.locator("svg")).to_be_visible()


def test_a_player_whose_time_ran_out_is_told(sit):
    page = sit(timed(1))
    expect(page.get_by_role("alert")).to_have_text("Time ran out, so you passed.")


def leave(page, warning):
    button(page, "Menu").tap()
    button(page, "Leave the table").tap()
    expect(page.get_by_role("dialog")).to_contain_text(warning)
    button(page, "Leave").tap()


def test_leaving_gives_up_the_seat(sit):
    page = sit(play.table("universe"))
    leave(page, "coming back needs a yes")
    expect(page.get_by_text("You left the table.")).to_be_visible()
    assert not page.served.party.guests


def test_leaving_while_cut_off_says_that_the_laptop_does_not_know(sit):
    page = sit(play.table("universe"))
    page.served.network.lost = (True, True)
    expect(page.get_by_text("Cut off from the laptop")).to_be_visible()
    leave(page, "the laptop will not hear that you left")
    expect(page.get_by_text("the laptop did not answer and may still wait for you")).to_be_visible()
    assert [guest.seat for guest in page.served.party.guests] == [0]
