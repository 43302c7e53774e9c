"""Dice in their true outlines. Every colour also has a symbol."""

import math

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QBrush, QColor, QLinearGradient, QPainterPath, QPolygonF

from cosmos_gui.art.easel import CENTRE, Easel, Paint

# Face, and the figures on it.
COLOURS = {
    "white": ("#f4f1ea", "#1c2038"),
    "yellow": ("#ffd95a", "#2b2100"),
    "blue": ("#2f62d6", "#ffffff"),
    "black": ("#23232e", "#ffffff"),
    "red": ("#c42f3b", "#ffffff"),
    "green": ("#58cf8b", "#062514"),
    "purple": ("#7f45c4", "#ffffff"),
}


def polygon(corners: int, outer: float, inner: float | None = None, drop: float = 0) -> QPolygonF:
    """A regular polygon with a corner at the top, or with `inner` a star."""
    radii = [outer] * corners if inner is None else [outer, inner] * corners
    angles = (math.tau * index / len(radii) for index in range(len(radii)))
    return QPolygonF([QPointF(r * math.sin(a), drop - r * math.cos(a)) for r, a in zip(radii, angles)])


def _through(*corners: tuple[float, float]) -> QPolygonF:
    return QPolygonF([QPointF(*corner) for corner in corners])


# In a box 100 wide: the outline, and how far down the figure and the symbol sit.
# The d10's kite stands on its long point, so that it is never taken for the d8's diamond.
_SHAPES = {
    4: (_through((0, -45), (49, 39), (-49, 39)), 15, -18),
    6: (_through((-36, -36), (36, -36), (36, 36), (-36, 36)), 10, -23),
    8: (_through((0, -49), (49, 0), (0, 49), (-49, 0)), 7, -27),
    10: (_through((0, -47), (45, -27), (0, 54), (-45, -27)), -1, -32),
    12: (polygon(5, 48, drop=4), 13, -22),
}


def _symbol(colour: str) -> QPainterPath:
    path = QPainterPath()
    if colour == "yellow":
        path.addPolygon(polygon(5, 1.15, 0.5))
    elif colour == "blue":
        path.moveTo(0, -1.1)
        path.cubicTo(1.5, 0.6, 0.5, 1, 0, 1)
        path.cubicTo(-0.5, 1, -1.5, 0.6, 0, -1.1)
    elif colour == "black":
        path.addEllipse(QPointF(), 1, 1)
        bite = QPainterPath()
        bite.addEllipse(QPointF(0.55, -0.3), 0.85, 0.85)
        path = path.subtracted(bite)
    elif colour == "red":
        path.moveTo(0, 1)
        path.cubicTo(-2, -0.4, -0.6, -1.5, 0, -0.45)
        path.cubicTo(0.6, -1.5, 2, -0.4, 0, 1)
    elif colour == "green":
        arm = ((-0.33, -1), (0.33, -1), (0.33, -0.33))
        path.addPolygon(
            _through(
                *arm, *((-y, x) for x, y in arm), *((-x, -y) for x, y in arm), *((y, -x) for x, y in arm)
            )
        )
    elif colour == "purple":
        path.addPolygon(
            _through((0.45, -1.15), (0.15, -0.2), (0.8, -0.2), (-0.45, 1.15), (-0.15, 0.2), (-0.8, 0.2))
        )
    else:
        path.addEllipse(QPointF(), 0.9, 0.9)
        path.addEllipse(QPointF(), 0.45, 0.45)
    return path


def paint_symbol(easel: Easel, centre: QPointF, radius: float, colour: str, ink: Paint) -> None:
    easel.save()
    easel.translate(centre)
    easel.scale(radius, radius)
    easel.style(ink)
    easel.drawPath(_symbol(colour))
    easel.restore()


def paint_die(easel: Easel, centre: QPointF, size: float, die: str, value: int | str | None) -> None:
    colour, _, count = die.partition(" d")
    (face, ink), (outline, figure, mark) = COLOURS[colour], _SHAPES[int(count)]
    easel.save()
    easel.translate(centre)
    easel.scale(size / 100, size / 100)
    shading = QLinearGradient(0, -50, 0, 50)
    shading.setColorAt(0, QColor(face).lighter(108))
    shading.setColorAt(1, QColor(face).darker(112))
    rim = (
        ("#9aa3cf" if colour == "black" else QColor(face).lighter(140))
        if easel.theme.dark
        else QColor(face).darker(170)
    )
    easel.style(QBrush(shading), rim, 4)
    easel.drawPolygon(outline)
    if value is None:
        paint_symbol(easel, QPointF(0, figure - 6), 15, colour, ink)
    else:
        paint_symbol(easel, QPointF(0, mark), 8.5, colour, ink)
        scale, easel.text_scale = easel.text_scale, 1
        easel.text(
            QRectF(-40, figure - 32, 80, 60), str(value), 50 - 4 * len(str(value)), ink, CENTRE, bold=True
        )
        easel.text_scale = scale
    easel.restore()


def paint_star(easel: Easel, centre: QPointF, radius: float, colour: Paint, points: int = 4) -> None:
    easel.glow(centre, radius * 1.9, colour, 0.5 if easel.theme.dark else 0.15)
    easel.style(colour)
    easel.drawPolygon(polygon(points, radius, radius * 0.32).translated(centre))
