"""The picture alone, on a deep sky that runs to the edges of the page."""

from functools import partial

from PySide6.QtCore import QRectF

from cosmos_gui.art.easel import CENTRE, RIGHT, Easel
from cosmos_gui.art.styles.deep_sky import DeepSky
from cosmos_gui.art.styles.page import Hung, PosterSubject, paint_hung
from cosmos_gui.art.theme import faded
from cosmos_gui.core.words import tr

_CAPTION = 26


def paint_art(easel: Easel, subject: PosterSubject, page: QRectF) -> None:
    paint_hung(easel, paint_setting(easel, subject, page))


def paint_setting(easel: Easel, subject: PosterSubject, page: QRectF) -> Hung:
    """All but the pictures, and where they go."""
    theme, many, square = easel.theme, subject.seat is None, page.height() < page.width() * 1.15
    cells = subject.cells(page.adjusted(22, 22 if square else 44, -22, -58 if square else -84), 10)
    hung = subject.hung([cell.adjusted(14, 18, -14, -_CAPTION - 18) if many else cell for cell in cells])
    sky = DeepSky(page, subject.seed)
    if theme.dark:
        sky.paint_gas(easel, partial(paint_hung, hung=hung))
    else:
        easel.fillRect(page, theme.table)
    sky.paint_stars(easel, 2400 if theme.dark else 700, 26)
    ink = faded(theme.text, 0.85)
    for seat, cell, (picture, frame) in zip(subject.seats, cells, hung if many else ()):
        below = QRectF(cell.x(), frame.mapRect(picture.bounds).bottom(), cell.width(), _CAPTION)
        easel.text(below, subject.caption(seat), 15, ink, CENTRE)
    line = QRectF(44, page.bottom() - (56 if square else 78), page.width() - 88, 24)
    easel.text(line, subject.title, 18, ink, RIGHT)
    signed = subject.date
    if subject.seat is not None:
        signed = tr("{name}, {date}", name=subject.players[subject.seat].name, date=subject.date)
    easel.text(line.translated(0, 22), signed, 13 if square else 11, faded(theme.muted, 0.9), RIGHT)
    return hung
