"""Qt's lines and paths from arrays, through its serial form, which is far quicker than point by point."""

import weakref

import numpy as np
import shapely
from PySide6.QtCore import QByteArray, QDataStream, QRectF
from PySide6.QtGui import QPainterPath, QPolygonF

from cosmos_gui.ink.strokes import Array, Geometry
from cosmos_gui.universe.engine.sheet import Placed

_ELEMENT = np.dtype([("joined", ">i4"), ("at", ">f8", 2)])
_BODIES: weakref.WeakKeyDictionary[Placed, QPainterPath] = weakref.WeakKeyDictionary()
_WINDING = bytes(7) + b"\1"


def polyline(points: Array) -> QPolygonF:
    line, data = QPolygonF(), QByteArray(len(points).to_bytes(4, "big") + points.astype(">f8").tobytes())
    QDataStream(data) >> line
    return line


def outline(shape: Geometry) -> QPainterPath:
    path = QPainterPath()
    if shape is not None:
        rings = shapely.get_rings(shapely.get_parts(shape))
        # Keeping the topology is far slower. Without it only a speck can vanish, and that is kept whole.
        for ring, simple in zip(rings, shapely.simplify(rings, 0.03, preserve_topology=False)):
            path.addPolygon(polyline(shapely.get_coordinates(ring if simple.is_empty else simple)))
            path.closeSubpath()
    return path


def body_path(placed: Placed) -> QPainterPath:
    if placed not in _BODIES:
        _BODIES[placed] = outline(placed.body)
    return _BODIES[placed]


def path_through(points: Array, joined: Array) -> QPainterPath:
    """Each point is joined to the one before, or else starts a new part."""
    path, elements = QPainterPath(), np.empty(len(points), _ELEMENT)
    elements["joined"], elements["at"] = joined, points
    if len(points):
        QDataStream(QByteArray(len(points).to_bytes(4, "big") + elements.tobytes() + _WINDING)) >> path
    return path


def specks(centres: Array, sizes: Array, corners: Array) -> QPainterPath:
    """One small shape at many places. All three are complex numbers, so a size can also turn it."""
    at = (centres[:, None] + sizes[:, None] * corners).ravel()
    return path_through(np.column_stack([at.real, at.imag]), np.arange(len(at)) % len(corners) > 0)


def star_corners(points: int, inner: float = 1) -> Array:
    """For `specks`, with a point at the top. With no `inner` radius it is nearly a disc."""
    return -1j * np.exp(1j * np.pi * np.arange(2 * points) / points) * np.resize([1, inner], 2 * points)


def edges(box: QRectF) -> tuple[float, float, float, float]:
    return box.left(), box.top(), box.right(), box.bottom()
