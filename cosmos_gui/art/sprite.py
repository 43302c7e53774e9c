"""A painting that is made once as an image, and from then on only moved."""

from collections.abc import Callable

import numpy as np
from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QImage

from cosmos_gui.art.easel import Easel
from cosmos_gui.art.theme import Theme
from cosmos_gui.core.checkpoint import Checkpoint, never_wait


class Sprite:
    def __init__(
        self,
        painting: Callable[[Easel], None],
        area: QRectF,
        scale: float,
        theme: Theme,
        checkpoint: Checkpoint = never_wait,
    ) -> None:
        """`scale` is pixels to the painting's unit."""
        pixels = QRectF(area.topLeft() * scale, area.size() * scale).toAlignedRect()
        self.area = QRectF(pixels.topLeft().toPointF() / scale, pixels.size().toSizeF() / scale)
        self.image = QImage(pixels.size(), QImage.Format.Format_ARGB32_Premultiplied)
        self.image.fill(Qt.GlobalColor.transparent)
        with Easel(self.image, theme, checkpoint=checkpoint) as easel:
            easel.translate(-pixels.topLeft())
            easel.scale(scale, scale)
            painting(easel)

    def trimmed(self) -> "Sprite":
        """Without its empty margin, which costs as much to turn as the picture does."""
        image = self.image
        alpha = np.frombuffer(image.constBits(), np.uint32).reshape(image.height(), image.width()) >> 24
        across, down = (np.flatnonzero((alpha > 1).any(axis=axis)).tolist() for axis in (0, 1))
        if across:
            used = QRect(across[0], down[0], across[-1] - across[0] + 1, down[-1] - down[0] + 1)
            used, pixel = used.adjusted(-1, -1, 1, 1), self.area.width() / image.width()
            self.image = image.copy(used)
            corner = self.area.topLeft() + used.topLeft().toPointF() * pixel
            self.area = QRectF(corner, used.size().toSizeF() * pixel)
        return self

    def paint(self, easel: Easel, opacity: float = 1) -> None:
        before = easel.opacity()
        easel.setOpacity(before * opacity)
        easel.drawImage(self.area, self.image)
        easel.setOpacity(before)
