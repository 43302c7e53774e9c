"""Twinkle's ways to score, each with its mark and its rule."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF

from cosmos_gui.art.dice import paint_die, paint_star
from cosmos_gui.art.easel import CENTRE, RIGHT, Easel, inset
from cosmos_gui.art.icons import paint_icon
from cosmos_gui.core.game import Score
from cosmos_gui.core.words import label
from cosmos_gui.twinkle.engine import wording
from cosmos_gui.twinkle.engine.rules import COLOURS, Rules
from cosmos_gui.ui.widgets.layout import columns, rows, stack
from cosmos_gui.ui.widgets.panel import Panel
from cosmos_gui.ui.widgets.tile import Tile

_MOST_CHIPS = 4


def legend(panel: Panel, box: QRectF, rules: Rules, score: Score, light: Callable[[str, bool], None]) -> None:
    panel.card("colours", box)
    categories = [category for category in rules.categories if category != "missions"]
    for category, cell in zip(categories, stack(inset(box, 4), len(categories), 90, 0)):
        rule, points = wording.scoring(rules, category), score.points[category]
        about = f"{label(category)}: {rule}."
        said, painting = f"{label(category)}: {points}", partial(_paint_colour, rules, category, points)
        panel.tile(
            f"colour:{category}", cell, painting, said, about, point=partial(light, category), look=said
        )


def _paint_colour(rules: Rules, category: str, points: int, easel: Easel, box: QRectF, tile: Tile) -> None:
    if tile.lit:
        easel.box(box, easel.theme.raised)
    mark, words, score = columns(inset(box, 5, 3), 26, 0, 20, gap=6)
    paint_mark(easel, mark, category)
    table = wording.table(rules, category).rows
    chipped = 0 < len(table) <= _MOST_CHIPS
    if chipped:
        height = min(words.height(), 56)
        words, chips = rows(inset(words, 0, (words.height() - height) / 2), 0, 17, gap=1)
        texts = [f"{count}: {paid}" for count, paid in table]
        letter = min((chips.width() - 9) / sum(len(text) + 1 for text in texts), 8.5)
        for text, cell in zip(texts, columns(chips, *((len(text) + 1) * letter for text in texts), gap=3)):
            easel.box(cell, easel.theme.sheet, easel.theme.line, 0.8, 6)
            easel.text(inset(cell, 2, 0), text, 12, None, CENTRE, bold=True)
    easel.text(
        words,
        (wording.rule if chipped else wording.scoring)(rules, category),
        13,
        easel.theme.muted,
        wrap=True,
    )
    easel.text(score, str(points), 17, None, RIGHT, bold=True)


def paint_mark(easel: Easel, box: QRectF, category: str) -> None:
    size = min(box.width(), box.height())
    if category in COLOURS:
        paint_die(easel, box.center(), size, f"{category} d12", None)
    elif category == "twinkle":
        paint_star(easel, box.center(), size * 0.36, easel.theme.accent)
    else:
        paint_icon(easel, "crown", box.center(), size * 0.75, easel.theme.accent)
