"""Dice in outline, which costs little ink. Their symbols tell the colours apart in grey."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF

from cosmos_gui.art.dice import COLOURS, paint_symbol, polygon
from cosmos_gui.art.easel import CENTRE, Easel, square
from cosmos_gui.art.printables.blocks import INK, SMALL, Block, width_of
from cosmos_gui.core.phrases import shape_name

_DEEP = {"white": INK, "green": "#1c7a48", "yellow": "#9a7400"}
CHIP = 14


def deep(colour: str) -> str:
    return _DEEP.get(colour, COLOURS[colour][0])


def chips(faces: Sequence[tuple[Sequence[str], str]]) -> tuple[float, Block]:
    """Small faces in a row, each with its dice's symbols and its numbers, and the row's width."""
    widths = [9 * len(colours) + width_of(text, SMALL, True) + 8 for colours, text in faces]

    def paint(easel: Easel, box: QRectF) -> None:
        left = box.x()
        for (colours, text), width in zip(faces, widths):
            easel.box(QRectF(left, box.y(), width, CHIP), None, INK, 0.7, 3)
            for place, colour in enumerate(colours):
                paint_symbol(
                    easel, QPointF(left + 7 + 9 * place, box.y() + CHIP / 2), 3.7, colour, deep(colour)
                )
            after = 9 * len(colours) + 2
            easel.text(QRectF(left + after, box.y(), width - after - 1, CHIP), text, SMALL, INK, CENTRE, True)
            left += width + 3

    return sum(widths) + 3 * (len(widths) - 1), Block(CHIP, paint)


def paint_place(easel: Easel, centre: QPointF, side: float, die: str) -> None:
    """Where a rolled die is put down."""
    colour, _, sides = die.partition(" d")
    if sides == "4":
        easel.style(None, deep(colour), 1.4)
        easel.drawPolygon(polygon(3, side * 0.62, drop=side * 0.155).translated(centre))
        centre = centre + QPointF(0, side * 0.13)
    else:
        easel.box(square(centre, side * 0.93), None, deep(colour), 1.4, side / 8)
    paint_symbol(easel, centre - QPointF(0, side * 0.1), side * 0.1, colour, deep(colour))
    label = QRectF(centre.x() - side / 4, centre.y() + side * 0.05, side / 2, 16)
    easel.text(label, shape_name(int(sides)), 12, deep(colour), CENTRE, bold=True)
