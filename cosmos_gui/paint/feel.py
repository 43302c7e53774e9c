"""How a hand's pressure and tremor reach the line."""

import numpy as np

from cosmos_gui.ink.strokes import Array, distances


def curved(pressure: float, firmness: float) -> float:
    """`firmness` runs from -1, where a light touch is enough, to 1. At 0 pressure is as reported."""
    return float(min(max(pressure, 0), 1) ** 3 ** min(max(firmness, -1), 1))


def steadied(table: Array, reach: float) -> Array:
    """Each point averaged with the line within `reach` of it, in the points' units. The ends stay.

    Only the last `reach` of a growing stroke still moves.
    """
    along = distances(table[:, :2])
    if reach <= 0 or len(table) < 3:
        return table
    offsets = np.linspace(-1, 1, 17)
    weights = 1 + np.cos(offsets * np.pi)
    near = along[:, None] + np.minimum(np.minimum(along, along[-1] - along), reach)[:, None] * offsets
    steady = table.astype(float)
    for axis in (0, 1):
        steady[:, axis] = np.interp(near, along, table[:, axis]) @ weights / weights.sum()
    return steady
