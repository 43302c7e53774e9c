"""A saved game as a card, on the start screen and in the library alike."""

import datetime
from typing import NamedTuple

from PySide6.QtCore import QDate, QPointF, QRectF, Qt
from PySide6.QtGui import QFontMetricsF, QImage

from cosmos_gui.art.dice import paint_star
from cosmos_gui.art.easel import Easel, font, inset
from cosmos_gui.art.icons import paint_icon
from cosmos_gui.core.catalogue import ENGLISH
from cosmos_gui.core.words import date, game_title, language, listed, points, tr, tr_in
from cosmos_gui.library.entry import LibraryEntry, Summary
from cosmos_gui.storage.files import readable
from cosmos_gui.ui.widgets import faces
from cosmos_gui.ui.widgets.layout import columns, rows


class Caption(NamedTuple):
    name: str
    players: str
    result: str
    date: str

    @property
    def spoken(self) -> str:
        return ". ".join(filter(None, self))


def _date(entry: LibraryEntry) -> str:
    day = QDate.fromString(entry.summary.date if entry.summary else "", "yyyy-MM-dd")
    if not day.isValid():
        seconds = min(max(entry.stamp.changed // 10**9, 86_400), 2**34)
        day = QDate(*datetime.date.fromtimestamp(seconds).timetuple()[:3])
    return date(datetime.date(day.year(), day.month(), day.day()), short=True)


def _result(summary: Summary, outgrown: bool) -> str:
    winners = [seat for seat in summary.seats if seat.won]
    if summary.problem:
        return tr("Damaged") if summary.game else tr("Cannot be read")
    if not winners:
        if summary.shelf == "pads":
            return tr_in("not finished", "Open")
        round = max(summary.round, 1)
        return (
            tr("Earlier copy, round {round}", round=round)
            if outgrown
            else tr("In round {round}", round=round)
        )
    total, names = winners[0].total or 0, listed(seat.name for seat in winners)
    if len(summary.seats) == 1:
        return points(total)
    if len(winners) == 1:
        return tr("{name} won with {total}", name=names, total=total)
    return tr("{names} tied on {total}", names=names, total=total)


def caption(entry: LibraryEntry, failed: bool = False) -> Caption:
    """A name that the app chose says no more than the rest of the card, so the game's title stands for it."""
    summary, name = entry.summary, readable(entry.path.stem)
    if summary is None:
        return Caption(name, "", tr("Cannot be opened") if failed else tr("Reading…"), _date(entry))
    players, day = ", ".join(seat.name for seat in summary.seats), _date(entry)
    if summary.game and entry.named_by_the_app:
        name = game_title(summary.title)
    elif summary.game:
        day = f"{day} · {game_title(summary.title)}"
    return Caption(name, players, _result(summary, entry.outgrown), day)


def about(entry: LibraryEntry) -> str:
    """The longer story, for the screen's last line."""
    summary, name = entry.summary, readable(entry.path.name)
    if summary is None:
        return name
    if summary.problem:
        # The index has the problem in English.
        return f"{name}: {summary.problem if language() == ENGLISH else tr('Open it to see what is wrong.')}"
    seats = (f"{seat.name} {'' if seat.total is None else seat.total}".strip() for seat in summary.seats)
    return f"{game_title(summary.title)} · {', '.join(seats)} · {name}"


def paint(
    easel: Easel,
    box: QRectF,
    entry: LibraryEntry,
    words: Caption,
    picture: QImage | None,
    lit: bool,
    chosen: bool = False,
) -> None:
    theme, summary = easel.theme, entry.summary or Summary()
    faces.paint_card(easel, box, lit, chosen)
    left, right = columns(inset(box, 9), box.height() - 18, 0, gap=11)
    if picture:
        easel.drawImage(left, picture)
    else:
        easel.box(left, theme.sheet, theme.line, radius=8)
        easel.stardust(inset(left, 6), 24, 0.8)
        if summary.problem:
            paint_icon(easel, "warning", left.center(), left.height() / 3, theme.bad)
        elif entry.summary and not summary.pictured:  # Face down.
            paint_star(easel, left.center(), left.height() / 7, theme.accent, 8)
    name, players, result, day = rows(right, 0, 0, 0, 0, gap=0)
    easel.text(name, _cut(words.name, name, 11, True), 15, bold=True)
    easel.text(players, _cut(words.players, players, 13), 14)
    won = summary.over and not summary.problem
    if won:
        paint_icon(easel, "crown", QPointF(result.left() + 8, result.center().y()), 16, theme.accent)
        result.setLeft(result.left() + 21)
    ink = theme.bad if summary.problem else theme.accent if won else theme.text
    easel.text(result, words.result, 14, ink, bold=won)
    easel.text(day, _cut(words.date, day, 12), 13, theme.muted)


def _cut(text: str, box: QRectF, least: int, bold: bool = False) -> str:
    """Cut short, where the easel would shrink it until the cards no longer matched."""
    return QFontMetricsF(font(least, bold)).elidedText(text, Qt.TextElideMode.ElideRight, box.width() - 1)
