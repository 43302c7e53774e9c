"""The system's own browser, as a phone."""

import contextlib
import os
import runpy

from playwright.sync_api import Error, sync_playwright

from tests.web.tables import INSECURE_NAME, ROOT


class NoBrowser(Exception):
    pass


@contextlib.contextmanager
def chromium():
    options = {"args": [f"--host-resolver-rules=MAP {INSECURE_NAME} 127.0.0.1", "--no-proxy-server"]}
    found = runpy.run_path(str(ROOT / "packaging" / "system.py"))["browser"]()
    # The last is Playwright's own, if somebody has installed it.
    choices = [{"executable_path": found}] if found else [{"channel": "chrome"}, {"channel": "msedge"}, {}]
    with sync_playwright() as playwright:
        for choice in choices:
            try:
                browser = playwright.chromium.launch(**choice, **options)
            except Error as error:
                problem = (
                    f"{found} does not start: {error}" if found else "no Chromium, Chrome or Edge was found"
                )
            else:
                with contextlib.closing(browser):
                    yield browser
                return
    raise NoBrowser(problem)


def handset(browser, width=390, height=844, **options):
    """A page with storage of its own."""
    options = {"has_touch": True, "is_mobile": True, "device_scale_factor": 2} | options
    context = browser.new_context(viewport={"width": width, "height": height}, **options)
    context.set_default_timeout(int(os.environ.get("COSMOS_PATIENCE", "60")) * 1000)
    return context.new_page()


def join(page, url, name):
    page.goto(url)
    assert not page.evaluate("isSecureContext")
    page.get_by_role("textbox", name="Your name").fill(name)
    button = page.get_by_role("button", name="Join", exact=True)
    button.tap()
    button.wait_for(state="hidden")
