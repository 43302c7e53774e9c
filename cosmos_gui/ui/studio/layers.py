"""One view of a painting, kept in layers so that a stroke costs only itself. Off the UI thread."""

from collections.abc import Callable, Sequence
from functools import cached_property

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QImage, QTransform

from cosmos_gui.art.easel import CENTRE, Easel
from cosmos_gui.art.paint.layers import PileImage, loose, on_objects
from cosmos_gui.art.theme import Theme, faded
from cosmos_gui.art.twinkle.sky import paint_night
from cosmos_gui.core.painting import PlayerPaint
from cosmos_gui.present.studio.screen import NameTag
from cosmos_gui.ui.studio.subjects import Subject
from cosmos_gui.ui.widgets.paint_priority import PAINTING


class Outdated(Exception):
    """Stops the work on a view that nobody wants any more."""


class StudioLayers:
    def __init__(self, subject: Subject, size: QSize, frame: QTransform, unit: float, theme: Theme) -> None:
        """`frame` takes millimetres to the picture's pixels, of which `unit` make a design unit."""
        self._subject, self._size, self._frame, self._unit, self._theme = subject, size, frame, unit, theme
        self._piles = [PileImage(subject.ground, size, frame, theme) for _ in range(2)]
        self.outdated = False

    def _checkpoint(self) -> None:
        if self.outdated:
            raise Outdated
        PAINTING.wait()

    def _layer(self, painting: Callable[[Easel], None], frame: QTransform) -> QImage:
        image = QImage(self._size, QImage.Format.Format_ARGB32_Premultiplied)
        image.fill(Qt.GlobalColor.transparent)
        with Easel(image, self._theme, checkpoint=self._checkpoint) as easel:
            easel.setTransform(frame)
            painting(easel)
        return image

    @property
    def _page(self) -> QRectF:
        """In pixels."""
        whole = QRectF(QPointF(), self._size.toSizeF())
        return self._frame.mapRect(self._subject.bounds).intersected(whole) if self._subject.edged else whole

    @cached_property
    def _fixed(self) -> tuple[QImage, QImage, QImage]:
        design = QTransform.fromScale(self._unit, self._unit)
        night = design.inverted()[0].mapRect(self._page)
        return (
            self._layer(lambda easel: paint_night(easel, night), design),
            self._layer(self._subject.paint, self._frame),
            self._layer(self._subject.paint_over, self._frame),
        )

    def picture(self, paint: PlayerPaint, names: Sequence[NameTag]) -> QImage:
        (night, subject, over), (beneath, upon) = self._fixed, self._piles
        beneath.show(loose(paint), self._checkpoint)
        upon.show(on_objects(paint), self._checkpoint)
        image = QImage(self._size, QImage.Format.Format_RGB32)
        image.fill(self._theme.table)
        with Easel(image, self._theme) as easel:
            easel.setClipRect(self._page)
            for layer in (night, beneath.image, subject, upon.image, over):
                easel.drawImage(0, 0, layer)
            easel.setClipping(False)
            easel.scale(self._unit, self._unit)
            for tag in names:
                self._paint_name(easel, tag)
        return image

    def _paint_name(self, easel: Easel, tag: NameTag) -> None:
        """Under what it names, so as not to hide it."""
        ground, theme = self._subject.ground, self._theme
        thing = ground.thing_at(tag.at)
        body = ground.body(thing)
        below = tag.at[1] + 5 * bool(thing) if body is None else body.bounds[3]
        at = self._frame.map(QPointF(tag.at[0], below)) / self._unit
        box = QRectF(at.x() - 150, min(at.y(), self._page.bottom() / self._unit - 22), 300, 22)
        easel.text(box.translated(1, 1), tag.name, 14, faded(theme.sheet, 0.9), CENTRE, bold=True)
        easel.text(box, tag.name, 14, theme.text, CENTRE, bold=True)
