"""The game's own sheet or sky, with its score."""

from PySide6.QtCore import QLineF, QPointF, QRectF

from cosmos_gui.art import board
from cosmos_gui.art.dice import paint_star
from cosmos_gui.art.easel import CENTRE, Easel, grid, inset
from cosmos_gui.art.styles.page import PosterSubject
from cosmos_gui.core.words import label, points, tr


def paint_score_sheet(easel: Easel, subject: PosterSubject, page: QRectF) -> None:
    theme = easel.theme
    easel.fillRect(page, theme.table)
    if theme.dark:
        easel.glow(QPointF(page.width() * 0.2, 120), 520, "#3b4bd0", 0.3)
        easel.glow(QPointF(page.width() * 0.9, page.height() - 140), 520, "#8a3bd0", 0.24)
    easel.stardust(page, 320, 1.1)
    easel.box(inset(page, 26), None, theme.accent, 1, 6)
    left, width = 64, page.width() - 128
    easel.text(QRectF(left, 58, width, 26), subject.game.upper(), 16, theme.accent, CENTRE, bold=True)
    easel.text(QRectF(left, 84, width, 74), subject.title, 54, None, CENTRE, bold=True)
    area = QRectF(left, 176, width, page.height() - 176 - 92)
    if subject.seat is None:
        _paint_table(easel, subject, area)
    else:
        _paint_one(easel, subject, area, subject.seat)
    foot = page.height() - 66
    easel.text(QRectF(page.center().x() - 110, foot - 14, 220, 28), subject.date, 17, theme.muted, CENTRE)
    for side in (-1, 1):
        easel.style(None, theme.line)
        easel.drawLine(
            QLineF(page.center().x() + side * 140, foot, page.center().x() + side * width / 2, foot)
        )
        paint_star(easel, QPointF(page.center().x() + side * 124, foot), 7, theme.accent)


def _paint_one(easel: Easel, subject: PosterSubject, area: QRectF, seat: int) -> None:
    theme, player = easel.theme, subject.players[seat]
    easel.text(
        QRectF(area.x(), area.y() - 18, area.width(), 40),
        tr("by {name}", name=player.name),
        27,
        theme.muted,
        CENTRE,
    )
    side = min(area.width(), area.height() - 184)
    picture = QRectF(area.center().x() - side / 2, area.y() + 44, side, side)
    board.paint_board(easel, subject.state, seat, player, picture)
    below = QRectF(area.x(), picture.bottom() + 16, area.width(), 54)
    easel.text(below, subject.result(seat), 38, theme.accent, CENTRE, bold=True)
    earned = {name: value for name, value in subject.state.score(seat).points.items() if value}
    row = QRectF(0, below.bottom() + 10, min(area.width(), 96 * len(earned)), 54)
    row.moveLeft(area.center().x() - row.width() / 2)
    for cell, (name, value) in zip(grid(row, max(len(earned), 1), 1, 4), earned.items()):
        easel.text(cell.adjusted(0, -5, 0, -30), label(name), 13, theme.muted, CENTRE, wrap=True)
        easel.text(cell.adjusted(2, 20, -2, -8), points(value), 16, None, CENTRE, bold=True)


def _paint_table(easel: Easel, subject: PosterSubject, area: QRectF) -> None:
    for seat, cell in enumerate(board.painter_of(subject.state).cells(area, len(subject.players), 58, 20)):
        player = subject.players[seat]
        board.paint_board(easel, subject.state, seat, player, cell.adjusted(0, 0, 0, -58))
        name = subject.caption(seat)
        easel.text(QRectF(cell.x(), cell.bottom() - 54, cell.width(), 30), name, 22, None, CENTRE, bold=True)
        easel.text(
            QRectF(cell.x(), cell.bottom() - 25, cell.width(), 24),
            subject.result(seat),
            17,
            easel.theme.accent,
            CENTRE,
        )
