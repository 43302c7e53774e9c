"""Room to draw large, for a trackpad. The drawing is shrunk to the key's size when it is placed."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QImage, QTransform

from cosmos_gui.art.easel import Easel, inset
from cosmos_gui.art.paths import polyline
from cosmos_gui.art.theme import faded
from cosmos_gui.art.universe import hand as hand_art
from cosmos_gui.art.universe import objects
from cosmos_gui.art.universe import sheet as sheet_art
from cosmos_gui.core.words import tr
from cosmos_gui.ink.strokes import Point, xy
from cosmos_gui.present.universe import drawing_words
from cosmos_gui.ui.universe.drawing.hand import Hand
from cosmos_gui.ui.universe.drawing.ink_surface import ERASER, InkSurface
from cosmos_gui.ui.widgets.panel import Panel
from cosmos_gui.universe.drawing import draw_big, guides
from cosmos_gui.universe.drawing.turn import Turn

_PEN = 1.2  # In the big area's own units.
_INSET = 132  # Design units: the side of the small sheet that shows what room is left.


class DrawBigSurface(InkSurface):
    def __init__(self, panel: Panel, hand: Hand) -> None:
        super().__init__(panel, hand)
        self._rubbing: tuple[Point, Turn] | None = None  # Where the eraser is, and what it has left.
        self.setAccessibleName(tr("Big pad"))

    @property
    def frame(self) -> QTransform:
        """From its own units to pixels."""
        side = max(min(self.width(), self.height()), 1)
        scale = side / draw_big.SIDE
        return QTransform(scale, 0, 0, scale, (self.width() - side) / 2, (self.height() - side) / 2)

    def _to_units(self, at: QPointF) -> Point:
        spot = self.frame.inverted()[0].map(at)
        return spot.x(), spot.y()

    def begin(self, at: QPointF, pressure: float, erasing: bool) -> None:
        turn = self.hand.turn
        self._before = turn.kept
        if erasing or turn.tool == "erase":
            self._rubbing = self._to_units(at), turn
            self.extend(at, pressure)
        else:
            self.start_ink(at, pressure, self.frame, self.nib(turn.draft.kind.colour, _PEN))

    def extend(self, at: QPointF, pressure: float) -> None:
        if self._live_stroke:
            self._live_stroke.add(at, pressure)
        elif self._rubbing:
            (start, left), end = self._rubbing, self._to_units(at)
            self._rubbing = end, left.erase_big(start, end, ERASER * self.shell.unit / self.frame.m11())
            if self._rubbing[1] is not left:
                self.redraw()

    def end(self) -> None:
        turn, stroke, rubbing = self.hand.turn, self._live_stroke, self._rubbing
        self.rest()
        if stroke:
            self.hand.become(turn.sketch_big(stroke.stroke))
        elif rubbing:
            self.hand.become(turn.keep(rubbing[1].kept))

    def rest(self) -> None:
        self._rubbing = None
        super().rest()

    def scene(self) -> QImage:
        turn = self._rubbing[1] if self._rubbing else self.hand.turn
        image, settings, draft = self.blank(), self.shell.settings, turn.draft
        with Easel(image, settings.theme, settings.text_scale) as easel:
            design, theme = QTransform.fromScale(self.shell.unit, self.shell.unit), easel.theme
            easel.setTransform(design)
            easel.fillRect(self.box, theme.sheet)
            self._paint_sheet(easel, turn)
            easel.setTransform(self.frame)
            if not (turn.big_strokes or turn.full):
                easel.translate(draw_big.SIDE / 2, draw_big.SIDE / 2)
                scale = draw_big.GUIDE / draft.kind.span
                easel.style(None, faded(theme.text, 0.25), 0.3, dashed=True)
                for stroke in guides.key_outline(draft):
                    easel.drawPolyline(polyline(xy(stroke) * scale))
            objects.paint_inked(
                easel, turn.big_strokes, objects.colour_of(easel, draft.kind, draft.ink), _PEN, draft.ink
            )
            easel.setTransform(design)
            if tag := drawing_words.tag(turn, settings.hints):
                at = QPointF(self.box.center().x(), 22)
                easel.tag(at, tag, theme.bad if turn.fault else theme.good, inset(self.box, _INSET, 0))
            self.paint_frame(easel)
        return image

    def _paint_sheet(self, easel: Easel, turn: Turn) -> None:
        box, rules = QRectF(8, 8, _INSET, _INSET), turn.draft.rules
        easel.save()
        easel.setClipRect(box, Qt.ClipOperation.ReplaceClip)
        easel.setTransform(sheet_art.onto(rules, box), True)
        sheet_art.paint_paper(easel, rules)
        sheet_art.paint_contents(easel, rules, turn.draft.sheet)
        hand_art.paint_guides(easel, turn, rules.sheet.size / _INSET / 2)
        hand_art.paint_hand(easel, turn, rules.sheet.size / _INSET / 2)
        easel.restore()
        easel.box(box, None, easel.theme.line, 1, 4)
