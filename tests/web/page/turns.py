"""A drawing turn to test on, and ways to look at it."""

from playwright.sync_api import expect

from cosmos_gui.universe.engine.moves import Draw, Roll, Stamp
from tests.tools import play
from tests.web import fingers
from tests.web.fingers import area, button


def second_round(players=2, blue="galaxy"):
    """Everybody has a star at (30, 30). On offer: a star in 1, a planet, `blue` in 2, and a belt in 4."""
    table = play.table("universe", players, fixed_length=True)
    dice = table.state.rules.dice
    for seat in table.state.seats:
        table.play(Draw(seat, "star", stamp=Stamp((30, 30))))
    face = next(number for number, kind in enumerate(dice.blue, 1) if blue in kind)
    belt = next(number for number, kind in enumerate(dice.red, 1) if "belt" in kind)
    table.play(Roll(1, 1, (face, 2), (belt, 4)))
    return table


def on_sheet(page, *points):
    """From millimetres to pixels."""
    box, seen = area(page).bounding_box(), area(page).locator("svg").first.get_attribute("viewBox")
    left, top, width, _ = map(float, seen.split())
    scale = box["width"] / width
    return [(box["x"] + (x - left) * scale, box["y"] + (y - top) * scale) for x, y in points]


def around(x, y, radius, shape=fingers.CIRCLE):
    return [(x + dx * radius, y + dy * radius) for dx, dy in shape]


def done(page, table):
    button(page, "Done").tap()
    expect(area(page)).to_be_hidden()
    return table.state.sheets[0].objects[-1]


def inked(page):
    return (
        area(page)
        .locator("canvas")
        .evaluate("c => c.getContext('2d').getImageData(0, 0, c.width, c.height).data.filter(Boolean).length")
    )
