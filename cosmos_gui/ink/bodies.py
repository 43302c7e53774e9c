"""From strokes to the shapes that a referee measures."""

import itertools
from collections.abc import Sequence

import numpy as np
import shapely

from cosmos_gui.ink.strokes import Array, Geometry, line

Bounds = tuple[float, float, float, float]

# A buffer's cost grows steeply with how often its line crosses itself, so a piece of line
# has at most this many steps, and fewer where it bends through more than this many radians.
_PIECE = 80
_BEND = 14
# Simplifying a zigzag costs the square of its length.
_RUN = 480
_BATCH = 100
_ARC = 12


def band(paths: Sequence[Array], width: float) -> Geometry:
    """All that a round pen of this width covers."""
    runs = [path[at : at + _RUN + 1] for path in paths for at in range(0, max(len(path) - 1, 1), _RUN)]
    simple = shapely.simplify(_lines(runs), 0.004, preserve_topology=False)
    points, pieces, start = shapely.get_coordinates(simple), [], 0
    for run, count in zip(runs, shapely.get_num_coordinates(simple).tolist()):
        pieces += _pieces(points[start : start + count] if count else run[:1])
        start += count
    return _united(shapely.buffer(_lines(pieces), width / 2, quad_segs=_ARC))


def _lines(paths: list[Array]) -> Array:
    """As `line` would make them, in one call."""
    if len(paths) < 3:
        return np.array([line(path) for path in paths], dtype=object)
    paths = [path if len(path) > 1 else np.repeat(path, 2, axis=0) for path in paths]
    numbers = np.arange(len(paths)).repeat([len(path) for path in paths])
    return shapely.linestrings(np.concatenate(paths), indices=numbers)


def _pieces(points: Array) -> list[Array]:
    if len(points) < 6:
        return [points]
    places = points[:, 0] + 1j * points[:, 1]
    steps = places[1:] - places[:-1]
    bends = np.abs(np.angle(steps[1:] * steps[:-1].conj()))
    used = np.maximum(bends / _BEND, 1 / _PIECE).cumsum().astype(int)
    if used[0] == used[-1]:
        return [points]
    cuts = [0, *((used[1:] != used[:-1]).nonzero()[0] + 2).tolist(), len(points) - 1]
    return [points[start : end + 1] for start, end in itertools.pairwise(cuts)]


def _united(shapes: Array) -> Geometry:
    """In batches that double, leaving out what is already covered, as most of a scribble is."""
    united, done = shapes[0] if len(shapes) == 1 else shapely.union_all(shapes[:_BATCH]), _BATCH
    while len(batch := shapes[done : 2 * done]):
        shapely.prepare(united)
        united = shapely.union(united, shapely.union_all(batch[~shapely.covers(united, batch)]))
        done *= 2
    return united


def filled(shape: Geometry) -> Geometry:
    if isinstance(shape, shapely.Polygon):
        return shapely.polygons(shapely.get_exterior_ring(shape))
    parts = shapely.polygons(shapely.get_exterior_ring(shapely.get_parts(shape)))
    return parts[0] if len(parts) == 1 else shapely.union_all(parts)


def body(strokes: Sequence[Array], pen: float, gap: float) -> Geometry:
    """The ink, with gaps narrower than `gap` closed and all holes filled."""
    # Inking and growing are one buffer, which saves building the ink's own fine outline.
    grown = filled(band(strokes, pen + gap))
    # Growing leaves clusters of nearly equal corners, which make shrinking several times slower.
    return shapely.buffer(shapely.simplify(grown, 0.005, preserve_topology=False), -gap / 2, quad_segs=_ARC)


def largest_part(shape: Geometry) -> Geometry:
    if isinstance(shape, shapely.Polygon):
        return shape
    parts = shapely.get_parts(shape)
    return parts[np.argmax(shapely.area(parts))] if len(parts) else shape


def holds_disc(shape: Geometry, width: float) -> bool:
    middle = shape.centroid
    if shape.contains(middle) and shape.boundary.distance(middle) >= width / 2:
        return True
    return not shape.buffer(-width / 2).is_empty


def apart(first: Bounds, second: Bounds, margin: float = 0) -> bool:
    return (
        first[0] > second[2] + margin
        or second[0] > first[2] + margin
        or first[1] > second[3] + margin
        or second[1] > first[3] + margin
    )


def within(inner: Bounds, outer: Bounds) -> bool:
    return inner[0] >= outer[0] and inner[1] >= outer[1] and inner[2] <= outer[2] and inner[3] <= outer[3]


def grown(bounds: Bounds, margin: float) -> Bounds:
    return bounds[0] - margin, bounds[1] - margin, bounds[2] + margin, bounds[3] + margin


def shared(first: Geometry, second: Geometry, allowance: float) -> Geometry | None:
    """What two shapes share, if its area is more than the allowance."""
    if not shapely.intersects(first, second):
        return None
    common = shapely.intersection(first, second)
    return common if common.area > allowance else None
