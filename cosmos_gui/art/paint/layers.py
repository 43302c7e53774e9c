"""Piles of strokes: painted afresh, or kept as an image to which a stroke is added."""

import itertools
from collections.abc import Iterable, Sequence

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QImage, QPainter, QPainterPath, QTransform

from cosmos_gui.art.easel import Easel
from cosmos_gui.art.paint.brushes import paint_brush, reach_of, seed_of
from cosmos_gui.art.paths import body_path
from cosmos_gui.art.theme import Theme
from cosmos_gui.core.checkpoint import Checkpoint, never_wait
from cosmos_gui.core.painting import PaintStroke, PlayerPaint
from cosmos_gui.paint.grounds import Ground, SheetGround

Strokes = tuple[PaintStroke, ...]
_CHUNK = 32
_FEW = 10


def loose(paint: PlayerPaint) -> Strokes:
    return tuple(stroke for stroke in paint.strokes if not stroke.on)


def is_slow(strokes: Strokes) -> bool:
    """Whether painting them all would hold up the window."""
    return len(strokes) > _FEW or sum(stroke.size for stroke in strokes) > 60 * _FEW


def on_objects(paint: PlayerPaint) -> Strokes:
    return tuple(stroke for stroke in paint.strokes if stroke.on)


def chunks(strokes: Strokes) -> list[Strokes]:
    """Runs that stay the same as other strokes come and go. In the latest run each stroke is by itself."""
    runs = [tuple(run) for _, run in itertools.groupby(strokes, lambda stroke: stroke.order // _CHUNK)]
    return [*runs[:-1], *((stroke,) for run in runs[-1:] for stroke in run)]


def paint_pile(
    easel: Easel,
    ground: Ground,
    strokes: Iterable[PaintStroke],
    subdued: bool = False,
    view: QRectF | None = None,
) -> None:
    """Each inside its object, if it has one. What lies outside `view` is skipped."""
    for on, run in itertools.groupby(strokes, lambda stroke: stroke.on):
        if on and not (isinstance(ground, SheetGround) and on in ground.objects):
            continue
        easel.save()
        if on and isinstance(ground, SheetGround):
            easel.setClipPath(body_path(ground.objects[on]), Qt.ClipOperation.IntersectClip)
        for stroke in run:
            table = ground.points(stroke)
            if table is not None and (view is None or view.intersects(reach_of(stroke.brush, table))):
                paint_brush(easel, stroke.brush, table, seed_of(stroke.id), subdued)
        easel.restore()


def reach_of_pile(ground: Ground, strokes: Iterable[PaintStroke]) -> QRectF:
    reach = QRectF()
    for stroke in strokes:
        if (table := ground.points(stroke)) is not None:
            reach = reach.united(reach_of(stroke.brush, table))
    return reach


class PileImage:
    """A see-through image of a pile. `frame` maps millimetres to its pixels."""

    def __init__(self, ground: Ground, size: QSize, frame: QTransform, theme: Theme, subdued: bool = False):
        self.image = QImage(size, QImage.Format.Format_ARGB32_Premultiplied)
        self.image.fill(Qt.GlobalColor.transparent)
        self._ground, self._frame, self._theme, self._subdued = ground, frame, theme, subdued
        self._area = frame.inverted()[0].mapRect(QRectF(QPointF(), size.toSizeF()))
        self._strokes: Sequence[PaintStroke] = ()

    def show(self, strokes: Sequence[PaintStroke], checkpoint: Checkpoint = never_wait) -> None:
        """Strokes on top are only added. Any other change repaints the patch that it touches."""
        before, self._strokes = self._strokes, strokes
        with Easel(self.image, self._theme, checkpoint=checkpoint) as easel:
            view, added = self._area, strokes[len(before) :]
            if tuple(strokes[: len(before)]) != tuple(before):
                patch = self._frame.mapRect(reach_of_pile(self._ground, set(before) ^ set(strokes)))
                pixels, clip = QRectF(patch.toAlignedRect()), QPainterPath()
                clip.addRect(pixels)
                easel.setClipPath(clip)
                easel.setCompositionMode(QPainter.CompositionMode.CompositionMode_Clear)
                easel.fillRect(pixels, Qt.GlobalColor.black)
                easel.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceOver)
                view, added = self._frame.inverted()[0].mapRect(pixels), strokes
            easel.setTransform(self._frame)
            paint_pile(easel, self._ground, added, self._subdued, view)

    def paint(self, easel: Easel) -> None:
        """On an easel in millimetres."""
        easel.drawImage(self._area, self.image)
