"""A sheet with no referee, to try a pen on."""

from dataclasses import replace
from functools import cached_property, partial

from PySide6.QtCore import QRectF

from cosmos_gui.art.easel import RIGHT
from cosmos_gui.core.game import Player
from cosmos_gui.core.words import tr
from cosmos_gui.ink.strokes import Stroke
from cosmos_gui.present.screen import Prefs
from cosmos_gui.present.universe import drawing
from cosmos_gui.present.universe.ink_box import ink_box
from cosmos_gui.table import rulebook
from cosmos_gui.ui.play.frame import Frame, Page
from cosmos_gui.ui.universe.drawing import toolbar
from cosmos_gui.ui.universe.drawing.canvas import Canvas
from cosmos_gui.ui.universe.drawing.hand import Hand
from cosmos_gui.ui.widgets.layout import centred
from cosmos_gui.universe.drawing.reading.lines import Line
from cosmos_gui.universe.drawing.turn import Turn
from cosmos_gui.universe.drawing.verdict import Verdict
from cosmos_gui.universe.engine.game import Universe


class _FreeTurn(Turn):
    @cached_property
    def seen(self) -> Verdict:
        return Verdict(self.draft, self.draft)

    def sketch(self, stroke: Stroke) -> Turn:
        return self.keep(replace(self.kept, lines=(*self.kept.lines, Line(stroke, told=True))))


class Scratch(Page):
    def __init__(self, shell: Frame) -> None:
        super().__init__(shell)
        turn = _FreeTurn.begin(Universe.start(rulebook.standard("universe"), (Player(""),)), 0)
        self.hand = Hand(self, replace(turn, picked=False))
        self.hand.changed.connect(self.refresh)

    def compose(self, head: QRectF, body: QRectF) -> None:
        rest = self.heading(head, tr("Try your pen"))
        words = tr("Press harder for a wider line. The eraser end erases, and the barrel button pans.")
        self.text("hint", rest, words, 16, "muted", RIGHT)
        width = body.height() + toolbar.WIDTH + 276
        inks, box, sheet = self.sides(centred(body, width, body.height()), 256, toolbar.WIDTH, 0)
        turn, canvas = self.hand.turn, self.part("canvas", sheet, partial(Canvas, hand=self.hand))
        offered = drawing.tools(turn, Prefs(at_laptop=True))
        toolbar.build(
            self, box, canvas, [tool for tool in offered if tool.key in ("tool:sketch", "tool:erase")]
        )
        more = {a.key: (a.text, partial(self.hand.do, a.command)) for a in drawing.more(turn) if a.enabled}
        toolbar.build_box(self, inks, canvas, ink_box(turn), more)

    def undo(self) -> None:
        self.hand.become(self.hand.turn.undo())

    def redo(self) -> None:
        self.hand.become(self.hand.turn.redo())
