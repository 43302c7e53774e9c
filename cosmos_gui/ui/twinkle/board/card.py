"""A small card beside the selected dice, on which their colour, shape and value are changed."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QMouseEvent

from cosmos_gui.art.easel import CENTRE, Easel, grid, inset
from cosmos_gui.core.phrases import colour_name, shape_name
from cosmos_gui.twinkle.editor.workbench import Workbench
from cosmos_gui.twinkle.engine.rules import COLOURS, SIDES
from cosmos_gui.twinkle.engine.sky import DICE
from cosmos_gui.ui.twinkle.pieces import paint_loose_die
from cosmos_gui.ui.widgets.layout import rows
from cosmos_gui.ui.widgets.panel import Panel
from cosmos_gui.ui.widgets.tile import Tile

Act = Callable[[Callable[[Workbench], Workbench]], None]
_WIDTH, _HEIGHT = 272, 210


class DieCard(Panel):
    def __init__(self, parent: Panel) -> None:
        super().__init__(parent.shell, parent)
        self._shown: tuple[Workbench, Act] | None = None

    def show_for(self, bench: Workbench, act: Act) -> None:
        self._shown = bench, act
        self.refresh()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """A miss between two buttons is not a tap on what lies under the card."""

    def build(self) -> None:
        if self._shown is None:
            return
        bench, act = self._shown
        node = bench.chart.dice[bench.dice[0]]
        colour, sides = DICE[node.die]
        self.picture("card", self.area, _paint_card, look=()).lower()
        colours, shapes, values = rows(inset(self.area, 8), 42, 56, 0, gap=5)
        for each, cell in zip(COLOURS, grid(colours, len(COLOURS), 1, 2)):
            change = partial(act, partial(Workbench.change, colour=each))
            painting = partial(paint_loose_die, f"{each} d{sides}", None, True)
            _mark(
                self.tile(each, cell, painting, str(colour_name(each)), "", change, look=sides),
                each == colour,
            )
        for count, cell in zip(SIDES, grid(shapes, len(SIDES), 1, 2)):
            change = partial(act, partial(Workbench.change, sides=count))
            painting = partial(_paint_shape, f"{colour} d{count}")
            _mark(
                self.tile(f"d{count}", cell, painting, shape_name(count), "", change, look=colour),
                count == sides,
            )
        for value, cell in enumerate(grid(values, 6, 2, 4), 1):
            press = partial(act, partial(Workbench.tap_value, value=value))
            self.button(
                str(value), cell, str(value), press, on=value == node.value, enabled=value <= bench.faces
            )


def _mark(tile: Tile, on: bool) -> None:
    tile.setCheckable(True)
    tile.setChecked(on)


def beside(die: QPointF, radius: float, others: Sequence[QPointF], within: QRectF) -> QRectF:
    """Where the card goes: next to the die, hiding as few other stars as it can, and never the die."""

    def placed(dx: int, dy: int) -> QRectF:
        left = die.x() + dx * (radius + _WIDTH / 2) - _WIDTH / 2
        top = die.y() + dy * (radius + _HEIGHT / 2) - _HEIGHT / 2
        left = min(max(left, within.left()), within.right() - _WIDTH)
        return QRectF(left, min(max(top, within.top()), within.bottom() - _HEIGHT), _WIDTH, _HEIGHT)

    def hidden(box: QRectF) -> tuple[bool, int]:
        wide = inset(box, -radius * 0.7)
        return wide.contains(die), sum(wide.contains(other) for other in others)

    return min((placed(dx, dy) for dx in (1, -1, 0) for dy in (0, 1, -1) if dx or dy), key=hidden)


def _paint_shape(die: str, easel: Easel, box: QRectF, tile: Tile) -> None:
    picture, words = rows(box, 0, 14, gap=0)
    paint_loose_die(die, None, True, easel, picture, tile)
    easel.text(words, tile.accessibleName(), 12, easel.theme.muted, CENTRE, bold=True)


def _paint_card(easel: Easel, box: QRectF) -> None:
    easel.box(box, easel.theme.panel, easel.theme.accent, 2)
