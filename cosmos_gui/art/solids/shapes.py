"""The five solids, about one unit wide. x runs right, y down, and z towards the eye."""

import functools
import itertools
import math

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

Vector = tuple[float, float, float]
Points = NDArray[np.float64]

SIDES = (4, 6, 8, 10, 12)
_GOLDEN = (1 + math.sqrt(5)) / 2
_REACH = {4: 0.7, 6: 0.66, 8: 0.68, 10: 0.64, 12: 0.6}  # To the farthest corner, so that all look as heavy.
# Degrees. At rest a die leans back to show its depth, but never so far that another face seems to be on top.
_LEAN = {4: 33, 6: 22, 8: 11, 10: 9, 12: 10}


class SolidFace(Struct, frozen=True):
    centre: Vector  # Where its number is.
    right: Vector  # As the number reads.
    down: Vector
    normal: Vector
    corners: tuple[tuple[float, float], ...]  # Along `right` and `down`.
    figure: float  # The height of its number's type.


def _corners(sides: int) -> Points:
    cube = list(itertools.product((-1.0, 1.0), repeat=3))
    if sides == 4:
        return np.array([corner for corner in cube if math.prod(corner) > 0])
    if sides == 8:
        return np.vstack([np.eye(3), -np.eye(3)])
    if sides == 10:
        # Only at this height of the zigzag is each kite flat.
        zigzag = (1 - math.cos(math.pi / 5)) / (1 + math.cos(math.pi / 5))
        ring = [(math.cos(n * math.pi / 5), math.sin(n * math.pi / 5), zigzag * (-1) ** n) for n in range(10)]
        return np.array([*ring, (0, 0, 1), (0, 0, -1)])
    ridges = [(0, a / _GOLDEN, b * _GOLDEN) for a in (-1, 1) for b in (-1, 1)] * (sides == 12)
    return np.array([*cube, *(np.roll(ridge, shift) for ridge in ridges for shift in range(3))])


def _planes(corners: Points) -> list[Points]:
    """The outward normals. Opposite faces are as far from each end of the list."""
    a, b, c = corners[np.array(list(itertools.combinations(range(len(corners)), 3))).T]
    normals = np.cross(b - a, c - a)
    normals /= (normals * a).sum(axis=1, keepdims=True) + 1e-12
    outer = normals[(normals @ corners.T).max(axis=1) < 1 + 1e-6]
    outer /= np.linalg.norm(outer, axis=1, keepdims=True)
    return [outer[index] for index in np.unique(outer.round(4) + 0.0, axis=0, return_index=True)[1]]


def _vector(values: Points) -> Vector:
    x, y, z = values.round(3).tolist()
    return x, y, z


def _leaning(degrees: float) -> Points:
    across = np.cross(np.eye(3), np.array([2, -1, 0]) / math.sqrt(5))
    angle = math.radians(degrees)
    return np.asarray(np.eye(3) + math.sin(angle) * across + (1 - math.cos(angle)) * across @ across)


@functools.cache
def solid(sides: int) -> tuple[SolidFace, ...]:
    """At rest: its first face is on top, the right way up."""
    corners = _corners(sides)
    corners = corners * _REACH[sides] / np.linalg.norm(corners, axis=1).max()
    faces, upright = [], None
    for normal in _planes(corners):
        depth = corners @ normal
        own = corners[depth > depth.max() - 1e-6]
        centre = own.mean(axis=0)
        far = own[np.linalg.norm(own - centre, axis=1).round(6).argmax()] - centre
        # A square stands on a side, a kite on its long point, and the others have a corner at the top.
        down = (own[0] + own[1]) / 2 - centre if sides == 6 else far if sides == 10 else -far
        down /= np.linalg.norm(down)
        axes = np.array([np.cross(down, normal), down, normal])
        upright = _leaning(_LEAN[sides]) @ axes if upright is None else upright
        flat = sorted((own - centre) @ axes[:2].T, key=lambda at: math.atan2(at[1], at[0]))
        inradius = min(
            abs(a[0] * b[1] - a[1] * b[0]) / math.dist(a, b) for a, b in itertools.pairwise([*flat, flat[0]])
        )
        right, below, out = (_vector(upright @ axis) for axis in axes)
        outline = tuple((round(float(x), 3), round(float(y), 3)) for x, y in flat)
        figure = round(float(min(inradius * 1.8, 0.58)), 3)
        faces.append(SolidFace(_vector(upright @ centre), right, below, out, outline, figure))
    return tuple(faces)


def numbers(sides: int, shown: int) -> tuple[int, ...]:
    """For each face of `solid`, with `shown` on the first. As on real dice, opposite faces add up alike."""
    others = [low for low in range(1, sides // 2 + 1) if shown not in (low, sides + 1 - low)]
    half = [shown, *(sides + 1 - low if place % 2 else low for place, low in enumerate(others))]
    return (*half, *(sides + 1 - number for number in reversed(half)))
