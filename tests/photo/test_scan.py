"""Photos of the real kit, taken by a simulated camera, and real ink on other paper."""

import base64
import struct
import zlib

import numpy as np
import pytest
from msgspec.structs import replace
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QImage, QPainter, QTransform

from cosmos_gui.art.easel import Easel
from cosmos_gui.art.theme import NIGHT, PAPER
from cosmos_gui.art.universe.paper_seat import paint_paper_seat
from cosmos_gui.cli import main
from cosmos_gui.photo import reading, scan
from cosmos_gui.photo.reading import BadPhoto
from cosmos_gui.universe.engine.sheet import Sheet
from tests.photo import camera, sheets
from tests.photo.camera import LAMP, rgb, saved, shoot

SMALL = (1050, 1400)
TROUBLES = {
    "upside down": ({}, {"turn": 180}),
    "tilted": ({}, {"tilt": 30, "towards": 50, "turn": 35}),
    "a hand's shadow": ({}, {"shadow": 0.55}),
    "a hard shadow in lamplight": ({}, {"shadow": 0.5, "softness": 0.003, "light": LAMP}),
    "faint pencil, blurred": ({"pencil": "#c8c8c8"}, {"blur": 1.0}),
    "a thumb on the near code": ({"covered": [2]}, {"tilt": 30, "towards": 180}),
    "a thumb on the far code": ({"covered": [0]}, {"tilt": 30, "towards": 150, "turn": 250}),
    "A5 paper": ({"paper": "a5"}, {"turn": 90, "size": (1000, 750)}),
}


def assert_lifted(square, rules):
    assert sheets.worst_dot(square, rules.sheet.size) < 0.5
    assert sheets.stray_ink(square) < 0.002
    assert (sheets.around(square, sheets.PENCIL_RING).max(axis=1) < 215).mean() > 0.9
    red, _, blue = np.median(sheets.around(square, sheets.BLUE_RING), axis=0)
    assert blue > red + 25
    red, green, _ = np.median(sheets.around(square, sheets.RED_FILL, 0.03), axis=0)
    assert red > 180 and green < 140


@pytest.mark.parametrize("trouble", TROUBLES)
def test_ink_lands_in_its_place_and_colour(rules, trouble):
    drawing, shot = TROUBLES[trouble]
    assert_lifted(scan.scan(saved(shoot(sheets.drawn(rules, **drawing)[0], **{"size": SMALL} | shot))), rules)


def test_the_codes_tell_the_size_of_a_house_rules_sheet(rules):
    rules = replace(rules, sheet=replace(rules.sheet, size=173.5))
    assert_lifted(scan.scan(saved(shoot(sheets.drawn(rules)[0], SMALL, tilt=15))), rules)


def test_a_mirrored_photo_is_put_right(rules):
    mirrored = shoot(sheets.drawn(rules)[0], SMALL, turn=10).transformed(QTransform().scale(-1, 1))
    assert_lifted(scan.scan(saved(mirrored)), rules)


def test_a_neighbours_sheet_at_the_edge_is_ignored(rules):
    page = sheets.drawn(rules, covered=[0])[0]
    both = QImage(page.width() + 500, page.height(), QImage.Format.Format_RGB32)
    with QPainter(both) as painter:
        painter.drawImage(page.width(), 0, sheets.blank(rules)[0])
        painter.drawImage(0, 0, page)
    assert_lifted(scan.scan(saved(shoot(both, (1400, 1500)))), rules)


@pytest.mark.parametrize("sort", ["Grayscale8", "RGBA64", "Indexed8", "ARGB32"])
def test_a_scanners_png_is_read(rules, sort):
    page = sheets.drawn(rules)[0].copy(0, 0, 1400, 1500).convertToFormat(QImage.Format[f"Format_{sort}"])
    assert sheets.worst_dot(scan.scan(saved(page, "PNG")), rules.sheet.size) < 0.5


@pytest.mark.parametrize("quality", [85, 100])
def test_webp_is_read_lossy_or_not(rules, quality):
    assert_lifted(scan.scan(saved(shoot(sheets.drawn(rules)[0], SMALL), "WEBP", quality)), rules)


def test_a_64_megapixel_photo_is_decoded_smaller(rules):
    data = saved(shoot(sheets.drawn(rules)[0], SMALL, tilt=10).scaled(6944, 9248), quality=60)
    assert reading.decode(data).size().toTuple() == (1736, 2312)
    assert_lifted(scan.scan(data), rules)


def test_corners_by_hand_follow_the_photo_as_exif_turns_it(rules):
    page, square = sheets.drawn(rules, covered=[0, 1, 2, 3])
    stored = shoot(page, SMALL, tilt=20).transformed(QTransform().rotate(-90))
    data = saved(stored, orientation=6)
    with pytest.raises(scan.NoSheet, match="mark the corners"):
        scan.scan(data)
    points = (square.topLeft(), square.topRight(), square.bottomRight(), square.bottomLeft())
    seen = [camera.view(page, SMALL, tilt=20).map(point) for point in points]
    corners = [(point.x() / SMALL[0], point.y() / SMALL[1]) for point in seen]
    assert sheets.worst_dot(scan.scan(data, corners), rules.sheet.size) < 0.5
    assert sheets.worst_dot(scan.scan(data, [corners[n] for n in (0, 3, 2, 1)]), rules.sheet.size) < 0.5
    for wrong in ([corners[n] for n in (0, 2, 1, 3)], [(0.5, 0.5)] * 4, corners[:3], [(np.nan, 0)] * 4):
        with pytest.raises(scan.NoSheet, match="corner"):
            scan.scan(data, wrong)


