"""From a hand's raw points to a pleasant line, and the width of that line."""

import numpy as np

from cosmos_gui.ink.strokes import Array, Stroke, as_stroke, distances, thinned, xy

_CORNER = 0.45  # The cosine below which a bend is a corner that the hand meant.
_SPARSE = 600  # A longer stroke gets no points added, since a scribble would multiply them.
_TAPER = 2.2  # In pen widths.
SWELL = 0.9  # How much wider full pressure is than none, in pen widths.


def weight(pressure: Array) -> Array:
    """A line's width as a share of the pen's."""
    return 0.55 + SWELL * pressure


def tidied(raw: Stroke, pixel: float) -> Stroke:
    """Flowing, and thinned."""
    points = flowing(
        np.array([(*point[:2], point[2] if len(point) > 2 else 0) for point in raw], float), pixel
    )
    even = np.ptp(points[:, 2]) < 0.01
    return thinned(as_stroke(points[:, :2] if even else points))


def flowing(table: Array, pixel: float) -> Array:
    """Smooth within a pixel of the hand's path, and curved between sparse points. Pressure is column 2."""
    points = table.copy()
    points[:, 2] = _pressures(table[:, 2].copy())
    points = points[np.r_[True, np.hypot(*np.diff(points[:, :2], axis=0).T) > 1e-6]]
    if len(points) > 2:
        points = _smoothed(points, pixel)
    if 2 < len(points) <= _SPARSE:
        points = _curved(points, pixel)
    return points


def _pressures(felt: Array) -> Array:
    if len(felt) > 1:
        felt[0] = min(felt[0], felt[1])  # Some pens report full pressure as they land.
    known = np.flatnonzero(felt > 0)
    return np.interp(np.arange(len(felt)), known, felt[known]) if len(known) else felt


def _smoothed(points: Array, pixel: float) -> Array:
    smooth = points.copy()
    for _ in range(4):
        smooth[1:-1] = (smooth[:-2] + 2 * smooth[1:-1] + smooth[2:]) / 4
    shift = smooth[:, :2] - points[:, :2]
    reach = np.minimum(0.7 * pixel / np.maximum(np.hypot(*shift.T), 1e-9), 1)
    smooth[:, :2] = points[:, :2] + shift * reach[:, None]
    return smooth


def _curved(points: Array, pixel: float) -> Array:
    """Hermite arcs across long steps. At a corner each side keeps its own direction."""
    steps = np.diff(points, axis=0)
    lengths = np.maximum(np.hypot(*steps[:, :2].T), 1e-9)[:, None]
    ways = steps[:, :2] / lengths
    smooth = ((ways[:-1] * ways[1:]).sum(axis=1) > _CORNER)[:, None]
    # Weighted towards the shorter step's neighbour, so that a long straight line does not bow.
    blend = (ways[:-1] * lengths[:-1] + ways[1:] * lengths[1:]) / (lengths[:-1] + lengths[1:])
    leaving = np.vstack([ways[:1], np.where(smooth, blend, ways[1:])])
    arriving = np.vstack([np.where(smooth, blend, ways[:-1]), ways[-1:]])
    pieces = np.clip(lengths[:, 0] // (3 * pixel), 1, 8).astype(int)
    step = np.repeat(np.arange(len(steps)), pieces)
    t = ((np.arange(len(step)) - np.repeat(np.cumsum(pieces) - pieces, pieces)) / pieces[step])[:, None]
    curve = points[step] + t * steps[step]
    curve[:, :2] += (
        lengths[step] * t * (1 - t) * ((1 - t) * (leaving - ways)[step] - t * (arriving - ways)[step])
    )
    return np.vstack([curve, points[-1:]])


def profile(stroke: Stroke, pen: float) -> tuple[Array, Array]:
    """Points to paint through, and the line's width at each: pressure, and a taper at open ends."""
    points = xy(stroke)
    widths = pen * weight(np.clip([point[2] if len(point) > 2 else 0.5 for point in stroke], 0, 1))
    along = distances(points)
    reach = _TAPER * pen
    if along[-1] < 2.5 * reach or np.hypot(*(points[0] - points[-1])) < pen:
        return points, widths
    ends = np.linspace(0, reach, 5)
    stops = np.unique(np.r_[along, ends, along[-1] - ends])
    taper = 0.5 + 0.5 * np.minimum(np.minimum(stops, along[-1] - stops) / reach, 1)
    x, y, width = (np.interp(stops, along, values) for values in (*points.T, widths))
    return np.column_stack([x, y]), width * taper
