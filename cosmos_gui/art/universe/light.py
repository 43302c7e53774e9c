"""The light inside a body, under the player's line: hot cores, a nebula's veils, a galaxy's dust."""

import math
import random
from collections.abc import Sequence

from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QPainterPath

from cosmos_gui.art.easel import Easel
from cosmos_gui.art.paths import polyline
from cosmos_gui.art.theme import faded
from cosmos_gui.ink.strokes import Stroke, length, xy
from cosmos_gui.universe.engine.rules import Kind

_STOPS = {
    "ringed": ((0, 0), (0.5, 0.02), (0.56, 0.55), (1, 0.06)),
    "rayed": ((0, 0.9), (0.42, 0.3), (0.9, 0)),
    "wound": ((0, 0.8), (0.3, 0.3), (0.9, 0)),
    "puffy": ((0, 0.3), (1, 0.16)),
    "bursting": ((0, 0.95), (0.35, 0.55), (1, 0.08)),
    "intricate": ((0, 0.3), (0.55, 0.04), (1, 0)),
}
_PLAIN = ((0, 0.75), (1, 0.32))
_WHITE_HOT = "#fffdf2"
_MOST_IN_A_PANEL = 400  # Points.
_EMBER = "#ffb070"


def _turned(colour: QColor, share: float) -> QColor:
    """A neighbour on the colour wheel."""
    return QColor.fromHslF((max(colour.hslHueF(), 0) + share) % 1, colour.hslSaturationF(), 0.66)


def reach_of_glow(radius: float) -> float:
    return radius * 1.3 + 3


def paint_light(
    easel: Easel, body: QPainterPath, kind: Kind, colour: QColor, strokes: Sequence[Stroke]
) -> None:
    if body.isEmpty():
        return
    box, dark = body.boundingRect(), easel.theme.dark
    middle, radius = box.center(), max(box.width(), box.height(), 0.1) / 2
    # No two are lit alike, and one that is dragged about keeps its light.
    chance = random.Random(round(box.width() * 7) * 1000 + round(box.height() * 7))
    tint = colour if dark else QColor(kind.colour)
    if dark:
        easel.glow(middle, reach_of_glow(radius), colour, 0.42 if kind.form in ("star", "comet") else 0.2)
    if dark and kind.looks == "ringed":
        easel.style("#03040d")
        easel.drawPath(body)
    if kind.looks == "wound":
        tint = _turned(tint, chance.uniform(-0.07, 0.1))
    easel.radiance(middle, radius, tint, _STOPS.get(kind.looks, _PLAIN), body)
    if kind.looks == "puffy":
        _paint_veils(easel, body, tint, chance)
    elif kind.looks == "ringed":
        easel.radiance(middle, radius, _EMBER, ((0, 0), (0.5, 0), (0.55, 0.7), (0.74, 0), (1, 0)), body)
    elif kind.looks == "intricate":
        _paint_panels(easel, strokes, tint)
    elif kind.looks == "wound":
        _paint_dust(easel, body, strokes, colour, chance)
    if dark and (kind.looks in ("wound", "rayed", "bursting") or kind.form in ("star", "comet")):
        easel.glow(middle, radius * {"wound": 0.3, "rayed": 0.45}.get(kind.looks, 0.7), _WHITE_HOT, 0.85)


def _paint_panels(easel: Easel, strokes: Sequence[Stroke], tint: QColor) -> None:
    """Each closed part of a drawing is tinted, so that it reads as a solid thing."""
    easel.style(faded(tint, 0.3))
    for points in (xy(stroke) for stroke in strokes if 2 < len(stroke) < _MOST_IN_A_PANEL):
        if math.dist(points[0], points[-1]) < length(points) / 4:
            easel.drawPolygon(polyline(points))


def _paint_veils(easel: Easel, body: QPainterPath, tint: QColor, chance: random.Random) -> None:
    box, start = body.boundingRect(), chance.uniform(0, math.tau)
    for number, hue in enumerate((chance.uniform(-0.36, -0.14), chance.uniform(0.03, 0.16))):
        angle = start + number * math.pi
        at = box.center() + QPointF(math.cos(angle) * box.width(), math.sin(angle) * box.height()) * 0.22
        stops = ((0, 0.5), (0.5, 0.22), (0.99, 0), (1, 0))
        easel.radiance(at, max(box.width(), box.height()) * 0.42, _turned(tint, hue), stops, body)
    if easel.theme.dark:
        spots = (QPointF(chance.random() * box.width(), chance.random() * box.height()) for _ in range(18))
        stars = [at for spot in spots if body.contains(at := box.topLeft() + spot)]
        for some, size in ((stars[:3], 0.022), (stars[3:], 0.01)):
            paint_specks(easel, some, box.width() * size, faded(_WHITE_HOT, 0.8))


def _paint_dust(
    easel: Easel, body: QPainterPath, strokes: Sequence[Stroke], colour: QColor, chance: random.Random
) -> None:
    """Specks that follow the arms as they were drawn."""
    arms, width, draw = [stroke for stroke in strokes if stroke], body.boundingRect().width(), chance.random
    specks = []
    for number in range(54 if arms else 0):
        arm = arms[number % len(arms)]
        x, y = arm[int(draw() ** 0.6 * len(arm))][:2]
        specks.append(QPointF(x + (draw() - 0.5) * width / 8, y + (draw() - 0.5) * width / 8))
    paint_specks(easel, specks[:12], width * 0.018, faded(_WHITE_HOT if easel.theme.dark else colour, 0.75))
    paint_specks(easel, specks[12:], width * 0.011, faded(colour, 0.75))


def paint_specks(easel: Easel, specks: Sequence[QPointF], size: float, colour: QColor) -> None:
    easel.style(colour)
    for at in specks:
        easel.drawEllipse(at, size / 2, size / 2)
