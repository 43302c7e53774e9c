"""The page's frames with the CPU slowed four times, on a well-filled sheet, while five rivals draw."""

import contextlib
import math
import os
import statistics
import threading
import time
from concurrent.futures import ThreadPoolExecutor

from cosmos_gui.table import record
from tests.benchmark import paint
from tests.benchmark.phones import ninety_fifth, rival
from tests.tools import play
from tests.web import browsers, fingers
from tests.web.served_table import played_on
from tests.web.tables import Hosted

FRAME = 1000 / 60
SLOWER = 4
STEPS = 180
RUNS = 5
BRUSHES = ("Pen", "Pencil", "Glow", "Stardust")


# From a frame's first touch event until its script, style, layout and paint are done. A message that is
# posted in an animation frame arrives just after those. Tracing would cost more than the page's own work.
STOPWATCH = """() => {
  const frames = (window.frames_ = []);
  const { port1, port2 } = new MessageChannel();
  let touched = 0;
  const touch = () => (touched ||= performance.now());
  for (const type of ["pointerdown", "pointermove", "pointerup"]) addEventListener(type, touch, true);
  port1.onmessage = ({ data }) => frames.push(performance.now() - data);
  (function next() {
    if (window.frames_ !== frames) return;
    if (touched) port2.postMessage(Math.max(touched, document.timeline.currentTime));
    touched = 0;
    requestAnimationFrame(next);
  })();
}"""


def timed(page, *paths):
    """Only frames in which a finger moved count, since idle ones would flatter the figure."""
    session = page.context.new_cdp_session(page)
    session.send("Emulation.setCPUThrottlingRate", {"rate": SLOWER})
    page.evaluate(STOPWATCH)
    for path in paths:
        fingers.touch(page, *path)
        time.sleep(0.1)
    frames = page.evaluate("() => { const all = frames_; window.frames_ = null; return all; }")
    session.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    fingers.answered(page)
    assert len(frames) > STEPS / 2
    return ninety_fifth(frames)


def elsewhere(start):
    """The laptop and the other phones take no CPU from a real phone. Here they get only what it leaves."""
    idle = (0, os.SCHED_IDLE, os.sched_param(0))
    with ThreadPoolExecutor(1, initializer=os.sched_setscheduler, initargs=idle) as thread:
        return thread.submit(start).result()


def run(saved, folder):
    """A new host and browser. Yields the figure for drawing, for dragging and for pinching."""
    folder.mkdir()
    (folder / "frames.cosmos").write_bytes(record.encode(saved.record))
    over = threading.Event()
    with (
        contextlib.closing(elsewhere(lambda: Hosted(str(folder / "frames.cosmos"), home=folder))) as hosted,
        browsers.chromium() as browser,
    ):
        page, (me, *others) = browsers.handset(browser, device_scale_factor=3), saved.players
        browsers.join(page, hosted.url, me.name)
        for player in others:
            drawing = hosted.direct, player.name, [""], over
            elsewhere(threading.Thread(target=rival, args=drawing, daemon=True).start)
        fingers.cards(page).first.tap()
        page.wait_for_timeout(3000)
        angles = [step / STEPS * 4 * math.tau for step in range(STEPS)]
        spiral = fingers.across(page, [(a / 25 * math.cos(a), a / 25 * math.sin(a)) for a in angles])
        yield timed(page, *([spiral[start : start + 60]] for start in range(0, STEPS, 60)))
        fingers.place(page)
        fingers.answered(page)
        yield timed(page, [spiral])
        x, y = fingers.middle(fingers.area(page))
        yield timed(page, [[(x + side * (70 + 50 * math.sin(a / 2)), y) for a in angles] for side in (-1, 1)])
        over.set()


def painting(saved, folder):
    """In the studio, on 2,000 strokes: each brush's figure, and the bytes that one more stroke brings."""
    folder.mkdir()
    (folder / "painted.cosmos").write_bytes(saved.read_bytes())
    with (
        contextlib.closing(elsewhere(lambda: Hosted(str(folder / "painted.cosmos"), home=folder))) as hosted,
        browsers.chromium() as browser,
    ):
        page = browsers.handset(browser, device_scale_factor=3)
        browsers.join(page, hosted.url, "Red")
        fingers.button(page, "Colour in").tap()
        page.locator(".pile canvas").first.wait_for()
        page.wait_for_function("() => !document.querySelector('.pile.behind')")
        x, y = fingers.middle(page.get_by_role("application"))
        angles = [step / STEPS * 4 * math.tau for step in range(STEPS)]
        spiral = [(x + 6 * a * math.cos(a), y + 6 * a * math.sin(a)) for a in angles]
        for brush in BRUSHES:
            fingers.button(page, brush).tap()
            page.wait_for_timeout(500)
            yield timed(page, *([spiral[start : start + 60]] for start in range(0, STEPS, 60)))
        page.wait_for_timeout(1000)
        before = hosted.network.bytes
        fingers.touch(page, spiral[-40:])
        page.wait_for_timeout(1000)
        yield (hosted.network.bytes - before) / 1000


def measure_painting(folder):
    saved = paint.write(folder)
    runs = [list(painting(saved, folder / f"painting {number}")) for number in range(RUNS)]
    *frames, sent = map(statistics.median, zip(*runs))
    for brush, figure in zip(BRUSHES, frames, strict=True):
        yield f"phone, slowed 4 times: frame of the {brush.lower()}, 95th percentile (ms)", FRAME, figure, 1
    whole = saved.stat().st_size / 1000
    yield "phone: on the wire for one more stroke, against the game's file (KB)", whole, sent, 0.02


def measure(folder):
    table = played_on(play.table("universe", 6, fixed_length=True), lambda state: state.round == 12)
    runs = [list(run(table, folder / f"frames {number}")) for number in range(RUNS)]
    for doing, figures in zip(("drawing", "dragging", "pinching"), zip(*runs), strict=True):
        name = f"phone, slowed 4 times: frame while {doing}, 95th percentile (ms)"
        yield name, FRAME, statistics.median(figures), 1
