"""Playing on the page as a person does: by touch, and by what the controls are called."""

import itertools
import math
import re
import time

from playwright.sync_api import expect


def button(page, name):
    return page.get_by_role("button", name=name, exact=isinstance(name, str))


def cards(page):
    return page.get_by_role("group", name="Cards").get_by_role("button")


def line(page):
    """The line that says what to do next."""
    return page.get_by_role("status").first


def area(page):
    return page.get_by_label("Drawing area")


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def touch(page, *paths, lift=True):
    """One finger for each path of pixels, all moving at once."""
    session = page.context.new_cdp_session(page)
    for step, points in enumerate(zip(*paths)):
        fingers = [{"x": x, "y": y, "id": number} for number, (x, y) in enumerate(points)]
        kind = "touchMove" if step else "touchStart"
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
    if lift:
        session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        session.detach()
    return session


class Hand:
    """Touches that have a size, and that land and lift one by one. `pause` moves their clock on."""

    def __init__(self, page):
        self._session, self._down, self._now = page.context.new_cdp_session(page), {}, time.time()

    def _send(self, kind, points):
        self._now += 0.016
        event = {"type": kind, "touchPoints": list(points), "timestamp": self._now}
        self._session.send("Input.dispatchTouchEvent", event)

    def pause(self, seconds):
        self._now += seconds

    def land(self, finger, at, radius=20):
        self._down[finger] = {"id": finger, "x": at[0], "y": at[1], "radiusX": radius, "radiusY": radius}
        self._send("touchStart", self._down.values())

    def move(self, finger, *path):
        for x, y in path:
            self._down[finger] |= {"x": x, "y": y}
            self._send("touchMove", self._down.values())

    def lift(self, finger):
        self._send("touchEnd", [self._down.pop(finger)])

    def cancel(self):
        self._down.clear()
        self._send("touchCancel", [])

    def stroke(self, finger, path, radius=20):
        self.land(finger, path[0], radius)
        self.move(finger, *path[1:])
        self.lift(finger)


def between(*corners, steps=4):
    """A path through some corners."""
    path = [
        (x + (to_x - x) * step / steps, y + (to_y - y) * step / steps)
        for (x, y), (to_x, to_y) in itertools.pairwise(corners)
        for step in range(steps)
    ]
    return [*path, corners[-1]]


def across(page, shape, share=0.3):
    """A shape that reaches 1 from its centre, as pixels in the middle of the drawing area."""
    box = area(page).bounding_box()
    radius = min(box["width"], box["height"]) * share
    left, top = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    return [(left + x * radius, top + y * radius) for x, y in shape]


def _round(radii):
    angles = (math.tau * index / (len(radii) - 1) for index in range(len(radii)))
    return [(radius * math.sin(angle), -radius * math.cos(angle)) for radius, angle in zip(radii, angles)]


STAR = between(*_round([1, 0.45] * 5 + [1]), steps=2)
CIRCLE = _round([1] * 21)
_SPOTS = [(0, 0), (-1, -1), (1, 1), (-1, 1), (1, -1)]


def sketch(page, shape=STAR, share=0.3):
    touch(page, across(page, shape, share))


def sketch_a_star(page):
    sketch(page)


def answered(page):
    """Wait until the laptop has answered all that the page has sent."""
    page.wait_for_function("() => ['[]', null].includes(localStorage.getItem('cosmos.outbox'))")


def place(page, spot=(0, 0)):
    """Place it, and a tap: in the middle of the area, or out to 1 from there."""
    button(page, "Place it").tap()
    touch(page, across(page, [spot], 0.42))


def pass_the_turn(page):
    button(page, "Pass").tap()
    agree = page.get_by_role("dialog").get_by_role("button", name="Pass", exact=True)
    page.wait_for_function(
        "() => document.querySelector('dialog[open]') || !document.querySelector('main.desk')"
    )
    if agree.count():
        agree.tap()


def open_with_a_star(page):
    sketch_a_star(page)
    place(page)
    button(page, "Done").tap()
    expect(area(page)).to_be_hidden()


def play_universe_turn(page, first=0):
    """Draw big for the first card that then fits, or else pass."""
    expect(area(page)).to_be_visible()
    count = cards(page).count()
    for number in range(first, first + count):
        cards(page).nth(number % count).tap()
        if button(page, "Draw big").get_attribute("aria-pressed") != "true":
            continue
        sketch(page, CIRCLE if number % count else STAR)
        place(page, _SPOTS[number % len(_SPOTS)])
        answered(page)
        if page.locator(".tag.good").count():
            button(page, "Done").tap()
            break
    else:
        pass_the_turn(page)
    expect(area(page)).to_be_hidden()


def dice(page, group):
    return page.get_by_role("group", name=group).get_by_role("button")


def branches(page):
    """Those on which the die in hand may go."""
    return page.locator(".bud.legal")


def play_twinkle_turn(page, drag=False):
    """Roll the three largest dice, and place the highest that fits."""
    expect(page.get_by_text("Your turn", exact=True)).to_be_visible()
    free = page.get_by_role("group", name="Supply").get_by_role("button", disabled=False)
    free.first.wait_for()
    names = free.evaluate_all("dice => dice.map((die) => die.getAttribute('aria-label'))")
    for name in sorted(names, key=lambda name: -int(re.search(r" d(\d+)", name)[1]))[:3]:
        page.locator(f'.supply [aria-label="{name}"]').tap()
    button(page, "Roll").tap()
    answered(page)
    fitting = page.locator(".tray.rolled .die:not(.gone)")
    if not fitting.count():
        return  # The table passes for a player who has nothing to place.
    die = max(fitting.all(), key=lambda die: int(die.get_attribute("aria-label").rpartition(" ")[2]))
    die.tap()
    answered(page)
    if drag:
        touch(page, between(middle(die), middle(branches(page).first), steps=6))
    else:
        branches(page).first.tap()
    answered(page)
