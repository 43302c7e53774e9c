"""The page's frames with the CPU slowed four times, on a well-filled sheet, while five rivals draw."""

import contextlib
import itertools
import json
import math
import threading
import time

from cosmos_gui.table import record
from tests.benchmark.phones import ninety_fifth, rival
from tests.tools import play
from tests.web import browsers, fingers
from tests.web.parlour import played_on
from tests.web.tables import Hosted

FRAME = 1000 / 60
SLOWER = 4
STEPS = 180


def frame_times(trace):
    """Milliseconds of work on the page's thread for each frame: input, script, layout and paint."""
    events = json.loads(trace)["traceEvents"]
    marks = sorted((e for e in events if e["name"] == "FireAnimationFrame"), key=lambda event: event["ts"])
    thread = marks[0]["pid"], marks[0]["tid"]
    tasks = [e for e in events if e["name"] == "RunTask" and (e["pid"], e["tid"]) == thread and "dur" in e]
    frames = [
        task for task in tasks if any(task["ts"] <= mark["ts"] <= task["ts"] + task["dur"] for mark in marks)
    ]
    # A frame in which the finger did nothing would only flatter the figure.
    touches = [event["ts"] for event in events if event["name"] == "EventDispatch"]
    ends = sorted(frame["ts"] + frame["dur"] for frame in frames)
    return [
        sum(task["dur"] for task in tasks if start <= task["ts"] < end) / 1000
        for start, end in itertools.pairwise(ends)
        if any(start <= touched < end for touched in touches)
    ]


def timed(page, *paths):
    """Fingers move as often as a screen reports them, with a frame drawn for each refresh."""
    browser, session = page.context.browser, page.context.new_cdp_session(page)
    session.send("Emulation.setCPUThrottlingRate", {"rate": SLOWER})
    browser.start_tracing(
        page=page, categories=["devtools.timeline", "disabled-by-default-devtools.timeline"]
    )
    page.evaluate(
        "() => { window.going = true; (function next() { if (going) requestAnimationFrame(next); })(); }"
    )
    for path in paths:
        fingers.touch(page, *path)
        time.sleep(0.1)
    page.evaluate("() => { window.going = false; }")
    trace = browser.stop_tracing()
    session.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    fingers.answered(page)
    return ninety_fifth(frame_times(trace))


def measure(folder):
    table = played_on(play.table("universe", 6, fixed_length=True), lambda state: state.round == 12)
    (folder / "frames.cosmos").write_bytes(record.encode(table.record))
    over = threading.Event()
    with (
        contextlib.closing(Hosted(str(folder / "frames.cosmos"), home=folder)) as hosted,
        browsers.chromium() as browser,
    ):
        page, (me, *others) = browsers.handset(browser, device_scale_factor=3), table.players
        browsers.join(page, hosted.url, me.name)
        for player in others:
            threading.Thread(target=rival, args=(hosted.direct, player.name, [""], over), daemon=True).start()
        fingers.cards(page).first.tap()
        page.wait_for_timeout(3000)
        angles = [step / STEPS * 4 * math.tau for step in range(STEPS)]
        spiral = fingers.across(page, [(a / 25 * math.cos(a), a / 25 * math.sin(a)) for a in angles])
        strokes = [[spiral[start : start + 60]] for start in range(0, STEPS, 60)]
        yield (
            "phone, slowed 4 times: frame while drawing, 95th percentile (ms)",
            FRAME,
            timed(page, *strokes),
            1,
        )
        fingers.button(page, "Place").tap()
        yield (
            "phone, slowed 4 times: frame while dragging, 95th percentile (ms)",
            FRAME,
            timed(page, [spiral]),
            1,
        )
        x, y = fingers.middle(fingers.area(page))
        apart = [[(x + side * (70 + 50 * math.sin(a / 2)), y) for a in angles] for side in (-1, 1)]
        yield (
            "phone, slowed 4 times: frame while pinching, 95th percentile (ms)",
            FRAME,
            timed(page, apart),
            1,
        )
        over.set()
