"""How the rules screen pictures a game's entries: in the list, and on the card that follows every edit."""

import textwrap
from abc import ABC, abstractmethod
from typing import Generic

from PySide6.QtCore import QLineF, QPointF, QRectF

from cosmos_gui.art.dice import paint_star
from cosmos_gui.art.easel import CENTRE, RIGHT, TOP, Easel, fitted, inset, square
from cosmos_gui.art.icons import paint_icon
from cosmos_gui.art.theme import faded
from cosmos_gui.core.words import tr
from cosmos_gui.storage.changes import Path
from cosmos_gui.ui.rules import forms
from cosmos_gui.ui.rules.draft import RulesDraft
from cosmos_gui.ui.rules.forms import R
from cosmos_gui.ui.widgets import faces
from cosmos_gui.ui.widgets.layout import centred, columns, rows
from cosmos_gui.ui.widgets.panel import Panel
from cosmos_gui.ui.widgets.tile import Action, Tile

_ICONS = {"play": "play", "length": "history", "ranks": "crown", "contest": "crown", "options": "more"}


class Art(ABC, Generic[R]):
    @abstractmethod
    def emblem(self, easel: Easel, box: QRectF, rules: R, entry: Path) -> None:
        """A small picture."""

    @abstractmethod
    def illustrate(self, easel: Easel, box: QRectF, rules: R, entry: Path) -> QRectF:
        """The pictures and tables of a card. Returns the area that is left for its sentences."""

    def studio(self, panel: Panel, box: QRectF, draft: RulesDraft[R], done: Action) -> None:
        """Where an entry's picture is drawn, in a game that has pictures."""
        return


def paint_sign(easel: Easel, box: QRectF, entry: Path, icon: str = "") -> None:
    """The emblem of an entry that has no picture of its own."""
    size = min(box.width(), box.height(), 64) * 0.7
    paint_icon(easel, icon or _ICONS.get(entry[-1], "key"), box.center(), size, easel.theme.accent)


def paint_points(easel: Easel, box: QRectF, points: int) -> None:
    """A medal."""
    theme, radius = easel.theme, min(box.width(), box.height(), 96) * 0.44
    easel.glow(box.center(), radius * 1.6, theme.accent, 0.18 * theme.dark)
    easel.disc(box.center(), radius, theme.sheet, theme.accent, max(radius / 14, 1.2))
    easel.text(
        square(box.center(), radius * 1.5), str(points), radius * 1.05, theme.accent, CENTRE, bold=True
    )


def paint_listed(
    art: Art[R], draft: RulesDraft[R], entry: Path, warned: bool, easel: Easel, box: QRectF, tile: Tile
) -> None:
    theme, rules = easel.theme, draft.rules
    faces.paint_card(easel, box, tile.lit, entry == draft.entry)
    easel.setOpacity(0.5 if draft.book.left_out(rules, entry) else 1)
    title, inner = draft.book.title(rules, entry), inset(box, 7, 5)
    chosen, gist = entry == draft.entry, draft.book.sentences(rules, entry)[0].rstrip(".")
    if box.height() > box.width() * 0.6:
        picture, words = rows(inner, 0, 28, gap=0)
        art.emblem(easel, picture, rules, entry)
        easel.text(words, title, 14, align=CENTRE, bold=chosen, wrap=True)
    elif box.width() < 200:
        easel.text(
            inner.adjusted(3, 0, -12, 0), title, 15, theme.accent if chosen else None, bold=True, wrap=True
        )
    else:
        gist = textwrap.shorten(gist, 64, placeholder="…")
        picture, inner = columns(inner, 46, 0)
        art.emblem(easel, picture, rules, entry)
        if len(gist) * 6.5 * easel.text_scale < inner.width():
            inner = centred(inner, inner.width(), 40 * easel.text_scale)
        name, detail = rows(inner.adjusted(3, 0, 0, 0), 20, 0, gap=0)
        easel.text(name.adjusted(0, 0, -14, 0), title, 15, theme.accent if chosen else None, bold=True)
        easel.text(detail, gist, 13, theme.muted, TOP, wrap=True)
    easel.setOpacity(1)
    corner = box.topRight() + QPointF(-12, 12)
    if warned:
        paint_icon(easel, "warning", corner, 16, theme.bad)
    elif draft.is_changed(entry):
        easel.disc(corner, 3.5, theme.accent)


def paint_card(art: Art[R], draft: RulesDraft[R], easel: Easel, box: QRectF) -> None:
    theme, rules, entry = easel.theme, draft.rules, draft.entry
    easel.box(box, theme.sheet, faded(theme.accent, 0.85), 2, 20)
    easel.stardust(inset(box, 14), 46)
    easel.box(inset(box, 7), None, faded(theme.accent, 0.35), 1, 14)
    title, rule, body, foot = rows(inset(box, 20, 18), 34, 12, 0, 20, gap=6)
    easel.text(title, draft.book.title(rules, entry), 24, align=CENTRE, bold=True)
    easel.style(None, faded(theme.accent, 0.5))
    for side in (-1, 1):
        easel.drawLine(QLineF(rule.center() + QPointF(14 * side, 0), rule.center() + QPointF(80 * side, 0)))
    paint_star(easel, rule.center(), 6, theme.accent)
    _paint_sentences(easel, art.illustrate(easel, body, rules, entry), draft.book.sentences(rules, entry))
    source = forms.sources().get(str(draft.at(draft.source_of(entry))), "")
    easel.text(foot, source, 12, theme.muted, CENTRE)


def _paint_sentences(easel: Easel, box: QRectF, sentences: list[str]) -> None:
    """All at one size, each with room by its length."""
    lines = [len(sentence) // 28 + 1.5 for sentence in sentences]
    unit = min(box.height() / max(sum(lines), 1), 24 * easel.text_scale)
    cells = rows(box, *(count * unit for count in lines), gap=0)
    wanted = round(17 * easel.text_scale)
    sizes = (fitted(text, c.width(), c.height(), wanted, False, True)[1] for text, c in zip(sentences, cells))
    size = min(sizes, default=wanted) / easel.text_scale
    for sentence, cell in zip(sentences, cells):
        easel.text(cell, sentence, size, align=CENTRE, wrap=True)


def paint_table(easel: Easel, box: QRectF, heading: str, table: list[tuple[str, int]]) -> None:
    theme = easel.theme
    easel.box(box, faded(theme.panel, 0.8), theme.line, 1, 10)
    names, *cells = columns(inset(box, 6, 3), 48, *[0] * len(table), gap=1)
    for cell, text in zip(rows(names, 0, 0, gap=0), (heading, tr("Points"))):
        easel.text(cell.adjusted(0, 0, -4, 0), text, 12, theme.muted, RIGHT)
    for cell, (count, points) in zip(cells, table):
        top, bottom = rows(cell, 0, 0, gap=0)
        easel.text(top, count, 14, align=CENTRE)
        easel.text(bottom, str(points), 19, theme.accent, CENTRE, bold=True)
