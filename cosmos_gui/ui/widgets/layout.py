"""Cutting boxes into smaller ones."""

import math
from typing import TypeVar

from PySide6.QtCore import QPointF, QRectF

GAP = 8
T = TypeVar("T")


def _shares(length: float, sizes: tuple[float, ...], gap: float) -> list[tuple[float, float]]:
    rest = (length - sum(sizes) - gap * (len(sizes) - 1)) / max(sizes.count(0), 1)
    spans, at = [], 0.0
    for size in sizes:
        spans.append((at, size or rest))
        at += (size or rest) + gap
    return spans


def rows(box: QRectF, *heights: float, gap: float = GAP) -> list[QRectF]:
    """Each 0 takes an equal share of what is left."""
    return [QRectF(box.x(), box.y() + y, box.width(), h) for y, h in _shares(box.height(), heights, gap)]


def columns(box: QRectF, *widths: float, gap: float = GAP) -> list[QRectF]:
    return [QRectF(box.x() + x, box.y(), w, box.height()) for x, w in _shares(box.width(), widths, gap)]


def stack(box: QRectF, count: int, most: float, gap: float = GAP) -> list[QRectF]:
    """Equal rows from the top, none higher than `most`."""
    height = min(most, (box.height() + gap) / max(count, 1) - gap)
    return rows(box, *[height] * count, gap=gap)


def towards(places: dict[T, QPointF], start: T, dx: int, dy: int) -> T:
    """The nearest place in a direction, or `start` if there is none."""

    def cost(name: T) -> float:
        step = places[name] - places[start]
        along, aside = step.x() * dx + step.y() * dy, abs(step.x() * dy + step.y() * dx)
        return along + 3 * aside if along > max(4, aside / 4) else math.inf

    return min([start, *places], key=cost)


def centred(box: QRectF, width: float, height: float) -> QRectF:
    inner = QRectF(0, 0, min(width, box.width()), min(height, box.height()))
    inner.moveCenter(box.center())
    return inner
