"""Plays the page in WebKitGTK, the nearest thing to Safari on Linux, in a network namespace of its own.

Run as root: python -m tests.tools.webkit [FOLDER for screenshots]
It needs webkit2gtk-driver, xvfb and iproute2. The driver has no touch, so a mouse draws.
"""

import base64
import contextlib
import glob
import http.client
import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from cosmos_gui.web.self_test import STAR
from tests.web.tables import Hosted, wait_for

# Not loopback, so the page is insecure, as on a home network. Only this namespace has the address.
ADDRESS, DRIVER_PORT = "192.168.77.1", 4444


class WebKit:
    def __init__(self):
        self._session = ""
        binary = glob.glob("/usr/lib/*/webkit2gtk-4.*/MiniBrowser")[0]  # noqa: PTH207
        wanted = {"alwaysMatch": {"webkitgtk:browserOptions": {"binary": binary, "args": ["--automation"]}}}
        self._session = "/" + self.call("", capabilities=wanted)["sessionId"]
        self.call("/window/rect", width=450, height=860)

    def call(self, path, method="POST", **body):
        connection = http.client.HTTPConnection("127.0.0.1", DRIVER_PORT, timeout=120)
        connection.request(
            method, f"/session{self._session}{path}", json.dumps(body) if method == "POST" else None
        )
        response = connection.getresponse()
        value = json.load(response)["value"]
        assert response.status == 200, value
        return value

    def run(self, script, *arguments):
        return self.call("/execute/sync", script=script, args=arguments)

    def box(self, selector, text=""):
        script = """const found = [...document.querySelectorAll(arguments[0])].find(
            (each) => !each.disabled && (each.ariaLabel || each.textContent).trim().startsWith(arguments[1]));
          return found && found.getBoundingClientRect().toJSON()"""
        return wait_for(lambda: self.run(script, selector, text), 90)

    def trace(self, points):
        moves = [{"type": "pointerMove", "x": round(x), "y": round(y), "duration": 10} for x, y in points]
        steps = [
            moves[0],
            {"type": "pointerDown", "button": 0},
            *moves[1:],
            {"type": "pointerUp", "button": 0},
        ]
        self.call("/actions", actions=[{"type": "pointer", "id": "mouse", "actions": steps}])

    def press(self, text, selector="button"):
        wait_for(lambda: self.run("return [null, '[]'].includes(localStorage['cosmos.outbox'] ?? null)"), 90)
        box = self.box(selector, text)
        self.trace([(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)])

    def join(self, url):
        self.call("/url", url=url)
        assert not self.run("return isSecureContext")
        self.box("input[name=name]")
        self.run("document.querySelector('input[name=name]').value = 'Red'")
        self.press("Join")

    def sketch(self):
        box = self.box("[aria-label='Drawing area']")
        unit = min(box["width"], box["height"]) / 100
        left, top = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        self.trace([(left + (x - 50) * unit, top + (y - 50) * unit) for x, y in STAR])
        self.box("button", "Place it")

    def place(self):
        self.press("Place it")
        box = self.box("[aria-label='Drawing area']")
        self.trace([(box["x"] + box["width"] * 0.3, box["y"] + box["height"] * 0.4)])
        self.box(".tag.good")

    def picture(self, path):
        time.sleep(2)  # For pictures to arrive and motion to end.
        path.write_bytes(base64.b64decode(self.call("/screenshot", "GET")))


def universe(page, table, folder):
    page.sketch()
    page.picture(folder / "webkit-sketch.png")
    table.kill()
    page.box("[role=alert]", "Cut off")
    table.restart()
    page.call("/refresh")
    page.place()
    page.press("Done")
    page.box("button", "Roll")
    page.picture(folder / "webkit-reveal.png")
    page.press("Roll")
    page.press("", "[aria-label=Cards] button")
    page.sketch()
    page.place()
    page.picture(folder / "webkit-round.png")
    page.press("Done")
    wait_for(lambda: sum(move["do"] == "draw" and move["player"] == 0 for move in table.moves()) == 2)


def twinkle(page, table, folder):
    for colour in ("red", "blue", "green"):
        page.press("", f"[aria-label=Supply] button[aria-label*='{colour} d6' i]")
    page.press("Roll")
    page.press("", ".tray.rolled .die:not(.gone)")
    page.box(".bud.legal")
    page.picture(folder / "webkit-twinkle.png")
    page.press("", ".bud.legal")
    wait_for(lambda: any(move["do"] == "place" for move in table.moves()))


def inside(folder):
    for command in ("ip link set lo up", f"ip address add {ADDRESS}/32 dev lo"):
        subprocess.run(command.split(), check=True)
    with (
        subprocess.Popen(["WebKitWebDriver", f"--port={DRIVER_PORT}"]) as driver,
        contextlib.ExitStack() as stack,
    ):
        stack.callback(driver.terminate)
        home = stack.enter_context(tempfile.TemporaryDirectory())
        wait_for(
            lambda: (
                f":{DRIVER_PORT:X} " in Path("/proc/net/tcp").read_text() + Path("/proc/net/tcp6").read_text()
            )
        )
        page = WebKit()
        stack.callback(page.call, "", "DELETE")
        for play in (universe, twinkle):
            with contextlib.closing(
                Hosted(play.__name__, "--seats", "1", home=home, address=ADDRESS)
            ) as table:
                page.join(table.direct)
                try:
                    play(page, table, folder)
                finally:
                    page.picture(folder / "webkit-last.png")
            print(f"{play.__name__}: played in {page.run('return navigator.userAgent')}")


if __name__ == "__main__":
    if sys.argv[1:2] == ["--inside"]:
        inside(Path(sys.argv[2]))
    else:
        pictures = sys.argv[1] if sys.argv[1:] else tempfile.mkdtemp()
        again = [sys.executable, "-m", "tests.tools.webkit", "--inside", pictures]
        plain = {name: value for name, value in os.environ.items() if not name.lower().endswith("_proxy")}
        screen = ["xvfb-run", "--auto-servernum", "--server-args=-screen 0 1280x1024x24"]
        sys.exit(subprocess.call(["unshare", "--net", *screen, *again], env=plain))
