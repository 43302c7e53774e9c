"""Costly pictures: each is painted once for its key and size, and a slow one off the interface thread."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import partial

import shiboken6
from PySide6.QtCore import QObject, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QWidget

from cosmos_gui.art.easel import Easel
from cosmos_gui.art.theme import Theme
from cosmos_gui.core.checkpoint import Checkpoint, never_wait
from cosmos_gui.ui.widgets.paint_priority import PAINTING
from cosmos_gui.ui.widgets.tile import Painting
from cosmos_gui.ui.widgets.work import scheduler

_MOST_KEPT = 14


class _ImageCache(QObject):
    finished = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._kept: OrderedDict[Hashable, QImage] = OrderedDict()
        self._wanted: OrderedDict[Hashable, Callable[[], QImage]] = OrderedDict()
        self._in_progress: Hashable = None
        self.waiting: set[QWidget] = set()

    @property
    def busy(self) -> bool:
        return self._in_progress is not None

    def image(self, key: Hashable, make: Callable[[], QImage], slow: bool) -> QImage | None:
        """None until a slow one is ready. Then `finished` is emitted, and those `waiting` are updated."""
        if key in self._kept:
            self._kept.move_to_end(key)
            return self._kept[key]
        if not slow:
            return self._keep(key, make())
        if key != self._in_progress:
            self._wanted[key] = make
            self._wanted.move_to_end(key)
            if len(self._wanted) > _MOST_KEPT // 2:
                self._wanted.popitem(last=False)
            self._next()
        return None

    def _keep(self, key: Hashable, image: QImage) -> QImage:
        self._kept[key] = image
        if len(self._kept) > _MOST_KEPT:
            self._kept.popitem(last=False)
        return image

    def _next(self) -> None:
        if self._wanted and not self.busy:
            self._in_progress, make = self._wanted.popitem()
            scheduler().run(partial(_surely, make), self._done)

    def _done(self, result: QImage | Exception) -> None:
        key, self._in_progress = self._in_progress, None
        self._keep(key, result if isinstance(result, QImage) else QImage())
        self._next()
        self.finished.emit()
        waiting, self.waiting = self.waiting, set()
        for widget in filter(shiboken6.isValid, waiting):
            widget.update()
        if isinstance(result, Exception):
            raise result


def _surely(make: Callable[[], QImage]) -> QImage | Exception:
    try:
        return make()
    except Exception as error:
        return error


IMAGE_CACHE = _ImageCache()


def painted(
    painting: Painting,
    box: QRectF,
    size: QSize,
    theme: Theme,
    text_scale: float = 1,
    checkpoint: Checkpoint = never_wait,
) -> QImage:
    image = QImage(size, QImage.Format.Format_ARGB32_Premultiplied)
    if not image.isNull():
        image.fill(Qt.GlobalColor.transparent)
        with Easel(image, theme, text_scale, checkpoint) as easel:
            easel.scale(size.width() / box.width(), size.height() / box.height())
            painting(easel, QRectF(QPointF(), box.size()))
    return image


def kept(easel: Easel, box: QRectF, key: Hashable, painting: Painting, slow: bool = False) -> bool:
    """Returns whether the picture was ready to be shown."""
    size = (box.size() * easel.deviceTransform().m11()).toSize()
    checkpoint = PAINTING.wait if slow else never_wait
    make = partial(painted, painting, QRectF(box), size, easel.theme, easel.text_scale, checkpoint)
    image = IMAGE_CACHE.image((key, size.width(), size.height(), easel.theme, easel.text_scale), make, slow)
    if image is not None:
        corner = easel.deviceTransform().map(box.topLeft()).toPoint()
        # On whole pixels, so that it stays crisp.
        target = easel.deviceTransform().inverted()[0].mapRect(QRectF(corner.toPointF(), size.toSizeF()))
        easel.drawImage(target, image)
    elif isinstance(easel.surface, QWidget):
        IMAGE_CACHE.waiting.add(easel.surface)
    return image is not None
