"""The studio on a phone, by touch."""

import pytest
from playwright.sync_api import expect

from cosmos_gui.core.game import Throw
from cosmos_gui.host.game.requests import LAPTOP, Seat
from cosmos_gui.paint.points import unpacked
from cosmos_gui.universe.engine.moves import Draw, Pass, Roll, Stamp
from tests.tools import painter, play
from tests.web import fingers
from tests.web.fingers import answered, between, button
from tests.web.page.test_every_size import QUIET, sweep  # noqa: F401
from tests.web.page.test_paint import seen, unlike
from tests.web.served_table import played_on


def opened(page, way="Colour in"):
    button(page, way).tap()
    page.locator("main.studio").wait_for()
    return page


@pytest.fixture
def studio(sit):
    """Red has a star at (35, 35), has passed, and waits for Blue."""
    table = play.table("universe", rounds=9)
    table.play(Draw(0, "star", stamp=Stamp((35, 35))), Pass(1), Roll(2, 1, (3, 1), (2, 4)), Pass(0))
    return opened(sit(table, **QUIET))


def on_sheet(page, *points):
    box = page.get_by_role("application").bounding_box()
    side = min(box["width"], box["height"])
    left, top = box["x"] + (box["width"] - side) / 2, box["y"] + (box["height"] - side) / 2
    return [(left + x / 120 * side, top + y / 120 * side) for x, y in points]


def stroke(page, *corners, lift=True):
    return fingers.touch(page, on_sheet(page, *between(*corners, steps=6)), lift=lift)


def paint_of(page, viewer=None):
    answered(page)
    return page.served.do(page.served.host.view, viewer or Seat(0)).players[0].paint


def picture(page):
    expect(page.locator(".pile.behind")).to_have_count(0)
    page.wait_for_timeout(200)
    return seen(page.get_by_role("application").screenshot())


@pytest.mark.parametrize("tool", ["Pen", "Glow"])
def test_a_stroke_shows_under_the_finger_stays_so_and_is_undone(studio, tool):
    blank = picture(studio)
    for name in (tool, "Widest", "Rose"):
        button(studio, name).tap()
    session = stroke(studio, (20, 90), (100, 80), lift=False)
    wet = picture(studio)
    session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    (painted,) = paint_of(studio).strokes
    assert (painted.brush.tool, painted.brush.colour, painted.on) == (tool.lower(), "#ff9ab8", "")
    assert unpacked(painted.points)[[0, -1], :2].round().tolist() == [[20, 90], [100, 80]]
    assert unlike(blank, wet) > 0.01 > 3 * unlike(wet, picture(studio))
    button(studio, "Undo").tap()
    assert not paint_of(studio) and not unlike(blank, picture(studio))


def test_fill_eraser_and_names_and_none_is_seen_by_a_rival(studio):
    stroke(studio, (70, 70), (90, 70), (90, 90), (70, 90), (70, 69))
    button(studio, "Fill").tap()
    stroke(studio, (80, 80))
    stroke(studio, (35, 35))
    tools = [(each.brush.tool, each.on) for each in paint_of(studio).strokes]
    assert tools == [("pen", ""), ("fill", ""), ("fill", "0 star")]
    button(studio, "Eraser").tap()
    stroke(studio, (80, 60), (80, 75))
    button(studio, "Name").tap()
    stroke(studio, (35, 35))
    studio.get_by_role("textbox", name="What is it called?").fill("<b>Home</b>")
    button(studio, "OK").tap()
    expect(studio.locator(".given")).to_have_text("<b>Home</b>")
    assert [each.brush.tool for each in paint_of(studio).strokes] == ["fill", "fill"]
    assert not paint_of(studio, Seat(1)) and not paint_of(studio, LAPTOP)


def test_paint_made_while_cut_off_shows_at_once_and_outlasts_a_reload(studio):
    blank = picture(studio)
    studio.route("**/api/event", lambda route: route.abort())
    for name in ("Glow", "Widest"):
        button(studio, name).tap()
    stroke(studio, (20, 90), (100, 80))
    unsent = picture(studio)
    studio.reload()
    studio.locator("main.studio").wait_for()
    studio.unroute("**/api/event")
    assert [(each.brush.tool, each.brush.width) for each in paint_of(studio).strokes] == [("glow", 28)]
    assert unlike(blank, unsent) > 0.05 > 10 * unlike(unsent, picture(studio))


def test_a_roll_costs_no_stroke_and_the_turn_comes_when_the_hand_rests(studio):
    served = studio.served
    session = stroke(studio, (20, 90), (100, 80), lift=False)
    served.do(lambda: (served.table.play(Pass(1), Throw(served.table.game.common_dice)), served.host._tell()))
    expect(fingers.line(studio)).to_contain_text("It is your move")
    studio.wait_for_timeout(2500)
    expect(studio.locator("main.studio")).to_be_visible()
    session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    expect(fingers.area(studio)).to_be_visible()
    assert len(paint_of(studio).strokes) == 1


def test_it_fits_every_screen(studio, sweep):  # noqa: F811
    stroke(studio, (20, 90), (100, 80))
    sweep(studio, "studio", button(studio, "Stardust"), button(studio, "Back to the game"))


def test_a_figure_is_drawn_over_the_stars(sit):
    table = played_on(play.table("twinkle"), lambda state: state.round == 3 and state.seat == 1)
    page = opened(sit(table, **QUIET), "Draw your figure")
    score = table.state.score(0)
    stroke(page, (30, 40), (90, 70))
    (painted,) = paint_of(page).strokes
    assert painted.pins and table.state.score(0) == score
    button(page, "Back to the game").tap()
    expect(page.locator(".own image.paint:not(.behind)")).to_be_attached()


def test_a_turn_is_drawn_with_a_chosen_brush(sit):
    table = play.table("universe")
    page = sit(table, **QUIET)
    for name in ("More", "Glow", "Broad", "Teal", "Close"):
        button(page, name).tap()
    fingers.open_with_a_star(page)
    assert table.state.sheets[0].objects[0].ink == "glow 2 #159bb0"


def test_a_figure_covers_no_die(sit):
    table = played_on(play.table("twinkle"), lambda state: state.round == 3 and state.seat == 0)
    table.restyle(0, paint=painter.constellation(table.state.skies[0], {}))
    page = sit(table, width=320, height=568, **QUIET)
    expect(page.locator(".own image.paint:not(.behind)")).to_be_attached()
    die = page.get_by_role("group", name="Supply").get_by_role("button", disabled=False).first
    fingers.touch(page, [fingers.middle(die)])
    expect(die).to_have_attribute("aria-pressed", "true")


def test_a_typed_name_is_kept_when_back_leaves_the_studio(studio):
    button(studio, "Name").tap()
    stroke(studio, (80, 80))
    studio.get_by_role("textbox", name="Name this part").fill("Whale")
    studio.go_back()
    expect(button(studio, "Colour in")).to_be_visible()
    assert [given.name for given in paint_of(studio).names] == ["Whale"]
