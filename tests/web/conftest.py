import contextlib
import os

import pytest
from playwright.sync_api import expect

from tests.web import browsers
from tests.web.tables import Hosted

expect.set_options(timeout=30_000)


@pytest.fixture
def hosted():
    """Starts `cosmos host` with these arguments. A traceback from it fails the test."""
    tables = []

    def start(*arguments):
        tables.append(Hosted(*arguments))
        return tables[-1]

    yield start
    for table in tables:
        table.close()
    errors = "".join(line for table in tables for line in table.errors)
    assert "Traceback" not in errors, errors


# Playwright keeps an event loop running on this thread, so it is not left open for other tests.
@pytest.fixture(scope="module")
def browser():
    with contextlib.ExitStack() as stack:
        try:
            started = stack.enter_context(browsers.chromium())
        except browsers.NoBrowser as missing:
            (pytest.fail if os.environ.get("CI") else pytest.skip)(f"The page needs a browser: {missing}")
        yield started


@pytest.fixture
def phone(browser):
    """A page that has joined `table`, or with no name only opened it. An error in it fails the test."""
    pages, errors = [], []

    def pick_up(table, name=None, url=None, **options):
        pages.append(page := browsers.handset(browser, **options))
        page.on("pageerror", lambda error: errors.append(error.stack or str(error)))
        page.on("console", lambda line: "Content Security Policy" in line.text and errors.append(line.text))
        if name is None:
            page.goto(url or table.url)
        else:
            browsers.join(page, url or table.url, name)
        return page

    yield pick_up
    for page in pages:
        page.context.close()
    assert not errors
