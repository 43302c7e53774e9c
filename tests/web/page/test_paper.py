"""A paper seat's phone, in a real browser."""

import base64

from playwright.sync_api import expect
from PySide6.QtGui import QImage

from cosmos_gui.core.game import Player, Throw
from cosmos_gui.host.game.requests import LAPTOP, Accepted, PlayRequest, Skip
from cosmos_gui.universe.engine.moves import DICE, OnPaper, Pass, Roll, Took
from tests.photo import camera, sheets
from tests.tools import play
from tests.web import fingers
from tests.web.fingers import answered, button, cards, touch
from tests.web.tables import wait_for

PLAYERS = [Player("Red", paper=True), Player("Blue")]
ROLL = Roll(2, 1, (1, 1), (4, 2))


def test_a_paper_seat_taps_corrects_and_sends_a_photo(sit):
    table = play.table("universe", [Player("Red", paper=True), Player("Blue")])
    page = sit(table)
    cards(page).first.tap()
    button(page, "2: Quadrant 2").tap()
    button(page, "Correct a slip").tap()
    button(page, "Opening star: Star in quadrant 2").tap()
    button(page, "Star").tap()
    button(page, "3: Quadrant 3").tap()
    answered(page)
    assert [star.quadrant for star in table.state.sheets[0].objects] == [3]

    def choose(data):
        page.locator("[capture=environment]").set_input_files(
            {"name": "a.jpg", "mimeType": "image/jpeg", "buffer": data}
        )

    button(page, "Photo of my sheet").tap()
    choose(b"\0\0\0\x18ftypheic" + bytes(99))
    expect(page.get_by_role("alert")).to_contain_text("HEIC")
    printed, square = sheets.drawn(table.state.rules, covered=[0, 1, 2, 3])
    choose(camera.saved(camera.shoot(printed, (900, 1200), tilt=15)))
    expect(page.get_by_role("alert")).to_contain_text("No sheet was found")
    frame, seen = (
        page.get_by_alt_text("Your photo").bounding_box(),
        camera.view(printed, (900, 1200), tilt=15),
    )
    for quadrant, corner in enumerate(
        (square.topLeft(), square.topRight(), square.bottomLeft(), square.bottomRight()), 1
    ):
        at = seen.map(corner) * frame["width"] / 900
        start = fingers.middle(button(page, f"Corner of quadrant {quadrant}"))
        touch(
            page,
            fingers.between(start, (start[0], start[1] + 30), (frame["x"] + at.x(), frame["y"] + at.y())),
        )
    button(page, "Use corners").tap()
    button(page, "Keep it").wait_for()
    assert not table.players[0].photo
    button(page, "Keep it").tap()
    button(page, "New photo").tap()
    good = table.players[0].photo
    assert sheets.worst_dot(QImage.fromData(base64.b64decode(good)), table.state.rules.sheet.size) < 1.5
    blank = camera.saved(sheets.blank(table.state.rules)[0], "WEBP")
    page.get_by_label("Choose a photo").set_input_files(
        {"name": "b.webp", "mimeType": "image/webp", "buffer": blank}
    )
    button(page, "Keep it").wait_for()
    button(page, "Close").tap()
    assert table.players[0].photo == good


def next_round(served):
    def ask(request, about):
        prompt = served.do(served.host.view, LAPTOP).prompt
        answer = served.do(served.host.handle, LAPTOP, request(prompt, f"r{len(served.table.moves)}", about))
        assert answer == Accepted()

    for seat in served.table.state.waiting:
        ask(Skip, seat)
    ask(PlayRequest, Throw(DICE))
    wait_for(lambda: served.table.state.waiting)


def test_a_correction_outlasts_others_moves_and_being_cut_off(sit):
    table = play.table("universe", PLAYERS)
    table.play(Took(0, "star", 1), Pass(1), ROLL, Took(0, "star"))
    page = sit(table)
    button(page, "Correct a slip").tap()
    button(page, "Opening star: Star in quadrant 1").tap()
    next_round(page.served)
    expect(page.get_by_role("dialog")).to_contain_text("Your turn")
    page.context.set_offline(True)
    button(page, "Star").tap()
    button(page, "4: Quadrant 4").tap()
    next_round(page.served)
    assert [star.quadrant for star in table.state.sheets[0].objects] == [1, 2]
    page.context.set_offline(False)
    expect(page.get_by_text("Corrected.")).to_be_visible()
    assert table.state.round == 3 and [star.quadrant for star in table.state.sheets[0].objects] == [4, 2]


def test_ticks_and_numbers_outlast_a_reload_and_a_count_shows_its_score(sit):
    table = play.table("universe", PLAYERS, rounds=1)
    table.play(OnPaper(0), Pass(1), ROLL, Pass(1))
    page = sit(table, width=320, height=568)
    button(page, "I now meet Expanse").tap()
    answered(page)
    page.reload()
    expect(button(page, "I now meet Expanse")).to_have_attribute("aria-pressed", "true")
    button(page, "Done").tap()
    button(page, "Count the scores").tap()
    page.get_by_label("Nebulae in quadrant 3").fill("2")
    page.get_by_label("Comets: points").fill("13")
    answered(page)
    page.reload()
    nebulae = 2 * table.rules.objects["nebula"].scoring.points
    expect(page.get_by_role("listitem").filter(has_text="Nebulae")).to_contain_text(f"= {nebulae} points")
    button(page, "Done").tap()
    answered(page)
    assert table.state.score(0).total == nebulae + 13 + table.rules.objectives["expanse"].points
