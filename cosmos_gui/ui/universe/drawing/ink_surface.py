"""What the sheet and the big area share: a picture that is kept between strokes, and a pointer on it."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QImage, QPainterPath

from cosmos_gui.art.easel import Easel
from cosmos_gui.art.universe.objects import ink_colour
from cosmos_gui.paint.inks import read_ink
from cosmos_gui.ui.painting.live_stroke import Nib
from cosmos_gui.ui.painting.surface import PenSurface
from cosmos_gui.ui.universe.drawing.hand import Hand
from cosmos_gui.ui.widgets.paint_priority import PAINTING
from cosmos_gui.ui.widgets.panel import Panel

ERASER = 7  # Design units.


class InkSurface(PenSurface):
    def __init__(self, panel: Panel, hand: Hand) -> None:
        super().__init__(panel)
        self.hand, self._before = hand, hand.kept
        self._scene_for: object = None
        hand.changed.connect(self.redraw)
        hand.stirred.connect(self.redraw)

    def scene(self) -> QImage:
        raise NotImplementedError

    def rest(self) -> None:
        super().rest()
        self.redraw()

    def abandon(self) -> None:
        self.rest()
        self.hand.revert()

    def retract(self) -> None:
        turn = self.hand.turn
        if (turn.kept.move, turn.kept.big_strokes) != (self._before.move, self._before.big_strokes):
            self.hand.become(turn.undo())

    def nib(self, usual_colour: str, pen: float) -> Nib:
        ink = self.hand.turn.ink
        colour = ink_colour(self.shell.settings.theme, ink, usual_colour)
        brush, width = read_ink(ink).marks(colour.name(), pen)
        return Nib(colour, width, brush=brush)

    def redraw(self) -> None:
        self._scene_for = None
        self.update()

    @property
    def look(self) -> object:
        return self.size(), self.devicePixelRatioF(), self.shell.settings.theme

    @property
    def box(self) -> QRectF:
        """In design units."""
        return QRectF(0, 0, self.width() / self.shell.unit, self.height() / self.shell.unit)

    def paint_frame(self, easel: Easel) -> None:
        box, focused, corners = self.box, self.hasFocus(), QPainterPath()
        corners.addRect(box.adjusted(-2, -2, 2, 2))
        corners.addRoundedRect(box, 12, 12)
        easel.fillPath(corners, QColor(easel.theme.table))
        easel.box(box, None, easel.theme.text if focused else easel.theme.line, 3 if focused else 1)

    def compose(self) -> None:
        if self._scene_for != (look := self.look):
            with PAINTING.under_way():
                self._scene, self._scene_for = self.scene(), look
