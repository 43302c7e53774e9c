"""Blocks that know their height, and pages that stack them, so that nothing can overlap.

A unit is a quarter millimetre, as on a poster.
"""

import itertools
import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QFontMetricsF

from cosmos_gui.art.dice import polygon
from cosmos_gui.art.easel import LEFT, RIGHT, Easel, font, inset
from cosmos_gui.art.theme import PAPER, Theme

INK, SOFT, RULE, ACCENT = "#1d2038", "#4d4c60", "#a9a69c", PAPER.accent
WHITE = "#ffffff"
PRINT = Theme(False, WHITE, WHITE, WHITE, WHITE, RULE, INK, SOFT, ACCENT, WHITE, PAPER.good, PAPER.bad)
MARGIN = 32
GAP = 10
SMALL, BODY = 10, 12


class Block(NamedTuple):
    height: float
    paint: Callable[[Easel, QRectF], None]


def width_of(text: str, size: int, bold: bool = False) -> float:
    return QFontMetricsF(font(size, bold)).horizontalAdvance(text)


def _lines(width: float, text: str, size: int, bold: bool, indent: float) -> list[str]:
    """Broken at spaces, or inside a word that no line can hold."""
    lines, tokens = (
        [""],
        re.findall("[^ ]+", "".join(c if c.isprintable() or c == "\u00a0" else " " for c in text)),
    )
    if tokens[2:] and len(tokens[-1]) < 4:  # A last line of one figure looks lost.
        tokens[-2:] = [" ".join(tokens[-2:])]
    for word in tokens:
        free = width - indent * (len(lines) == 1)
        if width_of(joined := f"{lines[-1]} {word}".lstrip(" "), size, bold) <= free:
            lines[-1] = joined
            continue
        if lines[-1] or free < width:
            lines.append("")
        for letter in word:
            if lines[-1] and width_of(lines[-1] + letter, size, bold) > width:
                lines.append("")
            lines[-1] += letter
    return lines


def words(
    width: float,
    text: str,
    size: int = BODY,
    colour: str = INK,
    bold: bool = False,
    centred: bool = False,
    lead: str = "",
) -> Block:
    """A paragraph, whole, after a bold `lead` on its first line."""
    if width_of(lead, size, True) > width:
        return column([words(width, lead, size, INK, True), words(width, text, size, colour)])
    indent = width_of(f"{lead} ", size, True) if lead else 0
    lines, step = _lines(width, text, size, bold, indent), size * 1.24

    def paint(easel: Easel, box: QRectF) -> None:
        baseline = box.y() + size * 0.97
        if lead:
            easel.setFont(font(size, True))
            easel.setPen(INK)
            easel.drawText(QPointF(box.x(), baseline), lead)
        easel.setFont(font(size, bold))
        easel.setPen(colour)
        for number, line in enumerate(lines):
            shift = (box.width() - width_of(line, size, bold)) / 2 if centred else indent * (number == 0)
            easel.drawText(QPointF(box.x() + shift, baseline + number * step), line)

    return Block(len(lines) * step, paint)


def sparkle(easel: Easel, centre: QPointF, radius: float, colour: str = ACCENT) -> None:
    easel.style(colour)
    easel.drawPolygon(polygon(4, radius, radius * 0.3).translated(centre))


def rule(easel: Easel, left: float, right: float, y: float, width: float = 0.6) -> None:
    easel.style(None, RULE, width)
    easel.drawLine(QLineF(left, y, right, y))


def heading(text: str, size: int = BODY) -> Block:
    def paint(easel: Easel, box: QRectF) -> None:
        line, title = QRectF(box.x(), box.y(), box.width(), size * 1.3), text.upper()
        sparkle(easel, QPointF(line.x() + size * 0.42, line.center().y()), size * 0.42)
        easel.text(line.adjusted(size * 1.15, 0, 0, 0), title, size, ACCENT, bold=True)
        if (end := line.x() + size * 1.7 + width_of(title, size, True)) < line.right():
            rule(easel, end, line.right(), line.center().y())

    return Block(size * 1.3 + 3, paint)


def masthead(title: str, note: str) -> Block:
    def paint(easel: Easel, box: QRectF) -> None:
        split = box.width() * 0.55
        easel.text(QRectF(box.x(), box.y(), split, 36), title, 27, INK, LEFT, bold=True)
        easel.text(
            QRectF(box.x() + split + 8, box.y() + 12, box.width() - split - 8, 22), note, 12, SOFT, RIGHT
        )
        easel.style(None, ACCENT, 1.2)
        easel.drawLine(QLineF(box.left(), box.y() + 39, box.right(), box.y() + 39))

    return Block(42, paint)


