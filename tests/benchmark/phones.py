"""Six phones draw at once: one real page in Chromium, and five scripted ones at a person's pace."""

import contextlib
import dataclasses
import json
import random
import statistics
import subprocess
import sys
import threading
import time
from http.client import HTTPException
from urllib.parse import urlsplit

from playwright.sync_api import expect

from cosmos_gui.table import record
from cosmos_gui.table.table import Table
from cosmos_gui.universe.drawing import verdict
from cosmos_gui.universe.drawing.turn import Turn
from cosmos_gui.universe.engine import shapes
from cosmos_gui.web.client import ScriptedPhone
from tests.web import browsers, fingers, scripted
from tests.web.page import turns
from tests.web.tables import Hosted, wait_for

ROUNDS = 10
STROKES = 4
SECONDS_A_STROKE = 0.6

# From the page's hearing of the finger's lifting to the change in the page that shows the verdict.
STOPWATCH = """() => {
  window.verdicts = [];
  let lifted = 0;
  addEventListener("pointerup", (event) => (lifted = window.timing ? performance.now() : 0), true);
  new MutationObserver(() => {
    if (lifted && document.querySelector(".tag")) {
      verdicts.push(performance.now() - lifted);
      lifted = 0;
    }
  }).observe(document.body, { subtree: true, childList: true, attributes: true });
}"""
EMPTY_REQUEST = """async () => {
  const began = performance.now();
  await (await fetch("/api/poll", { method: "POST" })).json();
  return performance.now() - began;
}"""


def ninety_fifth(values):
    return sorted(values)[round(0.95 * (len(values) - 1))]


def rival(url, name, may_finish, over):
    """Draws, places and clears until the page has had its turn."""
    phone, chance = ScriptedPhone(url), random.Random(name)
    phone.join(name)
    with contextlib.suppress(OSError, HTTPException):
        while not over.is_set():
            event = scripted.next_event(phone.parts, chance)
            if event is None:
                phone.poll()
                continue
            if event["do"] == "sketch":
                time.sleep(chance.uniform(0.5, 1.5) * SECONDS_A_STROKE)
            elif event["do"] in ("done", "pass") and phone.parts["table"]["prompt"] != may_finish[0]:
                event["do"] = "clear"
            if phone.send(event)[0] != 200:
                phone.poll(wait=False)


def start_rivals(url, may_finish, over):
    for name in ("Blue", "Green", "Gold", "Rose", "Violet"):
        threading.Thread(target=rival, args=(url, name, may_finish, over), daemon=True).start()


def referee_alone(state, option, stroke):
    draft = dataclasses.replace(Turn.begin(state, 0).pick(option).sketch(stroke).draft)
    shapes._body.cache_clear()  # Reading the stroke may have judged it once, and the referee remembers.
    started = time.perf_counter()
    verdict.review(draft)
    return 1000 * (time.perf_counter() - started)


def touch_a_star(page):
    """At the key's size, on the sheet: a drawing from the big area has no verdict until it is placed."""
    left, top, width, height = map(
        float, fingers.area(page).locator("svg").first.get_attribute("viewBox").split()
    )
    middle = left + 0.4 * width, top + 0.4 * height
    fingers.touch(page, turns.on_sheet(page, *turns.around(*middle, 6.7, fingers.STAR)))


def play_round(page, table, events):
    """The times of the referee alone and of an empty request, for each stroke."""
    baseline = []
    fingers.cards(page).first.tap()
    fingers.button(page, "On sheet").tap()
    fingers.answered(page)
    page.wait_for_timeout(1200)
    for stroke in range(STROKES):
        if stroke:
            fingers.button(page, "Undo").tap()
            expect(page.locator(".tag")).to_have_count(0)
        page.evaluate("window.timing = true")
        touch_a_star(page)
        page.locator(".tag").wait_for()
        page.evaluate("window.timing = false")
        page.wait_for_timeout(300)
        baseline.append(page.evaluate(EMPTY_REQUEST))
    sketch = [event for event in events if event["do"] == "sketch"][-1]
    state = Table(record.read(table.file)).state
    points = tuple(map(tuple, sketch["points"]))
    return sketch["prompt"], [(referee_alone(state, "star", points), request) for request in baseline]


