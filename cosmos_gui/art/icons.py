"""The line icons of assets/icons.json, and the app's own emblem."""

import functools
import json

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QImage, QLinearGradient, QPainterPath

from cosmos_gui.art.dice import paint_star, polygon
from cosmos_gui.art.easel import Easel, Paint
from cosmos_gui.art.theme import NIGHT
from cosmos_gui.storage.folders import resource


@functools.cache
def _icons() -> dict[str, str]:
    return json.loads(resource("assets", "icons.json").read_bytes())


@functools.cache
def _path(name: str) -> QPainterPath:
    """Commands in a box 24 wide: M(ove), L(ine), C(urve) and O (a circle's centre and radius)."""
    path = QPainterPath()
    for command in _icons()[name].split():
        numbers = [float(number) for number in command[1:].split(",")]
        if command[0] == "O":
            path.addEllipse(QPointF(numbers[0], numbers[1]), numbers[2], numbers[2])
        else:
            {"M": path.moveTo, "L": path.lineTo, "C": path.cubicTo}[command[0]](*numbers)  # type: ignore[operator]
    return path


def paint_icon(easel: Easel, name: str, centre: QPointF, size: float, colour: Paint) -> None:
    easel.save()
    easel.translate(centre - QPointF(size, size) / 2)
    easel.scale(size / 24, size / 24)
    easel.style(None, colour, 1.9)
    easel.drawPath(_path(name))
    easel.restore()


def emblem(pixels: int) -> QImage:
    """A star on a twelve-sided die, with a planet in orbit."""
    image = QImage(pixels, pixels, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with Easel(image, NIGHT) as easel:
        easel.scale(pixels / 100, pixels / 100)
        night = QLinearGradient(0, 0, 60, 100)
        night.setColorAt(0, QColor("#34409a"))
        night.setColorAt(1, QColor(NIGHT.table))
        easel.style(QBrush(night))
        easel.drawRoundedRect(QRectF(7, 7, 86, 86), 20, 20)
        easel.translate(50, 51)
        easel.style("#161d4f", "#c9d3ff", 3)
        easel.drawPolygon(polygon(5, 29))
        paint_star(easel, QPointF(), 17, "#ffd76e")
        easel.rotate(-24)
        easel.style(None, NIGHT.accent, 2.4)
        easel.drawArc(QRectF(-39, -17, 78, 36), 132 * 16, 272 * 16)
        easel.disc(QPointF(27, 14), 5.5, "#7be3a4", NIGHT.table, 1.5)
    return image
