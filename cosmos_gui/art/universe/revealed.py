"""A sheet at the reveal: its newest object draws itself and is marked out, and the rest is alive."""

from PySide6.QtCore import QPointF, QRectF

from cosmos_gui.art.easel import Easel, inset, square
from cosmos_gui.art.life import GENTLY, Life
from cosmos_gui.art.paths import polyline
from cosmos_gui.art.sprite import Sprite
from cosmos_gui.art.theme import Theme
from cosmos_gui.art.universe import objects
from cosmos_gui.art.universe import sheet as sheet_art
from cosmos_gui.art.universe.living import LivingSheet
from cosmos_gui.art.universe.parts import SheetParts
from cosmos_gui.core.checkpoint import Checkpoint
from cosmos_gui.ink.strokes import length, resampled, xy
from cosmos_gui.universe.engine.rules import Rules
from cosmos_gui.universe.engine.sheet import Placed

_PEN_DOWN, _PEN_UP, _LIT = 0.35, 1.25, 1.7  # Seconds.
_STEP, _PIECE = 0.7, 24  # Millimetres between the points of a line, and points in one call.


def paint_gain(easel: Easel, rules: Rules, new: Placed, gain: str, box: QRectF) -> None:
    """Above the object, or below it at the top of the sheet."""
    body, size = sheet_art.onto(rules, box).mapRect(sheet_art.rect_of(new.body.bounds)), _gain_size(box)
    above, below = body.top() - size * 1.4, body.bottom() + size * 1.4
    at = QPointF(body.center().x(), above if above > box.top() + size else below)
    easel.tag(at, gain, easel.theme.accent, box, size)


def _gain_size(box: QRectF) -> float:
    return min(max(box.width() / 19, 14), 24)


class RevealedSheet(Life):
    """In the units of `box`, each of `scale` pixels. With a `gain`, the last object is the new one."""

    def __init__(
        self, parts: SheetParts, gain: str, box: QRectF, scale: float, theme: Theme, checkpoint: Checkpoint
    ) -> None:
        self._parts, self._frame = parts, sheet_art.onto(parts.rules, box)
        name = list(parts.ground.objects)[-1] if gain else ""
        self._living = LivingSheet(parts, scale * self._frame.m11(), theme, checkpoint, without=name)
        self._new = new = parts.ground.objects.get(name)
        if new is None:
            return

        def marked_out(easel: Easel) -> None:
            easel.save()
            easel.setTransform(self._frame, True)
            parts.paint_path(easel, name)
            parts.paint_body(easel, name)
            sheet_art.paint_halo(easel, new)
            easel.restore()
            paint_gain(easel, parts.rules, new, gain, box)

        strokes = map(xy, objects.in_drawn_order(parts.rules.objects[new.kind], new))
        self._lines = [resampled(points, 2 + min(int(length(points) / _STEP), 200)) for points in strokes]
        self.opening = _LIT
        self._marked = Sprite(marked_out, box, scale, theme, checkpoint).trimmed()
        body = sheet_art.rect_of(new.body.bounds)
        self._flare = flare = square(body.center(), max(body.width(), body.height()) + 22)

        def light(easel: Easel) -> None:
            easel.glow(flare.center(), flare.width() / 2, theme.accent, 0.5)

        self._light = Sprite(light, flare, scale * self._frame.m11(), theme, checkpoint)

    def paint_still(self, easel: Easel) -> None:
        easel.setTransform(self._frame, True)
        sheet_art.paint_paper(easel, self._parts.rules, numbered=False)
        sheet_art.paint_mild_orbits(easel, self._parts.rules, list(self._parts.ground.objects.values()))
        self._living.paint_still(easel)

    def _age(self, seconds: float) -> float:
        """The rest holds still while the eye is on the pen."""
        return max(seconds - self.opening, 0) * GENTLY

    def paint_moving(self, easel: Easel, seconds: float) -> None:
        lit = min(max(seconds - _PEN_UP, 0) / (_LIT - _PEN_UP), 1)
        easel.save()
        easel.setTransform(self._frame, True)
        self._living.paint_moving(easel, self._age(seconds))
        if self._new and seconds > _PEN_DOWN and lit < 1:
            drawn = min((seconds - _PEN_DOWN) / (_PEN_UP - _PEN_DOWN), 0.999)
            self._light.paint(easel, drawn * (1 - lit))
            self._trace(easel, self._new, drawn)
        easel.restore()
        if self._new and lit:
            self._marked.paint(easel, lit)

    def _trace(self, easel: Easel, new: Placed, drawn: float) -> None:
        """A plain line, since this is painted in every frame."""
        rules, left = self._parts.rules, round(drawn * sum(map(len, self._lines)))
        easel.style(None, objects.colour_of(easel, rules.objects[new.kind], new.ink), rules.sheet.pen)
        for points in self._lines:
            for start in range(0, min(left, len(points)) - 1, _PIECE):
                easel.drawPolyline(polyline(points[start : min(start + _PIECE + 1, left)]))
            left -= len(points)

    def moving(self, seconds: float) -> list[QRectF]:
        if seconds < self.opening:
            return [inset(self._marked.area, -2), self._frame.mapRect(self._flare)]
        return [self._frame.mapRect(area) for area in self._living.moving(self._age(seconds))]
