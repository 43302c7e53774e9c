"""A photo of a paper sheet becomes its cleaned square. Any thread may call these, and none needs a window."""

import base64
from collections.abc import Sequence

import numpy as np
from PySide6.QtCore import QBuffer, QIODevice, Qt
from PySide6.QtGui import QImage, QPainter, QTransform

from cosmos_gui.core.words import tr
from cosmos_gui.photo import cleaning, finding, pixels, reading
from cosmos_gui.photo.cleaning import MARGIN, SIDE
from cosmos_gui.photo.finding import SQUARE, Points
from cosmos_gui.photo.reading import BadPhoto

# Clockwise from the sheet's top left, as shares of the upright photo's width and height.
Corners = Sequence[tuple[float, float]]
MOST_CHARACTERS = 300_000
_LEAST_SIDE = 120  # Pixels.


class NoSheet(BadPhoto):
    """The photo is sound, so its corners can still be given by hand."""


def scan(data: bytes, corners: Corners | None = None) -> QImage:
    """The sheet's square, with the ink in its own colours on white. Raises `BadPhoto`."""
    image = reading.decode(data)
    quad = _by_hand(image, corners) if corners is not None else None
    if quad is None:
        image, quad = _by_codes(data, image)
    if _shortest_side(quad) < SIDE * 0.6 and (finer := _finer(data, image)):
        image, quad = finer, quad * finer.width() / image.width()
    return pixels.image_of(cleaning.lifted(_straightened(image, quad), printed=corners is None))


def kept(data: bytes, corners: Corners | None = None) -> str:
    """The cleaned square as a game's file holds it: a JPEG with no metadata, in base64."""
    square = scan(data, corners)
    for side, quality in ((SIDE, 91), (SIDE, 75), (900, 70), (700, 60), (500, 50)):
        smaller = square.scaledToWidth(side, Qt.TransformationMode.SmoothTransformation)
        text = base64.b64encode(encoded(smaller, "JPEG", quality)).decode()
        if len(text) <= MOST_CHARACTERS:
            break
    return text


def encoded(image: QImage, sort: str, quality: int = -1) -> bytes:
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    image.save(buffer, sort, quality)  # type: ignore[call-overload]
    return bytes(buffer.data().data())


def _finer(data: bytes, image: QImage) -> QImage | None:
    """With four times the pixels, if the file has them."""
    if image.width() * image.height() < reading.ENOUGH:
        return None
    finer = reading.decode(data, detail=4)
    return finer if finer.width() > image.width() else None


def _by_codes(data: bytes, image: QImage) -> tuple[QImage, Points]:
    found = finding.find(image) if min(image.width(), image.height()) >= _LEAST_SIDE else finding.NOTHING
    if found.corners is None and (finer := _finer(data, image)):
        image, found = finer, finding.find(finer)
    if found.corners is not None:
        return image, found.corners
    if found.codes:
        raise NoSheet(
            tr(
                "Only part of the sheet can be made out. Take the photo again with the whole frame and "
                "its four corner codes in view, or mark the corners by hand."
            )
        )
    if np.percentile(pixels.grey(image)[::8, ::8], 98) < 45:
        raise NoSheet(tr("No sheet was found: the photo is too dark. Take it again in more light."))
    raise NoSheet(
        tr(
            "No sheet was found: no corner codes can be read. Take a sharp photo from closer, with "
            "all four in view, or mark the corners by hand."
        )
    )


def _shortest_side(quad: Points) -> float:
    return float(np.linalg.norm(quad - np.roll(quad, 1, axis=0), axis=1).min())


def _by_hand(image: QImage, corners: Corners) -> Points:
    if len(corners) != 4 or not all(-0.5 <= share <= 1.5 for corner in corners for share in corner):
        raise NoSheet(tr("Put the four corners on the photo."))
    quad = np.array(corners, float) * (image.width(), image.height())
    (x, y), (next_x, next_y) = (
        (np.roll(quad, -1, 0) - quad).T,
        (np.roll(quad, -2, 0) - np.roll(quad, -1, 0)).T,
    )
    turns = x * next_y - y * next_x
    if (turns < 0).all():  # Nobody wants their drawing mirrored.
        quad, turns = quad[[0, 3, 2, 1]], -turns
    if turns.min() < _LEAST_SIDE**2 / 10:
        raise NoSheet(tr("Those corners make no square. Drag each to its own corner of the sheet."))
    return quad


def _straightened(image: QImage, quad: Points) -> pixels.Bytes:
    # Qt samples without averaging, so a much larger sheet would lose its thin lines.
    if (shrink := 1.25 * SIDE / _shortest_side(quad)) < 0.8:
        smaller = image.scaledToWidth(
            round(image.width() * shrink), Qt.TransformationMode.SmoothTransformation
        )
        image, quad = smaller, quad * smaller.width() / image.width()
    flat = QImage(SIDE + 2 * MARGIN, SIDE + 2 * MARGIN, QImage.Format.Format_RGB32)
    # Whatever lies off the photo becomes the deepest of shadows, and so holds no ink.
    flat.fill(0xFF000000)
    centre = quad.mean(axis=0)
    with QPainter(flat) as painter:
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        perspective = finding.homography(quad - centre, SQUARE * SIDE + MARGIN)
        painter.setTransform(QTransform(*perspective.T.ravel().tolist()))
        painter.translate(*(-centre).tolist())
        painter.drawImage(0, 0, image)
    return pixels.planes(flat)
