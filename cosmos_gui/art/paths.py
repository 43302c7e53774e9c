"""Qt's lines and paths from arrays, through its serial form, which is far quicker than point by point."""

import numpy as np
from PySide6.QtCore import QByteArray, QDataStream
from PySide6.QtGui import QPainterPath, QPolygonF

from cosmos_gui.ink.strokes import Array

_ELEMENT = np.dtype([("joined", ">i4"), ("at", ">f8", 2)])
_WINDING = bytes(7) + b"\1"


def polyline(points: Array) -> QPolygonF:
    line, data = QPolygonF(), QByteArray(len(points).to_bytes(4, "big") + points.astype(">f8").tobytes())
    QDataStream(data) >> line
    return line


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
