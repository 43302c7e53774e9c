"""Twinkle's tabs of How to play."""

from functools import partial

from PySide6.QtCore import QRectF

from cosmos_gui.art import covers
from cosmos_gui.art.easel import TOP, Easel, inset
from cosmos_gui.art.twinkle.diagrams import paint_diagram
from cosmos_gui.present.twinkle import help as words
from cosmos_gui.present.twinkle.diagrams import Diagram, diagram
from cosmos_gui.twinkle.engine.rules import Rules
from cosmos_gui.ui.play import help_parts
from cosmos_gui.ui.play.help_parts import HelpCard
from cosmos_gui.ui.widgets.layout import columns, rows, stack
from cosmos_gui.ui.widgets.panel import Panel


def play(page: Panel, body: QRectF, rules: Rules) -> None:
    right = help_parts.course_of_play(page, body, covers.paint_twinkle, words.course(rules))
    page.card("colours", right)
    told = words.scoring(rules)
    for number, ((title, text), line) in enumerate(zip(told, stack(inset(right, 18, 12), len(told), 120, 4))):
        painting = partial(_paint_rule, title, text, diagram(rules, rules.categories[number]))
        page.picture(f"colours:{number}", line, painting, f"{title}. {text}", (title, text))


def _paint_rule(title: str, text: str, shown: Diagram, easel: Easel, box: QRectF) -> None:
    top, rule = rows(box, 40, 0, gap=0)
    heading, picture = columns(top, 190, 0)
    easel.text(heading, title, 17, easel.theme.accent, bold=True)
    if shown:
        paint_diagram(easel, picture, shown)
    easel.text(rule, text, 15, None, TOP, wrap=True)


def missions(page: Panel, body: QRectF, rules: Rules) -> None:
    help_parts.cards(
        page, body, [HelpCard(*words.mission(m), m.points, m.source) for m in rules.missions.values()]
    )
