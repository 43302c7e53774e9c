"""The light that an object gains on a poster: rays, haze, dust, and a planet's night side."""

import cmath
import math
import random

import numpy as np
from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor

from cosmos_gui.art.easel import Easel
from cosmos_gui.art.paint.brushes import paint_brush
from cosmos_gui.art.paths import specks, star_corners
from cosmos_gui.art.theme import faded, mixed
from cosmos_gui.art.universe import objects
from cosmos_gui.core.painting import Brush, PaintTool
from cosmos_gui.ink.strokes import Array, length, resampled, xy
from cosmos_gui.paint.grounds import middle_of
from cosmos_gui.universe.engine.rules import Kind
from cosmos_gui.universe.engine.sheet import Placed

RAYS = 2.3  # How far a finish reaches, in an object's radii.
_MOST_ARMS = 8


def radius_of(placed: Placed) -> float:
    left, top, right, bottom = placed.body.bounds
    return float(max(right - left, bottom - top) / 2)


def _along(easel: Easel, tool: PaintTool, colour: QColor, width: float, points: Array, press: Array) -> None:
    table = np.column_stack([points, np.broadcast_to(press, len(points)), np.zeros(len(points))])
    paint_brush(easel, Brush(tool, colour.name(), width), table, round(length(points) * 100))


def _paint_rays(easel: Easel, at: complex, reach: float, colour: QColor, points: int, turn: float) -> None:
    for share in (1, 0.8, 0.6, 0.42):
        easel.style(faded(colour, 0.2))
        size = np.array([cmath.rect(reach * share, turn)])
        easel.drawPath(specks(np.array([at]), size, star_corners(points, 0.035 / share)))


def paint_trail_dust(easel: Easel, kind: Kind, placed: Placed) -> None:
    if kind.form not in ("comet", "belt") or not placed.path:
        return
    colour, points = objects.colour_of(easel, kind, placed.ink), resampled(xy(placed.path), 40)
    if kind.form == "belt":
        _along(easel, "stardust", colour, 9, points, np.array(0.3))
        return
    for count, width in ((40, 2), (24, 4), (11, 6.5)) if easel.theme.dark else ():
        _along(easel, "glow", colour, width, points[:count], np.array(0.1))
    _along(easel, "stardust", colour, 3.6, points, np.linspace(1, 0, 40))


def paint_beneath(easel: Easel, kind: Kind, placed: Placed) -> None:
    colour, (x, y), radius = objects.colour_of(easel, kind, placed.ink), middle_of(placed), radius_of(placed)
    if kind.looks in ("wound", "puffy"):
        for arm in sorted(map(xy, placed.strokes), key=length)[-_MOST_ARMS:]:
            points = resampled(arm, 60)
            if easel.theme.dark:
                _along(easel, "glow", colour, radius * 0.46, points, np.array(0.3 * (kind.looks == "wound")))
            _along(easel, "stardust", colour, radius * 0.36, points, np.array(1.0 * (kind.looks == "wound")))
    if not easel.theme.dark:
        return
    pale = mixed(colour, "#ffffff", 0.5)
    if kind.form == "star":
        easel.glow(QPointF(x, y), radius * RAYS, colour, 0.26)
        _paint_rays(easel, complex(x, y), radius * RAYS, pale, 4, 0)
        _paint_rays(easel, complex(x, y), radius * 1.4, pale, 4, math.pi / 4)
    elif kind.looks == "rayed":
        _paint_rays(easel, complex(x, y), radius * RAYS, pale, 2, 0.5)
    elif kind.looks == "bursting":
        easel.radiance(
            QPointF(x, y), radius * 1.5, colour, ((0, 0.5), (0.5, 0.1), (0.8, 0.03), (0.88, 0.2), (1, 0))
        )
        _paint_rays(easel, complex(x, y), radius * 1.9, pale, 9, 0.2)
    elif kind.picture == "throat":
        easel.glow(QPointF(x, y), radius * 0.7, pale, 0.8)
    elif kind.looks == "ringed":
        stops = ((0, 0), (0.55, 0), (0.62, 0.42), (0.76, 0.12), (1, 0))
        easel.radiance(QPointF(x, y), radius * 1.6, colour, stops)


def paint_billows(easel: Easel, kind: Kind, placed: Placed) -> None:
    """Light and shade inside a cloud."""
    if kind.looks != "puffy" or not easel.theme.dark:
        return
    (x, y), radius, body = middle_of(placed), radius_of(placed), objects.body_path(placed)
    chance, colour = random.Random(round(radius * 100)), objects.colour_of(easel, kind, placed.ink)
    shades = (mixed(colour, "#120a40", 0.85), mixed(colour, "#ffe9c8", 0.6), colour)
    for number in range(15):
        at = complex(x, y) + cmath.rect(radius * 0.85 * math.sqrt((number + 0.5) / 15), number * 2.4)
        stops = ((0, 0.42 if number % 3 == 0 else 0.3), (0.45, 0.17), (0.99, 0), (1, 0))
        size = radius * chance.uniform(0.22, 0.48)
        easel.radiance(QPointF(at.real, at.imag), size, shades[number % 3], stops, body)
    swirl = np.linspace(0.15, 0.62, 30) * radius * np.exp(1j * (np.linspace(0, 7, 30) + chance.uniform(0, 6)))
    points = np.column_stack([swirl.real + x, swirl.imag * 0.7 + y])
    _along(easel, "stardust", shades[1], radius * 0.36, points, np.array(0.25))


def paint_night_side(easel: Easel, placed: Placed) -> None:
    if placed.star and easel.theme.dark:
        here, radius = complex(*middle_of(placed)), radius_of(placed)
        lit = here + cmath.rect(radius * 0.6, cmath.phase(complex(*middle_of(placed.star)) - here))
        at, body = QPointF(lit.real, lit.imag), objects.body_path(placed)
        easel.radiance(at, radius * 1.7, "#03051a", ((0, 0), (0.42, 0), (0.8, 0.62), (1, 0.78)), body)
        easel.radiance(at, radius * 0.9, "#fff3d6", ((0, 0.42), (0.99, 0), (1, 0)), body)
