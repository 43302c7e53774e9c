"""Drawing an object's picture, or borrowing one."""

from collections.abc import Callable
from functools import partial

import numpy as np
from msgspec.structs import replace
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QMouseEvent, QPaintEvent
from PySide6.QtWidgets import QWidget

from cosmos_gui.art.easel import CENTRE, Easel, grid, inset, square
from cosmos_gui.art.paths import polyline
from cosmos_gui.art.theme import faded
from cosmos_gui.art.universe.objects import colour_of, paint_picture
from cosmos_gui.core.words import label, tr
from cosmos_gui.ink.strokes import Array
from cosmos_gui.storage.changes import Changes
from cosmos_gui.ui.input.gestures import Gesture
from cosmos_gui.ui.rules.draft import RulesDraft
from cosmos_gui.ui.rules.universe import pictures
from cosmos_gui.ui.rules.universe.pictures import CANVAS_SIDE, MOST_STROKES
from cosmos_gui.ui.widgets import faces
from cosmos_gui.ui.widgets.layout import columns, rows
from cosmos_gui.ui.widgets.panel import Panel
from cosmos_gui.ui.widgets.shell import Shell
from cosmos_gui.ui.widgets.tile import Action, Tile, easel_on
from cosmos_gui.universe.engine.rules import Kind, Picture, Rules

_MOST_BORROWED = 15


class PictureCanvas(QWidget):
    """Qt turns a pen's and a finger's events into the mouse's, which is all that a picture needs."""

    def __init__(self, shell: Shell, kind: Kind, parent: QWidget) -> None:
        super().__init__(parent)
        self._shell, self.kind = shell, kind
        self.strokes: Picture = ()
        self.drawn: Callable[[Array], object] = lambda points: None
        self._wet: list[tuple[float, float]] = []
        self._gesture = Gesture(self._finish, self._drop)
        self.setCursor(Qt.CursorShape.CrossCursor)
        self.setAccessibleName(tr("Drawing pad"))

    def _follow(self, event: QMouseEvent) -> None:
        at = event.position() * CANVAS_SIDE / self.width()
        self._wet.append((at.x(), at.y()))
        self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and len(self.strokes) < MOST_STROKES:
            self._shell.gestures.begin(self._gesture)
            self._wet = []
            self._follow(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._wet:
            self._follow(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self._shell.gestures.end(self._gesture)
            self._finish()

    def _finish(self) -> None:
        if points := self._wet:
            self._drop()
            self.drawn(np.array(points))

    def _drop(self) -> None:
        self._wet = []
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        easel, box = easel_on(self, self._shell)
        with easel:
            theme = easel.theme
            easel.box(box, theme.sheet, theme.line)
            easel.style(None, faded(theme.muted, 0.35), 1.5, dashed=True)
            easel.drawEllipse(inset(box, box.width() * 0.1))
            if not (self.strokes or self._wet):
                easel.text(inset(box, 70), tr("Draw it here"), 22, theme.muted, CENTRE)
            easel.scale(box.width() / CANVAS_SIDE, box.width() / CANVAS_SIDE)
            easel.style(None, colour_of(easel, self.kind), 1.3)
            for stroke in filter(None, (*self.strokes, self._wet)):
                easel.drawPolyline(polyline(np.array(stroke)))


def lay_out(panel: Panel, box: QRectF, draft: RulesDraft[Rules], done: Action) -> None:
    rules, name = draft.rules, draft.entry[1]
    kind, strokes = rules.objects[name], pictures.own_strokes(rules, name)

    def apply(edits: Changes) -> None:
        draft.apply(edits)
        panel.refresh()

    left, right = columns(box, 0, 196, gap=16)
    area, hint = rows(left, 0, 22)
    side = min(area.width(), area.height())
    canvas = panel.part("pad", square(area.center(), side), partial(PictureCanvas, panel.shell, kind))
    canvas.kind, canvas.strokes = kind, strokes
    canvas.drawn = lambda points: apply(pictures.with_stroke(draft.rules, name, points))
    panel.text("pad hint", hint, _hint(kind, len(strokes)), 14, "muted", CENTRE)
    heading, borrowed, clear, finish = rows(right, 22, 0, 40, 44)
    panel.text("borrow", heading, tr("Or borrow a picture"), 14, "muted")
    ready = pictures.ready_made(rules)[-_MOST_BORROWED:]
    for picture, cell in zip(ready, grid(borrowed, 3, _MOST_BORROWED // 3, 5)):
        painting = partial(_paint_borrowed, rules, kind, picture)
        choose = partial(apply, pictures.borrowing(rules, name, picture))
        panel.tile(f"borrow:{picture}", cell, painting, label(picture), press=choose)
    wipe = partial(apply, pictures.cleared(rules, name))
    panel.button("clear", clear, tr("Start again"), wipe, icon="clear", enabled=bool(strokes))
    panel.button("drawn", finish, tr("Done"), done, "primary")


def _hint(kind: Kind, strokes: int) -> str:
    if strokes >= MOST_STROKES:
        return tr("A picture has {most} strokes at most.", most=MOST_STROKES)
    return {
        "belt": tr("Draw one rock, in one stroke. A belt is a line of them."),
        "comet": tr("Draw only the head. Players add the trail."),
        "planet": tr("Draw the outline first, and no ring. Players add that."),
    }.get(kind.form, tr("Any size will do. Give it a closed outline."))


def _paint_borrowed(rules: Rules, kind: Kind, picture: str, easel: Easel, box: QRectF, tile: Tile) -> None:
    faces.paint_card(easel, box, tile.lit, picture == kind.picture)
    paint_picture(
        easel, rules, replace(kind, picture=picture, span=12, form="body", looks="anything"), inset(box, 9)
    )
