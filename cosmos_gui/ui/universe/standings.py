"""The objective cards: one player's progress, or between rounds how near everybody is."""

import math
from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QRectF

from cosmos_gui.art.easel import CENTRE, RIGHT, Easel, grid, inset, square
from cosmos_gui.art.icons import paint_icon
from cosmos_gui.art.theme import faded
from cosmos_gui.core.game import Player
from cosmos_gui.present.screen import Goal, Goals
from cosmos_gui.ui.play import names
from cosmos_gui.ui.widgets import faces
from cosmos_gui.ui.widgets.layout import columns, rows, stack
from cosmos_gui.ui.widgets.panel import Panel
from cosmos_gui.ui.widgets.tile import Tile

_BAR = 21  # The least height of one player's, where they lie one above another.


def width(goals: Goals) -> float:
    return 320 if any(goal.race for goal in goals.goals) else 264


def column(panel: Panel, box: QRectF, goals: Goals, players: Sequence[Player]) -> QRectF:
    """The cards, and any warning of the end. Returns the place for the main button."""
    listing, note, action = rows(box, 0, 24 if goals.warning else 0.01, 54, gap=4)
    tags = names.tags(players, min(max(round(box.width() / len(players) / 9) - 4, 2), 12))
    racing, own = any(goal.race for goal in goals.goals), any(goal.mine for goal in goals.goals)
    cells = stack(listing, len(goals.goals), 104 if racing or not own else 72, 5 if racing else 6)
    _cards(panel, cells, note, goals, tags)
    return action


def row_height(players: int) -> float:
    return 36 + _BAR * players


def fit_in_a_row(goals: Goals, room: float) -> bool:
    return 0 < len(goals.goals) <= room / 125


def row(panel: Panel, box: QRectF, side: QRectF, goals: Goals, players: Sequence[Player]) -> QRectF:
    """As `column`, with the warning and the button at the `side`."""
    note, action = rows(side, 0, 54, gap=2)
    _cards(panel, grid(box, len(goals.goals), 1, 6), note, goals, names.tags(players, 12))
    return action


def _cards(panel: Panel, cells: list[QRectF], note: QRectF, goals: Goals, tags: list[str]) -> None:
    for goal, cell in zip(goals.goals, cells):
        panel.tile(
            goal.key,
            cell,
            partial(_paint, goal, tags),
            f"{goal.name}: {goal.standing or goal.mine.replace('/', ' / ')}",
            goal.about,
            look=(goal, tags),
            cue=goal.standing if goal.fresh else None,
            milliseconds=1100,
        )
    if goals.warning:
        panel.text("ending", note, goals.warning, 15, "accent", CENTRE, bold=True)


def _paint(goal: Goal, tags: list[str], easel: Easel, box: QRectF, tile: Tile) -> None:
    """A card that has just been decided turns over."""
    turned = tile.tween.at
    easel.translate(0, box.center().y())
    easel.scale(1, max(abs(math.cos(turned * math.pi)), 0.02))
    easel.translate(0, -box.center().y())
    if (goal.won or goal.lost) and turned > 0.5:
        _paint_decided(goal, easel, box)
        return
    faces.paint_card(easel, box, tile.lit)
    if goal.race:
        _paint_race(goal, tags, easel, box)
    else:
        _paint_open(goal, easel, box)


def _paint_words(easel: Easel, box: QRectF, goal: Goal, detail: str, ink: str) -> tuple[QRectF, QRectF]:
    """Returns the places of the title and of the badge."""
    words, badge = columns(inset(box, 10, 6 if box.height() > 66 else 3), 0, 30, gap=4)
    larger, tall = (
        4 if box.height() > 84 else 2 if box.width() > 340 and box.height() > 50 else 0,
        box.height() > 42,
    )
    title, below = rows(words, 21 + 2 * larger, 0, gap=0) if tall else (words, words)
    name = title.adjusted(0, 0, -50 if goal.mine else 0, 0)
    easel.text(name, goal.name, 15 + 1.5 * larger, ink if goal.lost else None, bold=not goal.lost)
    if tall:
        easel.text(below, detail, 13 + larger, ink, wrap=True)
    return title, badge


