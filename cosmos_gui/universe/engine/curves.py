"""How round a ring is, and how gentle a trail. Every measure is a share, so size never matters."""

import math
from typing import NamedTuple

import numpy as np

from cosmos_gui.ink.strokes import Array, Point, length, resampled


class Roundness(NamedTuple):
    width: float  # Of the nearest ellipse, as a share of its length.
    wobble: float  # The usual stray from that ellipse, as a share of its radius.


class Bend(NamedTuple):
    bow: float  # The farthest stray from a straight line, as a share of that line.
    wobble: float  # The same, from the nearest even curve.
    detour: float  # Ink beyond what that curve needs, as a share of it.


def roundness(ring: Array) -> Roundness:
    points = resampled(ring, 97)[:-1]
    points = points - points.mean(axis=0)
    x, y = points.T
    a, b, c, d, e = np.linalg.lstsq(np.column_stack([x * x, x * y, y * y, x, y]), np.ones_like(x))[0]
    form = np.array([[a, b / 2], [b / 2, c]])
    squeeze, axes = np.linalg.eigh(form)
    if squeeze.min() <= 1e-9:
        return Roundness(0, 1)
    centre = np.linalg.solve(form, [-d / 2, -e / 2])
    radii = np.sqrt((1 + centre @ form @ centre) / squeeze)
    strays = np.hypot(*((points - centre) @ axes / radii).T) - 1
    return Roundness(float(radii.min() / radii.max()), math.sqrt((strays**2).mean()))


def bend(trail: Array) -> Bend:
    # Few points, so that a trembling hand adds no length.
    points = resampled(trail, 33) @ np.array([1, 1j])
    chord = points[-1] - points[0]
    if abs(chord) < 1e-6:
        return Bend(1, 1, 1)
    points = (points - points[0]) / chord
    along, across = points.real, points.imag
    powers = np.vander(along, 3)
    even = np.linalg.lstsq(powers, across)[0]
    steps = np.linspace(0, 1, 17)
    needed = length(np.column_stack([steps, np.polyval(even, steps)]))
    ink = max(np.abs(np.diff(points)).sum(), length(trail) / abs(chord) - 0.15)
    return Bend(float(np.abs(across).max()), float(np.abs(powers @ even - across).max()), ink / needed - 1)


def arcs(starts: Array, ends: Array, bows: Array, count: int = 17) -> Array:
    """Even curves, one for each start, that stray from straight by a share of their chord."""
    steps, chords = np.linspace(0, 1, count)[None, :, None], (ends - starts)[:, None]
    aside = chords[..., ::-1] * (1, -1) * bows[:, None, None]
    return starts[:, None] + steps * chords + 4 * steps * (1 - steps) * aside


def arc(start: Point, end: Point, bow: float = 0) -> Array:
    return arcs(np.array([start[:2]]), np.array([end[:2]]), np.array([bow]))[0]
