"""Twinkle's ways to score, each with its mark and its rule."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QLineF, QRectF

from cosmos_gui.art.dice import paint_die, paint_star
from cosmos_gui.art.easel import CENTRE, Easel, inset
from cosmos_gui.art.icons import paint_icon
from cosmos_gui.art.theme import faded
from cosmos_gui.art.twinkle.diagrams import paint_diagram
from cosmos_gui.core.game import Score
from cosmos_gui.present.screen import KeyLine
from cosmos_gui.present.twinkle import pieces
from cosmos_gui.present.twinkle.diagrams import Diagram, diagram
from cosmos_gui.twinkle.engine.rules import COLOURS, Rules
from cosmos_gui.ui.widgets.layout import columns, rows, stack
from cosmos_gui.ui.widgets.panel import Panel
from cosmos_gui.ui.widgets.tile import Tile

_WORDED = 56  # A lower line has only its picture, and the words come on pointing at it.


def legend(panel: Panel, box: QRectF, rules: Rules, score: Score, light: Callable[[str, bool], None]) -> None:
    panel.card("colours", box)
    lines = pieces.key(rules, score)
    for category, line, cell in zip(rules.categories, lines, stack(inset(box, 4), len(lines), 90, 0)):
        said, painting = (
            f"{line.name}: {line.points}",
            partial(_paint_colour, category, line, diagram(rules, category)),
        )
        point = partial(light, category)
        panel.tile(
            f"colour:{category}", cell, painting, said, line.about, point=point, look=(said, line.about)
        )


def _paint_colour(
    category: str, line: KeyLine, shown: Diagram, easel: Easel, box: QRectF, tile: Tile
) -> None:
    theme = easel.theme
    if tile.lit:
        easel.box(box, theme.raised)
    if category != COLOURS[0]:
        easel.style(None, faded(theme.line, 0.6), 1)
        easel.drawLine(QLineF(box.left() + 6, 0.5, box.right() - 6, 0.5))
    inside = inset(box, 6, max((box.height() - 68) / 2, 2))
    worded = box.height() >= _WORDED or not shown
    top, words = (
        rows(inside, min(inside.height() * 0.52, 34), 0, gap=0) if worded else (inset(inside, 0, 4), None)
    )
    picture, score = columns(top, 0, 26, gap=8)
    if shown:
        paint_diagram(easel, picture, shown)
    else:
        paint_mark(easel, columns(picture, 28, 0)[0], category)
    if words is not None:
        easel.text(words, line.text, 12, theme.muted, wrap=True)
    easel.box(inset(score, 0, max(score.height() / 2 - 12, 0)), theme.sheet, theme.line, 0.8, 7)
    easel.text(score, line.points, 16, None, CENTRE, bold=True)


def paint_mark(easel: Easel, box: QRectF, category: str) -> None:
    size = min(box.width(), box.height())
    if category in COLOURS:
        paint_die(easel, box.center(), size, f"{category} d12", None)
    elif category == "twinkle":
        paint_star(easel, box.center(), size * 0.36, easel.theme.accent)
    else:
        paint_icon(easel, "crown", box.center(), size * 0.75, easel.theme.accent)
