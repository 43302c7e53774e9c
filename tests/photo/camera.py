"""A simulated camera: a page is tilted, turned, lit, blurred and saved as a phone would."""

import math
import struct

import numpy as np
from PySide6.QtCore import QBuffer, QIODevice, QPointF, Qt
from PySide6.QtGui import QImage, QPainter, QPolygonF, QTransform

LAMP = (1.0, 0.74, 0.48)


def rgb(image):
    image = image.convertToFormat(QImage.Format.Format_RGBX8888)
    return np.array(image.constBits()).reshape(image.height(), image.width(), 4)[..., :3]


def picture(values):
    values = np.ascontiguousarray(values, np.uint8)
    height, width, _ = values.shape
    return QImage(values.data, width, height, width * 3, QImage.Format.Format_RGB888).copy()


def saved(image, sort="JPEG", quality=88, orientation=None):
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    image.save(buffer, sort, quality)
    data = bytes(buffer.data().data())
    if orientation is None:
        return data
    exif = (
        b"Exif\0\0MM\0*" + struct.pack(">IHHHIHHI", 8, 1, 0x112, 3, 1, orientation, 0, 0) + b"Secret Street"
    )
    return data[:2] + b"\xff\xe1" + struct.pack(">H", len(exif) + 2) + exif + data[2:]


def view(page, size, tilt=0, towards=0, turn=0, fill=0.94):
    """From the page's pixels to the photo's, through a pinhole 1.1 page heights away."""
    flat = np.array([(0, 0), (page.width(), 0), (page.width(), page.height()), (0, page.height())], float)
    points = (flat - flat.mean(axis=0)) @ np.array([1, 1j]) * np.exp(-1j * math.radians(towards))
    depth = 1 + points.imag * math.sin(math.radians(tilt)) / (1.1 * page.height())
    points = (points.real + 1j * points.imag * math.cos(math.radians(tilt))) / depth
    points *= np.exp(1j * math.radians(towards + turn))
    seen = np.column_stack([points.real, points.imag])
    seen -= (seen.min(axis=0) + seen.max(axis=0)) / 2
    seen = seen * fill * min(np.array(size) / np.ptp(seen, axis=0)) + np.array(size) / 2
    transform = QTransform()
    QTransform.quadToQuad(*(QPolygonF([QPointF(*p) for p in quad]) for quad in (flat, seen)), transform)
    return transform


def _blurred(values, sigma):
    reach = math.ceil(2.5 * sigma)
    weights = np.exp(-0.5 * (np.arange(-reach, reach + 1) / sigma) ** 2).astype(np.float32)
    for axis in (0, 1):
        values = sum(w * np.roll(values, n - reach, axis) for n, w in enumerate(weights / weights.sum()))
    return values


def _hand(size, softness):
    """1 where an arm, a palm and fingers keep the light off."""
    y, x = np.ogrid[: size[1], : size[0]]
    x, y = (x / size[0]).astype(np.float32), (y / size[1]).astype(np.float32)
    inside = np.maximum(0.16 - np.hypot(x - 0.36, y - 0.42), np.minimum(0.08 - abs(y - 0.42), 0.36 - x))
    for finger in (0.31, 0.38, 0.45):
        inside = np.maximum(inside, 0.022 - np.hypot(np.maximum(abs(x - 0.5) - 0.12, 0), y - finger))
    return np.clip(inside / softness + 0.5, 0, 1)


def shoot(page, size=(1500, 2000), shadow=0, softness=0.02, light=(1, 1, 1), blur=0.7, noise=3, **angles):
    photo = QImage(*size, QImage.Format.Format_RGB32)
    photo.fill("#6b4a2f")
    transform = view(page, size, **angles)
    # Qt samples without averaging, so the page is first brought near the size at which it is seen.
    shrink = min(1.3 * math.sqrt(abs(transform.mapRect(page.rect()).height() / page.height())) ** 2, 1)
    small = page.scaledToHeight(round(page.height() * shrink), Qt.TransformationMode.SmoothTransformation)
    with QPainter(photo) as painter:
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.setTransform(transform)
        painter.drawImage(page.rect(), small)
    values = (rgb(photo) * np.float32(0.84) + 18) * np.array(light, np.float32)
    values *= np.linspace(1, 0.72, size[0], dtype=np.float32)[None, :, None]
    if shadow:
        values *= (1 - shadow * _hand(size, softness))[..., None] ** np.array([1.1, 1, 0.85], np.float32)
    values = _blurred(values, blur) if blur else values
    values += noise * np.random.default_rng(1).standard_normal(values.shape, np.float32)
    return picture(values.clip(0, 255))
