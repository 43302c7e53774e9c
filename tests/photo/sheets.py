"""The real kit's first page, drawn on with a simulated pencil."""

import base64
import math
import random

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPen, QPolygonF

from cosmos_gui.art import export
from cosmos_gui.art.printables import parts
from tests.photo.camera import rgb

PER_MM = 8
# Shares of the sheet's side. No turn or mirror takes this pattern onto itself.
DOTS = [(0.04, 0.04), (0.96, 0.05), (0.95, 0.96), (0.06, 0.93), (0.45, 0.55), (0.2, 0.06)]
RED_FILL, BLUE_RING, PENCIL_RING = (0.27, 0.27), (0.74, 0.26), (0.27, 0.74)
RADIUS = 0.12


def blank(rules, paper="a4"):
    """The page, and its sheet's square as found from the printed frame alone."""
    first = parts.whole(rules)(export.page_of(paper).size())[0]
    page = export.image(first, paper, PER_MM * 25.4)
    black, side = rgb(page).max(axis=2) < 60, rules.sheet.size * PER_MM
    left, top = (np.flatnonzero(black.sum(axis=axis) > side * 0.95) for axis in (0, 1))
    left, top = (edges[edges < edges[0] + 20].max() + 1 for edges in (left, top))
    return page, QRectF(left, top, side, side)


def drawn(rules, pencil="#777777", covered=(), paper="a4"):
    page, square = blank(rules, paper)
    chance, side = random.Random(4), square.width()

    def at(x, y):
        return square.topLeft() + QPointF(x, y) * side

    def loop(centre, radius):
        angles = [math.tau * step / 60 for step in range(61)]
        reaches = [radius + chance.gauss(0, 0.0006) for _ in angles]
        return QPolygonF(
            [at(centre[0] + r * math.cos(a), centre[1] + r * math.sin(a)) for r, a in zip(reaches, angles)]
        )

    with QPainter(page) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for colour, width, fill, centre in (
            ("#b02020", 0.5, "#e86060", RED_FILL),
            ("#2038b0", 0.4, None, BLUE_RING),
            (pencil, 0.4, None, PENCIL_RING),
        ):
            painter.setPen(QPen(QColor(colour), width * PER_MM))
            painter.setBrush(QColor(fill) if fill else Qt.BrushStyle.NoBrush)
            painter.drawPolygon(loop(centre, RADIUS))
        painter.drawLine(at(0.44, 0.7), at(0.56, 0.8))  # Across a printed line.
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor("#202020"))
        for dot in DOTS:
            painter.drawEllipse(at(*dot), 0.8 * PER_MM, 0.8 * PER_MM)
        painter.setBrush(QColor("#d9a184"))
        for corner in covered:  # A thumb, over the code and the frame's corner.
            x, y = corner in (1, 2), corner in (2, 3)
            painter.drawEllipse(at(x, y) + QPointF(4 - 8 * x, 22 * y - 11) * PER_MM, 11 * PER_MM, 11 * PER_MM)
    return page, square


def worst_dot(scanned, size):
    """How many millimetres from its place the furthest dot landed."""
    darkness = 255 - rgb(scanned).max(axis=2).astype(float)
    side, errors = len(darkness), []
    y, x = np.indices(darkness.shape) + 0.5
    for dot in DOTS:
        weights = (darkness > 140) * (np.hypot(x - dot[0] * side, y - dot[1] * side) < 0.025 * side)
        if not weights.any():
            return math.inf
        errors.append(math.dist([np.average(axis, weights=weights) / side for axis in (x, y)], dot) * size)
    return max(errors)


def around(scanned, centre, radius=RADIUS):
    """The darkest colour across a ring, at each of 90 places along it."""
    values = rgb(scanned).astype(int)
    turns = np.exp(1j * np.linspace(0, math.tau, 90, endpoint=False))[:, None]
    points = (complex(*centre) + turns * (radius + np.linspace(-0.008, 0.008, 19))) * len(values)
    seen = values[points.imag.astype(int), points.real.astype(int)]
    return seen[np.arange(90), seen.sum(axis=2).argmin(axis=1)]


def stray_ink(scanned):
    """The share of the paper that nobody drew on which is not white."""
    values = rgb(scanned).min(axis=2)
    y, x = (np.indices(values.shape) + 0.5) / len(values)
    bare = np.hypot(x - RED_FILL[0], y - RED_FILL[1]) > RADIUS + 0.015
    for centre, radius in [(BLUE_RING, RADIUS), (PENCIL_RING, RADIUS), *((dot, 0) for dot in DOTS)]:
        bare &= abs(np.hypot(x - centre[0], y - centre[1]) - radius) > 0.018
    bare &= np.hypot(x - 0.5, y - 0.75) > 0.095
    return (values[bare] < 235).mean()


def from_kept(photo):
    return QImage.fromData(base64.b64decode(photo))
