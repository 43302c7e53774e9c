"""The sheet that a player draws on, with the marks by which a photo of it is read."""

import numpy as np
import zxingcpp
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QPainterPath

from cosmos_gui.art.easel import CENTRE, LEFT, Easel, inset, square
from cosmos_gui.art.poster import UNITS_PER_MM
from cosmos_gui.art.printables import blocks
from cosmos_gui.art.printables.blocks import INK, SMALL, SOFT, Block
from cosmos_gui.core.words import tr
from cosmos_gui.universe.engine.rules import Rules
from cosmos_gui.universe.paper.marks import CLEAR, CODE, FRAME, REACH, Code

_PRINTERS_EDGE = 3.2 * UNITS_PER_MM
_NUMBER = 30  # The room for a quadrant's number, beside its code.


def scale_on(rules: Rules, page: QRectF) -> float:
    """Units to the millimetre: true size, unless the paper is too small for that."""
    across = (page.width() - 2 * _PRINTERS_EDGE) / (rules.sheet.size + 2 * FRAME)
    down = (page.height() - 2 * blocks.MARGIN) / (rules.sheet.size + 2 * REACH)
    return min(UNITS_PER_MM, across, down)


def width_of(rules: Rules, scale: float) -> float:
    return (rules.sheet.size + 2 * FRAME) * scale


def sheet(rules: Rules, scale: float) -> Block:
    side = rules.sheet.size * scale

    def paint(easel: Easel, box: QRectF) -> None:
        paper = square(box.center(), side)
        easel.save()
        easel.translate(paper.topLeft())
        easel.scale(scale, scale)
        _paint_marks(easel, rules)
        easel.restore()
        taken = (CODE + CLEAR - FRAME) * scale
        for top, first in ((box.top(), 1), (box.bottom() - CODE * scale, 3)):
            strip = QRectF(paper.x() + taken, top, side - 2 * taken, CODE * scale)
            for quadrant, x in ((first, strip.left() + 10), (first + 1, strip.right() - 10)):
                y = strip.bottom() - 6 if first == 1 else strip.top() + 6
                easel.disc(QPointF(x, y), 10, None, INK, 0.8)
                easel.text(square(QPointF(x, y), 20), str(quadrant), 14, INK, CENTRE, bold=True)
            if first == 1:
                _paint_title(easel, inset(strip, _NUMBER, 0))
            else:
                _paint_ruler(easel, inset(strip, _NUMBER, 0), scale)

    return Block(side + 2 * REACH * scale, paint)


def _paint_marks(easel: Easel, rules: Rules) -> None:
    size = rules.sheet.size
    easel.style(None, "#9d9aa6", 0.18)
    easel.drawLines([QLineF(size / 2, 0, size / 2, size), QLineF(0, size / 2, size, size / 2)])
    marks = QPainterPath()
    marks.addRect(QRectF(0, 0, size, size))
    marks.addRect(inset(QRectF(0, 0, size, size), -FRAME))
    easel.fillPath(marks, Qt.GlobalColor.black)
    for corner in range(4):
        easel.fillPath(_modules(Code(corner, size)), Qt.GlobalColor.black)


def _modules(code: Code) -> QPainterPath:
    symbol = zxingcpp.create_barcode(code.text, zxingcpp.BarcodeFormat.DataMatrix)
    light = np.array(zxingcpp.write_barcode_to_image(symbol, 1, False, False))
    (left, top), module, path = code.outline[0], CODE / len(light), QPainterPath()
    path.setFillRule(Qt.FillRule.WindingFill)
    for row, column in np.argwhere(light == 0).tolist():
        path.addRect(left + column * module, top + row * module, module, module)
    return path


def _paint_title(easel: Easel, box: QRectF) -> None:
    top, name = QRectF(box.x(), box.y() - 3, box.width(), box.height() * 0.58), tr("Name")
    if blocks.width_of(title := tr("Dice with the Universe"), SMALL, bold=True) < box.width():
        easel.text(top, title, 21, INK, CENTRE, bold=True)
    easel.text(QRectF(box.x(), box.bottom() - 10, box.width(), 14), name, SMALL, SOFT, LEFT)
    blocks.rule(easel, box.x() + blocks.width_of(name, SMALL) + 5, box.right(), box.bottom() + 3)


def _paint_ruler(easel: Easel, box: QRectF, scale: float) -> None:
    length = min(50, int(box.width() / scale // 10) * 10)
    left, y = box.center().x() - length * scale / 2, box.y() + 12
    easel.style(None, INK, 0.7)
    easel.drawLine(QLineF(left, y, left + length * scale, y))
    for mark in range(0, length + 1, 5):
        easel.drawLine(QLineF(left + mark * scale, y, left + mark * scale, y - (4 if mark % 10 else 8)))
    if scale < UNITS_PER_MM:
        text = tr("Reduced to {share:.0%} to fit, like the key.", share=scale / UNITS_PER_MM)
    else:
        text = tr("Printed at 100%, this line is {length} mm long.", length=length)
    note = blocks.words(box.width() + 2 * _NUMBER, text, SMALL, SOFT, centred=True)
    note.paint(easel, QRectF(box.x() - _NUMBER, y + 6, box.width() + 2 * _NUMBER, note.height))
