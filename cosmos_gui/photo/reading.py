"""A photo's file, as an upright image of a size that is quick to work on."""

from pathlib import Path

from PySide6.QtCore import QBuffer, QByteArray, QIODevice, QSize, Qt
from PySide6.QtGui import QColorSpace, QImage, QImageReader, QPainter

from cosmos_gui.core.words import tr
from cosmos_gui.storage.files import BadFile, read_bytes

# A JPEG shrinks as it is decoded. The others are decoded whole, which takes the memory.
_MOST_MEGAPIXELS = {b"jpeg": 250, b"png": 110, b"webp": 110}
MOST_MEGABYTES = 200
SUFFIXES = (".jpg", ".jpeg", ".jfif", ".png", ".webp")
ENOUGH = 2_800_000  # Pixels.
_HEIF_BRANDS = (b"heic", b"heix", b"hevc", b"heim", b"heis", b"mif1", b"msf1")


class BadPhoto(BadFile):
    """The message says why, and what to do."""


def read(path: Path) -> bytes:
    """The file's bytes. What is plainly no photo is refused by its first few."""
    try:
        with path.open("rb") as file:
            _sort_of(file.read(16))
        return read_bytes(path, MOST_MEGABYTES)
    except OSError as error:
        raise BadPhoto(tr("It cannot be opened: {problem}.", problem=error.strerror or error)) from error


def _sort_of(data: bytes) -> bytes:
    if data.startswith(b"\xff\xd8\xff"):
        return b"jpeg"
    if data.startswith(b"\x89PNG\r\n\x1a\n"):
        return b"png"
    if data.startswith(b"RIFF") and data[8:12] == b"WEBP":
        return b"webp"
    if data[4:8] == b"ftyp" and data[8:12] in _HEIF_BRANDS:
        raise BadPhoto(
            tr(
                "This is a HEIC photo, which Cosmos cannot read. Save it as JPEG, or on an iPhone "
                "choose Settings, Camera, Formats, Most Compatible."
            )
        )
    if not data:
        raise BadPhoto(tr("This file is empty. Copy the photo again."))
    raise BadPhoto(tr("This is not a JPEG, PNG or WebP picture. Save the photo as one of those."))


def _is_whole(sort: bytes, data: bytes) -> bool:
    """Qt paints a cut-off JPEG's missing part grey, and says nothing. A thumbnail has an end of its own."""
    if sort == b"png":
        return b"IEND" in data
    if sort == b"webp":
        return len(data) >= 8 + int.from_bytes(data[4:8], "little")
    at = 2
    while at + 4 <= len(data) and data[at] == 0xFF and data[at + 1] != 0xDA:
        at += 1 if data[at + 1] == 0xFF else 2 + int.from_bytes(data[at + 2 : at + 4])
    return data.find(b"\xff\xd9", at) >= 0


def decode(data: bytes, detail: int = 1) -> QImage:
    """Upright, opaque, and halved for as long as that leaves `detail` times the pixels that usually do."""
    sort, buffer = _sort_of(data), QBuffer()
    damaged = BadPhoto(tr("This picture is damaged or cut short. Copy it again, or take another."))
    buffer.setData(QByteArray(data))
    buffer.open(QIODevice.OpenModeFlag.ReadOnly)
    reader = QImageReader(buffer, QByteArray(sort))
    reader.setAutoTransform(True)
    size = reader.size()
    count, most = size.width() * size.height() / 1e6, _MOST_MEGAPIXELS[sort]
    if count > most:
        raise BadPhoto(
            tr(
                "This photo has {count:.0f} megapixels, and the limit is {most}. Save a smaller copy.",
                count=count,
                most=most,
            )
        )
    if size.isEmpty() or not _is_whole(sort, data):
        raise damaged
    while size.width() * size.height() >= 4 * ENOUGH * detail:
        size = QSize(-(-size.width() // 2), -(-size.height() // 2))
    if sort == b"jpeg":
        reader.setScaledSize(size)  # The decoder itself can halve, which is the quickest way.
    # A scanner's PNG has eight bytes to the pixel, which at this size is past Qt's usual limit.
    if QImageReader.allocationLimit():
        QImageReader.setAllocationLimit(max(QImageReader.allocationLimit(), 8 * _MOST_MEGAPIXELS[b"png"]))
    image = reader.read()
    if image.isNull():
        raise damaged
    if image.width() * image.height() > size.width() * size.height():
        side = max(size.width(), size.height())
        keep, smooth = Qt.AspectRatioMode.KeepAspectRatio, Qt.TransformationMode.SmoothTransformation
        image = image.scaled(side, side, keep, smooth)
    image = _opaque(image)
    image.setColorSpace(QColorSpace())
    return image


def _opaque(image: QImage) -> QImage:
    if not image.hasAlphaChannel():
        return image.convertToFormat(QImage.Format.Format_RGB32)
    white = QImage(image.size(), QImage.Format.Format_RGB32)
    white.fill(0xFFFFFFFF)
    with QPainter(white) as painter:
        painter.drawImage(white.rect(), image)
    return white
