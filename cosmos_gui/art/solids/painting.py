"""A solid die, lit from the upper left, and its shadow."""

import functools

from PySide6.QtCore import QPointF
from PySide6.QtGui import (
    QBrush,
    QColor,
    QLinearGradient,
    QPainterPath,
    QPolygonF,
    QQuaternion,
    QTransform,
    QVector3D,
)

from cosmos_gui.art.dice import COLOURS
from cosmos_gui.art.easel import Easel, font
from cosmos_gui.art.solids import shapes, throws

LIGHT = (-0.36, -0.58, 0.73)
RISE = (0.26, 0.13)  # For each unit of height, how far up the screen a die moves, and how much it grows.
_SHADES = 16
_TYPE = 100


def _mixed(colour: str | QColor, other: str, share: float) -> QColor:
    a, b = QColor(colour), QColor(other)
    channels = zip((a.red(), a.green(), a.blue()), (b.red(), b.green(), b.blue()))
    return QColor(*(round(one + (two - one) * share) for one, two in channels))


@functools.cache
def shades(colour: str) -> tuple[tuple[str, str, str], ...]:
    """From turned away from the light to facing it: a face's bright end, its dark end, and its edges."""
    body = "#34354a" if colour == "black" else COLOURS[colour][0]
    found = []
    for step in range(_SHADES):
        lit = step / (_SHADES - 1)
        face = _mixed(_mixed(body, "#0b0d2a", 0.66 * (1 - lit) ** 1.4), "#ffffff", 0.2 * lit**8)
        ends = _mixed(face, "#ffffff", 0.16 * lit), _mixed(face, "#0b0d2a", 0.16)
        found.append((ends[0].name(), ends[1].name(), _mixed(face, "#ffffff", 0.16 + 0.3 * lit).name()))
    return tuple(found)


@functools.cache
def _figure(number: int) -> QPainterPath:
    """One unit of type, about the origin."""
    path = QPainterPath()
    path.addText(0, 0, font(_TYPE, True), str(number))
    scale = (0.8 if number > 9 else 1) / _TYPE
    return QTransform.fromScale(scale, scale).map(path.translated(-path.boundingRect().center()))


def raised(spot: QPointF, size: float, height: float) -> tuple[QPointF, float]:
    return spot - QPointF(0, RISE[0] * height * size), size * (1 + RISE[1] * height)


def paint_shadow(easel: Easel, centre: QPointF, size: float, height: float = 0) -> None:
    """It parts from the die, spreads and pales as the die rises."""
    at = centre + QPointF(0.08 + 0.14 * height, 0.2 + 0.1 * height) * size
    alpha = (0.8 if easel.theme.dark else 0.45) / (1 + height)
    easel.radiance(at, size * (0.72 + 0.08 * height), "#000010", ((0, alpha), (0.55, alpha * 0.8), (1, 0)))


def paint_solid(easel: Easel, centre: QPointF, size: float, die: str, shown: int, turn: QQuaternion) -> None:
    colour, _, count = die.partition(" d")
    light, seen = QVector3D(*LIGHT), []
    for face, number in zip(shapes.solid(int(count)), shapes.numbers(int(count), shown)):
        normal = turn.rotatedVector(QVector3D(*face.normal))
        if normal.z() > 0.01:
            seen.append((normal.z(), QVector3D.dotProduct(normal, light), face, number))
    easel.save()
    easel.translate(centre)
    easel.scale(size, size)
    opacity = easel.opacity()
    for facing, lit, face, number in sorted(seen, key=lambda each: each[0]):
        right, down, at = (turn.rotatedVector(QVector3D(*v)) for v in (face.right, face.down, face.centre))
        plane = QTransform(right.x(), right.y(), down.x(), down.y(), at.x(), at.y())
        bright, dark, edge = shades(colour)[round(max(lit, 0) * (_SHADES - 1))]
        sheen = QLinearGradient(at.x() - 0.2, at.y() - 0.3, at.x() + 0.2, at.y() + 0.3)
        sheen.setStops([(0, QColor(bright)), (1, QColor(dark))])
        easel.style(QBrush(sheen), edge, 0.035)
        easel.drawPolygon(plane.map(QPolygonF([QPointF(*corner) for corner in face.corners])))
        # A face that is turned aside has a faint number, so that the one on top is never in doubt.
        easel.setOpacity(opacity * (1 if number == shown else min(facing**4 * 1.3, 1)))
        easel.fillPath(plane.scale(face.figure, face.figure).map(_figure(number)), QColor(COLOURS[colour][1]))
        easel.setOpacity(opacity)
    easel.restore()


def paint_resting(easel: Easel, centre: QPointF, size: float, die: str, face: int, turn: float = 0) -> None:
    """As it fell, turned by some degrees."""
    paint_shadow(easel, centre, size)
    paint_solid(easel, centre, size, die, face, throws.resting(turn))