def _paint_decided(goal: Goal, easel: Easel, box: QRectF) -> None:
    theme = easel.theme
    ink = theme.good if goal.won else theme.muted
    easel.box(box, faded(ink, 0.1) if goal.won else None, ink if goal.won else faded(theme.line, 0.6))
    if box.width() < 240:
        name, badge, standing = rows(inset(box, 8, 5), 24, 0, 40, gap=0)
        easel.text(name, goal.name, 18, ink if goal.lost else None, CENTRE, bold=not goal.lost)
        easel.text(standing, goal.standing, 16, ink, CENTRE, wrap=True)
    else:
        badge = _paint_words(easel, box, goal, goal.standing, ink)[1]
    paint_icon(easel, "tick" if goal.won else "clear", badge.center(), 24 if goal.won else 18, ink)


def _paint_open(goal: Goal, easel: Easel, box: QRectF) -> None:
    theme = easel.theme
    title, badge = _paint_words(easel, box, goal, goal.text, theme.muted)
    ring = square(badge.center(), min(28, box.height() - 6))
    easel.disc(ring.center(), ring.width() / 2, None, theme.line, 1.5)
    if goal.mine:
        easel.text(title, goal.mine, 13, theme.good if goal.share >= 1 else theme.muted, RIGHT, bold=True)
        easel.style(None, theme.accent, 3)
        easel.drawArc(ring, 90 * 16, -round(360 * 16 * goal.share))
    easel.text(square(badge.center(), 22), str(goal.points), 15, theme.accent, CENTRE, bold=True)


def _paint_race(goal: Goal, tags: list[str], easel: Easel, box: QRectF) -> None:
    """The players' bars lie side by side on a wide card, and one above another on a narrow one."""
    theme, upright = easel.theme, box.width() < 240 and box.height() >= row_height(len(tags)) - 1
    inner = inset(box, 8 if upright else 10, 5 if box.height() > 56 else 2)
    if upright:
        line, bars = 24.0, min(inner.height() - 26, 26 * len(tags))
    else:
        line = bars = min(max(inner.height() / 3, 23), inner.height() / 2 - 0.1)
    title, detail, foot = rows(inner, line, 0, bars, gap=0)
    name, worth = columns(title, 0, 22, gap=2)
    easel.text(name, goal.name, line * 0.76, bold=True)
    easel.text(worth, str(goal.points), line * 0.76, theme.accent, RIGHT, bold=True)
    if detail.height() > 15:
        easel.text(detail, goal.text or goal.standing, 15, theme.muted, wrap=True)
    for bar, cell in zip(goal.race, grid(foot, 1, len(tags), 2) if upright else grid(foot, len(tags), 1, 3)):
        colour, tag, size = names.colour(theme, bar.seat), tags[bar.seat].rstrip(":"), cell.height() * 0.7
        easel.box(cell, faded(theme.table, 0.7), radius=6)
        if bar.share:
            filled = QRectF(cell.x(), cell.y(), cell.width() * min(bar.share, 1), cell.height())
            easel.box(filled, faded(colour, 0.34), radius=6)
        if bar.leads:
            easel.box(cell, None, colour, 1.5, 6)
        if cell.width() > 110:
            who, count = columns(inset(cell, 7, 0), 0, 44, gap=2)
            easel.text(who, tag, max(size, 15), bold=bar.leads)
            easel.text(count, bar.text, max(size, 15), None, RIGHT, bold=True)
        else:
            have = bar.text.partition("/")[0] if len(tags) > 4 else bar.text
            easel.text(inset(cell, 2, 0), f"{tag}: {have}", size, None, CENTRE, bold=bar.leads)
