"""The canvas's picture. The costly part, the sheet as it stands, is kept between strokes."""

import math

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QImage, QPainterPath, QTransform
from PySide6.QtWidgets import QWidget

from cosmos_gui.art.easel import Easel
from cosmos_gui.ui.kit.shell import Shell
from cosmos_gui.ui.universe import marks
from cosmos_gui.ui.universe.camera import Camera
from cosmos_gui.ui.universe.hand import Hand


class Layers:
    def __init__(self, canvas: QWidget, shell: Shell, hand: Hand, camera: Camera) -> None:
        self._canvas, self._shell, self._hand, self._camera = canvas, shell, hand, camera
        # By whether it shows the whole sheet: what a ground was painted for, and the ground.
        self._grounds: dict[bool, tuple[object, QImage]] = {}

    @property
    def look(self) -> object:
        canvas = self._canvas
        return canvas.size(), canvas.devicePixelRatioF(), self._shell.settings.theme

    def _blank(self) -> QImage:
        canvas, ratio = self._canvas, self._canvas.devicePixelRatioF()
        image = QImage(
            math.ceil(canvas.width() * ratio), math.ceil(canvas.height() * ratio), QImage.Format.Format_RGB32
        )
        image.setDevicePixelRatio(ratio)
        image.fill(self._shell.settings.theme.table)
        return image

    def _ground(self, shown: QRectF) -> QImage:
        hand = self._hand
        whole, wanted = (
            shown == self._camera.whole,
            (self.look, shown, hand.shading and hand.prospect and hand.option),
        )
        if whole not in self._grounds or self._grounds[whole][0] != wanted:
            image = self._blank()
            with Easel(image, self._shell.settings.theme) as easel:
                easel.setTransform(self._camera.frame_of(shown))
                marks.paint_ground(easel, hand)
            self._grounds[whole] = wanted, image
        return self._grounds[whole][1]

    def scene(self) -> QImage:
        """While the camera moves, the picture of the whole sheet is only scaled."""
        canvas, camera, settings, unit = (
            self._canvas,
            self._camera,
            self._shell.settings,
            self._shell.unit,
        )
        image, frame = self._blank() if camera.moving else self._ground(camera.shown).copy(), camera.frame
        with Easel(image, settings.theme, settings.text_scale) as easel:
            if camera.moving:
                easel.setTransform(camera.frame_of(camera.whole).inverted()[0] * frame)
                easel.drawImage(0, 0, self._ground(camera.whole))
            easel.setTransform(frame)
            marks.paint_hand(easel, self._hand, unit / frame.m11())
            easel.setTransform(QTransform.fromScale(unit, unit))
            box = QRectF(0, 0, canvas.width() / unit, canvas.height() / unit)
            marks.paint_notes(easel, self._hand, frame * QTransform.fromScale(1 / unit, 1 / unit), box)
            _paint_frame(easel, box, canvas.hasFocus())
        return image


def _paint_frame(easel: Easel, box: QRectF, focused: bool) -> None:
    corners = QPainterPath()
    corners.addRect(box.adjusted(-2, -2, 2, 2))
    corners.addRoundedRect(box, 12, 12)
    easel.fillPath(corners, QColor(easel.theme.table))
    easel.box(box, None, easel.theme.text if focused else easel.theme.line, 3 if focused else 1)
