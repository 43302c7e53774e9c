"""A belt: one long line, or a row of the player's own rocks."""

import itertools

import numpy as np
import shapely

from cosmos_gui.ink.runs import Run, cloud, disc_of, groups, rejoined
from cosmos_gui.ink.strokes import Array, Geometry, Stroke, as_stroke, length, line, resampled
from cosmos_gui.universe.drawing.reading.figures import Reading, Sketch, without

# Gaps between rocks, as shares of the key's belt. The tighter ones part a belt from a doodle beside it.
_STRIDES = (0.42, 0.24, 0.13)
_JOIN = 3.5  # Millimetres within which one line carries on from another.


def read(sketch: Sketch) -> Reading:
    width, parts = sketch.rules.paths.belt_width, [*sketch.along, *sketch.loose]
    if not parts:
        return Reading(())
    solid = [run for run in parts if not run.is_dot or run in sketch.along]
    rocks = solid if 2 * len(solid) >= len(parts) else parts
    rows = [row for stride in _STRIDES for row in groups(rocks, stride * sketch.kind.span)]

    def likelihood(row: list[Run]) -> float:
        points, span = cloud(row), 2 * disc_of(row)[1]
        slim = 1 - line(points).convex_hull.area / max(span, 2 * width) ** 2 / 2
        return min(span, 1.5 * sketch.kind.span) * slim * (sketch.share_in_quadrant(points) + 0.05)

    told = {run: None for row in rows if set(row) & set(sketch.along) for run in row}
    row = list(told) or max(rows, key=likelihood)
    path = _through(row, width)
    spine = line(np.array([point[:2] for point in path]))
    near = list(itertools.compress(sketch.loose, _mostly_within(sketch.loose, spine, width)))
    along = [*sketch.along, *near] or row
    return Reading((), along, _through(along, width) if without(row, along) else path)


def _mostly_within(runs: list[Run], spine: Geometry, width: float) -> list[bool]:
    """Whether the median distance of each run's points is within the width."""
    if not runs:
        return []
    middles, radii = shapely.points([run.disc[0] for run in runs]), np.array([run.disc[1] for run in runs])
    away = shapely.distance(spine, middles)
    # Only a run that straddles the limit has to be measured point by point.
    return [
        bool(far < width if abs(far - width) > radius + 0.01 else _median_gap(run, spine) <= width)
        for run, far, radius in zip(runs, away.tolist(), radii.tolist())
    ]


def _median_gap(run: Run, spine: Geometry) -> float:
    return float(np.median(shapely.distance(spine, shapely.points(run.points))))


def _through(row: list[Run], width: float) -> Stroke:
    span = 2 * disc_of(row)[1]
    lines = rejoined([run for run in row if run.span > 1.2 * width], _JOIN, 120)
    spines = [run for run in lines if run.span >= 0.75 * span and run.chord >= 0.5 * run.span]
    if len(spines) == 1:
        return spines[0].stroke
    rocks = groups(row, 0.3)
    discs = [disc_of(rock) for rock in rocks]
    # Every rock counts alike, however much ink went into it.
    small = [len(rocks) > 2 and radius <= width for _, radius in discs]
    points = np.vstack([np.array([d[0]]) if s else cloud(r)[::8] for r, d, s in zip(rocks, discs, small)])
    curve, misfit = _bowed(points, 0 if all(small) else width / 3)
    if misfit > 0.5 * width and len(points) > 2:
        curve = _smoothed(_longest_way(points[:: 1 + len(points) // 200]), width)
    return as_stroke(curve)


def _bowed(points: Array, inset: float) -> tuple[Array, float]:
    """An even curve along the points, and how far they stray from it."""
    middle = points.mean(axis=0)
    way, across = np.linalg.eigh((points - middle).T @ (points - middle))[1].T[::-1]
    out, aside = (points - middle) @ way, (points - middle) @ across
    if np.ptp(out) <= 2 * inset + 0.01:
        return middle[None], 0
    terms = np.vander(out, 3 if len(points) > 3 and np.ptp(out) > 15 else 2)
    weights = np.linalg.lstsq(terms, aside)[0]
    steps = np.linspace(out.min() + inset, out.max() - inset, 24)
    curve = middle + steps[:, None] * way + np.polyval(weights, steps)[:, None] * across
    return curve, float(np.quantile(np.abs(aside - terms @ weights), 0.98))


def _longest_way(points: Array) -> Array:
    """The longest chain of neighbours, in the shortest tree that joins the points."""
    gaps = np.hypot(*(points[:, None] - points[None]).transpose(2, 0, 1))

    def farthest_from(root: int) -> list[int]:
        nearest, parent = gaps[root].copy(), np.full(len(points), root)
        depth, left = np.zeros(len(points)), np.arange(len(points)) != root
        while left.any():
            new = int(np.where(left, nearest, np.inf).argmin())
            depth[new], left[new] = depth[parent[new]] + nearest[new], False
            closer = left & (gaps[new] < nearest)
            nearest[closer], parent[closer] = gaps[new][closer], new
        chain = [int(depth.argmax())]
        while chain[-1] != root:
            chain.append(int(parent[chain[-1]]))
        return chain

    return points[farthest_from(farthest_from(0)[0])]


def _smoothed(points: Array, width: float) -> Array:
    curve = resampled(points, 2 + int(2 * length(points) / width))
    for _ in range(3):
        curve[1:-1] = (curve[:-2] + 2 * curve[1:-1] + curve[2:]) / 4
    return curve
