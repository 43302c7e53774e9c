"""A painted stroke's points: rows of x and y in millimetres, then pressure and tilt from 0 to 1."""

from collections.abc import Sequence

import numpy as np
import shapely

from cosmos_gui.core.painting import MOST_STROKE_POINTS
from cosmos_gui.ink.strokes import Array

_STEPS = (50, 50, 255, 255)  # To the millimetre, and to the whole.
_ROW = np.dtype([("x", "<i2"), ("y", "<i2"), ("pressure", "u1"), ("tilt", "u1")])
_EVEN = (0.5, 0.0)
_THINNING = 0.03  # Millimetres.
_FELT = 0.08


def rows(points: Sequence[Sequence[float]] | Array) -> Array:
    """From points with two, three or four values. Without pressure a line is of middling weight."""
    table = np.array([(*point[:4], *_EVEN[len(point) - 2 :]) for point in points], dtype=float)
    table = np.nan_to_num(table.reshape(-1, 4))
    felt = np.flatnonzero(table[:, 2] > 0)  # Some pens drop to no pressure in mid-stroke.
    table[:, 2] = np.interp(np.arange(len(table)), felt, table[felt, 2]) if len(felt) else _EVEN[0]
    return table


def thinned(table: Array) -> Array:
    """Fewer points that look the same. A very long stroke is thinned until it fits."""
    if len(table) < 3:
        return table
    numbered = shapely.linestrings(np.column_stack([table[:, :2], np.arange(len(table))]))
    tolerance = _THINNING
    while True:
        simple = shapely.simplify(numbered, tolerance, preserve_topology=False)
        keep = np.r_[True, np.diff(table[:, 2:] // (_FELT * tolerance / _THINNING), axis=0).any(axis=1)]
        keep[[*shapely.get_coordinates(simple, include_z=True)[:, 2].astype(int), -1]] = True
        if keep.sum() <= MOST_STROKE_POINTS:
            return table[keep]
        tolerance *= 2


def packed(table: Array) -> bytes:
    steps = np.round(table * _STEPS).clip((-32767, -32767, 0, 0), (32767, 32767, 255, 255))
    return np.rec.fromarrays(list(steps.T), dtype=_ROW).tobytes()


def unpacked(points: bytes) -> Array:
    stored = np.frombuffer(points, _ROW)
    return np.column_stack([stored[name] for name in ("x", "y", "pressure", "tilt")]) / _STEPS