def laptop_ink():
    over, python = threading.Event(), [sys.executable, "-m"]
    bare = [subprocess.check_output([*python, "tests.benchmark.windows", "bare", "ink"]) for _ in range(3)]
    bare = [time for run in map(json.loads, bare) for time in run["early"] + run["late"]]
    with subprocess.Popen(
        [*python, "tests.benchmark.phone_ink"], stdout=subprocess.PIPE, text=True
    ) as window:
        start_rivals(window.stdout.readline().strip(), [""], over)
        ours = json.loads(window.stdout.readline())["times"]
        over.set()
    for name, rank in (("median", statistics.median), ("95th percentile", ninety_fifth)):
        yield f"six phones: the laptop's pointer to pixel, {name} (ms)", rank(bare), rank(ours), 2


def beside_a_scribble(folder):
    """One phone's verdicts, while another sends 19,000 points over and over."""
    chance, over = random.Random(1), threading.Event()
    scribble = [[round(chance.uniform(20, 80), 2) for _ in "xy"] for _ in range(19_000)]

    def draw(phone, points):
        started = time.perf_counter()
        phone.send({"do": "sketch", "big": True, "points": points, "prompt": phone.parts["table"]["prompt"]})
        phone.send({"do": "place", "at": (30, 30), "prompt": phone.parts["table"]["prompt"]})
        spent = time.perf_counter() - started
        phone.send({"do": "clear", "prompt": phone.parts["table"]["prompt"]})
        time.sleep(0.05)
        return 1000 * spent

    def scribble_on(phone):
        with contextlib.suppress(OSError, HTTPException):
            while not over.is_set():
                draw(phone, scribble)

    with contextlib.closing(Hosted("universe", home=folder)) as table:
        red, blue = ScriptedPhone(table.direct), ScriptedPhone(table.direct)
        red.join("Red"), blue.join("Blue")
        wait_for(lambda: all(phone.poll(wait=False) and phone.parts for phone in (red, blue)))
        threading.Thread(target=scribble_on, args=(blue,), daemon=True).start()
        times = [draw(red, *scripted.strokes_for("star")) for _ in range(30)]
        over.set()
    yield "a phone's slowest verdict beside a 19,000-point scribble (ms)", 500, max(times[1:]), 1


def measure(folder):
    yield from on_the_page(folder)
    yield from laptop_ink()
    yield from beside_a_scribble(folder)


def on_the_page(folder):
    may_finish, over, events, baselines, rounds = [""], threading.Event(), [], [], []
    with (
        contextlib.closing(Hosted("universe", "--seats", "6", home=folder)) as table,
        browsers.chromium() as browser,
    ):
        page = browsers.handset(browser)

        def note(request):
            if urlsplit(request.url).path == "/api/event":
                events.append(request.post_data_json["event"])

        page.on("request", note)
        browsers.join(page, table.url, "Red")
        start_rivals(table.direct, may_finish, over)
        fingers.area(page).wait_for()
        page.wait_for_timeout(2000)
        first_load = table.network.bytes
        page.evaluate(STOPWATCH)
        for _ in range(ROUNDS):
            before = table.network.bytes
            may_finish[0], times = play_round(page, table, events)
            baselines += times
            # The page moves last, so that it gets all five rivals' drawings at once.
            page.wait_for_timeout(1500 * SECONDS_A_STROKE + 300)
            this_round = page.locator(".bar .status").inner_text()
            if page.locator(".tag.good").count():
                fingers.button(page, "Done").tap()
            else:
                fingers.pass_the_turn(page)
            # A scripted rival rolls at once, so the reveal may be too brief to wait for.
            roll = fingers.button(page, "Roll")
            roll.or_(page.locator(".desk .status", has_not_text=this_round)).first.wait_for()
            if roll.count():
                page.wait_for_timeout(700)
                roll.tap()
            fingers.area(page).wait_for()
            rounds.append(table.network.bytes - before)
        verdicts = page.evaluate("verdicts")
        over.set()
    assert len(verdicts) == ROUNDS * STROKES
    referee, request = map(ninety_fifth, zip(*baselines))
    yield "six phones: stroke to verdict, 95th percentile (ms)", referee + request, ninety_fifth(verdicts), 3
    yield "six phones: first load on the wire (KB)", 250, first_load / 1000, 1
    yield "six phones: the dearest round for one phone (KB)", 100, max(rounds) / 1000, 1
