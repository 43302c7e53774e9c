"""Photographs the real page in a browser: `python docs/phone_picture.py` remakes images/phones.png."""

# ruff: noqa: E402

import contextlib
import os
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
sys.path[:0] = [str(ROOT), str(ROOT / "packaging")]

import numpy as np
from playwright.sync_api import Browser, Page
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QBrush, QImage, QTransform

from cosmos_gui.art import export
from cosmos_gui.art.easel import Easel
from cosmos_gui.art.theme import NIGHT
from cosmos_gui.table.table import Table
from tests.tools import painter, play
from tests.web import browsers, fingers
from tests.web.served_table import ServedTable, played_on

WIDTH, HEIGHT, GAP = 340, 680, 14


@contextlib.contextmanager
def seated(browser: Browser, table: Table) -> Iterator[Page]:
    with contextlib.closing(ServedTable(table)) as served:
        page = browsers.handset(browser, WIDTH, HEIGHT, device_scale_factor=1)
        browsers.join(page, served.url, table.players[0].name)
        served.begin()
        yield page
        page.context.close()


def shot(page: Page) -> QImage:
    fingers.answered(page)
    page.wait_for_timeout(3000)
    page.locator("#pictures.loading").wait_for(state="detached")
    page.wait_for_timeout(600)
    return QImage.fromData(page.screenshot())


def shots(browser: Browser) -> Iterator[QImage]:
    universe = played_on(play.table("universe", 4, fixed_length=True), lambda state: state.round == 9)
    with seated(browser, universe) as page:
        fingers.cards(page).first.tap()
        fingers.sketch(page, fingers.between(*fingers.STAR, steps=3), 0.36)
        yield shot(page)
        fingers.place(page, (0.8, -0.1))
        yield shot(page)
    played_on(universe, lambda state: (state.round, state.phase) == (13, "roll"))
    universe.restyle(0, paint=painter.universe(universe.state.sheets[0]))
    with seated(browser, universe) as page:
        yield shot(page)
        fingers.button(page, "Colour in").tap()
        yield shot(page)
    twinkle = played_on(play.table("twinkle", 4), lambda state: state.round == 6)
    with seated(browser, twinkle) as page:
        page.get_by_role("button", name="d8", disabled=False).first.tap()
        yield shot(page)


def main() -> None:
    export.start_without_display()
    with tempfile.TemporaryDirectory() as home, browsers.chromium() as browser:
        os.environ["COSMOS_HOME"] = home
        screens = list(shots(browser))
    picture = QImage(len(screens) * (WIDTH + GAP) + GAP, HEIGHT + 2 * GAP, QImage.Format.Format_RGB32)
    picture.fill(NIGHT.raised)
    with Easel(picture, NIGHT) as easel:
        for number, screen in enumerate(screens):
            frame, glass = QRectF(GAP + number * (WIDTH + GAP), GAP, WIDTH, HEIGHT), QBrush(screen)
            glass.setTransform(QTransform.fromTranslate(frame.x(), frame.y()))
            easel.style(glass, NIGHT.line, 2)
            easel.drawRoundedRect(frame, 18, 18, Qt.SizeMode.AbsoluteSize)
    # The browser dithers its glows, and that noise would double the file.
    np.frombuffer(picture.bits(), np.uint32)[:] &= 0xFFFCFCFC
    picture.save(str(ROOT / "docs" / "images" / "phones.png"), quality=0)


if __name__ == "__main__":
    main()
