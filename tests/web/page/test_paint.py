"""A painting looks the same in the window, on a phone, and in PNG, PDF and SVG."""

import io
import shutil
import subprocess

import numpy as np
import pytest
from PIL import Image
from playwright.sync_api import expect
from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage

from cosmos_gui.art import export
from cosmos_gui.art.board import paint_board
from cosmos_gui.art.easel import Easel
from cosmos_gui.art.poster import Poster
from cosmos_gui.art.theme import NIGHT
from cosmos_gui.art.timelapse import encoding
from cosmos_gui.core.painting import UNPAINTED
from cosmos_gui.paint.grounds import SheetGround
from tests.photo import camera
from tests.tools import painter, play
from tests.tools.hosting import Hosted
from tests.tools.phones import WiredPhone
from tests.web.fingers import button
from tests.web.served_table import played_on


def painted_game():
    table = played_on(play.table("universe", 1, rounds=6), lambda state: state.over)
    sheet = table.state.sheets[0]
    table.restyle(0, paint=painter.universe(sheet))
    table.paint(0, painter.scribbles(SheetGround(sheet), 40))
    return table


def seen(picture, size=(100, 100)):
    """From a step back, where one pixel's smoothing no longer shows."""
    image = (
        Image.open(io.BytesIO(picture))
        if isinstance(picture, bytes)
        else Image.fromarray(camera.rgb(picture))
    )
    return np.asarray(image.convert("RGB").resize(size, Image.Resampling.HAMMING)).astype(int)


def unlike(first, second):
    """The share of the picture that differs to the eye."""
    return (np.abs(first - second).max(axis=2) > 28).mean()


@pytest.mark.parametrize("style", ["art", "sheet"])
def test_png_pdf_and_svg_agree(qapp, browser, tmp_path, style):
    table, size = painted_game(), (140, 198)
    poster = Poster.of(table, 0, False, style)
    png = seen(export.image(poster.paint, "a4", 96), size)
    table.restyle(0, paint=UNPAINTED)
    assert unlike(png, seen(export.image(Poster.of(table, 0, False, style).paint, "a4", 96), size)) > 0.06
    export.write(poster.paint, tmp_path / "poster.svg", "a4")
    with browser.new_page(viewport={"width": 794, "height": 1123}) as page:
        page.goto((tmp_path / "poster.svg").as_uri())
        assert unlike(png, seen(page.screenshot(), size)) < 0.005
    if not shutil.which("pdftoppm"):
        pytest.skip("Reading the PDF needs poppler")
    export.write(poster.paint, tmp_path / "poster.pdf", "a4")
    pdf = subprocess.check_output(
        ["pdftoppm", "-scale-to-x", "794", "-scale-to-y", "1123", tmp_path / "poster.pdf"]
    )
    assert unlike(png, seen(pdf, size)) < 0.01


def test_a_phone_shows_the_windows_picture_and_offers_every_style(sit, monkeypatch):
    monkeypatch.setattr(encoding, "_FRAME", 200)
    table = painted_game()
    page = sit(table, reduced_motion="reduce")
    button(page, "Count the scores").tap()
    board = button(page, "Red: enlarge").locator("svg.board")
    expect(board).to_be_visible()
    expect(board.locator("use")).to_have_count(len(WiredPhone(Hosted(table)).parts["board/0"]["layers"]))
    expect(board.locator("image:not(.behind)")).to_have_count(2)
    window = QImage(600, 600, QImage.Format.Format_RGB32)
    window.fill(NIGHT.table)
    with Easel(window, NIGHT) as easel:
        paint_board(easel, table.state, 0, table.players[0], QRectF(window.rect()))
    assert unlike(seen(window, (50, 50)), seen(board.screenshot(), (50, 50))) < 0.02
    button(page, "My poster").tap()
    expect(button(page, "Art")).to_have_attribute("aria-pressed", "true")
    expect(page.locator(".poster-styles img")).to_have_count(4)
    for style, start in (("Chart", b"\x89PNG"), ("Time-lapse", b"GIF8")):
        button(page, style).tap()
        with page.expect_download() as saving:
            page.get_by_role("link", name="Save to this phone").tap()
        assert saving.value.path().read_bytes().startswith(start)
