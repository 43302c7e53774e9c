"""The parts from which each game lays out its help."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QRectF

from cosmos_gui.art.easel import RIGHT, TOP, Easel, grid, inset
from cosmos_gui.core.schema import source_name
from cosmos_gui.core.words import points
from cosmos_gui.ui.widgets import faces
from cosmos_gui.ui.widgets.layout import columns, rows, stack
from cosmos_gui.ui.widgets.panel import Panel
from cosmos_gui.ui.widgets.tile import Painting

Steps = list[tuple[str, str]]


class HelpCard(NamedTuple):
    title: str
    text: str
    points: int
    source: str
    picture: Painting | None = None


def steps(page: Panel, key: str, box: QRectF, told: Steps, marks: Sequence[Painting] = ()) -> None:
    page.card(key, box)
    for number, ((title, text), line) in enumerate(zip(told, stack(inset(box, 18, 12), len(told), 120, 4))):
        painting = partial(_paint_step, title, text, marks[number] if marks else None)
        page.picture(f"{key}:{number}", line, painting, f"{title}. {text}", (title, text))


def course_of_play(page: Panel, body: QRectF, cover: Callable[[Easel, QRectF], None], told: Steps) -> QRectF:
    """The left half of a game's first tab. Returns the right half."""
    left, right = columns(body, 0, 0, gap=14)
    picture, rest = rows(left, 170, 0, gap=12)
    page.picture("cover", picture, cover, look=cover)
    steps(page, "play", rest, told)
    return right


def cards(page: Panel, box: QRectF, deck: Sequence[HelpCard]) -> None:
    across = 4 if len(deck) <= 20 else 5
    for number, (card, cell) in enumerate(zip(deck, grid(box, across, max(-(-len(deck) // across), 4), 8))):
        page.picture(
            f"card:{number}", cell, partial(_paint_card, card), f"{card.title}. {card.text}", card[:2]
        )


def _paint_step(title: str, text: str, mark: Painting | None, easel: Easel, box: QRectF) -> None:
    if mark:
        picture, box = columns(box, 48, 0, gap=16)
        mark(easel, picture)
    heading, words = rows(box.adjusted(0, 8 * bool(mark), 0, 0), 24, 0, gap=0)
    easel.text(heading, title, 17, easel.theme.accent, bold=True)
    easel.text(words, text, 15, None, TOP, wrap=True)


def _paint_card(card: HelpCard, easel: Easel, box: QRectF) -> None:
    faces.paint_card(easel, box)
    heading, words, foot = rows(inset(box, 12, 7), 26, 0, 20, gap=1)
    easel.text(heading, card.title, 19, bold=True)
    if card.picture:
        words, picture = columns(words, 0, 56)
        card.picture(easel, picture)
    easel.text(words, card.text, 16, wrap=True)
    easel.text(foot, points(card.points), 15, easel.theme.accent, bold=True)
    easel.text(foot, source_name(card.source), 13, easel.theme.muted, RIGHT)
