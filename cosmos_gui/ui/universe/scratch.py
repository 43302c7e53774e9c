"""A sheet with no referee, to try a pen on."""

from functools import partial

from PySide6.QtCore import QRectF

from cosmos_gui.art.easel import RIGHT
from cosmos_gui.core.game import Player
from cosmos_gui.core.words import tr
from cosmos_gui.ink.strokes import Stroke
from cosmos_gui.table import rulebook
from cosmos_gui.ui.kit.layout import centred
from cosmos_gui.ui.play.frame import Frame, Page
from cosmos_gui.ui.universe import toolbar
from cosmos_gui.ui.universe.canvas import Canvas
from cosmos_gui.ui.universe.hand import Hand
from cosmos_gui.universe.draft import Draft
from cosmos_gui.universe.game import Universe
from cosmos_gui.universe.moves import Draw
from cosmos_gui.universe.review import Review


class _FreeHand(Hand):
    refereed = False

    def _review(self, draft: Draft) -> Review:
        return Review(draft, draft)

    def sketch(self, stroke: Stroke) -> None:
        self.keep(self.draft.holding(Draw(0, "star", (*self.draft.strokes, stroke))))


class Scratch(Page):
    def __init__(self, shell: Frame) -> None:
        super().__init__(shell)
        self.hand = _FreeHand(self, Universe.start(rulebook.standard("universe"), (Player(""),)), 0)
        self.hand.changed.connect(self.refresh)

    def compose(self, head: QRectF, body: QRectF) -> None:
        rest = self.heading(head, tr("Try your pen"))
        words = tr("Press harder for a wider line. The eraser end erases, and the barrel button pans.")
        self.text("hint", rest, words, 16, "muted", RIGHT)
        tools, sheet = self.sides(centred(body, body.height() + 56, body.height()), 46, 0)
        toolbar.build(self, tools, self.part("canvas", sheet, partial(Canvas, hand=self.hand)))

    def undo(self) -> None:
        if self.hand.can_undo:
            self.hand.undo()

    def redo(self) -> None:
        if self.hand.can_redo:
            self.hand.redo()