def test_a_failure_says_why(rules):
    page = sheets.drawn(rules)[0]
    with pytest.raises(scan.NoSheet, match="Only part"):
        scan.scan(saved(page.copy(0, 0, page.width(), 700)))
    with pytest.raises(scan.NoSheet, match="too dark"):
        scan.scan(saved(shoot(page, (300, 400), light=(0.05,) * 3)))


def png_header(width, height):
    chunk = b"IHDR" + struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0)
    return b"\x89PNG\r\n\x1a\n\0\0\0\r" + chunk + struct.pack(">I", zlib.crc32(chunk)) + b"\0\0\0\0IDAT"


def noise(side):
    return camera.picture(np.random.default_rng(0).integers(0, 256, (side, side, 3)))


@pytest.mark.no_qt_log
@pytest.mark.parametrize(
    ("data", "words"),
    [
        (lambda: b"", "empty"),
        (lambda: b"GIF89a" + bytes(99), "not a JPEG, PNG or WebP"),
        (lambda: b"\0\0\0\x18ftypheic" + bytes(99), "HEIC"),
        (lambda: png_header(15000, 8000), "120 megapixels"),
        (lambda: saved(noise(200))[:9000], "damaged"),
        (lambda: saved(noise(200), "PNG")[:9000], "damaged"),
        (lambda: saved(noise(200), "WEBP")[:9000], "damaged"),
        (lambda: b"\xff\xd8\xff" + bytes(500), "damaged"),
        (lambda: saved(noise(1), "PNG"), "No sheet"),
    ],
)
def test_a_bad_file_gets_a_clear_message(qapp, data, words):
    with pytest.raises(BadPhoto, match=words):
        scan.scan(data())


def test_what_is_kept_is_small_and_bare_however_busy(qapp):
    busy = camera.picture(np.where(rgb(noise(280)) > 170, 20, 240).repeat(4, 0).repeat(4, 1))
    text = scan.kept(saved(busy, orientation=1), [(0, 0), (1, 0), (1, 1), (0, 1)])
    data = base64.b64decode(text)
    assert len(text) <= 300_000 and (rgb(QImage.fromData(data)).min(axis=2) < 128).mean() > 0.3
    assert not any(mark in data[:2000] for mark in (b"Exif", b"Secret Street", b"ICC_PROFILE"))


@pytest.mark.parametrize("name", ["blue-ballpoint", "marker-with-shadows", "pencil-in-lamplight"])
def test_real_ink_survives_and_real_paper_turns_white(qapp, shared, name):
    data = (shared / "photos" / f"{name}.jpg").read_bytes()
    with pytest.raises(scan.NoSheet):
        scan.scan(data)
    values = rgb(scan.scan(data, [(0.1, 0.1), (0.7, 0.1), (0.7, 0.8), (0.1, 0.8)])).astype(int)
    ink = values[values.min(axis=2) < 150]
    assert 0.015 < len(ink) / values[..., 0].size < 0.12
    assert (values.min(axis=2) == 255).mean() > 0.82
    assert (np.median(ink[:, 2] - ink[:, 0]) > 30) == (name == "blue-ballpoint")


def test_the_command_writes_the_square_or_exits_with_2(rules, tmp_path, capsys):
    photo, out = tmp_path / "photo.JPG", tmp_path / "out.png"
    photo.write_bytes(saved(noise(300)))
    assert main(["scan", str(photo), "-o", str(out)]) == 2
    assert "No sheet" in capsys.readouterr().err and not out.exists()
    assert main(["scan", str(tmp_path / "absent.jpg"), "-o", str(out)]) == 2
    photo.write_bytes(saved(shoot(sheets.drawn(rules)[0], SMALL)))
    assert main(["scan", str(photo), "-o", str(out)]) == 0
    assert_lifted(QImage(str(out)), rules)


def painted(rules, photo, theme):
    image = QImage(700, 700, QImage.Format.Format_RGB32)
    image.fill(theme.table)
    with Easel(image, theme) as easel:
        paint_paper_seat(easel, rules, Sheet(), photo, QRectF(image.rect()))
    return image


@pytest.mark.no_qt_log
@pytest.mark.parametrize("theme", [NIGHT, PAPER])
def test_the_drawing_stands_out_in_both_themes_and_keeps_its_hue(rules, theme):
    image = painted(rules, scan.kept(saved(sheets.drawn(rules)[0])), theme)
    dot, bare, fill = (
        image.pixelColor((QPointF(*at) * 700).toPoint())
        for at in (sheets.DOTS[4], (0.8, 0.7), sheets.RED_FILL)
    )
    assert (bare.lightness() < 60) == theme.dark and abs(dot.lightness() - bare.lightness()) > 150
    assert fill.red() > fill.green() + 80
    for broken in ("!", "/9j/AAAA", "é"):
        assert painted(rules, broken, theme) == painted(rules, "", theme)
