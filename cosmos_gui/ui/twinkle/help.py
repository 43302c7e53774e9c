"""The rules of Twinkle in a few paragraphs and pictures, with the numbers in force."""

from functools import partial

from PySide6.QtCore import QRectF

from cosmos_gui.art import covers
from cosmos_gui.core.words import label, tr
from cosmos_gui.twinkle.engine import wording
from cosmos_gui.twinkle.engine.rules import Rules
from cosmos_gui.ui.play import help_parts
from cosmos_gui.ui.play.help_parts import HelpCard, Steps
from cosmos_gui.ui.twinkle.categories import paint_mark
from cosmos_gui.ui.widgets.panel import Panel


def play(page: Panel, body: QRectF, rules: Rules) -> None:
    right, scored = (
        help_parts.course_of_play(page, body, covers.paint_twinkle, _course(rules)),
        rules.categories[:-1],
    )
    sources = {colour: kind.source for colour, kind in rules.kinds.items()} | {
        "twinkle": rules.twinkle.source
    }
    lines = [(f"{label(c)} · {tr(sources[c])}", wording.scoring(rules, c)) for c in scored]
    help_parts.steps(page, "colours", right, lines, [partial(paint_mark, category=c) for c in scored])


def missions(page: Panel, body: QRectF, rules: Rules) -> None:
    deck = [
        HelpCard(
            tr(m.name), f"{wording.goal(m)}. {tr('Alone, the par is {par}.', par=m.par)}", m.points, m.source
        )
        for m in rules.missions.values()
    ]
    help_parts.cards(page, body, deck)


def shortcuts() -> list[tuple[str, str]]:
    return [
        (tr("Space"), tr("Pick the die in focus")),
        (tr("Enter"), tr("Roll the three picked dice, or place one")),
        ("k87", tr("Editor: a black d8 that shows 7. Colours: y b k r g p")),
        (tr("Arrows"), tr("Select a star. Shift adds, Ctrl moves")),
        (tr("Enter, M"), tr("Change the die; its menu")),
        ("L, X, I", tr("Link it elsewhere, cut its link, insert above it")),
        ("Ctrl+A, Ctrl+B", tr("Select all, or the branch")),
        ("Ctrl+C, X, V, D", tr("Copy, cut, paste, duplicate")),
        (tr("Delete"), tr("Delete. With Shift, the whole branch")),
        ("+, -, F, T", tr("Zoom, fit, tidy")),
        ("W", tr("What is the best I could have done?")),
        ("N", tr("The next player")),
    ]


def _course(rules: Rules) -> Steps:
    return [
        (
            tr("Draft"),
            tr(
                "In each of {rounds} rounds, take a d8 at the value it shows, or roll any three dice and "
                "keep one. If one of them fits, you must place it.",
                rounds=rules.play.rounds,
            ),
        ),
        (
            tr("Grow"),
            tr(
                "Hang the die from a starting star or from one of your dice. A star has {branches} "
                "branches at most, and a die must show less than its parent.",
                branches=rules.play.branches,
            ),
        ),
        (
            tr("Constellations and lines"),
            tr(
                "A constellation is all that grows from one starting star. A line runs from a starting "
                "star to one tip."
            ),
        ),
        (
            tr("Add up"),
            tr(
                "Each colour scores in its own way. Twinkles and missions add to that, and the highest "
                "total wins."
            ),
        ),
    ]
