"""The enclosed part of a drawing that a tap fills."""

from collections.abc import Iterable

import numpy as np
import shapely

from cosmos_gui.ink.strokes import Array, Geometry, Point, line

_GAP = 0.9  # Millimetres. A hand leaves gaps like this in a shape that it means to be closed.
_SMOOTHING = 0.04


def enclosed(lines: Iterable[Array], at: Point, within: Geometry = None) -> Array | None:
    """The outline of the area about a point, or None if it is open. The edge of `within` encloses too."""
    spot, drawn = shapely.Point(at[:2]), [line(points[:, :2]) for points in lines]
    if within is not None:
        drawn.append(within.boundary)
    walls = shapely.union_all(shapely.buffer(shapely.simplify(drawn, _SMOOTHING), _GAP / 2, quad_segs=2))
    holes = [shapely.Polygon(ring) for part in shapely.get_parts(walls) for ring in part.interiors]
    near = [hole for hole in holes if shapely.dwithin(hole, spot, _GAP / 2)]
    if not near:
        return within if within is None else _outline(within) if within.intersects(spot) else None
    hole = min(near, key=lambda hole: hole.area)
    area = min(shapely.get_parts(hole.difference(walls)), key=spot.distance)
    return _outline(area.buffer(_GAP / 2, quad_segs=3, join_style="mitre", mitre_limit=2))


def _outline(area: Geometry) -> Array:
    """One line round every ring. It returns to its start after each, so the joins enclose nothing."""
    rings = [
        shapely.get_coordinates(r) for r in shapely.get_rings(shapely.get_parts(area.simplify(_SMOOTHING)))
    ]
    return np.vstack([part for ring in rings for part in (ring, rings[0][:1])])
