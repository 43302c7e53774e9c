"""A page as PDF, SVG or PNG, or on a printer."""

import base64
import os
import sys
from collections.abc import Callable, Sequence
from pathlib import Path

from PySide6.QtCore import QBuffer, QIODevice, QMarginsF, QRectF, QSizeF
from PySide6.QtGui import (
    QGuiApplication,
    QImage,
    QPagedPaintDevice,
    QPageLayout,
    QPageSize,
    QPaintDevice,
    QPdfWriter,
)
from PySide6.QtSvg import QSvgGenerator

from cosmos_gui.art.easel import Easel, with_true_dashes
from cosmos_gui.art.poster import UNITS_PER_MM
from cosmos_gui.art.theme import NIGHT
from cosmos_gui.core.words import tr
from cosmos_gui.storage.files import BadFile, write_atomically
from cosmos_gui.storage.folders import resource

Painting = Callable[[Easel, QRectF], None]
Document = Callable[[QSizeF], Sequence[Painting]]  # The pages, for upright paper of a size.
PAPERS = {"a4": QPageSize.PageSizeId.A4, "letter": QPageSize.PageSizeId.Letter, "a5": QPageSize.PageSizeId.A5}
_DPI = 300
_INCH = 25.4


def start_without_display() -> None:
    if QGuiApplication.instance() is None:
        # Windows and macOS need no display for this, and only their own platform sees their fonts.
        if sys.platform not in ("win32", "darwin"):
            os.environ["QT_QPA_PLATFORM"] = "offscreen"
        QGuiApplication(["cosmos"])


def page_of(paper: str) -> QRectF:
    size = QPageSize(PAPERS[paper]).size(QPageSize.Unit.Millimeter)
    return QRectF(0, 0, size.width() * UNITS_PER_MM, size.height() * UNITS_PER_MM)


def paint_on(device: QPaintDevice, painting: Painting, page: QRectF, dpi: float) -> None:
    with Easel(device, NIGHT) as easel:
        easel.scale(dpi / _INCH / UNITS_PER_MM, dpi / _INCH / UNITS_PER_MM)
        painting(easel, page)


def print_on(device: QPagedPaintDevice, document: Document) -> bool:
    """Laid out for the device's paper. Paper that lies sideways gets the same pages, turned."""
    size = device.pageLayout().fullRect(QPageLayout.Unit.Millimeter).size() * UNITS_PER_MM
    sideways = size.width() > size.height()
    upright = size.transposed() if sideways else size
    with Easel(device, NIGHT) as easel:
        if not easel.isActive():
            return False
        for number, painting in enumerate(document(upright)):
            if number and not device.newPage():
                return False
            easel.save()
            easel.scale(*(dpi / _INCH / UNITS_PER_MM for dpi in (device.logicalDpiX(), device.logicalDpiY())))
            if sideways:
                easel.translate(0, size.height())
                easel.rotate(-90)
            painting(easel, QRectF(0, 0, upright.width(), upright.height()))
            easel.restore()
    return True


def write_pages(document: Document, path: Path, paper: str) -> None:
    """As one PDF."""
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    pdf = QPdfWriter(buffer)
    pdf.setCreator("Cosmos")
    pdf.setPageSize(QPageSize(PAPERS[paper]))
    pdf.setPageMargins(QMarginsF())
    print_on(pdf, document)
    write_atomically(path, bytes(buffer.data().data()))


def image(painting: Painting, paper: str, dpi: float = _DPI) -> QImage:
    page = page_of(paper)
    picture = QImage((page.size() * (dpi / _INCH / UNITS_PER_MM)).toSize(), QImage.Format.Format_RGB32)
    picture.fill("white")
    paint_on(picture, painting, page, dpi)
    picture.setDotsPerMeterX(round(dpi / _INCH * 1000))
    picture.setDotsPerMeterY(round(dpi / _INCH * 1000))
    return picture


def write(painting: Painting, path: Path, paper: str) -> None:
    buffer, suffix = QBuffer(), path.suffix.lower()
    if suffix == ".pdf":
        write_pages(lambda _: [painting], path, paper)
        return
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    if suffix == ".png":
        image(painting, paper).save(buffer, "PNG")  # type: ignore[call-overload]
    elif suffix == ".svg":
        _draw_svg(buffer, painting, page_of(paper))
    else:
        raise BadFile(tr("a poster's name must end in .pdf, .png or .svg"))
    data = bytes(buffer.data().data())
    if suffix == ".svg":
        data = with_true_dashes(data).replace(b"<defs>", b"<defs>" + _font_faces(), 1)
    write_atomically(path, data)


def _draw_svg(buffer: QBuffer, painting: Painting, page: QRectF) -> None:
    svg = QSvgGenerator(QSvgGenerator.SvgVersion.Svg11)  # The first that can clip.
    svg.setOutputDevice(buffer)
    svg.setTitle("Cosmos")
    svg.setDescription("")
    # Ten dots to the millimetre, so that the page's size is exact.
    svg.setResolution(254)
    size: QSizeF = page.size() * (10 / UNITS_PER_MM)
    svg.setSize(size.toSize())
    svg.setViewBox(QRectF(0, 0, size.width(), size.height()))
    paint_on(svg, painting, page, 254)


def _font_faces() -> bytes:
    """The words stay text, so the file carries its font."""
    rule = b'@font-face{font-family:"%s";font-weight:%d;src:url(data:font/ttf;base64,%s)}'
    faces = (
        rule
        % (
            family,
            weight,
            base64.b64encode(resource("assets", "fonts", f"Quicksand-{face}.ttf").read_bytes()),
        )
        for family, face, weight in (
            (b"Quicksand Medium", "Medium", 500),
            (b"Quicksand", "Medium", 500),
            (b"Quicksand", "Bold", 700),
        )
    )
    return b"<style>%s</style>" % b"".join(faces)
