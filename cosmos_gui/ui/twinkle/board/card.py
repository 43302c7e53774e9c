"""A small card beside the selected dice, on which their colour, shape and value are changed."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QMouseEvent

from cosmos_gui.art.easel import Easel, grid, inset
from cosmos_gui.core.words import tr
from cosmos_gui.twinkle.rules import COLOURS, SIDES
from cosmos_gui.twinkle.sky import DICE
from cosmos_gui.twinkle.workbench import Workbench
from cosmos_gui.ui.kit.layout import rows
from cosmos_gui.ui.kit.panel import Panel
from cosmos_gui.ui.twinkle.pieces import paint_loose_die

Act = Callable[[Callable[[Workbench], Workbench]], None]
_WIDTH, _HEIGHT = 272, 196


class Card(Panel):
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
        colours, shapes, values = rows(inset(self.area, 8), 42, 42, 0, gap=5)
        for each, cell in zip(COLOURS, grid(colours, len(COLOURS), 1, 2)):
            change = partial(act, partial(Workbench.change, colour=each))
            self._die(each, tr(each), cell, f"{each} d{sides}", node.die, change)
        for count, cell in zip(SIDES, grid(shapes, len(SIDES), 1, 2)):
            change = partial(act, partial(Workbench.change, sides=count))
            self._die(f"d{count}", f"d{count}", cell, f"{colour} d{count}", node.die, change)
        for value, cell in enumerate(grid(values, 6, 2, 4), 1):
            press = partial(act, partial(Workbench.tap_value, value=value))
            self.button(
                str(value), cell, str(value), press, on=value == node.value, enabled=value <= bench.faces
            )

    def _die(self, key: str, name: str, cell: QRectF, die: str, now: str, press: Callable[[], None]) -> None:
        tile = self.tile(key, cell, partial(paint_loose_die, die, None, True), name, name, press, look=die)
        tile.setCheckable(True)
        tile.setChecked(die == now)


def beside(die: QPointF, radius: float, within: QRectF) -> QRectF:
    """Where the card goes: on the side of the die that has more room."""
    left = die.x() + radius if die.x() < within.center().x() else die.x() - radius - _WIDTH
    top = min(max(die.y() - _HEIGHT / 2, within.top()), within.bottom() - _HEIGHT)
    return QRectF(min(max(left, within.left()), within.right() - _WIDTH), top, _WIDTH, _HEIGHT)


def _paint_card(easel: Easel, box: QRectF) -> None:
    easel.box(box, easel.theme.panel, easel.theme.accent, 2)
