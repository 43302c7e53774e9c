"""Pages for the fridge. A page's units are quarter millimetres."""

import datetime
from collections.abc import Hashable
from dataclasses import dataclass, replace

from PySide6.QtCore import QDate, QLineF, QLocale, QPointF, QRectF

from cosmos_gui.art import board
from cosmos_gui.art.dice import paint_star
from cosmos_gui.art.easel import CENTRE, Easel, grid, inset
from cosmos_gui.art.theme import NIGHT, PAPER, Theme
from cosmos_gui.core.game import Player, Scored, winners
from cosmos_gui.core.words import label, points, tr
from cosmos_gui.table.record import Pictured, game_of

UNITS_PER_MM = 4
_WIDTH = 210 * UNITS_PER_MM
INK_SAVING = replace(PAPER, table="#ffffff", sheet="#ffffff", panel="#ffffff")


@dataclass(frozen=True)
class Poster:
    state: Scored
    players: tuple[Player, ...]
    game: str
    date: str
    seat: int | None
    theme: Theme

    @classmethod
    def of(cls, table: Pictured, seat: int | None, ink_saving: bool) -> "Poster":
        day = QDate.fromString(table.setup.date or datetime.date.today().isoformat(), "yyyy-MM-dd")
        return cls(
            table.state,
            table.players,
            tr(game_of(table.state.rules.game).title),
            QLocale().toString(day, "d MMMM yyyy"),
            0 if len(table.players) == 1 else seat,
            INK_SAVING if ink_saving else NIGHT,
        )

    @property
    def title(self) -> str:
        one, everyone = board.painter_of(self.state).titles()
        return everyone if self.seat is None else self.players[self.seat].title or one

    @property
    def content(self) -> Hashable:
        """Changes whenever the page does."""
        look, seats = board.painter_of(self.state), range(len(self.players))
        pictures = tuple((look.content(self.state, seat), self._result(seat)) for seat in seats)
        return pictures, tuple((p.name, p.title, p.photo) for p in self.players), self.seat, self.theme

    def paint(self, easel: Easel, page: QRectF) -> None:
        """Laid out as wide as A4, and scaled to the paper."""
        easel.save()
        easel.scale(page.width() / _WIDTH, page.width() / _WIDTH)
        self._paint_page(easel, QRectF(0, 0, _WIDTH, page.height() * _WIDTH / page.width()))
        easel.restore()

    def _paint_page(self, easel: Easel, page: QRectF) -> None:
        theme = easel.theme = self.theme
        easel.fillRect(page, theme.table)
        if theme.dark:
            easel.glow(QPointF(page.width() * 0.2, 120), 520, "#3b4bd0", 0.3)
            easel.glow(QPointF(page.width() * 0.9, page.height() - 140), 520, "#8a3bd0", 0.24)
        easel.stardust(page, 320, 1.1)
        easel.box(inset(page, 26), None, theme.accent, 1, 6)
        left, width = 64, page.width() - 128
        easel.text(QRectF(left, 58, width, 26), self.game.upper(), 16, theme.accent, CENTRE, bold=True)
        easel.text(QRectF(left, 84, width, 74), self.title, 54, None, CENTRE, bold=True)
        area = QRectF(left, 176, width, page.height() - 176 - 92)
        if self.seat is None:
            self._paint_table(easel, area)
        else:
            self._paint_one(easel, area, self.seat)
        foot = page.height() - 66
        easel.text(QRectF(page.center().x() - 110, foot - 14, 220, 28), self.date, 17, theme.muted, CENTRE)
        for side in (-1, 1):
            easel.style(None, theme.line)
            easel.drawLine(
                QLineF(page.center().x() + side * 140, foot, page.center().x() + side * width / 2, foot)
            )
            paint_star(easel, QPointF(page.center().x() + side * 124, foot), 7, theme.accent)

    def _result(self, seat: int) -> str:
        total = points(self.state.score(seat).total)
        won = len(self.players) > 1 and seat in winners(self.state)
        return tr("{points} · winner", points=total) if won else total

    def _paint_one(self, easel: Easel, area: QRectF, seat: int) -> None:
        theme, player = easel.theme, self.players[seat]
        easel.text(
            QRectF(area.x(), area.y() - 18, area.width(), 40),
            tr("by {name}", name=player.name),
            27,
            theme.muted,
            CENTRE,
        )
        side = min(area.width(), area.height() - 184)
        picture = QRectF(area.center().x() - side / 2, area.y() + 44, side, side)
        board.paint_board(easel, self.state, seat, player, picture)
        below = QRectF(area.x(), picture.bottom() + 16, area.width(), 54)
        easel.text(below, self._result(seat), 38, theme.accent, CENTRE, bold=True)
        earned = {name: value for name, value in self.state.score(seat).points.items() if value}
        row = QRectF(0, below.bottom() + 10, min(area.width(), 96 * len(earned)), 54)
        row.moveLeft(area.center().x() - row.width() / 2)
        for cell, (name, value) in zip(grid(row, max(len(earned), 1), 1, 4), earned.items()):
            easel.text(cell.adjusted(0, 0, 0, -22), str(value), 25, None, CENTRE, bold=True)
            easel.text(cell.adjusted(0, 32, 0, 0), label(name), 13, theme.muted, CENTRE)

    def _paint_table(self, easel: Easel, area: QRectF) -> None:
        for seat, cell in enumerate(board.painter_of(self.state).cells(area, len(self.players), 58, 20)):
            player = self.players[seat]
            board.paint_board(easel, self.state, seat, player, cell.adjusted(0, 0, 0, -58))
            name = f"{player.name} · {player.title}" if player.title else player.name
            easel.text(
                QRectF(cell.x(), cell.bottom() - 54, cell.width(), 30), name, 22, None, CENTRE, bold=True
            )
            easel.text(
                QRectF(cell.x(), cell.bottom() - 25, cell.width(), 24),
                self._result(seat),
                17,
                easel.theme.accent,
                CENTRE,
            )