def column(blocks: Iterable[Block], gap: float = 0) -> Block:
    parts = list(blocks)

    def paint(easel: Easel, box: QRectF) -> None:
        top = box.y()
        for part in parts:
            part.paint(easel, QRectF(box.x(), top, box.width(), part.height))
            top += part.height + gap

    return Block(sum(part.height for part in parts) + gap * max(len(parts) - 1, 0), paint)


def row(cells: Sequence[tuple[float, Block]], gap: float = GAP) -> Block:
    """Blocks side by side, each with its width. All get the height of the tallest."""

    def paint(easel: Easel, box: QRectF) -> None:
        left = box.x()
        for width, cell in cells:
            cell.paint(easel, QRectF(left, box.y(), width, box.height()))
            left += width + gap

    return Block(max((cell.height for _, cell in cells), default=0), paint)


def share(width: float, count: int, gap: float = GAP) -> float:
    return (width - gap * (count - 1)) / count


def in_rows(cells: Sequence[Block], across: int, width: float, gap: float = GAP) -> list[Block]:
    return [
        row([(width, cell) for cell in cells[at : at + across]], gap) for at in range(0, len(cells), across)
    ]


def in_columns(cells: Sequence[Block], across: int, width: float, gap: float, between: float) -> Block:
    """Read downwards, in one column or two of about equal length."""
    if across == 1:
        return column(cells, between)
    reached = [0, *itertools.accumulate(cell.height + between for cell in cells)]
    cut = min(range(len(reached)), key=lambda at: max(reached[at], reached[-1] - reached[at]))
    return row([(width, column(part, between)) for part in (cells[:cut], cells[cut:])], gap)


def boxed(inner: Block, padding: float, line: str = RULE, width: float = 0.8) -> Block:
    def paint(easel: Easel, box: QRectF) -> None:
        easel.box(box, None, line, width, 8)
        inner.paint(easel, inset(box, padding))

    return Block(inner.height + 2 * padding, paint)


@dataclass
class PrintedPage:
    placed: list[tuple[QRectF, Block]] = field(default_factory=list)

    def paint(self, easel: Easel, page: QRectF) -> None:
        easel.theme = PRINT
        easel.fillRect(page, Qt.GlobalColor.white)
        for box, block in self.placed:
            easel.save()
            block.paint(easel, box)
            easel.restore()


class Flow:
    """Stacks blocks down a page, and on to the next."""

    def __init__(self, paper: QSizeF) -> None:
        self.area = inset(QRectF(QPointF(), paper), MARGIN)
        self.width, self.top = self.area.width(), self.area.top()
        self.pages = [PrintedPage()]

    @property
    def left_over(self) -> float:
        return self.area.bottom() - self.top

    def add(self, *blocks: Block, gap: float = GAP) -> None:
        for block in blocks:
            if block.height > self.left_over + 0.01 and self.pages[-1].placed:
                self.pages.append(PrintedPage())
                self.top = self.area.top()
            block = _shrunk(block, self.area.height())
            self.pages[-1].placed.append((QRectF(self.area.x(), self.top, self.width, block.height), block))
            self.top += block.height + gap

    def section(self, title: str, blocks: Sequence[Block], gap: float = GAP) -> None:
        """A heading never stands alone at the foot of a page."""
        self.add(column([heading(title), *blocks[:1]]), *blocks[1:], gap=gap)


def _shrunk(block: Block, most: float) -> Block:
    if block.height <= most + 0.01:
        return block

    def paint(easel: Easel, box: QRectF) -> None:
        easel.translate(box.topLeft())
        easel.scale(most / block.height, most / block.height)
        block.paint(easel, QRectF(0, 0, box.width(), block.height))

    return Block(most, paint)


def one_page(paper: QSizeF, fill: Callable[[Flow, int], None], sizes: Sequence[int]) -> list[PrintedPage]:
    """In the largest of the type sizes at which it all fits. Past the smallest, it runs on."""
    for size in sizes:
        fill(flow := Flow(paper), size)
        if len(flow.pages) == 1:
            break
    return flow.pages


def reference(
    paper: QSizeF, head: Block, sections: Sequence[tuple[str, Sequence[tuple[str, str]]]]
) -> list[PrintedPage]:
    """Rules on one page: titled sections of paragraphs, each with its lead."""

    def fill(flow: Flow, size: int) -> None:
        half = share(flow.width, 2, 20)
        flow.add(head, gap=size)
        for title, lines in sections:
            paragraphs = [words(half, text, size, lead=lead) for lead, text in lines]
            flow.section(title, [in_columns(paragraphs, 2, half, 20, size * 0.4)], gap=size)

    return one_page(paper, fill, range(17, 8, -1))
